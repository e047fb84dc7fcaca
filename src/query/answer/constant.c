#include "answer.h"

#include "base/base.h"
#include "query/print/print.h"
#include "report/json_constants.h"

bool answer_constant(const session *session, clb_text name, answer *reply)
{
    clb_definition *defined = NEW(session->job, clb_definition, 1);
    const clb_status status = clb_definition_find(&session->profile, session->library.constants,
                                                  name.data, name.length, defined);
    if (status == CLB_UNKNOWN)
        return false;
    reply->constant = defined;
    if (status == CLB_DISABLED) {
        reply->has_fix = clb_fix_gates(&session->profile, &defined->gate, 1, &reply->fix);
        buffer_add(session->job, &reply->message, name);
        explain_gate(session, defined->gate, reply);
    } else if (defined->kind == CLB_DEFINES_NAME) {
        buffer_put(session->job, &reply->message,
                   "the source, the device or the build options decide whether it is defined, and "
                   "as what");
    }
    return true;
}

static void print_constant(session *session, const char *name)
{
    answer reply = {.query = text_of(name), .kind = QUERY_NAME};
    answer_constant(session, reply.query, &reply);
    print_answer(session, &reply);
}

size_t print_constants(session *session, const char *pattern)
{
    size_t count = 0;
    const char *blocked = NULL;
    clb_definition defined;
    for (size_t index = 0; clb_definition_at(session->library.constants, index, &defined);
         index++) {
        if (!pattern_matches(pattern, text_of(defined.name)))
            continue;
        if (clb_gate_holds(&session->profile, defined.gate)) {
            print_constant(session, defined.name);
            count++;
        } else if (!blocked) {
            blocked = defined.name;
        }
    }
    if (count > 0 || !blocked)
        return count;
    print_constant(session, blocked);
    return 1;
}

void offer_constants(const session *session, spelling *near)
{
    spelling own = spelling_of(near->typed);
    clb_definition defined;
    for (size_t index = 0; clb_definition_at(session->library.constants, index, &defined); index++)
        spelling_offer(&own, text_of(defined.name));
    /* Almost any short word is a few edits from M_E or NAN. */
    if (4 * (size_t)own.distance <= near->typed.length && !clb_same_text(own.nearest, near->typed))
        spelling_offer(near, own.nearest);
}

void put_constant_text(const session *session, const clb_definition *defined, buffer *out)
{
    job *job = session->job;
    const clb_tables *tables = session->profile.tables;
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
    buffer value = {0};
    if (defined->value_of != CLB_BASE_OTHER && defined->value_of != defined->type.base)
        buffer_put(job, &value, clb_base_name(tables, defined->value_of));
    put_fact(session, out, "for", &value);
    FORMAT(job, &value, clb_gate_format_short, &session->profile, defined->gate);
    put_fact(session, out, "needs", &value);
}

/* Finds the next of the profile's constants that is meant for the type. */
static bool next_value(const session *session, clb_type type, size_t *index, clb_definition *value)
{
    while (type.flags == 0 && clb_definition_at(session->library.constants, (*index)++, value)) {
        if (value->value_of == type.base && clb_gate_holds(&session->profile, value->gate))
            return true;
    }
    return false;
}

/* Finds a member, and writes it as it is declared. */
static bool member_text(const session *session, clb_type type, size_t index, buffer *text)
{
    clb_member member;
    if (type.flags != 0 ||
        !clb_member_at(session->library.constants, clb_type_canonical(&session->profile, type).base,
                       index, &member))
        return false;
    FORMAT(session->job, text, clb_type_format, session->profile.tables, member.type);
    buffer_printf(session->job, text, " %s", member.name);
    if (member.count > 0)
        buffer_printf(session->job, text, "[%u]", member.count);
    return true;
}

void put_type_contents_text(const session *session, clb_type type, buffer *out)
{
    job *job = session->job;
    const clb_constants *constants = session->library.constants;
    buffer value = {0};
    const uint32_t size = clb_type_size(&session->profile, constants, type);
    if (size > 0)
        buffer_printf(job, &value, "%u byte%s, aligned to %u", size, size > 1 ? "s" : "",
                      clb_type_alignment(&session->profile, constants, type));
    put_fact(session, out, "size", &value);
    for (size_t index = 0; member_text(session, type, index, &value); index++)
        put_fact(session, out, index == 0 ? "members" : "", &value);
    const char *label = "values";
    clb_definition defined;
    for (size_t index = 0; next_value(session, type, &index, &defined); label = "") {
        buffer_printf(job, &value, "%s = %s", defined.name, defined.value);
        put_fact(session, out, label, &value);
    }
}

void put_type_contents_json(const session *session, clb_type type, buffer *out)
{
    job *job = session->job;
    const clb_constants *constants = session->library.constants;
    const uint32_t size = clb_type_size(&session->profile, constants, type);
    if (size > 0)
        buffer_printf(job, out, ", \"size\": %u, \"alignment\": %u", size,
                      clb_type_alignment(&session->profile, constants, type));
    else
        buffer_put(job, out, ", \"size\": null, \"alignment\": null");
    buffer_put(job, out, ", \"members\": [");
    buffer member = {0};
    for (size_t index = 0; member_text(session, type, index, &member); index++) {
        buffer_put(job, out, index > 0 ? ", " : "");
        buffer_add_json(job, out, buffer_text(&member));
        member.count = 0;
    }
    buffer_put(job, out, "], \"values\": [");
    const char *separator = "";
    clb_definition defined;
    for (size_t index = 0; next_value(session, type, &index, &defined); separator = ", ") {
        buffer_put(job, out, separator);
        json_definition(job, out, session->profile.tables, &defined);
    }
    buffer_put(job, out, "]");
}
