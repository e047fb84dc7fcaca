/* The sections that say something of every type that matches a pattern. */
#include "declare.h"
#include "load/gates/gate.h"

/* These rules take overloads away, so an overlay may only put them on its own types. */
static void add_own_rules(model *model, rules *list, const node *patterns, rule added)
{
    size_t index = list->count;
    add_rules(model, list, patterns, added);
    for (; index < list->count && model->file->unit > 0; index++) {
        if (!is_in_this_unit(model, model->bases.items[list->items[index].pattern.base].at))
            report(model->job, CLB_CODE_FORM, patterns->at,
                   "an overlay may only put gates on its own types");
    }
}

void read_implies(model *model, const node *map)
{
    if (!expect(model->job, map, NODE_MAP, "'implies'"))
        return;
    for (size_t index = 0; index < map->count; index++)
        add_own_rules(model, &model->implies, node_key(map, index),
                      (rule){.gate = gate_read(model, node_value(map, index))});
}

void read_clang_needs(model *model, const node *map)
{
    if (!expect(model->job, map, NODE_MAP, "'clang_needs'"))
        return;
    for (size_t index = 0; index < map->count; index++) {
        const node *macro = node_value(map, index);
        if (expect_identifier(model->job, macro, macro->text, "a macro"))
            add_own_rules(model, &model->clang_needs, node_key(map, index),
                          (rule){.word = macro->text});
    }
}
