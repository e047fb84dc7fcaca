/* An answer as one line of JSON. */
#include "report/json.h"
#include "base/base.h"
#include "clbuiltins/platform.h"
#include "print.h"
#include "query/answer/answer.h"
#include "report/json_constants.h"

static void put_overloads(const session *session, const answer *reply, buffer *out)
{
    job *job = session->job;
    buffer symbol = {0};
    buffer_put(job, out, ", \"overloads\": [");
    for (size_t index = 0; index < reply->overloads.count; index++) {
        const clb_overload overload = reply->overloads.items[index];
        buffer_put(job, out, index > 0 ? ", {" : "{");
        json_called_members(job, out, &session->library, overload,
                            reply->generic ? reply->generic->returns : text_of(""));
        const bool is_second = session->second && index >= reply->first_count;
        symbol.count = 0;
        FORMAT(job, &symbol, clb_mangle, &(is_second ? session->second : session)->profile,
               overload);
        json_member(job, out, "mangled", buffer_text(&symbol));
        if (session->second)
            json_member(job, out, "side", text_of(is_second ? "second" : "first"));
        buffer_put(job, out, "}");
    }
    buffer_put(job, out, "]");
}

static void put_fix(const session *session, const answer *reply, buffer *out)
{
    json_key(session->job, out, "fix");
    if (!reply->has_fix) {
        buffer_put(session->job, out, "null");
        return;
    }
    buffer options = {0};
    FORMAT(session->job, &options, clb_fix_format, session->profile.tables, &reply->fix);
    json_words(session->job, out, options.items);
}

static void put_type(const session *session, clb_type type, buffer *out)
{
    job *job = session->job;
    buffer_put(job, out, ", \"type\": {\"name\": \"");
    FORMAT(job, out, clb_type_format, session->profile.tables, type);
    buffer_put(job, out, "\", \"mangled\": \"");
    FORMAT(job, out, clb_type_mangle, &session->profile, type);
    buffer_put(job, out, "\"");
    json_lowering_members(job, out, session->library.notes, type);
    put_type_contents_json(session, type, out);
    buffer_put(job, out, "}");
}

static void put_limits(const session *session, const clb_limit *limits, buffer *out)
{
    job *job = session->job;
    buffer_put(job, out, ", \"limits\": [");
    for (size_t index = 0; index < session->limit_count; index++) {
        const clb_limit *limit = &limits[index];
        buffer_printf(job, out,
                      "%s{\"name\": \"%s\", \"used\": %u, \"allowed\": %u, \"first_over\": ",
                      index > 0 ? ", " : "", limit->name, limit->used, limit->allowed);
        if (limit->used > limit->allowed)
            buffer_printf(job, out, "%zu}", limit->first_over + 1);
        else
            buffer_put(job, out, "null}");
    }
    buffer_put(job, out, "]");
}

static void put_need(const session *session, const answer *reply, buffer *out)
{
    const clb_fix *need = reply->need;
    job *job = session->job;
    buffer_put(job, out, ", \"version\": \"");
    FORMAT(job, out, clb_profile_language_name, &session->profile);
    buffer_put(job, out, "\", \"flags\": [");
    for (size_t index = 0; index < need->count; index++)
        buffer_printf(job, out, "%s\"%s\"", index > 0 ? ", " : "",
                      clb_flag_name(session->profile.tables, need->switches[index].flag));
    buffer_put(job, out, "], \"options\": ");
    json_words(job, out, reply->need_options);
}

void put_json_answer(const session *session, const answer *reply, buffer *out)
{
    static const char *const statuses[] = {
        [STATUS_OK] = "ok",
        [STATUS_UNKNOWN] = "unknown",
        [STATUS_NO_MATCH] = "no_match",
        [STATUS_AMBIGUOUS] = "ambiguous",
        [STATUS_DISABLED] = "disabled",
        [STATUS_OVER_LIMIT] = "over_limit",
        [STATUS_INVALID] = "invalid",
    };
    job *job = session->job;
    buffer_put(job, out, "{\"query\": ");
    buffer_add_json(job, out, reply->query);
    json_member(job, out, "status", text_of(statuses[reply->status]));
    put_overloads(session, reply, out);
    if (reply->message.count > 0) {
        buffer line = {0};
        buffer_add_printable(job, &line, buffer_text(&reply->message));
        json_member(job, out, "message", buffer_text(&line));
    }
    if (reply->status == STATUS_DISABLED || reply->has_fix)
        put_fix(session, reply, out);
    if (reply->suggestion.count > 0)
        json_member(job, out, "suggestion", buffer_text(&reply->suggestion));
    if (reply->kind == QUERY_TYPE)
        put_type(session, reply->type, out);
    if (reply->constant) {
        json_key(job, out, "constant");
        json_definition(job, out, session->profile.tables, reply->constant);
    }
    if (reply->generic)
        put_generic_call_json(session, reply->generic, out);
    if (reply->flag)
        put_flag_json(session, reply->flag, out);
    if (reply->side)
        json_member(job, out, "side", text_of(reply->side));
    if (reply->limits)
        put_limits(session, reply->limits, out);
    if (reply->need)
        put_need(session, reply, out);
    buffer_put(job, out, "}\n");
}
