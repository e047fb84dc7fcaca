#include "base.h"

#include "clb/names/digest.h"

static uint32_t hash_key(uint32_t tag, clb_text key)
{
    const uint64_t digest = key.length > 0 ? clb_digest(key.data, key.length) : 0;
    return (uint32_t)(clb_mix(digest + tag) >> 32);
}

/* The slot that holds the key, or the empty one where it belongs. */
static inline uint32_t *find_slot(const map *map, uint32_t tag, clb_text key, uint32_t hash)
{
    const size_t mask = map->slots.count - 1;
    for (size_t at = hash & mask;; at = (at + 1) & mask) {
        uint32_t *slot = &map->slots.items[at];
        if (*slot == 0)
            return slot;
        const map_entry *entry = &map->entries.items[*slot - 1];
        if (entry->hash == hash && entry->tag == tag && entry->length == key.length &&
            (key.length == 0 || memcmp(entry->key, key.data, key.length) == 0))
            return slot;
    }
}

map_entry *map_find(const map *map, uint32_t tag, clb_text key)
{
    if (map->slots.count == 0)
        return NULL;
    const uint32_t slot = *find_slot(map, tag, key, hash_key(tag, key));
    return slot != 0 ? &map->entries.items[slot - 1] : NULL;
}

static void grow_slots(job *job, map *map)
{
    const size_t count = map->slots.count == 0 ? 64 : 4 * map->slots.count;
    RESERVE(job, map->slots, count - map->slots.count);
    map->slots.count = count;
    memset(map->slots.items, 0, count * sizeof *map->slots.items);
    for (size_t index = 0; index < map->entries.count; index++) {
        size_t at = map->entries.items[index].hash & (count - 1);
        while (map->slots.items[at] != 0)
            at = (at + 1) & (count - 1);
        map->slots.items[at] = (uint32_t)index + 1;
    }
}

map_entry *map_get(job *job, map *map, uint32_t tag, clb_text key, bool *added)
{
    if (2 * map->entries.count >= map->slots.count)
        grow_slots(job, map);
    const uint32_t hash = hash_key(tag, key);
    uint32_t *slot = find_slot(map, tag, key, hash);
    if (added)
        *added = *slot == 0;
    if (*slot == 0) {
        const map_entry entry = {job_copy(job, key).data, (uint32_t)key.length, tag, hash, 0};
        APPEND(job, map->entries, entry);
        *slot = (uint32_t)map->entries.count;
    }
    return &map->entries.items[*slot - 1];
}

uint32_t map_intern(job *job, map *map, clb_text key)
{
    const map_entry *entry = map_get(job, map, 0, key, NULL);
    return (uint32_t)(entry - map->entries.items);
}

void offer_keys(spelling *spelling, const map *map)
{
    for (size_t index = 0; index < map->entries.count && spelling->steps <= MAX_SPELLING_STEPS;
         index++)
        spelling_offer(spelling, map_key(map, index));
}
