/* Working out an integer from literals, earlier constants and C's usual operators. */
#ifndef LOAD_DECLARE_CONSTANT_INTEGER_H
#define LOAD_DECLARE_CONSTANT_INTEGER_H

#include "load/model/constant_store.h"

/* Any long or ulong. */
typedef struct {
    uint64_t bits;
    bool is_negative;
} integer_value;

/* The result is exact, whatever the types of the operands. Returns false after an error. */
bool evaluate_integer(model *model, const node *text, integer_value *value);

#endif
