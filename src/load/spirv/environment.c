/* The part `environment` of the section `spirv`: the gate under which OpenCL promises a module each
 * capability, extension, scope and so on. */
#include "clbuiltins/module_needs.h"
#include "load/facts/facts.h"
#include "load/gates/gate.h"
#include "spirv.h"
#include "yaml/yaml_tree.h"

typedef struct {
    const char *key;
    const char *operand; /* what stands before a name under `operands` */
    clb_need_kind kind;
    bool is_queried;
} need_list;

static const need_list lists[] = {
    {"capabilities", NULL, CLB_NEED_CAPABILITY, false},
    {"extensions", NULL, CLB_NEED_EXTENSION, false},
    {"queried_extensions", NULL, CLB_NEED_EXTENSION, true},
    {"variables", "StorageClass", CLB_NEED_VARIABLE, false},
    {"scopes", "Scope", CLB_NEED_SCOPE, false},
    {"atomic_orders", "MemorySemantics", CLB_NEED_ATOMIC_ORDER, false},
    {"fence_orders", "MemorySemantics", CLB_NEED_FENCE_ORDER, false}};

static uint32_t number_of(model *model, const need_list *list, const node *origin, clb_text name)
{
    if (list->kind == CLB_NEED_CAPABILITY) {
        const value_id id = read_value(model, FIELD_CAPABILITIES, origin, name);
        return id != 0 ? *model->facts.values.items[id].numbers : 0;
    }
    if (!list->operand)
        return 0;
    const clb_text operand = format_text(model->job, "%s%.*s", list->operand, WHOLE(name));
    const map_entry *entry = map_find(&model->spirv->operand_values, 0, operand);
    if (!entry)
        report(model->job, CLB_CODE_UNKNOWN, origin->at,
               "'%.*s' has no number" HINT "give it one under 'operands' in the section 'spirv'",
               QUOTED(operand));
    return entry ? entry->value : 0;
}

/* Until it is packed, a record's gate is a place in model.kept_gates. */
static void read_needs(model *model, const need_list *list, const node *names, const node *gate)
{
    spirv_arrays *arrays = &spirv_store_of(model)->arrays;
    const gate_id read = gate_read(model, gate->kind == NODE_NULL ? NULL : gate);
    if (!gate_check(model, read, gate->at))
        return;
    const uint32_t kept = keep_gate(model, read);
    for (const char *rest = names->text.data; *rest != '\0';) {
        const clb_text name = clb_take_word(&rest);
        check_limit(model->job, names->at, arrays->needs.count + 1, CLB_MAX_FLAGS,
                    "entries under 'environment'");
        APPEND(model->job, arrays->needs,
               (clb_need_record){add_spirv_text(model, name), number_of(model, list, names, name),
                                 kept, list->kind, list->is_queried});
    }
}

void read_environment(model *model, const node *key, const node *map)
{
    for (size_t index = 0; index < COUNT(lists); index++) {
        if (!clb_text_is(key->text, lists[index].key))
            continue;
        for (size_t at = 0; expect(model->job, map, NODE_MAP, "this") && at < map->count; at++)
            read_needs(model, &lists[index], node_key(map, at), node_value(map, at));
        return;
    }
    buffer keys = {0};
    for (size_t index = 0; index < COUNT(lists); index++)
        buffer_printf(model->job, &keys, "%s%s", index > 0 ? " " : "", lists[index].key);
    expect_word(model->job, key, keys.items, "key");
}
