#include "buffer.h"

#include <stdio.h>

static bool is_continuation(char c)
{
    return ((unsigned char)c & 0xc0) == 0x80;
}

int quoted_length(clb_text text)
{
    if (text.length <= MAX_QUOTED)
        return (int)text.length;
    int length = MAX_QUOTED;
    while (length > 0 && is_continuation(text.data[length]))
        length--;
    return length;
}

bool text_starts_with(clb_text text, const char *prefix)
{
    const size_t length = strlen(prefix);
    return text.length >= length && memcmp(text.data, prefix, length) == 0;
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

void buffer_add(job *job, buffer *out, clb_text text)
{
    RESERVE(job, *out, text.length + 1);
    if (text.length > 0)
        memcpy(out->items + out->count, text.data, text.length);
    out->count += text.length;
    out->items[out->count] = '\0';
}

void buffer_put(job *job, buffer *out, const char *string)
{
    buffer_add(job, out, text_of(string));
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

/* The bytes of the UTF-8 character that starts the text, or 0 if it is malformed. */
static size_t character_length(const unsigned char *bytes, size_t available)
{
    if (bytes[0] < 0x80)
        return 1;
    const size_t length = 2U + (bytes[0] >= 0xe0) + (bytes[0] >= 0xf0);
    if (bytes[0] < 0xc2 || bytes[0] > 0xf4 || length > available)
        return 0;
    uint32_t code = bytes[0] & (0x7fU >> length);
    for (size_t at = 1; at < length; at++) {
        if (!is_continuation((char)bytes[at]))
            return 0;
        code = code << 6 | (bytes[at] & 0x3fU);
    }
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    const bool is_surrogate = code >= 0xd800 && code <= 0xdfff;
    return code >= least[length] && code <= 0x10ffff && !is_surrogate ? length : 0;
}

static void add_escaped(job *job, buffer *out, clb_text text, bool as_json)
{
    size_t start = 0;
    for (size_t at = 0; at < text.length;) {
        const unsigned char *bytes = (const unsigned char *)text.data + at;
        const size_t length = character_length(bytes, text.length - at);
        const bool is_control = bytes[0] < ' ' || bytes[0] == 0x7f;
        if (length > 0 && !is_control && !(as_json && (bytes[0] == '"' || bytes[0] == '\\'))) {
            at += length;
            continue;
        }
        buffer_add(job, out, clb_slice(text.data + start, at - start));
        if (!as_json)
            buffer_put(job, out, clb_is_space(text.data[at]) ? " " : "?");
        else if (length == 0 || is_control)
            buffer_printf(job, out, "\\u%04x", length == 0 ? 0xfffdU : bytes[0]);
        else
            buffer_printf(job, out, "\\%c", bytes[0]);
        start = ++at;
    }
    buffer_add(job, out, clb_slice(text.data + start, text.length - start));
}

void buffer_add_printable(job *job, buffer *out, clb_text text)
{
    add_escaped(job, out, text, false);
}

void buffer_add_json(job *job, buffer *out, clb_text text)
{
    buffer_put(job, out, "\"");
    add_escaped(job, out, text, true);
    buffer_put(job, out, "\"");
}

void spelling_offer(spelling *spelling, clb_text known)
{
    if (spelling->steps > MAX_SPELLING_STEPS)
        return;
    /* Only words of about one length are compared letter by letter. */
    const size_t typed = spelling->typed.length;
    const bool is_alike = typed < known.length + 8 && known.length < typed + 8;
    spelling->steps += 4 + (is_alike ? typed * known.length / 2 : 0);
    const unsigned distance = clb_private_distance(spelling->typed, known);
    if (distance < spelling->distance && distance < typed) {
        spelling->distance = distance;
        spelling->nearest = known;
    }
}

const char *spelling_hint(job *job, const spelling *spelling)
{
    job->work += spelling->steps;
    if (spelling->distance == CLB_FAR)
        return "";
    buffer hint = {0};
    buffer_printf(job, &hint, "; did you mean '%.*s'?", QUOTED(spelling->nearest));
    return hint.items;
}

void buffer_put_number(job *job, buffer *out, size_t number)
{
    RESERVE(job, *out, 3 * sizeof number + 1);
    clb_writer writer = clb_writer_on(out->items + out->count, out->capacity - out->count);
    clb_private_put_number(&writer, number);
    out->count += clb_private_finish(&writer);
}

_Noreturn void job_fail(job *job, job_status status, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    const clb_text line = vformat_text(job, format, values);
    va_end(values);
    if (job->program)
        buffer_printf(job, &job->errors, "%s: ", job->program);
    buffer_put(job, &job->errors, "error: ");
    buffer_add_printable(job, &job->errors, line);
    buffer_put(job, &job->errors, "\n");
    job_abort(job, status);
}

void buffer_put_version(job *job, buffer *out, clb_version version)
{
    buffer_printf(job, out, "CL%d.%d", version / 100, version / 10 % 10);
}

clb_text text_without_bom(clb_text text)
{
    static const char bom[] = "\ufeff";
    const size_t skipped = text_starts_with(text, bom) ? strlen(bom) : 0;
    return clb_slice(text.data + skipped, text.length - skipped);
}
