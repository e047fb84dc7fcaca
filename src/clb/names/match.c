/* Finding an overload by its exact parameter types, as a consumer of IR must. */
#include "overload.h"

static const clb_base_record *clb_held_base(const clb_profile *profile, uint16_t index)
{
    const clb_base_record *bases = clb_view_bases(profile->tables);
    const bool holds = bases[index].kind == CLB_KIND_ATOMIC || bases[index].kind == CLB_KIND_ENUM;
    return &bases[holds ? clb_behind(profile, &bases[bases[index].element]) : index];
}

static clb_likeness clb_compare_types(const clb_profile *profile, clb_type a, clb_type b)
{
    if (a.width != b.width || a.space != b.space ||
        (a.access != b.access && b.access != CLB_ACCESS_DEFAULT) ||
        ((a.flags ^ b.flags) & (CLB_POINTER | CLB_PIPE)))
        return CLB_UNLIKE;
    if (a.base == b.base)
        return a.flags == b.flags ? CLB_IDENTICAL : CLB_LIKE_UNQUALIFIED;
    const clb_base_record *first = clb_held_base(profile, a.base);
    const clb_base_record *second = clb_held_base(profile, b.base);
    const bool are_integers =
        clb_is_plain_integer(first->kind) && clb_is_plain_integer(second->kind);
    return first == second || (are_integers && first->bits == second->bits) ? CLB_LIKE_IN_SPIRV
                                                                            : CLB_UNLIKE;
}

clb_likeness clb_private_compare_row(const clb_profile *profile, uint32_t row,
                                     const clb_type *params)
{
    const size_t count = clb_traits_of(profile->tables, row).param_count;
    clb_likeness least = CLB_IDENTICAL;
    for (size_t index = 0; index < count && least != CLB_UNLIKE; index++) {
        const clb_likeness likeness =
            clb_compare_types(profile, clb_canonical_param(profile, row, index), params[index]);
        least = likeness < least ? likeness : least;
    }
    return least;
}

/* Whether two rows differ in more than the const and volatile of their pointers. */
static bool clb_differ_in_types(const clb_profile *profile, uint32_t a, uint32_t b)
{
    for (size_t index = 0; index < clb_traits_of(profile->tables, a).param_count &&
                           index < clb_traits_of(profile->tables, b).param_count;
         index++) {
        if (clb_canonical_param(profile, a, index).base !=
            clb_canonical_param(profile, b, index).base)
            return true;
    }
    return false;
}

clb_status clb_match(const clb_profile *profile, const char *name, size_t length,
                     const clb_type *params, size_t count, clb_matching matching,
                     clb_overload *overload)
{
    if (!clb_name_find(profile->tables, name, length, &overload->name))
        return CLB_UNKNOWN;
    const clb_set_record *set = clb_set_of(profile->tables, overload->name);
    overload->opaque = set->first;
    if (clb_traits_of(profile->tables, set->first).bits & CLB_TRAIT_GENERIC)
        return CLB_GENERIC;
    const clb_likeness needed =
        matching == CLB_MATCH_EXACT ? CLB_LIKE_UNQUALIFIED : CLB_LIKE_IN_SPIRV;
    clb_type canonical[CLB_MAX_PARAMS];
    for (size_t index = 0; index < count && index < CLB_MAX_PARAMS; index++)
        canonical[index] = clb_type_canonical(profile, params[index]);
    clb_status status = CLB_NO_MATCH;
    clb_likeness best = CLB_UNLIKE;
    for (uint32_t row = set->first; row < set->first + set->count; row++) {
        const clb_traits_record traits = clb_traits_of(profile->tables, row);
        const clb_likeness likeness = clb_takes_count(traits, count)
                                          ? clb_private_compare_row(profile, row, canonical)
                                          : CLB_UNLIKE;
        const bool is_open = clb_is_open(profile, traits.gate);
        const bool had_open = status == CLB_OK || status == CLB_AMBIGUOUS;
        if (likeness < needed || (had_open && !is_open))
            continue;
        if (!had_open)
            status = is_open ? CLB_OK : CLB_DISABLED;
        else if (clb_differ_in_types(profile, row, overload->opaque))
            status = CLB_AMBIGUOUS;
        if (likeness > best || (is_open && !had_open)) {
            best = likeness;
            overload->opaque = row;
        }
    }
    return status;
}
