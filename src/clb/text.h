/* Counted text, and writing into a caller's buffer as snprintf does. */
#ifndef CLB_TEXT_H
#define CLB_TEXT_H

#include "clbuiltins/clbuiltins.h"

static inline clb_text clb_slice(const char *data, size_t length)
{
    const clb_text text = {data, length};
    return text;
}

static inline clb_text clb_text_of(const char *string)
{
    size_t length = 0;
    while (string[length] != '\0')
        length++;
    return clb_slice(string, length);
}

static inline bool clb_text_is(clb_text text, const char *string)
{
    size_t at = 0;
    while (at < text.length && string[at] != '\0' && text.data[at] == string[at])
        at++;
    return at == text.length && string[at] == '\0';
}

static inline bool clb_same_text(clb_text a, clb_text b)
{
    size_t at = 0;
    while (at < a.length && at < b.length && a.data[at] == b.data[at])
        at++;
    return at == a.length && at == b.length;
}

/* Compares as strcmp does. */
static inline int clb_order_texts(clb_text a, clb_text b)
{
    for (size_t at = 0; at < a.length && at < b.length; at++) {
        if (a.data[at] != b.data[at])
            return (unsigned char)a.data[at] - (unsigned char)b.data[at];
    }
    return (a.length > b.length) - (a.length < b.length);
}

static inline bool clb_is_space(char c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

static inline bool clb_is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline char clb_lower(char c)
{
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

static inline bool clb_is_word(char c)
{
    return (clb_lower(c) >= 'a' && clb_lower(c) <= 'z') || clb_is_digit(c) || c == '_';
}

/* Reads "CL1.2", in either letter case, as 120. Anything else is 0. */
static inline clb_version clb_read_version(clb_text text)
{
    const char *c = text.data;
    if (text.length != 5 || clb_lower(c[0]) != 'c' || clb_lower(c[1]) != 'l' ||
        !clb_is_digit(c[2]) || c[3] != '.' || !clb_is_digit(c[4]))
        return 0;
    return (clb_version)((c[2] - '0') * 100 + (c[4] - '0') * 10);
}

/* Takes a number off the text. It is 0 if there is none or it starts with 0, and ends before it
 * would outgrow 32 bits. */
static inline size_t clb_take_number(clb_text *rest)
{
    uint32_t number = 0;
    size_t at = 0;
    for (; at < rest->length && clb_is_digit(rest->data[at]); at++) {
        const uint64_t longer = (uint64_t)number * 10 + (unsigned)(rest->data[at] - '0');
        if (longer == 0 || longer > UINT32_MAX)
            break;
        number = (uint32_t)longer;
    }
    *rest = clb_slice(rest->data + at, rest->length - at);
    return number;
}

/* Takes the first word off a list that is separated by single spaces. It is empty at the end. */
static inline clb_text clb_take_word(const char **list)
{
    const char *start = *list;
    const char *end = start;
    while (*end != '\0' && *end != ' ')
        end++;
    *list = *end == ' ' ? end + 1 : end;
    return clb_slice(start, (size_t)(end - start));
}

static inline bool clb_lists_word(const char *list, clb_text wanted)
{
    while (*list != '\0') {
        if (clb_same_text(clb_take_word(&list), wanted))
            return true;
    }
    return false;
}

typedef struct {
    char *buffer;
    size_t size;
    size_t length; /* of all that was written, whether or not it fits */
} clb_writer;

static inline clb_writer clb_writer_on(char *buffer, size_t size)
{
    clb_writer writer;
    writer.buffer = buffer;
    writer.size = size;
    writer.length = 0;
    return writer;
}

static inline void clb_put_char(clb_writer *writer, char c)
{
    const size_t at = writer->length++;
    if (at < writer->size)
        writer->buffer[at] = c;
}

/* Where one of the library's own `buffer, size` functions can go on with the text. */
static inline char *clb_tail(const clb_writer *writer)
{
    return writer->length < writer->size ? writer->buffer + writer->length : NULL;
}

static inline size_t clb_room(const clb_writer *writer)
{
    return writer->length < writer->size ? writer->size - writer->length : 0;
}

void clb_private_put(clb_writer *writer, const char *string);
void clb_private_put_text(clb_writer *writer, clb_text text);
void clb_private_put_number(clb_writer *writer, size_t number);
void clb_private_put_version(clb_writer *writer, clb_version version);
size_t clb_private_finish(const clb_writer *writer);

enum { CLB_FAR = 1000 };

/* The edits between two spellings, letter case aside, or CLB_FAR if they are not alike. */
unsigned clb_private_distance(clb_text typed, clb_text known);

#endif
