/* Names, and walking over their overloads. */
#include "text.h"
#include "view.h"

#define CLB_NO_NAME UINT32_MAX

uint32_t clb_name_count(const clb_tables *tables)
{
    return tables->names.count;
}

clb_text clb_name_text(const clb_tables *tables, clb_name name)
{
    return clb_spelling(tables, name);
}

static clb_iter clb_iter_of(const clb_tables *tables, const clb_profile *profile, clb_name name)
{
    const clb_iter iter = {name, {0, 0, tables, profile}};
    return iter;
}

clb_iter clb_all_overloads(const clb_tables *tables, clb_name name)
{
    return clb_iter_of(tables, NULL, name);
}

/* A lexer may want no more than the answer, so the name's rows are left for clb_next to find. */
bool clb_lookup(const clb_profile *profile, const char *name, size_t length, clb_iter *iter)
{
    *iter = clb_iter_of(profile->tables, profile, CLB_NO_NAME);
    return clb_name_find(profile->tables, name, length, &iter->name);
}

bool clb_next(clb_iter *iter, clb_overload *overload)
{
    if (iter->opaque.end == 0 && iter->name != CLB_NO_NAME && iter->opaque.tables) {
        const clb_set_record *set = clb_set_of(iter->opaque.tables, iter->name);
        iter->opaque.next = set->first;
        iter->opaque.end = set->first + set->count;
    }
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
