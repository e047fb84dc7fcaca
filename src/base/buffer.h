/* Text that grows, and small operations on counted text. */
#ifndef BASE_BUFFER_H
#define BASE_BUFFER_H

#include "clb/text.h"
#include "job.h"

#include <stdarg.h>
#include <string.h>

#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))

/* The two arguments of "%.*s". QUOTED cuts a user's text down to what a message can bear. */
enum { MAX_QUOTED = 80 };
#define WHOLE(text) (int)(text).length, (text).data
#define QUOTED(text) quoted_length(text), (text).data

int quoted_length(clb_text text);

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

void buffer_add(job *job, buffer *out, clb_text text);
void buffer_put(job *job, buffer *out, const char *string);
void buffer_put_number(job *job, buffer *out, size_t number);
void buffer_put_version(job *job, buffer *out, clb_version version);
void buffer_printf(job *job, buffer *out, const char *format, ...) PRINTF_LIKE(3, 4);
void buffer_vprintf(job *job, buffer *out, const char *format, va_list values) PRINTF_LIKE(3, 0);

/* New text, with a NUL after it. */
clb_text format_text(job *job, const char *format, ...) PRINTF_LIKE(2, 3);
clb_text vformat_text(job *job, const char *format, va_list values) PRINTF_LIKE(2, 0);

static inline void buffer_put_char(job *job, buffer *out, char c)
{
    RESERVE(job, *out, 2);
    out->items[out->count++] = c;
    out->items[out->count] = '\0';
}

/* Reports an error that has no place in a file, and aborts. */
_Noreturn void job_fail(job *job, job_status status, const char *format, ...) PRINTF_LIKE(3, 4);

/* Adds text with control characters and broken UTF-8 replaced, so that it is safe to show. */
void buffer_add_printable(job *job, buffer *out, clb_text text);

/* Adds a JSON string, quotes included. */
void buffer_add_json(job *job, buffer *out, clb_text text);

static inline clb_text buffer_text(const buffer *text)
{
    return clb_slice(text->count > 0 ? text->items : "", text->count);
}

/* Adds what a runtime function writes: FORMAT(job, &out, clb_format, tables, overload). */
#define FORMAT(job, out, function, ...)                                                            \
    do {                                                                                           \
        RESERVE(job, *(out), 256);                                                                 \
        const size_t room_ = (out)->capacity - (out)->count;                                       \
        const size_t length_ = function(__VA_ARGS__, (out)->items + (out)->count, room_);          \
        if (length_ >= room_) {                                                                    \
            RESERVE(job, *(out), length_ + 1);                                                     \
            function(__VA_ARGS__, (out)->items + (out)->count, length_ + 1);                       \
        }                                                                                          \
        (out)->count += length_;                                                                   \
    } while (0)

/* The known spelling nearest to a misspelt word, among those offered before the steps run out. */
enum { MAX_SPELLING_STEPS = 4000000 };
typedef struct {
    clb_text typed, nearest;
    unsigned distance;
    size_t steps;
} spelling;

static inline spelling spelling_of(clb_text typed)
{
    return (spelling){.typed = typed, .distance = CLB_FAR};
}

void spelling_offer(spelling *spelling, clb_text known);

/* "; did you mean 'x'?", or "" if nothing is near. The search counts as the job's work. */
const char *spelling_hint(job *job, const spelling *spelling);

#endif
