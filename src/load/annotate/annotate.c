/* The section `annotate`: each line chooses overloads, and its groups give them facts. */
#include "annotate.h"

#include "load/declare/declare.h"

#include <fnmatch.h>

/* A group's `returns` or `uses`. */
typedef struct {
    bool is_of_any_type;
    template text;
    VECTOR(type_selector) read; /* one for each different expansion */
    size_t present;
} type_filter;

typedef struct {
    model *model;
    expansion each;
    template name, params;
    VECTOR(list_selector) lists; /* one for each different expansion of `params` */
    const list_selector *list;   /* NULL if the line has no parentheses */
    VECTOR(type_filter) filters;
    fact_templates facts;
    size_t matches;
} annotation;

static bool passes(const model *model, const type_filter *filter, const overload *declared)
{
    const type_selector *selector = &filter->read.items[filter->present];
    const param_list *list = &model->lists.items[declared->list];
    for (size_t index = 0; filter->is_of_any_type && index < list->count; index++) {
        if (selects_type(model, selector, model_param(model, list, index)))
            return true;
    }
    return selects_type(model, selector, model->types.items[declared->returns].type);
}

static void annotate_name(annotation *line, uint32_t name)
{
    model *model = line->model;
    map_get(model->job, &model->output.annotated, model->file->index, map_key(&model->names, name),
            NULL);
    for (uint32_t next = last_overload(model, name); next != 0;
         next = model->overloads.items[next - 1].previous) {
        const overload *declared = &model->overloads.items[next - 1];
        bool is_chosen =
            !line->list || selects_list(model, line->list, &model->lists.items[declared->list]);
        for (size_t index = 0; is_chosen && index < line->filters.count; index++)
            is_chosen = passes(model, &line->filters.items[index], declared);
        if (is_chosen)
            state_facts(model, &line->facts, next - 1);
        line->matches += is_chosen;
        model->job->work++;
    }
}

/* Returns whether any name matches. */
static bool annotate_pattern(annotation *line, clb_text pattern)
{
    model *model = line->model;
    const char *glob = job_copy(model->job, pattern).data;
    const size_t fixed = strcspn(glob, "*?[\\");
    bool has_match = false;
    spend(model->job, line->each.origin->at,
          model->names.entries.count * (1 + pattern.length / 16));
    for (uint32_t name = 0; name < model->names.entries.count; name++) {
        const clb_text spelled = map_key(&model->names, name);
        if (spelled.length >= fixed && (fixed == 0 || spelled.data[fixed - 1] == glob[fixed - 1]) &&
            memcmp(glob, spelled.data, fixed) == 0 &&
            fnmatch(glob + fixed, spelled.data + fixed, 0) == 0) {
            annotate_name(line, name);
            has_match = true;
        }
    }
    return has_match;
}

/* An earlier error, a filter, or an overlay that replaced a name explains a line that matches
 * nothing. */
static bool should_match(const model *model)
{
    return !model->has_lost_overloads && !is_filtered(model) && !has_lost_names(model);
}

static void refuse_name(annotation *line, clb_text name)
{
    job *job = line->model->job;
    if (!should_match(line->model))
        return;
    spelling near = spelling_of(name);
    offer_keys(&near, &line->model->names);
    report(job, CLB_CODE_UNKNOWN, node_place_of(job, line->each.origin, name),
           "no builtin so far is named '%.*s'" HINT "%s", QUOTED(name), spelling_hint(job, &near));
    line->each.has_failed = true;
}

static bool fill_list(annotation *line)
{
    uint32_t *memo = expansion_memo(&line->each, &line->params);
    if (*memo == 0) {
        list_selector read = {0};
        const clb_text text = text_trim(expansion_fill(&line->each, &line->params));
        if (line->each.has_failed ||
            !read_list_selector(line->model, line->each.origin, text, &read))
            return false;
        APPEND(line->model->job, line->lists, read);
        *memo = (uint32_t)line->lists.count;
    }
    line->list = &line->lists.items[*memo - 1];
    return true;
}

static bool fill_filter(annotation *line, type_filter *filter)
{
    uint32_t *memo = expansion_memo(&line->each, &filter->text);
    if (*memo == 0) {
        type_selector read = {0};
        const clb_text text = expansion_fill(&line->each, &filter->text);
        if (line->each.has_failed ||
            !read_type_selector(line->model, filter->text.origin, text, &read))
            return false;
        APPEND(line->model->job, filter->read, read);
        *memo = (uint32_t)filter->read.count;
    }
    filter->present = *memo - 1;
    return true;
}

static void annotate_expansion(annotation *line)
{
    model *model = line->model;
    bool is_sound = !line->params.origin || fill_list(line);
    for (size_t index = 0; is_sound && index < line->filters.count; index++)
        is_sound = fill_filter(line, &line->filters.items[index]);
    line->each.has_failed |= !is_sound;
    fill_facts(&line->each, &line->facts);
    const clb_text name = text_trim(expansion_fill(&line->each, &line->name));
    if (line->each.has_failed)
        return;
    const map_entry *entry = map_find(&model->names, 0, name);
    /* A pattern may choose any function, and a misspelt name may have meant any. */
    if ((!filter_learn(model, name) && !entry) || text_has(name, '*'))
        filter_give_up(model);
    if (entry && entry->value != 0)
        annotate_name(line, entry->value - 1);
    else if (!text_has(name, '*') || !annotate_pattern(line, name))
        refuse_name(line, name);
}

/* Cuts "name(parameters)" in two. */
static void add_line(annotation *line, const node *origin)
{
    clb_text rest = origin->text;
    line->name = expansion_add_part(&line->each, origin, text_cut(&rest, '('));
    if (!rest.data)
        return;
    if (rest.length == 0 || rest.data[rest.length - 1] != ')') {
        report(line->model->job, CLB_CODE_SYNTAX, origin->at,
               "expected a name, or a name and its parameters in ( )");
        line->each.has_failed = true;
        return;
    }
    line->params = expansion_add_part(&line->each, origin, clb_slice(rest.data, rest.length - 1));
}

static void add_filter(annotation *line, const node *text, bool is_of_any_type)
{
    if (!text)
        return;
    const type_filter filter = {.is_of_any_type = is_of_any_type,
                                .text = expansion_add(&line->each, text)};
    APPEND(line->model->job, line->filters, filter);
}

static void annotate(model *model, const group *group, const node *origin)
{
    const bool has_unread_facts = group->facts.has_unread;
    annotation line; /* too large to clear for each line */
    line.model = model;
    line.params.origin = NULL;
    line.list = NULL;
    line.matches = 0;
    memset(&line.lists, 0, sizeof line.lists);
    memset(&line.filters, 0, sizeof line.filters);
    expansion_start(&line.each, model, &group->scope, origin);
    add_line(&line, origin);
    if (filter_drops_all(model, &line.name))
        return;
    for (const struct group *outer = group; outer; outer = outer->outer) {
        add_filter(&line, node_get(outer->map, "returns"), false);
        add_filter(&line, node_get(outer->map, "uses"), true);
    }
    add_fact_templates(&line.each, &group->facts, &line.facts);
    if (line.facts.count == 0 && has_unread_facts)
        return;
    if (line.facts.count == 0)
        report(model->job, CLB_CODE_FORM, origin->at,
               "this states no fact" HINT "put it under 'match' in a group that has one");
    check_limit(model->job, origin->at, expansion_count(&line.each), MAX_OVERLOADS,
                "expansions of an annotation");
    while (expansion_next(&line.each))
        annotate_expansion(&line);
    if (line.matches == 0 && !line.each.has_failed && should_match(model))
        report(model->job, CLB_CODE_NEVER, origin->at, "this matches no overload");
}

void read_annotations(model *model, const node *groups)
{
    static const group_grammar grammar = {"match", "for where returns uses", true, annotate};
    walk_groups(model, groups, &grammar);
}
