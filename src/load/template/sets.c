/* Lists and tables that variables range over. */
#include "load/gates/gate.h"
#include "template.h"

static void add_row(model *model, set *rows, row added, place at)
{
    check_limit(model->job, at, ++model->set_rows, MAX_SET_ROWS, "rows in sets");
    const map_entry *type = map_find(&model->base_names, 0, added.name);
    added.type = type ? model->bases.items[type->value].row : NULL;
    APPEND(model->job, *rows, added);
}

static bool read_table(model *model, set *rows, const node *table)
{
    if (!expect_table(model->job, table, "name", "requires *"))
        return false;
    const node *header = table->items[0];
    for (size_t index = 1; index < table->count; index++) {
        const node *cells = table->items[index];
        const node *name = expect_cell(model->job, header, cells, "name");
        if (!name)
            return false;
        const gate_id gate = gate_read(model, cell_of(header, cells, "requires"));
        add_row(model, rows, (row){name->text, header, cells, NULL, gate}, cells->at);
    }
    return true;
}

static bool read_item(model *model, const scope *scope, set *rows, const node *item)
{
    if (item->kind == NODE_NULL)
        report(model->job, CLB_CODE_FORM, item->at,
               "an item of a set cannot be left out" HINT "write \"\" for no text");
    if (item->kind == NODE_NULL || !expect(model->job, item, NODE_TEXT, "an item of a set"))
        return false;
    expansion words;
    expansion_start(&words, model, scope, item);
    const template word = expansion_add(&words, item);
    check_limit(model->job, item->at, expansion_count(&words), MAX_SET_ROWS, "rows in sets");
    while (expansion_next(&words)) {
        const clb_text name = job_copy(model->job, expansion_fill(&words, &word));
        add_row(model, rows, (row){.name = name, .gate = expansion_gate(&words)}, item->at);
    }
    return !words.has_failed;
}

const set *set_read(model *model, const scope *scope, const node *items)
{
    if (!expect(model->job, items, NODE_LIST, "a set"))
        return NULL;
    set *rows = NEW(model->job, set, 1);
    if (items->count > 0 && items->items[0]->kind == NODE_LIST)
        return read_table(model, rows, items) ? rows : NULL;
    bool is_sound = true;
    for (size_t index = 0; index < items->count; index++)
        is_sound = read_item(model, scope, rows, items->items[index]) && is_sound;
    return is_sound ? rows : NULL;
}

const set *set_in_cell(model *model, const node *cell)
{
    if (cell->kind == NODE_TEXT) {
        const variable *named = scope_find(model, NULL, cell, cell->text);
        return named ? named->rows : NULL;
    }
    const uintptr_t key = (uintptr_t)cell;
    const map_entry *known = map_find(&model->inline_sets, 0, BYTES(key));
    if (known)
        return model->sets.items[known->value]->rows;
    variable *unnamed = NEW(model->job, variable, 1);
    unnamed->rows = set_read(model, NULL, cell);
    map_get(model->job, &model->inline_sets, 0, BYTES(key), NULL)->value =
        (uint32_t)model->sets.count;
    APPEND(model->job, model->sets, unnamed);
    return unnamed->rows;
}

/* A later file's set hides an earlier one, so a new set in the library breaks no overlay. */
void set_define(model *model, clb_text name, const set *rows)
{
    variable *named = NEW(model->job, variable, 1);
    *named = (variable){.name = name, .rows = rows, .file = model->file};
    map_get(model->job, &model->set_names, 0, name, NULL)->value = (uint32_t)model->sets.count;
    APPEND(model->job, model->sets, named);
}

static void read_named_set(model *model, void *declaration)
{
    const node *const *pair = (const node *const *)declaration;
    set_define(model, pair[0]->text, set_read(model, NULL, pair[1]));
}

/* Within one file, a set hides an earlier unit's only from its own line on. */
void read_set_early(model *model, const node *origin, clb_text name)
{
    const source *file = file_that_defers(model, name);
    const variable *known = file ? scope_look_up(model, NULL, name) : NULL;
    if (file && (!known || (file != model->file && known->file->unit < file->unit)))
        read_early(model, name, origin->at);
}

void read_sets(model *model, const node *map)
{
    if (!expect(model->job, map, NODE_MAP, "'sets'"))
        return;
    for (size_t index = 0; index < map->count; index++) {
        const node *name = node_key(map, index);
        if (expect_identifier(model->job, name, name->text, "a set"))
            defer(model, name->text, read_named_set, (const void *)&map->items[2 * index],
                  sizeof(const node *[2]));
    }
}

static void report_unknown_column(job *job, const row *first, clb_text column, const node *origin)
{
    spelling near = spelling_of(column);
    for (const row *table = first; table; table = table->type) {
        for (size_t index = 0; table->header && index < table->header->count; index++)
            spelling_offer(&near, table->header->items[index]->text);
    }
    report(job, CLB_CODE_UNKNOWN, node_place_of(job, origin, column),
           "unknown column '%.*s' for '%.*s'" HINT "%s", QUOTED(column), QUOTED(first->name),
           first->header || first->type ? spelling_hint(job, &near)
                                        : "it is in a plain list, which has no columns");
}

const node *row_look_up(const row *row, clb_text column)
{
    for (const struct row *table = row; table; table = table->type) {
        const size_t index = table->header ? column_index(table->header, column) : SIZE_MAX;
        if (index != SIZE_MAX)
            return table->cells->items[index];
    }
    return NULL;
}

const node *row_cell(model *model, const row *row, clb_text column, const node *origin)
{
    job *job = model->job;
    job->work += 16 + column.length;
    const node *cell = row_look_up(row, column);
    if (!cell)
        report_unknown_column(job, row, column, origin);
    else if (cell->kind != NODE_NULL)
        return cell;
    else if (report(job, CLB_CODE_UNKNOWN, node_place_of(job, origin, column),
                    "'%.*s' has no %.*s" HINT "leave it out with 'where'", QUOTED(row->name),
                    QUOTED(column)))
        report_note(job, cell->at, "its cell is here");
    return NULL;
}

bool row_name_as(const row *row, clb_text column, clb_text *text)
{
    const bool is_stem = clb_text_is(column, "stem") && !cell_of(row->header, row->cells, "stem");
    *text = is_stem ? type_stem(row->name) : row->name;
    return is_stem || column.length == 0 || clb_text_is(column, "name");
}

bool row_text(model *model, const row *row, clb_text column, const node *origin, clb_text *text)
{
    if (row_name_as(row, column, text))
        return true;
    const node *cell = row_cell(model, row, column, origin);
    if (!cell || !expect(model->job, cell, NODE_TEXT, "a cell that fills a hole"))
        return false;
    *text = cell->text;
    return true;
}
