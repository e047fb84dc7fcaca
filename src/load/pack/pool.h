/* Runs of items in one array, sharing what they can: a run that starts or ends a longer one takes
 * no room, and the others follow each other so that one's last items are the next one's first. */
#ifndef LOAD_PACK_POOL_H
#define LOAD_PACK_POOL_H

#include "base/buffer.h"
#include "base/map.h"

typedef struct {
    size_t item_size;
    bool is_compact; /* otherwise runs only share if they would outgrow a 16-bit index */
    map runs;        /* an entry's value is where it starts, in items, once the pool is laid out */
} pool;

/* Returns the run's number. */
uint32_t pool_add(job *job, pool *pool, const void *items, size_t count);

/* Returns the array, after the last run has been added, and sets `count` to its items. */
void *pool_lay_out(job *job, pool *pool, size_t *count);

static inline uint32_t pool_start(const pool *pool, uint32_t run)
{
    return pool->runs.entries.items[run].value;
}

#endif
