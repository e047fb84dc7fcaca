/* Reading nodes that must have a certain form. Each function reports what is wrong. */
#ifndef YAML_SCHEMA_H
#define YAML_SCHEMA_H

#include "tree.h"

bool expect(job *job, const node *found, node_kind kind, const char *what);

/* A scalar or a map stands for a list of itself. */
static inline size_t item_count(const node *items)
{
    return items->kind == NODE_LIST ? items->count : 1;
}

static inline const node *item_at(const node *items, size_t index)
{
    return items->kind == NODE_LIST ? items->items[index] : items;
}

/* Finds a scalar among words separated by spaces. Returns its index, or -1. */
int expect_word(job *job, const node *found, const char *words, const char *what);

/* Checks that a node is a map with no keys but these, separated by spaces. */
bool expect_keys(job *job, const node *map, const char *keys, const char *what);

bool expect_number(job *job, const node *found, uint32_t *number, const char *what);

/* `name` is the node's text, or one expansion of it. */
bool expect_identifier(job *job, const node *found, clb_text name, const char *what);

/* Checks that a scalar has only letters, digits, _ and the characters of `others`. */
bool expect_characters(job *job, const node *found, const char *others);

/* Checks a list of lists whose first is the header. The `needed` columns must be there, and only
 * the `optional` ones beside them, unless that list ends in a star. */
bool expect_table(job *job, const node *table, const char *needed, const char *optional);

/* Returns SIZE_MAX if the header lacks the column. */
size_t column_index(const node *header, clb_text column);

/* A row's cell, or NULL if the column is absent or the cell is `~`. */
const node *cell_of(const node *header, const node *cells, const char *column);

/* The same for a cell that has to hold text. */
const node *expect_cell(job *job, const node *header, const node *cells, const char *column);

#endif
