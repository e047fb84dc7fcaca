/* What types become in LLVM IR, and which SYCL accessors hold them. */
#include "load/template/expand.h"
#include "load/model/notes.h"
#include "load/passes.h"
#include "yaml/schema.h"
#include "type_use.h"

/* Entries add to what earlier ones said of a type. */
static clb_lowering_record *record_for(model *model, clb_type type, place at)
{
    spend(model->job, at, model->lowerings.count);
    for (size_t index = 0; index < model->lowerings.count; index++) {
        clb_lowering_record *record = &model->lowerings.items[index];
        if (record->base == type.base && record->access == type.access)
            return record;
    }
    APPEND(model->job, model->lowerings,
           (clb_lowering_record){.base = type.base, .access = type.access});
    return &model->lowerings.items[model->lowerings.count - 1];
}

static void fill_string(expansion *each, const template *text, uint16_t *field)
{
    if (!text->origin)
        return;
    if (*field != 0)
        report(each->model->job, text->origin->at,
               "an earlier entry already gives this for the type");
    *field = note_string(each->model, expansion_fill(each, text), text->origin->at);
}

static void read_entry(model *model, const scope *scope, const node *entry, const node *spelled)
{
    const node *sycl = node_get(entry, "sycl");
    if (sycl)
        expect_keys(model->job, sycl, "target dimensions modes", "'sycl'");
    expansion each;
    expansion_start(&each, model, scope, spelled);
    const template type = expansion_add(&each, spelled);
    const template llvm = expansion_add(&each, node_get(entry, "llvm"));
    const template llvm_typed = expansion_add(&each, node_get(entry, "llvm_typed"));
    const template target = expansion_add(&each, node_get(sycl, "target"));
    const template dimensions = expansion_add(&each, node_get(sycl, "dimensions"));
    const template modes = expansion_add(&each, node_get(sycl, "modes"));
    check_limit(model->job, spelled->at, expansion_count(&each), MAX_TYPE_NAMES,
                "types in an entry");
    while (expansion_next(&each)) {
        clb_type lowered;
        clb_text name;
        const clb_text text = expansion_fill(&each, &type);
        if (each.has_failed ||
            !parse_type(model, &(prototype_context){spelled, scope, 0, 0}, text, &lowered, &name))
            return;
        if (lowered.flags != 0 || lowered.width != 0 || lowered.space != 0 || name.length > 0 ||
            lowered.base == CLB_BASE_OTHER)
            report(model->job, spelled->at, "only a named type has a lowering");
        clb_lowering_record *record = record_for(model, lowered, spelled->at);
        fill_string(&each, &llvm, &record->llvm);
        fill_string(&each, &llvm_typed, &record->llvm_typed);
        fill_string(&each, &target, &record->sycl_target);
        if (!sycl)
            continue;
        record->sycl_modes = note_words(model, modes.origin, expansion_fill(&each, &modes));
        const clb_text count = expansion_fill(&each, &dimensions);
        if (count.length != 1 || *count.data < '1' || *count.data > '3' || !target.origin ||
            !modes.origin)
            report(model->job, sycl->at,
                   "'sycl' needs a target, modes, and dimensions from 1 to 3");
        else
            record->sycl_dimensions = (uint16_t)(*count.data - '0');
    }
}

void read_lowering(model *model, const node *list)
{
    for (size_t index = 0; index < item_count(list); index++) {
        const node *entry = item_at(list, index);
        if (!expect_keys(model->job, entry, "type for where llvm llvm_typed sycl", "a lowering"))
            continue;
        const scope scope = scope_open(model, NULL, entry);
        if (node_get(entry, "type"))
            read_entry(model, &scope, entry, node_get(entry, "type"));
        else
            report(model->job, entry->at, "the entry lacks a 'type'");
    }
}
