/* An answer for people. */
#include "print.h"

enum { MAX_SHOWN_TIES = 12, MAX_LISTED_FAMILIES = 4 };

static void put_generic_call(const session *session, const generic_call *call, buffer *out)
{
    put_text_fact(session, out, "returns", call->returns);
    if (call->value > 0)
        put_text_fact(session, out, "value", format_text(session->job, "%u", call->value));
    put_text_fact(session, out, "lowered to", text_of(call->lowered));
}

static void put_overload(const session *session, const answer *reply, buffer *out)
{
    const clb_overload overload = reply->overloads.items[0];
    put_prototypes(session, out, "", &overload, 1);
    if (reply->generic)
        put_generic_call(session, reply->generic, out);
    const clb_profile *profile = &session->profile;
    buffer value = {0};
    FORMAT(session->job, &value, clb_mangle, profile, overload);
    put_fact(session, out, "symbol", &value);
    clb_overload clangs;
    if (differs_in_clang(session, reply->call, overload, &clangs)) {
        FORMAT(session->job, &value, clb_mangle, profile, clangs);
        buffer_put(session->job, &value, ", which its tables choose for the call");
    }
    put_fact(session, out, "in Clang", &value);
    put_gate(session, &value, overload);
    put_fact(session, out, "needs", &value);
    worded_facts facts =
        facts_in_words(session->job, &session->library, &overload, 1, FACTS_OF_CALL);
    FORMAT(session->job, &value, clb_llvm_declaration, profile, &session->library, overload);
    const worded_fact llvm = {"LLVM", buffer_text(&value), FACT_SOURCE};
    APPEND(session->job, facts, llvm);
    /* The link stays last. */
    for (size_t at = facts.count - 1; at > 0 && facts.items[at - 1].form == FACT_LINK; at--) {
        facts.items[at] = facts.items[at - 1];
        facts.items[at - 1] = llvm;
    }
    put_worded_facts(session, out, facts);
}

static void put_hidden(const session *session, const answer *reply, buffer *out)
{
    job *job = session->job;
    buffer value = {0};
    for (size_t index = 0; index < reply->hidden.count; index++) {
        const hidden_overloads *hidden = &reply->hidden.items[index];
        buffer_printf(job, &value, "%zu more %s", hidden->count,
                      hidden->has_fix ? "with " : "in other profiles");
        if (hidden->has_fix)
            FORMAT(job, &value, clb_fix_format, session->profile.tables, &hidden->fix);
        put_fact(session, out, index == 0 ? "hidden" : "", &value);
    }
}

/* Most answers have one family of names. That to an instruction may have many. */
static void put_listing(const session *session, const answer *reply, buffer *out)
{
    const name_families families = split_families(session, reply->overloads, !session->expand);
    if (families.count > MAX_LISTED_FAMILIES && !session->expand) {
        const text_list names = brief_names(session, reply->overloads);
        put_totals(session->job, out, reply->overloads);
        buffer_put(session->job, out, " in ");
        put_profile(session, out);
        buffer_put(session->job, out, "; --expand lists them\n  ");
        put_items(session, out, strlen("  "), &names);
        return;
    }
    for (size_t index = 0; index < families.count; index++)
        put_names(session, out, families.items[index]);
    if (!session->expand)
        put_hidden(session, reply, out);
}

static void put_limits(const session *session, const clb_limit *limits, buffer *out)
{
    for (size_t index = 0; index < session->limit_count; index++)
        buffer_printf(session->job, out, "  %-36s %u of %u\n", limits[index].name,
                      limits[index].used, limits[index].allowed);
}

static void put_refusal(const session *session, const answer *reply, buffer *out)
{
    job *job = session->job;
    /* Symbols often differ only at their ends. */
    const clb_text shown = reply->kind == QUERY_SYMBOL
                               ? reply->query
                               : clb_slice(reply->query.data, (size_t)quoted_length(reply->query));
    const bool is_repeated = reply->status == STATUS_DISABLED &&
                             reply->message.count > shown.length &&
                             memcmp(reply->message.items, shown.data, shown.length) == 0;
    if (!session->is_lone && !is_repeated && shown.length > 0) {
        buffer_add_printable(job, out, shown);
        buffer_put(job, out, shown.length < reply->query.length ? "...: " : ": ");
    }
    put_styled(session, out, STYLE_RED, buffer_text(&reply->message));
    buffer_put(job, out, "\n");
    if (reply->symbol && reply->status != STATUS_DISABLED)
        put_line(session, out, "  it is ",
                 format_text(job, "%.*s(%s)", WHOLE(reply->symbol->name),
                             join_items(job, &reply->symbol->params).data));
    if (reply->status == STATUS_AMBIGUOUS && reply->overloads.count > 3 &&
        reply->overloads.count <= MAX_SHOWN_TIES)
        put_prototypes(session, out, "    ", reply->overloads.items, reply->overloads.count);
    if (reply->suggestion.count > 0 && reply->kind != QUERY_NAME) {
        buffer_put(job, out, "  try ");
        put_styled(session, out, STYLE_BOLD, buffer_text(&reply->suggestion));
        buffer_put(job, out, "\n");
    }
}

static void put_need(const session *session, const answer *reply, buffer *out)
{
    buffer_printf(session->job, out, "%s\n", reply->need_options);
    put_grouped(session, out, reply->overloads);
    for (size_t index = 0; index < reply->other_needs.count; index++)
        put_line(session, out, "  ", reply->other_needs.items[index]);
}

static void put_unchecked(const session *session, const answer *reply, buffer *out)
{
    buffer note = {0};
    buffer_put(session->job, &note,
               "not checked: the arguments' size, local memory, and what the body declares");
    if (reply->unchecked_type.length > 0)
        buffer_printf(session->job, &note, "; nor what '%.*s' stands for",
                      QUOTED(reply->unchecked_type));
    put_line(session, out, "  note: ", buffer_text(&note));
}

void put_text_answer(const session *session, const answer *reply, buffer *out)
{
    if (reply->status != STATUS_OK)
        put_refusal(session, reply, out);
    else if (reply->need)
        put_need(session, reply, out);
    else if (reply->flag)
        put_flag_text(session, reply, out);
    else if (reply->constant)
        put_constant_text(session, reply, out);
    else if (reply->kind == QUERY_NAME)
        put_listing(session, reply, out);
    else if (reply->kind == QUERY_TYPE)
        put_type_text(session, reply->type, out);
    else if (reply->kind == QUERY_KERNEL)
        buffer_put(session->job, out, "the kernel is within the limits\n");
    else
        put_overload(session, reply, out);
    if (reply->limits)
        put_limits(session, reply->limits, out);
    if (reply->status == STATUS_OK && reply->limits)
        put_unchecked(session, reply, out);
    if (reply->status == STATUS_OK && reply->message.count > 0)
        put_line(session, out, "  note: ", buffer_text(&reply->message));
}
