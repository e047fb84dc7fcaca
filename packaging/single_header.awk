# Joins the public headers and some C files into one header, on standard output.
#
#     awk -f single_header.awk INCLUDE_FOLDER builtins.def FILE.c...
#
# Each header is pasted where it is first included. What a C file declares at file scope without
# our prefix gets one, so that it clashes neither with another file nor with the including program.

BEGIN {
    include_folder = ARGV[1]
    def_file = ARGV[2]
    put_banner()
    paste(include_folder "/clbuiltins.h")
    put_ids(include_folder "/clbuiltins/ids.h")
    print "\n#if defined(CLB_IMPLEMENTATION) && !defined(CLB_IMPLEMENTED)"
    print "#define CLB_IMPLEMENTED"
    for (argument = 3; argument < ARGC; argument++)
        paste(ARGV[argument])
    print "\n#endif"
}

function fail(message) {
    print "single_header.awk: " message | "cat >&2"
    exit 2
}

function read_lines(path, lines,    count, line, status) {
    while ((status = (getline line <path)) > 0)
        lines[++count] = line
    if (status < 0)
        fail("cannot read " path)
    close(path)
    return count
}

function file_name(path) {
    sub(/.*\//, "", path)
    return path
}

function put_banner(    lines) {
    read_lines(def_file, lines)
    print "/* clbuiltins in one file. Include it anywhere, and in one C or C++ file define"
    print " * CLB_IMPLEMENTATION first. CLB_NO_NOTES there leaves out clb_builtin_notes. */"
    print lines[1]
}

# ids.h includes the list once for each enum. Here each gets its constants spelled out.
function put_ids(path,    lines, count, at, words) {
    count = read_lines(path, lines)
    print "\n#ifndef CLB_IDS_H\n#define CLB_IDS_H"
    for (at = 1; at <= count; at++) {
        if (lines[at] ~ /^#define .*##/) {
            split(lines[at], words, /[ (#]+/)
            put_constants(words[3] "(", words[5])
        } else if (lines[at] ~ /^enum /) {
            print "\n" lines[at]
        } else if (lines[at] ~ /^(    |};)/) {
            print lines[at]
        }
    }
    print "\n#endif"
}

function put_constants(opening, prefix,    lines, count, at, words) {
    count = read_lines(def_file, lines)
    for (at = 1; at <= count; at++) {
        if (index(lines[at], opening) == 1) {
            split(lines[at], words, /[()]/)
            print "    " prefix words[2] ","
        }
    }
}

function paste(path,    lines, count, at, private, words) {
    sub(/include\/\.\.\//, "", path)
    if (path in pasted)
        return
    pasted[path] = 1
    count = read_lines(path, lines)
    split("", private)
    if (path ~ /\.c$/)
        find_private_names(lines, count, private)
    print "\n/* ======== " file_name(path) " ======== */"
    for (at = 1; at <= count; at++) {
        if (lines[at] ~ /^#include "/) {
            split(lines[at], words, "\"")
            paste(included_path(path, words[2]))
        } else {
            print renamed(lines[at], private, file_name(path))
        }
    }
}

function included_path(includer, name) {
    if (name ~ /^clb\//)
        return include_folder "/../" name
    if (name ~ /\//)
        return include_folder "/" name
    return substr(includer, 1, length(includer) - length(file_name(includer))) name
}

# The length of the word, literal, piece of a comment or other character that starts a text.
function token_length(text,    end) {
    if (in_comment || text ~ /^\/\*/) {
        end = index(text, "*/")
        in_comment = !end
        return end ? end + 1 : length(text)
    }
    if (match(text, /^([A-Za-z0-9_]+|"([^"\\]|\\.)*"|'([^'\\]|\\.)*'| +)/))
        return RLENGTH
    return 1
}

function tokenize(text, tokens,    count, size, was_in_comment) {
    for (count = 0; text != ""; text = substr(text, size + 1)) {
        was_in_comment = in_comment
        size = token_length(text)
        tokens[++count] = substr(text, 1, size)
        is_code[count] = !was_in_comment && tokens[count] !~ /^(\/\*| )/
    }
    return count
}

# A name is declared if it is a macro, if it stands outside all brackets just before the end of a
# declarator, or if it starts an item of an enum.
function find_private_names(lines, count, private,    at, tokens, size, place, token, last, depth,
                            in_enum) {
    for (at = 1; at <= count; at++) {
        size = tokenize(lines[at], tokens)
        if (lines[at] ~ /^#define /)
            declare(tokens[4], private)
        for (place = 1; place <= size && lines[at] !~ /^#/; place++) {
            if (!is_code[place])
                continue
            token = tokens[place]
            if (depth == 0 && token ~ /^[[({=,;]$/)
                declare(last, private)
            if (depth == 1 && in_enum && last ~ /^[{,]$/)
                declare(token, private)
            if (depth == 0 && token ~ /^(enum|[;(=])$/)
                in_enum = token == "enum"
            depth += (token ~ /^[[({]$/) - (token ~ /^[])}]$/)
            last = token
        }
    }
}

function declare(name, private) {
    if (name ~ /^[A-Za-z]/ && name !~ /^(clb_|CLB_)/ &&
        name !~ /^(enum|struct|union|void|bool|char|int|long|unsigned|sizeof|.*_t)$/)
        private[name] = 1
}

function renamed(line, private, file,    tokens, count, at, result, prefix) {
    prefix = "clb_private_" substr(file, 1, length(file) - 2) "_"
    count = tokenize(line, tokens)
    for (at = 1; at <= count; at++)
        result = result (is_code[at] && (tokens[at] in private) ? prefix : "") tokens[at]
    return result
}
