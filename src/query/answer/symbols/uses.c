/* --uses: the overloads that a compiled kernel calls, and all that the profile lacks for it. */
#include "cli/usage.h"
#include "query/setup/setup.h"
#include "symbols.h"

static size_t count_lacking(const clb_profile *profile, const demands *found)
{
    size_t count = 0;
    for (size_t index = 0; index < found->all.count; index++)
        count += blocker_of(profile, &found->all.items[index]) != CLB_ALWAYS;
    return count;
}

/* Moves the session to the version of its device that lacks the least, the newest if several do. */
static void choose_version(session *session, const demands *found)
{
    clb_profile *profile = &session->profile;
    const version_list *versions = &session->device->versions;
    clb_version best = profile->version;
    size_t fewest = SIZE_MAX;
    for (size_t left = versions->count; left > 0 && fewest > 0; left--) {
        clb_profile_move(profile, versions->items[left - 1], profile->target);
        const size_t lacking = count_lacking(profile, found);
        best = lacking < fewest ? profile->version : best;
        fewest = lacking < fewest ? lacking : fewest;
    }
    clb_profile_move(profile, best, profile->target);
}

/* Takes the likeliest overload of each call, and lists them in the order of --all. */
static answer_list list_called(const session *session, const demands *found, size_t calls)
{
    job *job = session->job;
    const clb_profile *profile = &session->profile;
    map called = {0};
    size_t unsure = 0;
    for (size_t index = 0; index < found->all.count; index++) {
        const overload_list *fits = &found->all.items[index].match.overloads;
        const clb_overload *likeliest = first_open(profile, fits);
        if (!likeliest)
            continue;
        map_intern(job, &called, BYTES(*likeliest));
        map_intern(job, &called, BYTES(likeliest->name));
        const size_t skipped = (size_t)(likeliest - fits->items) + 1;
        unsure += first_open(profile, &(overload_list){fits->items + skipped, fits->count - skipped,
                                                       0}) != NULL;
    }
    if (unsure > 0)
        print_warning(job,
                      "the file does not tell which of several overloads it calls in %zu of %zu "
                      "cases, so the likeliest is listed",
                      unsure, calls);
    answer_list listed = {0};
    for (clb_name name = 0; name < clb_name_count(profile->tables); name++) {
        overload_list own = {0};
        clb_iter iter = clb_all_overloads(profile->tables, name);
        for (clb_overload overload;
             map_find(&called, 0, BYTES(name)) && clb_next(&iter, &overload);) {
            if (map_find(&called, 0, BYTES(overload)))
                APPEND(job, own, overload);
        }
        if (own.count > 0)
            APPEND(job, listed, answer_overloads(session, own));
    }
    return listed;
}

static void refuse_file(job *job, const compiled_code *code, clb_text message, uses_report *report)
{
    answer reply = {
        .query = text_of(code->file->path), .kind = QUERY_SYMBOL, .status = STATUS_NO_MATCH};
    buffer_add(job, &reply.message, message);
    APPEND(job, report->refused, reply);
}

static void check_width(const session *session, const compiled_code *code, uses_report *report)
{
    const clb_tables *tables = session->profile.tables;
    const unsigned wanted = clb_target_pointer_bits(tables, code->profile.target);
    const unsigned had = clb_target_pointer_bits(tables, session->profile.target);
    if (wanted != had && (session->device || session->is_target_named))
        refuse_file(session->job, code,
                    format_text(session->job,
                                "the module has pointers of %u bits, and the %s's have %u", wanted,
                                session->is_target_named ? "target" : "device", had),
                    report);
}

/* A device that takes a version of SPIR-V takes the older ones too, even if it omits them. */
static void check_spirv_version(const session *session, const compiled_code *code,
                                clb_version wanted, uses_report *report)
{
    job *job = session->job;
    const clb_version newest = session->device->newest_spirv;
    buffer message = {0};
    buffer_printf(job, &message, "the module is SPIR-V %d.%d, and the device", wanted / 100,
                  wanted / 10 % 10);
    if (!session->device->tells_spirv_versions)
        print_warning(job, "%s's file does not tell which versions it takes", message.items);
    else if (newest == 0)
        refuse_file(job, code, format_text(job, "%s takes no SPIR-V", message.items), report);
    else if (newest < wanted)
        refuse_file(job, code,
                    format_text(job, "%s takes at most %d.%d", message.items, newest / 100,
                                newest / 10 % 10),
                    report);
}

static answer refuse_demand(const session *session, const demand *wanted)
{
    const clb_profile *profile = &session->profile;
    const clb_gate gate = blocker_of(profile, wanted);
    answer reply = {.query = wanted->label, .kind = QUERY_SYMBOL};
    if (is_call(wanted)) {
        answer_match(session, wanted->label, &wanted->match, &reply);
        return reply;
    }
    reply.has_fix = wanted->gates.count > 0 ? clb_fix_gates(profile, &gate, 1, &reply.fix)
                                            : clb_fix_type(profile, wanted->type, &reply.fix);
    buffer_add(session->job, &reply.message, wanted->label);
    explain_gate(session, gate, &reply);
    return reply;
}

uses_report answer_uses(session *session, const compiled_code *code)
{
    job *job = session->job;
    uses_report report = {0};
    check_width(session, code, &report);
    session->is_target_named &=
        report.refused.count == 0; /* so that take_target does not warn too */
    take_target(session, code);
    const demands found = find_demands(session, code, false);
    if (session->device && found.spirv_version != 0)
        check_spirv_version(session, code, found.spirv_version, &report);
    if (session->device && session->is_version_open)
        choose_version(session, &found);

    for (size_t index = 0; index < found.all.count; index++) {
        const demand *wanted = &found.all.items[index];
        report.calls += is_call(wanted);
        if (blocker_of(&session->profile, wanted) == CLB_ALWAYS)
            continue;
        APPEND(job, report.refused, refuse_demand(session, wanted));
        report.lacking_calls += is_call(wanted);
    }
    report.listed = list_called(session, &found, report.calls);
    report.own_calls = found.own_calls;
    for (size_t index = 0; index < found.refused.count; index++)
        APPEND(job, report.refused, found.refused.items[index]);
    return report;
}
