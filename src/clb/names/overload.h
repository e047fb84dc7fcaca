/* What the parts of the runtime share about overloads. */
#ifndef CLB_OVERLOAD_H
#define CLB_OVERLOAD_H

#include "../types/type.h"

/* `names` is a clb_note's param_names, or "" for none. */
void clb_private_put_params(clb_writer *writer, const clb_tables *tables, clb_overload overload,
                            const char *names);
size_t clb_private_format(const clb_tables *tables, clb_overload overload, const char *names,
                          char *buffer, size_t size);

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
