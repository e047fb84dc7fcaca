/* Ordering names by their bytes, and each name's overloads by their first parameter. */
#include "check.h"
#include "clb/names/overload.h"

#include <stdlib.h>

static int compare_names(const void *a, const void *b)
{
    return strcmp(((const overload_list *)a)->name.data, ((const overload_list *)b)->name.data);
}

static int compare_descending(const void *b, const void *a)
{
    return (*(const uint64_t *)a > *(const uint64_t *)b) -
           (*(const uint64_t *)a < *(const uint64_t *)b);
}

/* Orders by the first parameter. It is 0 if there is none, or if it depends on the pointer width.
 */
static uint64_t lead_key(const model *model, const overload *declared)
{
    const param_list *list = &model->lists.items[declared->list];
    if (list->count == 0)
        return 0;
    const clb_type type = model_param(model, list, 0);
    const clb_base_record *named = &model->bases.items[type.base].record;
    return named->narrow == named->wide ? clb_lead_key(named->wide, type.width) : 0;
}

/* Equal keys keep the order of declaration. */
static overload_list sort_name(model *model, uint32_t name, uint32_t *members, uint64_t *keys)
{
    overload_list own = {.name = map_key(&model->names, name), .members = members};
    for (uint32_t next = last_overload(model, name); next != 0;
         next = model->overloads.items[next - 1].previous) {
        const overload *declared = &model->overloads.items[next - 1];
        if (declared->gate != GATE_NEVER)
            keys[own.count++] = lead_key(model, declared) << 32 | (next - 1);
    }
    /* The keys were gathered from the last, and most names are declared in order. */
    bool is_sorted = true;
    for (size_t index = 1; index < own.count; index++)
        is_sorted &= keys[index] < keys[index - 1];
    if (!is_sorted)
        qsort(keys, own.count, sizeof *keys, compare_descending);
    for (size_t index = 0; index < own.count; index++) {
        members[own.count - 1 - index] = (uint32_t)keys[index];
        own.loose += keys[index] >> 32 == 0;
    }
    return own;
}

void sort_overloads(model *model)
{
    job *job = model->job;
    uint32_t *members = NEW(job, uint32_t, model->overloads.count);
    uint64_t *keys = NEW(job, uint64_t, model->overloads.count);
    model->sorted.items = NEW(job, overload_list, model->names.entries.count);
    model->sorted.count = 0;
    for (uint32_t name = 0; name < model->names.entries.count; name++) {
        const overload_list own = sort_name(model, name, members, keys);
        members += own.count;
        if (own.count > 0) /* a name may have a shape and nothing else */
            model->sorted.items[model->sorted.count++] = own;
    }
    qsort(model->sorted.items, model->sorted.count, sizeof(overload_list), compare_names);
}
