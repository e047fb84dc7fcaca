/* What a flag adds and needs is found by switching it and comparing, so it cannot disagree with the
 * answers to other queries. */
#include "answer.h"

#include "clb/view.h"

static bool has_flag(const clb_profile *profile, size_t flag)
{
    return clb_gate_holds(profile, clb_view_flags(profile->tables)[flag].gate);
}

/* The overloads, under every profile, whose gates ask for the flag or its twin by name. */
static overload_list overloads_of_flag(job *job, const clb_tables *tables, size_t flag)
{
    const clb_flag_record *flags = clb_view_flags(tables);
    bool *asks = NEW(job, bool, tables->gates.count);
    asks[flags[flag].gate] = asks[flags[flags[flag].twin].gate] = true;
    for (size_t index = 0; index < tables->gates.count; index++) {
        const clb_gate_record gate = clb_view_gates(tables)[index];
        if (gate.op == CLB_GATE_AND || gate.op == CLB_GATE_OR)
            asks[index] = asks[gate.left] || asks[gate.right];
    }
    overload_list found = {0};
    for (clb_name name = 0; name < clb_name_count(tables); name++) {
        clb_iter iter = clb_all_overloads(tables, name);
        for (clb_overload overload; clb_next(&iter, &overload);) {
            if (asks[clb_describe(tables, overload).gate])
                APPEND(job, found, overload);
        }
    }
    return found;
}

static bool has_any(const clb_profile *profile, const overload_list *overloads)
{
    return first_open(profile, overloads) != NULL;
}

/* The gate of the first of the flag's overloads, which stands for them all. */
static clb_gate first_gate(const clb_profile *profile, const overload_list *own)
{
    return own->count > 0 ? gate_of(profile, own->items[0]) : CLB_ALWAYS;
}

/* Marks the gates that two gates are made of. A part always comes before its users. */
static const bool *parts_of(job *job, const clb_tables *tables, clb_gate one, clb_gate other)
{
    bool *is_part = NEW(job, bool, tables->gates.count);
    is_part[one] = is_part[other] = true;
    for (size_t index = tables->gates.count - 1; index > 0; index--) {
        const clb_gate_record gate = clb_view_gates(tables)[index];
        if (is_part[index] && clb_gate_arity(gate.op) > 0)
            is_part[gate.left] = true;
        if (is_part[index] && clb_gate_arity(gate.op) > 1)
            is_part[gate.right] = true;
    }
    return is_part;
}

/* A flag that all of the overloads need is a part of the first one's gate, so only those parts and
 * the parts of the flag's own gate are tried. */
static void find_needs(job *job, clb_profile full, size_t flag, const overload_list *own,
                       flag_report *report)
{
    const clb_tables *tables = full.tables;
    const clb_flag_record *flags = clb_view_flags(tables);
    set_flag(&full, "all", true);
    set_flag(&full, report->name.data, true);
    const bool *is_part = parts_of(job, tables, flags[flag].gate, first_gate(&full, own));
    for (size_t other = 0; other < tables->flags.count; other++) {
        if (other == flag || other == flags[flag].twin || !is_part[flags[other].gate])
            continue;
        clb_profile without = full;
        set_flag(&without, clb_flag_name(tables, other), false);
        if (has_flag(&without, flag) < has_flag(&full, flag) ||
            has_any(&without, own) < has_any(&full, own))
            APPEND(job, report->needs, text_of(clb_flag_name(tables, other)));
    }
}

flag_report *describe_flag(const session *session, size_t flag)
{
    const clb_tables *tables = session->profile.tables;
    const clb_flag_record *record = &clb_view_flags(tables)[flag];
    flag_report *report = NEW(session->job, flag_report, 1);
    report->name = text_of(clb_flag_name(tables, flag));
    report->twin = record->twin != flag ? clb_flag_name(tables, record->twin) : NULL;
    report->is_flag = true;
    report->is_on = has_flag(&session->profile, flag);
    report->since = record->since;
    report->core = record->core;
    return report;
}

/* Finds the versions that always have the flag, and what it needs in the newest of the others. */
static void compare_versions(const session *session, size_t flag, const overload_list *own,
                             flag_report *report)
{
    const clb_tables *tables = session->profile.tables;
    clb_profile optional = {0};
    for (size_t index = 0; clb_version_at(tables, index) != 0; index++) {
        const clb_profile bare = bare_profile(&session->profile, clb_version_at(tables, index));
        clb_profile without = bare;
        set_flag(&without, report->name.data, false);
        if (!has_flag(&without, flag))
            optional = bare;
        else if (bare.version >= report->since)
            APPEND(session->job, report->mandatory,
                   text_of(version_name(session->job, bare.version)));
    }
    if (optional.tables)
        find_needs(session->job, optional, flag, own, report);
}

/* Says why a flag has no effect, unless the reason is that it has no functions at all. */
static void explain_no_effect(job *job, const clb_profile *with, size_t flag,
                              const overload_list *own, buffer *message)
{
    const clb_flag_record *record = &clb_view_flags(with->tables)[flag];
    if (record->since > with->version) {
        buffer_printf(job, message, "it has no effect before %s", version_name(job, record->since));
    } else if (!has_flag(with, flag)) {
        buffer_put(job, message, "it stays off until the profile has what it needs");
    } else if (own->count > 0) {
        buffer_put(job, message, "this profile lacks what its functions also need, such as ");
        FORMAT(job, message, clb_gate_format_short, with, first_gate(with, own));
    }
}

/* Finds what turns the flag on, and with it some of its functions if it has any. */
static bool find_switch(const session *session, size_t flag, const overload_list *own, clb_fix *fix)
{
    clb_profile fixed = session->profile;
    const clb_gate gates[] = {clb_view_flags(fixed.tables)[flag].gate, first_gate(&fixed, own)};
    bool is_found = !has_flag(&fixed, flag) && clb_fix_gates(&fixed, gates, 1, fix);
    if (is_found)
        clb_fix_apply(&fixed, fix);
    clb_fix wider;
    if (own->count > 0 && !has_any(&fixed, own) &&
        clb_fix_gates(&session->profile, gates, 2, &wider)) {
        *fix = wider;
        is_found = true;
    }
    return is_found;
}

static void answer_about(const session *session, size_t flag, answer *reply)
{
    job *job = session->job;
    flag_report *report = describe_flag(session, flag);
    const overload_list own = overloads_of_flag(job, session->profile.tables, flag);
    compare_versions(session, flag, &own, report);

    clb_profile switched = session->profile;
    set_flag(&switched, report->name.data, !report->is_on);
    const clb_profile *with = report->is_on ? &session->profile : &switched;
    const clb_profile *without = report->is_on ? &switched : &session->profile;
    report->added = find_surplus(session, with, without, NULL, NULL);
    report->removed = find_surplus(session, without, with, NULL, NULL).overloads.count;
    for (size_t index = 0; index < own.count; index++) {
        if (has_overload(without, own.items[index]))
            APPEND(job, report->regardless, own.items[index]);
    }

    reply->flag = report;
    reply->has_fix = find_switch(session, flag, &own, &reply->fix);
    reply->overloads = report->added.overloads;
    if (reply->overloads.count + report->regardless.count == 0)
        explain_no_effect(job, with, flag, &own, &reply->message);
}

bool answer_flag(const session *session, clb_text word, answer *reply)
{
    size_t flag = 0;
    if (find_flag(session->profile.tables, word, &flag)) {
        answer_about(session, flag, reply);
        return true;
    }
    const bool is_registered =
        clb_extension_is_registered(session->library.notes, word.data, word.length);
    if (!is_registered && !lists_name(session->listed, word))
        return false;
    flag_report *report = NEW(session->job, flag_report, 1);
    report->name = word;
    report->is_listed = report->is_on = !is_registered;
    reply->flag = report;
    return true;
}
