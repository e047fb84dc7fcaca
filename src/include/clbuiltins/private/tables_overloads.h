/* The layout of the names, their overloads, and the hash that finds a name. */
#ifndef CLB_TABLES_OVERLOADS_H
#define CLB_TABLES_OVERLOADS_H

#include "tables_record.h"

/* A name is where its text starts, shifted left by this, plus its length. */
enum { CLB_LENGTH_BITS = 8 };

/* The overloads of a name; names with the same ones share a set. They are sorted by the type of
 * their first parameter, after the `loose` ones: those with none, or whose first type depends on
 * the pointer width. */
#define clb_set_record_FIELDS(F)                                                                   \
    F(uint32_t, first)                                                                             \
    F(uint16_t, count)                                                                             \
    F(uint16_t, loose)
CLB_RECORD(clb_set_record);

#define clb_row_record_FIELDS(F)                                                                   \
    F(uint16_t, params) /* the start of a run of type indexes; runs overlap */                     \
    F(uint16_t, traits)
CLB_RECORD(clb_row_record);

enum {
    CLB_TRAIT_ATTRIBUTE = 3, /* the mask of a clb_attribute */
    CLB_TRAIT_VARIADIC = 4,
    CLB_TRAIT_C_LINKAGE = 8,
    CLB_TRAIT_GENERIC = 16,
    /* These two repeat facts about calls, so that the tables alone give them. */
    CLB_TRAIT_CONVERGENT = 32,
    CLB_TRAIT_NORETURN = 64
};

#define clb_traits_record_FIELDS(F)                                                                \
    F(uint16_t, gate)                                                                              \
    F(uint8_t, param_count)                                                                        \
    F(uint8_t, bits)
CLB_RECORD(clb_traits_record);

/* A key's digits have 8, 8 and 16 values. gperf's time grows with the square of their sum. */
enum { CLB_KEY_BITS = 10, CLB_KEY_DIGITS = 3, CLB_DIGIT_BITS = 3, CLB_WEIGHTS = 32 };

enum { CLB_SIEVE_SIZE = 256 };

/* One run of gperf. A name's slot is `first_slot` plus the weights of its key's digits. */
#define clb_shard_record_FIELDS(F)                                                                 \
    F(uint32_t, multiplier)                                                                        \
    F(uint32_t, first_slot)                                                                        \
    F(uint16_t, weights[CLB_WEIGHTS])
CLB_RECORD(clb_shard_record);

#define CLB_OVERLOAD_ARRAYS(X)                                                                     \
    X(names, uint32_t, "Builtin names, in byte order; their texts overlap.")                       \
    X(name_sets, uint16_t, "The set of each name.")                                                \
    X(sets, clb_set_record, "Runs of rows: the overloads of one or more names.")                   \
    X(rows, clb_row_record, "Overloads, less their return types.")                                 \
    X(set_returns, uint16_t, "Where each set's return types start.")                               \
    X(returns, uint16_t, "Runs of return types, as indexes of types.")                             \
    X(traits, clb_traits_record, "What rows share besides their types.")                           \
    X(params, uint16_t, "Parameter lists, as indexes of types.")                                   \
    X(types, clb_type, "The types that rows use.")                                                 \
    X(sieve, uint32_t, "For each pair of end bytes, a bit for each length of a name.")             \
    X(shards, clb_shard_record, "The perfect hash; if empty, names are searched.")                 \
    X(slots, uint16_t, "The only name that can hash to each slot.")

#endif
