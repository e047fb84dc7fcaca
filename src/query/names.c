#include "names.h"

#include "listing.h"
#include "report/fold.h"

void add_to_family(const session *session, name_families *families, clb_name name)
{
    size_t place = families->all.count;
    if (families->is_by_stem)
        place = map_intern(session->job, &families->stems,
                           split_name(session->profile.tables, name).stem);
    if (place == families->all.count)
        APPEND(session->job, families->all, (name_family){0});
    APPEND(session->job, families->all.items[place], name);
}

static size_t count_names(const clb_overload *overloads, size_t count)
{
    size_t names = 0;
    for (size_t index = 0; index < count; index++)
        names += index == 0 || overloads[index].name != overloads[index - 1].name;
    return names;
}

/* The different texts that the overloads have for a fact. Each entry's value is the place of the
 * first overload that has it. */
static map distinct_facts(const session *session, const clb_overload *overloads, size_t count,
                          clb_fact_key key)
{
    map texts = {0};
    for (size_t index = 0; index < count; index++) {
        const char *text = fact_of(&session->library, overloads[index], key).text;
        bool is_new = false;
        map_entry *entry = map_get(session->job, &texts, 0, text_of(text), &is_new);
        entry->value = is_new ? (uint32_t)index : entry->value;
    }
    return texts;
}

/* Where the names of a family have summaries of their own, the first name speaks for them. */
static void put_summaries(const session *session, buffer *out, const clb_overload *overloads,
                          size_t count)
{
    const map summaries = distinct_facts(session, overloads, count, CLB_FACT_SUMMARY);
    const bool is_example = summaries.entries.count > 1 && count_names(overloads, count) > 1;
    for (size_t index = 0; index < summaries.entries.count; index++) {
        const map_entry *summary = &summaries.entries.items[index];
        if (summary->length == 0 || overloads[summary->value].name != overloads->name)
            continue;
        buffer_put(session->job, out, "  ");
        if (is_example)
            buffer_printf(session->job, out, "For example, %.*s: ",
                          WHOLE(clb_name_text(session->profile.tables, overloads->name)));
        put_wrapped(session, out, strlen("  "), map_key(&summaries, index));
    }
}

static void put_deprecation(const session *session, buffer *out, const clb_overload *overloads,
                            size_t count)
{
    const map versions = distinct_facts(session, overloads, count, CLB_FACT_DEPRECATED);
    for (size_t index = 0; index < versions.entries.count; index++) {
        if (map_key(&versions, index).length > 0)
            buffer_printf(session->job, out, "  %sdeprecated since %s\n",
                          versions.entries.count > 1 ? "some are " : "",
                          map_key(&versions, index).data);
    }
}

static void put_links(const session *session, buffer *out, const clb_overload *overloads,
                      size_t count)
{
    const map sections = distinct_facts(session, overloads, count, CLB_FACT_SECTION);
    for (size_t index = 0; index < sections.entries.count; index++) {
        if (sections.entries.items[index].length == 0)
            continue;
        buffer_put(session->job, out, "  see ");
        FORMAT(session->job, out, clb_overload_link, session->profile.tables,
               session->library.notes, overloads[sections.entries.items[index].value]);
        buffer_put(session->job, out, "\n");
    }
}

void put_names(const session *session, buffer *out, const clb_overload *overloads, size_t count)
{
    job *job = session->job;
    const size_t names = count_names(overloads, count);
    put_styled(session, out, STYLE_BOLD, clb_name_text(session->profile.tables, overloads->name));
    if (names > 1) {
        buffer_put(job, out, " and ");
        put_count(job, out, names - 1, "more name");
    }
    buffer_put(job, out, ": ");
    put_count(job, out, count, "overload");
    buffer_put(job, out, " in ");
    put_profile(session, out);
    buffer_put(job, out, "\n");
    if (!session->expand)
        put_summaries(session, out, overloads, count);
    put_folded(session, out, overloads, count);
    if (!session->expand) {
        put_deprecation(session, out, overloads, count);
        put_links(session, out, overloads, count);
    }
}

void put_totals(job *job, buffer *out, const clb_overload *overloads, size_t count)
{
    put_count(job, out, count, "overload");
    buffer_put(job, out, " of ");
    put_count(job, out, count_names(overloads, count), "name");
}

/* A family of more names than this is shortened to its stem. */
enum { MAX_SPELLED_OUT = 6 };

static void put_brief_names(const session *session, buffer *out, const clb_overload *overloads,
                            size_t count)
{
    job *job = session->job;
    const clb_tables *tables = session->profile.tables;
    name_families families = {.is_by_stem = true};
    map counts = {0};
    for (size_t index = 0; index < count; index++) {
        if (map_get(job, &counts, 0, BYTES(overloads[index].name), NULL)->value++ == 0)
            add_to_family(session, &families, overloads[index].name);
    }
    buffer list = {0};
    for (const name_family *family = families.all.items;
         family < families.all.items + families.all.count; family++) {
        size_t total = 0;
        for (size_t index = 0; index < family->count; index++) {
            const uint32_t own = map_find(&counts, 0, BYTES(family->items[index]))->value;
            total += own;
            if (family->count <= MAX_SPELLED_OUT)
                buffer_printf(job, &list, "%s%.*s (%u)", list.count > 0 ? ", " : "",
                              WHOLE(clb_name_text(tables, family->items[index])), own);
        }
        if (family->count > MAX_SPELLED_OUT)
            buffer_printf(job, &list, "%s%.*s* (%zu in %zu names)", list.count > 0 ? ", " : "",
                          WHOLE(split_name(tables, family->items[0]).stem), total, family->count);
    }
    buffer_put(job, out, "    ");
    put_wrapped(session, out, strlen("    "), buffer_text(&list));
}

void put_names_by_gate(const session *session, buffer *out, const clb_overload *overloads,
                       size_t count)
{
    const gate_groups groups = group_by_gate(session, overloads, count);
    typedef VECTOR(clb_overload) group;
    group *members = NEW(session->job, group, groups.headings.entries.count);
    for (size_t index = 0; index < count; index++)
        APPEND(session->job, members[groups.of[index]], overloads[index]);
    for (size_t index = 0; index < groups.headings.entries.count; index++) {
        put_gate_heading(session, out, map_key(&groups.headings, index));
        put_brief_names(session, out, members[index].items, members[index].count);
    }
}
