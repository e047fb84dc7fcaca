/* What a flag adds and needs is found by switching it and comparing, so it cannot disagree with the
 * answers to other queries. */
#include "flag.h"

#include "clb/view.h"
#include "cli/usage.h"
#include "print.h"

#include <stdlib.h>

static bool has_flag(const clb_profile *profile, size_t flag)
{
    return clb_gate_holds(profile, clb_view_flags(profile->tables)[flag].gate);
}

static void set_flag(clb_profile *profile, const char *name, bool on)
{
    clb_profile_set(profile, name, strlen(name), on);
}

/* For each version, the profiles with every flag off and on. */
typedef struct {
    clb_profile bare, full;
} extremes;

typedef VECTOR(extremes) version_extremes;

static version_extremes find_extremes(const session *session)
{
    const clb_tables *tables = session->profile.tables;
    version_extremes versions = {0};
    for (size_t index = 0; clb_version_at(tables, index) != 0; index++) {
        extremes both;
        clb_profile_init(&both.full, tables, clb_version_at(tables, index),
                         session->profile.target);
        both.bare = both.full;
        set_flag(&both.bare, "all", false);
        APPEND(session->job, versions, both);
    }
    return versions;
}

/* Marks the gates that a gate is made of. A part always comes before its users. */
static const bool *parts_of(job *job, const clb_tables *tables, clb_gate whole)
{
    bool *is_part = NEW(job, bool, tables->gates.count);
    is_part[whole] = true;
    for (size_t index = whole; index > 0; index--) {
        const clb_gate_record gate = clb_view_gates(tables)[index];
        if (is_part[index] && clb_gate_arity(gate.op) > 0)
            is_part[gate.left] = true;
        if (is_part[index] && clb_gate_arity(gate.op) > 1)
            is_part[gate.right] = true;
    }
    return is_part;
}

static void find_needs(job *job, const clb_profile *full, size_t flag, flag_report *report)
{
    const clb_tables *tables = full->tables;
    const clb_flag_record *flags = clb_view_flags(tables);
    const bool *is_part = parts_of(job, tables, flags[flag].gate);
    for (size_t other = 0; other < tables->flags.count; other++) {
        if (other == flag || other == flags[flag].twin || !is_part[flags[other].gate])
            continue;
        clb_profile without = *full;
        set_flag(&without, report->name.data, true);
        const bool was_on = has_flag(&without, flag);
        set_flag(&without, clb_flag_name(tables, other), false);
        if (was_on && !has_flag(&without, flag))
            APPEND(job, report->needs, text_of(clb_flag_name(tables, other)));
    }
}

static flag_report *describe_flag(const session *session, const version_extremes *versions,
                                  size_t flag)
{
    job *job = session->job;
    const clb_tables *tables = session->profile.tables;
    const clb_flag_record *record = &clb_view_flags(tables)[flag];
    flag_report *report = NEW(job, flag_report, 1);
    report->name = text_of(clb_flag_name(tables, flag));
    report->twin = record->twin != flag ? clb_flag_name(tables, record->twin) : NULL;
    report->is_flag = true;
    report->is_on = has_flag(&session->profile, flag);
    report->since = record->since;
    const clb_profile *optional = NULL; /* the newest version that leaves the choice open */
    for (const extremes *each = versions->items; each < versions->items + versions->count; each++) {
        if (record->preset == CLB_PRESET_ON || !has_flag(&each->bare, flag)) {
            optional = &each->full;
            report->core = 0;
            continue;
        }
        buffer name = {0};
        buffer_put_version(job, &name, each->bare.version);
        APPEND(job, report->mandatory, buffer_text(&name));
        report->core = report->core != 0 ? report->core : each->bare.version;
    }
    if (optional)
        find_needs(job, optional, flag, report);
    return report;
}

/* Says why switching the flag changes nothing, if the reason is not simply that it adds nothing. */
static void explain_no_effect(const session *session, const flag_report *report, buffer *message)
{
    job *job = session->job;
    if (report->is_on) {
        buffer_put_version(job, message, session->profile.version);
        buffer_put(job, message, " always has it; ask with another -cl-std to see what it adds");
    } else if (report->since > session->profile.version) {
        buffer_put(job, message, "it has no effect before ");
        buffer_put_version(job, message, report->since);
    } else {
        buffer_put(job, message, "it has no effect until the profile has what it needs");
    }
}

static void compare_with_switched(const session *session, size_t flag, flag_report *report,
                                  answer *reply)
{
    clb_profile switched = session->profile;
    set_flag(&switched, report->name.data, !report->is_on);
    const clb_profile *with = report->is_on ? &session->profile : &switched;
    const clb_profile *without = report->is_on ? &switched : &session->profile;
    report->added = find_surplus(session, with, without, NULL, NULL);
    report->removed = find_surplus(session, without, with, NULL, NULL).overloads.count;
    reply->overloads.items = report->added.overloads.items;
    reply->overloads.count = report->added.overloads.count;
    if (has_flag(&switched, flag) == report->is_on && reply->overloads.count == 0)
        explain_no_effect(session, report, &reply->message);
}

bool answer_flag(const session *session, clb_text word, answer *reply)
{
    const clb_tables *tables = session->profile.tables;
    for (size_t flag = 0; clb_flag_name(tables, flag); flag++) {
        if (!clb_text_is(word, clb_flag_name(tables, flag)))
            continue;
        const version_extremes versions = find_extremes(session);
        flag_report *report = describe_flag(session, &versions, flag);
        compare_with_switched(session, flag, report, reply);
        reply->flag = report;
        return true;
    }
    if (!clb_extension_is_registered(session->library.notes, word.data, word.length))
        return false;
    flag_report *report = NEW(session->job, flag_report, 1);
    report->name = word;
    reply->flag = report;
    return true;
}

typedef struct {
    const char *name;
    size_t flag;
} named_flag;

static int compare_names(const void *left, const void *right)
{
    return strcmp(((const named_flag *)left)->name, ((const named_flag *)right)->name);
}

size_t print_flags(session *session, const char *pattern)
{
    job *job = session->job;
    VECTOR(named_flag) matches = {0};
    size_t width = 0;
    for (size_t flag = 0; clb_flag_name(session->profile.tables, flag); flag++) {
        const char *name = clb_flag_name(session->profile.tables, flag);
        if (!pattern_matches(pattern, text_of(name)))
            continue;
        APPEND(job, matches, (named_flag){name, flag});
        width = strlen(name) > width ? strlen(name) : width;
    }
    if (matches.count == 0)
        return 0;
    qsort(matches.items, matches.count, sizeof *matches.items, compare_names);
    const version_extremes versions = find_extremes(session);
    for (size_t index = 0; index < matches.count; index++) {
        const job_block *mark = job_mark(job);
        flag_report *report = describe_flag(session, &versions, matches.items[index].flag);
        answer reply = {.query = report->name, .kind = QUERY_NAME, .flag = report};
        buffer out = {0};
        if (session->json) {
            compare_with_switched(session, matches.items[index].flag, report, &reply);
            put_json_answer(session, &reply, &out);
        } else {
            put_flag_row(session, report, width, &out);
        }
        print_text(job, buffer_text(&out));
        job_rewind(job, mark);
    }
    return matches.count;
}
