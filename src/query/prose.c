#include "prose.h"

#include "base/escape.h"
#include "clbuiltins/platform.h"

enum { LINE_WIDTH = 100, LABEL_WIDTH = 10, VALUE_COLUMN = LABEL_WIDTH + 3 };

void put_styled(const session *session, buffer *out, text_style style, clb_text text)
{
    if (session->colour)
        buffer_printf(session->job, out, "\033[%dm", (int)style);
    buffer_add_printable(session->job, out, text);
    if (session->colour)
        buffer_put(session->job, out, "\033[0m");
}

static size_t shown_width(clb_text text)
{
    size_t width = 0;
    for (size_t at = 0; at < text.length; at++)
        width += starts_character(text.data[at]);
    return width;
}

/* No line that is wrapped has a style in it, so each character takes a column. */
static size_t current_column(const buffer *out)
{
    const clb_text all = buffer_text(out);
    const char *start = all.data + all.length;
    while (start > all.data && start[-1] != '\n')
        start--;
    return shown_width(text_between(start, all.data + all.length));
}

/* The length of the text before the first space at which a line may end. */
static size_t unbroken_length(clb_text text, line_breaks breaks)
{
    if (breaks == BREAK_WORDS) {
        const char *space = memchr(text.data, ' ', text.length);
        return space ? (size_t)(space - text.data) : text.length;
    }
    int depth = 0;
    for (size_t at = 1; at < text.length; at++) {
        const char before = text.data[at - 1];
        depth += (before == '(') - (before == ')');
        const clb_text rest = clb_slice(text.data + at, text.length - at);
        if (*rest.data == ' ' &&
            ((before == ',' && depth == 0) || text_starts_with(rest, " and ") ||
             text_starts_with(rest, " or ")))
            return at;
    }
    return text.length;
}

void put_wrapped(const session *session, buffer *out, size_t indent, line_breaks breaks,
                 clb_text text)
{
    size_t column = current_column(out);
    if (column + text.length <= LINE_WIDTH || !text_has(text, ' ')) {
        buffer_add_printable(session->job, out, text);
        return;
    }
    for (bool is_first = true; text.length > 0; is_first = false) {
        const clb_text piece = clb_slice(text.data, unbroken_length(text, breaks));
        const size_t width = shown_width(piece);
        if (!is_first && column + 1 + width > LINE_WIDTH) {
            buffer_printf(session->job, out, "\n%*s", (int)indent, "");
            column = indent;
        } else if (!is_first) {
            buffer_put(session->job, out, " ");
            column++;
        }
        buffer_add_printable(session->job, out, piece);
        column += width;
        text = text_trim(text_between(piece.data + piece.length, text.data + text.length));
    }
}

static void put_label(const session *session, buffer *out, const char *label)
{
    buffer_printf(session->job, out, "  %-*s ", LABEL_WIDTH, label);
}

void put_fact(const session *session, buffer *out, const char *label, buffer *value)
{
    if (value->count > 0) {
        put_label(session, out, label);
        put_wrapped(session, out, VALUE_COLUMN, BREAK_WORDS, buffer_text(value));
        buffer_put(session->job, out, "\n");
    }
    value->count = 0;
}

void put_items(const session *session, buffer *out, size_t indent, const text_list *list)
{
    buffer joined = {0};
    for (size_t index = 0; index < list->count; index++)
        buffer_printf(session->job, &joined, "%s%.*s", index > 0 ? ", " : "",
                      WHOLE(list->items[index]));
    put_wrapped(session, out, indent, BREAK_ITEMS, buffer_text(&joined));
    buffer_put(session->job, out, "\n");
}

void put_list(const session *session, buffer *out, const char *label, const text_list *list)
{
    if (list->count == 0)
        return;
    put_label(session, out, label);
    put_items(session, out, VALUE_COLUMN, list);
}

void put_profile(const session *session, buffer *out)
{
    FORMAT(session->job, out, clb_profile_language_name, &session->profile);
    buffer_printf(session->job, out, " on %s",
                  clb_target_name(session->profile.tables, session->profile.target));
}

void put_count(job *job, buffer *out, size_t count, const char *noun)
{
    buffer_printf(job, out, "%zu %s%s", count, noun, count == 1 ? "" : "s");
}
