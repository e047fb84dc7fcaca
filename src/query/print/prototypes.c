/* Prototypes for people: aligned, grouped under their gates, and in colour on a terminal. */
#include "print.h"

#include <stdlib.h>

/* A prototype's return type, its name with its first parameter, and each further parameter. */
enum { MAX_CELLS = CLB_MAX_PARAMS + 2 };

typedef struct {
    clb_text cells[MAX_CELLS];
    size_t count;
} prototype_row;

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
        const size_t padding = widths[index] - cell.length + 1;
        if (index == 1) {
            put_styled(session, out, STYLE_BOLD, text_cut(&cell, '('));
            buffer_put(session->job, out, "(");
        }
        if (index == 0)
            put_styled(session, out, STYLE_CYAN, cell);
        else
            buffer_add(session->job, out, cell);
        if (index + 1 < row->count) {
            buffer_put(session->job, out, index > 0 ? "," : "");
            put_spaces(session->job, out, padding);
        }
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

typedef struct {
    size_t words, place;
} heading_rank;

static int compare_ranks(const void *left, const void *right)
{
    const heading_rank *a = left;
    const heading_rank *b = right;
    if (a->words != b->words)
        return a->words < b->words ? -1 : 1;
    return (a->place > b->place) - (a->place < b->place);
}

void order_simplest_first(job *job, gate_groups *groups, size_t count)
{
    const size_t heading_count = groups->headings.entries.count;
    heading_rank *ranks = NEW(job, heading_rank, heading_count);
    for (size_t place = 0; place < heading_count; place++) {
        ranks[place].place = place;
        for (const char *rest = map_key(&groups->headings, place).data; *rest != '\0';)
            ranks[place].words += clb_take_word(&rest).length > 0;
    }
    qsort(ranks, heading_count, sizeof *ranks, compare_ranks);
    map ordered = {0};
    uint32_t *moved_to = NEW(job, uint32_t, heading_count);
    for (const heading_rank *rank = ranks; rank < ranks + heading_count; rank++)
        moved_to[rank->place] = map_intern(job, &ordered, map_key(&groups->headings, rank->place));
    for (size_t index = 0; index < count; index++)
        groups->of[index] = moved_to[groups->of[index]];
    groups->headings = ordered;
}

/* A heading is never wrapped, so that a script can tell it from what stands under it. */
void put_gate_heading(const session *session, buffer *out, clb_text gate)
{
    buffer_put(session->job, out, gate.length > 0 ? "  with " : "  ");
    put_styled(session, out, STYLE_YELLOW, gate.length > 0 ? gate : text_of("always"));
    buffer_put(session->job, out, ":\n");
}

void put_groups(const session *session, buffer *out, const folded_line *lines, size_t count,
                const gate_groups *groups, bool names_always)
{
    typedef VECTOR(folded_line) group;
    const size_t heading_count = groups->headings.entries.count;
    group *members = NEW(session->job, group, heading_count);
    for (size_t index = 0; index < count; index++)
        APPEND(session->job, members[groups->of[index]], lines[index]);
    for (size_t index = 0; index < heading_count; index++) {
        const clb_text heading = map_key(&groups->headings, index);
        if (heading.length > 0 || names_always)
            put_gate_heading(session, out, heading);
        put_lines(session, out, "    ", members[index].items, members[index].count);
    }
}

void put_grouped(const session *session, buffer *out, const clb_overload *overloads, size_t count)
{
    const gate_groups groups = group_by_gate(session, overloads, count);
    const folding plain = list_unfolded(session->job, &session->library, overloads, NULL, count);
    put_groups(session, out, plain.lines.items, count, &groups, true);
}
