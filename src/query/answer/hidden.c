/* The overloads that a profile lacks of a name that it has, and the options that bring them. */
#include "answer.h"

enum { MAX_FIXES_SHOWN = 3, MAX_FIXES_TRIED = 32 };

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

/* The cheapest fix that brings one of the overloads, if there is any. */
static hidden_overloads cheapest(const session *session, overload_list closed)
{
    hidden_overloads best = {0};
    map tried = {0};
    for (size_t index = 0; index < closed.count && tried.entries.count < MAX_FIXES_TRIED; index++) {
        const clb_gate gate = gate_of(&session->profile, closed.items[index]);
        clb_fix fix;
        if (add_new(session->job, &tried, 0, BYTES(gate)) &&
            clb_fix_gates(&session->profile, &gate, 1, &fix) &&
            cost_of_fix(true, &fix) < cost_of_fix(best.has_fix, &best.fix))
            best = (hidden_overloads){.has_fix = true, .fix = fix};
    }
    return best;
}

void find_hidden(const session *session, clb_name name, answer *reply)
{
    overload_list closed = overloads_only_in(session->job, NULL, &session->profile, name);
    closed = without_signatures(session->job, session->profile.tables, closed, reply->overloads);
    for (bool has_fix = true; has_fix && closed.count > 0;) {
        hidden_overloads next = {0};
        if (reply->hidden.count < MAX_FIXES_SHOWN)
            next = cheapest(session, closed);
        has_fix = next.has_fix;
        next.count = has_fix ? take_opened(session, &next.fix, &closed) : closed.count;
        APPEND(session->job, reply->hidden, next);
    }
}
