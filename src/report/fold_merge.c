/* Merging rows. Each step replaces rows that agree in all but some cells by one row in which those
 * cells are a variable, so no step changes the set of prototypes that the rows stand for. */
#include "fold_rows.h"

#include <stdlib.h>

enum {
    MAX_CANDIDATES = 24, /* sets of cells that are tried as a variable; this bounds the search */
    MAX_ROW_VARIABLES = 8,
    MAX_PLAIN_LINES = 2, /* more lines than this give way to one line with a list of tuples, */
    MIN_TUPLES = 6,      /* if the list has at least this many */
    MIN_NAMES = 4        /* fewer names read better on lines of their own */
};

typedef struct {
    cell_set items[MAX_CANDIDATES];
    size_t count;
} candidates;

static bool has_cell(cell_set cells, size_t cell)
{
    return cells >> cell & 1;
}

static size_t first_cell(cell_set cells)
{
    return (size_t)__builtin_ctzll(cells);
}

/* The cells of a kind that are not variables yet, and could become one. */
static cell_set open_cells(const fold_row *row, piece_kind kind)
{
    cell_set open = 0;
    for (size_t cell = 0; cell < row->frame->cell_count; cell++)
        open |= (cell_set)(row->cells[cell].arity == 0) << cell;
    return row->variable_count < MAX_ROW_VARIABLES ? open & row->frame->cells_of[kind] : 0;
}

/* Of some cells, those that have the same value as the first. */
static cell_set equal_cells(const fold_row *row, cell_set cells)
{
    const uint32_t value = row->cells[first_cell(cells)].value;
    cell_set equal = 0;
    for (size_t cell = 0; cell < row->frame->cell_count; cell++)
        equal |= (cell_set)(row->cells[cell].value == value) << cell;
    return equal & cells;
}

static candidates find_candidates(const fold_rows *rows, piece_kind kind)
{
    candidates found = {0};
    for (size_t index = 0; index < rows->count; index++) {
        for (cell_set left = open_cells(&rows->items[index], kind); left != 0;) {
            const cell_set equal = equal_cells(&rows->items[index], left);
            left &= ~equal;
            size_t place = 0;
            while (place < found.count && found.items[place] != equal)
                place++;
            if (place == found.count && found.count < MAX_CANDIDATES)
                found.items[found.count++] = equal;
        }
    }
    return found;
}

/* Numbers the row by its other cells, so that rows which differ only in `cells` get one number. */
static uint32_t intern_rest(job *job, map *seen, const fold_row *row, cell_set cells)
{
    fold_cell key[MAX_CELLS];
    const size_t count = row->frame->cell_count;
    for (size_t cell = 0; cell < count; cell++)
        key[cell] = has_cell(cells, cell) ? (fold_cell){.leader = UINT16_MAX} : row->cells[cell];
    return map_intern(job, seen, clb_slice((const char *)key, count * sizeof *key));
}

static bool can_vary(const fold_row *row, piece_kind kind, cell_set cells)
{
    return (cells & ~open_cells(row, kind)) == 0 && equal_cells(row, cells) == cells;
}

static size_t rows_saved(job *job, const fold_rows *rows, piece_kind kind, cell_set cells)
{
    const job_block *mark = job_mark(job);
    map seen = {0};
    size_t varying = 0;
    for (size_t index = 0; index < rows->count; index++) {
        if (can_vary(&rows->items[index], kind, cells)) {
            intern_rest(job, &seen, &rows->items[index], cells);
            varying++;
        }
    }
    const size_t saved = varying - seen.entries.count;
    job_rewind(job, mark);
    return saved;
}

typedef struct {
    uint64_t rank;
    const fold_row *row;
} ranked_row;

static int compare_ranks(const void *left, const void *right)
{
    const ranked_row *a = left;
    const ranked_row *b = right;
    if (a->rank != b->rank)
        return a->rank < b->rank ? -1 : 1;
    return (a->row > b->row) - (a->row < b->row);
}

/* Makes a variable's domain: the value that each row has in the components' cells, with what that
 * row needs beyond `common`. A value also keeps what its type always needs, as double does
 * cl_khr_fp64, so that convert_double and convert_float get equal domains and can share a variable.
 * Returns the domain's number. */
static uint32_t intern_domain(folder *self, const fold_rows *rows, const cell_set *components,
                              uint8_t arity, need_set common)
{
    job *job = self->job;
    ranked_row *ranked = NEW(job, ranked_row, rows->count);
    need_set of_every_value = common;
    for (size_t index = 0; index < rows->count; index++) {
        const uint32_t value = rows->items[index].cells[first_cell(components[0])].value;
        const uint64_t rank = (uint64_t)self->values.entries.items[value].value << 32 | value;
        of_every_value = common_needs(job, of_every_value, self->value_needs.items[value]);
        ranked[index] = (ranked_row){arity == 1 ? rank : 0, &rows->items[index]};
    }
    qsort(ranked, rows->count, sizeof *ranked, compare_ranks);

    fold_domain domain = {0};
    buffer key = {0};
    buffer_add(job, &key, BYTES(arity));
    for (const ranked_row *each = ranked; each < ranked + rows->count; each++) {
        uint32_t *values = NEW(job, uint32_t, arity);
        for (uint8_t index = 0; index < arity; index++) {
            values[index] = each->row->cells[first_cell(components[index])].value;
            buffer_add(job, &key, BYTES(values[index]));
        }
        const need_set own = needs_without(job, self->value_needs.items[*values], of_every_value);
        const need_set needs =
            needs_without(job, each->row->needs, needs_without(job, common, own));
        buffer_add(job, &key, BYTES(needs.count));
        for (size_t index = 0; index < needs.count; index++)
            buffer_add(job, &key, BYTES(needs.items[index]));
        APPEND(job, domain, (fold_tuple){values, needs});
    }
    const uint32_t place = map_intern(job, &self->domain_keys, buffer_text(&key));
    if (place == self->domains.count)
        APPEND(job, self->domains, domain);
    return place;
}

/* Makes one row of rows that differ only in the cells of the components, each of which becomes a
 * variable. The row has cells of its own, so that an attempt leaves the others as they were. */
static fold_row join_rows(folder *self, const fold_rows *rows, const cell_set *components,
                          uint8_t arity)
{
    fold_row joined = rows->items[0];
    for (size_t index = 1; index < rows->count; index++) {
        joined.needs = common_needs(self->job, joined.needs, rows->items[index].needs);
        if (rows->items[index].first < joined.first)
            joined.first = rows->items[index].first;
    }
    const uint32_t domain = intern_domain(self, rows, components, arity, joined.needs);
    joined.variable_count++;
    joined.cells = NEW(self->job, fold_cell, joined.frame->cell_count);
    for (size_t cell = 0; cell < joined.frame->cell_count; cell++) {
        joined.cells[cell] = rows->items->cells[cell];
        for (uint8_t index = 0; index < arity; index++) {
            if (has_cell(components[index], cell))
                joined.cells[cell] =
                    (fold_cell){domain, arity, index, (uint16_t)first_cell(components[0])};
        }
    }
    return joined;
}

static void append_rows(job *job, fold_rows *rows, const fold_rows *more)
{
    for (size_t index = 0; index < more->count; index++)
        APPEND(job, *rows, more->items[index]);
}

static void make_variable(folder *self, fold_rows *rows, piece_kind kind, cell_set cells)
{
    job *job = self->job;
    fold_rows *alike = NEW(job, fold_rows, rows->count);
    map seen = {0};
    fold_rows result = {0};
    for (const fold_row *row = rows->items; row < rows->items + rows->count; row++) {
        fold_rows *into =
            can_vary(row, kind, cells) ? &alike[intern_rest(job, &seen, row, cells)] : &result;
        APPEND(job, *into, *row);
    }
    for (const fold_rows *each = alike; each < alike + seen.entries.count; each++) {
        if (each->count < (kind == PIECE_NAME ? MIN_NAMES : 2))
            append_rows(job, &result, each);
        else
            APPEND(job, result, join_rows(self, each, &cells, 1));
    }
    *rows = result;
}

/* Makes the variable that saves most rows, again and again. On a tie the one with more cells wins,
 * so that the scalar max(T, T) joins max(Tn, Tn) and not max(Tn, T). */
static void merge_greedily(folder *self, fold_rows *rows, piece_kind kind)
{
    candidates left = find_candidates(rows, kind);
    while (rows->count > 1) {
        size_t best = 0;
        size_t best_score = 0;
        for (size_t index = 0; index < left.count; index++) {
            const cell_set cells = left.items[index];
            const size_t saved = cells != 0 ? rows_saved(self->job, rows, kind, cells) : 0;
            const size_t score = saved * (MAX_CELLS + 1) + (size_t)__builtin_popcountll(cells);
            if (saved == 0) {
                left.items[index] = 0;
            } else if (score > best_score) {
                best = index;
                best_score = score;
            }
        }
        if (best_score == 0)
            return;
        make_variable(self, rows, kind, left.items[best]);
        left.items[best] = 0;
    }
}

/* Makes one row of rows that differ only in their elements. Cells that agree in every row share a
 * variable, and the variables take their values together. */
static fold_row merge_as_tuples(folder *self, const fold_rows *rows)
{
    cell_set varying = 0;
    for (size_t index = 1; index < rows->count; index++) {
        for (size_t cell = 0; cell < rows->items->frame->cell_count; cell++) {
            if (rows->items[index].cells[cell].value != rows->items->cells[cell].value)
                varying |= (cell_set)1 << cell;
        }
    }
    cell_set components[MAX_CELLS] = {0};
    uint8_t arity = 0;
    for (cell_set left = varying; left != 0; left &= ~components[arity++]) {
        components[arity] = left;
        for (size_t index = 0; index < rows->count; index++)
            components[arity] = equal_cells(&rows->items[index], components[arity]);
    }
    return join_rows(self, rows, components, arity);
}

/* Where one element follows from another, as in `uchar abs(char)`, independent variables would need
 * many lines. A few such rows read best as they are. */
static void merge_elements(folder *self, fold_rows *rows)
{
    job *job = self->job;
    fold_rows *alike = NEW(job, fold_rows, rows->count);
    map seen = {0};
    for (const fold_row *row = rows->items; row < rows->items + rows->count; row++) {
        const uint32_t place = intern_rest(job, &seen, row, open_cells(row, PIECE_ELEMENT));
        APPEND(job, alike[place], *row);
    }
    rows->count = 0;
    for (const fold_rows *each = alike; each < alike + seen.entries.count; each++) {
        fold_rows attempt = *each;
        merge_greedily(self, &attempt, PIECE_ELEMENT);
        if (attempt.count > MAX_PLAIN_LINES && each->count >= MIN_TUPLES &&
            open_cells(each->items, PIECE_ELEMENT) != 0)
            APPEND(job, *rows, merge_as_tuples(self, each));
        else
            append_rows(job, rows, attempt.count <= MAX_PLAIN_LINES ? &attempt : each);
    }
}

void merge_rows(folder *self, fold_rows *rows)
{
    for (piece_kind kind = 0; kind < PIECE_FIXED && rows->count > 1; kind++) {
        if (kind == PIECE_ELEMENT && self->style == FOLD_FOR_READERS)
            merge_elements(self, rows);
        else
            merge_greedily(self, rows, kind);
    }
}
