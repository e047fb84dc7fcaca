/* Small operations on counted text. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include "clb/text.h"

#include <string.h>

/* The two arguments of "%.*s". QUOTED cuts a user's text down to what a message can bear. */
enum { MAX_QUOTED = 80 };
#define WHOLE(text) (int)(text).length, (text).data
#define QUOTED(text) quoted_length(text), (text).data

int quoted_length(clb_text text);

/* False for the second and later bytes of a UTF-8 character. */
static inline bool starts_character(char byte)
{
    return ((unsigned char)byte & 0xc0) != 0x80;
}

static inline clb_text text_of(const char *string)
{
    return clb_slice(string, strlen(string));
}

static inline clb_text text_between(const char *start, const char *end)
{
    return clb_slice(start, (size_t)(end - start));
}

static inline clb_text text_trim(clb_text text)
{
    for (; text.length > 0 && clb_is_space(*text.data); text.length--)
        text.data++;
    while (text.length > 0 && clb_is_space(text.data[text.length - 1]))
        text.length--;
    return text;
}

static inline bool text_has(clb_text text, char c)
{
    return text.length > 0 && memchr(text.data, c, text.length) != NULL;
}

/* Cuts off what comes before the first separator, trimmed. `rest->data` is NULL after the last. */
static inline clb_text text_cut(clb_text *rest, char separator)
{
    const clb_text whole = *rest;
    const char *found = whole.length > 0 ? memchr(whole.data, separator, whole.length) : NULL;
    *rest = found ? text_between(found + 1, whole.data + whole.length) : clb_slice(NULL, 0);
    return text_trim(found ? text_between(whole.data, found) : whole);
}

bool text_starts_with(clb_text text, const char *prefix);
bool text_is_identifier(clb_text text);
clb_text text_without_bom(clb_text text);

/* "float4" gives "float". */
clb_text text_without_number(clb_text text);

#endif
