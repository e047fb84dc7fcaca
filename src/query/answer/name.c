/* A builtin's name, a type, and a word that is neither. */
#include "answer.h"

answer answer_overloads(const session *session, overload_list overloads)
{
    const clb_tables *tables = session->profile.tables;
    answer reply = {.query = text_of(""), .kind = QUERY_NAME, .overloads = overloads};
    if (overloads.count == 0)
        return reply;
    const clb_overload first = overloads.items[0];
    reply.query = clb_name_text(tables, first.name);
    if (clb_describe(tables, first).generic &&
        *clb_fact_of(&session->library, first, CLB_FACT_CHECK).text == '\0')
        buffer_printf(session->job, &reply.message,
                      "%s%.*s is generic over user types, so the compiler must check a call itself",
                      overloads.items[overloads.count - 1].name != first.name ? "for example, "
                                                                              : "",
                      WHOLE(reply.query));
    return reply;
}

void add_open_overloads(job *job, const clb_profile *profile, clb_name name, overload_list *open)
{
    const clb_text spelled = clb_name_text(profile->tables, name);
    clb_iter iter;
    clb_lookup(profile, spelled.data, spelled.length, &iter);
    for (clb_overload overload; clb_next(&iter, &overload);)
        APPEND(job, *open, overload);
}

answer list_overloads(const session *session, clb_text text, clb_name name)
{
    overload_list open = {0};
    add_open_overloads(session->job, &session->profile, name, &open);
    answer reply = answer_overloads(session, open);
    reply.query = text;
    return reply;
}

void explain_unknown(const session *session, clb_text name, answer *reply)
{
    const clb_call call = {name, NULL, 0};
    reply->status = STATUS_UNKNOWN;
    FORMAT(session->job, &reply->message, clb_explain, &session->profile, &call);
    clb_name near = 0;
    if (clb_nearest_names(&session->profile, name.data, name.length, &near, 1) > 0)
        return;
    spelling closed = spelling_of(name); /* no name that the profile has is near */
    for (clb_name other = 0; other < clb_name_count(session->profile.tables); other++)
        spelling_offer(&closed, clb_name_text(session->profile.tables, other));
    const char *hint = spelling_hint(session->job, &closed);
    buffer_printf(session->job, &reply->message, "%s%s", AFTER_MESSAGE(hint));
}

bool is_usable_type(const session *session, clb_text text)
{
    const query asked = read_query(session, text);
    return asked.kind == QUERY_TYPE &&
           clb_type_blocker(&session->profile, asked.args.items[0].type) == CLB_ALWAYS;
}

/* A lone word may be a slip for a type as well as for a name. */
void answer_unknown_word(const session *session, clb_text word, answer *reply)
{
    job *job = session->job;
    const clb_tables *tables = session->profile.tables;
    spelling name = spelling_of(word);
    clb_name nearest = 0;
    if (clb_nearest_names(&session->profile, word.data, word.length, &nearest, 1) > 0)
        spelling_offer(&name, clb_name_text(tables, nearest));
    const spelling type = nearest_type_word(job, tables, word);
    spelling other = spelling_of(word);
    offer_flags(tables, &other);
    offer_constants(session, &other);
    reply->status = STATUS_UNKNOWN;
    if (other.distance < name.distance && other.distance < type.distance) {
        buffer_printf(job, &reply->message, "no builtin, constant or extension is named '%.*s'; %s",
                      QUOTED(word), spelling_hint(job, &other));
        answer meant = {0};
        answer_constant(session, other.nearest, &meant);
        if (meant.status == STATUS_OK)
            buffer_add(job, &reply->suggestion, other.nearest);
    } else if (type.distance < name.distance) {
        buffer_printf(job, &reply->message, "no builtin or type is named '%.*s'; %s", QUOTED(word),
                      spelling_hint(job, &type));
        if (is_usable_type(session, type.nearest))
            buffer_add(job, &reply->suggestion, type.nearest);
    } else {
        explain_unknown(session, word, reply);
        buffer_add(job, &reply->suggestion, name.nearest);
    }
}

void answer_name(const session *session, clb_name name, answer *reply)
{
    const clb_tables *tables = session->profile.tables;
    const clb_text text = clb_name_text(tables, name);
    *reply = list_overloads(session, reply->query, name);
    if (reply->overloads.count > 0) {
        find_hidden(session, name, reply);
        return;
    }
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

void answer_type(const session *session, clb_type type, answer *reply)
{
    reply->type = type;
    const clb_gate gate = clb_type_blocker(&session->profile, type);
    if (gate == CLB_ALWAYS)
        return;
    reply->has_fix = clb_fix_type(&session->profile, type, &reply->fix);
    FORMAT(session->job, &reply->message, clb_type_format, session->profile.tables, type);
    explain_gate(session, gate, reply);
}
