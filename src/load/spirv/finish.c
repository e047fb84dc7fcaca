/* After the last file: completes each overload's instruction, and gives it a form. */
#include "load/annotate/annotate.h"
#include "load/facts/facts.h"
#include "spirv.h"

typedef struct {
    clb_text words;
    statement_id numbered; /* 0 until an instruction needs it, as a note's words need no numbers */
} capability_list;

typedef struct {
    model *model;
    rule_set *type_rules; /* for each used type */
    VECTOR(capability_list) capability_lists;
    map capabilities, forms; /* from what decides a list or a form, to its number */
} finisher;

static value_id value_id_of(const model *model, field_index field, size_t index)
{
    return model->facts.statements.items[stated(&model->facts, field, index)].value;
}

/* What the types of an overload's result and parameters have among them. */
typedef struct {
    rule_set rules;
    bool has_image;
} type_summary;

static type_summary summarize_types(const finisher *self, size_t index)
{
    const model *model = self->model;
    const overload *declared = &model->overloads.items[index];
    const param_list *list = &model->lists.items[declared->list];
    type_summary all = {self->type_rules[declared->returns], false};
    for (size_t at = 0; at < list->count; at++) {
        const uint16_t type = model->params.items[list->first + at];
        all.rules.bits[0] |= self->type_rules[type].bits[0];
        all.rules.bits[1] |= self->type_rules[type].bits[1];
        all.has_image |=
            model->bases.items[model->types.items[type].type.base].record.kind == CLB_KIND_IMAGE;
    }
    return all;
}

/* An instruction needs what is stated of it, and what the overload's types need. */
static void complete_capabilities(finisher *self, size_t index)
{
    model *model = self->model;
    const type_summary types = summarize_types(self, index);
    const bool has_key = fact_origin(model, FIELD_IMAGE_OP, index) != NULL;
    const bool is_image_function = types.has_image || has_key;
    const uint64_t key[] = {types.rules.bits[0], types.rules.bits[1],
                            value_id_of(model, FIELD_IMAGE_CAPABILITIES, index), has_key,
                            types.has_image};
    bool is_new = false;
    map_entry *known = map_get(model->job, &self->capabilities,
                               value_id_of(model, FIELD_CAPABILITIES, index), BYTES(key), &is_new);
    if (is_new) {
        known->value = (uint32_t)self->capability_lists.count;
        APPEND(
            model->job, self->capability_lists,
            (capability_list){all_capabilities(model, index, types.rules, is_image_function), 0});
    }
    capability_list *list = &self->capability_lists.items[known->value];
    if (has_key)
        translate_spirv_key(model, index, list->words);
    if (is_image_function)
        fill_note(model, index, list->words);
    const node *origin = fact_origin(model, FIELD_OP, index);
    if (!origin || list->words.length == 0)
        return;
    if (list->numbered == 0)
        list->numbered =
            statement_of(model->job, &model->facts,
                         read_value(model, FIELD_CAPABILITIES, origin, list->words), origin);
    store_fact(model->job, &model->facts, FIELD_CAPABILITIES, index, list->numbered);
}

static uint16_t form_of(finisher *self, size_t index)
{
    static const field_index fields[] = {
        FIELD_OP,          FIELD_EXTENDED,     FIELD_OP_BUILTIN,        FIELD_OP_SCOPE,
        FIELD_OP_ROUNDING, FIELD_OP_SATURATED, FIELD_OP_COMPONENT,      FIELD_OP_OPERANDS,
        FIELD_OP_RESULT,   FIELD_OP_ORDINARY,  FIELD_OP_IMAGE_OPERANDS, FIELD_OP_GROUP_OPERATION,
        FIELD_IMAGE_OP,    FIELD_IMAGE_TEXEL,  FIELD_OP_VERSION,        FIELD_STEPS};
    model *model = self->model;
    value_id key[COUNT(fields)];
    for (size_t at = 0; at < COUNT(fields); at++)
        key[at] = value_id_of(model, fields[at], index);
    const uint32_t shape = 2 * param_count_of(model, index) + returns_void(model, index);
    bool is_new = false;
    map_entry *known = map_get(model->job, &self->forms, shape, BYTES(key), &is_new);
    if (is_new)
        known->value = add_form(model, index);
    return (uint16_t)known->value;
}

static void refuse_facts_without_op(model *model, size_t index)
{
    for (field_index field = FIELD_OP; field <= FIELD_OP_VERSION; field++) {
        const node *origin = fact_origin(model, field, index);
        if (origin) {
            report(model->job, CLB_CODE_FORM, origin->at,
                   "the instruction of an overload of %.*s lacks an 'op'",
                   QUOTED(map_key(&model->names, model->overloads.items[index].name)));
            return;
        }
    }
}

void finish_instructions(model *model)
{
    spirv_store *store = spirv_store_of(model);
    store->overload_forms = NEW(model->job, uint16_t, model->overloads.count);
    const fact_column *columns = model->facts.columns;
    if (model->job->status != JOB_OK || (model->facts.enumerations[FIELD_OP].entries.count == 0 &&
                                         columns[FIELD_IMAGE_OP].count == 0))
        return;
    finisher self = {.model = model, .type_rules = match_capability_rules(model)};
    for (size_t index = 0; index < model->overloads.count; index++) {
        if (stated(&model->facts, FIELD_OP, index) || stated(&model->facts, FIELD_IMAGE_OP, index))
            complete_capabilities(&self, index);
        if (!stated(&model->facts, FIELD_OP, index))
            refuse_facts_without_op(model, index);
        if (stated(&model->facts, FIELD_OP, index) || stated(&model->facts, FIELD_STEPS, index))
            store->overload_forms[index] = form_of(&self, index);
    }
    add_type_needs(model);
    add_written_steps(model);
}
