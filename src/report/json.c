#include "json.h"
#include "base/base.h"

void json_key(job *job, buffer *out, const char *key)
{
    buffer_put(job, out, ", \"");
    buffer_put(job, out, key);
    buffer_put(job, out, "\": ");
}

void json_member(job *job, buffer *out, const char *key, clb_text value)
{
    json_key(job, out, key);
    if (value.length > 0)
        buffer_add_json(job, out, value);
    else
        buffer_put(job, out, "null");
}

void json_words(job *job, buffer *out, const char *words)
{
    buffer_put(job, out, "[");
    while (*words != '\0') {
        buffer_add_json(job, out, clb_take_word(&words));
        buffer_put(job, out, *words != '\0' ? ", " : "");
    }
    buffer_put(job, out, "]");
}

/* A type is identifiers, spaces and a star, so it needs no escapes. Nor does a gate. */
static void put_type(job *job, buffer *out, const clb_tables *tables, clb_type type)
{
    buffer_put(job, out, "\"");
    FORMAT(job, out, clb_type_format, tables, type);
    buffer_put(job, out, "\"");
}

static void put_params(job *job, buffer *out, const clb_tables *tables, clb_overload overload,
                       const char *names)
{
    const size_t count = clb_describe(tables, overload).param_count;
    buffer_put(job, out, ", \"params\": [");
    for (size_t index = 0; index < count; index++) {
        buffer_put(job, out, index > 0 ? ", " : "");
        put_type(job, out, tables, clb_param(tables, overload, index));
    }
    buffer_put(job, out, "], \"param_names\": [");
    for (size_t index = 0; index < count; index++) {
        const clb_text name = clb_take_word(&names);
        buffer_put(job, out, index > 0 ? ", " : "");
        if (name.length == 0 || clb_text_is(name, "-"))
            buffer_put(job, out, "null");
        else
            buffer_add_json(job, out, name);
    }
    buffer_put(job, out, "]");
}

static void put_spirv(job *job, buffer *out, const clb_note *note)
{
    json_key(job, out, "spirv");
    if (*note->spirv_op == '\0') {
        buffer_put(job, out, "null");
        return;
    }
    buffer_put(job, out, "{\"op\": ");
    buffer_add_json(job, out, text_of(note->spirv_op));
    json_key(job, out, "operands");
    json_words(job, out, note->spirv_operands);
    json_member(job, out, "texel", text_of(note->spirv_texel));
    json_key(job, out, "capabilities");
    json_words(job, out, note->spirv_capabilities);
    buffer_put(job, out, "}");
}

static void put_value(job *job, buffer *out, clb_fact_kind kind, clb_value value)
{
    if (kind == CLB_VALUE_BOOLEAN) {
        buffer_put(job, out, value.number ? "true" : "false");
    } else if (kind == CLB_VALUE_NUMBERS) {
        buffer_put(job, out, "[");
        for (size_t index = 0; index < value.count; index++)
            buffer_printf(job, out, "%s%u", index > 0 ? ", " : "", value.numbers[index]);
        buffer_put(job, out, "]");
    } else if (clb_fact_is_list(kind)) {
        json_words(job, out, value.text);
    } else if (*value.text == '\0') {
        buffer_put(job, out, "null");
    } else if (kind == CLB_VALUE_NUMBER) {
        buffer_put_number(job, out, value.number);
    } else {
        buffer_add_json(job, out, text_of(value.text));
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

/* Adds the facts whose names start with `prefix` bytes in common, such as "instruction.", as one
 * object, which is null if none of them is stated. Returns the next fact. */
static const json_fact *put_nested(job *job, buffer *out, const object_set *library,
                                   clb_overload overload, const json_fact *first, size_t prefix)
{
    buffer_printf(job, out, ", \"%.*s\": ", (int)prefix - 1, first->name);
    const size_t start = out->count;
    bool is_stated = false;
    const json_fact *fact = first;
    for (; fact < all_facts + COUNT(all_facts) && strncmp(fact->name, first->name, prefix) == 0;
         fact++) {
        const clb_value value = fact_of(library, overload, fact->key);
        is_stated |= *value.text != '\0';
        buffer_put(job, out, fact == first ? "{\"" : ", \"");
        buffer_put(job, out, fact->name + prefix);
        buffer_put(job, out, "\": ");
        put_value(job, out, fact->kind, value);
        if (*fact->number_name != '\0') {
            json_key(job, out, fact->number_name);
            put_value(job, out, CLB_VALUE_NUMBER, value);
        }
    }
    out->count = is_stated ? out->count : start;
    buffer_put(job, out, is_stated ? "}" : "null");
    return fact;
}

/* The notes are left out, since their keys are older than the lists of facts. */
static void put_facts(job *job, buffer *out, const object_set *library, clb_overload overload)
{
    const json_fact *fact = all_facts + (CLB_AFTER_NOTES - CLB_BEFORE_NOTES - 1);
    while (fact < all_facts + COUNT(all_facts)) {
        const char *dot = strchr(fact->name, '.');
        if (dot) {
            fact = put_nested(job, out, library, overload, fact, (size_t)(dot + 1 - fact->name));
            continue;
        }
        json_key(job, out, fact->name);
        put_value(job, out, fact->kind, fact_of(library, overload, fact->key));
        fact++;
    }
}

void json_overload_members(job *job, buffer *out, const object_set *library, clb_overload overload)
{
    json_called_members(job, out, library, overload, text_of(""));
}

void json_called_members(job *job, buffer *out, const object_set *library, clb_overload overload,
                         clb_text returns)
{
    const clb_tables *tables = library->tables;
    const clb_notes *notes = library->notes;
    const clb_info info = clb_describe(tables, overload);
    const clb_note note = clb_overload_note(tables, notes, overload);
    const char *attribute = clb_attribute_name(info.attribute);
    buffer_put(job, out, "\"name\": ");
    buffer_add_json(job, out, clb_name_text(tables, overload.name));
    json_key(job, out, "returns");
    if (returns.length > 0)
        buffer_add_json(job, out, returns);
    else
        put_type(job, out, tables, info.returns);
    put_params(job, out, tables, overload, note.param_names);
    json_key(job, out, "variadic");
    buffer_put(job, out, info.variadic ? "true" : "false");
    json_key(job, out, "generic");
    buffer_put(job, out, info.generic ? "true" : "false");
    json_member(job, out, "attribute", text_of(attribute ? attribute : ""));
    buffer_put(job, out, ", \"requires\": \"");
    FORMAT(job, out, clb_gate_format, tables, info.gate);
    buffer_put(job, out, "\"");
    put_spirv(job, out, &note);

    /* The loader admits no link with a quote, a backslash or a control character. */
    json_key(job, out, "link");
    buffer_put(job, out, *note.section != '\0' ? "\"" : "null");
    FORMAT(job, out, clb_overload_link, tables, notes, overload);
    buffer_put(job, out, *note.section != '\0' ? "\"" : "");
    put_facts(job, out, library, overload);
}

void json_lowering_members(job *job, buffer *out, const clb_notes *notes, clb_type type)
{
    clb_lowering lowering = {.llvm = "", .llvm_typed = "", .sycl_target = ""};
    clb_type_lowering(notes, type, &lowering);
    json_member(job, out, "llvm", text_of(lowering.llvm));
    json_member(job, out, "llvm_typed", text_of(lowering.llvm_typed));
    json_key(job, out, "sycl");
    if (*lowering.sycl_target == '\0') {
        buffer_put(job, out, "null");
        return;
    }
    buffer_printf(job, out, "{\"dimensions\": %u, \"modes\": ", lowering.sycl_dimensions);
    json_words(job, out, lowering.sycl_modes);
    json_member(job, out, "target", text_of(lowering.sycl_target));
    buffer_put(job, out, "}");
}
