/* The layout of generated tables. It is for the runtime and for generated files alone, and changes
 * between releases.
 *
 * Tables are a header and the arrays behind it. Records hold indexes and offsets and never
 * pointers, so an object file needs no relocations for them. */
#ifndef CLB_TABLES_H
#define CLB_TABLES_H

#include "clbuiltins.h"

/* A generated file refuses to compile against another number. */
#define CLB_TABLES_LAYOUT 1

/* An array, `offset` bytes from the start of its header. */
typedef struct {
    uint32_t offset, count;
} clb_span;

/* A name is where its text starts, shifted left by this, plus its length. */
enum { CLB_LENGTH_BITS = 8 };

/* The overloads of a name; names with the same ones share a set. They are sorted by the type of
 * their first parameter, after the `loose` ones: those with none, or whose first type depends on
 * the pointer width. */
typedef struct {
    uint32_t first;
    uint16_t count, loose;
} clb_set_record;

typedef struct {
    uint16_t params; /* the start of a run of type indexes; runs overlap */
    uint16_t traits;
} clb_row_record;

enum {
    CLB_TRAIT_ATTRIBUTE = 3, /* the mask of a clb_attribute */
    CLB_TRAIT_VARIADIC = 4,
    CLB_TRAIT_C_LINKAGE = 8,
    CLB_TRAIT_GENERIC = 16
};

typedef struct {
    uint16_t gate;
    uint8_t param_count;
    uint8_t bits;
} clb_traits_record;

/* What converts to an opaque type besides the type itself. */
typedef enum { CLB_FROM_NOTHING, CLB_FROM_INTEGER, CLB_FROM_ZERO, CLB_FROM_POINTER } clb_source;

typedef struct {
    uint32_t name, mangled;
    uint16_t gate;
    uint16_t narrow, wide; /* the base behind it at each pointer width: itself, unless a typedef */
    uint16_t element;
    uint8_t kind, bits;
    uint8_t source;
    uint8_t storage; /* a pointer to the scalar needs no gate */
} clb_base_record;

enum { CLB_MATCH_IMAGE = 1, CLB_MATCH_PIPE = 2 };

/* Matches the types that agree with each of its members that is not 0. */
typedef struct {
    uint16_t base;
    uint8_t width, space, access, wanted;
    uint16_t gate; /* what a matching type needs */
} clb_pattern_record;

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

typedef struct {
    uint16_t op, left, right;
} clb_gate_record;

typedef enum { CLB_PRESET_NONE, CLB_PRESET_OFF, CLB_PRESET_ON } clb_preset;

typedef struct {
    uint32_t name;
    uint16_t gate; /* whether it is in effect */
    uint16_t twin; /* the flag that is switched with it, or itself */
    uint16_t since;
    uint8_t length;
    uint8_t preset;
} clb_flag_record;

typedef struct {
    uint32_t name;
    uint32_t pointer_bits;
    uint32_t private_space, global_space, constant_space, local_space, generic_space;
} clb_target_record;

typedef struct {
    uint32_t name, minimum;
    uint16_t gate;
    uint16_t first_pattern, pattern_count;
    uint16_t reserved;
} clb_limit_record;

enum { CLB_KEY_DIGITS = 3, CLB_DIGIT_VALUES = 16, CLB_SIEVE_SIZE = 256 };

/* One run of gperf. A name's slot is `first_slot` plus the weights of its key's digits. */
typedef struct {
    uint32_t multiplier, first_slot;
    uint16_t weights[CLB_KEY_DIGITS * CLB_DIGIT_VALUES];
} clb_shard_record;

#define CLB_DIGIT_FIELDS "2222222222222222"
#define CLB_SHARD_FIELDS "44{" CLB_DIGIT_FIELDS CLB_DIGIT_FIELDS CLB_DIGIT_FIELDS "}"

/* X(member, element type, bytes in each field, purpose) */
#define CLB_TABLE_ARRAYS(X)                                                                        \
    X(text, char, "", "Names and other strings.")                                                  \
    X(names, uint32_t, "4", "Builtin names, in byte order; their texts overlap.")                  \
    X(name_sets, uint16_t, "2", "The set of each name.")                                           \
    X(sets, clb_set_record, "422", "Runs of rows: the overloads of one or more names.")            \
    X(rows, clb_row_record, "22", "Overloads, less their return types.")                           \
    X(set_returns, uint16_t, "2", "Where each set's return types start.")                          \
    X(returns, uint16_t, "2", "Runs of return types, as indexes of types.")                        \
    X(traits, clb_traits_record, "211", "What rows share besides their types.")                    \
    X(params, uint16_t, "2", "Parameter lists, as indexes of types.")                              \
    X(types, clb_type, "211112", "The types that rows use.")                                       \
    X(bases, clb_base_record, "4422221111", "Named types.")                                        \
    X(rules, clb_pattern_record, "211112", "The gates that qualifiers imply.")                     \
    X(gates, clb_gate_record, "222", "Conditions, parts first.")                                   \
    X(flags, clb_flag_record, "422211", "Extensions and features.")                                \
    X(versions, uint16_t, "2", "OpenCL C versions, oldest first.")                                 \
    X(targets, clb_target_record, "4444444", "Pointer widths and address space manglings.")        \
    X(limits, clb_limit_record, "442222", "The least that a device allows a kernel.")              \
    X(counted, clb_pattern_record, "211112", "The types that limits count.")                       \
    X(sieve, uint32_t, "4", "For each pair of end bytes, a bit for each length of a name.")        \
    X(shards, clb_shard_record, CLB_SHARD_FIELDS,                                                  \
      "The perfect hash; if empty, names are searched.")                                           \
    X(slots, uint16_t, "2", "The only name that can hash to each slot.")

typedef struct {
    uint16_t param_names, section, spirv_op, spirv_operands, spirv_capabilities, spirv_texel;
} clb_note_record;

typedef struct {
    uint16_t base, access;
    uint16_t llvm, llvm_typed, sycl_target, sycl_modes, sycl_dimensions;
} clb_lowering_record;

/* The string of the notes that is the specification's URL. String 0 is "". */
enum { CLB_SPECIFICATION_STRING = 1 };

/* `rows` rows of a set have one note. The last run of a name may be longer than what is left. */
typedef struct {
    uint16_t rows, note;
} clb_run_record;

#define CLB_NOTE_ARRAYS(X)                                                                         \
    X(text, char, "", "Strings.")                                                                  \
    X(strings, uint32_t, "4", "Where each string starts.")                                         \
    X(first_runs, uint16_t, "2", "The first run of each name.")                                    \
    X(runs, clb_run_record, "22", "Which rows have which note.")                                   \
    X(records, clb_note_record, "222222", "Parameter names, sections and SPIR-V, as strings.")     \
    X(lowerings, clb_lowering_record, "2222222", "What image and sampler types become.")

#define CLB_SPAN_MEMBER(member, type, fields, purpose) clb_span member;

struct clb_tables {
    CLB_TABLE_ARRAYS(CLB_SPAN_MEMBER)
};

struct clb_notes {
    CLB_NOTE_ARRAYS(CLB_SPAN_MEMBER)
};

#endif
