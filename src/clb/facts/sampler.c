/* Whether the specification defines a read with a constant sampler. */
#include "facts.h"

/* The constant in one field of a sampler. Its text is NULL if the field was left out. A fact's
 * enumeration has every constant of its field, so together they give the field's bits. */
static clb_value clb_sampler_field(const clb_facts *calls, clb_fact_key key, uint32_t sampler)
{
    uint32_t bits = 0;
    clb_value constant;
    for (size_t index = 0; clb_fact_enumerator(calls, key, index, &constant); index++)
        bits |= constant.number;
    for (size_t index = 0; clb_fact_enumerator(calls, key, index, &constant); index++) {
        if (constant.number == (sampler & bits))
            return constant;
    }
    const clb_value other = {sampler & bits ? "two constants of one kind" : NULL, sampler & bits, 0,
                             NULL};
    return other;
}

static void clb_put_choices(clb_writer *writer, const char *words)
{
    clb_private_put(writer, "; use ");
    for (bool is_first = true; *words != '\0'; is_first = false) {
        const clb_text word = clb_take_word(&words);
        if (!is_first)
            clb_private_put(writer, *words == '\0' ? " or " : ", ");
        clb_private_put_text(writer, word);
    }
}

size_t clb_sampler_explain(const clb_tables *tables, const clb_facts *calls, clb_overload overload,
                           uint32_t sampler, char *buffer, size_t size)
{
    clb_writer writer = clb_writer_on(buffer, size);
    const clb_value coordinates = clb_sampler_field(calls, CLB_FACT_SAMPLER_COORDINATES, sampler);
    const bool is_unnormalized = coordinates.text && coordinates.number == 0;
    const unsigned last = is_unnormalized ? CLB_FACT_SAMPLER_UNNORMALIZED : CLB_FACT_SAMPLER_FILTER;
    for (unsigned key = CLB_FACT_SAMPLER_COORDINATES; key <= last && writer.length == 0; key++) {
        const clb_value defined = clb_fact(tables, calls, overload, (clb_fact_key)key);
        const bool is_pair = key == CLB_FACT_SAMPLER_UNNORMALIZED;
        const clb_value given = clb_sampler_field(
            calls, is_pair ? CLB_FACT_SAMPLER_ADDRESSING : (clb_fact_key)key, sampler);
        if (defined.count == 0 || !given.text ||
            clb_lists_word(defined.text, clb_text_of(given.text)))
            continue;
        clb_private_put_text(&writer, clb_spelling(tables, overload.name));
        clb_private_put(&writer, " is undefined with a sampler that has ");
        clb_private_put(&writer, given.text);
        clb_private_put(&writer, is_pair ? " and " : "");
        clb_private_put(&writer, is_pair ? coordinates.text : "");
        clb_put_choices(&writer, defined.text);
    }
    return clb_private_finish(&writer);
}
