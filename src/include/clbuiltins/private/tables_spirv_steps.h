/* The layout of the steps by which the SPIR-V writer makes a call. They are part of clb_spirv.
 *
 * Steps are a run of tokens, each a kind and a value. A step is one token that says what it does,
 * and then one for each operand. */
#ifndef CLB_TABLES_SPIRV_STEPS_H
#define CLB_TABLES_SPIRV_STEPS_H

#include "tables_record.h"

enum { CLB_MAX_STEPS = 64, CLB_MAX_STEP_OPERANDS = 32 };

typedef enum {
    CLB_TOKEN_END,
    CLB_TOKEN_OP,          /* an instruction of a function */
    CLB_TOKEN_TYPE_OP,     /* likewise, one that declares a type */
    CLB_TOKEN_CONSTANT_OP, /* or a constant */
    CLB_TOKEN_HELPER,      /* a clb_helper */
    CLB_TOKEN_STEP,        /* the first of the operands: what an earlier step gave */
    CLB_TOKEN_ARGUMENT,
    CLB_TOKEN_NUMBER, /* a constant `uint` */
    CLB_TOKEN_LITERAL,
    CLB_TOKEN_TYPE, /* a base, with a width above its 16 bits */
    CLB_TOKEN_RETURNED,
    CLB_TOKEN_REST
} clb_token_kind;

static inline clb_type clb_token_type(uint32_t value)
{
    const clb_type type = {(uint16_t)value, (uint8_t)(value >> 16), 0, 0, 0, 0};
    return type;
}

/* X(C name, word, operands, what it gives) */
#define CLB_HELPERS(X)                                                                             \
    X(TYPE, type, 1, TYPE)                                                                         \
    X(LIKE, like, 2, TYPE)                                                                         \
    X(POINTEE, pointee, 1, TYPE)                                                                   \
    X(INTEGERS, integers, 1, TYPE)                                                                 \
    X(STORED, stored, 1, TYPE)                                                                     \
    X(CONSTANT, constant, 2, VALUE)                                                                \
    X(LITERAL, literal, 1, VALUE)                                                                  \
    X(MASK, mask, 1, VALUE)                                                                        \
    X(FIT, fit, 2, VALUE)                                                                          \
    X(PICK, pick, 4, VALUE)                                                                        \
    X(EITHER, either, 2, VALUE)                                                                    \
    X(COUNT, count, 1, VALUE)                                                                      \
    X(SPACE, space, 1, VALUE)                                                                      \
    X(KNOWN, known, 1, VALUE)                                                                      \
    X(ARGUMENT, argument, 1, VALUE)                                                                \
    X(VARIABLE, variable, 2, VALUE)                                                                \
    X(STD, std, 0, VALUE)                                                                          \
    X(ALLOWS, allows, 1, VALUE)                                                                    \
    X(NEEDS, needs, 1, NOTHING)                                                                    \
    X(CAPABILITY, capability, 1, NOTHING)                                                          \
    X(UNLESS, unless, 1, NOTHING)                                                                  \
    X(END, end, 1, NOTHING)                                                                        \
    X(RESULT, result, 1, NOTHING)

#define CLB_HELPER_ID(id, word, operands, gives) CLB_HELPER_##id,
typedef enum { CLB_HELPERS(CLB_HELPER_ID) CLB_HELPERS_END } clb_helper;

/* The steps that make a constant of an opaque type from its bits. */
#define clb_maker_record_FIELDS(F)                                                                 \
    F(uint32_t, base)                                                                              \
    F(uint32_t, first_token)
CLB_RECORD(clb_maker_record);

/* A type with these flags, and with each other member that is not 0, needs the capability. */
#define clb_type_need_record_FIELDS(F)                                                             \
    F(uint16_t, capability)                                                                        \
    F(uint16_t, base)                                                                              \
    F(uint8_t, width)                                                                              \
    F(uint8_t, space)                                                                              \
    F(uint8_t, access)                                                                             \
    F(uint8_t, flags)
CLB_RECORD(clb_type_need_record);

#define CLB_STEP_ARRAYS(X)                                                                         \
    X(token_kinds, uint8_t, "The kind of each token of the steps.")                                \
    X(token_values, uint32_t, "The value of each.")                                                \
    X(first_tokens, uint32_t, "Where each form's steps start, or 0 if it has none.")               \
    X(constant_makers, clb_maker_record, "The steps that make constants of opaque types.")         \
    X(type_needs, clb_type_need_record, "The capabilities that declaring a type takes.")

#endif
