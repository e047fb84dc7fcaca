#include "array.h"

enum { WRAP_COLUMN = 88 };

/* Text goes as characters, since C promises only 4,095 of them in a string literal. */
static void put_character(job *job, buffer *out, unsigned char c)
{
    const char quoted[] = {'\'', (char)c, '\''};
    if (c >= ' ' && c <= '~' && c != '\'' && c != '\\')
        buffer_add(job, out, clb_slice(quoted, sizeof quoted));
    else if (c < 0x80)
        buffer_put_number(job, out, c);
    else
        buffer_printf(job, out, "'\\%o'", c);
}

static uint32_t read_field(const unsigned char *bytes, size_t size)
{
    union {
        uint8_t one;
        uint16_t two;
        uint32_t four;
    } field = {.four = 0};
    memcpy(&field, bytes, size);
    if (size == sizeof field.one)
        return field.one;
    return size == sizeof field.two ? field.two : field.four;
}

/* Returns where the next record starts. A NULL record is all zeros. */
static const unsigned char *put_fields(job *job, buffer *out, const unsigned char *record,
                                       const field_layout *fields)
{
    for (const field_layout *field = fields; field->size > 0; field++) {
        buffer_put(job, out, field > fields ? "," : "");
        buffer_put(job, out, field->count > 1 ? "{" : "");
        for (size_t index = 0; index < field->count; index++) {
            if (index > 0)
                buffer_put_char(job, out, ',');
            buffer_put_number(job, out, record ? read_field(record, field->size) : 0);
            record = record ? record + field->size : NULL;
        }
        buffer_put(job, out, field->count > 1 ? "}" : "");
    }
    return record;
}

void put_array(job *job, buffer *out, const void *items, size_t count, element_kind kind,
               const field_layout *fields)
{
    const unsigned char *element = count > 0 ? items : NULL;
    size_t line_start = out->count;
    buffer_put(job, out, "    {");
    for (size_t index = 0; index < count || index == 0; index++) {
        if (index > 0)
            buffer_put_char(job, out, ',');
        if (out->count - line_start > WRAP_COLUMN) {
            line_start = out->count;
            buffer_put(job, out, "\n     ");
        }
        if (kind == ELEMENT_CHARACTER) {
            put_character(job, out, element ? *element++ : 0);
            continue;
        }
        buffer_put(job, out, kind == ELEMENT_RECORD ? "{" : "");
        element = put_fields(job, out, element, fields);
        buffer_put(job, out, kind == ELEMENT_RECORD ? "}" : "");
    }
    buffer_put(job, out, "}");
}

void put_characters(job *job, buffer *out, clb_text text)
{
    put_array(job, out, text.data, text.length, ELEMENT_CHARACTER, NULL);
}
