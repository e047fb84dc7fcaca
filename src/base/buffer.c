#include "base.h"

#include <stdio.h>

void buffer_add(job *job, buffer *out, clb_text text)
{
    RESERVE(job, *out, text.length + 1);
    if (text.length > 0)
        memcpy(out->items + out->count, text.data, text.length);
    out->count += text.length;
    out->items[out->count] = '\0';
}

void buffer_vprintf(job *job, buffer *out, const char *format, va_list values)
{
    va_list again;
    va_copy(again, values);
    char small[256];
    const int written = vsnprintf(small, sizeof small, format, again);
    va_end(again);
    if (written < 0)
        job_abort(job, JOB_NO_MEMORY);
    const size_t length = (size_t)written;
    if (length < sizeof small) {
        buffer_add(job, out, clb_slice(small, length));
        return;
    }
    RESERVE(job, *out, length + 1);
    out->count += (size_t)vsnprintf(out->items + out->count, length + 1, format, values);
}

void buffer_printf(job *job, buffer *out, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    buffer_vprintf(job, out, format, values);
    va_end(values);
}

clb_text vformat_text(job *job, const char *format, va_list values)
{
    buffer text = {0};
    buffer_vprintf(job, &text, format, values);
    return buffer_text(&text);
}

clb_text format_text(job *job, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    const clb_text text = vformat_text(job, format, values);
    va_end(values);
    return text;
}

void buffer_put_number(job *job, buffer *out, size_t number)
{
    RESERVE(job, *out, 3 * sizeof number + 1);
    clb_writer writer = clb_writer_on(out->items + out->count, out->capacity - out->count);
    clb_private_put_number(&writer, number);
    out->count += clb_private_finish(&writer);
}

void buffer_put_version(job *job, buffer *out, clb_version version)
{
    buffer_printf(job, out, "CL%d.%d", version / 100, version / 10 % 10);
}
