#include "fact_store.h"

#define FIELD_INFO(id, key, kind, reach, number)                                                   \
    {key, CLB_FACT_##id, CLB_VALUE_##kind, CLB_REACH_##reach},
#define GROUP_FIELD_INFOS(id, object, facts) facts(FIELD_INFO)
const field_info field_infos[FIELD_COUNT] = {CLB_FACT_GROUPS(GROUP_FIELD_INFOS)};

void fact_store_open(job *job, fact_store *store)
{
    APPEND(job, store->values, (fact_value){.text = text_of("")});
    APPEND(job, store->statements, (statement){0});
}

value_id text_value(job *job, fact_store *store, clb_text text)
{
    return numbered_value(job, store, (fact_value){.text = text});
}

value_id numbered_value(job *job, fact_store *store, fact_value value)
{
    if (value.text.length == 0)
        return 0;
    const clb_text numbers = {(const char *)value.numbers, value.count * sizeof *value.numbers};
    /* The numbers are interned first, under tag 0, and their id is the tag of the text. */
    const uint32_t list = value.count > 0 ? map_intern(job, &store->value_ids, numbers) + 2 : 1;
    map_entry *entry = map_get(job, &store->value_ids, list, value.text, NULL);
    if (entry->value != 0)
        return entry->value;
    entry->value = (uint32_t)store->values.count;
    value.text.data = entry->key;
    if (value.count > 0)
        value.numbers = memcpy(NEW(job, uint32_t, value.count), numbers.data, numbers.length);
    APPEND(job, store->values, value);
    return entry->value;
}

statement_id statement_of(job *job, fact_store *store, value_id value, const node *origin)
{
    if (value == 0)
        return 0;
    const uintptr_t key = (uintptr_t)origin;
    map_entry *entry = map_get(job, &store->statement_ids, value, BYTES(key), NULL);
    if (entry->value == 0) {
        entry->value = (uint32_t)store->statements.count;
        APPEND(job, store->statements, (statement){value, origin});
    }
    return entry->value;
}

void extend_column(job *job, fact_store *store, field_index field, size_t count)
{
    fact_column *column = &store->columns[field];
    if (count <= column->count)
        return;
    RESERVE(job, *column, count - column->count);
    memset(column->items + column->count, 0, (count - column->count) * sizeof *column->items);
    column->count = count;
}
