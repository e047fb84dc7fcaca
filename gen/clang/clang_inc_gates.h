/* Gates as Clang's tables hold them: a mask of versions and macros that must all be defined. */
#ifndef CLANG_CLANG_INC_GATES_H
#define CLANG_CLANG_INC_GATES_H

#include "clang_inc_terms.h"

enum { CLANG_VERSION_COUNT = 5 };

/* An overload takes one row for each case. No two cases share a version. */
typedef struct {
    size_t count;
    struct {
        uint16_t extension; /* in FunctionExtensionTable */
        uint16_t versions;
    } cases[CLANG_VERSION_COUNT];
} clang_gate;

typedef struct {
    term_pool pool;
    map extensions;     /* FunctionExtensionTable */
    buffer definitions; /* of the stand-ins, for the preprocessor */
    map stand_ins;      /* which of `names` stands for a term */
    VECTOR(const char *) names;
    map derived; /* which of derived_macros stands for a term, tagged by version */
    map known;
    VECTOR(clang_gate) gates; /* in the order of `known` */
    buffer list;
} clang_gates;

clang_gates clang_gates_open(const model *model);

/* `needs` has a bit for each of model.clang_needs that the overload's types match. */
clang_gate clang_gate_of(clang_gates *all, clb_gate gate, uint64_t needs);

#endif
