/* --emit=json: the whole library, one record a line. docs/outputs.md has the shape. */
#include "report/json.h"
#include "report/json_constants.h"

#include "clb/types/type.h"
#include "clbuiltins/platform.h"
#include "emit.h"

enum { JSON_FORMAT = 1 };

typedef struct {
    job *job;
    buffer *out;
    const clb_tables *tables;
    const object_set *library;
    clb_profile *profiles; /* one for each target */
    bool is_first;
} document;

static void open_list(document *json, const char *key)
{
    buffer_printf(json->job, json->out, ",\n\"%s\": [", key);
    json->is_first = true;
}

static void start_item(document *json)
{
    spool_if_large(json->job, json->out);
    buffer_put(json->job, json->out, json->is_first ? "\n  " : ",\n  ");
    json->is_first = false;
}

static void put_version(const document *json, clb_version version)
{
    buffer_put(json->job, json->out, version != 0 ? "\"" : "null");
    if (version != 0) {
        buffer_put_version(json->job, json->out, version);
        buffer_put(json->job, json->out, "\"");
    }
}

static void put_platform(document *json)
{
    open_list(json, "versions");
    for (size_t index = 0; clb_version_at(json->tables, index) != 0; index++) {
        start_item(json);
        put_version(json, clb_version_at(json->tables, index));
    }
    buffer_put(json->job, json->out, "]");
    open_list(json, "languages");
    clb_language language;
    for (size_t index = 0; clb_language_at(json->tables, index, &language); index++) {
        start_item(json);
        buffer_put(json->job, json->out, "{\"name\": \"");
        FORMAT(json->job, json->out, clb_language_format, json->tables, language);
        buffer_put(json->job, json->out, "\", \"version\": ");
        put_version(json, language.version);
        buffer_put(json->job, json->out, "}");
    }
    buffer_put(json->job, json->out, "]");
    open_list(json, "targets");
    for (clb_target target = 0; clb_target_name(json->tables, target); target++) {
        start_item(json);
        buffer_printf(json->job, json->out, "{\"name\": \"%s\", \"pointer_bits\": %u",
                      clb_target_name(json->tables, target),
                      clb_target_pointer_bits(json->tables, target));
        json_member(json->job, json->out, "triple",
                    text_of(clb_target_triple(json->tables, target)));
        buffer_put(json->job, json->out, "}");
    }
    buffer_put(json->job, json->out, "]");
}

static void put_flags(document *json)
{
    static const char *const presets[] = {[CLB_PRESET_NONE] = "null",
                                          [CLB_PRESET_OFF] = "false",
                                          [CLB_PRESET_ON] = "true",
                                          [CLB_PRESET_NAMED] = "false",
                                          [CLB_PRESET_LANGUAGE] = "false"};
    open_list(json, "flags");
    for (size_t index = 0; index < json->tables->flags.count; index++) {
        const clb_flag_record *flag = &clb_view_flags(json->tables)[index];
        start_item(json);
        buffer_printf(json->job, json->out,
                      "{\"name\": \"%s\", \"gate\": %u, \"preset\": %s, \"since\": ",
                      clb_flag_name(json->tables, index), flag->gate, presets[flag->preset]);
        put_version(json, flag->since);
        json_member(json->job, json->out, "twin",
                    text_of(flag->twin != index ? clb_flag_name(json->tables, flag->twin) : ""));
        buffer_put(json->job, json->out, "}");
    }
    buffer_put(json->job, json->out, "]");
}

static void put_gates(document *json)
{
    static const char *const ops[] = {[CLB_GATE_TRUE] = "true",
                                      [CLB_GATE_VERSION] = "version",
                                      [CLB_GATE_POINTER64] = "pointer64",
                                      [CLB_GATE_ASKED] = "asked",
                                      [CLB_GATE_FLAG] = "flag",
                                      [CLB_GATE_NOT] = "not",
                                      [CLB_GATE_AND] = "and",
                                      [CLB_GATE_OR] = "or"};
    job *job = json->job;
    open_list(json, "gates");
    for (size_t index = 0; index < json->tables->gates.count; index++) {
        const clb_gate_record gate = clb_view_gates(json->tables)[index];
        start_item(json);
        buffer_printf(job, json->out, "{\"op\": \"%s\"", ops[gate.op]);
        if (gate.op == CLB_GATE_VERSION) {
            json_key(job, json->out, "version");
            put_version(json, gate.left);
        }
        if (gate.op == CLB_GATE_ASKED || gate.op == CLB_GATE_FLAG)
            json_member(job, json->out, "flag", text_of(clb_flag_name(json->tables, gate.right)));
        if (clb_gate_arity(gate.op) == 2)
            buffer_printf(job, json->out, ", \"of\": [%u, %u]", gate.left, gate.right);
        else if (clb_gate_arity(gate.op) > 0)
            buffer_printf(job, json->out, ", \"of\": [%u]", gate.left);
        buffer_put(job, json->out, "}");
    }
    buffer_put(job, json->out, "]");
}

static void put_types(document *json)
{
    static const char *const kinds[] = {
        [CLB_KIND_VOID] = "void",     [CLB_KIND_BOOL] = "bool",
        [CLB_KIND_SIGNED] = "signed", [CLB_KIND_UNSIGNED] = "unsigned",
        [CLB_KIND_ENUM] = "enum",     [CLB_KIND_FLOAT] = "float",
        [CLB_KIND_IMAGE] = "image",   [CLB_KIND_OPAQUE] = "opaque",
        [CLB_KIND_ATOMIC] = "atomic", [CLB_KIND_PLACEHOLDER] = "placeholder"};
    open_list(json, "types");
    for (uint16_t base = 1; clb_base_name(json->tables, base); base++) {
        const clb_base_record *record = &clb_view_bases(json->tables)[base];
        const bool is_image = record->kind == CLB_KIND_IMAGE;
        const uint8_t last = is_image ? CLB_ACCESS_READ_WRITE : CLB_ACCESS_DEFAULT;
        for (clb_type type = {.base = base, .access = is_image}; type.access <= last;
             type.access++) {
            start_item(json);
            buffer_put(json->job, json->out, "{\"name\": \"");
            FORMAT(json->job, json->out, clb_type_format, json->tables, type);
            buffer_printf(json->job, json->out, "\", \"kind\": \"%s\"", kinds[record->kind]);
            json_lowering_members(json->job, json->out, json->library->notes, type);
            buffer_put(json->job, json->out, "}");
        }
    }
    buffer_put(json->job, json->out, "]");
}

static void put_overload(document *json, clb_overload overload)
{
    job *job = json->job;
    const clb_info info = clb_describe(json->tables, overload);
    start_item(json);
    buffer_put(job, json->out, "{");
    json_overload_members(job, json->out, json->library, overload);
    buffer_printf(job, json->out, ", \"gate\": %u, \"symbols\": %s", info.gate,
                  info.generic ? "null" : "{");
    for (clb_target target = 0; clb_target_name(json->tables, target) && !info.generic; target++) {
        buffer_put(job, json->out, target > 0 ? ", \"" : "\"");
        buffer_put(job, json->out, clb_target_name(json->tables, target));
        buffer_put(job, json->out, "\": \"");
        FORMAT(job, json->out, clb_mangle, &json->profiles[target], overload);
        buffer_put(job, json->out, "\"");
    }
    buffer_put(job, json->out, info.generic ? "}" : "}}");
}

void emit_json(const catalog *catalog, buffer *out)
{
    const clb_tables *tables = catalog->objects.tables;
    document json = {catalog->job,
                     out,
                     tables,
                     &catalog->objects,
                     NEW(catalog->job, clb_profile, tables->targets.count),
                     true};
    for (clb_target target = 0; clb_target_name(tables, target); target++)
        clb_profile_init(&json.profiles[target], tables, clb_version_at(tables, 0), target);
    buffer_printf(json.job, out, "{\"format\": %d, \"comment\": \"", JSON_FORMAT);
    put_provenance(catalog, out);
    buffer_put(json.job, out, "\"");
    put_platform(&json);
    put_flags(&json);
    put_gates(&json);
    put_types(&json);
    buffer_put(json.job, out, ",\n\"constants\": ");
    json_definitions(json.job, out, &catalog->objects);
    open_list(&json, "overloads");
    for (clb_name name = 0; name < clb_name_count(tables); name++) {
        clb_iter iter = clb_all_overloads(tables, name);
        for (clb_overload overload; clb_next(&iter, &overload);)
            put_overload(&json, overload);
    }
    buffer_put(json.job, out, "]}\n");
}
