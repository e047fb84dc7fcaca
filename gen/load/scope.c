/* The variables and conditions of a group. */
#include "scope.h"

#include "schema.h"

const variable *scope_find(model *model, const scope *scope, const node *origin, clb_text name)
{
    for (const struct scope *group = scope; group; group = group->outer) {
        for (size_t index = 0; index < group->variable_count; index++) {
            if (clb_same_text(group->variables[index].name, name))
                return &group->variables[index];
        }
    }
    const map_entry *named = map_find(&model->set_names, 0, name);
    if (named)
        return model->sets.items[named->value];

    spelling near = spelling_of(name);
    for (const struct scope *group = scope; group; group = group->outer) {
        for (size_t index = 0; index < group->variable_count; index++)
            spelling_offer(&near, group->variables[index].name);
    }
    spend(model->job, origin->at, 16 * model->set_names.entries.count);
    for (size_t index = 0; index < model->set_names.entries.count; index++)
        spelling_offer(&near, map_key(&model->set_names, index));
    const char *hint = spelling_hint(model->job, &near);
    report(model->job, node_place_of(model->job, origin, name), "unknown variable '%.*s'%s",
           QUOTED(name), *hint != '\0' ? hint : "; define it under 'for' or 'sets'");
    return NULL;
}

/* A variable that is left with neither rows nor a parent was in error. */
static variable read_variable(model *model, const scope *scope, const node *name, const node *range)
{
    variable read = {.name = name->text};
    if (!expect_identifier(model->job, name, name->text, "a variable"))
        return read;
    if (range->kind != NODE_TEXT) {
        const struct scope unfiltered = {.outer = scope, .hides_conditions = true};
        read.rows = set_read(model, &unfiltered, range);
        return read;
    }
    clb_text rest = range->text;
    const variable *other = scope_find(model, scope, range, text_cut(&rest, '.'));
    if (other && rest.data)
        return (variable){name->text, NULL, other, text_trim(rest)};
    return other ? (variable){name->text, other->rows, other->parent, other->column} : read;
}

static void read_for(model *model, scope *scope, const node *map)
{
    check_limit(model->job, map->at, map->count, MAX_VARIABLES, "variables");
    scope->variables = NEW(model->job, variable, map->count);
    for (size_t index = 0; index < map->count; index++) {
        scope->variables[index] =
            read_variable(model, scope, node_key(map, index), node_value(map, index));
        scope->variable_count++;
    }
}

static void read_where(model *model, scope *scope, const node *map)
{
    job *job = model->job;
    check_limit(job, map->at, map->count, MAX_VARIABLES, "conditions");
    scope->conditions = NEW(job, condition, map->count);
    for (size_t index = 0; index < map->count; index++) {
        condition test = {.key = node_key(map, index), .values = node_value(map, index)};
        clb_text rest = test.key->text;
        test.variable = scope_find(model, scope, test.key, text_cut(&rest, '.'));
        test.column = rest.data ? text_trim(rest) : text_of("");
        test.was_met = NEW(job, bool, item_count(test.values));
        bool is_sound = test.variable != NULL;
        for (size_t at = 0; at < item_count(test.values); at++)
            is_sound &= expect(job, item_at(test.values, at), NODE_TEXT, "a value of 'where'");
        if (is_sound)
            scope->conditions[scope->condition_count++] = test;
        scope->is_broken |= !is_sound;
    }
}

scope scope_open(model *model, const scope *outer, const node *group)
{
    scope opened = {.outer = outer, .is_broken = outer && outer->is_broken};
    const node *variables = node_get(group, "for");
    const node *conditions = node_get(group, "where");
    if (variables && expect(model->job, variables, NODE_MAP, "'for'"))
        read_for(model, &opened, variables);
    if (conditions && expect(model->job, conditions, NODE_MAP, "'where'"))
        read_where(model, &opened, conditions);
    opened.is_broken |=
        (variables && variables->kind != NODE_MAP) || (conditions && conditions->kind != NODE_MAP);
    opened.errors_before = model->job->error_count;
    return opened;
}

void scope_close(model *model, const scope *scope)
{
    /* After another error, rows may simply not have been looked at. */
    if (scope->is_broken || model->job->error_count != scope->errors_before)
        return;
    for (size_t index = 0; index < scope->condition_count; index++) {
        const condition *test = &scope->conditions[index];
        for (size_t at = 0; at < item_count(test->values); at++) {
            const node *value = item_at(test->values, at);
            if (!test->was_met[at])
                report(model->job, value->at, "'%.*s' is never '%.*s'", QUOTED(test->key->text),
                       QUOTED(value->text));
        }
    }
}
