/* How the library gains a name without breaking an overlay that had declared it for itself.
 *
 * The library marks what it has gained since its first release. When a later file declares such a
 * name, the clash is recorded here, and the files are read again as if the library lacked it. */
#ifndef LOAD_MODEL_REPLACE_H
#define LOAD_MODEL_REPLACE_H

#include "model.h"

/* Flags, types, builtins and constants share one space of names. */
typedef enum { REPLACED_IDENTIFIER, REPLACED_TARGET, REPLACED_LIMIT } replaced_kind;

typedef struct {
    clb_text name;
    place by, original;
} replacement;

typedef struct replacements {
    map names; /* to an index into `all` */
    VECTOR(replacement) all;
} replacements;

/* Lets the declaration at `by` take a name from the one at `original`, which the library gained
 * later. Returns false if the two are in one unit, so that the clash is an error. */
bool replace_addition(model *model, replaced_kind kind, clb_text name, place by, place original);

/* Whether a later unit has taken the name, so that the one being read must leave it out. */
bool is_replaced(const model *model, replaced_kind kind, clb_text name);

/* Whether a later unit has taken any name, so that what this one says of it may match nothing. */
bool has_lost_names(const model *model);

void warn_of_replacements(job *job, const replacements *replaced);

#endif
