/* The layout of the constants and macros. */
#ifndef CLB_TABLES_CONSTANTS_H
#define CLB_TABLES_CONSTANTS_H

#include "constants.h"
#include "tables_record.h"

/* The members are those of a clb_definition, and the first five are offsets into the text. */
#define clb_definition_record_FIELDS(F)                                                            \
    F(uint32_t, name)                                                                              \
    F(uint32_t, params)                                                                            \
    F(uint32_t, value)                                                                             \
    F(uint32_t, expansion)                                                                         \
    F(uint32_t, header_expansion) F(uint32_t, low) F(uint32_t, high) F(uint16_t, base)             \
        F(uint16_t, value_of) F(uint16_t, gate) F(uint16_t, header_gate) F(uint8_t, width)         \
            F(uint8_t, space) F(uint8_t, flags) F(uint8_t, kind) F(uint8_t, constant)              \
                F(uint8_t, provider) F(uint16_t, reserved)
CLB_RECORD(clb_definition_record);

#define CLB_CONSTANT_ARRAYS(X)                                                                     \
    X(text, char, "Strings.")                                                                      \
    X(definitions, clb_definition_record, "Constants and macros, in the order of the files.")      \
    X(by_name, uint16_t, "The definitions, in the byte order of their names.")

struct clb_constants {
    CLB_CONSTANT_ARRAYS(CLB_SPAN_MEMBER)
};

#endif
