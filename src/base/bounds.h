/* The limits on input, each well above real use. docs/limits.md lists them for users. */
#ifndef BASE_BOUNDS_H
#define BASE_BOUNDS_H

enum {
    MAX_YAML_BYTES = 16 << 20,
    MAX_DUMP_BYTES = 64 << 20, /* a TableGen dump is far wordier than its source */
    BYTES_PER_NODE = 16,       /* a file may hold one node for each of these in its size limit */
    MAX_NESTING = 64,
    MAX_ANCHORS = 100000,
    MAX_LINE = 8192,    /* a prototype or a gate, before and after its holes are filled */
    MAX_VARIABLES = 32, /* in one `for`, one `where` or one prototype; also columns of a table */
    MAX_OVERLOADS = 400000,
    MAX_SET_ROWS = 200000, /* in all sets together */
    MAX_NAMES = 65535,
    MAX_SET_OVERLOADS = 4096, /* of one name */
    MAX_TYPE_NAMES = 2000,
    MAX_GATE_TERMS = 1000,
    MAX_GATE_PARTS = 200000,
    MAX_RULES = 64,
    MAX_TARGETS = 256,
    MAX_ERRORS = 500,
    MAX_WARNINGS = 500,
    MAX_FILES = 1000,    /* with those that are included */
    MAX_WORK = 60000000, /* bytes expanded, rows visited and gate terms evaluated */
    MAX_QUERY = 65536
};

#endif
