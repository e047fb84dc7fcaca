# Turns the public header into the linker's list of what the shared library exports.
1i\
{ global:
/^typedef /!s/^[a-z][^(]*[ *]\(clb_[a-z0-9_]*\)(.*/    \1;/p
$a\
local: *; };
