#include "emit.h"

#include "base/lay_out.h"
#include "clb/names/digest.h"

/* Smaller shards cost more processes, and larger ones more of gperf's quadratic search. About one
 * shard in a billion is dealt so many names that these multipliers are too few. */
enum { NAMES_PER_SHARD = 96, MAX_SHARD_NAMES = 2 * NAMES_PER_SHARD, MAX_MULTIPLIERS = 4000000 };
enum { RUNS_AT_ONCE = 24 };

typedef struct {
    clb_name name;
    uint64_t digest;
} hashed_name;

typedef struct {
    hashed_name *items;
    size_t count, capacity;
    uint32_t multiplier;
    gperf_run run;
} shard;

static bool make_keys(const shard *names, uint32_t multiplier, uint16_t *keys)
{
    uint8_t taken[(1 << CLB_KEY_BITS) / 8] = {0};
    for (size_t index = 0; index < names->count; index++) {
        const uint16_t key = (uint16_t)clb_digest_key(names->items[index].digest, multiplier);
        if (taken[key / 8] >> (key % 8) & 1)
            return false;
        taken[key / 8] |= (uint8_t)(1U << (key % 8));
        keys[index] = key;
    }
    return true;
}

static uint32_t find_multiplier(job *job, const shard *names, uint16_t *keys)
{
    for (uint32_t attempt = 0; attempt < MAX_MULTIPLIERS && names->count <= MAX_SHARD_NAMES;
         attempt++) {
        const uint32_t multiplier = (uint32_t)(clb_mix(attempt + 1) >> 32) | 1;
        if (make_keys(names, multiplier, keys))
            return multiplier;
    }
    job_fail(job, JOB_INVALID,
             "the digests of the builtins' names collide" HINT "rename one of those added last");
}

/* The highest slot that any key, a miss's too, can reach. */
static size_t reach_of(const uint16_t *weights)
{
    size_t reach = 0;
    for (unsigned key = 0; key < 1U << CLB_KEY_BITS; key++) {
        const size_t sum = weight_of_key(weights, (uint16_t)key);
        reach = sum > reach ? sum : reach;
    }
    return reach;
}

/* Until the end a slot holds its name plus 1, or 0 while it is free. */
static bool fits_at(const tables_arrays *arrays, const clb_shard_record *record,
                    const uint16_t *keys, size_t count)
{
    for (size_t index = 0; index < count; index++) {
        const size_t slot = record->first_slot + weight_of_key(record->weights, keys[index]);
        if (slot < arrays->slots.count && arrays->slots.items[slot] != 0)
            return false;
    }
    return true;
}

static void start_shard(job *job, shard *names)
{
    uint16_t *keys = NEW(job, uint16_t, names->count);
    names->multiplier = find_multiplier(job, names, keys);
    names->run = (gperf_run){.keys = keys, .count = names->count};
    gperf_start(job, &names->run);
}

/* Shards may overlap: each starts in the free slots at the end of the previous one. */
static void add_shard(job *job, tables_arrays *arrays, const shard *names)
{
    const uint16_t *keys = names->run.keys;
    clb_shard_record record = {.multiplier = names->multiplier};
    gperf_finish(job, &names->run, record.weights);
    if (arrays->shards.count > 0)
        record.first_slot = arrays->shards.items[arrays->shards.count - 1].first_slot;
    while (!fits_at(arrays, &record, keys, names->count))
        record.first_slot++;
    arrays->shards.items[arrays->shards.count++] = record;
    const size_t end = record.first_slot + reach_of(record.weights) + 1;
    while (arrays->slots.count < end)
        APPEND(job, arrays->slots, 0);
    for (size_t index = 0; index < names->count; index++)
        arrays->slots.items[record.first_slot + weight_of_key(record.weights, keys[index])] =
            (uint16_t)(names->items[index].name + 1);
}

struct hashing {
    const clb_tables *tables;
    shard *shards;
    size_t count, started;
};

static void start_shards(job *job, hashing *work, size_t finished)
{
    while (work->started < work->count && work->started < finished + RUNS_AT_ONCE)
        start_shard(job, &work->shards[work->started++]);
}

hashing *start_perfect_hash(job *job, const clb_tables *tables)
{
    const uint32_t name_count = clb_name_count(tables);
    const uint32_t shard_count = (name_count + NAMES_PER_SHARD - 1) / NAMES_PER_SHARD;
    shard *shards = NEW(job, shard, shard_count);
    for (clb_name name = 0; name < name_count; name++) {
        const clb_text text = clb_name_text(tables, name);
        const uint64_t digest = clb_digest(text.data, text.length);
        APPEND(job, shards[clb_digest_shard(digest, shard_count)], (hashed_name){name, digest});
    }
    hashing *work = NEW(job, hashing, 1);
    *work = (hashing){tables, shards, shard_count, 0};
    start_shards(job, work, 0);
    return work;
}

const clb_tables *finish_perfect_hash(job *job, hashing *work)
{
    tables_arrays arrays = arrays_of_tables(work->tables);
    arrays.shards.items = NEW(job, clb_shard_record, work->count);
    arrays.slots.items = job_grow(job, NULL, 1, &arrays.slots.capacity, sizeof(uint16_t));
    for (size_t index = 0; index < work->count; index++) {
        start_shards(job, work, index);
        add_shard(job, &arrays, &work->shards[index]);
    }
    for (size_t slot = 0; slot < arrays.slots.count; slot++)
        arrays.slots.items[slot] -= arrays.slots.items[slot] != 0;
    return lay_out_tables(job, &arrays);
}
