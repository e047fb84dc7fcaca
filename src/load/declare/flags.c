/* Extensions, features and named gates. */
#include "declare.h"
#include "load/gates/gate.h"

#include <strings.h>

static bool is_reserved(job *job, const node *origin, clb_text name)
{
    static const char *const words[] = {"all", "and", "or", "not", "POINTER64"};
    for (size_t index = 0; index < COUNT(words); index++) {
        if (name.length == strlen(words[index]) &&
            strncasecmp(name.data, words[index], name.length) == 0) {
            report(job, CLB_CODE_REDECLARED, origin->at, "'%.*s' is a reserved word", QUOTED(name));
            return true;
        }
    }
    return false;
}

static void add_symbol(model *model, clb_text name, gate_symbol symbol)
{
    symbol.name = name;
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
    if (earlier->is_flag && model->flags.items[earlier->flag].is_added &&
        replace_addition(model, REPLACED_IDENTIFIER, name, origin->at, earlier->at))
        return true;
    if (!is_in_this_unit(model, earlier->at) && (!earlier->is_flag || is_bare_flag))
        return !earlier->is_flag;
    if (report(model->job, CLB_CODE_REDECLARED, origin->at, "'%.*s' is already declared",
               QUOTED(name)))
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
        if (properties.is_added && is_replaced(model, REPLACED_IDENTIFIER, properties.name)) {
            add_symbol(model, properties.name,
                       (gate_symbol){.state = SYMBOL_READ, .at = names->at, .gate = GATE_NEVER});
            continue;
        }
        if (each.has_failed || !expect_free_name(model, names, properties.name, NAME_FLAG) ||
            !is_free(model, names, properties.name, entry == names))
            continue;
        properties.twin = (uint32_t)model->flags.count;
        add_symbol(
            model, properties.name,
            (gate_symbol){
                .is_flag = true, .flag = properties.twin, .definition = entry, .at = names->at});
        APPEND(job, model->flags, properties);
    }
}

static flag read_properties(model *model, const node *entry)
{
    flag properties = {.is_added = node_get(entry, "added") != NULL};
    const node *preset = node_get(entry, "preset");
    static const clb_preset presets[] = {CLB_PRESET_OFF, CLB_PRESET_ON,    CLB_PRESET_OFF,
                                         CLB_PRESET_ON,  CLB_PRESET_NAMED, CLB_PRESET_LANGUAGE};
    const int chosen =
        preset ? expect_word(model->job, preset, "off on false true named language", "preset") : -1;
    if (chosen >= 0)
        properties.preset = presets[chosen];
    const node *since = node_get(entry, "since");
    if (since && clb_read_version(since->text) == 0)
        report(model->job, CLB_CODE_FORM, since->at, "'since' must be a version, such as CL2.0");
    else if (since && gate_read(model, since) != CLB_ALWAYS)
        properties.since = clb_read_version(since->text);
    const node *core = node_get(entry, "core");
    properties.core = core ? clb_read_version(core->text) : 0;
    if (core && properties.core == 0)
        report(model->job, CLB_CODE_FORM, core->at, "'core' must be a version, such as CL2.0");
    return properties;
}

void read_flags(model *model, const node *list)
{
    for (size_t index = 0; index < item_count(list); index++) {
        const node *entry = item_at(list, index);
        const node *names = entry->kind == NODE_MAP ? node_get(entry, "name") : entry;
        if (entry->kind == NODE_MAP) /* stored copies of the second release's data have `follows` */
            expect_keys(model->job, entry,
                        "name since core mandatory needs twin preset added follows", "a flag");
        if (!names) {
            report(model->job, CLB_CODE_FORM, entry->at, "the flag lacks a 'name'");
            continue;
        }
        const flag properties = read_properties(model, entry);
        for (size_t at = 0; at < item_count(names); at++)
            declare_flags(model, item_at(names, at), entry, properties);
    }
}

void read_registered(model *model, const node *list)
{
    for (size_t index = 0; index < item_count(list); index++) {
        const node *names = item_at(list, index);
        expansion each;
        expansion_start(&each, model, NULL, names);
        const template text = expansion_add(&each, names);
        check_limit(model->job, names->at, expansion_count(&each), CLB_MAX_FLAGS,
                    "extensions in one line");
        while (expansion_next(&each)) {
            const clb_text name = expansion_fill(&each, &text);
            if (!each.has_failed && expect_identifier(model->job, names, name, "an extension"))
                map_intern(model->job, &model->registered, name);
        }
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
