/* A constant or a macro, and constants that are joined by `|`. */
#include "answer.h"

#include <inttypes.h>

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

bool refuse_constants(const session *session, const query *asked, clb_gate also, answer *reply)
{
    const clb_definition *first = NULL;
    gate_list gates = {0};
    for (size_t index = 0; index < asked->sources.count; index++) {
        const arg_source *source = &asked->sources.items[index];
        for (size_t at = 0; at < source->constants.count; at++) {
            const clb_definition *named = &source->constants.items[at];
            if (clb_gate_holds(&session->profile, named->gate))
                continue;
            first = first ? first : named;
            add_gate(session->job, &gates, named->gate);
        }
    }
    if (!first)
        return false;
    APPEND(session->job, gates, also);
    reply->has_fix = clb_fix_gates(&session->profile, gates.items, gates.count, &reply->fix);
    buffer_put(session->job, &reply->message, first->name);
    explain_gate(session, first->gate, reply);
    return true;
}

void answer_value(const session *session, const query *asked, answer *reply)
{
    job *job = session->job;
    const arg_source *source = asked->sources.items;
    const clb_type type = asked->args.items[0].type;
    const bool is_negative =
        source->value < 0 && clb_base_kind(session->profile.tables, type.base) != CLB_KIND_UNSIGNED;
    clb_definition *value = NEW(job, clb_definition, 1);
    *value = (clb_definition){.name = asked->name.data, .params = "", .type = type};
    value->value = is_negative ? format_text(job, "%" PRId64, source->value).data
                               : format_text(job, "%#" PRIx64, (uint64_t)source->value).data;
    reply->constant = value;
    reply->joined = source;
    if (refuse_constants(session, asked, CLB_ALWAYS, reply))
        return;
    const clb_definition *parts = source->constants.items;
    for (size_t index = 0; index < source->constants.count; index++) {
        if (parts[index].value_of != parts->value_of) {
            buffer_printf(job, &reply->message, "%s and %s are not meant for the same type",
                          parts->name, parts[index].name);
            value->value_of = CLB_BASE_OTHER;
            return;
        }
        value->value_of = parts->value_of;
    }
}
