/* Resolving a call. */
#include "clb/explain/explain.h"

static clb_status clb_refuse(const clb_ranked_call *call, clb_status status, uint32_t *row)
{
    const clb_block block = clb_private_find_block(call, NULL, row);
    if (block == CLB_BLOCK_FIXED || block == CLB_BLOCK_UNFIXED)
        return CLB_DISABLED;
    clb_mismatch nearest;
    clb_private_nearest(call, &nearest);
    *row = nearest.overload.opaque;
    return status;
}

clb_status clb_resolve(const clb_profile *profile, const char *name, size_t length,
                       const clb_arg *args, size_t count, clb_overload *overload)
{
    if (!clb_name_find(profile->tables, name, length, &overload->name))
        return CLB_UNKNOWN;
    const clb_set_record *set = clb_set_of(profile->tables, overload->name);
    if (clb_private_find_identical(profile, set, args, count, &overload->opaque))
        return CLB_OK;
    clb_ranked_call call;
    if (!clb_private_prepare(&call, profile, set, args, count))
        return clb_refuse(&call, CLB_DISABLED, &overload->opaque);
    clb_viable_row best;
    const clb_status status = clb_private_choose(&call, &best);
    if (status == CLB_NO_MATCH)
        return clb_refuse(&call, status, &overload->opaque);
    overload->opaque = best.row;
    return status;
}
