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

#define ADD_ARRAY(member, type, fields, purpose)                                                   \
    header.member =                                                                                \
        add_array(job, &bytes, arrays->member.items, arrays->member.count, sizeof(type));

const clb_tables *lay_out_tables(job *job, const table_arrays *arrays)
{
    clb_tables header = {0};
    buffer bytes = {0};
    add_array(job, &bytes, &header, 1, sizeof header);
    CLB_TABLE_ARRAYS(ADD_ARRAY)
    return memcpy(bytes.items, &header, sizeof header);
}

const clb_notes *lay_out_notes(job *job, const note_arrays *arrays)
{
    clb_notes header = {0};
    buffer bytes = {0};
    add_array(job, &bytes, &header, 1, sizeof header);
    CLB_NOTE_ARRAYS(ADD_ARRAY)
    return memcpy(bytes.items, &header, sizeof header);
}

#define VIEW_ARRAY(member, type, fields, purpose)                                                  \
    .member = {(void *)clb_view_##member(tables), tables->member.count, 0},

table_arrays arrays_of_tables(const clb_tables *tables)
{
    return (table_arrays){CLB_TABLE_ARRAYS(VIEW_ARRAY)};
}
