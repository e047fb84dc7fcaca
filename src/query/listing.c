#include "listing.h"

#include "base/escape.h"
#include "base/map.h"

/* A prototype's return type, its name with its first parameter, and each further parameter. */
enum { MAX_CELLS = CLB_MAX_PARAMS + 2 };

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

static prototype_row split_prototype(const session *session, clb_overload overload)
{
    buffer whole = {0};
    FORMAT(session->job, &whole, clb_format_named, session->profile.tables, session->library.notes,
           overload);
    const char *name =
        strchr(whole.items, '(') - clb_name_text(session->profile.tables, overload.name).length;
    name -= name[-1] == '*'; /* a star stays with the name */
    prototype_row row = {{text_trim(text_between(whole.items, name))}, 1};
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

void put_prototypes(const session *session, buffer *out, const char *indent,
                    const clb_overload *overloads, size_t count)
{
    prototype_row *rows = NEW(session->job, prototype_row, count);
    size_t widths[MAX_CELLS] = {0};
    for (size_t index = 0; index < count; index++) {
        rows[index] = split_prototype(session, overloads[index]);
        for (size_t cell = 0; cell + 1 < rows[index].count; cell++) {
            if (rows[index].cells[cell].length > widths[cell])
                widths[cell] = rows[index].cells[cell].length;
        }
    }
    for (size_t index = 0; index < count; index++) {
        buffer_put(session->job, out, indent);
        put_row(session, out, &rows[index], widths);
    }
}

void put_grouped(const session *session, buffer *out, const clb_overload *overloads, size_t count)
{
    job *job = session->job;
    typedef VECTOR(clb_overload) group;
    group *groups = NEW(job, group, count);
    map headings = {0};
    buffer heading = {0};
    for (size_t index = 0; index < count; index++) {
        const clb_gate gate = clb_describe(session->profile.tables, overloads[index]).gate;
        heading.count = 0;
        FORMAT(job, &heading, clb_gate_format_short, &session->profile, gate);
        const uint32_t place = map_intern(job, &headings, buffer_text(&heading));
        APPEND(job, groups[place], overloads[index]);
    }
    for (size_t index = 0; index < headings.entries.count; index++) {
        const clb_text gate = map_key(&headings, index);
        buffer_put(job, out, gate.length > 0 ? "  with " : "  ");
        put_styled(session, out, STYLE_YELLOW, gate.length > 0 ? gate : text_of("always"));
        buffer_put(job, out, ":\n");
        put_prototypes(session, out, "    ", groups[index].items, groups[index].count);
    }
}
