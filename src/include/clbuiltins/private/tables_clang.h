/* The layout of Clang's view of the library. Strings are offsets into `text`, where 0 is "". */
#ifndef CLB_TABLES_CLANG_H
#define CLB_TABLES_CLANG_H

#include "../clang.h"
#include "tables_platform.h"

enum { CLB_CLANG_TYPEDEF = 1, CLB_CLANG_BLOCK = 2 };

#define clb_clang_type_record_FIELDS(F)                                                            \
    F(uint32_t, member)                                                                            \
    F(uint32_t, getter)                                                                            \
    F(uint16_t, bits)                                                                              \
    F(uint16_t, least_version)
CLB_RECORD(clb_clang_type_record);

#define clb_clang_version_record_FIELDS(F)                                                         \
    F(uint16_t, asked)                                                                             \
    F(uint16_t, offered)
CLB_RECORD(clb_clang_version_record);

#define clb_clang_macro_record_FIELDS(F)                                                           \
    F(uint32_t, name)                                                                              \
    F(uint32_t, flags)                                                                             \
    F(uint16_t, when)                                                                              \
    F(uint16_t, since)
CLB_RECORD(clb_clang_macro_record);

#define clb_clang_pragma_record_FIELDS(F)                                                          \
    F(uint32_t, name)                                                                              \
    F(uint32_t, since)
CLB_RECORD(clb_clang_pragma_record);

#define clb_clang_companion_record_FIELDS(F)                                                       \
    F(uint32_t, name)                                                                              \
    F(uint32_t, base)
CLB_RECORD(clb_clang_companion_record);

/* The most gates that the overloads behind one generic overload may have between them. */
enum { CLB_MAX_STAND_INS = 3 };

/* How the macro of the generic space changes an overload: it goes, or it also exists under the
 * gates of those that go in its favour. These records are sorted. */
#define clb_clang_generic_record_FIELDS(F)                                                         \
    F(uint32_t, name)                                                                              \
    F(uint32_t, row)                                                                               \
    F(uint16_t, gates[CLB_MAX_STAND_INS])                                                          \
    F(uint16_t, gate_count) /* 0 if it goes */
CLB_RECORD(clb_clang_generic_record);

#define CLB_CLANG_ARRAYS(X)                                                                        \
    CLB_STAMP_ARRAY(X)                                                                             \
    X(text, char, "Strings.")                                                                      \
    X(types, clb_clang_type_record, "Clang's name for each base.")                                 \
    X(needs, clb_pattern_record, "The types that Clang refuses without a macro.")                  \
    X(needed, uint32_t, "The macro for each of those.")                                            \
    X(versions, clb_clang_version_record, "The versions that Clang takes for others.")             \
    X(generic_flag, uint32_t, "The flag of the generic space, if Clang goes by its macro.")        \
    X(without_generic, clb_clang_version_record, "What a version also has without that macro.")    \
    X(with_generic, clb_clang_generic_record, "The overloads that the macro changes.")             \
    X(pragmas, clb_clang_pragma_record, "The extensions that Clang knows by a pragma alone.")      \
    X(companions, clb_clang_companion_record, "The type without which a name is not early.")       \
    X(left_out, uint32_t, "The names that outputs for Clang may lack, with no warning.")           \
    X(macros, clb_clang_macro_record, "The macros that Clang defines without being asked.")

struct clb_clang {
    CLB_CLANG_ARRAYS(CLB_SPAN_MEMBER)
};

#endif
