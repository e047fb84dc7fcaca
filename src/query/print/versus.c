/* --versus: what only one of two profiles has. */
#include "print.h"

#include "cli/usage.h"

typedef struct {
    const char *const *patterns;
    size_t count;
    bool *has_matched;
} narrowing;

static bool is_chosen(const void *context, clb_text name)
{
    const narrowing *self = context;
    bool any = self->count == 0;
    for (size_t index = 0; index < self->count; index++) {
        const bool matches = pattern_matches(self->patterns[index], name);
        self->has_matched[index] |= matches;
        any |= matches;
    }
    return any;
}

static bool is_empty(const surplus *extra)
{
    return extra->overloads.count + extra->types.count + extra->constants.count == 0;
}

/* Says what the profile `lacks` needs for a gate. Where no flags open the gate without the other
 * profile's newer version, only that version is named, since the whole gates would be many. */
typedef struct {
    const clb_profile *lacks;
    clb_profile full;  /* with every flag on */
    clb_profile newer; /* with its own flags, at the other's version if that is newer */
} shortfall;

static void put_shortfall(job *job, const shortfall *self, clb_gate gate, buffer *out)
{
    if (self->newer.version == self->lacks->version || clb_gate_holds(&self->full, gate)) {
        FORMAT(job, out, clb_gate_format_short, self->lacks, gate);
        return;
    }
    buffer_put_version(job, out, self->newer.version);
    if (clb_gate_holds(&self->newer, gate))
        return;
    buffer rest = {0};
    FORMAT(job, &rest, clb_gate_format_short, &self->newer, gate);
    buffer_printf(job, out, strstr(rest.items, " or ") ? " and (%s)" : " and %s", rest.items);
}

static void put_names_by_gate(const session *has, const clb_profile *lacks, overload_list overloads,
                              buffer *out)
{
    job *job = has->job;
    shortfall self = {lacks, *lacks, *lacks};
    set_flag(&self.full, "all", true);
    if (has->profile.version > lacks->version)
        clb_profile_move(&self.newer, has->profile.version, lacks->target);
    text_list headings = {0};
    buffer heading = {0};
    for (size_t index = 0; index < overloads.count; index++, heading.count = 0) {
        put_shortfall(job, &self, clb_describe(lacks->tables, overloads.items[index]).gate,
                      &heading);
        APPEND(job, headings, job_copy(job, buffer_text(&heading)));
    }
    const gate_groups groups = group_by_heading(job, headings);
    for (size_t place = 0; place < groups.count; place++) {
        const gate_group *group = &groups.items[place];
        overload_list members = {0};
        for (size_t index = 0; index < group->members.count; index++)
            APPEND(job, members, overloads.items[group->members.items[index]]);
        const text_list names = brief_names(has, members);
        put_gate_heading(has, out, group->heading);
        buffer_put(job, out, "    ");
        put_items(has, out, strlen("    "), &names);
    }
}

static void put_side(const session *has, const session *lacks, const char *side,
                     const surplus *extra, buffer *out)
{
    job *job = has->job;
    put_styled(has, out, STYLE_BOLD, format_text(job, "only in the %s", side));
    buffer_put(job, out, ", ");
    put_profile(has, out);
    buffer_put(job, out, ": ");
    if (extra->overloads.count > 0)
        put_totals(job, out, extra->overloads);
    else
        buffer_put(job, out, is_empty(extra) ? "nothing" : "no functions");
    buffer_put(job, out, "\n");
    put_list(has, out, "types", &extra->types);
    put_list(has, out, "constants", &extra->constants);
    if (has->expand)
        put_grouped(lacks, out, extra->overloads);
    else
        put_names_by_gate(has, &lacks->profile, extra->overloads, out);
}

/* Moves on past the overloads of the name, and adds them to the answer. */
static void take_name(job *job, const surplus *extra, size_t *next, clb_name name, answer *reply)
{
    for (; *next < extra->overloads.count && extra->overloads.items[*next].name == name; ++*next)
        APPEND(job, reply->overloads, extra->overloads.items[*next]);
}

static void print_json_names(session *session, const surplus *first, const surplus *second)
{
    const clb_tables *tables = session->profile.tables;
    size_t next_first = 0;
    size_t next_second = 0;
    for (clb_name name = 0; name < clb_name_count(tables); name++) {
        const job_block *mark = job_mark(session->job);
        answer reply = {.query = clb_name_text(tables, name), .kind = QUERY_NAME};
        take_name(session->job, first, &next_first, name, &reply);
        reply.first_count = reply.overloads.count;
        take_name(session->job, second, &next_second, name, &reply);
        if (reply.overloads.count > 0)
            print_answer(session, &reply);
        job_rewind(session->job, mark);
    }
}

/* Each type or constant gets the answer that the profile which has it would give. */
static void print_json_words(session *has, const char *side, const text_list *words)
{
    for (size_t index = 0; index < words->count; index++) {
        const query asked = read_query(has, words->items[index]);
        answer reply = answer_query(has, words->items[index], &asked);
        reply.side = side;
        print_answer(has, &reply);
    }
}

static void refuse_unmatched(session *session, const narrowing *chosen)
{
    for (size_t index = 0; index < chosen->count; index++) {
        if (chosen->has_matched[index])
            continue;
        answer reply = {.query = text_of(chosen->patterns[index]), .status = STATUS_UNKNOWN};
        buffer_put(session->job, &reply.message,
                   "this matches no builtin, type or constant; --versus takes names and patterns");
        print_answer(session, &reply);
    }
}

void print_versus(session *session, const char *const *queries, size_t count)
{
    struct session *other = session->second;
    const narrowing chosen = {queries, count, NEW(session->job, bool, count)};
    const surplus first =
        find_surplus(session, &session->profile, &other->profile, is_chosen, &chosen);
    const surplus second =
        find_surplus(session, &other->profile, &session->profile, is_chosen, &chosen);
    refuse_unmatched(session, &chosen);
    if (session->json) {
        print_json_names(session, &first, &second);
        print_json_words(session, "first", &first.types);
        print_json_words(session, "first", &first.constants);
        print_json_words(other, "second", &second.types);
        print_json_words(other, "second", &second.constants);
    } else if (session->all_ok || !is_empty(&first) || !is_empty(&second)) {
        buffer out = {0};
        put_side(session, other, "first", &first, &out);
        put_side(other, session, "second", &second, &out);
        print_text(session->job, buffer_text(&out));
    }
}
