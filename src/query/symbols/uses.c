/* --uses: the overloads that a compiled kernel calls, and those of them that the profile lacks. */
#include "answer_symbol.h"
#include "audit.h"
#include "calls.h"
#include "cli/usage.h"
#include "query/print/print.h"
#include "query/setup/device.h"

typedef struct {
    size_t lacking, unknown, unsure;
} tally;

static bool is_lacking(const clb_profile *profile, const symbol_match *match)
{
    return match->status == CLB_NO_MATCH ||
           (match->status == CLB_OK && !first_open(profile, &match->overloads));
}

/* Moves the session to the version of its device that lacks the fewest calls, the newest if several
 * do. */
static void choose_version(session *session, symbol_reader *reader, const use_list *calls)
{
    clb_profile *profile = &session->profile;
    const version_list *versions = &session->device->versions;
    clb_version best = profile->version;
    size_t fewest = SIZE_MAX;
    for (size_t left = versions->count; left > 0 && fewest > 0; left--) {
        clb_profile_move(profile, versions->items[left - 1], profile->target);
        size_t lacking = 0;
        for (size_t index = 0; index < calls->count; index++) {
            const symbol_match match = identify_call(reader, &calls->items[index]);
            lacking += is_lacking(profile, &match);
        }
        best = lacking < fewest ? profile->version : best;
        fewest = lacking < fewest ? lacking : fewest;
    }
    clb_profile_move(profile, best, profile->target);
}

/* Prints those that are called, name by name and in the order of --all. */
static void print_called(session *session, const map *called)
{
    const clb_tables *tables = session->profile.tables;
    for (clb_name name = 0; name < clb_name_count(tables); name++) {
        if (!map_find(called, 0, BYTES(name)))
            continue;
        const job_block *mark = job_mark(session->job);
        answer reply = list_overloads(session, clb_name_text(tables, name), name);
        size_t kept = 0;
        for (size_t index = 0; index < reply.overloads.count; index++) {
            if (map_find(called, 0, BYTES(reply.overloads.items[index])))
                reply.overloads.items[kept++] = reply.overloads.items[index];
        }
        reply.overloads.count = kept;
        if (kept > 0)
            print_answer(session, &reply);
        job_rewind(session->job, mark);
    }
}

/* The map gets the likeliest overload that the profile has, and its name. Returns whether the
 * profile has another that fits as well. */
static bool note_called(const session *session, const overload_list *overloads, map *called)
{
    const clb_overload *likeliest = first_open(&session->profile, overloads);
    if (!likeliest)
        return false;
    map_intern(session->job, called, BYTES(*likeliest));
    map_intern(session->job, called, BYTES(likeliest->name));
    const size_t skipped = (size_t)(likeliest - overloads->items) + 1;
    const overload_list others = {overloads->items + skipped, overloads->count - skipped, 0};
    return first_open(&session->profile, &others) != NULL;
}

static void print_lacking(session *session, clb_text label, const symbol_match *match)
{
    const job_block *mark = job_mark(session->job);
    answer reply = {.query = label, .kind = QUERY_SYMBOL};
    answer_match(session, label, match, &reply);
    print_answer(session, &reply);
    job_rewind(session->job, mark);
}

static void print_verdict(const session *session, size_t count, tally total)
{
    job *job = session->job;
    buffer out = {0};
    put_profile(session, &out);
    buffer_printf(job, &out, " has %zu of the ", count - total.unknown - total.lacking);
    put_count(job, &out, count - total.unknown, "builtin");
    buffer_put(job, &out, " that the file calls");
    if (total.unknown > 0)
        buffer_printf(job, &out, "; calls not counted: %zu", total.unknown);
    buffer_put(job, &out, "\n");
    print_text(job, buffer_text(&out));
}

static void refuse_width(session *session, const source *module, clb_target target)
{
    const clb_tables *tables = session->profile.tables;
    answer reply = {
        .query = text_of(module->path), .kind = QUERY_SYMBOL, .status = STATUS_NO_MATCH};
    buffer_printf(session->job, &reply.message,
                  "the module has pointers of %u bits, and the device's have %u",
                  clb_target_pointer_bits(tables, target),
                  clb_target_pointer_bits(tables, session->profile.target));
    print_answer(session, &reply);
}

void print_uses(session *session, source *file)
{
    struct session chosen = *session;
    symbol_reader reader = {.session = &chosen};
    const use_list calls = read_calls(&chosen, file, false);
    if (chosen.device && chosen.profile.target != session->profile.target) {
        refuse_width(session, file, chosen.profile.target);
        return;
    }
    if (chosen.device && chosen.is_version_open)
        choose_version(&chosen, &reader, &calls);

    symbol_match *matches = NEW(chosen.job, symbol_match, calls.count);
    map called = {0};
    tally total = {0};
    for (size_t index = 0; index < calls.count; index++) {
        matches[index] = identify_call(&reader, &calls.items[index]);
        total.unsure += note_called(&chosen, &matches[index].overloads, &called);
    }
    if (total.unsure > 0)
        print_warning(chosen.job,
                      "the file does not tell which of several overloads it calls in %zu of %zu "
                      "cases, so the likeliest is listed",
                      total.unsure, calls.count);
    print_called(&chosen, &called);
    for (size_t index = 0; index < calls.count; index++) {
        if (is_lacking(&chosen.profile, &matches[index])) {
            print_lacking(&chosen, calls.items[index].label, &matches[index]);
            total.lacking++;
        } else if (matches[index].status != CLB_OK) {
            warn_of_unknown_call(&chosen, calls.items[index].label, &matches[index],
                                 &total.unknown);
        }
    }
    if (!chosen.json)
        print_verdict(&chosen, calls.count, total);
    session->all_ok = chosen.all_ok;
}
