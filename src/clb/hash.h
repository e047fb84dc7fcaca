/* What the common and the rare ways of finding a name share. */
#ifndef CLB_HASH_H
#define CLB_HASH_H

#include "digest.h"
#include "view.h"

/* The only name that can have the digest. */
static inline clb_name clb_candidate(const clb_tables *tables, uint64_t digest)
{
    const clb_shard_record *shard =
        &clb_view_shards(tables)[clb_digest_shard(digest, tables->shards.count)];
    const size_t key = clb_digest_key(digest, shard->multiplier);
    return clb_view_slots(
        tables)[(size_t)shard->first_slot + shard->weights[clb_weight_index(key, 0)] +
                shard->weights[clb_weight_index(key, 1)] +
                shard->weights[clb_weight_index(key, 2)]];
}

static inline uint64_t clb_word_difference(const char *a, const char *b, size_t at)
{
    return clb_load64(a + at) ^ clb_load64(b + at);
}

/* For a long name, or tables with no hash. It stands apart so that its loops cost the common case
 * no registers. */
bool clb_private_find_slowly(const clb_tables *tables, const char *text, size_t length,
                             clb_name *name);

#endif
