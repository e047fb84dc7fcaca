#include "source.h"

#include "map.h"

#include <errno.h>
#include <stdio.h>

enum { READ_SIZE = 8 * 1024, SHOWN_BEFORE = 100, SHOWN_COLUMNS = 160 };

source *source_of(job *job, const char *path, clb_text text)
{
    source *file = NEW(job, source, 1);
    file->path = job_copy(job, text_of(path)).data;
    file->text = text;
    return file;
}

static void close_file(void *file)
{
    if (file != stdin)
        (void)fclose(file);
}

static _Noreturn void fail_to_read(job *job, const char *path)
{
    const char *cause = strerror(errno);
    buffer_add_printable(job, &job->errors, text_of(path));
    buffer_printf(job, &job->errors, ": error: cannot read the file: %s\n", cause);
    job_abort(job, JOB_UNREADABLE);
}

source *source_read(job *job, const char *path, size_t max_bytes)
{
    const bool is_stdin = strcmp(path, "-") == 0;
    FILE *file = is_stdin ? stdin : fopen(path, "rb");
    if (!file)
        fail_to_read(job, path);
    job->release = close_file;
    job->resource = file;
    buffer bytes = {0};
    while (!feof(file) && bytes.count <= max_bytes) {
        RESERVE(job, bytes, READ_SIZE);
        bytes.count += fread(bytes.items + bytes.count, 1, READ_SIZE, file);
        if (ferror(file))
            fail_to_read(job, path);
    }
    job_release(job);

    source *read = source_of(job, is_stdin ? "<stdin>" : path, clb_slice("", 0));
    if (bytes.count > max_bytes)
        report_fatal(job, (place){read, 1, 1}, "the file is larger than the limit of %zu MiB",
                     max_bytes >> 20);
    read->text = buffer_text(&bytes);
    return read;
}

/* The bytes of the line break that starts the text. libyaml knows five kinds. */
static size_t break_length(clb_text text)
{
    static const char *const breaks[] = {"\r\n", "\n", "\r", "\xc2\x85", "\u2028", "\u2029"};
    for (size_t index = 0; index < COUNT(breaks) && text.length > 0; index++) {
        if (*text.data == *breaks[index] && text_starts_with(text, breaks[index]))
            return strlen(breaks[index]);
    }
    return 0;
}

static void index_lines(job *job, source *file)
{
    if (file->line_starts.count > 0)
        return;
    const clb_text text = file->text;
    size_t at = text.length - text_without_bom(text).length;
    APPEND(job, file->line_starts, at);
    while (at < text.length) {
        const size_t length = break_length(clb_slice(text.data + at, text.length - at));
        at += length > 0 ? length : 1;
        if (length > 0)
            APPEND(job, file->line_starts, at);
    }
}

/* With its line break. A line past the last is empty. */
static clb_text whole_line(job *job, source *file, uint32_t line)
{
    index_lines(job, file);
    if (line > file->line_starts.count)
        return clb_slice("", 0);
    const size_t *starts = file->line_starts.items;
    const size_t end = line < file->line_starts.count ? starts[line] : file->text.length;
    return clb_slice(file->text.data + starts[line - 1], end - starts[line - 1]);
}

static bool starts_character(char byte)
{
    return ((unsigned char)byte & 0xc0) != 0x80;
}

static size_t bytes_of_characters(clb_text text, size_t characters)
{
    size_t at = 0;
    for (; at < text.length && (characters > 0 || !starts_character(text.data[at])); at++)
        characters -= starts_character(text.data[at]);
    return at;
}

clb_text source_rest_of_line(job *job, place at)
{
    source *file = at.source;
    const clb_text line = whole_line(job, file, at.line);
    const bool is_same_line = file->cursor.line == at.line;
    size_t byte = is_same_line ? file->cursor.byte : 0;
    uint32_t column = is_same_line ? file->cursor.column : 1;
    job->work += column > at.column ? column - at.column : at.column - column;
    while (column > at.column && byte > 0)
        column -= starts_character(line.data[--byte]);
    if (column < at.column)
        byte += bytes_of_characters(clb_slice(line.data + byte, line.length - byte),
                                    at.column - column);
    file->cursor.line = byte < line.length ? at.line : 0;
    file->cursor.column = at.column;
    file->cursor.byte = byte;
    return clb_slice(line.data + byte, line.length - byte);
}

place source_place_of(job *job, source *source, size_t offset)
{
    index_lines(job, source);
    place at = {source, 1, 1};
    while (at.line < source->line_starts.count && source->line_starts.items[at.line] <= offset)
        at.line++;
    for (size_t byte = source->line_starts.items[at.line - 1];
         byte < offset && byte < source->text.length; byte++)
        at.column += starts_character(source->text.data[byte]);
    return at;
}

/* A word may go on with a width, which a hole can have put there. */
static bool is_word_at(clb_text line, size_t at, clb_text word)
{
    const char *here = line.data + at;
    const bool is_inside = at > 0 && clb_is_word(here[-1]) && clb_is_word(*here);
    const bool goes_on = at + word.length < line.length && clb_is_word(here[word.length - 1]) &&
                         clb_is_word(here[word.length]) && !clb_is_digit(here[word.length]);
    return !is_inside && !goes_on && memcmp(here, word.data, word.length) == 0;
}

bool source_find(job *job, place *found, uint32_t last_line, clb_text word)
{
    size_t searched = 0;
    for (place at = *found; at.line <= last_line && word.length > 0 && searched++ < MAX_LINE;
         at.line++, at.column = 1) {
        const clb_text rest = source_rest_of_line(job, at);
        for (size_t byte = 0; byte + word.length <= rest.length && searched++ < MAX_LINE; byte++) {
            job->work++;
            if (is_word_at(rest, byte, word)) {
                *found = at;
                return true;
            }
            at.column += starts_character(rest.data[byte]);
        }
    }
    return false;
}

/* A long line is shown only around the caret. */
static void show_line(job *job, place at)
{
    const uint32_t first = at.column > SHOWN_BEFORE ? at.column - SHOWN_BEFORE / 2 : 1;
    clb_text shown = source_rest_of_line(job, (place){at.source, at.line, first});
    shown.length = bytes_of_characters(shown, SHOWN_COLUMNS);
    while (shown.length > 0 &&
           (shown.data[shown.length - 1] == '\n' || shown.data[shown.length - 1] == '\r'))
        shown.length--;
    if (shown.length == 0)
        return;
    buffer_add_printable(job, &job->errors, shown);
    buffer_printf(job, &job->errors, "\n%*s\n", (int)(at.column - first + 1), "^");
}

PRINTF_LIKE(4, 0)
static void write_message(job *job, place at, const char *kind, const char *format, va_list values)
{
    buffer line = {0};
    buffer_printf(job, &line, "%s:%u:%u: %s: ", at.source->path, at.line, at.column, kind);
    buffer_vprintf(job, &line, format, values);
    buffer_add_printable(job, &job->errors, buffer_text(&line));
    buffer_put(job, &job->errors, "\n");
    show_line(job, at);
}

static void count_error(job *job, place at)
{
    job->status = JOB_INVALID;
    if (++job->error_count > MAX_ERRORS)
        report_fatal(job, at, "stopping at the limit of %d errors", MAX_ERRORS);
}

bool report(job *job, place at, const char *format, ...)
{
    if (!job->reported)
        job->reported = NEW(job, map, 1);
    const uint64_t key[] = {(uintptr_t)at.source, at.line, at.column, (uintptr_t)format};
    bool is_new = false;
    map_get(job, job->reported, 0, BYTES(key), &is_new);
    if (!is_new)
        return false;
    count_error(job, at);
    va_list values;
    va_start(values, format);
    write_message(job, at, "error", format, values);
    va_end(values);
    return true;
}

void report_again(job *job, place at, const char *format, ...)
{
    count_error(job, at);
    va_list values;
    va_start(values, format);
    write_message(job, at, "error", format, values);
    va_end(values);
}

void report_note(job *job, place at, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    write_message(job, at, "note", format, values);
    va_end(values);
}

_Noreturn void report_fatal(job *job, place at, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    write_message(job, at, "error", format, values);
    va_end(values);
    job_abort(job, JOB_INVALID);
}

_Noreturn void report_limit(job *job, place at, size_t limit, const char *what)
{
    report_fatal(job, at, "too many %s: the limit is %zu", what, limit);
}
