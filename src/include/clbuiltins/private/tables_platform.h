/* The layout of what a profile is made of: types, gates, flags, versions, targets and limits. */
#ifndef CLB_TABLES_PLATFORM_H
#define CLB_TABLES_PLATFORM_H

#include "tables_record.h"

/* What converts to an opaque type besides the type itself. */
typedef enum { CLB_FROM_NOTHING, CLB_FROM_INTEGER, CLB_FROM_ZERO, CLB_FROM_POINTER } clb_source;

/* The `vector_name` of a type that has none. */
#define CLB_NO_VECTORS UINT32_MAX

#define clb_base_record_FIELDS(F)                                                                  \
    F(uint32_t, name)                                                                              \
    F(uint32_t, mangled)                                                                           \
    F(uint16_t, gate)                                                                              \
    F(uint16_t, narrow)                                                                            \
    F(uint16_t, wide) /* the base behind it at each pointer width: itself, unless a typedef */     \
    F(uint16_t, element)                                                                           \
    F(uint8_t, kind)                                                                               \
    F(uint8_t, bits)                                                                               \
    F(uint8_t, source)                                                                             \
    F(uint8_t, storage)      /* a pointer to the scalar needs no gate */                           \
    F(uint32_t, vector_name) /* what a width follows in the names of its vectors */
CLB_RECORD(clb_base_record);

enum { CLB_MATCH_IMAGE = 1, CLB_MATCH_PIPE = 2 };

/* Matches the types that agree with each of its members that is not 0. */
#define clb_pattern_record_FIELDS(F)                                                               \
    F(uint16_t, base)                                                                              \
    F(uint8_t, width)                                                                              \
    F(uint8_t, space)                                                                              \
    F(uint8_t, access)                                                                             \
    F(uint8_t, wanted)                                                                             \
    F(uint16_t, gate) /* what a matching type needs */
CLB_RECORD(clb_pattern_record);

/* Gates share their parts, and a part always comes before its users, so one pass evaluates all. */
typedef enum {
    CLB_GATE_TRUE,
    CLB_GATE_VERSION, /* `left` or later */
    CLB_GATE_POINTER64,
    CLB_GATE_ASKED, /* flag `right` was switched on */
    CLB_GATE_FLAG,  /* flag `right` is in effect, which is gate `left` */
    CLB_GATE_NOT,
    CLB_GATE_AND,
    CLB_GATE_OR
} clb_gate_op;

/* How many gates an operator is made of: none, `left`, or both `left` and `right`. */
static inline unsigned clb_gate_arity(unsigned op)
{
    if (op == CLB_GATE_AND || op == CLB_GATE_OR)
        return 2;
    return op == CLB_GATE_FLAG || op == CLB_GATE_NOT;
}

#define clb_gate_record_FIELDS(F)                                                                  \
    F(uint16_t, op)                                                                                \
    F(uint16_t, left)                                                                              \
    F(uint16_t, right)
CLB_RECORD(clb_gate_record);

/* How a flag starts, and whether -cl-ext=+all and -all reach it. */
typedef enum {
    CLB_PRESET_NONE, /* on; both reach it */
    CLB_PRESET_OFF,  /* a property of the device; neither does */
    CLB_PRESET_ON,
    CLB_PRESET_NAMED,   /* a vendor's stand-in for a Khronos flag; off, and only -all reaches it */
    CLB_PRESET_LANGUAGE /* off; -cl-std switches it, and no fix may offer it as an extension */
} clb_preset;

#define clb_flag_record_FIELDS(F)                                                                  \
    F(uint32_t, name)                                                                              \
    F(uint16_t, gate) /* whether it is in effect */                                                \
    F(uint16_t, twin) /* the flag that is switched with it, or itself */                           \
    F(uint16_t, since)                                                                             \
    F(uint16_t, core) /* the version of OpenCL that took the extension in, or 0 */                 \
    F(uint16_t, reserved)                                                                          \
    F(uint8_t, length)                                                                             \
    F(uint8_t, preset)
CLB_RECORD(clb_flag_record);

#define clb_target_record_FIELDS(F)                                                                \
    F(uint32_t, name)                                                                              \
    F(uint32_t, triple)                                                                            \
    F(uint32_t, pointer_bits)                                                                      \
    F(uint32_t, private_space)                                                                     \
    F(uint32_t, global_space)                                                                      \
    F(uint32_t, constant_space)                                                                    \
    F(uint32_t, local_space)                                                                       \
    F(uint32_t, generic_space)
CLB_RECORD(clb_target_record);

#define clb_limit_record_FIELDS(F)                                                                 \
    F(uint32_t, name)                                                                              \
    F(uint32_t, minimum)                                                                           \
    F(uint16_t, gate)                                                                              \
    F(uint16_t, first_pattern)                                                                     \
    F(uint16_t, pattern_count)                                                                     \
    F(uint16_t, reserved)
CLB_RECORD(clb_limit_record);

/* Each list of words may be empty, and a word may end in a `*`. */
#define clb_triple_record_FIELDS(F)                                                                \
    F(uint32_t, architectures)                                                                     \
    F(uint32_t, with)    /* a later part of the triple must be one of these */                     \
    F(uint32_t, without) /* and none may be one of these */                                        \
    F(uint32_t, refusal) /* the reason, or "" if the triple has a target */                        \
    F(uint32_t, target)
CLB_RECORD(clb_triple_record);

#define clb_language_record_FIELDS(F)                                                              \
    F(uint32_t, name)                                                                              \
    F(uint16_t, version)                                                                           \
    F(uint16_t, flag)
CLB_RECORD(clb_language_record);

#define clb_defaults_record_FIELDS(F)                                                              \
    F(uint16_t, version)                                                                           \
    F(uint16_t, target)
CLB_RECORD(clb_defaults_record);

#define CLB_PLATFORM_ARRAYS(X)                                                                     \
    X(text, char, "Names and other strings.")                                                      \
    X(bases, clb_base_record, "Named types.")                                                      \
    X(mangled_slots, uint16_t, "The bases by their names in symbols; 0 is a free slot.")           \
    X(rules, clb_pattern_record, "The gates that qualifiers imply.")                               \
    X(gates, clb_gate_record, "Conditions, parts first.")                                          \
    X(flags, clb_flag_record, "Extensions and features.")                                          \
    X(versions, uint16_t, "OpenCL C versions, oldest first.")                                      \
    X(targets, clb_target_record, "Pointer widths and address space manglings.")                   \
    X(triples, clb_triple_record, "Which target a triple has.")                                    \
    X(languages, clb_language_record, "The values of -cl-std that are no versions.")               \
    X(defaults, clb_defaults_record, "What to assume when the user chooses none.")                 \
    X(limits, clb_limit_record, "The least that a device allows a kernel.")                        \
    X(counted, clb_pattern_record, "The types that limits count.")

#endif
