#include "base.h"

enum { SHOWN_BEFORE = 100, SHOWN_COLUMNS = 160 };

source *source_of(job *job, const char *path, clb_text text)
{
    source *file = NEW(job, source, 1);
    file->path = job_copy(job, text_of(path)).data;
    file->text = text;
    return file;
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
        const size_t length = break_length(text_skip(text, at));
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
        byte += bytes_of_characters(text_skip(line, byte), at.column - column);
    file->cursor.line = byte < line.length ? at.line : 0;
    file->cursor.column = at.column;
    file->cursor.byte = byte;
    return text_skip(line, byte);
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
void source_quote(job *job, buffer *out, place at)
{
    const uint32_t first = at.column > SHOWN_BEFORE ? at.column - SHOWN_BEFORE / 2 : 1;
    clb_text shown = source_rest_of_line(job, (place){at.source, at.line, first});
    shown.length = bytes_of_characters(shown, SHOWN_COLUMNS);
    while (shown.length > 0 &&
           (shown.data[shown.length - 1] == '\n' || shown.data[shown.length - 1] == '\r'))
        shown.length--;
    if (shown.length == 0)
        return;
    buffer_add_printable(job, out, shown);
    buffer_printf(job, out, "\n%*s\n", (int)(at.column - first + 1), "^");
}
