/* Targets, and finding the one that a triple has. */
#include "../text.h"
#include "../view.h"

const char *clb_target_name(const clb_tables *tables, clb_target target)
{
    if (target >= tables->targets.count)
        return NULL;
    return clb_string_at(tables, clb_view_targets(tables)[target].name);
}

const char *clb_target_triple(const clb_tables *tables, clb_target target)
{
    if (target >= tables->targets.count)
        return NULL;
    return clb_string_at(tables, clb_view_targets(tables)[target].triple);
}

unsigned clb_target_pointer_bits(const clb_tables *tables, clb_target target)
{
    return clb_view_targets(tables)[target].pointer_bits;
}

clb_target clb_default_target(const clb_tables *tables)
{
    return clb_view_defaults(tables)->target;
}

/* Cuts off the text up to the next dash, and the dash. */
static clb_text clb_take_triple_part(clb_text *rest)
{
    clb_text part = clb_slice(rest->data, 0);
    while (part.length < rest->length && part.data[part.length] != '-')
        part.length++;
    const size_t taken = part.length + (part.length < rest->length);
    *rest = taken > 0 ? clb_slice(rest->data + taken, rest->length - taken) : *rest;
    return part;
}

static bool clb_lists_triple_part(const char *words, clb_text part)
{
    while (*words != '\0') {
        clb_text word = clb_take_word(&words);
        const bool is_prefix = word.data[word.length - 1] == '*';
        word.length -= is_prefix;
        if (clb_same_text(word, is_prefix && part.length > word.length
                                    ? clb_slice(part.data, word.length)
                                    : part))
            return true;
    }
    return false;
}

/* Clang's driver takes the parts after the architecture in any order. */
static bool clb_lists_any_triple_part(const char *words, clb_text rest)
{
    while (rest.length > 0) {
        if (clb_lists_triple_part(words, clb_take_triple_part(&rest)))
            return true;
    }
    return false;
}

/* Returns the first row that the triple matches, or NULL. */
static const clb_triple_record *clb_triple_row(const clb_tables *tables, clb_text triple)
{
    const clb_text architecture = clb_take_triple_part(&triple);
    for (uint32_t index = 0; index < tables->triples.count; index++) {
        const clb_triple_record *row = &clb_view_triples(tables)[index];
        const char *with = clb_string_at(tables, row->with);
        if (clb_lists_triple_part(clb_string_at(tables, row->architectures), architecture) &&
            (*with == '\0' || clb_lists_any_triple_part(with, triple)) &&
            !clb_lists_any_triple_part(clb_string_at(tables, row->without), triple))
            return row;
    }
    return NULL;
}

const char *clb_target_refusal(const clb_tables *tables, const char *triple, size_t length)
{
    const clb_triple_record *row = clb_triple_row(tables, clb_slice(triple, length));
    const char *reason = row ? clb_string_at(tables, row->refusal) : "";
    return *reason != '\0' ? reason : NULL;
}

bool clb_target_find(const clb_tables *tables, const char *triple, size_t length,
                     clb_target *target)
{
    clb_text rest = clb_slice(triple, length);
    const clb_triple_record *row = clb_triple_row(tables, rest);
    if (row && *clb_string_at(tables, row->refusal) != '\0')
        return false;
    /* A target's own name beats a mere alias, so that an overlay's target can have such a name. */
    const bool is_flavour = row && *clb_string_at(tables, row->with) != '\0';
    const clb_text architecture = clb_take_triple_part(&rest);
    for (uint32_t index = 0; index < tables->targets.count && !is_flavour; index++) {
        if (clb_text_is(architecture, clb_target_name(tables, (clb_target)index))) {
            *target = (clb_target)index;
            return true;
        }
    }
    if (row)
        *target = (clb_target)row->target;
    return row != NULL;
}
