/* The overloads' SPIR-V instructions, before they are packed. */
#ifndef LOAD_MODEL_SPIRV_STORE_H
#define LOAD_MODEL_SPIRV_STORE_H

#include "base/base.h"
#include "base/lay_out.h"

typedef struct spirv_store {
    VECTOR(struct capability_rule) capability_rules;
    map operand_values;                        /* from a word such as ScopeDevice to its number */
    VECTOR(const struct phrase *) definitions; /* of the words that steps use */
    map definition_names;                      /* to a place in `definitions` */
    spirv_arrays arrays;      /* all but the classes and the index, which the packer adds */
    map opcodes;              /* from an op and its variant to a place in arrays.opcodes */
    uint16_t *overload_forms; /* in the order of declaration */
} spirv_store;

#endif
