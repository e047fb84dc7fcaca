/* The JSON of an overload, a type and a constant. docs/outputs.md has the keys. */
#include "report.h"

static void put_params(json_writer *json, const clb_tables *tables, clb_overload overload,
                       const char *names)
{
    const size_t count = clb_describe(tables, overload).param_count;
    json_open_list(json, "params");
    for (size_t index = 0; index < count; index++)
        JSON_FORMAT(json, NULL, clb_type_format, tables, clb_param(tables, overload, index));
    json_close_list(json);
    json_open_list(json, "param_names");
    for (size_t index = 0; index < count; index++) {
        const clb_text name = clb_take_word(&names);
        json_put_text(json, NULL, clb_text_is(name, "-") ? text_of("") : name);
    }
    json_close_list(json);
}

/* A gate that always holds is "", not null. */
static void put_requires(json_writer *json, const clb_tables *tables, clb_gate gate)
{
    json->scratch.count = 0;
    FORMAT(json->job, &json->scratch, clb_gate_format, tables, gate);
    json_put_string(json, "requires", buffer_text(&json->scratch));
}

static void put_image_spirv(json_writer *json, const clb_note *note)
{
    if (*note->spirv_op == '\0') {
        json_put_null(json, "spirv");
        return;
    }
    json_open_object(json, "spirv");
    json_put_name(json, "op", note->spirv_op);
    json_put_words(json, "operands", note->spirv_operands);
    json_put_name(json, "texel", note->spirv_texel);
    json_put_words(json, "capabilities", note->spirv_capabilities);
    json_close_object(json);
}

static void put_lines(json_writer *json, const char *key, const char *lines)
{
    json_open_list(json, key);
    for (clb_text rest = text_of(lines); rest.length > 0;)
        json_put_string(json, NULL, take_line(&rest));
    json_close_list(json);
}

static void put_value(json_writer *json, const char *key, clb_fact_kind kind, clb_value value)
{
    if (kind == CLB_VALUE_BOOLEAN) {
        json_put_bool(json, key, value.number != 0);
    } else if (kind == CLB_VALUE_NUMBERS) {
        json_open_list(json, key);
        for (size_t index = 0; index < value.count; index++)
            json_put_number(json, NULL, value.numbers[index]);
        json_close_list(json);
    } else if (kind == CLB_VALUE_LINES) {
        put_lines(json, key, value.text);
    } else if (clb_fact_is_list(kind)) {
        json_put_words(json, key, value.text);
    } else if (kind == CLB_VALUE_NUMBER && *value.text != '\0') {
        json_put_number(json, key, value.number);
    } else {
        json_put_name(json, key, value.text);
    }
}

typedef struct {
    const char *name, *number_name;
    clb_fact_key key;
    clb_fact_kind kind;
} json_fact;

#define JSON_FACT(id, key, kind, reach, number) {key, number, CLB_FACT_##id, CLB_VALUE_##kind},
#define GROUP_JSON_FACTS(id, object, facts) facts(JSON_FACT)
static const json_fact all_facts[] = {CLB_FACT_GROUPS(GROUP_JSON_FACTS)};

/* Adds the facts whose names start as the first one does, such as with "instruction.", as one
 * object, which is null if none of them is stated. Returns the next fact. */
static const json_fact *put_nested(json_writer *json, const clb_objects *library,
                                   clb_overload overload, const json_fact *first)
{
    char key[32] = "";
    const size_t prefix = strcspn(first->name, ".") + 1;
    memcpy(key, first->name, prefix - 1);
    bool is_stated = false;
    const json_fact *end = first;
    for (; end < all_facts + COUNT(all_facts) && strncmp(end->name, first->name, prefix) == 0;
         end++)
        is_stated = is_stated || *clb_fact_of(library, overload, end->key).text != '\0';
    if (!is_stated) {
        json_put_null(json, key);
        return end;
    }
    json_open_object(json, key);
    for (const json_fact *fact = first; fact < end; fact++) {
        const clb_value value = clb_fact_of(library, overload, fact->key);
        put_value(json, fact->name + prefix, fact->kind, value);
        if (*fact->number_name != '\0')
            put_value(json, fact->number_name, CLB_VALUE_NUMBER, value);
    }
    json_close_object(json);
    return end;
}

/* The notes are skipped here: their JSON has other shapes, which json_put_overload writes. */
static void put_facts(json_writer *json, const clb_objects *library, clb_overload overload)
{
    const json_fact *fact = all_facts + (CLB_AFTER_NOTES - CLB_BEFORE_NOTES - 1);
    while (fact < all_facts + COUNT(all_facts)) {
        if (strchr(fact->name, '.')) {
            fact = put_nested(json, library, overload, fact);
            continue;
        }
        /* An unstated `elementwise` is null and not false, since it applies only to vectors. */
        const clb_value value = clb_fact_of(library, overload, fact->key);
        if (fact->key == CLB_FACT_ELEMENTWISE && *value.text == '\0')
            json_put_null(json, fact->name);
        else if (fact->key == CLB_FACT_STEPS)
            json_put_steps(json, library, overload);
        else
            put_value(json, fact->name, fact->kind, value);
        fact++;
    }
}

void json_put_overload(json_writer *json, const clb_objects *library, clb_overload overload,
                       clb_text returns)
{
    const clb_tables *tables = library->tables;
    const clb_info info = clb_describe(tables, overload);
    const clb_note note = clb_overload_note(tables, library->notes, overload);
    json_put_text(json, "name", clb_name_text(tables, overload.name));
    if (returns.length > 0)
        json_put_text(json, "returns", returns);
    else
        JSON_FORMAT(json, "returns", clb_type_format, tables, info.returns);
    put_params(json, tables, overload, note.param_names);
    json_put_bool(json, "variadic", info.variadic);
    json_put_bool(json, "generic", info.generic);
    json_put_name(json, "attribute", clb_attribute_name(info.attribute));
    put_requires(json, tables, info.gate);
    put_image_spirv(json, &note);
    JSON_FORMAT(json, "link", clb_overload_link, tables, library->notes, overload);
    put_facts(json, library, overload);
}

void json_put_description(json_writer *json, const clb_objects *library, clb_text name)
{
    const clb_description said = describe_name(json->job, library, name);
    json_put_name(json, "summary", said.summary);
    json_put_name(json, "link", said.link);
    put_lines(json, "keywords", said.keywords);
    json_put_version(json, "deprecated", said.deprecated);
}

void json_put_type(json_writer *json, const clb_objects *library, clb_type type)
{
    clb_lowering lowering = {.sycl_target = ""};
    clb_type_lowering(library->notes, type, &lowering);
    JSON_FORMAT(json, "name", clb_type_format, library->tables, type);
    json_put_description(json, library, job_copy(json->job, buffer_text(&json->scratch)));
    json_put_constant_steps(json, library, type);
    json_put_name(json, "llvm", lowering.llvm);
    json_put_name(json, "llvm_typed", lowering.llvm_typed);
    if (*lowering.sycl_target == '\0') {
        json_put_null(json, "sycl");
        return;
    }
    json_open_object(json, "sycl");
    json_put_number(json, "dimensions", lowering.sycl_dimensions);
    json_put_words(json, "modes", lowering.sycl_modes);
    json_put_name(json, "target", lowering.sycl_target);
    json_close_object(json);
}

void json_put_definition(json_writer *json, const clb_objects *library,
                         const clb_definition *defined)
{
    static const char *const kinds[] = {[CLB_DEFINES_CONSTANT] = "constant",
                                        [CLB_DEFINES_ENUMERATOR] = "enumerator",
                                        [CLB_DEFINES_MACRO] = "macro",
                                        [CLB_DEFINES_NAME] = "macro"};
    const clb_tables *tables = library->tables;
    json_put_name(json, "name", defined->name);
    json_put_name(json, "kind", kinds[defined->kind]);
    if (defined->type.base != CLB_BASE_OTHER)
        JSON_FORMAT(json, "type", clb_type_format, tables, defined->type);
    else
        json_put_null(json, "type");
    json_put_name(json, "params", defined->params);
    json_put_name(json, "value", defined->value);
    const bool is_for_type = defined->value_of != CLB_BASE_OTHER;
    json_put_name(json, "for", is_for_type ? clb_base_name(tables, defined->value_of) : NULL);
    put_requires(json, tables, defined->gate);
    json_put_description(json, library, text_of(defined->name));
}
