/* The facts that nobody writes down, since they follow from others. */
#include "annotate.h"
#include "clb/types/type.h"
#include "load/facts/facts.h"

/* Neighbouring overloads mostly have the same value from the same line. */
static void state_value(model *model, field_index field, size_t index, value_id value,
                        statement_id *last)
{
    const node *origin = model->origins.items[model->overloads.items[index].origin];
    const statement before = model->facts.statements.items[*last];
    if (value == 0 || stated(&model->facts, field, index) != 0)
        return;
    if (before.value != value || before.origin != origin)
        *last = statement_of(model->job, &model->facts, value, origin);
    store_fact(model->job, &model->facts, field, index, *last);
}

static void state_what_prototypes_say(model *model, size_t first)
{
    static const uint32_t one = 1;
    const value_id yes =
        numbered_value(model->job, &model->facts, (fact_value){text_of("yes"), &one, 1});
    statement_id last[3] = {0};
    for (size_t index = first; index < model->overloads.count; index++) {
        const overload *declared = &model->overloads.items[index];
        const param_list *list = &model->lists.items[declared->list];
        state_value(model, FIELD_PARAM_NAMES, index, list->names, &last[0]);
        state_value(model, FIELD_CONSTANT_PARAMS, index, list->constants, &last[1]);
        if ((declared->traits & CLB_TRAIT_ATTRIBUTE) == CLB_ATTR_CONVERGENT)
            state_value(model, FIELD_CONVERGENT, index, yes, &last[2]);
    }
}

static void check_constant_params(model *model, size_t index)
{
    const statement_id id = stated(&model->facts, FIELD_CONSTANT_PARAMS, index);
    const fact_value value = value_of(&model->facts, id);
    const overload *declared = &model->overloads.items[index];
    for (size_t at = 0; at < value.count; at++) {
        if (value.numbers[at] >= model->lists.items[declared->list].count)
            report(model->job, CLB_CODE_FORM, model->facts.statements.items[id].origin->at,
                   "an overload of %.*s has no parameter %u" HINT "they count from 0",
                   QUOTED(map_key(&model->names, declared->name)), value.numbers[at]);
    }
}

static bool spells(const model *model, const overload *declared, const clb_pattern_record *pattern)
{
    const param_list *list = &model->lists.items[declared->list];
    for (size_t index = 0; index <= list->count; index++) {
        const clb_type type = index < list->count ? model_param(model, list, index)
                                                  : model->types.items[declared->returns].type;
        if (clb_pattern_matches(pattern, type, model->bases.items[type.base].record.kind))
            return true;
    }
    return false;
}

/* Puts the capabilities that an image function's types imply before those stated with its op. */
static void add_image_capabilities(model *model, size_t index, buffer *words)
{
    fact_store *store = &model->facts;
    const node *origin = store->statements.items[stated(store, FIELD_IMAGE_OP, index)].origin;
    if (!is_in_this_unit(model, origin->at))
        return;
    words->count = 0;
    clb_text last = {"", 0};
    for (size_t at = 0; at < model->capabilities.count; at++) {
        const rule *implied = &model->capabilities.items[at];
        if (clb_same_text(implied->word, last) ||
            !spells(model, &model->overloads.items[index], &implied->pattern))
            continue;
        last = implied->word;
        buffer_add(model->job, words, last);
        buffer_put_char(model->job, words, ' ');
    }
    const statement_id own = stated(store, FIELD_IMAGE_CAPABILITIES, index);
    if (own != 0 && is_in_this_unit(model, store->statements.items[own].origin->at))
        buffer_add(model->job, words, value_of(store, own).text);
    spend(model->job, origin->at, words->count + 8 * model->capabilities.count);
    const value_id all = text_value(model->job, store, text_trim(buffer_text(words)));
    store_fact(model->job, store, FIELD_IMAGE_CAPABILITIES, index,
               statement_of(model->job, store, all, origin));
}

/* The statement of a fact on which the overloads of earlier units agree, or 0. */
static statement_id agreed(model *model, field_index field, uint32_t name, size_t first)
{
    const fact_store *store = &model->facts;
    statement_id found = 0;
    for (uint32_t next = last_overload(model, name); next != 0;
         next = model->overloads.items[next - 1].previous) {
        if (next - 1 >= first)
            continue;
        const statement_id id = stated(store, field, next - 1);
        if (id == 0 || (found != 0 &&
                        store->statements.items[id].value != store->statements.items[found].value))
            return 0;
        found = id;
    }
    return found;
}

static void inherit_by_name(model *model, field_index field, size_t first)
{
    for (size_t oldest = first; oldest < model->overloads.count; oldest++) {
        const overload *declared = &model->overloads.items[oldest];
        if (declared->previous == 0 ||
            declared->previous > first) /* not the unit's first of an old name */
            continue;
        const statement_id id = agreed(model, field, declared->name, first);
        for (uint32_t next = last_overload(model, declared->name); id != 0 && next > first;
             next = model->overloads.items[next - 1].previous) {
            if (stated(&model->facts, field, next - 1) == 0)
                store_fact(model->job, &model->facts, field, next - 1, id);
        }
    }
}

/* The first overload, from `index` on, that has the fact; the column's length if none has. */
static size_t next_stated(const fact_column *column, size_t index)
{
    while (index < column->count && column->items[index] == 0)
        index++;
    return index;
}

void derive_facts(model *model, size_t first_overload)
{
    state_what_prototypes_say(model, first_overload);
    buffer words = {0};
    const fact_column *images = &model->facts.columns[FIELD_IMAGE_OP];
    for (size_t index = next_stated(images, 0); index < images->count;
         index = next_stated(images, index + 1))
        add_image_capabilities(model, index, &words);
    const fact_column *constants = &model->facts.columns[FIELD_CONSTANT_PARAMS];
    for (size_t index = next_stated(constants, 0); index < constants->count;
         index = next_stated(constants, index + 1))
        check_constant_params(model, index);
    for (field_index field = 0; field < FIELD_COUNT && first_overload > 0; field++) {
        if (clb_fact_describe(key_of_field(field)).reach == CLB_REACH_BY_NAME)
            inherit_by_name(model, field, first_overload);
    }
}
