#include "groups.h"

#include "load/gates/gate.h"
#include "load/model/notes.h"
#include "yaml/schema.h"
#include "type_use.h"

typedef struct {
    model *model;
    const char *keys;
    prototype_visitor *visit;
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
    value = node_get(map, "section");
    if (value && expect_link(job, value))
        inner.section = note_string(model, value->text, value->at);
    value = node_get(map, "spirv");
    if (value && expect_keys(job, value, "op operands capabilities texel", "'spirv'")) {
        inner.spirv = value;
        if (!node_get(value, "op"))
            report(job, value->at, "'spirv' lacks an 'op'");
    }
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
    const node *declared = node_get(map, "declare");
    if (declared && (declared->kind == NODE_TEXT || declared->count > 0))
        walk_items(walk, &inner, declared);
    else if (!has_unknown_key)
        report(job, map->at, "the group declares nothing; list its prototypes under 'declare'");
}

static void walk_items(const walk *walk, const group *outer, const node *items)
{
    for (size_t index = 0; index < item_count(items); index++) {
        const node *item = item_at(items, index);
        if (item->kind == NODE_TEXT)
            walk->visit(walk->model, outer, item);
        else if (item->kind == NODE_LIST)
            walk_items(walk, outer, item);
        else if (item->kind == NODE_NULL)
            report(walk->model->job, item->at,
                   "the item is empty; write a prototype after its '-'");
        else
            walk_group(walk, outer, item);
    }
}

void walk_groups(model *model, const node *items, const char *keys, prototype_visitor *visit)
{
    const group root = {0};
    walk_items(&(walk){model, keys, visit}, &root, items);
}
