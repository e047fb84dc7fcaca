/* Text that grows. */
#ifndef BASE_BUFFER_H
#define BASE_BUFFER_H

#include "job.h"
#include "text.h"

#include <stdarg.h>

#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))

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

#endif
