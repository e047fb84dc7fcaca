#include "pack.h"

enum { SIEVE_BITS = 1 << 16, MAX_OVERLAP = 4 };

/* A run that another holds has that one's number, plus 1, as its `host`. */
typedef struct {
    uint32_t host, offset;
    uint32_t next[MAX_OVERLAP]; /* the run, plus 1, that starts with the same 1, 2, ... items */
    bool is_placed;
} placing;

typedef struct {
    job *job;
    pool *pool;
    placing *runs;
    map heads; /* from a run's first items to a list of those that start so */
    buffer bytes;
    uint8_t sieve[SIEVE_BITS / 8];
} layout;

uint32_t pool_add(job *job, pool *pool, const void *items, size_t count)
{
    return map_intern(job, &pool->runs, clb_slice(count > 0 ? items : "", count * pool->item_size));
}

/* Few pieces of a run are runs themselves, and this tells most of the others without hashing. */
static size_t sieve_bit(const pool *pool, clb_text run)
{
    const unsigned char *bytes = (const unsigned char *)run.data;
    return (run.length * 2053 + (size_t)bytes[0] * 257 + bytes[run.length - pool->item_size]) %
           SIEVE_BITS;
}

static void adopt(layout *self, size_t host, size_t offset, size_t length)
{
    const map *runs = &self->pool->runs;
    const clb_text piece = {map_key(runs, host).data + offset, length};
    const size_t bit = sieve_bit(self->pool, piece);
    const map_entry *entry =
        self->sieve[bit / 8] >> (bit % 8) & 1 ? map_find(runs, 0, piece) : NULL;
    if (entry)
        self->runs[entry - runs->entries.items] =
            (placing){.host = (uint32_t)host + 1, .offset = (uint32_t)offset};
}

static void find_hosts(layout *self)
{
    const map *runs = &self->pool->runs;
    for (size_t run = 0; run < runs->entries.count; run++) {
        const clb_text key = map_key(runs, run);
        const size_t bit = key.length > 0 ? sieve_bit(self->pool, key) : 0;
        self->sieve[bit / 8] |= (uint8_t)(1U << (bit % 8));
    }
    for (size_t run = 0; run < runs->entries.count; run++) {
        const size_t length = map_key(runs, run).length;
        for (size_t cut = self->pool->item_size; cut < length; cut += self->pool->item_size) {
            adopt(self, run, 0, cut);
            adopt(self, run, cut, length - cut);
        }
    }
}

static void list_heads(layout *self)
{
    for (size_t run = 0; run < self->pool->runs.entries.count; run++) {
        const clb_text key = map_key(&self->pool->runs, run);
        for (size_t items = 1; items <= MAX_OVERLAP && self->runs[run].host == 0; items++) {
            const clb_text start = {key.data, items * self->pool->item_size};
            if (start.length >= key.length)
                break;
            map_entry *head = map_get(self->job, &self->heads, 0, start, NULL);
            self->runs[run].next[items - 1] = head->value;
            head->value = (uint32_t)run + 1;
        }
    }
}

static void place_run(layout *self, size_t run, size_t overlap)
{
    const clb_text key = map_key(&self->pool->runs, run);
    self->runs[run].is_placed = true;
    self->runs[run].offset = key.length > 0 ? (uint32_t)(self->bytes.count - overlap) : 0;
    buffer_add(self->job, &self->bytes, clb_slice(key.data + overlap, key.length - overlap));
}

/* Places a run that starts as the array ends. Returns false if none is left. */
static bool place_follower(layout *self)
{
    for (size_t items = MAX_OVERLAP; items > 0; items--) {
        const size_t overlap = items * self->pool->item_size;
        if (overlap > self->bytes.count)
            continue;
        map_entry *head = map_find(
            &self->heads, 0, clb_slice(self->bytes.items + self->bytes.count - overlap, overlap));
        while (head && head->value != 0 && self->runs[head->value - 1].is_placed)
            head->value = self->runs[head->value - 1].next[items - 1];
        if (head && head->value != 0) {
            place_run(self, head->value - 1, overlap);
            return true;
        }
    }
    return false;
}

void *pool_lay_out(job *job, pool *pool, size_t *count)
{
    const size_t run_count = pool->runs.entries.count;
    layout self = {.job = job, .pool = pool, .runs = NEW(job, placing, run_count)};
    size_t bytes = 0;
    for (size_t run = 0; run < run_count; run++)
        bytes += map_key(&pool->runs, run).length;
    if (pool->is_compact || bytes / pool->item_size > UINT16_MAX) {
        find_hosts(&self);
        list_heads(&self);
    }
    for (size_t run = 0; run < run_count; run++) {
        if (self.runs[run].host != 0 || self.runs[run].is_placed)
            continue;
        place_run(&self, run, 0);
        while (place_follower(&self)) {
        }
    }
    for (size_t run = 0; run < run_count; run++) {
        size_t offset = 0;
        for (size_t at = run + 1; at != 0; at = self.runs[at - 1].host)
            offset += self.runs[at - 1].offset;
        pool->runs.entries.items[run].value = (uint32_t)(offset / pool->item_size);
    }
    *count = self.bytes.count / pool->item_size;
    return self.bytes.items;
}
