/* The answer to a query that is a symbol or the name of an instruction. */
#include "symbols.h"

/* A target that has the symbol, with pointers of the same width if possible, or NULL. */
static const char *target_with(const session *session, clb_text symbol)
{
    const clb_tables *tables = session->profile.tables;
    const unsigned bits = clb_target_pointer_bits(tables, session->profile.target);
    struct session other = *session;
    const char *first = NULL;
    for (clb_target target = 0; clb_target_name(tables, target); target++) {
        clb_profile_move(&other.profile, other.profile.version, target);
        if (identify_symbol(&other, symbol).status != CLB_OK)
            continue;
        if (clb_target_pointer_bits(tables, target) == bits)
            return clb_target_name(tables, target);
        first = first ? first : clb_target_name(tables, target);
    }
    return first;
}

/* Tells which target has the symbol, for that is the usual mistake. With none, and if `read` is not
 * NULL, tells what is wrong with the parameters. */
static void explain_stray(const session *session, clb_text symbol, clb_name name,
                          const clb_signature *read, answer *reply)
{
    job *job = session->job;
    const clb_tables *tables = session->profile.tables;
    const char *other = target_with(session, symbol);
    if (read && read->form != CLB_SYMBOL_PLAIN && !other) {
        clb_arg *args = NEW(job, clb_arg, read->count);
        for (size_t index = 0; index < read->count; index++)
            args[index].type = read->params[index].type;
        explain_no_overload(session, &(clb_call){clb_name_text(tables, name), args, read->count},
                            reply);
        return;
    }
    buffer_printf(job, &reply->message, "no overload of %.*s has this symbol on %s",
                  WHOLE(clb_name_text(tables, name)),
                  clb_target_name(tables, session->profile.target));
    if (other)
        buffer_printf(job, &reply->message, "; one has with --target=%s", other);
}

static void explain_no_builtin(const session *session, clb_text symbol, const symbol_match *match,
                               buffer *message)
{
    job *job = session->job;
    if (match->instruction) {
        buffer_put(job, message, "no builtin is known to become ");
        FORMAT(job, message, clb_spirv_format, session->profile.tables, session->library.spirv,
               match->instruction);
        const char *lead = " with the constants ";
        for (size_t at = 0; at < match->instruction->count; at++) {
            if (match->instruction->operands[at].kind != CLB_OPERAND_CONSTANT)
                continue;
            buffer_printf(job, message, "%s%u", lead, match->instruction->operands[at].value);
            lead = ", ";
        }
        buffer_put(job, message,
                   match->instruction->ordinary ? "; a kernel needs none for it" : "");
        return;
    }
    buffer_put(job, message,
               text_starts_with(symbol, "?")     ? "this is Microsoft's mangling, which is not read"
               : text_find(symbol, SPIRV_PREFIX) ? "no builtin is known to become this instruction"
               : match->status == CLB_UNKNOWN || !text_starts_with(symbol, "_Z")
                   ? "the symbol's name is no builtin's"
                   : "this is not the symbol of a plain function");
    const clb_text prefix = likely_prefix(session, symbol);
    if (prefix.length > 0)
        buffer_printf(job, message, "; it is one with --symbol-prefix=%.*s", WHOLE(prefix));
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

static void explain_form(const session *session, const symbol_match *match, answer *reply)
{
    job *job = session->job;
    buffer *message = &reply->message;
    const bool is_ok = reply->status == STATUS_OK;
    if (match->form == CLB_SYMBOL_SPIR12) {
        buffer_put(job, message, is_ok ? "" : "; ");
        buffer_put(job, message, "this is SPIR 1.2's mangling, and today's symbol is ");
        FORMAT(job, message, clb_mangle, &session->profile, reply->overloads.items[0]);
    } else if (is_ok && (match->form == CLB_SYMBOL_LOWERED || match->instruction)) {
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

/* Lists name by name those of the overloads that the profile has. */
static void list_open(const session *session, const overload_list *overloads, answer *reply)
{
    map names = {0};
    for (size_t first = 0; first < overloads->count; first++) {
        const clb_name name = overloads->items[first].name;
        const bool is_new = add_new(session->job, &names, 0, BYTES(name));
        for (size_t index = first; is_new && index < overloads->count; index++) {
            if (overloads->items[index].name == name &&
                has_overload(&session->profile, overloads->items[index]))
                APPEND(session->job, reply->overloads, overloads->items[index]);
        }
    }
}

void answer_match(const session *session, clb_text symbol, const symbol_match *match, answer *reply)
{
    enum { MAX_NAMED_FITS = 4 };
    reply->status = status_of(match->status);
    if (match->status == CLB_NO_MATCH) {
        explain_stray(session, symbol, match->name, NULL, reply);
        return;
    }
    if (match->status != CLB_OK) {
        explain_no_builtin(session, symbol, match, &reply->message);
        return;
    }
    list_open(session, &match->overloads, reply);
    if (reply->overloads.count == 0)
        explain_blocked(session, &match->overloads, reply);
    if (reply->overloads.count > MAX_NAMED_FITS)
        reply->kind = QUERY_NAME;
    else
        explain_form(session, match, reply);
}

static const symbol_parts *parts_of(const session *session, const clb_signature *read)
{
    job *job = session->job;
    symbol_parts *parts = NEW(job, symbol_parts, 1);
    parts->name = read->name;
    for (size_t index = 0; index < read->count; index++) {
        buffer param = {0};
        FORMAT(job, &param, clb_full_type_format, session->profile.tables, &read->params[index]);
        APPEND(job, parts->params, buffer_text(&param));
    }
    if (read->variadic)
        APPEND(job, parts->params, text_of("..."));
    return parts;
}

void answer_symbol(const session *session, clb_text symbol, answer *reply)
{
    const symbol_match match = identify_symbol(session, symbol);
    clb_signature read;
    const bool is_read = read_signature(session, symbol, &read);
    if (is_read && read.form != CLB_SYMBOL_PLAIN)
        reply->symbol = parts_of(session, &read);
    reply->status = status_of(match.status);
    if (is_read && match.status == CLB_NO_MATCH)
        explain_stray(session, symbol, match.name, &read, reply);
    else
        answer_match(session, symbol, &match, reply);
}

bool is_plain_symbol(const session *session, clb_text word)
{
    return text_starts_with(word, SPIRV_PREFIX) || identify_symbol(session, word).status == CLB_OK;
}

bool answer_instruction(const session *session, clb_text word, answer *reply)
{
    const bool is_core = text_starts_with(word, "Op");
    const bool is_extended = *word.data == clb_lower(*word.data);
    const char *kind = is_extended                                    ? "ocl_"
                       : is_core || text_starts_with(word, "BuiltIn") ? ""
                                                                      : "BuiltIn";
    const clb_text name = text_skip(word, is_core ? strlen("Op") : 0);
    const symbol_match match = identify_symbol(
        session, format_text(session->job, SPIRV_PREFIX "%s%.*s", kind, WHOLE(name)));
    if (!match.instruction || (!is_extended && text_has(word, '_')) ||
        (is_core && match.instruction->op == CLB_OP_LOAD))
        return false;
    list_open(session, &match.overloads, reply);
    if (reply->overloads.count == 0)
        answer_match(session, word, &match, reply);
    return true;
}
