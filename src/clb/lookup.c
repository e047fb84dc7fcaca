/* Names, and walking over their overloads. */
#include "text.h"
#include "view.h"

uint32_t clb_name_count(const clb_tables *tables)
{
    return tables->names.count;
}

clb_text clb_name_text(const clb_tables *tables, clb_name name)
{
    return clb_spelling(tables, name);
}

clb_iter clb_all_overloads(const clb_tables *tables, clb_name name)
{
    const clb_set_record *set = clb_set_of(tables, name);
    const clb_iter iter = {name, {set->first, set->first + set->count, tables, NULL}};
    return iter;
}

bool clb_lookup(const clb_profile *profile, const char *name, size_t length, clb_iter *iter)
{
    clb_name found = 0;
    if (!clb_name_find(profile->tables, name, length, &found)) {
        iter->opaque.next = iter->opaque.end = 0;
        return false;
    }
    *iter = clb_all_overloads(profile->tables, found);
    iter->opaque.profile = profile;
    return true;
}

bool clb_next(clb_iter *iter, clb_overload *overload)
{
    while (iter->opaque.next < iter->opaque.end) {
        const uint32_t row = iter->opaque.next++;
        const clb_profile *profile = iter->opaque.profile;
        if (!profile || clb_is_open(profile, clb_traits_of(iter->opaque.tables, row).gate)) {
            *overload = clb_overload_at(iter->name, row);
            return true;
        }
    }
    return false;
}
