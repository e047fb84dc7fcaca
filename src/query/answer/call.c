/* A call: its overload, or why there is none and what would work. */
#include "answer.h"
#include "base/base.h"
#include "base/bounds.h"
#include "clb/types/type.h"
#include "query/read/read.h"

enum { MAX_NEAR_NAMES = 8 };

static clb_status check(const session *session, const clb_call *call, const clb_own_type *own,
                        clb_verdict *checked)
{
    return clb_check_call(&session->profile, session->library.constants, session->library.calls,
                          call, own, checked);
}

static clb_status resolve(const session *session, const clb_call *call, clb_overload *overload)
{
    clb_verdict checked;
    const clb_status status = check(session, call, NULL, &checked);
    *overload = checked.overload;
    return status;
}

/* Puts another argument in the call, if the call then still resolves to the overload. */
static bool try_argument(const session *session, const clb_call *call, clb_overload overload,
                         clb_arg *place, clb_arg arg)
{
    const clb_arg old = *place;
    *place = arg;
    clb_overload chosen;
    if (resolve(session, call, &chosen) == CLB_OK && chosen.opaque == overload.opaque)
        return true;
    *place = old;
    return false;
}

static bool is_real(const clb_tables *tables, clb_type type)
{
    return clb_base_kind(tables, type.base) == CLB_KIND_FLOAT;
}

/* Writes the user's own argument where the overload takes it without truncating, and otherwise the
 * parameter's type, in the user's address space if that will do. */
static void suggest_argument(const session *session, const query *asked, const clb_call *call,
                             clb_overload overload, clb_arg *place, buffer *out)
{
    const clb_tables *tables = session->profile.tables;
    const size_t index = (size_t)(place - call->args);
    if (index < asked->args.count && (index == 0 || call->count == asked->args.count)) {
        const clb_arg given = asked->args.items[index];
        if (is_real(tables, given.type) <= is_real(tables, place->type) &&
            try_argument(session, call, overload, place, given)) {
            buffer_add(session->job, out, asked->sources.items[index].text);
            return;
        }
        clb_arg moved = *place;
        moved.type.space = given.type.space;
        if (given.type.flags & moved.type.flags & CLB_POINTER)
            try_argument(session, call, overload, place, moved);
    }
    FORMAT(session->job, out, clb_type_format, tables, place->type);
}

/* Whether a suggestion would change what a pointer points to, where the nearest overload takes the
 * pointer as it is and only a gate is in the way. */
static bool evades_gate(const session *session, const query *asked, const clb_call *suggested)
{
    const clb_profile *profile = &session->profile;
    const clb_call given = {suggested->name, asked->args.items, asked->args.count};
    clb_mismatch nearest;
    clb_nearest_overload(profile, &given, &nearest);
    const clb_info info = clb_describe(profile->tables, nearest.overload);
    if (clb_gate_holds(profile, info.gate))
        return false;
    for (size_t index = 0;
         index < given.count && index < suggested->count && index < info.param_count; index++) {
        const clb_type own = clb_type_canonical(profile, given.args[index].type);
        const clb_type other = clb_type_canonical(profile, suggested->args[index].type);
        const clb_type param =
            clb_type_canonical(profile, clb_param(profile->tables, nearest.overload, index));
        if ((own.flags & other.flags & CLB_POINTER) && own.base != other.base &&
            own.base == param.base)
            return true;
    }
    return false;
}

/* Gives each placeholder the type that the user gave it first, if that is one of the library's. */
static void fill_placeholders(const clb_tables *tables, const query *asked, clb_arg *args,
                              size_t count)
{
    for (size_t first = 0; first < count && first < asked->args.count; first++) {
        const uint16_t placeholder = args[first].type.base;
        const clb_type given = asked->args.items[first].type;
        if (clb_base_kind(tables, placeholder) != CLB_KIND_PLACEHOLDER ||
            args[first].type.flags == 0 ||
            !clb_is_arithmetic_kind(clb_base_kind(tables, given.base)))
            continue;
        for (size_t index = 0; index < count; index++) {
            if (args[index].type.base == placeholder) {
                args[index].type.base = given.base;
                args[index].type.width = given.width;
            }
        }
    }
}

/* Suggests a call of the overload that keeps all it can of the user's, if the profile has it. */
static bool suggest_overload(const session *session, const query *asked, clb_overload overload,
                             answer *reply)
{
    job *job = session->job;
    const clb_tables *tables = session->profile.tables;
    clb_arg args[CLB_MAX_PARAMS] = {0};
    const clb_call call = {clb_name_text(tables, overload.name), args,
                           clb_describe(tables, overload).param_count};
    for (size_t index = 0; index < call.count; index++)
        args[index].type = clb_param(tables, overload, index);
    fill_placeholders(tables, asked, args, call.count);
    const clb_status status = resolve(session, &call, &overload);
    /* The likes of as_int(gentype) tell nothing. */
    if (status_of(status) != STATUS_OK ||
        (status == CLB_GENERIC && call.count == 1 && asked->args.count == 1) ||
        evades_gate(session, asked, &call))
        return false;

    buffer_printf(job, &reply->suggestion, "%.*s(", WHOLE(call.name));
    for (size_t index = 0; index < call.count; index++) {
        buffer_put(job, &reply->suggestion, index > 0 ? ", " : "");
        suggest_argument(session, asked, &call, overload, &args[index], &reply->suggestion);
    }
    buffer_put(job, &reply->suggestion, ")");
    return true;
}

/* A near name that takes the arguments as they are beats one that needs others. */
static void suggest_name(const session *session, const query *asked, answer *reply)
{
    const clb_profile *profile = &session->profile;
    clb_name names[MAX_NEAR_NAMES];
    clb_overload nearest[MAX_NEAR_NAMES];
    const size_t count =
        clb_nearest_names(profile, asked->name.data, asked->name.length, names, COUNT(names));
    for (size_t index = 0; index < count; index++) {
        const clb_call call = {clb_name_text(profile->tables, names[index]), asked->args.items,
                               asked->args.count};
        if (status_of(resolve(session, &call, &nearest[index])) == STATUS_OK) {
            buffer_printf(session->job, &reply->suggestion, "%.*s(%.*s)", WHOLE(call.name),
                          WHOLE(asked->list));
            return;
        }
    }
    for (size_t index = 0; index < count; index++) {
        if (suggest_overload(session, asked, nearest[index], reply))
            return;
    }
}

/* How much of the call an overload keeps. Literals are the easiest to change, and then the last. */
static uint64_t likeness(const session *session, const query *asked, clb_overload overload)
{
    const clb_profile *profile = &session->profile;
    uint64_t kept = 0;
    for (size_t index = 0; index < clb_describe(profile->tables, overload).param_count; index++) {
        const clb_arg *arg = &asked->args.items[index];
        const clb_type param = clb_param(profile->tables, overload, index);
        kept = kept << 1 |
               (arg->constant == CLB_VARIABLE && clb_type_canonical(profile, arg->type).base ==
                                                     clb_type_canonical(profile, param).base);
    }
    return kept;
}

static void settle_tie(const session *session, const query *asked, const clb_call *call,
                       answer *reply)
{
    RESERVE(session->job, reply->overloads, MAX_SET_OVERLOADS);
    clb_overload *tied = reply->overloads.items;
    reply->overloads.count = clb_ties(&session->profile, call, tied, MAX_SET_OVERLOADS);
    size_t best = 0;
    for (size_t index = 1; index < reply->overloads.count; index++) {
        if (likeness(session, asked, tied[index]) > likeness(session, asked, tied[best]))
            best = index;
    }
    if (reply->overloads.count > 0)
        suggest_overload(session, asked, tied[best], reply);
}

/* A fix that brings doubles changes what 1.0 is. Such a call is judged as it would then be read. */
static clb_call as_after_fix(const session *session, const query *asked, const clb_call *call)
{
    const clb_arg real = double_literal(&session->profile);
    clb_arg *args = NEW(session->job, clb_arg, call->count);
    bool has_demoted = false;
    for (size_t index = 0; index < call->count; index++) {
        args[index] = asked->sources.items[index].is_demoted ? real : call->args[index];
        has_demoted |= asked->sources.items[index].is_demoted;
    }
    const clb_call promoted = {call->name, args, call->count};
    clb_fix fix;
    clb_overload overload;
    if (!has_demoted)
        return *call;
    if (!clb_fix_call(&session->profile, call, &fix, &overload))
        return clb_fix_call(&session->profile, &promoted, &fix, &overload) ? promoted : *call;
    clb_profile fixed = session->profile;
    clb_fix_apply(&fixed, &fix);
    return clb_type_blocker(&fixed, real.type) == CLB_ALWAYS ? promoted : *call;
}

/* A call that would resolve is still refused for a constant that the profile lacks. The fix brings
 * both the constants and the overload. */
static bool refuse_constants(const session *session, const query *asked, clb_overload overload,
                             answer *reply)
{
    clb_definition first = {0};
    VECTOR(clb_gate) gates = {0};
    map seen = {0};
    for (size_t index = 0; index < asked->sources.count; index++) {
        const arg_source *source = &asked->sources.items[index];
        for (size_t at = 0; at < source->blocked.count; at++) {
            const clb_definition blocked = source->blocked.items[at];
            first = first.name ? first : blocked;
            if (map_intern(session->job, &seen, BYTES(blocked.gate)) == gates.count)
                APPEND(session->job, gates, blocked.gate);
        }
    }
    if (!first.name)
        return false;
    APPEND(session->job, gates, clb_describe(session->profile.tables, overload).gate);
    APPEND(session->job, reply->overloads, overload);
    reply->has_fix = clb_fix_gates(&session->profile, gates.items, gates.count, &reply->fix);
    buffer_put(session->job, &reply->message, first.name);
    explain_gate(session, first.gate, reply);
    return true;
}

void answer_call(const session *session, const query *asked, answer *reply)
{
    clb_call call = {asked->name, asked->args.items, asked->args.count};
    const clb_own_type *own = own_types_of(session, asked);
    clb_verdict checked;
    clb_status status = check(session, &call, own, &checked);
    if (status == CLB_UNKNOWN) {
        explain_unknown(session, call.name, reply);
        suggest_name(session, asked, reply);
        return;
    }
    const bool is_generic = clb_describe(session->profile.tables, checked.overload).generic;
    if (status == CLB_DISABLED || (status == CLB_NO_MATCH && !is_generic)) {
        call = as_after_fix(session, asked, &call);
        status = call.args == asked->args.items ? status : check(session, &call, own, &checked);
    }
    clb_overload overload = checked.overload;
    if (status != CLB_NO_MATCH && status != CLB_AMBIGUOUS &&
        (status != CLB_DISABLED || checked.misfit == CLB_FITS) &&
        refuse_constants(session, asked, overload, reply))
        return;
    reply->status = status_of(status);
    if (status != CLB_OK)
        FORMAT(session->job, &reply->message, clb_check_explain, &session->profile,
               session->library.constants, session->library.calls, &call, own);
    if (status == CLB_AMBIGUOUS)
        settle_tie(session, asked, &call, reply);
    else
        APPEND(session->job, reply->overloads, overload);
    if (is_generic && reply->status == STATUS_OK)
        describe_generic_call(session, asked, status, &checked, reply);
    if (checked.misfit == CLB_FITS && clb_blocked_overload(&session->profile, &call, &overload))
        reply->has_fix = clb_fix_call(&session->profile, &call, &reply->fix, &overload);
    if (status == CLB_NO_MATCH)
        suggest_overload(session, asked, overload, reply);
}
