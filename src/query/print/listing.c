/* The listing of a name: each summary with the prototypes that it describes, folded, and under what
 * their gates need beyond what all of them do. */
#include "print.h"

#include "query/lines.h"

typedef struct {
    folding folded;
    map summaries;
    uint32_t *summary_of; /* for each line, the place of its summary */
    clb_text *gate_of;    /* and what it needs */
} listing;

/* Cuts off one of the conditions that `and` joins in a gate's text. */
static clb_text cut_condition(clb_text *rest)
{
    const clb_text whole = *rest;
    size_t length = whole.length;
    int depth = 0;
    for (size_t at = 0; at < whole.length; at++) {
        depth += (whole.data[at] == '(') - (whole.data[at] == ')');
        if (depth == 0 && text_starts_with(text_after(whole, at), " or ")) {
            length = whole.length;
            break;
        }
        if (depth == 0 && at < length && text_starts_with(text_after(whole, at), " and "))
            length = at;
    }
    *rest = text_after(whole, length < whole.length ? length + strlen(" and ") : length);
    return clb_slice(whole.data, length);
}

/* Takes the conditions that every line has out of their gates, and returns them. Where the lines
 * have one gate, it is said once as it is. */
static clb_text take_shared_gate(job *job, listing *self)
{
    const size_t count = self->folded.lines.count;
    map lines_with = {0};
    bool is_one_gate = true;
    for (size_t line = 0; line < count; line++) {
        is_one_gate &= clb_same_text(self->gate_of[line], self->gate_of[0]);
        for (clb_text rest = self->gate_of[line]; rest.length > 0;) {
            map_entry *entry = map_get(job, &lines_with, 0, cut_condition(&rest), NULL);
            entry->value += entry->value == line;
        }
    }
    buffer shared = {0};
    for (size_t line = 0; line < count && (!is_one_gate || self->summaries.entries.count > 1);
         line++) {
        buffer own = {0};
        shared.count = 0;
        for (clb_text rest = self->gate_of[line]; rest.length > 0;) {
            const clb_text condition = cut_condition(&rest);
            buffer *to = map_find(&lines_with, 0, condition)->value == count ? &shared : &own;
            buffer_printf(job, to, "%s%.*s", to->count > 0 ? " and " : "", WHOLE(condition));
        }
        /* What is left of `a and (b or c)` needs no parentheses. */
        clb_text left = buffer_text(&own);
        const bool is_enclosed = shared.count > 0 && text_starts_with(left, "(") &&
                                 cut_condition(&left).length == own.count;
        self->gate_of[line] =
            is_enclosed ? clb_slice(own.items + 1, own.count - 2) : buffer_text(&own);
    }
    return buffer_text(&shared);
}

/* Overloads share a line only if they share a gate and, where it is asked for, a summary. */
static listing fold_listing(const session *session, overload_list overloads, bool is_by_summary)
{
    job *job = session->job;
    listing self = {0};
    const gate_groups gates = group_by_gate(session, overloads.items, overloads.count);
    uint32_t *groups = NEW(job, uint32_t, overloads.count);
    const uint32_t gate_count = (uint32_t)gates.headings.entries.count;
    for (size_t index = 0; index < overloads.count; index++) {
        const char *summary =
            is_by_summary
                ? clb_fact_of(&session->library, overloads.items[index], CLB_FACT_SUMMARY).text
                : "";
        groups[index] =
            map_intern(job, &self.summaries, text_of(summary)) * gate_count + gates.of[index];
    }
    self.folded = fold_overloads(job, &session->library, overloads.items, groups, overloads.count);
    self.summary_of = NEW(job, uint32_t, self.folded.lines.count);
    self.gate_of = NEW(job, clb_text, self.folded.lines.count);
    for (size_t line = 0; line < self.folded.lines.count; line++) {
        const uint32_t group = self.folded.lines.items[line].group;
        self.summary_of[line] = group / gate_count;
        self.gate_of[line] = map_key(&gates.headings, group % gate_count);
    }
    return self;
}

static void put_section(const session *session, buffer *out, const listing *self, uint32_t summary,
                        bool names_always)
{
    job *job = session->job;
    VECTOR(folded_line) lines = {0};
    gate_groups groups = {.of = NEW(job, uint32_t, self->folded.lines.count)};
    for (size_t line = 0; line < self->folded.lines.count; line++) {
        if (self->summary_of[line] != summary)
            continue;
        groups.of[lines.count] = map_intern(job, &groups.headings, self->gate_of[line]);
        APPEND(job, lines, self->folded.lines.items[line]);
    }
    order_simplest_first(job, &groups, lines.count);
    put_groups(session, out, lines.items, lines.count, &groups, names_always);
}

static void put_variables(const session *session, buffer *out, const folding *folded)
{
    for (size_t index = 0; index < folded->variables.count; index++) {
        const folded_variable *variable = &folded->variables.items[index];
        buffer meaning = {0};
        put_variable(session->job, &meaning, variable);
        buffer_put(session->job, out, "  where ");
        put_wrapped(session, out, strlen("  where  is ") + variable->name.length, BREAK_ITEMS,
                    buffer_text(&meaning));
        buffer_put(session->job, out, "\n");
    }
}

void put_folded(const session *session, buffer *out, overload_list overloads)
{
    if (session->expand) {
        put_grouped(session, out, overloads.items, overloads.count);
        return;
    }
    const listing self = fold_listing(session, overloads, false);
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

static void put_paragraph(const session *session, buffer *out, const char *lead, clb_text text)
{
    if (text.length == 0)
        return;
    buffer_put(session->job, out, lead);
    put_wrapped(session, out, strlen("  "), BREAK_WORDS, text);
    buffer_put(session->job, out, "\n");
}

/* The summaries of overloads that need nothing more come first. */
static void put_sections(const session *session, buffer *out, const listing *self)
{
    map order = {0};
    for (int pass = 0; pass < 2; pass++) {
        for (size_t line = 0; line < self->folded.lines.count; line++) {
            bool is_new = false;
            if (pass == 1 || self->gate_of[line].length == 0)
                map_get(session->job, &order, 0, BYTES(self->summary_of[line]), &is_new);
            if (!is_new)
                continue;
            const clb_text summary = map_key(&self->summaries, self->summary_of[line]);
            put_paragraph(session, out, "- ",
                          summary.length > 0 ? summary : text_of("These have no summary."));
            put_section(session, out, self, self->summary_of[line], false);
        }
    }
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
    const clb_text shared = take_shared_gate(session->job, &self);
    put_title(session, out, overloads, shared);
    if (self.summaries.entries.count > 1) {
        put_sections(session, out, &self);
    } else {
        put_paragraph(session, out, "  ",
                      example.length > 0 ? example : map_key(&self.summaries, 0));
        put_section(session, out, &self, 0, shared.length == 0);
    }
    put_variables(session, out, &self.folded);
    put_facts(session, out, overloads, FACTS_OF_LISTING);
}
