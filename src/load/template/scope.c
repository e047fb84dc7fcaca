/* The variables and conditions of a group. */
#include "template.h"

const variable *scope_look_up(const model *model, const scope *scope, clb_text name)
{
    for (const struct scope *group = scope; group; group = group->outer) {
        model->job->work += group->variable_count;
        for (size_t index = 0; index < group->variable_count; index++) {
            if (clb_same_text(group->variables[index].name, name))
                return &group->variables[index];
        }
    }
    const map_entry *named = map_find(&model->set_names, 0, name);
    return named ? model->sets.items[named->value] : NULL;
}

const variable *scope_find(model *model, const scope *scope, const node *origin, clb_text name)
{
    read_set_early(model, origin, name);
    const variable *found = scope_look_up(model, scope, name);
    if (found)
        return found;
    spend(model->job, origin->at, 1);
    spelling near = spelling_of(name);
    for (const struct scope *group = scope; group; group = group->outer) {
        if (group->lacks_variables)
            return NULL;
        for (size_t index = 0; index < group->variable_count; index++)
            spelling_offer(&near, group->variables[index].name);
    }
    offer_keys(&near, &model->set_names);
    const char *hint = spelling_hint(model->job, &near);
    if (text_has(name, ','))
        hint = "a choice is written <a|b>, and a list [a, b]";
    report(model->job, CLB_CODE_UNKNOWN, node_place_of(model->job, origin, name),
           "unknown variable '%.*s'" HINT "%s", QUOTED(name),
           *hint != '\0' ? hint : "define it as a list in [ ] under 'for' or 'sets'");
    return NULL;
}

/* A variable that is left with neither rows nor a parent was in error. */
static variable read_variable(model *model, const scope *scope, const node *name, const node *range)
{
    variable read = {.name = name->text, .file = name->at.source};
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
        return (variable){name->text, NULL, other, text_trim(rest), read.file};
    return other ? (variable){name->text, other->rows, other->parent, other->column, read.file}
                 : read;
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

typedef VECTOR(const row *) row_list;

/* Every row that a variable can have, whatever its parent's. */
static row_list all_rows(model *model, const variable *of, place at, size_t depth)
{
    check_limit(model->job, at, depth, MAX_VARIABLES, "variables and choices");
    const row_list parents =
        of->parent ? all_rows(model, of->parent, at, depth + 1) : (row_list){0};
    row_list all = {0};
    for (size_t index = 0; index < (of->parent ? parents.count : 1); index++) {
        const node *cell = of->parent ? row_look_up(parents.items[index], of->column) : NULL;
        const set *rows = cell && cell->kind != NODE_NULL ? set_in_cell(model, cell) : of->rows;
        spend(model->job, at, 16 + (rows ? 32 * rows->count : 0));
        for (size_t place = 0; rows && place < rows->count; place++)
            APPEND(model->job, all, &rows->items[place]);
    }
    return all;
}

/* A misspelt value would select nothing, in silence if the other values select something. */
static bool check_value(model *model, const condition *test, const row_list *rows,
                        const node *value)
{
    job *job = model->job;
    if (!expect(job, value, NODE_TEXT, "a value of 'where'"))
        return false;
    spend(job, value->at, (16 + test->column.length) * rows->count);
    spelling near = spelling_of(value->text);
    clb_text example = {0};
    for (size_t index = 0; index < rows->count; index++) {
        clb_text found;
        if (!row_name_as(rows->items[index], test->column, &found)) {
            const node *cell = row_look_up(rows->items[index], test->column);
            if (!cell || cell->kind != NODE_TEXT)
                continue;
            found = cell->text;
        }
        if (clb_same_text(found, value->text))
            return true;
        example = found;
        spelling_offer(&near, found);
    }
    if (!example.data) /* expanding will say what is wrong with the column */
        return true;
    const char *hint = spelling_hint(job, &near);
    if (*hint != '\0')
        report(job, CLB_CODE_NEVER, value->at, "'%.*s' is never '%.*s'" HINT "%s",
               QUOTED(test->key->text), QUOTED(value->text), hint);
    else
        report(job, CLB_CODE_NEVER, value->at,
               "'%.*s' is never '%.*s'" HINT "it has values such as '%.*s'",
               QUOTED(test->key->text), QUOTED(value->text), QUOTED(example));
    return false;
}

static bool read_condition(model *model, const scope *scope, condition *test)
{
    clb_text rest = test->key->text;
    test->variable = scope_find(model, scope, test->key, text_cut(&rest, '.'));
    test->column = rest.data ? text_trim(rest) : text_of("");
    if (!test->variable)
        return false;
    const row_list rows = all_rows(model, test->variable, test->key->at, 1);
    bool is_sound = true;
    for (size_t at = 0; at < item_count(test->values); at++)
        is_sound &= check_value(model, test, &rows, item_at(test->values, at));
    return is_sound;
}

static void read_where(model *model, scope *scope, const node *map)
{
    check_limit(model->job, map->at, map->count, MAX_VARIABLES, "conditions");
    scope->conditions = NEW(model->job, condition, map->count);
    for (size_t index = 0; index < map->count; index++) {
        condition test = {.key = node_key(map, index), .values = node_value(map, index)};
        if (read_condition(model, scope, &test))
            scope->conditions[scope->condition_count++] = test;
        else
            scope->is_broken = true;
    }
}

scope scope_open(model *model, const scope *outer, const node *group)
{
    scope opened = {.outer = outer, .is_broken = outer && outer->is_broken};
    const node *variables = node_get(group, "for");
    const node *conditions = node_get(group, "where");
    if (variables && expect(model->job, variables, NODE_MAP, "'for'"))
        read_for(model, &opened, variables);
    else if (variables)
        opened.is_broken = opened.lacks_variables = true;
    if (conditions && expect(model->job, conditions, NODE_MAP, "'where'"))
        read_where(model, &opened, conditions);
    else if (conditions)
        opened.is_broken = true;
    return opened;
}
