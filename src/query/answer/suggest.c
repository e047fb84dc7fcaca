/* A call that works, and is as like a refused one as it can be. */
#include "answer.h"

#include "clb/types/type.h"

enum { MAX_NEAR_NAMES = 8 };

static clb_status resolve(const session *session, const clb_call *call, clb_overload *overload)
{
    clb_verdict checked;
    const clb_status status = check_call(session, call, NULL, &checked);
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
bool suggest_overload(const session *session, const query *asked, clb_overload overload,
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
    /* A suggestion such as as_int(gentype) would not help. */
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
void suggest_name(const session *session, const query *asked, answer *reply)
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

void suggest_tied(const session *session, const query *asked, answer *reply)
{
    const clb_overload *tied = reply->overloads.items;
    size_t best = 0;
    for (size_t index = 1; index < reply->overloads.count; index++) {
        if (likeness(session, asked, tied[index]) > likeness(session, asked, tied[best]))
            best = index;
    }
    if (reply->overloads.count > 0)
        suggest_overload(session, asked, tied[best], reply);
}
