/* A Builtin's signature: how Clang pairs its generic types, and the same as `for` variables. */
#ifndef IMPORT_SIGNATURE_H
#define IMPORT_SIGNATURE_H

#include "types.h"

typedef struct {
    clb_text name;
    const signature_type *types[CLB_MAX_PARAMS + 1]; /* the return type first */
    size_t count;
    size_t element_count, width_count, overload_count; /* the most that any of the types has */
} signature;

/* Fills in the counts. Returns why the types cannot be paired, or NULL. */
const char *pair_types(signature *whole);

/* Whether Clang's pairs depend on which extensions are on. */
bool has_unstable_pairs(const signature *whole);

/* Adds the prototype of one overload, and returns the gate of its types. */
clb_text put_overload(importer *import, slot_list *out, const signature *whole, size_t index);

/* Gives a record one prototype for all of the overloads, unless the lists are out of step. */
void set_pattern(importer *import, builtin_record *record, const signature *whole);

#endif
