/* An answer for people. */
#include "base/escape.h"
#include "flag.h"
#include "listing.h"
#include "names.h"
#include "print.h"

enum { MAX_SHOWN_TIES = 12 };

static void put_spirv(job *job, const clb_note *note, buffer *value)
{
    buffer_put(job, value, note->spirv_op);
    if (*note->spirv_operands != '\0')
        buffer_printf(job, value, " with %s", note->spirv_operands);
    if (*note->spirv_texel != '\0')
        buffer_printf(job, value, "; texel %s", note->spirv_texel);
    if (*note->spirv_capabilities != '\0')
        buffer_printf(job, value, "; capabilities %s", note->spirv_capabilities);
}

/* Adds the facts of a group that are stated, by the last part of their keys. The value of the key
 * `leading` comes bare. */
static void put_group(const session *session, clb_overload overload, clb_fact_key leading,
                      buffer *value)
{
    job *job = session->job;
    for (clb_fact_key key = leading; clb_fact_describe(key).name; key++) {
        const clb_fact_info info = clb_fact_describe(key);
        const clb_value fact = fact_of(&session->library, overload, key);
        const bool is_boolean = info.kind == CLB_VALUE_BOOLEAN;
        if (*fact.text == '\0' || (is_boolean && fact.number == 0))
            continue;
        buffer_put(job, value, value->count > 0 ? "; " : "");
        const char *dot = strchr(info.name, '.');
        for (const char *at = dot ? dot + 1 : info.name; key != leading && *at != '\0'; at++)
            buffer_put_char(job, value, (char)(*at == '_' ? ' ' : *at));
        if (!is_boolean)
            buffer_printf(job, value, "%s%s", key == leading ? "" : " ", fact.text);
    }
}

static void put_constant_params(const session *session, clb_overload overload, buffer *value)
{
    const clb_value constant = fact_of(&session->library, overload, CLB_FACT_CONSTANT_PARAMS);
    for (size_t index = 0; index < constant.count; index++) {
        const char *names = fact_of(&session->library, overload, CLB_FACT_PARAM_NAMES).text;
        clb_text name = clb_take_word(&names);
        for (uint32_t skipped = 0; skipped < constant.numbers[index]; skipped++)
            name = clb_take_word(&names);
        buffer_put(session->job, value, index > 0 ? ", " : "");
        if (text_is_identifier(name))
            buffer_add(session->job, value, name);
        else
            buffer_printf(session->job, value, "argument %u", constant.numbers[index] + 1);
    }
    buffer_put(session->job, value, constant.count > 0 ? " must be known at compile time" : "");
}

static void put_call_facts(const session *session, clb_overload overload, buffer *out)
{
    buffer value = {0};
    if (fact_of(&session->library, overload, CLB_FACT_CONVERGENT).number)
        buffer_put(session->job, &value, "work-items must reach the call together");
    put_fact(session, out, "convergent", &value);
    put_constant_params(session, overload, &value);
    put_fact(session, out, "constant", &value);
    const char *deprecated = fact_of(&session->library, overload, CLB_FACT_DEPRECATED).text;
    if (*deprecated != '\0')
        buffer_printf(session->job, &value, "since %s", deprecated);
    put_fact(session, out, "deprecated", &value);
}

static void put_overload(const session *session, clb_overload overload, buffer *out)
{
    job *job = session->job;
    const clb_tables *tables = session->profile.tables;
    const clb_info info = clb_describe(tables, overload);
    const clb_note note = clb_overload_note(tables, session->library.notes, overload);
    put_prototypes(session, out, "", &overload, 1);
    buffer value = {0};
    buffer_put(job, &value, fact_of(&session->library, overload, CLB_FACT_SUMMARY).text);
    put_fact(session, out, "summary", &value);
    FORMAT(job, &value, clb_mangle, &session->profile, overload);
    put_fact(session, out, "symbol", &value);
    FORMAT(job, &value, clb_gate_format_short, &session->profile, info.gate);
    put_fact(session, out, "needs", &value);
    if (info.attribute != CLB_ATTR_NONE)
        buffer_put(job, &value, clb_attribute_name(info.attribute));
    put_fact(session, out, "attribute", &value);
    put_call_facts(session, overload, out);
    put_spirv(job, &note, &value);
    if (value.count == 0)
        put_group(session, overload, CLB_FACT_OP, &value);
    put_fact(session, out, "SPIR-V", &value);
    FORMAT(job, &value, clb_overload_link, tables, session->library.notes, overload);
    put_fact(session, out, "see", &value);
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
    else if (reply->kind == QUERY_NAME)
        put_names(session, out, reply->overloads.items, reply->overloads.count);
    else if (reply->kind == QUERY_TYPE)
        put_type(session, reply->type, out);
    else if (reply->kind == QUERY_KERNEL)
        buffer_put(session->job, out, "the kernel is within the limits\n");
    else
        put_overload(session, reply->overloads.items[0], out);
    if (reply->status == STATUS_OK && reply->message.count > 0)
        put_note(session, out, buffer_text(&reply->message));
    if (reply->limits)
        put_limits(session, reply->limits, out);
}
