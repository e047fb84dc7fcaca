/* Walking over the overloads of a name. */
#include "../view.h"

clb_iter clb_all_overloads(const clb_tables *tables, clb_name name)
{
    const clb_iter iter = {name, {0, 0, tables, NULL}};
    return iter;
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
