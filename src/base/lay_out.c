#include "lay_out.h"

#include "clb/view.h"

static clb_span add_array(job *job, buffer *bytes, const void *items, size_t count, size_t size)
{
    while (bytes->count % sizeof(uint32_t) != 0)
        APPEND(job, *bytes, '\0');
    const clb_span span = {(uint32_t)bytes->count, (uint32_t)count};
    buffer_add(job, bytes, clb_slice(items, count * size));
    return span;
}

#define ADD_ARRAY(member, type, purpose)                                                           \
    header.member = add_array(job, &bytes, all->member.items, all->member.count, sizeof(type));
#define DEFINE_LAY_OUT(name, type, function, arrays)                                               \
    const type *lay_out_##name(job *job, const name##_arrays *all)                                 \
    {                                                                                              \
        type header = {0};                                                                         \
        buffer bytes = {0};                                                                        \
        add_array(job, &bytes, &header, 1, sizeof header);                                         \
        arrays(ADD_ARRAY) return memcpy(bytes.items, &header, sizeof header);                      \
    }

CLB_OBJECTS(DEFINE_LAY_OUT)

#define VIEW_ARRAY(member, type, purpose)                                                          \
    .member = {(void *)clb_view_##member(tables), tables->member.count, 0},

tables_arrays arrays_of_tables(const clb_tables *tables)
{
    return (tables_arrays){CLB_TABLE_ARRAYS(VIEW_ARRAY)};
}
