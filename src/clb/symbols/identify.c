/* The builtins behind a symbol in any form: Clang's, SPIR 1.2's, lowered, or with a prefix. */
#include "../facts/facts.h"
#include "mangling.h"

static bool clb_is_lowered_to(const clb_facts *calls, const uint16_t *cells, clb_text name)
{
    return clb_text_is(name, clb_cell(calls, cells, CLB_FACT_LOWERED).text) ||
           clb_lists_word(clb_cell(calls, cells, CLB_FACT_TARGET_SYMBOLS).text, name);
}

/* Finds the overloads whose `lowered` or `target_symbols` has the name. Many overloads share one
 * record of facts, so the few records are searched first. */
static void clb_find_stated(const clb_facts *calls, clb_text name, clb_findings *found)
{
    const clb_tables *tables = found->profile->tables;
    uint32_t cell = 0;
    while (cell < calls->cells.count &&
           !clb_is_lowered_to(calls, CLB_ARRAY(calls, uint16_t, cells) + cell, name))
        cell += clb_heading_of(calls)->fact_count;
    for (clb_name builtin = 0; builtin < tables->names.count && cell < calls->cells.count;
         builtin++) {
        const clb_set_record *set = clb_set_of(tables, builtin);
        const uint16_t *last_missed = NULL;
        for (uint32_t row = set->first; row < set->first + set->count; row++) {
            const uint16_t *cells = clb_cells_of(tables, calls, clb_overload_at(builtin, row));
            if (cells != last_missed && clb_is_lowered_to(calls, cells, name))
                clb_private_add_finding(found, clb_overload_at(builtin, row));
            else
                last_missed = cells;
        }
    }
}

/* Where the data does not say, a generic function becomes two underscores and its name. */
static void clb_find_generic(clb_text name, clb_findings *found)
{
    const clb_tables *tables = found->profile->tables;
    clb_name builtin = 0;
    if (clb_name_find(tables, name.data + 2, name.length - 2, &builtin) &&
        clb_is_generic(tables, clb_set_of(tables, builtin)))
        clb_private_add_finding(found,
                                clb_overload_at(builtin, clb_set_of(tables, builtin)->first));
}

/* A back end may add a suffix, as AMD's does with the packet's size in __read_pipe_2_4. */
static bool clb_find_lowered(const clb_facts *calls, clb_text name, clb_findings *found)
{
    if (name.length <= 2 || name.length > CLB_MAX_NAME || name.data[0] != '_' ||
        name.data[1] != '_' || !clb_has_facts(found->profile->tables, calls, CLB_GROUP_CALLS))
        return false;
    for (size_t end = name.length; end > 2 && found->count == 0; end--) {
        if (end < name.length && name.data[end] != '_')
            continue;
        clb_find_stated(calls, clb_slice(name.data, end), found);
        if (found->count == 0)
            clb_find_generic(clb_slice(name.data, end), found);
    }
    return found->count > 0;
}

/* The name less the prefix, or empty text if it has none. */
static clb_text clb_without_prefix(clb_text name, clb_text prefix)
{
    const bool has_prefix = prefix.length > 0 && name.length > prefix.length &&
                            clb_same_text(prefix, clb_slice(name.data, prefix.length));
    return has_prefix ? clb_slice(name.data + prefix.length, name.length - prefix.length)
                      : clb_slice(name.data, 0);
}

clb_status clb_identify(const clb_profile *profile, const clb_facts *calls, clb_text prefix,
                        const char *symbol, size_t length, clb_identity *identity,
                        clb_overload *overloads, size_t capacity)
{
    clb_findings found = {profile, overloads, capacity, 0, 0, 0};
    clb_reader reader;
    const clb_text whole = clb_private_read_name(&reader, profile, clb_slice(symbol, length));
    const bool is_mangled = whole.length > 0 && reader.form != CLB_SYMBOL_PLAIN;
    /* A builtin's own name may start with the prefix, as native_sin does with native_. */
    for (size_t index = 0; index < 2; index++) {
        const clb_text name = index == 0 ? whole : clb_without_prefix(whole, prefix);
        clb_status status = CLB_UNKNOWN;
        if (clb_name_find(profile->tables, name.data, name.length, &found.name)) {
            status = clb_private_find_symbol(&reader, found.name, true, &found);
        } else if (!is_mangled && clb_find_lowered(calls, name, &found)) {
            status = clb_status_of_findings(&found);
            reader.form = CLB_SYMBOL_LOWERED;
        }
        const clb_identity known = {
            reader.form, index > 0 && status != CLB_UNKNOWN, found.name, found.count, {0, 0, 0, 0}};
        *identity = known;
        if (status != CLB_UNKNOWN)
            return status;
    }
    return is_mangled ? CLB_UNKNOWN : CLB_INVALID;
}
