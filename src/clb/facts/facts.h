/* Reading a group of facts, for the parts of the runtime that want several facts at once. */
#ifndef CLB_FACTS_FACTS_H
#define CLB_FACTS_FACTS_H

#include "../text.h"
#include "../view.h"

static inline const clb_heading_record *clb_heading_of(const clb_facts *facts)
{
    return CLB_ARRAY(facts, clb_heading_record, heading);
}

static inline unsigned clb_group_of(clb_fact_key key)
{
    return (unsigned)key / CLB_GROUP_KEYS;
}

static inline bool clb_is_group(const clb_facts *facts, unsigned group)
{
    return facts && clb_heading_of(facts)->group == group;
}

/* Whether the object holds that group's facts about the overloads of these tables. */
static inline bool clb_has_facts(const clb_tables *tables, const clb_facts *facts, unsigned group)
{
    return CLB_BELONGS(facts, tables) && clb_is_group(facts, group);
}

static inline clb_value clb_value_at(const clb_facts *facts, uint16_t index)
{
    const clb_value_record *record = CLB_ARRAY(facts, clb_value_record, values) + index;
    const uint32_t *numbers = CLB_ARRAY(facts, uint32_t, numbers) + record->first_number;
    const clb_value value = {CLB_ARRAY(facts, char, text) + record->text,
                             record->count > 0 ? *numbers : 0, record->count, numbers};
    return value;
}

/* The overload's record: one value for each fact of the group. */
static inline const uint16_t *clb_cells_of(const clb_tables *tables, const clb_facts *facts,
                                           clb_overload overload)
{
    const clb_run_record *run = CLB_ARRAY(facts, clb_run_record, runs) +
                                CLB_ARRAY(facts, uint16_t, first_runs)[overload.name];
    uint32_t skipped = overload.opaque - clb_set_of(tables, overload.name)->first;
    for (; skipped >= run->rows; run++)
        skipped -= run->rows;
    return CLB_ARRAY(facts, uint16_t, cells) +
           (size_t)run->record * clb_heading_of(facts)->fact_count;
}

/* Where a fact is in its group's records. */
static inline unsigned clb_column_of(clb_fact_key key)
{
    return (unsigned)key % CLB_GROUP_KEYS - 1;
}

static inline clb_value clb_cell(const clb_facts *facts, const uint16_t *cells, clb_fact_key key)
{
    return clb_value_at(facts, cells[clb_column_of(key)]);
}

#endif
