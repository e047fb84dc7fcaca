/* An answer for people. */
#include "base/base.h"
#include "print.h"
#include "query/answer/answer.h"

enum { MAX_SHOWN_TIES = 12 };

static void put_overload(const session *session, const answer *reply, buffer *out)
{
    const clb_overload overload = reply->overloads.items[0];
    put_prototypes(session, out, "", &overload, 1);
    if (reply->generic)
        put_generic_call_text(session, reply->generic, out);
    put_overload_facts(session, out, overload);
}

static void put_accessor(job *job, const clb_lowering *lowering, buffer *value)
{
    buffer_printf(job, value, "accessor with dimensions %u, mode ", lowering->sycl_dimensions);
    for (const char *modes = lowering->sycl_modes; *modes != '\0';) {
        buffer_add(job, value, clb_take_word(&modes));
        buffer_put(job, value, *modes != '\0' ? " or " : "");
    }
    buffer_printf(job, value, ", target %s", lowering->sycl_target);
}

static void put_type(const session *session, clb_type type, buffer *out)
{
    job *job = session->job;
    FORMAT(job, out, clb_type_format, session->profile.tables, type);
    buffer_put(job, out, "\n");
    buffer value = {0};
    FORMAT(job, &value, clb_type_mangle, &session->profile, type);
    put_fact(session, out, "mangled", &value);
    put_type_contents_text(session, type, out);
    clb_lowering lowering;
    if (!clb_type_lowering(session->library.notes, type, &lowering))
        return;
    buffer_put(job, &value, lowering.llvm);
    put_fact(session, out, "LLVM", &value);
    buffer_put(job, &value, lowering.llvm_typed);
    put_fact(session, out, "older LLVM", &value);
    if (*lowering.sycl_target != '\0')
        put_accessor(job, &lowering, &value);
    put_fact(session, out, "SYCL", &value);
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
    if (reply->overloads.count > 0)
        put_grouped(session, out, reply->overloads.items, reply->overloads.count);
}

static void put_note(const session *session, buffer *out, clb_text note)
{
    buffer_put(session->job, out, "  note: ");
    buffer_add_printable(session->job, out, note);
    buffer_put(session->job, out, "\n");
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
        put_constant_text(session, reply->constant, out);
    else if (reply->kind == QUERY_NAME)
        put_names(session, out, reply->overloads.items, reply->overloads.count);
    else if (reply->kind == QUERY_TYPE)
        put_type(session, reply->type, out);
    else if (reply->kind == QUERY_KERNEL)
        buffer_put(session->job, out, "the kernel is within the limits\n");
    else
        put_overload(session, reply, out);
    if (reply->limits)
        put_limits(session, reply->limits, out);
    if (reply->status == STATUS_OK && reply->message.count > 0)
        put_note(session, out, buffer_text(&reply->message));
}
