/* Merging rows. Each step replaces rows that agree in all but some cells by one row in which those
 * cells are a variable, so no step changes the set of overloads that the rows stand for. */
#include "fold_rows.h"

#include <stdlib.h>

enum {
    MAX_CANDIDATES = 24, /* sets of slots that are tried as a variable; this bounds the search */
    MAX_PLAIN_LINES = 2, /* more lines than this give way to one line with a list of tuples, */
    MIN_TUPLES = 6       /* if the list has at least this many */
};

typedef uint64_t slot_set;
_Static_assert(MAX_SLOTS <= 64, "a slot_set has a bit for each slot");

typedef struct {
    slot_set items[MAX_CANDIDATES];
    size_t count;
} candidates;

static bool has_slot(slot_set slots, size_t slot)
{
    return slots >> slot & 1;
}

static size_t first_slot(slot_set slots)
{
    return (size_t)__builtin_ctzll(slots);
}

/* The slots whose cell of that kind is a constant that a variable could replace. */
static slot_set open_slots(const folder *self, const fold_row *row, cell_kind kind)
{
    slot_set slots = 0;
    for (size_t slot = 0; slot < (kind == CELL_MODE ? 1 : row->slot_count); slot++) {
        const fold_cell *cell = cell_at(row, slot, kind);
        if (cell->arity == 0 &&
            (kind != CELL_ELEMENT || is_element(self->library->tables, (uint16_t)cell->value)))
            slots |= (slot_set)1 << slot;
    }
    return slots;
}

/* Those of the slots that hold what the first of them holds. */
static slot_set equal_slots(const fold_row *row, cell_kind kind, slot_set slots)
{
    const uint32_t value = cell_at(row, first_slot(slots), kind)->value;
    slot_set equal = 0;
    for (size_t slot = 0; slot < row->slot_count; slot++) {
        if (has_slot(slots, slot) && cell_at(row, slot, kind)->value == value)
            equal |= (slot_set)1 << slot;
    }
    return equal;
}

static candidates find_candidates(const folder *self, const fold_rows *rows, cell_kind kind)
{
    candidates found = {0};
    for (size_t index = 0; index < rows->count; index++) {
        for (slot_set left = open_slots(self, &rows->items[index], kind); left != 0;) {
            const slot_set equal = equal_slots(&rows->items[index], kind, left);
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

/* Finds the place of the row among those that agree with it in all but the slots' cells. */
static uint32_t intern_rest(job *job, map *seen, const fold_row *row, cell_kind kind,
                            slot_set slots)
{
    fold_cell key[MAX_SLOTS * CELL_KINDS + 1];
    const size_t count = row->slot_count * CELL_KINDS;
    memcpy(key, row->cells, count * sizeof *key);
    for (size_t slot = 0; slot < row->slot_count; slot++) {
        if (has_slot(slots, slot))
            key[slot * CELL_KINDS + kind] = (fold_cell){0};
    }
    key[count] = (fold_cell){.value = row->frame};
    return map_intern(job, seen, clb_slice((const char *)key, (count + 1) * sizeof *key));
}

static bool can_vary(const folder *self, const fold_row *row, cell_kind kind, slot_set slots)
{
    return (slots & ~open_slots(self, row, kind)) == 0 && equal_slots(row, kind, slots) == slots;
}

static size_t rows_saved(const folder *self, const fold_rows *rows, cell_kind kind, slot_set slots)
{
    const job_block *mark = job_mark(self->job);
    map seen = {0};
    size_t varying = 0;
    for (size_t index = 0; index < rows->count; index++) {
        if (can_vary(self, &rows->items[index], kind, slots)) {
            intern_rest(self->job, &seen, &rows->items[index], kind, slots);
            varying++;
        }
    }
    const size_t saved = varying - seen.entries.count;
    job_rewind(self->job, mark);
    return saved;
}

static int compare_values(const void *left, const void *right)
{
    const uint32_t a = *(const uint32_t *)left;
    const uint32_t b = *(const uint32_t *)right;
    return (a > b) - (a < b);
}

static uint32_t intern_domain(folder *self, const uint32_t *values, size_t count)
{
    return map_intern(self->job, &self->domains,
                      clb_slice((const char *)values, count * sizeof *values));
}

/* The row gets cells of its own, so that an attempt leaves the rows that it copied unchanged. */
static void set_cells(job *job, fold_row *row, cell_kind kind, slot_set slots, fold_cell cell)
{
    const size_t count = row->slot_count * CELL_KINDS;
    row->cells = memcpy(NEW(job, fold_cell, count), row->cells, count * sizeof *row->cells);
    for (size_t slot = 0; slot < row->slot_count; slot++) {
        if (has_slot(slots, slot))
            *cell_at(row, slot, kind) = cell;
    }
}

static void make_variable(folder *self, fold_rows *rows, cell_kind kind, slot_set slots)
{
    typedef struct {
        size_t row;
        VECTOR(uint32_t) values;
    } merger;
    job *job = self->job;
    merger *mergers = NEW(job, merger, rows->count);
    map seen = {0};
    size_t kept = 0;
    for (size_t index = 0; index < rows->count; index++) {
        const fold_row row = rows->items[index];
        if (can_vary(self, &row, kind, slots)) {
            merger *into = &mergers[intern_rest(job, &seen, &row, kind, slots)];
            APPEND(job, into->values, cell_at(&row, first_slot(slots), kind)->value);
            if (into->values.count > 1) {
                self->joined_to[row.first] = rows->items[into->row].first;
                continue;
            }
            into->row = kept;
        }
        rows->items[kept++] = row;
    }
    rows->count = kept;
    for (const merger *each = mergers; each < mergers + seen.entries.count; each++) {
        if (each->values.count == 1)
            continue;
        qsort(each->values.items, each->values.count, sizeof(uint32_t), compare_values);
        const fold_cell variable = {intern_domain(self, each->values.items, each->values.count), 1,
                                    0, (uint16_t)first_slot(slots)};
        set_cells(job, &rows->items[each->row], kind, slots, variable);
    }
}

/* Makes the variable that saves most rows, again and again. On a tie the one with more slots wins,
 * so that the scalar max(T, T) joins max(Tn, Tn) and not max(Tn, T). */
static void merge_greedily(folder *self, fold_rows *rows, cell_kind kind)
{
    candidates left = find_candidates(self, rows, kind);
    while (rows->count > 1) {
        size_t best = 0;
        size_t best_score = 0;
        for (size_t index = 0; index < left.count; index++) {
            const slot_set slots = left.items[index];
            const size_t saved = slots != 0 ? rows_saved(self, rows, kind, slots) : 0;
            const size_t score = saved * (MAX_SLOTS + 1) + (size_t)__builtin_popcountll(slots);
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

/* Makes one row of rows that differ only in their elements. Slots that agree in every row share a
 * variable, and the variables take their values together. */
static fold_row merge_as_tuples(folder *self, const fold_rows *rows)
{
    fold_row merged = rows->items[0];
    slot_set varying = 0;
    for (size_t index = 1; index < rows->count; index++) {
        self->joined_to[rows->items[index].first] = merged.first;
        for (size_t slot = 0; slot < merged.slot_count; slot++) {
            if (cell_at(&rows->items[index], slot, CELL_ELEMENT)->value !=
                cell_at(&merged, slot, CELL_ELEMENT)->value)
                varying |= (slot_set)1 << slot;
        }
    }
    slot_set components[MAX_SLOTS];
    uint8_t arity = 0;
    for (slot_set left = varying; left != 0; left &= ~components[arity++]) {
        components[arity] = left;
        for (size_t index = 0; index < rows->count; index++)
            components[arity] = equal_slots(&rows->items[index], CELL_ELEMENT, components[arity]);
    }
    VECTOR(uint32_t) values = {0};
    for (const fold_row *row = rows->items; row < rows->items + rows->count; row++) {
        for (uint8_t index = 0; index < arity; index++)
            APPEND(self->job, values,
                   cell_at(row, first_slot(components[index]), CELL_ELEMENT)->value);
    }
    const uint32_t domain = intern_domain(self, values.items, values.count);
    for (uint8_t index = 0; index < arity; index++)
        set_cells(self->job, &merged, CELL_ELEMENT, components[index],
                  (fold_cell){domain, arity, index, (uint16_t)first_slot(varying)});
    return merged;
}

static int compare_rows(const void *left, const void *right)
{
    const size_t a = ((const fold_row *)left)->first;
    const size_t b = ((const fold_row *)right)->first;
    return (a > b) - (a < b);
}

/* Where one element follows from another, as in `uchar abs(char)`, independent variables would need
 * many lines. A few such rows read best as they are. */
static fold_rows merge_alike(folder *self, fold_rows alike)
{
    fold_rows attempt = {0};
    for (size_t index = 0; index < alike.count; index++)
        APPEND(self->job, attempt, alike.items[index]);
    merge_greedily(self, &attempt, CELL_ELEMENT);
    if (attempt.count <= MAX_PLAIN_LINES)
        return attempt;
    if (alike.count >= MIN_TUPLES) {
        attempt.items[0] = merge_as_tuples(self, &alike);
        attempt.count = 1;
        return attempt;
    }
    for (size_t index = 0; index < alike.count; index++)
        self->joined_to[alike.items[index].first] = alike.items[index].first;
    return alike;
}

static void merge_elements(folder *self, fold_rows *rows)
{
    job *job = self->job;
    fold_rows *alike = NEW(job, fold_rows, rows->count);
    map seen = {0};
    for (size_t index = 0; index < rows->count; index++) {
        const fold_row *row = &rows->items[index];
        const slot_set slots = open_slots(self, row, CELL_ELEMENT);
        const uint32_t place = intern_rest(job, &seen, row, CELL_ELEMENT, slots);
        APPEND(job, alike[place], *row);
    }
    rows->count = 0;
    for (size_t place = 0; place < seen.entries.count; place++) {
        const fold_rows merged = merge_alike(self, alike[place]);
        for (size_t index = 0; index < merged.count; index++)
            rows->items[rows->count++] = merged.items[index];
    }
    qsort(rows->items, rows->count, sizeof *rows->items, compare_rows);
}

void merge_rows(folder *self, fold_rows *rows)
{
    if (rows->count < 2)
        return;
    merge_greedily(self, rows, CELL_MODE);
    merge_greedily(self, rows, CELL_WIDTH);
    merge_elements(self, rows);
}
