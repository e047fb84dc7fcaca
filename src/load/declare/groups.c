#include "declare.h"

#include "load/gates/gate.h"

typedef struct {
    model *model;
    const group_grammar *grammar;
    const char *keys;
} walk;

static void read_requires(model *model, group *inner, const node *requires)
{
    if (text_has(requires->text, '<')) {
        inner->holed_gate = requires;
        return;
    }
    const gate_id gate = gate_and(model, inner->gate, gate_read(model, requires));
    if (gate_check(model, gate, requires->at))
        inner->gate = gate;
}

/* A caller may hold a pointer to a type that any group waives, without its gate. */
static void read_waives(model *model, group *inner, const node *waives)
{
    inner->waived = expect_base(model, waives, waives->text);
    model->bases.items[inner->waived].record.storage = true;
}

static void set_trait(group *inner, unsigned mask, int value)
{
    if (value >= 0)
        inner->traits = (uint8_t)((inner->traits & ~mask) | (unsigned)value);
}

static group open_group(model *model, const group *outer, const node *map)
{
    job *job = model->job;
    group inner = *outer;
    inner.outer = outer;
    inner.holed_gate = NULL;
    const node *value = node_get(map, "requires");
    if (value)
        read_requires(model, &inner, value);
    value = node_get(map, "attribute");
    if (value)
        set_trait(&inner, CLB_TRAIT_ATTRIBUTE,
                  expect_word(job, value, "none const pure convergent", "attribute"));
    value = node_get(map, "linkage");
    if (value)
        set_trait(&inner, CLB_TRAIT_C_LINKAGE,
                  CLB_TRAIT_C_LINKAGE * expect_word(job, value, "overloaded c", "linkage"));
    value = node_get(map, "waives");
    if (value)
        read_waives(model, &inner, value);
    inner.map = map;
    read_fact_texts(model, map, &inner.facts);
    inner.scope = scope_open(model, &outer->scope, map);
    return inner;
}

static void walk_items(const walk *walk, const group *outer, const node *items);

static void walk_group(const walk *walk, const group *outer, const node *map)
{
    job *job = walk->model->job;
    const size_t errors = job->error_count;
    expect_keys(job, map, walk->keys, "a group");
    const bool has_unknown_key = job->error_count != errors;
    const group inner = open_group(walk->model, outer, map);
    const node *declared = node_get(map, walk->grammar->leaves);
    if (declared && (declared->kind == NODE_TEXT || declared->count > 0))
        walk_items(walk, &inner, declared);
    else if (!has_unknown_key)
        report(job, CLB_CODE_FORM, map->at,
               "the group declares nothing" HINT "list its prototypes under '%s'",
               walk->grammar->leaves);
}

static void walk_items(const walk *walk, const group *outer, const node *items)
{
    for (size_t index = 0; index < item_count(items); index++) {
        const node *item = item_at(items, index);
        if (item->kind == NODE_TEXT)
            walk->grammar->visit(walk->model, outer, item);
        else if (item->kind == NODE_LIST)
            walk_items(walk, outer, item);
        else if (item->kind == NODE_NULL)
            report(walk->model->job, CLB_CODE_FORM, item->at,
                   "the item is empty" HINT "write a prototype after its '-'");
        else
            walk_group(walk, outer, item);
    }
}

void walk_groups(model *model, const node *items, const group_grammar *grammar)
{
    buffer keys = {0};
    buffer_printf(model->job, &keys, "%s %s", grammar->leaves, grammar->keys);
    if (grammar->has_facts)
        put_fact_keys(model->job, &keys);
    const group root = {0};
    walk_items(&(walk){model, grammar, keys.items}, &root, items);
}
