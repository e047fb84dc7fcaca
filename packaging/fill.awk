# Copies a template, replacing each @NAME@ with that variable of the environment.

{
    for (done = ""; match($0, /@[A-Z_]+@/); $0 = rest) {
        name = substr($0, RSTART + 1, RLENGTH - 2)
        rest = substr($0, RSTART + RLENGTH)
        done = done substr($0, 1, RSTART - 1)
        done = done (FILENAME ~ /\.pc\.in$/ && name ~ /(PREFIX|DIR)$/ ? pc_path(name) : ENVIRON[name])
    }
    print done $0
}

# A path under the prefix says so, which lets `pkg-config --define-prefix` move it.
function pc_path(name,    path, prefix, start) {
    path = ENVIRON[name]
    prefix = ENVIRON["PREFIX"]
    if (name != "PREFIX" && index(path, prefix "/") == 1) {
        start = "${prefix}"
        path = substr(path, length(prefix) + 1)
    }
    gsub(/[ \t"'#\\]/, "\\\\&", path)
    return start path
}
