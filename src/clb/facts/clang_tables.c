/* The overloads that Clang's tables have, and the one that they choose for a call. */
#include "clang_view.h"

#include "../rank/choose.h"

/* Returns NULL if the macro of the generic space does not change the overload. */
static const clb_clang_generic_record *clb_generic_record_of(const clb_clang *clang,
                                                             clb_overload overload)
{
    const clb_clang_generic_record *records =
        CLB_ARRAY(clang, clb_clang_generic_record, with_generic);
    for (uint32_t low = 0, high = clang->with_generic.count; low < high;) {
        const uint32_t middle = (low + high) / 2;
        const clb_clang_generic_record *record = &records[middle];
        if (record->name == overload.name && record->row == overload.opaque)
            return record;
        if (record->name == overload.name ? record->row < overload.opaque
                                          : record->name < overload.name)
            low = middle + 1;
        else
            high = middle;
    }
    return NULL;
}

clb_clang_gating clb_private_clang_gating(const clb_tables *tables, const clb_clang *clang,
                                          clb_overload overload)
{
    const clb_traits_record traits = clb_traits_of(tables, overload.opaque);
    clb_clang_gating gating = {
        traits.gate, clb_clang_overload_version(tables, clang, overload, 0), 0, 1, {traits.gate}};
    for (size_t index = 0; index < traits.param_count; index++)
        gating.has_named_pointer |=
            clb_is_within_generic(clb_param_of(tables, overload.opaque, index).space);
    const clb_clang_generic_record *record = clb_generic_record_of(clang, overload);
    if (record && record->gate_count == 0)
        gating.count = 0;
    for (size_t index = 0; record && index < record->gate_count; index++)
        gating.with_generic[gating.count++] = record->gates[index];
    return gating;
}

/* Like clb_gate_holds, in another version and with the macros that Clang always defines. */
static bool clb_holds_in_clang(const clb_profile *profile, const clb_clang *clang, clb_gate index,
                               clb_version version)
{
    const clb_gate_record gate = clb_view_gates(profile->tables)[index];
    if (clb_gate_arity(gate.op) == 0)
        return gate.op == CLB_GATE_VERSION ? version >= gate.left : clb_is_open(profile, index);
    const bool left = clb_holds_in_clang(profile, clang, gate.left, version);
    if (gate.op == CLB_GATE_NOT)
        return !left;
    if (gate.op == CLB_GATE_FLAG)
        return left || clb_private_clang_always_defines(profile->tables, clang, gate.right);
    if (left == (gate.op == CLB_GATE_OR))
        return left;
    return clb_holds_in_clang(profile, clang, gate.right, version);
}

/* A version may demand the space where Clang still withholds the macro. */
static bool clb_has_generic_macro(const clb_profile *profile, const clb_clang *clang)
{
    const uint32_t *flag = CLB_ARRAY(clang, uint32_t, generic_flag);
    return clang->generic_flag.count > 0 && clb_bit(profile->opaque.asked, *flag) &&
           clb_is_open(profile, clb_view_flags(profile->tables)[*flag].gate);
}

bool clb_clang_declares(const clb_profile *profile, const clb_clang *clang, clb_overload overload)
{
    if (!CLB_BELONGS(clang, profile->tables))
        return false;
    const clb_clang_gating gating = clb_private_clang_gating(profile->tables, clang, overload);
    clb_version version = clb_clang_version(clang, profile->version);
    if (version < gating.least_version)
        version = gating.least_version;
    if (!clb_has_generic_macro(profile, clang))
        return clb_holds_in_clang(profile, clang, gating.own, version) ||
               (gating.has_named_pointer &&
                clb_holds_in_clang(profile, clang, gating.own,
                                   clb_private_version_without_generic(clang, version)));
    for (size_t index = 0; index < gating.count; index++) {
        if (clb_holds_in_clang(profile, clang, gating.with_generic[index], version))
            return true;
    }
    return false;
}

static bool clb_next_declared(const clb_ranked_call *call, const clb_clang *clang, clb_name name,
                              clb_range *range, clb_viable_row *viable)
{
    while (clb_private_next_viable(call, range, viable)) {
        if (clb_clang_declares(call->profile, clang, clb_overload_at(name, viable->row)))
            return true;
    }
    return false;
}

clb_status clb_clang_resolve(const clb_profile *profile, const clb_clang *clang,
                             const clb_call *call, clb_overload *overload)
{
    clb_name name = 0;
    if (!CLB_BELONGS(clang, profile->tables) ||
        !clb_name_find(profile->tables, call->name.data, call->name.length, &name))
        return CLB_UNKNOWN;
    const clb_set_record *set = clb_set_of(profile->tables, name);
    if (clb_is_generic(profile->tables, set))
        return CLB_GENERIC;
    clb_ranked_call ranked;
    clb_private_prepare(&ranked, profile, set, call->args, call->count);
    ranked.open = NULL;
    clb_viable_row best;
    clb_viable_row rival;
    clb_range rows = clb_rows_of(set);
    if (!clb_next_declared(&ranked, clang, name, &rows, &best))
        return CLB_NO_MATCH;
    while (clb_next_declared(&ranked, clang, name, &rows, &rival)) {
        if (clb_private_beats(&ranked, &rival, &best))
            best = rival;
    }
    for (rows = clb_rows_of(set); clb_next_declared(&ranked, clang, name, &rows, &rival);) {
        if (rival.row != best.row && !clb_private_beats(&ranked, &best, &rival))
            return CLB_AMBIGUOUS;
    }
    if (best.has_error)
        return CLB_NO_MATCH;
    *overload = clb_overload_at(name, best.row);
    return CLB_OK;
}
