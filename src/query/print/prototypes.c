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
    const folding plain = list_unfolded(session->job, &session->library, overloads, count);
    put_lines(session, out, indent, plain.lines.items, plain.lines.count);
}

static size_t count_words(clb_text text)
{
    size_t count = 0;
    for (const char *rest = text.data; *rest != '\0'; clb_take_word(&rest))
        count++;
    return count;
}

static int compare_groups(const void *left, const void *right)
{
    const gate_group *a = left;
    const gate_group *b = right;
    const size_t words = count_words(a->heading);
    const size_t others = count_words(b->heading);
    if (words != others)
        return words < others ? -1 : 1;
    return a->members.items[0] < b->members.items[0] ? -1 : 1;
}

gate_groups group_by_heading(job *job, text_list headings)
{
    gate_groups groups = {0};
    map places = {0};
    RESERVE(job, groups, 1);
    for (size_t index = 0; index < headings.count; index++) {
        const size_t place = map_intern(job, &places, headings.items[index]);
        if (place == groups.count)
            APPEND(job, groups, (gate_group){.heading = map_key(&places, place)});
        APPEND(job, groups.items[place].members, index);
    }
    if (groups.count > 1)
        qsort(groups.items, groups.count, sizeof *groups.items, compare_groups);
    return groups;
}

/* A heading is never wrapped, so that a script can tell it from what stands under it. */
void put_gate_heading(const session *session, buffer *out, clb_text gate)
{
    buffer_put(session->job, out, gate.length > 0 ? "  with " : "  ");
    put_styled(session, out, STYLE_YELLOW, gate.length > 0 ? gate : text_of("always"));
    buffer_put(session->job, out, ":\n");
}

void put_groups(const session *session, buffer *out, const folded_line *lines, text_list headings,
                bool names_always)
{
    const gate_groups groups = group_by_heading(session->job, headings);
    folded_line *members = NEW(session->job, folded_line, headings.count);
    for (size_t place = 0; place < groups.count; place++) {
        const gate_group *group = &groups.items[place];
        if (group->heading.length > 0 || names_always)
            put_gate_heading(session, out, group->heading);
        for (size_t index = 0; index < group->members.count; index++)
            members[index] = lines[group->members.items[index]];
        put_lines(session, out, "    ", members, group->members.count);
    }
}

void put_gate(const session *session, buffer *out, clb_overload overload)
{
    FORMAT(session->job, out, clb_gate_format_short, &session->profile,
           gate_of(&session->profile, overload));
}

void put_grouped(const session *session, buffer *out, overload_list overloads)
{
    job *job = session->job;
    const folding plain = list_unfolded(job, &session->library, overloads.items, overloads.count);
    text_list headings = {0};
    buffer gate = {0};
    for (size_t index = 0; index < overloads.count; index++) {
        put_gate(session, &gate, overloads.items[index]);
        APPEND(job, headings, job_copy(job, buffer_text(&gate)));
        gate.count = 0;
    }
    put_groups(session, out, plain.lines.items, headings, true);
}
