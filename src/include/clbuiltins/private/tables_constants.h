/* The layout of the constants and macros, and of what else the base header and sizes need. */
#ifndef CLB_TABLES_CONSTANTS_H
#define CLB_TABLES_CONSTANTS_H

#include "../calls.h"
#include "tables_record.h"

/* The members are those of a clb_definition, and the first five are offsets into the text. */
#define clb_definition_record_FIELDS(F)                                                            \
    F(uint32_t, name)                                                                              \
    F(uint32_t, params)                                                                            \
    F(uint32_t, value)                                                                             \
    F(uint32_t, expansion)                                                                         \
    F(uint32_t, header_expansion)                                                                  \
    F(uint32_t, low)                                                                               \
    F(uint32_t, high)                                                                              \
    F(uint16_t, base)                                                                              \
    F(uint16_t, value_of)                                                                          \
    F(uint16_t, gate)                                                                              \
    F(uint16_t, header_gate)                                                                       \
    F(uint8_t, width)                                                                              \
    F(uint8_t, space)                                                                              \
    F(uint8_t, flags)                                                                              \
    F(uint8_t, kind)                                                                               \
    F(uint8_t, constant)                                                                           \
    F(uint8_t, provider)                                                                           \
    F(uint16_t, reserved)
CLB_RECORD(clb_definition_record);

#define clb_member_record_FIELDS(F)                                                                \
    F(uint32_t, name)                                                                              \
    F(uint32_t, count)                                                                             \
    F(uint16_t, owner)                                                                             \
    F(uint16_t, base)
CLB_RECORD(clb_member_record);

#define clb_sizes_record_FIELDS(F)                                                                 \
    F(uint16_t, narrow_spaces)    /* a bit for each clb_space whose pointers have 32 bits */       \
    F(uint16_t, vector_alignment) /* the most that a vector has, or 0 for no limit */
CLB_RECORD(clb_sizes_record);

#define CLB_CONSTANT_ARRAYS(X)                                                                     \
    CLB_STAMP_ARRAY(X)                                                                             \
    X(text, char, "Strings.")                                                                      \
    X(definitions, clb_definition_record, "Constants and macros, in the order of the files.")      \
    X(by_name, uint16_t, "The definitions, in the byte order of their names.")                     \
    X(members, clb_member_record, "The members of structs.")                                       \
    X(sizes, clb_sizes_record, "For each target, where it departs from the natural sizes.")        \
    X(header_gates, uint16_t, "For each base, where the base header has it.")                      \
    X(header_text, char, "What the base header holds word for word.")

struct clb_constants {
    CLB_CONSTANT_ARRAYS(CLB_SPAN_MEMBER)
};

#endif
