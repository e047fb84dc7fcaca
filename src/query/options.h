/* The command line of builtin-query. */
#ifndef QUERY_OPTIONS_H
#define QUERY_OPTIONS_H

#include "query/setup/setup.h"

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

#endif
