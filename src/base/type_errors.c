#include "base.h"

#include "clb/types/type.h"

/* Offers every type and qualifier, and each number with the width that the word ends in. */
spelling nearest_type_word(job *job, const clb_tables *tables, clb_text word)
{
    const clb_text stem = text_without_number(word);
    spelling whole = spelling_of(word);
    spelling element = spelling_of(stem);
    for (uint16_t base = 1; clb_base_name(tables, base); base++) {
        spelling_offer(&whole, text_of(clb_base_name(tables, base)));
        if (clb_is_builtin_kind(clb_base_kind(tables, base)))
            spelling_offer(&element, text_of(clb_base_name(tables, base)));
    }
    for (unsigned value = 1; clb_private_space_name(value); value++)
        spelling_offer(&whole, text_of(clb_private_space_name(value)));
    for (unsigned value = 1; clb_private_access_name(value); value++)
        spelling_offer(&whole, text_of(clb_private_access_name(value)));
    if (element.distance >= whole.distance)
        return whole;
    buffer vector = {0};
    buffer_add(job, &vector, element.nearest);
    buffer_add(job, &vector, text_between(stem.data + stem.length, word.data + word.length));
    element.nearest = buffer_text(&vector);
    return element;
}

type_error describe_type_error(job *job, const clb_tables *tables, clb_parse_status status,
                               clb_text text, clb_text word)
{
    buffer out = {0};
    text = text_trim(text);
    if (status == CLB_PARSE_UNKNOWN_TYPE) {
        const spelling nearest = nearest_type_word(job, tables, word);
        return (type_error){format_text(job, "unknown type '%.*s'", QUOTED(word)).data,
                            spelling_hint(job, &nearest)};
    }
    if (status == CLB_PARSE_BAD_WIDTH)
        buffer_printf(job, &out,
                      "illegal type '%.*s': a vector has 2, 3, 4, 8 or 16 integers or floats",
                      QUOTED(word));
    else if (status == CLB_PARSE_BAD_ACCESS)
        buffer_printf(job, &out,
                      "illegal type '%.*s': only an image or a pipe has an access qualifier",
                      QUOTED(text));
    else if (status == CLB_PARSE_CONFLICT)
        buffer_printf(job, &out, "illegal type '%.*s': '%.*s' conflicts with a word before it",
                      QUOTED(text), QUOTED(word));
    else if (status == CLB_PARSE_NO_TYPE)
        buffer_printf(job, &out, "expected a type%s%.*s%s", text.length > 0 ? " in '" : "",
                      QUOTED(text), text.length > 0 ? "'" : "");
    else if (word.length > 0 && (unsigned char)*word.data >= 0x80)
        buffer_printf(job, &out, "'%.*s' holds a character that is not ASCII%s", QUOTED(text),
                      *word.data == '\xc2' ? ", such as a no-break space" : "");
    else
        buffer_printf(job, &out, "unexpected '%.*s' in '%.*s'", QUOTED(word), QUOTED(text));
    return (type_error){out.items, ""};
}
