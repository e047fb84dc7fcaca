/* A call: its overload, or why there is none. */
#include "answer.h"

clb_status check_call(const session *session, const clb_call *call, const clb_own_type *own,
                      clb_verdict *checked)
{
    return clb_check_call(&session->profile, session->library.constants, session->library.calls,
                          call, own, checked);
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

static void check_samplers(const session *session, const query *asked, clb_overload overload,
                           answer *reply)
{
    const clb_tables *tables = session->profile.tables;
    const size_t count = clb_describe(tables, overload).param_count;
    for (size_t index = 0; index < count && index < asked->sources.count; index++) {
        const arg_source *source = &asked->sources.items[index];
        if (source->has_value &&
            clb_param(tables, overload, index).base == base_named(tables, "sampler_t"))
            FORMAT(session->job, &reply->warning, clb_sampler_explain, tables,
                   session->library.calls, overload, (uint32_t)source->value);
    }
}

void answer_call(const session *session, const query *asked, answer *reply)
{
    clb_call call = {asked->name, asked->args.items, asked->args.count};
    const clb_own_type *own = own_types_of(session, asked);
    clb_verdict checked;
    clb_status status = check_call(session, &call, own, &checked);
    if (status == CLB_UNKNOWN) {
        explain_unknown(session, call.name, reply);
        suggest_name(session, asked, reply);
        return;
    }
    const bool is_generic = clb_describe(session->profile.tables, checked.overload).generic;
    if (status == CLB_DISABLED || (status == CLB_NO_MATCH && !is_generic)) {
        call = as_after_fix(session, asked, &call);
        status =
            call.args == asked->args.items ? status : check_call(session, &call, own, &checked);
    }
    clb_overload overload = checked.overload;
    const clb_info info = clb_describe(session->profile.tables, overload);
    if (status == CLB_AMBIGUOUS) {
        RESERVE(session->job, reply->overloads, MAX_SET_OVERLOADS);
        reply->overloads.count =
            clb_ties(&session->profile, &call, reply->overloads.items, MAX_SET_OVERLOADS);
        suggest_tied(session, asked, reply);
    } else {
        APPEND(session->job, reply->overloads, overload);
    }
    const bool fits = status != CLB_NO_MATCH && status != CLB_AMBIGUOUS &&
                      (status != CLB_DISABLED || checked.misfit == CLB_FITS);
    if (fits && asked->is_variadic && !info.variadic) {
        reply->status = STATUS_NO_MATCH;
        FORMAT(session->job, &reply->message, clb_format, session->profile.tables, overload);
        buffer_put(session->job, &reply->message,
                   " takes no further arguments; leave out the '...'");
        return;
    }
    if (fits && refuse_constants(session, asked, info.gate, reply))
        return;
    reply->status = status_of(status);
    if (status != CLB_OK)
        FORMAT(session->job, &reply->message, clb_check_explain, &session->profile,
               session->library.constants, session->library.calls, &call, own);
    if (status == CLB_OK) {
        reply->call = memcpy(NEW(session->job, clb_call, 1), &call, sizeof call);
        check_samplers(session, asked, overload, reply);
    }
    if (is_generic && reply->status == STATUS_OK)
        describe_generic_call(session, asked, status, &checked, reply);
    if (checked.misfit == CLB_FITS && clb_blocked_overload(&session->profile, &call, &overload))
        reply->has_fix = clb_fix_call(&session->profile, &call, &reply->fix, &overload);
    if (status == CLB_NO_MATCH)
        suggest_overload(session, asked, overload, reply);
}

bool differs_in_clang(const session *session, const clb_call *call, clb_overload overload,
                      clb_overload *clangs)
{
    const clb_tables *tables = session->profile.tables;
    clb_arg args[CLB_MAX_PARAMS];
    const clb_call own = {clb_name_text(tables, overload.name), args,
                          clb_describe(tables, overload).param_count};
    for (size_t index = 0; index < own.count; index++)
        args[index] = (clb_arg){.type = clb_param(tables, overload, index)};
    if (!has_overload(&session->profile, overload) ||
        (!call && clb_clang_declares(&session->profile, session->library.clang, overload)))
        return false;
    return clb_clang_resolve(&session->profile, session->library.clang, call ? call : &own,
                             clangs) == CLB_OK &&
           clangs->opaque != overload.opaque;
}

/* A call converts its arguments and a symbol does not, so the call with these types may resolve. */
static void explain_conversion(const session *session, const clb_call *call, clb_overload overload,
                               buffer *message)
{
    job *job = session->job;
    const clb_profile *profile = &session->profile;
    const size_t count = clb_describe(profile->tables, overload).param_count;
    for (size_t index = 0; index < call->count && index < count; index++) {
        const clb_type given = clb_type_canonical(profile, call->args[index].type);
        const clb_type taken =
            clb_type_canonical(profile, clb_param(profile->tables, overload, index));
        if (memcmp(&given, &taken, sizeof given) == 0)
            continue;
        buffer_printf(job, message, "parameter %zu is ", index + 1);
        FORMAT(job, message, clb_type_format, profile->tables, given);
        buffer_put(job, message, " where the nearest overload takes ");
        FORMAT(job, message, clb_type_format, profile->tables, taken);
        buffer_put(job, message, ": ");
        break;
    }
    if (message->count == 0)
        buffer_put(job, message, "the nearest overload has another symbol: ");
    FORMAT(job, message, clb_format, profile->tables, overload);
}

void explain_no_overload(const session *session, const clb_call *call, answer *reply)
{
    clb_verdict checked;
    if (check_call(session, call, NULL, &checked) == CLB_NO_MATCH)
        FORMAT(session->job, &reply->message, clb_check_explain, &session->profile,
               session->library.constants, session->library.calls, call, NULL);
    else
        explain_conversion(session, call, checked.overload, &reply->message);
    reply->status = STATUS_NO_MATCH;
    APPEND(session->job, reply->overloads, checked.overload);
    if (has_overload(&session->profile, checked.overload))
        FORMAT(session->job, &reply->suggestion, clb_mangle, &session->profile, checked.overload);
}
