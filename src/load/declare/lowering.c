/* What types become in LLVM IR, and which SYCL accessors hold them. */
#include "declare.h"

/* Entries add to what earlier ones said of a type. */
static lowering *lowering_of(model *model, clb_type type, place at)
{
    spend(model->job, at, model->lowerings.count);
    for (size_t index = 0; index < model->lowerings.count; index++) {
        lowering *known = &model->lowerings.items[index];
        if (known->base == type.base && known->access == type.access)
            return known;
    }
    APPEND(model->job, model->lowerings, (lowering){.base = type.base, .access = type.access});
    return &model->lowerings.items[model->lowerings.count - 1];
}

/* An overlay's value stands, since the library may have gained its own after the overlay. */
static void fill_part(expansion *each, const template *text, clb_fact_kind kind, statement *part)
{
    if (!text->origin)
        return;
    if (part->value != 0 && kind == CLB_VALUE_TEXT &&
        is_in_this_unit(each->model, part->origin->at))
        report(each->model->job, CLB_CODE_CONFLICT, text->origin->at,
               "an earlier entry already gives this for the type");
    *part =
        (statement){read_plain_value(each->model, kind, text->origin, expansion_fill(each, text)),
                    text->origin};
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
        if (lowered.flags == CLB_PIPE) /* its packet makes no difference */
            lowered = (clb_type){.base = CLB_ANY_PIPE,
                                 .access = lowered.access ? lowered.access : CLB_ACCESS_READ_ONLY};
        if (lowered.flags != 0 || lowered.width != 0 || lowered.space != 0 || name.length > 0 ||
            lowered.base == CLB_BASE_OTHER)
            report(model->job, CLB_CODE_FORM, spelled->at,
                   "only a named type or a pipe has a lowering");
        statement *parts = lowering_of(model, lowered, spelled->at)->parts;
        fill_part(&each, &llvm, CLB_VALUE_TEXT, &parts[LOWERED_LLVM]);
        fill_part(&each, &llvm_typed, CLB_VALUE_TEXT, &parts[LOWERED_TYPED]);
        fill_part(&each, &target, CLB_VALUE_TEXT, &parts[LOWERED_TARGET]);
        if (!sycl)
            continue;
        fill_part(&each, &modes, CLB_VALUE_WORDS, &parts[LOWERED_MODES]);
        const clb_text count = expansion_fill(&each, &dimensions);
        if (count.length != 1 || *count.data < '1' || *count.data > '3' || !target.origin ||
            !modes.origin)
            report(model->job, CLB_CODE_FORM, sycl->at,
                   "'sycl' needs a target, modes, and dimensions from 1 to 3");
        else
            fill_part(&each, &dimensions, CLB_VALUE_NUMBER, &parts[LOWERED_DIMENSIONS]);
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
            report(model->job, CLB_CODE_FORM, entry->at, "the entry lacks a 'type'");
    }
}
