#include "array.h"

enum { WRAP_COLUMN = 88, MAX_RECORD_SIZE = 128 };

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

/* Returns the next record. */
static const unsigned char *put_record(job *job, buffer *out, const unsigned char *record,
                                       const char *fields)
{
    if (*fields == '\0') {
        put_character(job, out, *record);
        return record + 1;
    }
    const bool is_struct = fields[1] != '\0';
    for (const char *field = fields; *field != '\0'; field++) {
        if (is_struct && *field != '}')
            buffer_put_char(job, out, field == fields || field[-1] == '{' ? '{' : ',');
        if (*field == '}')
            buffer_put_char(job, out, '}');
        if (!clb_is_digit(*field))
            continue;
        const size_t size = (size_t)(*field - '0');
        buffer_put_number(job, out, read_field(record, size));
        record += size;
    }
    if (is_struct)
        buffer_put_char(job, out, '}');
    return record;
}

void put_array(job *job, buffer *out, const void *items, size_t count, const char *fields)
{
    static const unsigned char zeros[MAX_RECORD_SIZE];
    const unsigned char *record = count > 0 ? items : zeros;
    size_t line_start = out->count;
    buffer_put(job, out, "    {");
    for (size_t index = 0; index < count || index == 0; index++) {
        if (index > 0)
            buffer_put_char(job, out, ',');
        if (out->count - line_start > WRAP_COLUMN) {
            line_start = out->count;
            buffer_put(job, out, "\n     ");
        }
        record = put_record(job, out, record, fields);
    }
    buffer_put(job, out, "}");
}
