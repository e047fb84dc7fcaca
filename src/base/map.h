/* A hash table from bytes to a number, which remembers the order of its keys. */
#ifndef BASE_MAP_H
#define BASE_MAP_H

#include "spelling.h"

typedef struct {
    const char *key; /* the map's own copy, with a NUL after it */
    uint32_t length;
    uint32_t tag;
    uint32_t hash;
    uint32_t value;
} map_entry;

/* Starts zeroed. A key is its bytes and a tag, which lets one map serve several purposes. */
typedef struct map {
    VECTOR(map_entry) entries;
    VECTOR(uint32_t) slots; /* an entry's index plus 1, or 0 */
} map;

/* Returns NULL if the key is absent. An entry moves when another is added. */
map_entry *map_find(const map *map, uint32_t tag, clb_text key);

/* Adds the key, with the value 0, if it is absent. `added` may be NULL. */
map_entry *map_get(job *job, map *map, uint32_t tag, clb_text key, bool *added);

/* Adds the key if it is absent, and returns its place in the order. */
uint32_t map_intern(job *job, map *map, clb_text key);

void offer_keys(spelling *spelling, const map *map);

static inline clb_text map_key(const map *map, size_t index)
{
    return (clb_text){map->entries.items[index].key, map->entries.items[index].length};
}

/* A value as a key. It must have no padding. */
#define BYTES(value) ((clb_text){(const char *)&(value), sizeof(value)})

#endif
