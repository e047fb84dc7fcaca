/* Facts by key. */
#include "facts.h"

clb_value clb_fact(const clb_tables *tables, const clb_facts *facts, clb_overload overload,
                   clb_fact_key key)
{
    const clb_heading_record *heading = clb_heading_of(facts);
    const clb_value none = {NULL, 0, 0, NULL};
    if ((unsigned)key / CLB_GROUP_KEYS != heading->group ||
        clb_column_of(key) >= heading->fact_count)
        return none;
    return clb_cell(facts, clb_cells_of(tables, facts, overload), key);
}

bool clb_fact_enumerator(const clb_facts *facts, clb_fact_key key, size_t index, clb_value *value)
{
    const clb_enumerator_record *records = CLB_ARRAY(facts, clb_enumerator_record, enumerators);
    for (uint32_t at = 0; at < facts->enumerators.count; at++) {
        if (records[at].key == key && index-- == 0) {
            *value = clb_value_at(facts, records[at].value);
            return true;
        }
    }
    return false;
}
