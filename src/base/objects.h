/* Every packed object of one library, for the programs that use them all. */
#ifndef BASE_OBJECTS_H
#define BASE_OBJECTS_H

#include "clbuiltins/tables.h"

#define OBJECT_MEMBER(member, type, function, arrays) const type *member;

typedef struct {
    CLB_OBJECTS(OBJECT_MEMBER)
} object_set;

/* Those that were compiled in. */
static inline object_set builtin_objects(void)
{
#define BUILTIN_OBJECT(member, type, function, arrays) .member = function(),
    return (object_set){CLB_OBJECTS(BUILTIN_OBJECT)};
}

/* The object that holds a group of facts. */
static inline const clb_facts *facts_of_group(const object_set *objects, clb_fact_group group)
{
#define GROUP_OBJECT(id, member, facts) objects->member,
    const clb_facts *const groups[] = {CLB_FACT_GROUPS(GROUP_OBJECT)};
    return groups[group];
}

static inline clb_value fact_of(const object_set *objects, clb_overload overload, clb_fact_key key)
{
    return clb_fact(objects->tables,
                    facts_of_group(objects, (clb_fact_group)(key / CLB_GROUP_KEYS)), overload, key);
}

#endif
