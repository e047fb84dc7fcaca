/* The listing of a name, of a family of names, or of many names in brief. */
#include "print.h"

#include "report/report.h"

name_families split_families(const session *session, overload_list overloads, bool is_by_stem)
{
    job *job = session->job;
    name_families families = {0};
    map stems = {0};
    size_t place = 0;
    for (size_t index = 0; index < overloads.count; index++) {
        const clb_name name = overloads.items[index].name;
        if (index == 0 || name != overloads.items[index - 1].name)
            place = is_by_stem
                        ? map_intern(job, &stems, split_name(session->profile.tables, name).stem)
                        : families.count;
        if (place == families.count)
            APPEND(job, families, (overload_list){0});
        APPEND(job, families.items[place], overloads.items[index]);
    }
    return families;
}

static size_t count_names(const clb_overload *overloads, size_t count)
{
    size_t names = 0;
    for (size_t index = 0; index < count; index++)
        names += index == 0 || overloads[index].name != overloads[index - 1].name;
    return names;
}

/* The first name speaks for a family whose names have summaries of their own. */
static void put_summaries(const session *session, buffer *out, const clb_overload *overloads,
                          size_t count)
{
    job *job = session->job;
    map summaries = {0};
    bool is_example = false;
    for (size_t index = 0; index < count; index++) {
        const char *summary =
            clb_fact_of(&session->library, overloads[index], CLB_FACT_SUMMARY).text;
        if (overloads[index].name != overloads->name)
            is_example |= !map_find(&summaries, 0, text_of(summary));
        else if (*summary != '\0')
            map_intern(job, &summaries, text_of(summary));
    }
    const char *lead = summaries.entries.count > 1 ? "  - " : "  ";
    for (size_t index = 0; index < summaries.entries.count; index++) {
        buffer_put(job, out, lead);
        if (is_example)
            buffer_printf(job, out, "For example, %.*s: ",
                          WHOLE(clb_name_text(session->profile.tables, overloads->name)));
        put_wrapped(session, out, strlen(lead), BREAK_WORDS, map_key(&summaries, index));
        buffer_put(job, out, "\n");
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
    if (!session->expand)
        put_facts(session, out, (overload_list){(clb_overload *)overloads, count, 0},
                  FACTS_OF_LISTING);
}

void put_totals(job *job, buffer *out, const clb_overload *overloads, size_t count)
{
    put_count(job, out, count, "overload");
    buffer_put(job, out, " of ");
    put_count(job, out, count_names(overloads, count), "name");
}

/* A family of more names than this is shortened to the start that they share. */
enum { MAX_SPELLED_OUT = 6 };

/* Names are in byte order, so what the first and the last share is shared by all. */
static clb_text shared_start(const clb_tables *tables, overload_list family)
{
    const clb_text first = clb_name_text(tables, family.items[0].name);
    const clb_text last = clb_name_text(tables, family.items[family.count - 1].name);
    size_t length = 0;
    while (length < first.length && length < last.length && first.data[length] == last.data[length])
        length++;
    return clb_slice(first.data, length);
}

text_list brief_names(const session *session, overload_list overloads)
{
    job *job = session->job;
    const clb_tables *tables = session->profile.tables;
    const name_families families = split_families(session, overloads, true);
    text_list list = {0};
    for (size_t place = 0; place < families.count; place++) {
        const overload_list family = families.items[place];
        const name_families names = split_families(session, family, false);
        if (names.count > MAX_SPELLED_OUT)
            APPEND(job, list,
                   format_text(job, "%.*s* (%zu in %zu names)", WHOLE(shared_start(tables, family)),
                               family.count, names.count));
        for (size_t index = 0; names.count <= MAX_SPELLED_OUT && index < names.count; index++)
            APPEND(job, list,
                   format_text(job, "%.*s (%zu)",
                               WHOLE(clb_name_text(tables, names.items[index].items->name)),
                               names.items[index].count));
    }
    return list;
}
