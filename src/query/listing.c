#include "listing.h"

#include "base/escape.h"
#include "base/map.h"
#include "report/fold.h"

/* A prototype's return type, its name with its first parameter, and each further parameter. */
enum { MAX_CELLS = CLB_MAX_PARAMS + 2 };

enum { LINE_WIDTH = 100, LABEL_WIDTH = 10 };

typedef struct {
    clb_text cells[MAX_CELLS];
    size_t count;
} prototype_row;

void put_styled(const session *session, buffer *out, text_style style, clb_text text)
{
    if (session->colour)
        buffer_printf(session->job, out, "\033[%dm", (int)style);
    buffer_add_printable(session->job, out, text);
    buffer_put(session->job, out, session->colour ? "\033[0m" : "");
}

/* The length of the first word. Something in parentheses stays with the word before it, and a
 * tuple stays whole. */
static size_t unbroken_length(clb_text text)
{
    enum { MAX_BRACKETED = 48 };
    size_t length = 0;
    while (length < text.length && text.data[length] != ' ') {
        const size_t opening = length + (length + 2 < text.length && text.data[length] != ',' &&
                                         strncmp(text.data + length + 1, " (", 2) == 0) *
                                            2;
        const char *closing = text.data[opening] == '('
                                  ? memchr(text.data + opening, ')', text.length - opening)
                                  : NULL;
        const bool is_short = closing && closing - (text.data + opening) < MAX_BRACKETED;
        length = is_short ? (size_t)(closing - text.data) : length + 1;
    }
    return length;
}

void put_wrapped(const session *session, buffer *out, size_t indent, clb_text text)
{
    size_t column = 0;
    while (column < out->count && out->items[out->count - 1 - column] != '\n')
        column++;
    for (bool is_first = true; text.length > 0; is_first = false) {
        const size_t length = unbroken_length(text);
        if (!is_first && column + 1 + length > LINE_WIDTH) {
            buffer_printf(session->job, out, "\n%*s", (int)indent, "");
            column = indent;
        } else if (!is_first) {
            buffer_put(session->job, out, " ");
            column++;
        }
        buffer_add_printable(session->job, out, clb_slice(text.data, length));
        column += length;
        text = text_trim(text_between(text.data + length, text.data + text.length));
    }
    buffer_put(session->job, out, "\n");
}

void put_fact(const session *session, buffer *out, const char *label, buffer *value)
{
    if (value->count > 0) {
        buffer_printf(session->job, out, "  %-*s ", LABEL_WIDTH, label);
        put_wrapped(session, out, strlen("  ") + LABEL_WIDTH + 1, buffer_text(value));
    }
    value->count = 0;
}

void put_profile(const session *session, buffer *out)
{
    buffer_put_version(session->job, out, session->profile.version);
    buffer_printf(session->job, out, " on %s",
                  clb_target_name(session->profile.tables, session->profile.target));
}

void put_count(job *job, buffer *out, size_t count, const char *noun)
{
    buffer_printf(job, out, "%zu %s%s", count, noun, count == 1 ? "" : "s");
}

static prototype_row split_prototype(const folded_line *line)
{
    const char *name = line->name.data;
    name -= name[-1] == '*'; /* a star stays with the name */
    prototype_row row = {{text_trim(text_between(line->text.data, name))}, 1};
    for (clb_text rest = text_of(name); rest.data;)
        row.cells[row.count++] = text_cut(&rest, ',');
    return row;
}

static void put_row(const session *session, buffer *out, const prototype_row *row,
                    const size_t *widths)
{
    for (size_t index = 0; index < row->count; index++) {
        clb_text cell = row->cells[index];
        const int padding = (int)(widths[index] - cell.length) + 1;
        if (index == 1) {
            put_styled(session, out, STYLE_BOLD, text_cut(&cell, '('));
            buffer_put(session->job, out, "(");
        }
        if (index == 0)
            put_styled(session, out, STYLE_CYAN, cell);
        else
            buffer_add(session->job, out, cell);
        if (index + 1 < row->count)
            buffer_printf(session->job, out, "%s%*s", index > 0 ? "," : "", padding, "");
    }
    buffer_put(session->job, out, "\n");
}

static void put_lines(const session *session, buffer *out, const char *indent,
                      const folded_line *lines, size_t count)
{
    size_t widths[MAX_CELLS] = {0};
    for (size_t index = 0; index < count; index++) {
        const prototype_row row = split_prototype(&lines[index]);
        for (size_t cell = 0; cell + 1 < row.count; cell++) {
            if (row.cells[cell].length > widths[cell])
                widths[cell] = row.cells[cell].length;
        }
    }
    for (size_t index = 0; index < count; index++) {
        const prototype_row row = split_prototype(&lines[index]);
        buffer_put(session->job, out, indent);
        put_row(session, out, &row, widths);
    }
}

void put_prototypes(const session *session, buffer *out, const char *indent,
                    const clb_overload *overloads, size_t count)
{
    const folding plain = list_unfolded(session->job, &session->library, overloads, NULL, count);
    put_lines(session, out, indent, plain.lines.items, plain.lines.count);
}

gate_groups group_by_gate(const session *session, const clb_overload *overloads, size_t count)
{
    gate_groups groups = {.of = NEW(session->job, uint32_t, count)};
    buffer heading = {0};
    for (size_t index = 0; index < count; index++) {
        const clb_gate gate = clb_describe(session->profile.tables, overloads[index]).gate;
        heading.count = 0;
        FORMAT(session->job, &heading, clb_gate_format_short, &session->profile, gate);
        groups.of[index] = map_intern(session->job, &groups.headings, buffer_text(&heading));
    }
    return groups;
}

void put_gate_heading(const session *session, buffer *out, clb_text gate)
{
    buffer_put(session->job, out, gate.length > 0 ? "  with " : "  ");
    put_styled(session, out, STYLE_YELLOW, gate.length > 0 ? gate : text_of("always"));
    buffer_put(session->job, out, ":\n");
}

static void put_folding(const session *session, buffer *out, const folding *folded,
                        const map *headings)
{
    job *job = session->job;
    typedef VECTOR(folded_line) group;
    group *groups = NEW(job, group, headings->entries.count);
    for (size_t index = 0; index < folded->lines.count; index++)
        APPEND(job, groups[folded->lines.items[index].group], folded->lines.items[index]);
    for (size_t index = 0; index < headings->entries.count; index++) {
        put_gate_heading(session, out, map_key(headings, index));
        put_lines(session, out, "    ", groups[index].items, groups[index].count);
    }
    for (size_t index = 0; index < folded->variables.count; index++) {
        buffer meaning = {0};
        put_variable(job, &meaning, &folded->variables.items[index]);
        buffer_put(job, out, "  where ");
        put_wrapped(session, out, strlen("  where   "), buffer_text(&meaning));
    }
}

void put_grouped(const session *session, buffer *out, const clb_overload *overloads, size_t count)
{
    const gate_groups groups = group_by_gate(session, overloads, count);
    const folding plain =
        list_unfolded(session->job, &session->library, overloads, groups.of, count);
    put_folding(session, out, &plain, &groups.headings);
}

void put_folded(const session *session, buffer *out, const clb_overload *overloads, size_t count)
{
    if (session->expand) {
        put_grouped(session, out, overloads, count);
        return;
    }
    const gate_groups groups = group_by_gate(session, overloads, count);
    const folding folded =
        fold_overloads(session->job, &session->library, overloads, groups.of, count);
    put_folding(session, out, &folded, &groups.headings);
}
