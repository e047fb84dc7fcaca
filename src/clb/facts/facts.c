/* Facts by key. */
#include "facts.h"

clb_value clb_fact(const clb_tables *tables, const clb_facts *facts, clb_overload overload,
                   clb_fact_key key)
{
    const clb_value none = {NULL, 0, 0, NULL};
    if (!clb_has_facts(tables, facts, clb_group_of(key)) || !clb_is_overload(tables, overload) ||
        clb_column_of(key) >= clb_heading_of(facts)->fact_count)
        return none;
    return clb_cell(facts, clb_cells_of(tables, facts, overload), key);
}

const clb_facts *clb_facts_of_group(const clb_objects *objects, clb_fact_group group)
{
#define CLB_GROUP_OBJECT(id, member, facts)                                                        \
    if (objects && group == CLB_GROUP_##id)                                                        \
        return objects->member;
    CLB_FACT_GROUPS(CLB_GROUP_OBJECT)
    return NULL;
}

clb_value clb_fact_of(const clb_objects *objects, clb_overload overload, clb_fact_key key)
{
    return clb_fact(objects ? objects->tables : NULL,
                    clb_facts_of_group(objects, (clb_fact_group)clb_group_of(key)), overload, key);
}

bool clb_fact_enumerator(const clb_facts *facts, clb_fact_key key, size_t index, clb_value *value)
{
    if (!clb_is_group(facts, clb_group_of(key)))
        return false;
    const clb_enumerator_record *records = CLB_ARRAY(facts, clb_enumerator_record, enumerators);
    for (uint32_t at = 0; at < facts->enumerators.count; at++) {
        if (records[at].key == key && index-- == 0) {
            *value = clb_value_at(facts, records[at].value);
            return true;
        }
    }
    return false;
}
