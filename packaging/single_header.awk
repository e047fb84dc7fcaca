# Joins the public headers, the runtime and its tables into one header, on standard output.
#
#     awk -f single_header.awk builtins.def tables.c RUNTIME.c...
#
# No code is rewritten: a header of ours is pasted where it is first included, and that is all.
# So every name that the runtime declares at file scope must be unique, and begin clb_ or CLB_.

BEGIN {
    def_file = ARGV[1]
    getline origin <def_file
    close(def_file)
    print "/* clbuiltins in one file. Include it anywhere, and in one C or C++ file define"
    print " * CLB_IMPLEMENTATION first. CLB_NO_NOTES there leaves out every optional object. */"
    print origin
    paste("src/include/clbuiltins.h")
    paste("src/include/clbuiltins/ids.h")
    print "\n#if defined(CLB_IMPLEMENTATION) && !defined(CLB_IMPLEMENTED)\n#define CLB_IMPLEMENTED"
    paste(ARGV[2])
    print "\n/* A build that compiles each object apart gets the runtime with the tables. */"
    print "#if !defined(CLB_ONLY) || defined(CLB_ONLY_tables)"
    for (argument = 3; argument < ARGC; argument++)
        paste(ARGV[argument])
    print "\n#endif\n#endif"
}

function paste(path,    folder, line, status, words, macro) {
    if (pasted[path]++)
        return
    folder = path
    sub(/[^\/]*$/, "", folder)
    print "\n/* ======== " substr(path, length(folder) + 1) " ======== */"
    while ((status = (getline line <path)) > 0) {
        split(line, words, /[ "(]+/)
        if (words[1] == "#define")
            macro = words[2]
        if (line ~ /^#include "/)
            paste(locate(folder, words[2]))
        else if (line == "#include CLB_DEF_FILE")
            paste_entries(macro)
        else
            print line
    }
    if (status < 0) {
        print "single_header.awk: cannot read " path | "cat >&2"
        exit 2
    }
}

function locate(folder, name) {
    if (name ~ /^clbuiltins\//)
        return "src/include/" name
    if (name ~ /^clb\//)
        return "src/" name
    while (sub(/^\.\.\//, "", name))
        sub(/[^\/]*\/$/, "", folder)
    return folder name
}

# ids.h includes the list once for each kind of entry, and each copy needs only that kind.
function paste_entries(macro,    line) {
    while ((getline line <def_file) > 0) {
        if (index(line, macro "(") == 1)
            print line
    }
    close(def_file)
    print "#undef " macro
}
