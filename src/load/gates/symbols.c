/* What flags and named gates mean. They may mention each other in any order, so each is read when
 * it is first needed. */
#include "gate.h"

/* From its twin's first version on, a flag follows the twin, which switching either one sets. */
static gate_id asked_gate(model *model, uint32_t index, const node *twin_name)
{
    const gate_id own = gate_node_of(model, CLB_GATE_ASKED, 0, index);
    if (!twin_name)
        return own;
    const map_entry *entry = map_find(&model->symbol_names, 0, twin_name->text);
    const gate_symbol *twin = entry ? &model->symbols.items[entry->value] : NULL;
    if (!twin || !twin->is_flag || model->flags.items[twin->flag].since == 0 ||
        node_get(twin->definition, "twin") || !is_in_this_unit(model, twin->at)) {
        report(model->job, CLB_CODE_FORM, twin_name->at,
               "a twin must be a flag of this file that has a 'since' and no twin of its own");
        return own;
    }
    model->flags.items[index].twin = twin->flag;
    const gate_id late =
        gate_node_of(model, CLB_GATE_VERSION, model->flags.items[twin->flag].since, 0);
    const gate_id early = gate_node_of(model, CLB_GATE_NOT, late, 0);
    const gate_id shared =
        gate_and(model, late, gate_node_of(model, CLB_GATE_ASKED, 0, twin->flag));
    return gate_or(model, shared, gate_node_of(model, CLB_GATE_AND, early, own));
}

/* A gate of the library that has alternatives may have had fewer in an earlier release. */
static gate_id read_rule(model *model, const node *text)
{
    const gate_id id = gate_read(model, text);
    gate_node *gate = &model->gates.items[id];
    if (model->file->unit == 0 && gate->op == CLB_GATE_OR && model->rule_count < UINT8_MAX)
        gate->rule = ++model->rule_count;
    return id;
}

static gate_id define_flag(model *model, uint32_t index, const node *entry)
{
    gate_id gate = asked_gate(model, index, node_get(entry, "twin"));
    const clb_version since = model->flags.items[index].since;
    if (since != 0)
        gate = gate_and(model, gate_node_of(model, CLB_GATE_VERSION, since, 0), gate);
    gate = gate_and(model, gate, gate_read(model, node_get(entry, "needs")));
    const gate_id mandatory = read_rule(model, node_get(entry, "mandatory"));
    if (mandatory != CLB_ALWAYS)
        gate = gate_or(model, mandatory, gate);
    if (model->gates.items[gate].op != CLB_GATE_ASKED)
        gate = gate_node_of(model, CLB_GATE_FLAG, gate, index);
    gate_check(model, gate, entry->at);
    return model->flags.items[index].gate = gate;
}

gate_id symbol_gate(model *model, uint32_t index)
{
    gate_symbol *symbol = &model->symbols.items[index];
    if (symbol->state == SYMBOL_READING)
        report(model->job, CLB_CODE_FORM, symbol->at, "this is defined in terms of itself");
    if (symbol->state != SYMBOL_UNREAD)
        return symbol->gate;
    symbol->state = SYMBOL_READING;
    check_limit(model->job, symbol->at, ++model->depth, MAX_NESTING,
                "levels of gates that name other gates");
    symbol->gate = symbol->is_flag ? define_flag(model, symbol->flag, symbol->definition)
                                   : read_rule(model, symbol->definition);
    model->depth--;
    symbol->state = SYMBOL_READ;
    return symbol->gate;
}

void define_symbols(model *model)
{
    for (uint32_t index = 0; index < model->symbols.count; index++)
        symbol_gate(model, index);
}
