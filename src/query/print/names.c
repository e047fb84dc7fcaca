/* Families of names, and many names in brief. */
#include "print.h"

name_families split_families(const session *session, overload_list overloads, bool is_by_stem)
{
    job *job = session->job;
    name_families families = {0};
    map stems = {0};
    size_t place = 0;
    RESERVE(job, families, 1);
    for (size_t index = 0; index < overloads.count; index++) {
        const clb_name name = overloads.items[index].name;
        if (index == 0 || name != overloads.items[index - 1].name)
            place = is_by_stem ? map_intern(job, &stems,
                                            split_name(session->job, &session->library, name).stem)
                               : families.count;
        if (place == families.count)
            APPEND(job, families, (overload_list){0});
        APPEND(job, families.items[place], overloads.items[index]);
    }
    return families;
}

size_t count_names(overload_list overloads)
{
    size_t names = 0;
    for (size_t index = 0; index < overloads.count; index++)
        names += index == 0 || overloads.items[index].name != overloads.items[index - 1].name;
    return names;
}

void put_totals(job *job, buffer *out, overload_list overloads)
{
    put_count(job, out, overloads.count, "overload");
    buffer_put(job, out, " of ");
    put_count(job, out, count_names(overloads), "name");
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
