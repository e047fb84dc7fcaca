/* What the `clang` sections say, in the order in which they say it. */
#ifndef LOAD_MODEL_CLANG_VIEW_H
#define LOAD_MODEL_CLANG_VIEW_H

#include "model.h"

typedef struct {
    clb_text name, flags;
    clb_defined when;
    clb_version since;
} clang_macro;

typedef struct {
    uint16_t base;
    clb_text method;
} clang_getter;

typedef struct {
    clb_text name;
    clb_version since;
} clang_pragma;

typedef struct {
    uint16_t base;
    clb_version version;
} clang_early_type;

/* A builtin's name is kept as written, since builtins are declared later. */
typedef struct {
    const node *name;
    uint16_t base;
} clang_companion;

typedef struct {
    rules first_params;
    const node *names; /* each may end in a star */
} clang_generic_rule;

typedef VECTOR(clb_clang_version_record) clang_version_pairs;

typedef struct clang_view {
    const node *generic_macro;
    clang_version_pairs versions, without_generic;
    VECTOR(clang_generic_rule) generic_only;
    VECTOR(clang_companion) companions;
    VECTOR(clang_early_type) early_types;
    VECTOR(clang_pragma) pragmas;
    VECTOR(clang_macro) macros;
    VECTOR(clang_getter) getters;
    VECTOR(uint16_t) blocks;
    VECTOR(const node *) left_out;
} clang_view;

#endif
