/* An answer as one line of JSON. */
#include "print.h"

#include "clbuiltins/platform.h"

static void put_texts(json_writer *json, const char *key, const text_list *list)
{
    json_open_list(json, key);
    for (size_t index = 0; index < list->count; index++)
        json_put_string(json, NULL, list->items[index]);
    json_close_list(json);
}

/* A number, or null for 0. */
static void put_positive(json_writer *json, const char *key, size_t number)
{
    if (number > 0)
        json_put_number(json, key, number);
    else
        json_put_null(json, key);
}

static void put_overloads(json_writer *json, const session *session, const answer *reply)
{
    json_open_list(json, "overloads");
    for (size_t index = 0; index < reply->overloads.count; index++) {
        const clb_overload overload = reply->overloads.items[index];
        const bool is_second = session->second && index >= reply->first_count;
        const struct session *side = is_second ? session->second : session;
        const clb_profile *profile = &side->profile;
        json_open_object(json, NULL);
        json_put_overload(json, &session->library, overload,
                          reply->generic ? reply->generic->returns : text_of(""));
        JSON_FORMAT(json, "mangled", clb_mangle, profile, overload);
        clb_overload clangs;
        if (differs_in_clang(side, reply->call, overload, &clangs))
            JSON_FORMAT(json, "clang_mangled", clb_mangle, profile, clangs);
        else
            json_put_null(json, "clang_mangled");
        JSON_FORMAT(json, "llvm", clb_llvm_declaration, profile, &session->library, overload);
        if (session->second)
            json_put_name(json, "side", is_second ? "second" : "first");
        json_close_object(json);
    }
    json_close_list(json);
}

static void put_fix(json_writer *json, const session *session, bool has_fix, const clb_fix *fix)
{
    if (!has_fix) {
        json_put_null(json, "fix");
        return;
    }
    buffer options = {0};
    FORMAT(session->job, &options, clb_fix_format, session->profile.tables, fix);
    json_put_words(json, "fix", options.items);
}

static void put_hidden(json_writer *json, const session *session, const answer *reply)
{
    json_open_list(json, "hidden");
    for (size_t index = 0; index < reply->hidden.count; index++) {
        const hidden_overloads *hidden = &reply->hidden.items[index];
        json_open_object(json, NULL);
        json_put_number(json, "count", hidden->count);
        put_fix(json, session, hidden->has_fix, &hidden->fix);
        json_close_object(json);
    }
    json_close_list(json);
}

static void put_definition(json_writer *json, const char *key, const session *session,
                           const clb_definition *defined)
{
    json_open_object(json, key);
    json_put_definition(json, &session->library, defined);
    json_close_object(json);
}

/* Joined constants have the keys of one that say what it is, and are listed under `parts`. */
static void put_value(json_writer *json, const session *session, const answer *reply)
{
    const clb_tables *tables = session->profile.tables;
    const clb_definition *value = reply->constant;
    json_open_object(json, "constant");
    json_put_name(json, "name", value->name);
    json_put_name(json, "kind", "constant");
    JSON_FORMAT(json, "type", clb_type_format, tables, value->type);
    json_put_name(json, "value", value->value);
    json_put_name(json, "for",
                  value->value_of != CLB_BASE_OTHER ? clb_base_name(tables, value->value_of)
                                                    : NULL);
    json_put_string(json, "requires",
                    joined_needs(session->job, (conditions){.tables = tables}, reply->joined));
    json_open_list(json, "parts");
    for (size_t index = 0; index < reply->joined->constants.count; index++)
        put_definition(json, NULL, session, &reply->joined->constants.items[index]);
    json_close_list(json);
    json_close_object(json);
}

static void put_type(json_writer *json, const session *session, clb_type type)
{
    const clb_profile *profile = &session->profile;
    const clb_constants *constants = session->library.constants;
    const text_list members = members_of(session, type);
    json_open_object(json, "type");
    json_put_type(json, &session->library, type);
    JSON_FORMAT(json, "mangled", clb_type_mangle, profile, type);
    put_positive(json, "size", clb_type_size(profile, constants, type));
    put_positive(json, "alignment", clb_type_alignment(profile, constants, type));
    put_texts(json, "members", &members);
    json_open_list(json, "values");
    clb_definition defined;
    for (size_t index = 0; next_value(session, type, &index, &defined);)
        put_definition(json, NULL, session, &defined);
    json_close_list(json);
    json_close_object(json);
}

static void put_generic_call(json_writer *json, const generic_call *call)
{
    json_open_object(json, "call");
    json_put_bool(json, "checked", call->is_checked);
    json_put_text(json, "returns", call->returns);
    json_put_name(json, "lowered", call->lowered);
    put_positive(json, "value", call->value);
    json_close_object(json);
}

static void put_symbol(json_writer *json, const symbol_parts *symbol)
{
    json_open_object(json, "symbol");
    json_put_string(json, "name", symbol->name);
    put_texts(json, "params", &symbol->params);
    json_close_object(json);
}

static void put_flag(json_writer *json, const session *session, const flag_report *flag)
{
    json_open_object(json, "extension");
    json_put_string(json, "name", flag->name);
    json_put_description(json, &session->library, flag->name);
    if (flag->is_flag || flag->is_listed)
        json_put_bool(json, "enabled", flag->is_on);
    else
        json_put_null(json, "enabled");
    json_put_name(json, "twin", flag->twin);
    json_put_version(json, "since", flag->since);
    json_put_version(json, "core", flag->core);
    put_texts(json, "mandatory", &flag->mandatory);
    put_texts(json, "needs", &flag->needs);
    put_texts(json, "types", &flag->added.types);
    put_texts(json, "constants", &flag->added.constants);
    json_close_object(json);
}

static void put_limits(json_writer *json, const clb_limit *limits, size_t count)
{
    json_open_list(json, "limits");
    for (const clb_limit *limit = limits; limit < limits + count; limit++) {
        json_open_object(json, NULL);
        json_put_name(json, "name", limit->name);
        json_put_number(json, "used", limit->used);
        json_put_number(json, "allowed", limit->allowed);
        put_positive(json, "first_over", limit->used > limit->allowed ? limit->first_over + 1 : 0);
        json_close_object(json);
    }
    json_close_list(json);
}

static void put_need(json_writer *json, const session *session, const answer *reply)
{
    JSON_FORMAT(json, "version", clb_profile_language_name, &session->profile);
    json_open_list(json, "flags");
    for (size_t index = 0; index < reply->need->count; index++)
        json_put_name(json, NULL,
                      clb_flag_name(session->profile.tables, reply->need->switches[index].flag));
    json_close_list(json);
    json_put_words(json, "options", reply->need_options);
    put_texts(json, "other_needs", &reply->other_needs);
}

/* What only one kind of answer has. */
static void put_details(json_writer *json, const session *session, const answer *reply)
{
    if (reply->hidden.count > 0)
        put_hidden(json, session, reply);
    if (reply->kind == QUERY_TYPE)
        put_type(json, session, reply->type);
    if (reply->joined)
        put_value(json, session, reply);
    else if (reply->constant)
        put_definition(json, "constant", session, reply->constant);
    if (reply->generic)
        put_generic_call(json, reply->generic);
    if (reply->symbol)
        put_symbol(json, reply->symbol);
    if (reply->flag)
        put_flag(json, session, reply->flag);
    if (reply->side)
        json_put_name(json, "side", reply->side);
    if (reply->limits)
        put_limits(json, reply->limits, session->limit_count);
    if (reply->need)
        put_need(json, session, reply);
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
    json_writer json = json_writer_of(session->job, out);
    json_open_object(&json, NULL);
    json_put_string(&json, "query", reply->query);
    json_put_name(&json, "status", statuses[reply->status]);
    put_overloads(&json, session, reply);
    if (reply->message.count > 0) {
        buffer line = {0};
        buffer_add_printable(session->job, &line, buffer_text(&reply->message));
        json_put_string(&json, "message", buffer_text(&line));
    }
    if (reply->warning.count > 0)
        json_put_string(&json, "warning", buffer_text(&reply->warning));
    if (reply->status == STATUS_DISABLED || reply->has_fix)
        put_fix(&json, session, reply->has_fix, &reply->fix);
    if (reply->suggestion.count > 0)
        json_put_string(&json, "suggestion", buffer_text(&reply->suggestion));
    put_details(&json, session, reply);
    json_close_object(&json);
    buffer_put(session->job, out, "\n");
}
