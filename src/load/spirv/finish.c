/* After the last file: completes each overload's instruction, and gives it a form. */
#include "load/annotate/annotate.h"
#include "load/facts/facts.h"
#include "spirv.h"

typedef struct {
    model *model;
    uint32_t *type_rules; /* for each used type, a bit for each capability rule that it matches */
    map capabilities, forms;
} finisher;

static bool names_are_known(const map *enumeration, const char *rest)
{
    while (*rest != '\0') {
        if (!map_find(enumeration, 0, clb_take_word(&rest)))
            return false;
    }
    return true;
}

/* An image function's op is that of its key `spirv`. That key takes any words, so an overlay's
 * function gets an instruction only if they all have numbers. */
static void take_image_op(model *model, size_t index)
{
    fact_store *store = &model->facts;
    const node *origin = fact_origin(model, FIELD_IMAGE_OP, index);
    const clb_text op = fact_value_of(model, FIELD_IMAGE_OP, index).text;
    const map_entry *known = map_find(&store->enumerations[FIELD_OP], 0, op);
    if (!known || known->value == CLB_OP_EXT_INST || known->value == CLB_OP_LOAD ||
        !names_are_known(&store->enumerations[FIELD_CAPABILITIES],
                         fact_value_of(model, FIELD_IMAGE_CAPABILITIES, index).text.data))
        return;
    const value_id value = numbered_value(model->job, store, (fact_value){op, &known->value, 1});
    store_fact(model->job, store, FIELD_OP, index, statement_of(model->job, store, value, origin));
}

static uint32_t *match_capability_rules(model *model)
{
    const spirv_store *store = model->spirv;
    uint32_t *masks = NEW(model->job, uint32_t, model->types.count);
    for (size_t type = 0; type < model->types.count; type++) {
        for (size_t rule = 0; rule < store->capability_rules.count; rule++)
            masks[type] |= (uint32_t)selects_type(model, &store->capability_rules.items[rule].types,
                                                  model->types.items[type].type)
                           << rule;
    }
    return masks;
}

static value_id value_id_of(const model *model, field_index field, size_t index)
{
    return model->facts.statements.items[stated(&model->facts, field, index)].value;
}

static void add_new_words(job *job, buffer *words, const char *rest)
{
    while (*rest != '\0') {
        const clb_text word = clb_take_word(&rest);
        const char *known = buffer_text(words).data;
        bool is_new = true;
        while (is_new && *known != '\0')
            is_new = !clb_same_text(clb_take_word(&known), word);
        if (is_new) {
            buffer_add(job, words, word);
            buffer_put_char(job, words, ' ');
        }
    }
}

static statement_id all_capabilities(model *model, size_t index, uint32_t rules)
{
    job *job = model->job;
    buffer words = {0};
    add_new_words(job, &words, fact_value_of(model, FIELD_IMAGE_CAPABILITIES, index).text.data);
    add_new_words(job, &words, fact_value_of(model, FIELD_CAPABILITIES, index).text.data);
    for (size_t rule = 0; rule < model->spirv->capability_rules.count; rule++) {
        if (rules >> rule & 1)
            add_new_words(job, &words, model->spirv->capability_rules.items[rule].capability.data);
    }
    const node *origin = fact_origin(model, FIELD_OP, index);
    const value_id all =
        read_value(model, FIELD_CAPABILITIES, origin, text_trim(buffer_text(&words)));
    return statement_of(job, &model->facts, all, origin);
}

/* An instruction needs what is stated of it, and what the overload's types need. */
static void complete_capabilities(finisher *self, size_t index)
{
    model *model = self->model;
    const overload *declared = &model->overloads.items[index];
    const param_list *list = &model->lists.items[declared->list];
    uint32_t rules = self->type_rules[declared->returns];
    for (size_t at = 0; at < list->count; at++)
        rules |= self->type_rules[model->params.items[list->first + at]];
    const value_id key[] = {value_id_of(model, FIELD_CAPABILITIES, index),
                            value_id_of(model, FIELD_IMAGE_CAPABILITIES, index)};
    if (rules == 0 && key[1] == 0)
        return;
    map_entry *known = map_get(model->job, &self->capabilities, rules, BYTES(key), NULL);
    if (known->value == 0)
        known->value = all_capabilities(model, index, rules);
    store_fact(model->job, &model->facts, FIELD_CAPABILITIES, index, known->value);
}

static uint16_t form_of(finisher *self, size_t index)
{
    model *model = self->model;
    value_id key[FORM_FIELDS + 3];
    for (size_t field = 0; field < FORM_FIELDS; field++)
        key[field] = value_id_of(model, FIELD_OP + field, index);
    key[FORM_FIELDS] = value_id_of(model, FIELD_IMAGE_OP, index);
    key[FORM_FIELDS + 1] = value_id_of(model, FIELD_IMAGE_OPERANDS, index);
    key[FORM_FIELDS + 2] = value_id_of(model, FIELD_IMAGE_TEXEL, index);
    const uint32_t count = model->lists.items[model->overloads.items[index].list].count;
    bool is_new = false;
    map_entry *known = map_get(model->job, &self->forms, count, BYTES(key), &is_new);
    if (is_new)
        known->value = add_form(model, index);
    return (uint16_t)known->value;
}

static void refuse_facts_without_op(model *model, size_t index)
{
    for (field_index field = FIELD_OP; field <= FIELD_EXTENSIONS; field++) {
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
    if (model->job->status != JOB_OK || model->facts.enumerations[FIELD_OP].entries.count == 0)
        return;
    finisher self = {.model = model, .type_rules = match_capability_rules(model)};
    for (size_t index = 0; index < model->overloads.count; index++) {
        if (stated(&model->facts, FIELD_OP, index) == 0 &&
            stated(&model->facts, FIELD_IMAGE_OP, index) != 0)
            take_image_op(model, index);
        if (stated(&model->facts, FIELD_OP, index) == 0) {
            refuse_facts_without_op(model, index);
            continue;
        }
        complete_capabilities(&self, index);
        store->overload_forms[index] = form_of(&self, index);
    }
}
