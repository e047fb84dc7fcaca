#include "json_constants.h"

#include "base/base.h"
#include "json.h"

void json_definition(job *job, buffer *out, const clb_tables *tables, const clb_definition *defined)
{
    static const char *const kinds[] = {[CLB_DEFINES_CONSTANT] = "constant",
                                        [CLB_DEFINES_ENUMERATOR] = "enumerator",
                                        [CLB_DEFINES_MACRO] = "macro",
                                        [CLB_DEFINES_NAME] = "macro"};
    buffer type = {0};
    if (defined->type.base != CLB_BASE_OTHER)
        FORMAT(job, &type, clb_type_format, tables, defined->type);
    const char *meant_for =
        defined->value_of != CLB_BASE_OTHER ? clb_base_name(tables, defined->value_of) : "";
    buffer_put(job, out, "{\"name\": ");
    buffer_add_json(job, out, text_of(defined->name));
    json_member(job, out, "kind", text_of(kinds[defined->kind]));
    json_member(job, out, "type", buffer_text(&type));
    json_member(job, out, "params", text_of(defined->params));
    json_member(job, out, "value", text_of(defined->value));
    json_member(job, out, "for", text_of(meant_for));
    buffer_put(job, out, ", \"requires\": \"");
    FORMAT(job, out, clb_gate_format, tables, defined->gate);
    buffer_put(job, out, "\"}");
}

void json_definitions(job *job, buffer *out, const object_set *library)
{
    buffer_put(job, out, "[");
    clb_definition defined;
    for (size_t index = 0; clb_definition_at(library->constants, index, &defined); index++) {
        buffer_put(job, out, index > 0 ? ",\n" : "\n");
        json_definition(job, out, library->tables, &defined);
    }
    buffer_put(job, out, "\n]");
}
