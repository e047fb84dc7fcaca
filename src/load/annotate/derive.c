/* The facts that nobody writes down, since they follow from others. */
#include "annotate.h"
#include "load/facts/facts.h"

/* Neighbouring overloads mostly have the same value from the same line. */
static void state_value(model *model, field_index field, size_t index, value_id value,
                        statement_id *last)
{
    const node *origin = model->origins.items[model->overloads.items[index].origin];
    const statement before = model->facts.statements.items[*last];
    if (value == 0 || !(model->read_fields & FIELD_BIT(field)) ||
        stated(&model->facts, field, index) != 0)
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

/* The tables have some facts too, for a compiler that links nothing else. */
static void copy_to_trait(model *model, field_index field, uint8_t trait)
{
    for (size_t index = 0; index < model->facts.columns[field].count; index++) {
        const statement_id id = stated(&model->facts, field, index);
        if (id != 0 && *value_of(&model->facts, id).numbers)
            model->overloads.items[index].traits |= trait;
    }
}

void derive_facts(model *model, size_t first_overload)
{
    state_what_prototypes_say(model, first_overload);
    for (field_index field = 0; field < FIELD_COUNT && first_overload > 0; field++) {
        if (field_infos[field].reach == CLB_REACH_BY_NAME)
            inherit_by_name(model, field, first_overload);
    }
}

void finish_facts(model *model)
{
    for (size_t index = 0; index < model->facts.columns[FIELD_CONSTANT_PARAMS].count; index++)
        check_constant_params(model, index);
    copy_to_trait(model, FIELD_CONVERGENT, CLB_TRAIT_CONVERGENT);
    copy_to_trait(model, FIELD_NORETURN, CLB_TRAIT_NORETURN);
}
