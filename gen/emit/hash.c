#include "hash.h"

#include "clb/digest.h"
#include "gperf.h"
#include "load/pack.h"

/* Smaller shards cost more processes, and larger ones more of gperf's quadratic search. */
enum { NAMES_PER_SHARD = 128, MAX_SHARD_NAMES = 4 * NAMES_PER_SHARD, MAX_MULTIPLIERS = 2000 };

typedef struct {
    clb_name name;
    uint64_t digest;
} hashed_name;

typedef VECTOR(hashed_name) shard;

static bool make_keys(const shard *names, uint32_t multiplier, uint16_t *keys)
{
    uint8_t taken[(UINT16_MAX + 1) / 8] = {0};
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
             "the digests of the builtins' names collide; rename one of those added last");
}

/* The highest slot that any key, a miss's too, can reach. */
static size_t reach_of(const key_weights *weights)
{
    size_t reach = 0;
    for (size_t position = 0; position < CLB_KEY_DIGITS; position++) {
        uint16_t most = 0;
        for (size_t digit = 0; digit < CLB_DIGIT_VALUES; digit++)
            most = weights->of[position][digit] > most ? weights->of[position][digit] : most;
        reach += most;
    }
    return reach;
}

/* A miss may land in the next shard's slots, so they start after this one's last hit. */
static size_t add_shard(job *job, table_arrays *arrays, const shard *names, size_t first_slot)
{
    uint16_t keys[MAX_SHARD_NAMES];
    const uint32_t multiplier = find_multiplier(job, names, keys);
    const key_weights weights = gperf_weigh(job, keys, names->count);
    APPEND(job, arrays->shards, (clb_shard_record){multiplier, (uint32_t)first_slot});
    for (size_t position = 0; position < CLB_KEY_DIGITS; position++) {
        for (size_t digit = 0; digit < CLB_DIGIT_VALUES; digit++)
            APPEND(job, arrays->weights, weights.of[position][digit]);
    }
    for (const size_t last = first_slot + reach_of(&weights); arrays->slots.count <= last;)
        APPEND(job, arrays->slots, 0);
    size_t end = first_slot;
    for (size_t index = 0; index < names->count; index++) {
        const size_t slot = first_slot + weight_of_key(&weights, keys[index]);
        arrays->slots.items[slot] = (uint16_t)names->items[index].name;
        end = slot >= end ? slot + 1 : end;
    }
    return end;
}

const clb_tables *with_perfect_hash(job *job, const clb_tables *tables)
{
    const uint32_t name_count = clb_name_count(tables);
    const uint32_t shard_count = (name_count + NAMES_PER_SHARD - 1) / NAMES_PER_SHARD;
    table_arrays arrays = arrays_of_tables(tables);
    clb_name_record *records = NEW(job, clb_name_record, name_count);
    shard *shards = NEW(job, shard, shard_count);
    for (clb_name name = 0; name < name_count; name++) {
        const clb_text text = clb_name_text(tables, name);
        const uint64_t digest = clb_digest(text.data, text.length);
        records[name] = arrays.names.items[name];
        records[name].fingerprint = clb_digest_fingerprint(digest);
        APPEND(job, shards[clb_digest_shard(digest, shard_count)], (hashed_name){name, digest});
    }
    arrays.names.items = records;
    arrays.shards.items = NULL;
    arrays.weights.items = arrays.slots.items = NULL;
    size_t first_slot = 0;
    for (size_t index = 0; index < shard_count; index++)
        first_slot = add_shard(job, &arrays, &shards[index], first_slot);
    return lay_out_tables(job, &arrays);
}
