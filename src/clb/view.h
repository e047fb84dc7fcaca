/* Typed views of the arrays behind a table's header. */
#ifndef CLB_VIEW_H
#define CLB_VIEW_H

#include "clbuiltins/tables.h"

/* The name in the iterator of a lookup that missed. */
#define CLB_NO_NAME UINT32_MAX

#define CLB_TABLE_VIEW(member, type, purpose)                                                      \
    static inline const type *clb_view_##member(const clb_tables *tables)                          \
    {                                                                                              \
        return CLB_ARRAY(tables, type, member);                                                    \
    }

CLB_TABLE_ARRAYS(CLB_TABLE_VIEW)

/* Whether an object comes from the same load as the tables. Either may be NULL. */
#define CLB_BELONGS(object, tables)                                                                \
    ((object) && (tables) && *CLB_ARRAY(object, uint32_t, stamp) == *clb_view_stamp(tables))

static inline const char *clb_string_at(const clb_tables *tables, uint32_t offset)
{
    return clb_view_text(tables) + offset;
}

static inline clb_text clb_spelling(const clb_tables *tables, clb_name name)
{
    const uint32_t record = clb_view_names(tables)[name];
    const clb_text text = {clb_string_at(tables, record >> CLB_LENGTH_BITS),
                           record % (1U << CLB_LENGTH_BITS)};
    return text;
}

static inline const clb_set_record *clb_set_of(const clb_tables *tables, clb_name name)
{
    return &clb_view_sets(tables)[clb_view_name_sets(tables)[name]];
}

static inline bool clb_is_overload(const clb_tables *tables, clb_overload overload)
{
    if (overload.name >= tables->names.count)
        return false;
    const clb_set_record *set = clb_set_of(tables, overload.name);
    return overload.opaque - set->first < set->count;
}

static inline clb_traits_record clb_traits_of(const clb_tables *tables, uint32_t row)
{
    return clb_view_traits(tables)[clb_view_rows(tables)[row].traits];
}

/* The parameters of a row, as indexes of types. */
static inline const uint16_t *clb_params_of(const clb_tables *tables, uint32_t row)
{
    return clb_view_params(tables) + clb_view_rows(tables)[row].params;
}

static inline clb_type clb_param_of(const clb_tables *tables, uint32_t row, size_t index)
{
    return clb_view_types(tables)[clb_params_of(tables, row)[index]];
}

/* Names that differ only in their return types share their rows, as the conversions do. */
static inline uint16_t clb_return_index(const clb_tables *tables, clb_overload overload)
{
    const size_t set = clb_view_name_sets(tables)[overload.name];
    const size_t place = overload.opaque - clb_view_sets(tables)[set].first;
    return clb_view_returns(tables)[clb_view_set_returns(tables)[set] + place];
}

/* A set's rows are all shapes, or none is. */
static inline bool clb_is_generic(const clb_tables *tables, const clb_set_record *set)
{
    return (clb_traits_of(tables, set->first).bits & CLB_TRAIT_GENERIC) != 0;
}

static inline clb_overload clb_overload_at(clb_name name, uint32_t row)
{
    const clb_overload overload = {name, row};
    return overload;
}

static inline bool clb_takes_count(clb_traits_record traits, size_t count)
{
    return count == traits.param_count ||
           (count > traits.param_count && (traits.bits & CLB_TRAIT_VARIADIC));
}

static inline bool clb_bit(const uint8_t *bits, size_t index)
{
    return (bits[index / 8] >> (index % 8)) & 1;
}

static inline void clb_put_bit(uint8_t *bits, size_t index, bool on)
{
    const unsigned shift = index % 8;
    bits[index / 8] = (uint8_t)((bits[index / 8] & ~(1U << shift)) | (unsigned)on << shift);
}

static inline bool clb_is_open(const clb_profile *profile, clb_gate gate)
{
    return clb_bit(profile->opaque.open, gate);
}

static inline bool clb_is_cpp(const clb_profile *profile)
{
    const clb_tables *tables = profile->tables;
    return tables->languages.count > 0 &&
           clb_bit(profile->opaque.asked, clb_view_languages(tables)->flag);
}

/* For a gate that has no parts and no flag. */
static inline bool clb_platform_meets(const clb_profile *profile, clb_gate_record gate)
{
    if (gate.op == CLB_GATE_VERSION)
        return profile->version >= gate.left;
    return gate.op != CLB_GATE_POINTER64 || profile->opaque.pointer_bits == 64;
}

/* Records that a flag and its twin are switched, without evaluating what follows from it. */
static inline void clb_ask(clb_profile *profile, size_t flag, bool on)
{
    clb_put_bit(profile->opaque.asked, flag, on);
    clb_put_bit(profile->opaque.asked, clb_view_flags(profile->tables)[flag].twin, on);
}

/* Brings the open gates up to date with the version, the target and the flags asked for. */
void clb_private_evaluate(clb_profile *profile);

/* The last step of that: notes what the open gates mean for types. */
void clb_private_evaluate_rules(clb_profile *profile);

#endif
