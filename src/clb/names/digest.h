/* From a name to its key in the perfect hash. The generator and the runtime share this.
 *
 * gperf's time and table grow quadratically with its keys, so a digest deals the names into small
 * shards, and gperf hashes a three-digit key within each. Bytes are read one by one, which gives
 * the same digest on every host; compilers merge the reads. */
#ifndef CLB_DIGEST_H
#define CLB_DIGEST_H

#include "clbuiltins/tables.h"

static inline uint64_t clb_load32(const char *text)
{
    const unsigned char *byte = (const unsigned char *)text;
    return (uint32_t)byte[0] | (uint32_t)byte[1] << 8 | (uint32_t)byte[2] << 16 |
           (uint32_t)byte[3] << 24;
}

static inline uint64_t clb_load64(const char *text)
{
    return clb_load32(text) | clb_load32(text + 4) << 32;
}

/* All the bytes of a text of 1 to 7. */
static inline uint64_t clb_load_short(const char *text, size_t length)
{
    const unsigned char *byte = (const unsigned char *)text;
    if (length >= 4)
        return clb_load32(text) | clb_load32(text + length - 4) << 32;
    return (uint32_t)byte[0] | (uint32_t)byte[length / 2] << 8 | (uint32_t)byte[length - 1] << 16;
}

/* A product carries a change only upwards, so the high bits are folded down first. */
static inline uint64_t clb_mix_by(uint64_t value, uint64_t odd)
{
    return (value ^ value >> 29) * odd;
}

static inline uint64_t clb_mix(uint64_t value)
{
    return clb_mix_by(value, UINT64_C(0x9e3779b97f4a7c15));
}

/* A text's first, middle and last words hold all of it, up to this length. */
enum { CLB_WORD = 8, CLB_THREE_WORDS = 3 * CLB_WORD };

static inline size_t clb_middle_word(size_t length)
{
    return (length - CLB_WORD) / 2;
}

static inline uint64_t clb_digest_short(const char *text, size_t length)
{
    return clb_mix(clb_load_short(text, length)) + length * UINT64_C(0xd6e8feb86659fd93);
}

static inline uint64_t clb_digest_words(const char *text, size_t length)
{
    return clb_mix(clb_load64(text) + length) +
           clb_mix_by(clb_load64(text + clb_middle_word(length)), UINT64_C(0xd6e8feb86659fd93)) +
           clb_mix_by(clb_load64(text + length - CLB_WORD), UINT64_C(0xbf58476d1ce4e5b9));
}

/* `length` must not be 0. */
static inline uint64_t clb_digest(const char *text, size_t length)
{
    if (length < CLB_WORD)
        return clb_digest_short(text, length);
    if (length <= CLB_THREE_WORDS)
        return clb_digest_words(text, length);
    uint64_t state = length;
    for (size_t at = 0; at + CLB_THREE_WORDS < length; at += CLB_THREE_WORDS)
        state = clb_mix(state) + clb_digest_words(text + at, CLB_THREE_WORDS);
    return clb_mix(state) + clb_digest_words(text + length - CLB_THREE_WORDS, CLB_THREE_WORDS);
}

/* Most words that a compiler looks up are no builtins. Their end bytes and their length turn nearly
 * all of them away before a digest is made. `length` must not be 0. */
static inline size_t clb_sieve_row(const char *text, size_t length)
{
    return ((unsigned char)text[0] * 9U + (unsigned char)text[length - 1]) % CLB_SIEVE_SIZE;
}

static inline unsigned clb_sieve_column(size_t length)
{
    return length % 32;
}

static inline uint32_t clb_digest_shard(uint64_t digest, uint32_t shard_count)
{
    return (uint32_t)((digest >> 32) * shard_count >> 32);
}

/* The generator picks a multiplier under which the keys of a shard all differ. */
static inline uint32_t clb_digest_key(uint64_t digest, uint32_t multiplier)
{
    return (uint32_t)(digest * multiplier >> (64 - CLB_KEY_BITS));
}

/* Which of a shard's weights a digit of the key selects. The last digit has all the bits left. */
static inline size_t clb_weight_index(size_t key, size_t position)
{
    const size_t rest = key >> (CLB_DIGIT_BITS * position);
    return (position << CLB_DIGIT_BITS) +
           (position + 1 < CLB_KEY_DIGITS ? rest % (1U << CLB_DIGIT_BITS) : rest);
}

/* Where the search for a type's name in a symbol starts, among a power of two of slots. It goes on
 * to the next free one. One of C's own scalars has no length there, so it goes by its first byte.
 */
static inline uint32_t clb_mangled_slot(const char *text, size_t length, uint32_t slot_count)
{
    return (uint32_t)(clb_sieve_row(text, length) + length * 37) & (slot_count - 1);
}

#endif
