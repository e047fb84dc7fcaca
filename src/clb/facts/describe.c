/* What each key of a fact is called, and what it holds. */
#include "clbuiltins/facts.h"

/* The texts are arrays, because a table of pointers would need relocations. */
typedef struct {
    uint16_t key;
    uint8_t kind, reach;
    char name[32], number_name[20];
} clb_fact_line;

#define CLB_FACT_LINE(id, key, kind, reach, number)                                                \
    {CLB_FACT_##id, CLB_VALUE_##kind, CLB_REACH_##reach, key "\0", number "\0"},
#define CLB_GROUP_LINES(id, object, facts) facts(CLB_FACT_LINE)

clb_fact_info clb_fact_describe(clb_fact_key key)
{
    static const clb_fact_line lines[] = {CLB_FACT_GROUPS(CLB_GROUP_LINES)};
    clb_fact_info info = {NULL, NULL, CLB_GROUP_NOTES, CLB_VALUE_TEXT, CLB_REACH_OWN};
    for (size_t index = 0; index < sizeof lines / sizeof *lines && !info.name; index++) {
        if (lines[index].key != key)
            continue;
        info.name = lines[index].name;
        info.number_name = lines[index].number_name;
        info.group = (clb_fact_group)(key / CLB_GROUP_KEYS);
        info.kind = (clb_fact_kind)lines[index].kind;
        info.reach = (clb_fact_reach)lines[index].reach;
    }
    return info;
}
