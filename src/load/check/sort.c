/* Ordering names by their bytes, and each name's overloads by their first parameter. */
#include "clb/overload.h"
#include "load/passes.h"

#include <stdlib.h>

static int compare_names(const void *a, const void *b)
{
    return strcmp(((const overload_set *)a)->name.data, ((const overload_set *)b)->name.data);
}

static int compare_keys(const void *a, const void *b)
{
    return (*(const uint64_t *)a > *(const uint64_t *)b) -
           (*(const uint64_t *)a < *(const uint64_t *)b);
}

/* Gives each type its place in the order of rows. Loose types share place 0. */
static uint32_t *rank_types(model *model)
{
    const size_t count = model->types.count;
    uint64_t *keys = NEW(model->job, uint64_t, count);
    for (size_t index = 0; index < count; index++) {
        const clb_type type = model->types.items[index].type;
        const clb_base_record *named = &model->bases.items[type.base].record;
        const uint64_t key =
            named->narrow == named->wide ? clb_lead_key(named->wide, type.width) : 0;
        keys[index] = key << 32 | index;
    }
    qsort(keys, count, sizeof *keys, compare_keys);
    uint32_t *ranks = NEW(model->job, uint32_t, count);
    uint32_t rank = 0;
    for (size_t index = 0; index < count; index++) {
        rank += keys[index] >> 32 != (index > 0 ? keys[index - 1] >> 32 : 0);
        ranks[(uint32_t)keys[index]] = rank;
    }
    return ranks;
}

static uint32_t rank_of(const model *model, const uint32_t *ranks, size_t overload)
{
    const param_list *list = &model->lists.items[model->overloads.items[overload].list];
    return list->count > 0 ? ranks[model->params.items[list->first]] : 0;
}

/* A counting sort, which keeps the order of declaration among equals. */
static const uint32_t *order_by_rank(model *model, const uint32_t *ranks)
{
    uint32_t *starts = NEW(model->job, uint32_t, model->types.count + 2);
    for (size_t index = 0; index < model->overloads.count; index++)
        starts[rank_of(model, ranks, index) + 1]++;
    for (size_t rank = 1; rank <= model->types.count; rank++)
        starts[rank] += starts[rank - 1];
    uint32_t *order = NEW(model->job, uint32_t, model->overloads.count);
    for (uint32_t index = 0; index < model->overloads.count; index++)
        order[starts[rank_of(model, ranks, index)]++] = index;
    return order;
}

void sort_overloads(model *model)
{
    job *job = model->job;
    const size_t name_count = model->names.entries.count;
    overload_set *sets = NEW(job, overload_set, name_count);
    for (size_t index = 0; index < model->overloads.count; index++)
        sets[model->overloads.items[index].name].count++;
    uint32_t *members = NEW(job, uint32_t, model->overloads.count);
    for (size_t name = 0; name < name_count; name++) {
        const size_t count = sets[name].count;
        sets[name] = (overload_set){.name = map_key(&model->names, name), .members = members};
        members += count;
    }

    const uint32_t *ranks = rank_types(model);
    const uint32_t *order = order_by_rank(model, ranks);
    for (size_t index = 0; index < model->overloads.count; index++) {
        overload_set *own = &sets[model->overloads.items[order[index]].name];
        own->members[own->count++] = order[index];
        own->loose += rank_of(model, ranks, order[index]) == 0;
    }

    model->sorted.items = sets;
    for (size_t name = 0; name < name_count; name++) {
        if (sets[name].count > 0) /* a name may have a shape and nothing else */
            sets[model->sorted.count++] = sets[name];
    }
    qsort(sets, model->sorted.count, sizeof *sets, compare_names);
}
