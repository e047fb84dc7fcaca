/* The overloads that a profile lacks of a name that it has, and the options that bring them. */
#include "answer.h"

#include <stdlib.h>

enum { MAX_FIXES_SHOWN = 3, MAX_FIXES_TRIED = 32 };

static overload_list overloads_lacked(const session *session, clb_name name, overload_list open)
{
    const clb_tables *tables = session->profile.tables;
    overload_list closed = {0};
    clb_iter iter = clb_all_overloads(tables, name);
    for (clb_overload overload; clb_next(&iter, &overload);) {
        if (!has_overload(&session->profile, overload))
            APPEND(session->job, closed, overload);
    }
    return without_signatures(session->job, tables, closed, open);
}

/* Takes those that the fix brings out of the list, and returns how many they are. */
static size_t take_opened(const session *session, const clb_fix *fix, overload_list *closed)
{
    clb_profile fixed = session->profile;
    clb_fix_apply(&fixed, fix);
    const size_t count = closed->count;
    closed->count = 0;
    for (size_t index = 0; index < count; index++) {
        if (!has_overload(&fixed, closed->items[index]))
            closed->items[closed->count++] = closed->items[index];
    }
    return count - closed->count;
}

static int compare_costs(const void *left, const void *right)
{
    const hidden_overloads *a = left;
    const hidden_overloads *b = right;
    const size_t cost = cost_of_fix(true, &a->fix);
    const size_t other = cost_of_fix(true, &b->fix);
    if (cost != other)
        return cost < other ? -1 : 1;
    return (a->count > b->count) - (a->count < b->count);
}

void find_hidden(const session *session, clb_name name, answer *reply)
{
    job *job = session->job;
    overload_list closed = overloads_lacked(session, name, reply->overloads);
    VECTOR(hidden_overloads) fixes = {0};
    map gates = {0};
    for (size_t index = 0; index < closed.count && gates.entries.count < MAX_FIXES_TRIED; index++) {
        const clb_gate gate = clb_describe(session->profile.tables, closed.items[index]).gate;
        /* Until the fixes are sorted, the count only keeps ties in order. */
        hidden_overloads found = {.count = index, .has_fix = true};
        bool is_new = false;
        map_get(job, &gates, 0, BYTES(gate), &is_new);
        if (is_new && clb_fix_gates(&session->profile, &gate, 1, &found.fix))
            APPEND(job, fixes, found);
    }
    if (fixes.count > 0)
        qsort(fixes.items, fixes.count, sizeof *fixes.items, compare_costs);
    for (size_t index = 0; index < fixes.count && reply->hidden.count < MAX_FIXES_SHOWN; index++) {
        fixes.items[index].count = take_opened(session, &fixes.items[index].fix, &closed);
        if (fixes.items[index].count > 0)
            APPEND(job, reply->hidden, fixes.items[index]);
    }
    if (closed.count > 0)
        APPEND(job, reply->hidden, (hidden_overloads){.count = closed.count});
}
