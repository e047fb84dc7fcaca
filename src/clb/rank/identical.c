/* The short way to resolve a call whose arguments are spelled as some overload's parameters are. */
#include "choose.h"

static bool clb_is_identical(const clb_tables *tables, uint32_t row, const clb_arg *args,
                             size_t count)
{
    const uint16_t *params = clb_params_of(tables, row);
    for (size_t index = 0; index < count; index++) {
        if (clb_type_bytes(&clb_view_types(tables)[params[index]]) !=
            clb_type_bytes(&args[index].type))
            return false;
    }
    return true;
}

/* A row's gate may waive that of a type. An atomic is read first, and in C++ NULL converts. */
static bool clb_pass_as_they_are(const clb_profile *profile, const clb_arg *args, size_t count)
{
    bool is_sure = profile->opaque.closed_rules == 0;
    for (const clb_arg *arg = args; arg < args + count; arg++) {
        const clb_base_record *base = &clb_view_bases(profile->tables)[arg->type.base];
        if (arg->type.flags & CLB_POINTER ? arg->constant == CLB_ZERO
                                          : base->kind == CLB_KIND_ATOMIC)
            return false;
        is_sure &= clb_is_open(profile, base->gate);
    }
    return is_sure || clb_private_blocked_arg(profile, args, count) == count;
}

bool clb_private_find_identical(const clb_profile *profile, const clb_set_record *set,
                                const clb_arg *args, size_t count, uint32_t *found)
{
    const clb_tables *tables = profile->tables;
    if (count == 0 || set->loose > 0 || args->type.base >= tables->bases.count)
        return false;
    const clb_range own = clb_private_rows_led_by(
        tables, set, clb_view_bases(tables)[args->type.base].wide, args->type.width);
    bool is_found = false;
    for (uint32_t row = own.first; row < own.end; row++) {
        const clb_traits_record traits = clb_traits_of(tables, row);
        if (traits.bits &
            (CLB_TRAIT_VARIADIC | CLB_TRAIT_GENERIC)) /* f(int) ties with f(int, ...) */
            return false;
        if (!is_found && traits.param_count == count &&
            clb_is_identical(tables, row, args, count) && clb_is_open(profile, traits.gate)) {
            *found = row;
            is_found = true;
        }
    }
    return is_found && clb_pass_as_they_are(profile, args, count);
}
