/* Extensions, features and named gates. */
#include "load/template/expand.h"
#include "load/gates/gate.h"
#include "names.h"
#include "load/passes.h"
#include "yaml/schema.h"

#include <strings.h>

static bool is_reserved(job *job, const node *origin, clb_text name)
{
    static const char *const words[] = {"all", "and", "or", "not", "POINTER64"};
    for (size_t index = 0; index < COUNT(words); index++) {
        if (name.length == strlen(words[index]) &&
            strncasecmp(name.data, words[index], name.length) == 0) {
            report(job, origin->at, "'%.*s' is a reserved word", QUOTED(name));
            return true;
        }
    }
    return false;
}

static void add_symbol(model *model, clb_text name, gate_symbol symbol)
{
    map_get(model->job, &model->symbol_names, 0, name, NULL)->value =
        (uint32_t)model->symbols.count;
    APPEND(model->job, model->symbols, symbol);
}

/* A later file may list a flag again or reuse a gate's name, so that a new one in the library
 * breaks no overlay. Returns whether to declare the name. */
static bool is_free(model *model, const node *origin, clb_text name, bool is_bare_flag)
{
    const map_entry *entry = map_find(&model->symbol_names, 0, name);
    if (!entry)
        return !is_reserved(model->job, origin, name);
    const gate_symbol *earlier = &model->symbols.items[entry->value];
    if (earlier->at.source != origin->at.source && (!earlier->is_flag || is_bare_flag))
        return !earlier->is_flag;
    if (report(model->job, origin->at, "'%.*s' is already declared", QUOTED(name)))
        report_note(model->job, earlier->at, "the other declaration is here");
    return false;
}

static void declare_flags(model *model, const node *names, const node *entry, flag properties)
{
    job *job = model->job;
    if (!expect(job, names, NODE_TEXT, "a flag's name"))
        return;
    expansion each;
    expansion_start(&each, model, NULL, names);
    const template name = expansion_add(&each, names);
    check_limit(job, names->at, model->flags.count + expansion_count(&each), CLB_MAX_FLAGS,
                "flags");
    while (expansion_next(&each)) {
        properties.name = job_copy(job, expansion_fill(&each, &name));
        if (each.has_failed || !expect_free_name(model, names, properties.name, NAME_FLAG) ||
            !is_free(model, names, properties.name, entry == names))
            continue;
        properties.twin = (uint32_t)model->flags.count;
        add_symbol(model, properties.name,
                   (gate_symbol){SYMBOL_UNREAD, true, properties.twin, entry, names->at, 0});
        APPEND(job, model->flags, properties);
    }
}

static flag read_properties(model *model, const node *entry)
{
    flag properties = {0};
    const node *preset = node_get(entry, "preset");
    if (preset)
        properties.preset = expect_word(model->job, preset, "off on false true", "preset") % 2
                                ? CLB_PRESET_ON
                                : CLB_PRESET_OFF;
    const node *since = node_get(entry, "since");
    if (since && clb_read_version(since->text) == 0)
        report(model->job, since->at, "'since' must be a version, such as CL2.0");
    else if (since && gate_read(model, since) != CLB_ALWAYS)
        properties.since = clb_read_version(since->text);
    return properties;
}

void read_flags(model *model, const node *list)
{
    for (size_t index = 0; index < item_count(list); index++) {
        const node *entry = item_at(list, index);
        const node *names = entry->kind == NODE_MAP ? node_get(entry, "name") : entry;
        if (entry->kind == NODE_MAP)
            expect_keys(model->job, entry, "name since mandatory needs twin preset", "a flag");
        if (!names) {
            report(model->job, entry->at, "the flag lacks a 'name'");
            continue;
        }
        const flag properties = read_properties(model, entry);
        for (size_t at = 0; at < item_count(names); at++)
            declare_flags(model, item_at(names, at), entry, properties);
    }
}

void read_gates(model *model, const node *map)
{
    if (!expect(model->job, map, NODE_MAP, "'gates'"))
        return;
    for (size_t index = 0; index < map->count; index++) {
        const node *name = node_key(map, index);
        if (expect_identifier(model->job, name, name->text, "a gate") &&
            is_free(model, name, name->text, false))
            add_symbol(model, name->text,
                       (gate_symbol){.definition = node_value(map, index), .at = name->at});
    }
}

/* From its twin's first version on, a flag follows the twin, which switching either one sets. */
static gate_id asked_gate(model *model, uint32_t index, const node *twin_name)
{
    const gate_id own = gate_node_of(model, CLB_GATE_ASKED, 0, index);
    if (!twin_name)
        return own;
    const map_entry *entry = map_find(&model->symbol_names, 0, twin_name->text);
    const gate_symbol *twin = entry ? &model->symbols.items[entry->value] : NULL;
    if (!twin || !twin->is_flag || model->flags.items[twin->flag].since == 0 ||
        node_get(twin->definition, "twin") || twin->at.source != twin_name->at.source) {
        report(model->job, twin_name->at,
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

static gate_id define_flag(model *model, uint32_t index, const node *entry)
{
    gate_id gate = asked_gate(model, index, node_get(entry, "twin"));
    const clb_version since = model->flags.items[index].since;
    if (since != 0)
        gate = gate_and(model, gate_node_of(model, CLB_GATE_VERSION, since, 0), gate);
    gate = gate_and(model, gate, gate_read(model, node_get(entry, "needs")));
    const gate_id mandatory = gate_read(model, node_get(entry, "mandatory"));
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
        report(model->job, symbol->at, "this is defined in terms of itself");
    if (symbol->state != SYMBOL_UNREAD)
        return symbol->gate;
    symbol->state = SYMBOL_READING;
    check_limit(model->job, symbol->at, ++model->symbol_depth, MAX_NESTING,
                "levels of gates that name other gates");
    symbol->gate = symbol->is_flag ? define_flag(model, symbol->flag, symbol->definition)
                                   : gate_read(model, symbol->definition);
    model->symbol_depth--;
    symbol->state = SYMBOL_READ;
    return symbol->gate;
}

void define_symbols(model *model)
{
    for (uint32_t index = 0; index < model->symbols.count; index++)
        symbol_gate(model, index);
}
