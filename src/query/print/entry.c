/* The entry of a constant or of a type, for people. */
#include "print.h"

clb_text joined_needs(job *job, conditions known, const arg_source *joined)
{
    need_set needs = {0};
    for (size_t index = 0; index < joined->constants.count; index++)
        add_needs(job, &known, &needs, joined->constants.items[index].gate);
    return needs_text(job, &known, needs);
}

/* The constant's value, and what it means. */
static void put_value(const session *session, buffer *out, const char *label,
                      const clb_definition *defined)
{
    job *job = session->job;
    put_text_fact(session, out, label, format_text(job, "%s = %s", defined->name, defined->value));
    put_remark(session, out,
               text_of(describe_name(job, &session->library, text_of(defined->name)).summary));
}

void put_constant_text(const session *session, const answer *reply, buffer *out)
{
    job *job = session->job;
    const clb_tables *tables = session->profile.tables;
    const clb_definition *defined = reply->constant;
    const bool is_typed = defined->type.base != CLB_BASE_OTHER;
    if (is_typed)
        FORMAT(job, out, clb_type_format, tables, defined->type);
    else
        buffer_put(job, out, "#define");
    buffer_put(job, out, defined->type.flags & CLB_POINTER ? "" : " ");
    put_styled(session, out, STYLE_BOLD, text_of(defined->name));
    buffer_put(job, out, defined->params);
    if (*defined->value != '\0')
        buffer_printf(job, out, "%s %s", is_typed ? " =" : "", defined->value);
    buffer_put(job, out, "\n");
    const clb_description said = describe_name(job, &session->library, text_of(defined->name));
    put_paragraph(session, out, "  ", text_of(said.summary));
    if (defined->value_of != CLB_BASE_OTHER && defined->value_of != defined->type.base)
        put_text_fact(session, out, "for", text_of(clb_base_name(tables, defined->value_of)));
    buffer needs = {0};
    if (reply->joined)
        buffer_add(job, &needs,
                   joined_needs(job, (conditions){.tables = tables, .profile = &session->profile},
                                reply->joined));
    else
        FORMAT(job, &needs, clb_gate_format_short, &session->profile, defined->gate);
    put_fact(session, out, "needs", &needs);
    for (size_t index = 0; reply->joined && index < reply->joined->constants.count; index++)
        put_value(session, out, index == 0 ? "made of" : "",
                  &reply->joined->constants.items[index]);
    put_worded_facts(session, out, description_in_words(job, &said));
}

bool next_value(const session *session, clb_type type, size_t *index, clb_definition *value)
{
    while (type.flags == 0 && clb_definition_at(session->library.constants, (*index)++, value)) {
        if (value->value_of == type.base && clb_gate_holds(&session->profile, value->gate))
            return true;
    }
    return false;
}

text_list members_of(const session *session, clb_type type)
{
    const uint16_t base = clb_type_canonical(&session->profile, type).base;
    text_list members = {0};
    for (clb_member member; type.flags == 0 && clb_member_at(session->library.constants, base,
                                                             members.count, &member);) {
        buffer text = {0};
        FORMAT(session->job, &text, clb_type_format, session->profile.tables, member.type);
        buffer_printf(session->job, &text, " %s", member.name);
        if (member.count > 0)
            buffer_printf(session->job, &text, "[%u]", member.count);
        APPEND(session->job, members, buffer_text(&text));
    }
    return members;
}

static void put_lowering(const session *session, const clb_lowering *lowering, buffer *out)
{
    job *job = session->job;
    put_text_fact(session, out, "LLVM", text_of(lowering->llvm));
    put_text_fact(session, out, "older LLVM", text_of(lowering->llvm_typed));
    if (*lowering->sycl_target == '\0')
        return;
    buffer value = {0};
    buffer_printf(job, &value, "accessor with dimensions %u, mode ", lowering->sycl_dimensions);
    for (const char *modes = lowering->sycl_modes; *modes != '\0';) {
        buffer_add(job, &value, clb_take_word(&modes));
        buffer_put(job, &value, *modes != '\0' ? " or " : "");
    }
    buffer_printf(job, &value, ", target %s", lowering->sycl_target);
    put_fact(session, out, "SYCL", &value);
}

void put_type_text(const session *session, clb_type type, buffer *out)
{
    job *job = session->job;
    const clb_constants *constants = session->library.constants;
    buffer value = {0};
    FORMAT(job, &value, clb_type_format, session->profile.tables, type);
    const clb_description said = describe_name(job, &session->library, buffer_text(&value));
    put_styled(session, out, STYLE_BOLD, buffer_text(&value));
    buffer_put(job, out, "\n");
    put_paragraph(session, out, "  ", text_of(said.summary));
    value.count = 0;
    FORMAT(job, &value, clb_type_mangle, &session->profile, type);
    put_fact(session, out, "mangled", &value);
    const uint32_t size = clb_type_size(&session->profile, constants, type);
    if (size > 0)
        buffer_printf(job, &value, "%u byte%s, aligned to %u", size, size > 1 ? "s" : "",
                      clb_type_alignment(&session->profile, constants, type));
    put_fact(session, out, "size", &value);
    const text_list members = members_of(session, type);
    for (size_t index = 0; index < members.count; index++)
        put_text_fact(session, out, index == 0 ? "members" : "", members.items[index]);
    const char *label = "values";
    clb_definition defined;
    for (size_t index = 0; next_value(session, type, &index, &defined); label = "")
        put_value(session, out, label, &defined);
    clb_lowering lowering;
    if (clb_type_lowering(session->library.notes, type, &lowering))
        put_lowering(session, &lowering, out);
    put_worded_facts(session, out, description_in_words(job, &said));
}
