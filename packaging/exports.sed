# Turns the public headers into the linker's list of what the shared library exports.
1i\
{ global:
/^static /d
/^typedef /!s/^[a-z][^(]*[ *]\(clb_[a-z0-9_]*\)(.*/    \1;/p
$a\
local: *; };
