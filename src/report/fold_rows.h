/* The form in which overloads are folded: a row of cells, some of which become variables. */
#ifndef REPORT_FOLD_ROWS_H
#define REPORT_FOLD_ROWS_H

#include "report.h"

/* A row has a slot for the name, one for the result and one for each parameter. Each slot has a
 * cell of each kind, but only the name has a mode. */
enum { SLOT_NAME, SLOT_RESULT, SLOT_PARAMS, MAX_SLOTS = SLOT_PARAMS + CLB_MAX_PARAMS };
typedef enum { CELL_ELEMENT, CELL_WIDTH, CELL_MODE, CELL_KINDS } cell_kind;

typedef struct {
    uint32_t value;    /* a base, a width or a place in `modes`; a variable's place in `domains` */
    uint8_t arity;     /* how many variables take their values together; 0 in a constant */
    uint8_t component; /* which of them this is */
    uint16_t leader;   /* the variable's first slot, which tells apart two with one domain */
} fold_cell;

typedef struct {
    uint32_t frame; /* equal for rows that agree in all that never folds */
    size_t first;   /* the first overload that the row stands for */
    clb_text stem;
    size_t slot_count;
    fold_cell *cells;
} fold_row;

typedef VECTOR(fold_row) fold_rows;

typedef struct {
    job *job;
    const object_set *library;
    const clb_overload *overloads;
    map modes;
    map domains;       /* lists of values as uint32_t, tuple after tuple */
    size_t *joined_to; /* for each overload, an earlier one of the same row, or itself */
} folder;

static inline fold_cell *cell_at(const fold_row *row, size_t slot, cell_kind kind)
{
    return &row->cells[slot * CELL_KINDS + kind];
}

static inline clb_type slot_type(const clb_tables *tables, clb_overload overload, size_t slot)
{
    return slot == SLOT_RESULT ? clb_describe(tables, overload).returns
                               : clb_param(tables, overload, slot - SLOT_PARAMS);
}

/* Whether a variable may stand for the type. */
static inline bool is_element(const clb_tables *tables, uint16_t base)
{
    const clb_kind kind = clb_base_kind(tables, base);
    return kind == CLB_KIND_SIGNED || kind == CLB_KIND_UNSIGNED || kind == CLB_KIND_FLOAT ||
           kind == CLB_KIND_ATOMIC;
}

/* Merges rows until none can be merged. They stay in the order of their first overloads. */
void merge_rows(folder *self, fold_rows *rows);

/* Writes the rows as prototypes, and names their variables. `line_of` is left unset. */
folding write_rows(const folder *folder, const fold_rows *rows, const uint32_t *groups);

#endif
