/* From a name to its key in the perfect hash. The generator and the runtime share this.
 *
 * gperf's time and table grow quadratically with its keys, so a digest deals the names into small
 * shards, and gperf hashes a four-digit key within each. Bytes are read one by one, which gives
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

/* The middle word of a text of 8 or more. With the first and the last it covers 24 bytes. */
static inline uint64_t clb_load_middle(const char *text, size_t length)
{
    return clb_load64(text + (length < 16 ? 0 : 8));
}

static inline uint64_t clb_mix(uint64_t value)
{
    return (value ^ value >> 29) * UINT64_C(0x9e3779b97f4a7c15);
}

/* `length` must not be 0. */
static inline uint64_t clb_digest(const char *text, size_t length)
{
    if (length < 8)
        return clb_mix(clb_load_short(text, length) * UINT64_C(0xd6e8feb86659fd93) + length);
    uint64_t state = clb_load64(text) * UINT64_C(0xd6e8feb86659fd93) +
                     clb_mix(clb_load_middle(text, length)) + length;
    for (size_t at = 16; at + 8 < length; at += 8)
        state = clb_mix(state) + clb_load64(text + at);
    return clb_mix(state ^ clb_mix(clb_load64(text + length - 8) + length) >> 1);
}

static inline uint32_t clb_digest_shard(uint64_t digest, uint32_t shard_count)
{
    return (uint32_t)((digest >> 32) * shard_count >> 32);
}

static inline uint8_t clb_digest_fingerprint(uint64_t digest)
{
    return (uint8_t)(digest >> 32);
}

/* The generator picks a multiplier under which the keys of a shard all differ. */
static inline uint32_t clb_digest_key(uint64_t digest, uint32_t multiplier)
{
    return (uint32_t)(digest * multiplier >> 48);
}

static inline uint32_t clb_key_digit(uint32_t key, unsigned position)
{
    return (key >> (4 * position)) % CLB_DIGIT_VALUES;
}

#endif
