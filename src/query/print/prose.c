/* Text for people: styles, wrapped lines, and facts under their labels. */
#include "print.h"

#include "clbuiltins/platform.h"

enum {
    LINE_WIDTH = 100,
    LABEL_WIDTH = 10,
    VALUE_COLUMN = LABEL_WIDTH + 3,
    REMARK_COLUMN = VALUE_COLUMN + 2
};

void put_spaces(job *job, buffer *out, size_t count)
{
    RESERVE(job, *out, count + 1);
    memset(out->items + out->count, ' ', count);
    out->count += count;
    out->items[out->count] = '\0';
}

void put_styled(const session *session, buffer *out, text_style style, clb_text text)
{
    if (session->colour)
        buffer_printf(session->job, out, "\033[%dm", (int)style);
    buffer_add_printable(session->job, out, text);
    if (session->colour)
        buffer_put(session->job, out, "\033[0m");
}

/* Columns are counted in bytes, so a line with characters beyond ASCII just ends a little early. */
static size_t current_column(const buffer *out)
{
    size_t column = 0;
    while (column < out->count && out->items[out->count - 1 - column] != '\n')
        column++;
    return column;
}

static bool may_end_line(clb_text text, size_t at, line_breaks breaks)
{
    if (text.data[at] != ' ' || breaks == BREAK_WORDS)
        return text.data[at] == ' ';
    int depth = 0;
    for (size_t before = 0; before < at; before++)
        depth += (text.data[before] == '(') - (text.data[before] == ')');
    const clb_text rest = text_skip(text, at);
    return depth == 0 && (text.data[at - 1] == ',' || text_starts_with(rest, " or ") ||
                          text_starts_with(rest, " and "));
}

/* As much of the text as fits the room, or else as little as can stand on a line. */
static size_t line_length(clb_text text, size_t room, line_breaks breaks)
{
    if (text.length <= room)
        return text.length;
    for (size_t at = room; at > 0; at--) {
        if (may_end_line(text, at, breaks))
            return at;
    }
    size_t at = room + 1;
    while (at < text.length && !may_end_line(text, at, breaks))
        at++;
    return at;
}

void put_wrapped(const session *session, buffer *out, size_t indent, line_breaks breaks,
                 clb_text text)
{
    for (size_t column = current_column(out); text.length > 0; column = indent) {
        const size_t length =
            line_length(text, column < LINE_WIDTH ? LINE_WIDTH - column : 0, breaks);
        buffer_add_printable(session->job, out, clb_slice(text.data, length));
        text = text_trim(text_skip(text, length));
        if (text.length > 0) {
            buffer_put_char(session->job, out, '\n');
            put_spaces(session->job, out, indent);
        }
    }
}

void put_line(const session *session, buffer *out, const char *lead, clb_text text)
{
    buffer_put(session->job, out, lead);
    buffer_add_printable(session->job, out, text);
    buffer_put(session->job, out, "\n");
}

static void put_label(const session *session, buffer *out, const char *label)
{
    const size_t length = strlen(label);
    buffer_put(session->job, out, "  ");
    buffer_put(session->job, out, label);
    put_spaces(session->job, out, length < LABEL_WIDTH ? LABEL_WIDTH + 1 - length : 1);
}

void put_text_fact(const session *session, buffer *out, const char *label, clb_text value)
{
    if (value.length == 0)
        return;
    put_label(session, out, label);
    put_wrapped(session, out, VALUE_COLUMN, BREAK_WORDS, value);
    buffer_put(session->job, out, "\n");
}

void put_fact(const session *session, buffer *out, const char *label, buffer *value)
{
    put_text_fact(session, out, label, buffer_text(value));
    value->count = 0;
}

/* Code keeps its own lines. */
static void put_code_fact(const session *session, buffer *out, const char *label, clb_text code)
{
    for (; code.length > 0; label = "") {
        const clb_text line = take_line(&code);
        if (line.length > 0)
            put_label(session, out, label);
        put_line(session, out, "", line);
    }
}

void put_remark(const session *session, buffer *out, clb_text text)
{
    if (text.length == 0)
        return;
    put_spaces(session->job, out, REMARK_COLUMN);
    put_wrapped(session, out, REMARK_COLUMN, BREAK_WORDS, text);
    buffer_put(session->job, out, "\n");
}

void put_worded_facts(const session *session, buffer *out, worded_facts facts)
{
    for (size_t index = 0; index < facts.count; index++) {
        const worded_fact *fact = &facts.items[index];
        const char *label =
            index > 0 && strcmp(fact->label, fact[-1].label) == 0 ? "" : fact->label;
        if (fact->form == FACT_SOURCE)
            put_code_fact(session, out, label, fact->text);
        else
            put_text_fact(session, out, label, fact->text);
    }
}

clb_text join_items(job *job, const text_list *list)
{
    buffer joined = {0};
    for (size_t index = 0; index < list->count; index++)
        buffer_printf(job, &joined, "%s%.*s", index > 0 ? ", " : "", WHOLE(list->items[index]));
    return buffer_text(&joined);
}

void put_items(const session *session, buffer *out, size_t indent, const text_list *list)
{
    put_wrapped(session, out, indent, BREAK_ITEMS, join_items(session->job, list));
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

void put_paragraph(const session *session, buffer *out, const char *lead, clb_text text)
{
    if (text.length == 0)
        return;
    buffer_put(session->job, out, lead);
    put_wrapped(session, out, strlen("  "), BREAK_WORDS, text);
    buffer_put(session->job, out, "\n");
}
