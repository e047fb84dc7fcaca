/* A YAML or JSON file as a tree. */
#ifndef YAML_TREE_H
#define YAML_TREE_H

#include "base/diagnostic.h"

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

#endif
