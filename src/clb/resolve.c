/* Resolving a call, and telling a call that a gate blocks from one that is wrong. */
#include "choose.h"
#include "text.h"
#include "view.h"

static clb_status clb_classify_refusal(const clb_profile *profile, const clb_call *call,
                                       clb_status status, clb_overload *overload)
{
    clb_fix fix;
    if (clb_fix_call(profile, call, &fix, overload))
        return CLB_DISABLED;
    clb_mismatch nearest;
    clb_nearest_overload(profile, call, &nearest);
    *overload = nearest.overload;
    return status;
}

clb_status clb_resolve(const clb_profile *profile, const char *name, size_t length,
                       const clb_arg *args, size_t count, clb_overload *overload)
{
    if (!clb_name_find(profile->tables, name, length, &overload->name))
        return CLB_UNKNOWN;
    const clb_status status =
        clb_private_choose(profile, overload->name, args, count, &overload->opaque);
    if (status != CLB_NO_MATCH && status != CLB_DISABLED)
        return status;
    const clb_call call = {clb_slice(name, length), args, count};
    return clb_classify_refusal(profile, &call, status, overload);
}
