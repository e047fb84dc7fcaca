/* Taking gates apart into conditions. */
#include "needs.h"

#include "clb/types/type.h"

/* Where the gate is in the set, or where it would go. */
static size_t place_in(const gate_set *set, clb_gate gate)
{
    size_t low = 0;
    for (size_t high = set->count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (set->items[middle] < gate)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bool contains(const gate_set *set, clb_gate gate)
{
    const size_t at = place_in(set, gate);
    return at < set->count && set->items[at] == gate;
}

void gate_set_add(job *job, gate_set *set, clb_gate gate)
{
    if (contains(set, gate))
        return;
    const size_t at = place_in(set, gate);
    RESERVE(job, *set, 1);
    memmove(set->items + at + 1, set->items + at, (set->count++ - at) * sizeof gate);
    set->items[at] = gate;
}

void add_conditions(const catalog *catalog, gate_set *conditions, clb_gate gate)
{
    const clb_gate_record record = clb_view_gates(catalog->objects.tables)[gate];
    if (record.op == CLB_GATE_AND) {
        add_conditions(catalog, conditions, record.left);
        add_conditions(catalog, conditions, record.right);
    } else if (gate != CLB_ALWAYS) {
        gate_set_add(catalog->job, conditions, gate);
    }
}

void add_rule_conditions(const catalog *catalog, gate_set *conditions, clb_type type)
{
    const clb_tables *tables = catalog->objects.tables;
    for (size_t index = 0; index < tables->rules.count; index++) {
        const clb_pattern_record *rule = &clb_view_rules(tables)[index];
        if (clb_pattern_matches(rule, type, clb_base_kind(tables, type.base)))
            add_conditions(catalog, conditions, rule->gate);
    }
}

bool conditions_imply(const catalog *catalog, const gate_set *conditions, clb_gate condition)
{
    const clb_gate_record *gates = clb_view_gates(catalog->objects.tables);
    if (gates[condition].op != CLB_GATE_VERSION)
        return contains(conditions, condition);
    for (size_t index = 0; index < conditions->count; index++) {
        const clb_gate_record gate = gates[conditions->items[index]];
        if (gate.op == CLB_GATE_VERSION && gate.left >= gates[condition].left)
            return true;
    }
    return false;
}

gate_set common_conditions(const catalog *catalog, const gate_set *a, const gate_set *b)
{
    gate_set common = {0};
    for (size_t index = 0; index < a->count + b->count; index++) {
        const bool is_of_a = index < a->count;
        const clb_gate condition = is_of_a ? a->items[index] : b->items[index - a->count];
        if (conditions_imply(catalog, is_of_a ? b : a, condition))
            gate_set_add(catalog->job, &common, condition);
    }
    return common;
}

gate_set other_conditions(job *job, const gate_set *conditions, const gate_set *known)
{
    gate_set others = {0};
    for (size_t index = 0; index < conditions->count; index++) {
        if (!contains(known, conditions->items[index]))
            APPEND(job, others, conditions->items[index]);
    }
    return others;
}

clb_text conditions_text(const catalog *catalog, const gate_set *conditions)
{
    job *job = catalog->job;
    const clb_tables *tables = catalog->objects.tables;
    buffer out = {0};
    for (size_t index = 0; index < conditions->count; index++) {
        const clb_gate gate = conditions->items[index];
        const bool is_nested =
            conditions->count > 1 && clb_view_gates(tables)[gate].op == CLB_GATE_OR;
        buffer_printf(job, &out, "%s%s", index > 0 ? " and " : "", is_nested ? "(" : "");
        FORMAT(job, &out, clb_gate_format, tables, gate);
        buffer_put(job, &out, is_nested ? ")" : "");
    }
    return buffer_text(&out);
}
