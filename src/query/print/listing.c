/* The listing of a name: each summary with the prototypes that it describes, folded, and under what
 * their gates need beyond what all of them do. */
#include "print.h"

/* If the prototypes and their headings would take more lines than this, the gates fold too. */
enum { MAX_LINES_BY_GATE = 14 };

/* With more prototypes than this, blank lines set the summaries apart. */
enum { MAX_UNSPACED = 24 };

typedef struct {
    conditions known;
    map summaries;
    folding folded; /* a line's group is the place of its summary */
} listing;

/* Overloads share a line only if they share a gate. Returns false if that leaves too many. */
static bool fold_by_gate(const session *session, overload_list overloads,
                         const uint32_t *summary_of, listing *self)
{
    job *job = session->job;
    uint32_t *group_of = NEW(job, uint32_t, overloads.count);
    map groups = {0}; /* each is a gate's text, tagged with a summary's place */
    buffer gate = {0};
    for (size_t index = 0; index < overloads.count; index++, gate.count = 0) {
        put_gate(session, &gate, overloads.items[index]);
        const map_entry *group = map_get(job, &groups, summary_of[index], buffer_text(&gate), NULL);
        group_of[index] = (uint32_t)(group - groups.entries.items);
    }
    self->folded =
        fold_overloads(job, &session->library, NULL, overloads.items, group_of, overloads.count);
    for (size_t index = 0; index < self->folded.lines.count && groups.entries.items; index++) {
        folded_line *line = &self->folded.lines.items[index];
        line->group = groups.entries.items[line->group].tag;
        line->needs = needs_of_gate(job, &self->known, gate_of(&session->profile, line->first));
    }
    return self->folded.lines.count + groups.entries.count <= MAX_LINES_BY_GATE;
}

static listing fold_listing(const session *session, overload_list overloads, bool is_by_summary)
{
    job *job = session->job;
    listing self = {.known = {.tables = session->profile.tables, .profile = &session->profile}};
    uint32_t *summary_of = NEW(job, uint32_t, overloads.count);
    for (size_t index = 0; index < overloads.count; index++) {
        const clb_value summary =
            clb_fact_of(&session->library, overloads.items[index], CLB_FACT_SUMMARY);
        summary_of[index] =
            map_intern(job, &self.summaries, text_of(is_by_summary ? summary.text : ""));
    }
    if (!fold_by_gate(session, overloads, summary_of, &self))
        self.folded = fold_overloads(job, &session->library, &self.known, overloads.items,
                                     summary_of, overloads.count);
    return self;
}

/* Takes what every line needs out of the lines, unless one heading would say it once anyway. */
static clb_text take_shared_needs(job *job, listing *self)
{
    folded_line *lines = self->folded.lines.items;
    need_set shared = lines->needs;
    size_t most = 0;
    for (size_t index = 0; index < self->folded.lines.count; index++) {
        shared = common_needs(job, shared, lines[index].needs);
        most = lines[index].needs.count > most ? lines[index].needs.count : most;
    }
    if (most == shared.count && self->summaries.entries.count == 1)
        return text_of("");
    for (size_t index = 0; index < self->folded.lines.count; index++)
        lines[index].needs = needs_without(job, lines[index].needs, shared);
    return needs_text(job, &self->known, shared);
}

static void put_section(const session *session, buffer *out, listing *self, uint32_t summary,
                        bool names_always)
{
    job *job = session->job;
    VECTOR(folded_line) lines = {0};
    text_list headings = {0};
    for (size_t index = 0; index < self->folded.lines.count; index++) {
        const folded_line *line = &self->folded.lines.items[index];
        if (line->group == summary) {
            APPEND(job, lines, *line);
            APPEND(job, headings, needs_text(job, &self->known, line->needs));
        }
    }
    put_groups(session, out, lines.items, headings, names_always);
}

/* Values that need something else start a line of their own. */
static void put_variables(const session *session, buffer *out, const folding *folded)
{
    for (size_t index = 0; index < folded->variables.count; index++) {
        const folded_variable *variable = &folded->variables.items[index];
        const size_t indent = strlen("  where  is ") + variable->name.length;
        buffer_put(session->job, out, "  where ");
        for (clb_text rest = variable->meaning; rest.data;) {
            put_wrapped(session, out, indent, BREAK_ITEMS, text_cut(&rest, ';'));
            if (rest.data)
                buffer_printf(session->job, out, ";\n%*s", (int)indent, "");
        }
        buffer_put(session->job, out, "\n");
    }
}

void put_folded(const session *session, buffer *out, overload_list overloads)
{
    if (session->expand) {
        put_grouped(session, out, overloads);
        return;
    }
    listing self = fold_listing(session, overloads, false);
    put_section(session, out, &self, 0, true);
    put_variables(session, out, &self.folded);
}

static void put_title(const session *session, buffer *out, overload_list overloads, clb_text gate)
{
    job *job = session->job;
    const size_t names = count_names(overloads);
    put_styled(session, out, STYLE_BOLD,
               clb_name_text(session->profile.tables, overloads.items->name));
    if (names > 1) {
        buffer_put(job, out, " and ");
        put_count(job, out, names - 1, "more name");
    }
    buffer_put(job, out, ": ");
    put_count(job, out, overloads.count, "overload");
    buffer_put(job, out, " in ");
    put_profile(session, out);
    if (gate.length > 0) {
        buffer_put(job, out, ", all with ");
        put_styled(session, out, STYLE_YELLOW, gate);
    }
    buffer_put(job, out, "\n");
}

/* The summaries of overloads that need nothing more come first. */
static void put_sections(const session *session, buffer *out, listing *self)
{
    const char *gap = self->folded.lines.count > MAX_UNSPACED ? "\n" : "";
    map order = {0};
    for (int pass = 0; pass < 2; pass++) {
        for (size_t line = 0; line < self->folded.lines.count; line++) {
            const folded_line *own = &self->folded.lines.items[line];
            if ((pass == 0 && own->needs.count > 0) ||
                !add_new(session->job, &order, 0, BYTES(own->group)))
                continue;
            const clb_text summary = map_key(&self->summaries, own->group);
            buffer_put(session->job, out, gap);
            put_paragraph(session, out, "- ",
                          summary.length > 0 ? summary : text_of("These have no summary."));
            put_section(session, out, self, own->group, false);
        }
    }
    buffer_put(session->job, out, gap);
}

/* Where the names of a family have summaries of their own, the first overload's stands for all.
 * Returns no text if every name has the first one's summaries. */
static clb_text example_summary(const session *session, overload_list overloads)
{
    const clb_overload first = overloads.items[0];
    map summaries = {0};
    for (size_t index = 0; index < overloads.count; index++) {
        const clb_text summary =
            text_of(clb_fact_of(&session->library, overloads.items[index], CLB_FACT_SUMMARY).text);
        if (overloads.items[index].name == first.name)
            map_intern(session->job, &summaries, summary);
        else if (!map_find(&summaries, 0, summary) && map_key(&summaries, 0).length > 0)
            return format_text(session->job, "For example, %.*s: %s",
                               WHOLE(clb_name_text(session->profile.tables, first.name)),
                               map_key(&summaries, 0).data);
    }
    return text_of("");
}

void put_names(const session *session, buffer *out, overload_list overloads)
{
    if (session->expand) {
        put_title(session, out, overloads, text_of(""));
        put_folded(session, out, overloads);
        return;
    }
    const clb_text example = example_summary(session, overloads);
    listing self = fold_listing(session, overloads, example.length == 0);
    const clb_text shared = take_shared_needs(session->job, &self);
    put_title(session, out, overloads, shared);
    if (self.summaries.entries.count > 1) {
        put_sections(session, out, &self);
    } else {
        put_paragraph(session, out, "  ",
                      example.length > 0 ? example : map_key(&self.summaries, 0));
        put_section(session, out, &self, 0, shared.length == 0);
    }
    put_variables(session, out, &self.folded);
    put_worded_facts(session, out,
                     facts_in_words(session->job, &session->library, overloads.items,
                                    overloads.count, FACTS_OF_LISTING));
}
