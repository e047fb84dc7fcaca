#include "emit.h"

#include <stdio.h>

enum { WRAP_COLUMN = 88, NUMBER_ROOM = 16 /* for a number or a character, and its punctuation */ };

/* The functions below write into room that is already reserved, and return where they stopped. */
static char *write_number(char *at, uint32_t number)
{
    char *end = at + 1;
    for (uint32_t rest = number; rest >= 10; rest /= 10)
        end++;
    for (char *digit = end; digit > at; number /= 10)
        *--digit = (char)('0' + number % 10);
    return end;
}

/* Text goes as characters, since C promises only 4,095 of them in a string literal. */
static char *write_character(char *at, unsigned char c)
{
    if (c >= 0x80)
        return at + snprintf(at, NUMBER_ROOM, "'\\%o'", c);
    if (c < ' ' || c > '~' || c == '\'' || c == '\\')
        return write_number(at, c);
    at[0] = at[2] = '\'';
    at[1] = (char)c;
    return at + 3;
}

/* Each array of an object is aligned for its fields. */
static uint32_t read_field(const void *bytes, size_t size)
{
    if (size == sizeof(uint8_t))
        return *(const uint8_t *)bytes;
    return size == sizeof(uint16_t) ? *(const uint16_t *)bytes : *(const uint32_t *)bytes;
}

/* Moves `*record` on to the next. A NULL record is all zeros. */
static inline char *write_fields(char *at, const unsigned char **record, const field_layout *fields)
{
    for (const field_layout *field = fields; field->size > 0; field++) {
        if (field->count > 1)
            *at++ = '{';
        for (size_t index = 0; index < field->count; index++) {
            at = write_number(at, *record ? read_field(*record, field->size) : 0);
            *record = *record ? *record + field->size : NULL;
            if (field->count > 1 && index + 1 == field->count)
                *at++ = '}';
            *at++ = ',';
        }
    }
    return at - 1;
}

void put_array(job *job, buffer *out, const void *items, size_t count, element_kind kind,
               const field_layout *fields)
{
    size_t room = 2 * (size_t)NUMBER_ROOM;
    for (const field_layout *field = fields; field && field->size > 0; field++)
        room += (size_t)field->count * NUMBER_ROOM;
    const unsigned char *element = count > 0 ? items : NULL;
    size_t line_start = out->count;
    buffer_put(job, out, "    {");
    for (size_t index = 0; index < count || index == 0; index++) {
        if (out->count - line_start > WRAP_COLUMN) {
            line_start = out->count;
            buffer_put(job, out, "\n     ");
        }
        RESERVE(job, *out, room);
        char *at = out->items + out->count;
        if (kind == ELEMENT_RECORD)
            *at++ = '{';
        at = kind == ELEMENT_CHARACTER ? write_character(at, element ? *element++ : 0)
                                       : write_fields(at, &element, fields);
        if (kind == ELEMENT_RECORD)
            *at++ = '}';
        *at++ = ',';
        out->count = (size_t)(at - out->items);
    }
    out->count--;
    buffer_put(job, out, "}");
}

void put_characters(job *job, buffer *out, clb_text text)
{
    put_array(job, out, text.data, text.length, ELEMENT_CHARACTER, NULL);
}
