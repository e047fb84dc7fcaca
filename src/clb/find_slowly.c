/* Finding a long name, or any name in tables that have no hash. */
#include "hash.h"
#include "text.h"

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

static bool find_long(const clb_tables *tables, const char *text, size_t length, clb_name *name)
{
    const clb_name found = clb_candidate(tables, clb_digest(text, length));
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

bool clb_private_find_slowly(const clb_tables *tables, const char *text, size_t length,
                             clb_name *name)
{
    if (length > CLB_MAX_NAME)
        return false;
    return tables->shards.count == 0 ? search_names(tables, clb_slice(text, length), name)
                                     : find_long(tables, text, length, name);
}
