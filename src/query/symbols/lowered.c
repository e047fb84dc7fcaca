#include "lowered.h"

static void add_names(job *job, lowered_names *names, const char *words, clb_overload overload)
{
    while (*words != '\0') {
        const uint32_t place = map_intern(job, &names->places, clb_take_word(&words));
        if (place == names->overloads.count)
            APPEND(job, names->overloads, (overload_list){0});
        APPEND(job, names->overloads.items[place], overload);
    }
}

static void fill(const session *session, lowered_names *names)
{
    static const clb_fact_key keys[] = {CLB_FACT_LOWERED, CLB_FACT_TARGET_SYMBOLS};
    const clb_tables *tables = session->profile.tables;
    for (clb_name name = 0; name < clb_name_count(tables); name++) {
        clb_iter iter = clb_all_overloads(tables, name);
        for (clb_overload overload; clb_next(&iter, &overload);) {
            for (size_t key = 0; key < COUNT(keys); key++)
                add_names(session->job, names, fact_of(&session->library, overload, keys[key]).text,
                          overload);
        }
    }
    names->is_filled = true;
}

/* Where the data does not say, a generic function is taken to become two underscores and its name.
 */
static overload_list generic_named(const session *session, clb_text name)
{
    const clb_tables *tables = session->profile.tables;
    overload_list found = {0};
    clb_name known = 0;
    if (!clb_name_find(tables, name.data, name.length, &known))
        return found;
    clb_iter iter = clb_all_overloads(tables, known);
    clb_overload first;
    if (clb_next(&iter, &first) && clb_describe(tables, first).generic)
        APPEND(session->job, found, first);
    return found;
}

/* A back end may add a suffix, as AMD's does with the packet's size in __read_pipe_2_4. */
overload_list find_lowered(const session *session, lowered_names *names, clb_text symbol)
{
    if (!text_starts_with(symbol, "__") || symbol.length > CLB_MAX_NAME)
        return (overload_list){0};
    if (!names->is_filled)
        fill(session, names);
    for (size_t end = symbol.length; end > 2; end--) {
        if (end < symbol.length && symbol.data[end] != '_')
            continue;
        const map_entry *entry = map_find(&names->places, 0, clb_slice(symbol.data, end));
        const overload_list found =
            entry ? names->overloads.items[entry - names->places.entries.items]
                  : generic_named(session, clb_slice(symbol.data + 2, end - 2));
        if (found.count > 0)
            return found;
    }
    return (overload_list){0};
}
