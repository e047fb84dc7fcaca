#include "lay_out.h"

#include "clb/names/digest.h"
#include "clb/view.h"

uint32_t pool_string(job *job, string_pool *pool, clb_text string)
{
    bool is_new = false;
    map_entry *entry = map_get(job, &pool->offsets, 0, string, &is_new);
    if (is_new) {
        entry->value = (uint32_t)pool->text.count;
        buffer_add(job, &pool->text, clb_slice(entry->key, string.length + 1));
    }
    return entry->value;
}

static clb_span add_array(job *job, buffer *bytes, const void *items, size_t count, size_t size)
{
    while (bytes->count % sizeof(uint32_t) != 0)
        APPEND(job, *bytes, '\0');
    const clb_span span = {(uint32_t)bytes->count, (uint32_t)count};
    buffer_add(job, bytes, clb_slice(items, count * size));
    return span;
}

#define ADD_ARRAY(member, type, purpose)                                                           \
    header.member = add_array(job, &bytes, all.member.items, all.member.count, sizeof(type));
#define DEFINE_LAY_OUT(name, type, function, arrays)                                               \
    const type *lay_out_##name(job *job, const name##_arrays *given)                               \
    {                                                                                              \
        name##_arrays all = *given;                                                                \
        if (all.stamp.count == 0)                                                                  \
            APPEND(job, all.stamp, 0);                                                             \
        type header = {0};                                                                         \
        buffer bytes = {0};                                                                        \
        add_array(job, &bytes, &header, 1, sizeof header);                                         \
        arrays(ADD_ARRAY) return memcpy(bytes.items, &header, sizeof header);                      \
    }

CLB_OBJECTS(DEFINE_LAY_OUT)

static uint64_t add_to_digest(uint64_t digest, const void *object, clb_span span, size_t size)
{
    const char *bytes = (const char *)object + span.offset;
    return clb_mix(digest) + (span.count > 0 ? clb_digest(bytes, span.count * size) : 0);
}

/* The stamp follows from the contents alone, so the same files always give the same output. */
void stamp_objects(const clb_objects *objects)
{
    uint64_t digest = 0;
#define DIGEST_ARRAY(member, type, purpose)                                                        \
    digest = add_to_digest(digest, object, object->member, sizeof(type));
#define DIGEST_OBJECT(name, type, function, arrays)                                                \
    if (objects->name) {                                                                           \
        const type *object = objects->name;                                                        \
        arrays(DIGEST_ARRAY)                                                                       \
    }
    CLB_OBJECTS(DIGEST_OBJECT)
#define STAMP_OBJECT(name, type, function, arrays)                                                 \
    if (objects->name)                                                                             \
        *(uint32_t *)CLB_ARRAY(objects->name, uint32_t, stamp) = (uint32_t)(clb_mix(digest) >> 32);
    CLB_OBJECTS(STAMP_OBJECT)
}

#define VIEW_ARRAY(member, type, purpose)                                                          \
    .member = {(void *)clb_view_##member(tables), tables->member.count, 0},

tables_arrays arrays_of_tables(const clb_tables *tables)
{
    return (tables_arrays){CLB_TABLE_ARRAYS(VIEW_ARRAY)};
}
