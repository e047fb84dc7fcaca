#include "answer_symbol.h"

#include "mangled.h"

/* The name of a target that has the symbol, with pointers of the same width if possible, or NULL.
 */
static const char *target_with(const session *session, clb_text symbol)
{
    const clb_tables *tables = session->profile.tables;
    const unsigned bits = clb_target_pointer_bits(tables, session->profile.target);
    struct session other = *session;
    symbol_reader reader = {.session = &other};
    const char *first = NULL;
    for (clb_target target = 0; clb_target_name(tables, target); target++) {
        clb_profile_move(&other.profile, other.profile.version, target);
        if (identify_symbol(&reader, symbol).status != CLB_OK)
            continue;
        if (clb_target_pointer_bits(tables, target) == bits)
            return clb_target_name(tables, target);
        first = first ? first : clb_target_name(tables, target);
    }
    return first;
}

/* Tells which target has the symbol, for that is the usual mistake. */
static void explain_stray(const session *session, clb_text symbol, clb_name name, buffer *message)
{
    const clb_tables *tables = session->profile.tables;
    buffer_printf(session->job, message, "no overload of %.*s has this symbol on %s",
                  WHOLE(clb_name_text(tables, name)),
                  clb_target_name(tables, session->profile.target));
    const char *other = target_with(session, symbol);
    if (other)
        buffer_printf(session->job, message, "; one has with --target=%s", other);
}

static void explain_unknown_symbol(const session *session, clb_text symbol, clb_status status,
                                   buffer *message)
{
    buffer_put(session->job, message,
               is_microsoft_symbol(symbol) ? "this is Microsoft's mangling, which is not read"
               : status == CLB_UNKNOWN || !text_starts_with(symbol, "_Z")
                   ? "the symbol's name is no builtin's"
                   : "this is not the symbol of a plain function");
    const clb_text prefix = likely_prefix(session, symbol);
    if (prefix.length > 0)
        buffer_printf(session->job, message, "; it is one with --symbol-prefix=%.*s",
                      WHOLE(prefix));
}

/* Of several overloads that fit, names the first one that some change of the profile opens. */
static void explain_blocked(const session *session, const overload_list *overloads, answer *reply)
{
    const clb_tables *tables = session->profile.tables;
    clb_overload meant = overloads->items[0];
    for (size_t index = 0; index < overloads->count && !reply->has_fix; index++) {
        const clb_gate gate = clb_describe(tables, overloads->items[index]).gate;
        reply->has_fix = clb_fix_gates(&session->profile, &gate, 1, &reply->fix);
        meant = reply->has_fix ? overloads->items[index] : meant;
    }
    APPEND(session->job, reply->overloads, meant);
    FORMAT(session->job, &reply->message, clb_format, tables, meant);
    explain_gate(session, clb_describe(tables, meant).gate, reply);
}

static void explain_form(const session *session, symbol_form form, answer *reply)
{
    job *job = session->job;
    buffer *message = &reply->message;
    const bool is_ok = reply->status == STATUS_OK;
    if (form == FORM_SPIR12) {
        buffer_put(job, message, is_ok ? "" : "; ");
        buffer_put(job, message, "this is SPIR 1.2's mangling, and today's symbol is ");
        FORMAT(job, message, clb_mangle, &session->profile, reply->overloads.items[0]);
    } else if (form != FORM_CURRENT && is_ok) {
        buffer_put(job, message, "a compiler calls this function in place of the builtin");
    }
    for (size_t index = 1; index < reply->overloads.count; index++) {
        buffer_put(job, message,
                   index > 1            ? ", "
                   : message->count > 0 ? "; it also fits "
                                        : "it also fits ");
        FORMAT(job, message, clb_format, session->profile.tables, reply->overloads.items[index]);
    }
}

void answer_match(const session *session, clb_text symbol, const symbol_match *match, answer *reply)
{
    const clb_profile *profile = &session->profile;
    reply->status = status_of(match->status);
    if (match->status == CLB_NO_MATCH) {
        explain_stray(session, symbol, match->name, &reply->message);
        return;
    }
    if (match->status != CLB_OK) {
        explain_unknown_symbol(session, symbol, match->status, &reply->message);
        return;
    }
    for (size_t index = 0; index < match->overloads.count; index++) {
        const clb_overload overload = match->overloads.items[index];
        if (clb_gate_holds(profile, clb_describe(profile->tables, overload).gate))
            APPEND(session->job, reply->overloads, overload);
    }
    if (reply->overloads.count == 0)
        explain_blocked(session, &match->overloads, reply);
    explain_form(session, match->form, reply);
}

void answer_symbol(const session *session, clb_text symbol, answer *reply)
{
    symbol_reader reader = {.session = session};
    const symbol_match match = identify_symbol(&reader, symbol);
    answer_match(session, symbol, &match, reply);
}

bool is_plain_symbol(const session *session, clb_text word)
{
    clb_name name = 0;
    symbol_reader reader = {.session = session};
    return !clb_name_find(session->profile.tables, word.data, word.length, &name) &&
           identify_symbol(&reader, word).status == CLB_OK;
}
