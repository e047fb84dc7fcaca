/* The section `describe`: what constants, types, flags and registered extensions mean. */
#include "annotate.h"
#include "load/declare/declare.h"

static const struct {
    const char *key; /* of a group; a summary stands beside its name */
    clb_fact_kind kind;
} parts[DESCRIBED_COUNT] = {[DESCRIBED_SUMMARY] = {"", CLB_VALUE_TEXT},
                            [DESCRIBED_LINK] = {"section", CLB_VALUE_LINK},
                            [DESCRIBED_KEYWORDS] = {"keywords", CLB_VALUE_LINES},
                            [DESCRIBED_DEPRECATED] = {"deprecated", CLB_VALUE_VERSION}};

/* What a name inherits from the groups around it. */
typedef struct {
    scope scope;
    const node *texts[DESCRIBED_COUNT];
} described_group;

/* An earlier error, or an overlay that has taken a name, explains a name that is missing. */
static bool expect_declared(model *model, const node *origin, clb_text name)
{
    job *job = model->job;
    if (map_find(&model->constants.displaced_names, 0, name))
        return false;
    if (last_definition(model, name) || map_find(&model->base_names, 0, name) ||
        flag_named(model, name) || map_find(&model->registered, 0, name))
        return true;
    if (has_lost_names(model) || model->has_lost_overloads)
        return false;
    spelling near = spelling_of(name);
    offer_keys(&near, &model->constants.names);
    offer_keys(&near, &model->base_names);
    offer_keys(&near, &model->symbol_names);
    report(job, CLB_CODE_UNKNOWN, node_place_of(job, origin, name),
           "no constant, type or flag so far is named '%.*s'" HINT "%s", QUOTED(name),
           map_find(&model->names, 0, name) ? "give a function its summary under 'annotate'"
                                            : spelling_hint(job, &near));
    return false;
}

static value_id whole_link(model *model, value_id link)
{
    const clb_text text = model->facts.values.items[link].text;
    if (link == 0 || text_has(text, ':'))
        return link;
    if (model->specification.length == 0)
        return 0;
    return text_value(model->job, &model->facts,
                      format_text(model->job, "%s#%s", model->specification.data, text.data));
}

/* Returns the value plus 1. */
static uint32_t fill_part(expansion *each, template *text, size_t part)
{
    model *model = each->model;
    uint32_t *memo = expansion_memo(each, text);
    if (*memo == 0) {
        const clb_text filled = text_trim(expansion_fill(each, text));
        const value_id value =
            each->has_failed ? 0 : read_plain_value(model, parts[part].kind, text->origin, filled);
        *memo = 1 + (part == DESCRIBED_LINK ? whole_link(model, value) : value);
    }
    return *memo;
}

/* As with a fact, one unit gives one value, and a later unit overrides it. */
static void state_part(model *model, description *of, size_t part, statement added)
{
    const statement old = of->parts[part];
    if (old.value != 0 && old.value != added.value && is_in_this_unit(model, old.origin->at) &&
        report(model->job, CLB_CODE_CONFLICT, added.origin->at, "'%.*s' is already described",
               QUOTED(of->name)))
        report_note(model->job, old.origin->at, "the other value is given here");
    of->parts[part] = added;
}

static void describe(model *model, const described_group *group, const node *names)
{
    job *job = model->job;
    expansion each;
    expansion_start(&each, model, &group->scope, names);
    const template spelled = expansion_add(&each, names);
    template texts[DESCRIBED_COUNT];
    for (size_t part = 0; part < DESCRIBED_COUNT; part++) {
        const node *text = group->texts[part];
        texts[part] = text && part != DESCRIBED_LINK ? expansion_add_prose(&each, text)
                                                     : expansion_add(&each, text);
    }
    check_limit(job, names->at, expansion_count(&each), MAX_NAMES, "names in one line");
    while (expansion_next(&each)) {
        const clb_text name = text_trim(expansion_fill(&each, &spelled));
        if (each.has_failed || is_replaced(model, REPLACED_IDENTIFIER, name) ||
            !expect_declared(model, names, name))
            continue;
        const uint32_t index = map_intern(job, &model->described, name);
        if (index == model->descriptions.count)
            APPEND(job, model->descriptions,
                   (description){.name = map_key(&model->described, index)});
        for (size_t part = 0; part < DESCRIBED_COUNT; part++) {
            const value_id value =
                texts[part].origin ? fill_part(&each, &texts[part], part) - 1 : 0;
            if (value != 0)
                state_part(model, &model->descriptions.items[index], part,
                           (statement){value, texts[part].origin});
        }
    }
}

static void read_group(model *model, const described_group *outer, const node *map)
{
    job *job = model->job;
    if (!expect_keys(job, map, "names for where section keywords deprecated", "a group"))
        return;
    described_group inner = *outer;
    inner.scope = scope_open(model, &outer->scope, map);
    for (size_t part = DESCRIBED_LINK; part < DESCRIBED_COUNT; part++) {
        if (node_get(map, parts[part].key))
            inner.texts[part] = as_text(job, parts[part].kind, node_get(map, parts[part].key));
    }
    const node *names = node_get(map, "names");
    if (!names || names->count == 0)
        report(job, CLB_CODE_FORM, map->at,
               "the group describes nothing" HINT "under 'names', map each name to its summary");
    for (size_t index = 0; names && index < names->count; index++) {
        if (names->kind == NODE_LIST) {
            read_group(model, &inner, names->items[index]);
            continue;
        }
        const node *summary = node_value(names, index);
        inner.texts[DESCRIBED_SUMMARY] = summary->kind != NODE_NULL ? summary : NULL;
        describe(model, &inner, node_key(names, index));
    }
}

void read_descriptions(model *model, const node *groups)
{
    for (size_t index = 0; index < item_count(groups); index++)
        read_group(model, &(described_group){0}, item_at(groups, index));
}
