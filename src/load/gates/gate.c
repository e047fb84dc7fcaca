/* The gates' shared nodes. */
#include "gate.h"

gate_id gate_node_of(model *model, clb_gate_op op, uint32_t left, uint32_t right)
{
    const uint32_t key[] = {op, left, right};
    bool is_new = false;
    map_entry *entry = map_get(model->job, &model->gate_cache, CACHED_NODE, BYTES(key), &is_new);
    if (!is_new)
        return entry->value;
    check_limit(model->job, model_last_file(model), model->gate_cache.entries.count, MAX_GATE_PARTS,
                "parts of gates");
    uint32_t terms = 1;
    if (clb_gate_arity(op) > 0)
        terms = model->gates.items[left].terms + (op == CLB_GATE_NOT);
    if (clb_gate_arity(op) == 2)
        terms += model->gates.items[right].terms;
    entry->value = (uint32_t)model->gates.count;
    APPEND(model->job, model->gates, (gate_node){op, left, right, terms, 0, {{0}}});
    return entry->value;
}

typedef struct {
    gate_id version; /* the latest, which makes the others needless */
    size_t count;
    gate_id ids[2 * MAX_GATE_TERMS];
} conjunction;

static void add_terms(const model *model, conjunction *terms, gate_id id)
{
    const gate_node *gates = model->gates.items;
    if (gates[id].op == CLB_GATE_AND) {
        add_terms(model, terms, gates[id].left);
        add_terms(model, terms, gates[id].right);
        return;
    }
    if (gates[id].op == CLB_GATE_VERSION) {
        terms->version = gates[id].left > gates[terms->version].left ? id : terms->version;
        return;
    }
    size_t at = terms->count;
    while (at > 0 && terms->ids[at - 1] > id)
        at--;
    if (at > 0 && terms->ids[at - 1] == id)
        return;
    memmove(terms->ids + at + 1, terms->ids + at, (terms->count++ - at) * sizeof id);
    terms->ids[at] = id;
}

static bool is_oversized(const model *model, gate_id gate)
{
    return model->gates.items[gate].terms > MAX_GATE_TERMS;
}

gate_id gate_merge(model *model, gate_id a, gate_id b)
{
    if (a == GATE_NEVER || b == GATE_NEVER)
        return GATE_NEVER;
    if (is_oversized(model, a) || is_oversized(model, b)) /* gate_check_size reports it */
        return is_oversized(model, a) ? a : b;
    const gate_id key[] = {a, b};
    const map_entry *known = map_find(&model->gate_cache, CACHED_AND, BYTES(key));
    if (known)
        return known->value;

    conjunction terms;
    terms.version = CLB_ALWAYS;
    terms.count = 0;
    add_terms(model, &terms, a);
    add_terms(model, &terms, b);
    spend(model->job, model_last_file(model), 16 * (terms.count + 4));
    gate_id chain = terms.version;
    for (size_t index = 0; index < terms.count; index++) {
        const gate_id term = terms.ids[index];
        chain = chain == CLB_ALWAYS ? term : gate_node_of(model, CLB_GATE_AND, chain, term);
    }
    map_get(model->job, &model->gate_cache, CACHED_AND, BYTES(key), NULL)->value = chain;
    return chain;
}

gate_id gate_or(model *model, gate_id a, gate_id b)
{
    if (a == CLB_ALWAYS || b == CLB_ALWAYS)
        return CLB_ALWAYS;
    if (a == b || b == GATE_NEVER)
        return a;
    return a == GATE_NEVER ? b : gate_node_of(model, CLB_GATE_OR, a, b);
}

gate_id gate_not(model *model, gate_id gate)
{
    return gate == GATE_NEVER ? CLB_ALWAYS : gate_node_of(model, CLB_GATE_NOT, gate, 0);
}

void add_fixed_gates(model *model)
{
    gate_not(model, gate_node_of(model, CLB_GATE_TRUE, 0, 0));
}

void gate_check_size(model *model, gate_id gate, place at)
{
    check_limit(model->job, at, model->gates.items[gate].terms, MAX_GATE_TERMS, "terms in a gate");
}
