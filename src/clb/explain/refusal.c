/* What a caller may ask about a refused call. */
#include "explain.h"

bool clb_private_prepare_named(clb_ranked_call *ranked, const clb_profile *profile,
                               const clb_call *call, clb_name *name)
{
    if (!clb_name_find(profile->tables, call->name.data, call->name.length, name))
        return false;
    clb_private_prepare(ranked, profile, clb_set_of(profile->tables, *name), call->args,
                        call->count);
    return true;
}

static clb_status clb_status_of(const clb_ranked_call *call, clb_viable_row *best)
{
    if (clb_private_blocked_arg(call->profile, call->args, call->count) < call->count)
        return CLB_DISABLED;
    return clb_private_choose(call, best);
}

bool clb_fix_call(const clb_profile *profile, const clb_call *call, clb_fix *fix,
                  clb_overload *overload)
{
    clb_ranked_call ranked;
    clb_overload meant;
    fix->version = fix->count = 0;
    if (!clb_private_prepare_named(&ranked, profile, call, &meant.name) ||
        clb_private_find_block(&ranked, fix, &meant.opaque) != CLB_BLOCK_FIXED)
        return false;
    *overload = meant;
    return true;
}

bool clb_blocked_overload(const clb_profile *profile, const clb_call *call, clb_overload *overload)
{
    clb_ranked_call ranked;
    clb_overload meant;
    clb_viable_row best;
    if (!clb_private_prepare_named(&ranked, profile, call, &meant.name))
        return false;
    const clb_status status = clb_status_of(&ranked, &best);
    /* A tie of conversions is the author's to settle, unless a closed row is better than them all.
     */
    if (status == CLB_OK || status == CLB_GENERIC ||
        (status == CLB_AMBIGUOUS && !best.has_error &&
         !clb_private_closed_winner(&ranked, &meant.opaque)))
        return false;
    const clb_block block = clb_private_find_block(&ranked, NULL, &meant.opaque);
    if (block == CLB_BLOCK_NONE || block == CLB_BLOCK_FOREIGN)
        return false;
    *overload = meant;
    return true;
}

bool clb_nearest_overload(const clb_profile *profile, const clb_call *call, clb_mismatch *nearest)
{
    clb_ranked_call ranked;
    clb_name name = 0;
    if (!clb_private_prepare_named(&ranked, profile, call, &name))
        return false;
    clb_private_nearest(&ranked, nearest);
    nearest->overload.name = name;
    return true;
}

static bool clb_is_beaten(const clb_ranked_call *call, const clb_viable_row *viable)
{
    clb_range left = clb_rows_of(call->set);
    for (clb_viable_row rival; clb_private_next_viable(call, &left, &rival);) {
        if (clb_private_beats(call, &rival, viable))
            return true;
    }
    return false;
}

size_t clb_ties(const clb_profile *profile, const clb_call *call, clb_overload *tied,
                size_t capacity)
{
    clb_ranked_call ranked;
    clb_name name = 0;
    clb_viable_row best;
    if (!clb_private_prepare_named(&ranked, profile, call, &name) ||
        clb_status_of(&ranked, &best) != CLB_AMBIGUOUS)
        return 0;
    size_t count = 0;
    clb_range left = clb_rows_of(ranked.set);
    for (clb_viable_row viable; clb_private_next_viable(&ranked, &left, &viable);) {
        if (clb_private_beats(&ranked, &best, &viable) || clb_is_beaten(&ranked, &viable))
            continue;
        if (count < capacity)
            tied[count] = clb_overload_at(name, viable.row);
        count++;
    }
    return count;
}
