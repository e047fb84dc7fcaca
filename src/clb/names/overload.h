/* What the parts of the runtime share about overloads. */
#ifndef CLB_OVERLOAD_H
#define CLB_OVERLOAD_H

#include "../types/type.h"

/* `names` is a clb_note's param_names, or "" for none. */
void clb_private_put_params(clb_writer *writer, const clb_tables *tables, clb_overload overload,
                            const char *names);
size_t clb_private_format(const clb_tables *tables, clb_overload overload, const char *names,
                          char *buffer, size_t size);

/* A parameter has its defaults filled in already, so only a typedef is left to replace. */
static inline clb_type clb_canonical_param(const clb_profile *profile, uint32_t row, size_t index)
{
    clb_type type = clb_param_of(profile->tables, row, index);
    type.base = clb_behind(profile, &clb_view_bases(profile->tables)[type.base]);
    return type;
}

/* How near a list of types is to a row's parameters. A later value is nearer. */
typedef enum { CLB_UNLIKE, CLB_LIKE_IN_SPIRV, CLB_LIKE_UNQUALIFIED, CLB_IDENTICAL } clb_likeness;

/* `params` are canonical, and as many as the row has. An image with no access is like any. */
clb_likeness clb_private_compare_row(const clb_profile *profile, uint32_t row,
                                     const clb_type *params);

/* What the rows of a set are sorted by. `base` is the one behind any typedef. */
static inline uint32_t clb_lead_key(uint16_t base, uint8_t width)
{
    return (uint32_t)base << 8 | width;
}

typedef struct {
    uint32_t first, end;
} clb_range;

/* The rows of a set, loose ones aside, whose first parameter has this base and width. */
clb_range clb_private_rows_led_by(const clb_tables *tables, const clb_set_record *set,
                                  uint16_t base, uint8_t width);

#endif
