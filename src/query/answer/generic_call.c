/* What the answer to a call of a generic function holds beyond its overload. */
#include "answer.h"

/* Types with different identities are known to differ. A bare name could be a typedef of anything,
 * so it gets an identity only if the call has it both as a pipe's packet and behind a pointer. */
const clb_own_type *own_types_of(const session *session, const query *asked)
{
    clb_own_type *own = NEW(session->job, clb_own_type, asked->args.count + 1);
    map uses = {0};
    for (size_t index = 0; index < asked->args.count; index++)
        map_get(session->job, &uses, 0, asked->sources.items[index].own_spelling, NULL)->value |=
            asked->args.items[index].type.flags & (CLB_POINTER | CLB_PIPE);
    for (size_t index = 0; index < asked->args.count; index++) {
        const clb_text spelled = asked->sources.items[index].own_spelling;
        const map_entry *entry = map_find(&uses, 0, spelled);
        const bool is_distinct = text_starts_with(spelled, "struct ") ||
                                 text_starts_with(spelled, "union ") || text_has(spelled, '*');
        if (is_distinct || (spelled.length > 0 && entry->value == (CLB_POINTER | CLB_PIPE)))
            own[index].identity = (uint64_t)(entry - uses.entries.items) + 1;
    }
    return own;
}

static clb_text spell_result(const session *session, const query *asked, const clb_verdict *checked)
{
    job *job = session->job;
    const clb_tables *tables = session->profile.tables;
    buffer text = {0};
    FORMAT(job, &text, clb_type_format, tables, checked->returns);
    if (checked->returns.base != CLB_BASE_OTHER)
        return buffer_text(&text);
    const char *other = clb_base_name(tables, CLB_BASE_OTHER);
    const char *name = strstr(text.items, other);
    const clb_text qualifiers = text_between(text.items, name);
    const char *star = name + strlen(other);
    const clb_text own = asked->sources.items[checked->source].own_spelling;
    if (own.length == 0) { /* an expression of which nothing is known */
        text.count = 0;
        FORMAT(job, &text, clb_type_format, tables,
               clb_describe(tables, checked->overload).returns);
        return buffer_text(&text);
    }
    /* What qualifies an inner pointer follows its star. */
    return text_has(own, '*') && qualifiers.length > 0
               ? format_text(job, "%.*s%.*s*", WHOLE(own), WHOLE(qualifiers))
               : format_text(job, "%.*s%.*s%s", WHOLE(qualifiers), WHOLE(own), star);
}

void describe_generic_call(const session *session, const query *asked, clb_status status,
                           const clb_verdict *checked, answer *reply)
{
    generic_call *call = NEW(session->job, generic_call, 1);
    *call = (generic_call){spell_result(session, asked, checked), checked->lowered, checked->value,
                           status == CLB_OK && !checked->takes_block};
    reply->generic = call;
    if (status == CLB_OK && checked->takes_block)
        buffer_put(session->job, &reply->message,
                   "the compiler must check the block's parameters itself");
}
