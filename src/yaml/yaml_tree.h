/* YAML as a tree of nodes, and reading values of a known form from it. */
#ifndef YAML_YAML_TREE_H
#define YAML_YAML_TREE_H

#include "base/base.h"

#include <yaml.h>

/* ---- A YAML or JSON file as a tree ---- */

typedef enum { NODE_NULL, NODE_TEXT, NODE_LIST, NODE_MAP } node_kind;

typedef struct node {
    node_kind kind;
    uint32_t last_line;
    place at;
    clb_text text;             /* ends in a NUL; empty for a list or a map */
    const struct node **items; /* a map's are key, value, key, value */
    size_t count;              /* of a list's items, or of a map's pairs */
} node;

/* YAML is written by people, so what libyaml would misread in silence is refused. JSON comes from
 * programs, and may repeat a key, as clinfo's does. */
typedef enum { TREE_YAML, TREE_JSON } tree_dialect;

/* Aborts on a syntax error or an empty file. `max_bytes` also bounds what aliases expand to. */
const node *tree_parse(job *job, source *file, tree_dialect dialect, size_t max_bytes);

/* The same for YAML that is the file's text with some lines emptied. */
const node *tree_parse_part(job *job, source *file, clb_text part);

static inline const node *node_key(const node *map, size_t index)
{
    return map->items[2 * index];
}

static inline const node *node_value(const node *map, size_t index)
{
    return map->items[2 * index + 1];
}

/* The value of a key. NULL if it is absent, or if `map` is NULL or no map. */
const node *node_get(const node *map, const char *key);

/* Where a word stands in a scalar's source, as nearly as can be told. */
place node_place_of(job *job, const node *scalar, clb_text word);

/* ---- Reading nodes that must have a certain form. Each function reports what is wrong ---- */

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

/* ---- Cutting sections out of a file, so that those which a load does not need are not parsed ----
 */

typedef struct {
    clb_text text; /* from its key on; empty if it was not cut out */
    size_t lines_before;
} cut_section;

/* Cuts out the sections with these keys, and returns the rest, in which they are keys with no
 * value. Cuts nothing unless it is plain from the text alone where each section ends, and that none
 * refers to another. */
clb_text cut_sections(job *job, clb_text text, const char *const *keys, size_t count,
                      cut_section *cut);

/* Returns a map of the section's one key. */
const node *parse_section(job *job, source *file, cut_section section);

/* ---- The slips that people make in YAML, each with its cause and its mend ---- */

#define YAML_TAG_MESSAGE                                                                           \
    "YAML reads a leading '!' as a tag, and there are no tags here" HINT                           \
    "to negate a gate, write 'not'"

static inline place yaml_place(source *file, yaml_mark_t mark)
{
    return (place){file, (uint32_t)mark.line + 1, (uint32_t)mark.column + 1};
}

/* Explains why libyaml stopped. */
_Noreturn void yaml_report_failure(job *job, source *file, clb_text parsed,
                                   const yaml_parser_t *parser);

/* Aborts on a scalar that libyaml accepts but its author cannot have meant. */
void yaml_check_scalar(job *job, const node *scalar, bool is_bare, bool in_brackets);

#endif
