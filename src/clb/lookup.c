/* Finding a name, and walking over its overloads. */
#include "digest.h"
#include "text.h"
#include "view.h"

/* Reads the same words as the digest, which is faster than a call to memcmp. */
static bool same_bytes(const char *a, const char *b, size_t length)
{
    if (length < 8)
        return clb_load_short(a, length) == clb_load_short(b, length);
    uint64_t difference = (clb_load64(a) ^ clb_load64(b)) |
                          (clb_load_middle(a, length) ^ clb_load_middle(b, length)) |
                          (clb_load64(a + length - 8) ^ clb_load64(b + length - 8));
    for (size_t at = 16; at + 8 < length; at += 8)
        difference |= clb_load64(a + at) ^ clb_load64(b + at);
    return difference == 0;
}

static int order_names(clb_text a, clb_text b)
{
    for (size_t at = 0; at < a.length && at < b.length; at++) {
        if (a.data[at] != b.data[at])
            return (unsigned char)a.data[at] - (unsigned char)b.data[at];
    }
    return (a.length > b.length) - (a.length < b.length);
}

/* Tables that were loaded at run time have no hash, because that takes gperf. */
static bool search_names(const clb_tables *tables, clb_text text, clb_name *name)
{
    uint32_t low = 0;
    uint32_t high = tables->names.count;
    while (low < high) {
        const uint32_t middle = low + (high - low) / 2;
        const int order = order_names(text, clb_name_text(tables, middle));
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

bool clb_name_find(const clb_tables *tables, const char *text, size_t length, clb_name *name)
{
    if (length == 0 || length > CLB_MAX_NAME)
        return false;
    if (tables->shards.count == 0)
        return search_names(tables, clb_slice(text, length), name);

    const uint64_t digest = clb_digest(text, length);
    const size_t index = clb_digest_shard(digest, tables->shards.count);
    const clb_shard_record shard = clb_view_shards(tables)[index];
    const uint32_t key = clb_digest_key(digest, shard.multiplier);
    const uint16_t *weights = clb_view_weights(tables) + index * CLB_KEY_DIGITS * CLB_DIGIT_VALUES;
    const uint32_t slot = shard.first_slot + weights[clb_key_digit(key, 0)] +
                          weights[clb_key_digit(key, 1) + CLB_DIGIT_VALUES] +
                          weights[clb_key_digit(key, 2) + 2 * CLB_DIGIT_VALUES] +
                          weights[clb_key_digit(key, 3) + 3 * CLB_DIGIT_VALUES];

    const clb_name found = clb_view_slots(tables)[slot];
    const clb_name_record *record = &clb_view_names(tables)[found];
    if (record->fingerprint != clb_digest_fingerprint(digest) || record->length != length ||
        !same_bytes(text, clb_string_at(tables, record->text), length))
        return false;
    *name = found;
    return true;
}

uint32_t clb_name_count(const clb_tables *tables)
{
    return tables->names.count;
}

clb_text clb_name_text(const clb_tables *tables, clb_name name)
{
    const clb_name_record *record = &clb_view_names(tables)[name];
    return clb_slice(clb_string_at(tables, record->text), record->length);
}

clb_iter clb_all_overloads(const clb_tables *tables, clb_name name)
{
    const clb_set_record *set = clb_set_of(tables, name);
    const clb_iter iter = {name, {set->first, set->first + set->count, tables, NULL}};
    return iter;
}

bool clb_lookup(const clb_profile *profile, const char *name, size_t length, clb_iter *iter)
{
    clb_name found = 0;
    if (!clb_name_find(profile->tables, name, length, &found)) {
        iter->opaque.next = iter->opaque.end = 0;
        return false;
    }
    *iter = clb_all_overloads(profile->tables, found);
    iter->opaque.profile = profile;
    return true;
}

bool clb_next(clb_iter *iter, clb_overload *overload)
{
    while (iter->opaque.next < iter->opaque.end) {
        const uint32_t row = iter->opaque.next++;
        const clb_profile *profile = iter->opaque.profile;
        if (!profile || clb_is_open(profile, clb_traits_of(iter->opaque.tables, row).gate)) {
            *overload = clb_overload_at(iter->name, row);
            return true;
        }
    }
    return false;
}
