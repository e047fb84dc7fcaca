/* Finding a name: a sieve, the perfect hash, and one comparison. */
#include "hash.h"

/* Each class of length has a path of its own, so that a lookup branches on the length once. Each
 * compares the words that its digest has read, which is faster than a call to memcmp. */
static bool find_short(const clb_tables *tables, const char *text, size_t length, clb_name *name)
{
    const clb_name found = clb_candidate(tables, clb_digest_short(text, length));
    const clb_text known = clb_spelling(tables, found);
    if (known.length != length ||
        clb_load_short(text, length) != clb_load_short(known.data, length))
        return false;
    *name = found;
    return true;
}

static bool find_medium(const clb_tables *tables, const char *text, size_t length, clb_name *name)
{
    const clb_name found = clb_candidate(tables, clb_digest_words(text, length));
    const clb_text known = clb_spelling(tables, found);
    if (known.length != length || (clb_word_difference(text, known.data, 0) |
                                   clb_word_difference(text, known.data, clb_middle_word(length)) |
                                   clb_word_difference(text, known.data, length - CLB_WORD)) != 0)
        return false;
    *name = found;
    return true;
}

bool clb_name_find(const clb_tables *tables, const char *text, size_t length, clb_name *name)
{
    if (length == 0 ||
        !(clb_view_sieve(tables)[clb_sieve_row(text, length)] >> clb_sieve_column(length) & 1))
        return false;
    if (length > CLB_THREE_WORDS || tables->shards.count == 0)
        return clb_private_find_slowly(tables, text, length, name);
    return length < CLB_WORD ? find_short(tables, text, length, name)
                             : find_medium(tables, text, length, name);
}
