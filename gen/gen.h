/* What the parts of builtin-gen's driver share. */
#ifndef GEN_GEN_H
#define GEN_GEN_H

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

/* A dependency rule that both Make and Ninja read. Standard input is left out. Aborts on a name
 * that Make cannot read back. */
clb_text depfile_rule(job *job, const char *target, const char *const *inputs, size_t count);

#endif
