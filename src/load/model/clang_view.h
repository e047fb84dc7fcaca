/* What the `clang` sections say, in the order in which they say it. */
#ifndef LOAD_MODEL_CLANG_VIEW_H
#define LOAD_MODEL_CLANG_VIEW_H

#include "base/lay_out.h"
#include "model.h"

/* A builtin's name is kept as written, since builtins are declared later. */
typedef struct {
    const node *name;
    uint16_t base;
} clang_companion;

typedef struct {
    rules first_params;
    const node *names; /* each may end in a star */
} clang_generic_rule;

typedef struct clang_view {
    clang_arrays out; /* with what needs no builtin's number */
    map strings;
    const node *generic_macro;
    VECTOR(clang_generic_rule) generic_only;
    VECTOR(clang_companion) companions;
    VECTOR(uint16_t) blocks;
    VECTOR(const node *) left_out;
} clang_view;

clang_view *clang_view_of(model *model);

/* Where a text stands in the object. */
uint32_t clang_string(model *model, clb_text text);

clb_clang_type_record *clang_type(model *model, uint16_t base);

#endif
