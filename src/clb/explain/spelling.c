/* How alike two spellings are, and the names that a misspelt one most likely meant. */
#include "../text.h"
#include "../view.h"

enum {
    CLB_SPELLING_MAX_EDITS = 6,
    CLB_SPELLING_BUDGET = 8000000 /* letters compared in one search, which bounds its time */
};

static size_t clb_least(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* Letters that both spellings start or end with never need an edit. */
static void clb_trim_alike(clb_text *a, clb_text *b)
{
    while (a->length > 0 && b->length > 0 && clb_lower(*a->data) == clb_lower(*b->data)) {
        *a = clb_slice(a->data + 1, a->length - 1);
        *b = clb_slice(b->data + 1, b->length - 1);
    }
    while (a->length > 0 && b->length > 0 &&
           clb_lower(a->data[a->length - 1]) == clb_lower(b->data[b->length - 1])) {
        a->length--;
        b->length--;
    }
}

/* Levenshtein's distance, with a swap of two neighbours counted as one edit. It is CLB_FAR if it is
 * more than `allowed`. Adds the letters that it compares to `steps`. */
static unsigned clb_count_edits(clb_text typed, clb_text known, size_t allowed, size_t *steps)
{
    if (typed.length > known.length + allowed || known.length > typed.length + allowed ||
        known.length > CLB_MAX_NAME)
        return CLB_FAR;
    *steps += known.length;
    clb_trim_alike(&typed, &known);

    uint16_t rows[3][CLB_MAX_NAME + 1];
    for (size_t j = 0; j <= known.length; j++)
        rows[0][j] = (uint16_t)j;
    for (size_t i = 1; i <= typed.length; i++) {
        uint16_t *row = rows[i % 3];
        const uint16_t *above = rows[(i + 2) % 3];
        const char letter = clb_lower(typed.data[i - 1]);
        size_t best = row[0] = (uint16_t)i;
        for (size_t j = 1; j <= known.length; j++) {
            const char other = clb_lower(known.data[j - 1]);
            size_t cost = clb_least((size_t)above[j - 1] + (letter != other),
                                    clb_least(above[j], row[j - 1]) + 1);
            if (i > 1 && j > 1 && letter == clb_lower(known.data[j - 2]) &&
                other == clb_lower(typed.data[i - 2]))
                cost = clb_least(cost, rows[(i + 1) % 3][j - 2] + 1U);
            row[j] = (uint16_t)cost;
            best = clb_least(best, cost);
        }
        *steps += known.length;
        if (best > allowed)
            return CLB_FAR;
    }
    const unsigned distance = rows[typed.length % 3][known.length];
    return distance <= allowed ? distance : (unsigned)CLB_FAR;
}

static size_t clb_allowed_edits(size_t length)
{
    return clb_least((length + 2) / 3, CLB_SPELLING_MAX_EDITS);
}

unsigned clb_private_distance(clb_text typed, clb_text known)
{
    size_t steps = 0;
    return clb_count_edits(typed, known, clb_allowed_edits(typed.length), &steps);
}

static bool clb_has_any(const clb_profile *profile, const clb_set_record *set)
{
    for (uint32_t row = set->first; row < set->first + set->count; row++) {
        if (clb_is_open(profile, clb_traits_of(profile->tables, row).gate))
            return true;
    }
    return false;
}

size_t clb_nearest_names(const clb_profile *profile, const char *text, size_t length,
                         clb_name *names, size_t capacity)
{
    size_t count = 0;
    size_t steps = 0;
    size_t nearest = clb_allowed_edits(length);
    for (clb_name name = 0; name < profile->tables->names.count && steps < CLB_SPELLING_BUDGET;
         name++) {
        const clb_text known = clb_spelling(profile->tables, name);
        const unsigned distance = clb_count_edits(clb_slice(text, length), known, nearest, &steps);
        if (distance == CLB_FAR || !clb_has_any(profile, clb_set_of(profile->tables, name)))
            continue;
        if (distance < nearest)
            count = 0;
        nearest = distance;
        if (count < capacity)
            names[count++] = name;
    }
    return count;
}
