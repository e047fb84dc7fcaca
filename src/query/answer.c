/* Names, calls, symbols and types. */
#include "answer.h"

#include "base/bounds.h"

enum { MAX_NEAR_NAMES = 8 };

static answer_status status_of(clb_status status)
{
    static const answer_status statuses[] = {
        [CLB_OK] = STATUS_OK,
        [CLB_UNKNOWN] = STATUS_UNKNOWN,
        [CLB_NO_MATCH] = STATUS_NO_MATCH,
        [CLB_AMBIGUOUS] = STATUS_AMBIGUOUS,
        [CLB_DISABLED] = STATUS_DISABLED,
        [CLB_GENERIC] = STATUS_OK,
        [CLB_INVALID] = STATUS_INVALID,
    };
    return statuses[status];
}

void explain_gate(const session *session, clb_gate gate, answer *reply)
{
    job *job = session->job;
    reply->status = STATUS_DISABLED;
    buffer_put(job, &reply->message, " needs ");
    FORMAT(job, &reply->message, clb_gate_format_short, &session->profile, gate);
    if (reply->has_fix) {
        buffer_put(job, &reply->message, "; add ");
        FORMAT(job, &reply->message, clb_fix_format, session->profile.tables, &reply->fix);
    }
}

answer list_overloads(const session *session, clb_text text, clb_name name)
{
    answer reply = {.query = text, .kind = QUERY_NAME};
    const clb_text spelled = clb_name_text(session->profile.tables, name);
    clb_iter iter;
    clb_lookup(&session->profile, spelled.data, spelled.length, &iter);
    for (clb_overload overload; clb_next(&iter, &overload);)
        APPEND(session->job, reply.overloads, overload);
    if (reply.overloads.count > 0 &&
        clb_describe(session->profile.tables, reply.overloads.items[0]).generic)
        buffer_printf(session->job, &reply.message,
                      "%.*s is generic over user types, so the compiler must check a call itself",
                      WHOLE(spelled));
    return reply;
}

static void answer_unknown_name(const session *session, clb_text name, answer *reply)
{
    const clb_call call = {name, NULL, 0};
    reply->status = STATUS_UNKNOWN;
    FORMAT(session->job, &reply->message, clb_explain, &session->profile, &call);
    clb_name nearest = 0;
    if (clb_nearest_names(&session->profile, name.data, name.length, &nearest, 1) > 0)
        buffer_add(session->job, &reply->suggestion,
                   clb_name_text(session->profile.tables, nearest));
}

static void answer_name(const session *session, clb_text text, answer *reply)
{
    const clb_tables *tables = session->profile.tables;
    clb_name name = 0;
    if (!clb_name_find(tables, text.data, text.length, &name)) {
        answer_unknown_name(session, text, reply);
        return;
    }
    *reply = list_overloads(session, reply->query, name);
    if (reply->overloads.count > 0)
        return;
    reply->has_fix = clb_fix_name(&session->profile, name, &reply->fix);
    clb_profile fixed = session->profile;
    clb_fix_apply(&fixed, &reply->fix);
    clb_iter iter = clb_all_overloads(tables, name);
    if (reply->has_fix)
        clb_lookup(&fixed, text.data, text.length, &iter);
    clb_overload meant;
    clb_next(&iter, &meant);
    buffer_add(session->job, &reply->message, text);
    explain_gate(session, clb_describe(tables, meant).gate, reply);
}

/* Suggests a call with the overload's own parameters, if that resolves. */
static bool suggest_overload(const session *session, clb_overload overload, answer *reply)
{
    job *job = session->job;
    const clb_tables *tables = session->profile.tables;
    const clb_text name = clb_name_text(tables, overload.name);
    const size_t count = clb_describe(tables, overload).param_count;
    clb_arg args[CLB_MAX_PARAMS] = {0};
    for (size_t index = 0; index < count; index++)
        args[index].type = clb_param(tables, overload, index);
    clb_overload chosen;
    if (status_of(clb_resolve(&session->profile, name.data, name.length, args, count, &chosen)) !=
        STATUS_OK)
        return false;
    buffer_printf(job, &reply->suggestion, "%.*s(", WHOLE(name));
    for (size_t index = 0; index < count; index++) {
        buffer_put(job, &reply->suggestion, index > 0 ? ", " : "");
        FORMAT(job, &reply->suggestion, clb_type_format, tables, args[index].type);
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
        const clb_text name = clb_name_text(profile->tables, names[index]);
        if (status_of(clb_resolve(profile, name.data, name.length, asked->args.items,
                                  asked->args.count, &nearest[index])) == STATUS_OK) {
            buffer_printf(session->job, &reply->suggestion, "%.*s(%.*s)", WHOLE(name),
                          WHOLE(asked->list));
            return;
        }
    }
    for (size_t index = 0; index < count && !suggest_overload(session, nearest[index], reply);)
        index++;
}

static void list_ties(const session *session, const clb_call *call, answer *reply)
{
    RESERVE(session->job, reply->overloads, MAX_SET_OVERLOADS);
    reply->overloads.count =
        clb_ties(&session->profile, call, reply->overloads.items, MAX_SET_OVERLOADS);
}

static void answer_call(const session *session, const query *asked, answer *reply)
{
    const clb_profile *profile = &session->profile;
    const clb_call call = {asked->name, asked->args.items, asked->args.count};
    clb_overload overload;
    const clb_status status =
        clb_resolve(profile, call.name.data, call.name.length, call.args, call.count, &overload);
    reply->status = status_of(status);
    if (status != CLB_OK)
        FORMAT(session->job, &reply->message, clb_explain, profile, &call);
    if (status == CLB_UNKNOWN)
        suggest_name(session, asked, reply);
    else if (status == CLB_AMBIGUOUS)
        list_ties(session, &call, reply);
    else
        APPEND(session->job, reply->overloads, overload);
    if (status == CLB_DISABLED)
        reply->has_fix = clb_fix_call(profile, &call, &reply->fix, &overload);
    if (status != CLB_AMBIGUOUS && status != CLB_NO_MATCH)
        return;
    for (size_t index = 0; index < reply->overloads.count &&
                           !suggest_overload(session, reply->overloads.items[index], reply);)
        index++;
}

/* Tells which target has the symbol, for that is the usual mistake. */
static void explain_stray(const session *session, clb_text symbol, clb_name name, answer *reply)
{
    const clb_tables *tables = session->profile.tables;
    buffer_printf(session->job, &reply->message, "no overload of %.*s has this symbol on %s",
                  WHOLE(clb_name_text(tables, name)),
                  clb_target_name(tables, session->profile.target));
    clb_profile other = session->profile;
    for (clb_target target = 0; clb_target_name(tables, target); target++) {
        clb_profile_move(&other, other.version, target);
        clb_overload overload;
        if (clb_demangle(&other, symbol.data, symbol.length, &overload) != CLB_NO_MATCH) {
            buffer_printf(session->job, &reply->message, "; one has with --target=%s",
                          clb_target_name(tables, target));
            return;
        }
    }
}

static void answer_symbol(const session *session, clb_text symbol, answer *reply)
{
    const clb_tables *tables = session->profile.tables;
    clb_overload overload;
    const clb_status status =
        clb_demangle(&session->profile, symbol.data, symbol.length, &overload);
    reply->status = status_of(status);
    if (status == CLB_OK || status == CLB_DISABLED)
        APPEND(session->job, reply->overloads, overload);
    if (status == CLB_DISABLED) {
        const clb_gate gate = clb_describe(tables, overload).gate;
        reply->has_fix = clb_fix_gates(&session->profile, &gate, 1, &reply->fix);
        FORMAT(session->job, &reply->message, clb_format, tables, overload);
        explain_gate(session, gate, reply);
    } else if (status == CLB_NO_MATCH) {
        explain_stray(session, symbol, overload.name, reply);
    } else if (status != CLB_OK) {
        buffer_put(session->job, &reply->message,
                   status == CLB_UNKNOWN ? "the symbol's name is no builtin's"
                                         : "this is not the symbol of a plain function");
    }
}

static void answer_type(const session *session, clb_type type, answer *reply)
{
    reply->type = type;
    const clb_gate gate = clb_type_blocker(&session->profile, type);
    if (gate == CLB_ALWAYS)
        return;
    reply->has_fix = clb_fix_type(&session->profile, type, &reply->fix);
    FORMAT(session->job, &reply->message, clb_type_format, session->profile.tables, type);
    explain_gate(session, gate, reply);
}

answer answer_query(const session *session, clb_text text, const query *asked)
{
    answer reply = {.query = text, .kind = asked->kind};
    if (asked->kind == QUERY_NAME) {
        answer_name(session, asked->name, &reply);
    } else if (asked->kind == QUERY_CALL) {
        answer_call(session, asked, &reply);
    } else if (asked->kind == QUERY_SYMBOL) {
        answer_symbol(session, asked->name, &reply);
    } else if (asked->kind == QUERY_TYPE) {
        answer_type(session, asked->args.items[0].type, &reply);
    } else if (asked->kind == QUERY_KERNEL) {
        answer_kernel(session, asked, &reply);
    } else {
        reply.status = STATUS_INVALID;
        buffer_put(session->job, &reply.message, asked->error);
    }
    return reply;
}
