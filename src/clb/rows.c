/* Searching the rows of a set. */
#include "overload.h"

bool clb_private_has_any(const clb_profile *profile, const clb_set_record *set)
{
    for (uint32_t row = set->first; row < set->first + set->count; row++) {
        if (clb_is_open(profile, clb_traits_of(profile->tables, row).gate))
            return true;
    }
    return false;
}

static inline uint32_t clb_row_lead(const clb_tables *tables, uint32_t row)
{
    const clb_type *type = &clb_view_types(tables)[*clb_params_of(tables, row)];
    return clb_lead_key(clb_view_bases(tables)[type->base].wide, type->width);
}

clb_range clb_private_rows_led_by(const clb_tables *tables, const clb_set_record *set,
                                  uint16_t base, uint8_t width)
{
    const uint32_t key = clb_lead_key(base, width);
    const uint32_t end = set->first + set->count;
    clb_range range = {set->first + set->loose, end};
    while (range.first < range.end) {
        const uint32_t middle = (range.first + range.end) / 2;
        if (clb_row_lead(tables, middle) < key)
            range.first = middle + 1;
        else
            range.end = middle;
    }
    while (range.end < end && clb_row_lead(tables, range.end) == key)
        range.end++;
    return range;
}
