/* Finding the rows of a set by their first parameter. */
#include "overload.h"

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
