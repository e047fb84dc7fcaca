/* The command line of builtin-query. */
#ifndef QUERY_OPTIONS_H
#define QUERY_OPTIONS_H

#include "query/setup/setup.h"

#include <getopt.h>

typedef struct {
    const char *notice; /* the help or the version, to print instead of anything else */
    profile_options first, second;
    VECTOR(const char *) overlays;
    VECTOR(const char *) queries;
    const char *library, *missing, *needs, *uses, *symbol_prefix, *emit_spirv, *spirv_version;
    bool all, json, expand, versus, list_extensions, clang_flags;
} query_options;

/* `arguments` follow the program's name, and end in a NULL. Aborts on a wrong option. */
query_options parse_query_options(job *job, char **arguments);

/* For --complete. `line` is a command line up to the cursor. Returns each text that could finish
 * its last word, one a line. There is none where a file's name is wanted. */
const char *list_completions(job *job, const struct option *options, const char *line);

#endif
