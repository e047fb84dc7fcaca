/* The section `spirv`: the capabilities and declarations of types, the constants among operands,
 * and the instructions that mean the same as others. */
#include "load/annotate/annotate.h"
#include "load/facts/facts.h"
#include "load/template/template.h"
#include "spirv.h"
#include "yaml/yaml_tree.h"

spirv_store *spirv_store_of(model *model)
{
    if (!model->spirv) {
        model->spirv = NEW(model->job, spirv_store, 1);
        APPEND(model->job, model->spirv->arrays.forms, (clb_form_record){0});
        APPEND(model->job, model->spirv->arrays.first_tokens, 0);
    }
    return model->spirv;
}

uint32_t add_spirv_text(model *model, clb_text name)
{
    spirv_arrays *arrays = &spirv_store_of(model)->arrays;
    const uint32_t start = (uint32_t)arrays->text.count;
    for (size_t at = 0; at < name.length; at++)
        APPEND(model->job, arrays->text, name.data[at]);
    APPEND(model->job, arrays->text, '\0');
    return start;
}

uint16_t spirv_number(model *model, const node *origin, uint32_t number)
{
    if (number > UINT16_MAX)
        report(model->job, CLB_CODE_FORM, origin->at, "this has the number %u, but the most is %u",
               number, UINT16_MAX);
    return (uint16_t)number;
}

/* Returns false after an error. */
static bool read_enumerator(model *model, field_index field, const node *origin, clb_text name,
                            uint16_t *number)
{
    if (name.length == 0)
        report(model->job, CLB_CODE_FORM, origin->at, "expected the name of an instruction");
    const value_id id = read_value(model, field, origin, name);
    if (id != 0)
        *number = spirv_number(model, origin, *model->facts.values.items[id].numbers);
    return id != 0;
}

static void read_operand_value(model *model, const node *name, const node *number)
{
    uint32_t value = 0;
    if (expect_identifier(model->job, name, name->text, "an operand") &&
        expect_number(model->job, number, &value, "an operand's value"))
        map_get(model->job, &spirv_store_of(model)->operand_values, 0, name->text, NULL)->value =
            value;
}

/* The runtime follows synonyms until it finds an overload, so they must not form a chain. */
static void read_synonym(model *model, const node *op, const node *meant)
{
    spirv_arrays *arrays = &spirv_store_of(model)->arrays;
    clb_synonym_record added = {.as_op = CLB_OP_EXT_INST};
    if (!expect(model->job, meant, NODE_TEXT, "an instruction"))
        return;
    const bool is_core = text_starts_with(meant->text, "Op");
    if (!read_enumerator(model, FIELD_OP, op, op->text, &added.op) ||
        !read_enumerator(model, is_core ? FIELD_OP : FIELD_EXTENDED, meant, meant->text,
                         is_core ? &added.as_op : &added.as_variant))
        return;
    spend(model->job, op->at, arrays->synonyms.count);
    APPEND(model->job, arrays->synonyms, added);
    for (size_t index = 0; index < arrays->synonyms.count; index++) {
        const clb_synonym_record *known = &arrays->synonyms.items[index];
        if (known->op == added.as_op || known->as_op == added.op)
            report(model->job, CLB_CODE_CONFLICT, op->at,
                   "an instruction cannot both have a synonym and be one");
    }
}

static void read_literals(model *model, const node *origin, clb_text rest,
                          clb_declaration_record *added)
{
    while (rest.data && rest.length > 0) {
        const value_id id =
            read_plain_value(model, CLB_VALUE_NUMBERS, origin, text_cut(&rest, ','));
        const fact_value value = model->facts.values.items[id];
        check_limit(model->job, origin->at, added->count + value.count, CLB_MAX_TYPE_LITERALS,
                    "literals of a type");
        for (size_t at = 0; at < value.count; at++)
            added->literals[added->count++] = spirv_number(model, origin, value.numbers[at]);
    }
}

/* `declared` is "OpTypeInt 32, 0", and `spelled` the type in OpenCL C. Both may have holes. */
static void read_declarations(model *model, const node *spelled, const node *declared)
{
    expansion each;
    expansion_start(&each, model, NULL, spelled);
    const template type_text = expansion_add(&each, spelled);
    const template declaration = expansion_add(&each, declared);
    spirv_arrays *arrays = &spirv_store_of(model)->arrays;
    check_limit(model->job, spelled->at, arrays->declarations.count + expansion_count(&each),
                MAX_TYPE_NAMES, "types of SPIR-V");
    while (expansion_next(&each)) {
        clb_text text = expansion_fill(&each, &type_text);
        clb_type type;
        if (clb_type_parse(model->base_tables, text.data, text.length, &type, NULL) != CLB_PARSED ||
            type.width != 0) {
            report(model->job, CLB_CODE_UNKNOWN, spelled->at,
                   "'%.*s' is not a named type, a pipe or a pointer", QUOTED(text));
            return;
        }
        clb_declaration_record added = {
            .base = type.base, .space = type.space, .access = type.access, .flags = type.flags};
        text = text_trim(expansion_fill(&each, &declaration));
        if (each.has_failed ||
            !read_enumerator(model, FIELD_OP, declared, text_cut(&text, ' '), &added.op))
            return;
        read_literals(model, declared, text, &added);
        APPEND(model->job, arrays->declarations, added);
    }
}

void read_spirv(model *model, const node *map)
{
    static const struct {
        const char *key;
        void (*read)(struct model *model, const node *key, const node *value);
    } parts[] = {{"capabilities", read_capability_rule},
                 {"operands", read_operand_value},
                 {"environment", read_environment},
                 {"steps", read_definition},
                 {"synonyms", read_synonym},
                 {"types", read_declarations}};
    if (!expect_keys(model->job, map, "capabilities environment operands steps synonyms types",
                     "'spirv'"))
        return;
    for (size_t index = 0; index < COUNT(parts); index++) {
        const node *part = node_get(map, parts[index].key);
        if (!part || !expect(model->job, part, NODE_MAP, "this"))
            continue;
        for (size_t at = 0; at < part->count; at++)
            parts[index].read(model, node_key(part, at), node_value(part, at));
    }
}
