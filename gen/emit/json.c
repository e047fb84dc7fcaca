/* --emit=json: the whole library, one record a line. docs/outputs.md has the shape. */
#include "clb/types/type.h"
#include "emit.h"
#include "report/report.h"

enum { FORMAT_NUMBER = 1 };

static void open_record(json_writer *json)
{
    spool_if_large(json->job, json->out);
    json->starts_line = true;
    json_open_object(json, NULL);
}

static void put_versions(json_writer *json, const clb_objects *library)
{
    for (size_t index = 0; clb_version_at(library->tables, index) != 0; index++)
        json_put_version(json, NULL, clb_version_at(library->tables, index));
}

static void put_languages(json_writer *json, const clb_objects *library)
{
    clb_language language;
    for (size_t index = 0; clb_language_at(library->tables, index, &language); index++) {
        open_record(json);
        JSON_FORMAT(json, "name", clb_language_format, library->tables, language);
        json_put_version(json, "version", language.version);
        json_close_object(json);
    }
}

static void put_targets(json_writer *json, const clb_objects *library)
{
    const clb_tables *tables = library->tables;
    for (clb_target target = 0; clb_target_name(tables, target); target++) {
        open_record(json);
        json_put_name(json, "name", clb_target_name(tables, target));
        json_put_number(json, "pointer_bits", clb_target_pointer_bits(tables, target));
        json_put_name(json, "triple", clb_target_triple(tables, target));
        json_close_object(json);
    }
}

static void put_flags(json_writer *json, const clb_objects *library)
{
    const clb_tables *tables = library->tables;
    for (size_t index = 0; index < tables->flags.count; index++) {
        const clb_flag_record *flag = &clb_view_flags(tables)[index];
        open_record(json);
        json_put_name(json, "name", clb_flag_name(tables, index));
        json_put_number(json, "gate", flag->gate);
        if (flag->preset == CLB_PRESET_NONE)
            json_put_null(json, "preset");
        else
            json_put_bool(json, "preset", flag->preset == CLB_PRESET_ON);
        json_put_version(json, "since", flag->since);
        json_put_name(json, "twin", flag->twin != index ? clb_flag_name(tables, flag->twin) : NULL);
        json_put_description(json, library, text_of(clb_flag_name(tables, index)));
        json_close_object(json);
    }
}

static void put_gates(json_writer *json, const clb_objects *library)
{
    static const char *const ops[] = {[CLB_GATE_TRUE] = "true",
                                      [CLB_GATE_VERSION] = "version",
                                      [CLB_GATE_POINTER64] = "pointer64",
                                      [CLB_GATE_ASKED] = "asked",
                                      [CLB_GATE_FLAG] = "flag",
                                      [CLB_GATE_NOT] = "not",
                                      [CLB_GATE_AND] = "and",
                                      [CLB_GATE_OR] = "or"};
    const clb_tables *tables = library->tables;
    for (size_t index = 0; index < tables->gates.count; index++) {
        const clb_gate_record gate = clb_view_gates(tables)[index];
        open_record(json);
        json_put_name(json, "op", ops[gate.op]);
        if (gate.op == CLB_GATE_VERSION)
            json_put_version(json, "version", gate.left);
        if (gate.op == CLB_GATE_ASKED || gate.op == CLB_GATE_FLAG)
            json_put_name(json, "flag", clb_flag_name(tables, gate.right));
        if (clb_gate_arity(gate.op) > 0) {
            json_open_list(json, "of");
            json_put_number(json, NULL, gate.left);
            if (clb_gate_arity(gate.op) == 2)
                json_put_number(json, NULL, gate.right);
            json_close_list(json);
        }
        json_close_object(json);
    }
}

static void put_types(json_writer *json, const clb_objects *library)
{
    static const char *const kinds[] = {
        [CLB_KIND_VOID] = "void",     [CLB_KIND_BOOL] = "bool",
        [CLB_KIND_SIGNED] = "signed", [CLB_KIND_UNSIGNED] = "unsigned",
        [CLB_KIND_ENUM] = "enum",     [CLB_KIND_FLOAT] = "float",
        [CLB_KIND_IMAGE] = "image",   [CLB_KIND_OPAQUE] = "opaque",
        [CLB_KIND_ATOMIC] = "atomic", [CLB_KIND_PLACEHOLDER] = "placeholder"};
    for (uint16_t base = 1; clb_base_name(library->tables, base); base++) {
        const clb_kind kind = clb_base_kind(library->tables, base);
        const bool is_image = kind == CLB_KIND_IMAGE;
        const uint8_t last = is_image ? CLB_ACCESS_READ_WRITE : CLB_ACCESS_DEFAULT;
        for (clb_type type = {.base = base, .access = is_image}; type.access <= last;
             type.access++) {
            open_record(json);
            json_put_type(json, library, type);
            json_put_name(json, "kind", kinds[kind]);
            json_close_object(json);
        }
    }
}

static void put_constants(json_writer *json, const clb_objects *library)
{
    clb_definition defined;
    for (size_t index = 0; clb_definition_at(library->constants, index, &defined); index++) {
        open_record(json);
        json_put_definition(json, library, &defined);
        json_close_object(json);
    }
}

/* `profiles` has one for each target. */
static void put_symbols(json_writer *json, const clb_objects *library, const clb_profile *profiles,
                        clb_overload overload)
{
    const clb_tables *tables = library->tables;
    if (clb_describe(tables, overload).generic) {
        json_put_null(json, "symbols");
        json_put_null(json, "llvm");
        return;
    }
    json_open_object(json, "symbols");
    for (clb_target target = 0; clb_target_name(tables, target); target++)
        JSON_FORMAT(json, clb_target_name(tables, target), clb_mangle, &profiles[target], overload);
    json_close_object(json);
    json_open_object(json, "llvm");
    for (clb_target target = 0; clb_target_name(tables, target); target++) {
        json->scratch.count = 0;
        FORMAT(json->job, &json->scratch, clb_llvm_declaration, &profiles[target], library,
               overload);
        if (json->scratch.count > 0)
            json_put_string(json, clb_target_name(tables, target), buffer_text(&json->scratch));
    }
    json_close_object(json);
}

static void put_overloads(json_writer *json, const clb_objects *library)
{
    const clb_tables *tables = library->tables;
    clb_profile *profiles = NEW(json->job, clb_profile, tables->targets.count);
    for (clb_target target = 0; clb_target_name(tables, target); target++)
        clb_profile_init(&profiles[target], tables, clb_version_at(tables, 0), target);
    for (clb_name name = 0; name < clb_name_count(tables); name++) {
        clb_iter iter = clb_all_overloads(tables, name);
        for (clb_overload overload; clb_next(&iter, &overload);) {
            open_record(json);
            json_put_overload(json, library, overload, text_of(""));
            json_put_number(json, "gate", clb_describe(tables, overload).gate);
            put_symbols(json, library, profiles, overload);
            json_close_object(json);
        }
    }
}

void emit_json(const catalog *catalog, buffer *out)
{
    static const struct {
        const char *key;
        void (*put)(json_writer *json, const clb_objects *library);
    } lists[] = {{"versions", put_versions},   {"languages", put_languages},
                 {"targets", put_targets},     {"flags", put_flags},
                 {"gates", put_gates},         {"types", put_types},
                 {"constants", put_constants}, {"overloads", put_overloads}};
    json_writer json = json_writer_of(catalog->job, out);
    buffer provenance = {0};
    put_provenance(catalog, &provenance);
    json_open_object(&json, NULL);
    json_put_number(&json, "format", FORMAT_NUMBER);
    json_put_text(&json, "comment", buffer_text(&provenance));
    for (size_t index = 0; index < COUNT(lists); index++) {
        json.starts_line = true;
        json_open_list(&json, lists[index].key);
        lists[index].put(&json, &catalog->objects);
        json_close_list(&json);
    }
    json_close_object(&json);
    buffer_put(catalog->job, out, "\n");
}
