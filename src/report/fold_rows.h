/* The form in which prototypes are folded: a row of cells, some of which become variables. */
#ifndef REPORT_FOLD_ROWS_H
#define REPORT_FOLD_ROWS_H

#include "report.h"

/* A bit for each cell of a row. Pieces past the last cell are fixed. */
typedef uint64_t cell_set;
enum { MAX_CELLS = 64 };

typedef struct {
    uint32_t value;    /* a place in `values`, or for a variable in `domains` */
    uint8_t arity;     /* how many variables take their values together; 0 in a constant */
    uint8_t component; /* which of them this is */
    uint16_t leader;   /* the variable's first cell, which tells apart two with one domain */
} fold_cell;

/* What some rows all have: their group, their fixed text and the kinds of their cells. */
typedef struct {
    VECTOR(prototype_piece) pieces; /* each that is not fixed is the next cell */
    size_t name_start, name_end;    /* in `pieces` */
    size_t cell_count;
    cell_set cells_of[PIECE_FIXED];
} fold_frame;

typedef struct {
    const fold_frame *frame;
    fold_cell *cells;
    size_t first; /* the first prototype that the row stands for */
    size_t variable_count;
    need_set needs;
} fold_row;

typedef VECTOR(fold_row) fold_rows;

/* One value of a variable, or one of each of several that take their values together. */
typedef struct {
    const uint32_t *values;
    need_set needs; /* beyond the row's */
} fold_tuple;

typedef VECTOR(fold_tuple) fold_domain;

typedef enum { FOLD_FOR_READERS, FOLD_FOR_YAML } fold_style;

typedef struct {
    job *job;
    fold_style style;
    map values; /* the texts of cells, each with its rank */
    /* For each value, the needs that all prototypes share which have it as an element. */
    VECTOR(need_set) value_needs;
    map domain_keys;
    VECTOR(fold_domain) domains;
    fold_rows rows; /* in the order of their first prototypes */
} folder;

folder fold_prototypes(job *job, const cut_prototype *prototypes, size_t count, fold_style style);

/* Cuts the name that some prototypes share. */
name_parts cut_name(const cut_prototype *namesakes, size_t count);

/* Merges rows of one frame until none can be merged. */
void merge_rows(folder *self, fold_rows *rows);

/* Writes the rows for readers, with no variable named like a type of the tables. `first` and
 * `group` are left unset. */
folding write_rows(const folder *folded, const conditions *known);

#endif
