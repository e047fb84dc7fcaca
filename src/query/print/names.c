#include "print.h"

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

/* The first name speaks for a family whose names have summaries of their own. */
static void put_summaries(const session *session, buffer *out, const clb_overload *overloads,
                          size_t count)
{
    job *job = session->job;
    map summaries = {0};
    bool is_example = false;
    for (size_t index = 0; index < count; index++) {
        const char *summary = fact_of(&session->library, overloads[index], CLB_FACT_SUMMARY).text;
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
        put_listing_facts(session, out, overloads, count);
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
static clb_text shared_start(const clb_tables *tables, const name_family *family)
{
    const clb_text first = clb_name_text(tables, family->items[0]);
    const clb_text last = clb_name_text(tables, family->items[family->count - 1]);
    size_t length = 0;
    while (length < first.length && length < last.length && first.data[length] == last.data[length])
        length++;
    return clb_slice(first.data, length);
}

text_list brief_names(const session *session, const clb_overload *overloads, size_t count)
{
    job *job = session->job;
    const clb_tables *tables = session->profile.tables;
    name_families families = {.is_by_stem = true};
    map counts = {0};
    for (size_t index = 0; index < count; index++) {
        if (map_get(job, &counts, 0, BYTES(overloads[index].name), NULL)->value++ == 0)
            add_to_family(session, &families, overloads[index].name);
    }
    text_list list = {0};
    for (size_t place = 0; place < families.all.count; place++) {
        const name_family *family = &families.all.items[place];
        size_t total = 0;
        for (const clb_name *name = family->items; name < family->items + family->count; name++) {
            const uint32_t own = map_find(&counts, 0, BYTES(*name))->value;
            total += own;
            if (family->count <= MAX_SPELLED_OUT)
                APPEND(job, list,
                       format_text(job, "%.*s (%u)", WHOLE(clb_name_text(tables, *name)), own));
        }
        if (family->count > MAX_SPELLED_OUT)
            APPEND(job, list,
                   format_text(job, "%.*s* (%zu in %zu names)", WHOLE(shared_start(tables, family)),
                               total, family->count));
    }
    return list;
}
