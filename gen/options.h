/* The command line of builtin-gen. */
#ifndef GEN_OPTIONS_H
#define GEN_OPTIONS_H

#include "emit/emit.h"

typedef enum { ACTION_NONE, ACTION_CHECK, ACTION_EMIT, ACTION_IMPORT, ACTION_PRINT } gen_action;

typedef struct {
    gen_action action;
    const output_format *format; /* for ACTION_EMIT */
    const char *text;            /* for ACTION_PRINT */
    const char *output;          /* NULL for standard output */
    const char *prefix;
    const char *depfile; /* or NULL */
    bool write_if_changed;
    VECTOR(const char *) inputs; /* as found through -I */
} gen_options;

/* Aborts on a wrong option. */
gen_options parse_gen_options(job *job, int argc, char **argv);

#endif
