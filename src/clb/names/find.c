/* Names, and finding one: a sieve, the perfect hash, and one comparison. */
#include "../text.h"
#include "../view.h"
#include "digest.h"

/* Inlined, a rare path would take its registers from the common one. */
#ifdef __GNUC__
#define CLB_APART __attribute__((noinline))
#else
#define CLB_APART
#endif

uint32_t clb_name_count(const clb_tables *tables)
{
    return tables->names.count;
}

clb_text clb_name_text(const clb_tables *tables, clb_name name)
{
    return clb_spelling(tables, name);
}

/* Tables that were loaded at run time have no hash, because that takes gperf. */
CLB_APART static bool clb_search_names(const clb_tables *tables, clb_text text, clb_name *name)
{
    uint32_t low = 0;
    uint32_t high = tables->names.count;
    while (low < high) {
        const uint32_t middle = low + (high - low) / 2;
        const int order = clb_order_texts(text, clb_name_text(tables, middle));
        if (order == 0) {
            *name = middle;
            return true;
        }
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    return false;
}

/* The only name that can have the digest. */
static inline clb_name clb_candidate_for(const clb_tables *tables, uint64_t digest)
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

/* Each class of length has a path of its own, so that a lookup branches on the length once. Each
 * compares the words that its digest has read, which is faster than a call to memcmp. */
CLB_APART static bool clb_find_short(const clb_tables *tables, const char *text, size_t length,
                                     clb_name *name)
{
    const clb_name found = clb_candidate_for(tables, clb_digest_short(text, length));
    const clb_text known = clb_spelling(tables, found);
    if (known.length != length ||
        clb_load_short(text, length) != clb_load_short(known.data, length))
        return false;
    *name = found;
    return true;
}

static bool clb_find_medium(const clb_tables *tables, const char *text, size_t length,
                            clb_name *name)
{
    const clb_name found = clb_candidate_for(tables, clb_digest_words(text, length));
    const clb_text known = clb_spelling(tables, found);
    if (known.length != length || (clb_word_difference(text, known.data, 0) |
                                   clb_word_difference(text, known.data, clb_middle_word(length)) |
                                   clb_word_difference(text, known.data, length - CLB_WORD)) != 0)
        return false;
    *name = found;
    return true;
}

CLB_APART static bool clb_find_long(const clb_tables *tables, const char *text, size_t length,
                                    clb_name *name)
{
    const clb_name found = clb_candidate_for(tables, clb_digest(text, length));
    const clb_text known = clb_spelling(tables, found);
    if (known.length != length)
        return false;
    uint64_t difference = clb_word_difference(text, known.data, length - CLB_WORD);
    for (size_t at = 0; at + CLB_WORD < length; at += CLB_WORD)
        difference |= clb_word_difference(text, known.data, at);
    if (difference != 0)
        return false;
    *name = found;
    return true;
}

static inline bool clb_passes_sieve(const clb_tables *tables, const char *text, size_t length)
{
    return length != 0 &&
           (clb_view_sieve(tables)[clb_sieve_row(text, length)] >> clb_sieve_column(length) & 1);
}

CLB_APART static bool clb_find_sieved(const clb_tables *tables, const char *text, size_t length,
                                      clb_name *name)
{
    if (tables->shards.count == 0)
        return clb_search_names(tables, clb_slice(text, length), name);
    if (length >= CLB_WORD && length <= CLB_THREE_WORDS)
        return clb_find_medium(tables, text, length, name);
    if (length < CLB_WORD)
        return clb_find_short(tables, text, length, name);
    return length <= CLB_MAX_NAME && clb_find_long(tables, text, length, name);
}

bool clb_name_find(const clb_tables *tables, const char *text, size_t length, clb_name *name)
{
    return clb_passes_sieve(tables, text, length) && clb_find_sieved(tables, text, length, name);
}

/* A lexer may want no more than the answer, so the name's rows are left for clb_next to find. */
bool clb_lookup(const clb_profile *profile, const char *name, size_t length, clb_iter *iter)
{
    const clb_tables *tables = profile->tables;
    iter->name = CLB_NO_NAME;
    iter->opaque.next = iter->opaque.end = 0;
    if (!clb_passes_sieve(tables, name, length))
        return false;
    iter->opaque.tables = tables;
    iter->opaque.profile = profile;
    return clb_find_sieved(tables, name, length, &iter->name);
}
