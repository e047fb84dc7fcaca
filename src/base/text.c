#include "base.h"

int quoted_length(clb_text text)
{
    if (text.length <= MAX_QUOTED)
        return (int)text.length;
    int length = MAX_QUOTED;
    while (length > 0 && !starts_character(text.data[length]))
        length--;
    return length;
}

const char *text_find(clb_text text, const char *string)
{
    for (const char *at; text.length > 0 && (at = memchr(text.data, *string, text.length));
         text = text_skip(text, 1)) {
        text = text_between(at, text.data + text.length);
        if (text_starts_with(text, string))
            return at;
    }
    return NULL;
}

bool text_ends_with(clb_text text, const char *suffix)
{
    const size_t length = strlen(suffix);
    return text.length >= length && memcmp(text.data + text.length - length, suffix, length) == 0;
}

bool text_is_identifier(clb_text text)
{
    for (size_t at = 0; at < text.length; at++) {
        if (!clb_is_word(text.data[at]))
            return false;
    }
    return text.length > 0 && !clb_is_digit(text.data[0]);
}

clb_text text_without_number(clb_text text)
{
    while (text.length > 1 && clb_is_digit(text.data[text.length - 1]))
        text.length--;
    return text;
}

clb_text text_without_bom(clb_text text)
{
    static const char bom[] = "\ufeff";
    const size_t skipped = text_starts_with(text, bom) ? strlen(bom) : 0;
    return text_skip(text, skipped);
}
