#include "yaml_tree.h"

bool expect(job *job, const node *found, node_kind kind, const char *what)
{
    static const char *const kinds[] = {"empty", "text", "a list", "a map"};
    if (found->kind != kind)
        report(job, CLB_CODE_FORM, found->at, "%s must be %s, but is %s", what, kinds[kind],
               kinds[found->kind]);
    return found->kind == kind;
}

static int word_index(const char *words, clb_text wanted)
{
    for (int index = 0; words; index++) {
        const char *space = strchr(words, ' ');
        if (*words == *wanted.data && clb_same_text(clb_take_word(&words), wanted))
            return wanted.length > 0 ? index : -1;
        words = space ? space + 1 : NULL;
    }
    return -1;
}

int expect_word(job *job, const node *found, const char *words, const char *what)
{
    if (!expect(job, found, NODE_TEXT, what))
        return -1;
    const int index = word_index(words, found->text);
    if (index >= 0)
        return index;
    spelling near = spelling_of(found->text);
    buffer all = {0};
    while (*words != '\0') {
        const clb_text word = clb_take_word(&words);
        spelling_offer(&near, word);
        buffer_printf(job, &all, "%s%.*s", all.count > 0 ? ", " : "expected one of ", WHOLE(word));
    }
    const char *hint = spelling_hint(job, &near);
    if (text_has(found->text, ':'))
        hint = "put a space after the colon";
    report(job, CLB_CODE_UNKNOWN, found->at, "unknown %s '%.*s'" HINT "%s", what,
           QUOTED(found->text), *hint != '\0' ? hint : all.items);
    return -1;
}

bool expect_keys(job *job, const node *map, const char *keys, const char *what)
{
    if (!expect(job, map, NODE_MAP, what))
        return false;
    for (size_t index = 0; index < map->count; index++)
        expect_word(job, node_key(map, index), keys, "key");
    return true;
}

bool expect_number(job *job, const node *found, uint32_t *number, const char *what)
{
    const size_t digits = strspn(found->text.data, "0123456789");
    if (digits == 0 || digits > 9 || digits != found->text.length) {
        report(job, CLB_CODE_FORM, found->at, "%s must be a whole number of at most 9 digits",
               what);
        return false;
    }
    *number = 0;
    for (size_t at = 0; at < digits; at++)
        *number = *number * 10 + (uint32_t)(found->text.data[at] - '0');
    return true;
}

bool expect_identifier(job *job, const node *found, clb_text name, const char *what)
{
    if (name.length > CLB_MAX_NAME)
        report(job, CLB_CODE_LIMIT, found->at,
               "the name of %s is longer than the limit of %d bytes", what, CLB_MAX_NAME);
    else if (!text_is_identifier(name))
        report(job, CLB_CODE_FORM, node_place_of(job, found, name),
               "'%.*s' cannot be the name of %s" HINT
               "use letters, digits and _, and no digit first",
               QUOTED(name), what);
    return name.length <= CLB_MAX_NAME && text_is_identifier(name);
}

bool expect_characters(job *job, const node *found, const char *others)
{
    bool is_sound = expect(job, found, NODE_TEXT, "this");
    check_limit(job, found->at, found->text.length, MAX_LINE, "bytes in a text");
    for (size_t at = 0; is_sound && at < found->text.length; at++) {
        is_sound = clb_is_word(found->text.data[at]) || strchr(others, found->text.data[at]);
        if (!is_sound)
            report(job, CLB_CODE_FORM, found->at,
                   "this can only have letters, digits and the characters '_%s'", others);
    }
    return is_sound;
}

size_t column_index(const node *header, clb_text column)
{
    for (size_t index = 0; index < header->count; index++) {
        if (clb_same_text(header->items[index]->text, column))
            return index;
    }
    return SIZE_MAX;
}

/* A column that is one slip away from a meaningful one would be ignored in silence. */
static void check_column(job *job, const node *column, const char *known, bool is_open)
{
    spelling near = spelling_of(column->text);
    for (const char *words = known; *words != '\0';)
        spelling_offer(&near, clb_take_word(&words));
    if (!is_open || (near.distance <= 1 && near.nearest.length > 4))
        expect_word(job, column, known, "column");
}

static bool expect_header(job *job, const node *header, const char *needed, const char *optional)
{
    check_limit(job, header->at, header->count, MAX_VARIABLES, "columns");
    buffer known = {0};
    buffer_printf(job, &known, "%s %s", needed, optional);
    const bool is_open = known.items[known.count - 1] == '*';
    known.items[known.count - is_open] = '\0';

    const size_t errors = job->error_count;
    for (size_t index = 0; index < header->count; index++) {
        const node *column = header->items[index];
        if (!expect_identifier(job, column, column->text, "a column"))
            return false;
        if (column_index(header, column->text) != index)
            report(job, CLB_CODE_REDECLARED, column->at, "duplicate column '%.*s'",
                   QUOTED(column->text));
        if (!clb_lists_word(known.items, column->text))
            check_column(job, column, known.items, is_open);
    }
    while (*needed != '\0') {
        const clb_text column = clb_take_word(&needed);
        if (column_index(header, column) != SIZE_MAX)
            continue;
        if (job->error_count == errors)
            report(job, CLB_CODE_FORM, header->at,
                   "the first row, which names the columns, lacks '%.*s'", WHOLE(column));
        return false;
    }
    return true;
}

bool expect_table(job *job, const node *table, const char *needed, const char *optional)
{
    if (table->kind != NODE_LIST || table->count == 0 || table->items[0]->kind != NODE_LIST) {
        report(job, CLB_CODE_FORM, table->at,
               "expected a table: a list of rows in [ ], the first of which names the columns (%s)",
               needed);
        return false;
    }
    const node *header = table->items[0];
    if (!expect_header(job, header, needed, optional))
        return false;
    bool is_sound = true;
    for (size_t index = 1; index < table->count; index++) {
        const node *cells = table->items[index];
        if (expect(job, cells, NODE_LIST, "a table's row") && cells->count != header->count)
            report(job, CLB_CODE_FORM, cells->at,
                   "the table has %zu columns, but this row fills %zu", header->count,
                   cells->count);
        is_sound = is_sound && cells->kind == NODE_LIST && cells->count == header->count;
    }
    return is_sound;
}

const node *cell_of(const node *header, const node *cells, const char *column)
{
    const size_t index = header ? column_index(header, text_of(column)) : SIZE_MAX;
    return index != SIZE_MAX && cells->items[index]->kind != NODE_NULL ? cells->items[index] : NULL;
}

const node *expect_cell(job *job, const node *header, const node *cells, const char *column)
{
    const node *cell = cell_of(header, cells, column);
    if (!cell)
        report(job, CLB_CODE_FORM, cells->at, "this needs a value in the column '%s'", column);
    return cell && expect(job, cell, NODE_TEXT, "the cell") ? cell : NULL;
}
