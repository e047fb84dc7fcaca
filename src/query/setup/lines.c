/* Reading the output of another tool, line by line. */
#include "session.h"

clb_text without_colours(job *job, clb_text text)
{
    buffer plain = {0};
    while (text.length > 0) {
        size_t length = text_starts_with(text, "\033[") ? 2 : 0;
        while (length > 0 && length < text.length && strchr("0123456789;", text.data[length]))
            length++;
        if (length == 0)
            buffer_put_char(job, &plain, *text.data);
        text = text_skip(text, length + (length < text.length));
    }
    return buffer_text(&plain);
}

void require_text(job *job, source *file, const char *expected)
{
    if (!source_decode(job, file) || text_has(file->text, '\0'))
        job_fail(job, JOB_UNREADABLE,
                 "'%s' is binary or UTF-16 that cannot be decoded" HINT "expected %s", file->path,
                 expected);
    if (text_has(file->text, '\033'))
        file->text = without_colours(job, file->text);
}

clb_text cut_line(clb_text *rest)
{
    size_t length = 0;
    while (length < rest->length && rest->data[length] != '\n' && rest->data[length] != '\r')
        length++;
    const clb_text line = clb_slice(rest->data, length);
    *rest = text_skip(*rest, length);
    *rest = text_skip(*rest, text_starts_with(*rest, "\r\n") ? 2 : rest->length > 0);
    return line;
}

place place_in_line(place start, clb_text line, clb_text part)
{
    for (const char *at = line.data; at < part.data; at++)
        start.column += starts_character(*at);
    return start;
}

clb_text cut_word(clb_text *rest)
{
    while (rest->length > 0 && !clb_is_word(*rest->data))
        *rest = text_skip(*rest, 1);
    clb_text word = clb_slice(rest->data, 0);
    while (word.length < rest->length && clb_is_word(word.data[word.length]))
        word.length++;
    *rest = text_skip(*rest, word.length);
    return word;
}

bool lists_name(clb_text list, clb_text word)
{
    for (clb_text next; (next = cut_word(&list)).length > 0;) {
        if (clb_same_text(next, word))
            return true;
    }
    return false;
}
