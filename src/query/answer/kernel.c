/* A kernel's parameters against the profile's types and the device's limits. */
#include "answer.h"

#include "cli/usage.h"
#include "query/setup/setup.h"

enum { MAX_SLIP = 2 }; /* edits */

static size_t first_blocked(const clb_profile *profile, const query *asked)
{
    size_t index = 0;
    while (index < asked->args.count &&
           clb_type_blocker(profile, asked->args.items[index].type) == CLB_ALWAYS)
        index++;
    return index;
}

/* Each round adds a gate that the fix so far leaves closed, so there are few rounds. */
static bool fix_all_types(const session *session, const query *asked, clb_fix *fix)
{
    gate_list gates = {0};
    clb_profile fixed = session->profile;
    for (size_t blocked = 0; (blocked = first_blocked(&fixed, asked)) < asked->args.count;) {
        APPEND(session->job, gates, clb_type_blocker(&fixed, asked->args.items[blocked].type));
        if (!clb_fix_gates(&session->profile, gates.items, gates.count, fix))
            return false;
        fixed = session->profile;
        clb_fix_apply(&fixed, fix);
    }
    return true;
}

static void name_argument(job *job, const query *asked, size_t index, buffer *out)
{
    buffer_printf(job, out, "argument %zu", index + 1);
    if (asked->sources.items[index].name.length > 0)
        buffer_printf(job, out, " (%.*s)", QUOTED(asked->sources.items[index].name));
}

static void count_against_limits(const session *session, const query *asked, answer *reply)
{
    job *job = session->job;
    clb_type *params = NEW(job, clb_type, asked->args.count);
    for (size_t index = 0; index < asked->args.count; index++)
        params[index] = asked->args.items[index].type;
    reply->limits =
        memcpy(NEW(job, clb_limit, CLB_MAX_LIMITS), session->limits, sizeof session->limits);
    if (clb_limits_count(&session->profile, params, asked->args.count, reply->limits,
                         session->limit_count))
        return;
    reply->status = STATUS_OVER_LIMIT;
    for (const clb_limit *limit = reply->limits; limit < reply->limits + session->limit_count;
         limit++) {
        if (limit->used <= limit->allowed)
            continue;
        buffer_printf(job, &reply->message, "%s%s allows %u and the kernel has %u: ",
                      reply->message.count > 0 ? "; " : "", limit->name, limit->allowed,
                      limit->used);
        name_argument(job, asked, limit->first_over, &reply->message);
        buffer_put(job, &reply->message, " is the first past it");
    }
}

/* A misspelt image would be passed over in silence. One warning is enough. */
static void warn_of_slip(const session *session, const query *asked)
{
    const clb_tables *tables = session->profile.tables;
    for (size_t index = 0; index < asked->sources.count; index++) {
        const clb_text word = asked->sources.items[index].own_type;
        const spelling meant = nearest_type_word(session->job, tables, word);
        if (meant.distance <= MAX_SLIP && names_handle(tables, meant.nearest)) {
            print_warning(session->job, "'%.*s' is taken for a type of your own" HINT "%s",
                          QUOTED(word), spelling_hint(session->job, &meant));
            return;
        }
    }
}

/* A limit that the device's file lacks is a guess, which matters once the kernel draws on it. */
static void warn_of_guessed_limits(const session *session, const clb_limit *limits)
{
    for (size_t index = 0; session->device && index < session->limit_count; index++) {
        if (limits[index].used > 0 && !node_get(session->device->properties, limits[index].name))
            print_warning(session->job,
                          "the device has no %s, so the specification's minimum stands",
                          limits[index].name);
    }
}

void answer_kernel(const session *session, const query *asked, answer *reply)
{
    warn_of_slip(session, asked);
    const size_t blocked = first_blocked(&session->profile, asked);
    if (blocked == asked->args.count) {
        count_against_limits(session, asked, reply);
        warn_of_guessed_limits(session, reply->limits);
        for (size_t index = asked->args.count; index-- > 0;) {
            const clb_text own = asked->sources.items[index].own_type;
            if (own.length > 0 && asked->args.items[index].type.flags == 0)
                reply->unchecked_type = own;
        }
        return;
    }
    const clb_type type = asked->args.items[blocked].type;
    reply->has_fix = fix_all_types(session, asked, &reply->fix);
    name_argument(session->job, asked, blocked, &reply->message);
    buffer_put(session->job, &reply->message, " is ");
    FORMAT(session->job, &reply->message, clb_type_format, session->profile.tables, type);
    buffer_put(session->job, &reply->message, ", which");
    explain_gate(session, clb_type_blocker(&session->profile, type), reply);
}
