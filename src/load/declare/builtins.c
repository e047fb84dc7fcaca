/* Expanding prototypes into overloads. */
#include "clb/types/type.h"
#include "declare.h"
#include "load/gates/gate.h"

/* Past this many failed expansions, a prototype has no more to tell. */
enum { MAX_FAILURES = 64 };

typedef struct {
    const group *group;
    expansion each;
    prototype_template text, private_text;
    fact_templates facts;
    template gates[MAX_NESTING];
    size_t gate_count;
} declaration;

/* Names the type, if there is one, that rules out what the groups and the rows ask for. */
static void refuse_gate(model *model, const node *origin, const prototype *read, gate_id gate)
{
    job *job = model->job;
    const size_t count = model->lists.items[read->list].count;
    for (size_t index = 0; index <= count && gate_can_hold(model, gate, 0, origin->at); index++) {
        const clb_type type = signature_type(model, read->list, read->returns, index);
        const uint16_t number = use_type(model, type, origin->at);
        gate = gate_and(model, gate, model->types.items[number].gate);
        if (gate_can_hold(model, gate, 0, origin->at))
            continue;
        char name[MAX_QUOTED];
        clb_type_format(model->base_tables, type, name, sizeof name);
        report(job, CLB_CODE_NEVER, origin->at,
               "this gate can never hold: no profile that meets it has the type '%s'", name);
        return;
    }
    report(job, CLB_CODE_NEVER, origin->at,
           "this gate can never hold: a row of one of the variables requires the opposite");
}

static bool add_overload(model *model, declaration *declared, const prototype *read, gate_id gate)
{
    const place at = declared->each.origin->at;
    const param_list *list = &model->lists.items[read->list];
    if (list->ellipsis != NO_ELLIPSIS && list->ellipsis != list->count) {
        report(model->job, CLB_CODE_FORM, at, "'...' must come last");
        return false;
    }
    const gate_id asked = gate;
    gate = gate_and(model, asked, read->gate);
    if (!gate_is_sound(model, gate, at)) {
        refuse_gate(model, declared->each.origin, read, asked);
        return false;
    }
    if (!gate_can_hold(model, gate, 0, at))
        return true;
    const unsigned traits = declared->group->traits |
                            (read->has_placeholder ? CLB_TRAIT_GENERIC : 0) |
                            (list->ellipsis != NO_ELLIPSIS ? CLB_TRAIT_VARIADIC : 0);
    while (model->last_overloads.count <= read->name)
        APPEND(model->job, model->last_overloads, 0);
    const overload added = {.name = read->name,
                            .list = read->list,
                            .gate = gate,
                            .origin = (uint32_t)model->origins.count - 1,
                            .previous = model->last_overloads.items[read->name],
                            .returns = read->returns,
                            .traits = (uint8_t)traits};
    APPEND(model->job, model->overloads, added);
    model->last_overloads.items[read->name] = (uint32_t)model->overloads.count;
    state_facts(model, &declared->facts, model->overloads.count - 1);
    return true;
}

/* A pointer that names no space is generic where the profile has that, and private elsewhere. */
static bool add_private_twin(model *model, declaration *declared, const prototype *generic,
                             gate_id gate)
{
    const place at = declared->each.origin->at;
    const clb_type probe = {.space = CLB_SPACE_GENERIC, .flags = CLB_POINTER};
    const uint16_t probed = use_type(model, probe, at);
    const gate_id has_generic = model->types.items[probed].gate;
    prototype private = *generic;
    prototype_read(&declared->each, &declared->private_text, &private); /* as sound as the other */
    const gate_id without = gate_and(model, gate, gate_not(model, has_generic));
    const bool can_be_private = gate_can_hold(model, gate_and(model, without, private.gate), 0, at);
    const bool can_be_generic = gate_can_hold(model, gate_and(model, gate, generic->gate), 0, at);
    if (can_be_private && !add_overload(model, declared, &private, without))
        return false;
    return (can_be_private && !can_be_generic) || add_overload(model, declared, generic, gate);
}

/* Specifications write gentype for a list of types, so a forgotten <> would pass for a function
 * that is generic. */
static void check_placeholders(model *model, const declaration *declared, const prototype *read)
{
    const node *origin = declared->each.origin;
    const param_list *list = &model->lists.items[read->list];
    for (size_t index = 0; index <= list->count; index++) {
        const base *named =
            &model->bases.items[signature_type(model, read->list, read->returns, index).base];
        const variable *same = named->record.kind == CLB_KIND_PLACEHOLDER
                                   ? scope_look_up(model, declared->each.scope, named->name)
                                   : NULL;
        if (same && same->file == origin->at.source)
            report(model->job, CLB_CODE_FORM, node_place_of(model->job, origin, named->name),
                   "'%.*s' stands for any type" HINT "to use the variable, write <%.*s>",
                   QUOTED(named->name), QUOTED(named->name));
    }
}

static gate_id fill_gate(expansion *each, template *gate)
{
    uint32_t *memo = expansion_memo(each, gate);
    if (*memo == 0) {
        const clb_text text = expansion_fill(each, gate);
        *memo = each->has_failed ? CLB_ALWAYS : gate_parse(each->model, gate->origin, text);
    }
    return *memo;
}

static bool add_expansion(model *model, declaration *declared)
{
    expansion *each = &declared->each;
    if (filter_drops(each, &declared->text.name))
        return true;
    spend(model->job, each->origin->at, 16 + 4 * (each->slot_count + declared->gate_count));
    gate_id gate = gate_and(model, declared->group->gate, expansion_gate(each));
    for (size_t index = 0; index < declared->gate_count; index++)
        gate = gate_and(model, gate, fill_gate(each, &declared->gates[index]));
    fill_facts(each, &declared->facts);
    prototype read;
    if (!prototype_read(each, &declared->text, &read) || each->has_failed)
        return false;
    if (read.has_placeholder)
        check_placeholders(model, declared, &read);
    return read.has_default_space ? add_private_twin(model, declared, &read, gate)
                                  : add_overload(model, declared, &read, gate);
}

static void declare(model *model, const group *group, const node *origin)
{
    declaration declared; /* too large to clear for each prototype */
    declared.group = group;
    declared.gate_count = 0;

    expansion *each = &declared.each;
    expansion_start(each, model, &group->scope, origin);
    declared.private_text = declared.text = prototype_add(each, group->waived);
    if (filter_drops_all(model, &declared.text.name))
        return;
    declared.private_text.context.default_space = CLB_SPACE_PRIVATE;
    for (const struct group *outer = group; outer; outer = outer->outer) {
        if (outer->holed_gate)
            declared.gates[declared.gate_count++] = expansion_add(each, outer->holed_gate);
    }
    add_fact_templates(each, &group->facts, &declared.facts);
    check_limit(model->job, origin->at, model->overloads.count + expansion_count(each),
                MAX_OVERLOADS, "overloads");

    APPEND(model->job, model->origins, origin);
    for (size_t failures = 0; failures < MAX_FAILURES && expansion_next(each);)
        failures += !add_expansion(model, &declared) && model->job->error_count > 0;
}

void read_builtins(model *model, const node *groups)
{
    static const group_grammar grammar = {"declare", "for where requires attribute linkage waives",
                                          true, declare};
    walk_groups(model, groups, &grammar);
    model->has_lost_overloads = model->job->error_count > 0;
}
