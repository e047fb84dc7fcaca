/* Expanding prototypes into overloads. */
#include "clb/type.h"
#include "load/template/expand.h"
#include "load/gates/gate.h"
#include "groups.h"
#include "load/model/notes.h"
#include "load/passes.h"
#include "prototype.h"

/* Past this many failed expansions, a prototype has no more to tell. */
enum { MAX_FAILURES = 64 };

typedef struct {
    const group *group;
    expansion each;
    prototype_template text, private_text;
    template op, operands, capabilities, texel;
    template gates[MAX_NESTING];
    size_t gate_count;

    /* Neighbouring expansions mostly share these. */
    gate_id checked_gate;
    clb_note_record last_note;
    uint16_t last_note_index;
} declaration;

/* The parameters, and then the return type. */
static clb_type type_at(const model *model, const prototype *read, size_t index)
{
    const param_list *list = &model->lists.items[read->list];
    return index < list->count ? model_param(model, list, index)
                               : model->types.items[read->returns].type;
}

static bool spells(const model *model, const prototype *read, const clb_pattern_record *pattern)
{
    const param_list *list = &model->lists.items[read->list];
    for (size_t index = 0; index <= list->count; index++) {
        const clb_type type = type_at(model, read, index);
        if (clb_pattern_matches(pattern, type, model->bases.items[type.base].record.kind))
            return true;
    }
    return false;
}

/* Those that the types imply, and then the group's own. */
static uint16_t capabilities_of(model *model, declaration *declared, const prototype *read)
{
    char words[MAX_LINE];
    clb_writer writer = clb_writer_on(words, sizeof words);
    clb_text last = {"", 0};
    for (size_t index = 0; index < model->capabilities.count; index++) {
        const rule *implied = &model->capabilities.items[index];
        if (clb_same_text(implied->word, last) || !spells(model, read, &implied->pattern))
            continue;
        last = implied->word;
        clb_private_put_text(&writer, last);
        clb_put_char(&writer, ' ');
    }
    clb_private_put_text(&writer, expansion_fill(&declared->each, &declared->capabilities));
    check_limit(model->job, declared->group->spirv->at, writer.length, MAX_LINE,
                "bytes of capabilities");
    spend(model->job, declared->group->spirv->at, writer.length + 8 * model->capabilities.count);
    return note_words(model, declared->group->spirv, clb_slice(words, writer.length));
}

static uint16_t fill_words(declaration *declared, template *words)
{
    uint32_t *memo = expansion_memo(&declared->each, words);
    if (*memo == 0)
        *memo =
            note_words(declared->each.model, words->origin, expansion_fill(&declared->each, words));
    return (uint16_t)*memo;
}

static uint16_t note_of(model *model, declaration *declared, const prototype *read)
{
    clb_note_record note = {.param_names = model->lists.items[read->list].names,
                            .section = declared->group->section};
    if (declared->group->spirv) {
        note.spirv_op = fill_words(declared, &declared->op);
        note.spirv_operands = fill_words(declared, &declared->operands);
        note.spirv_texel = fill_words(declared, &declared->texel);
        note.spirv_capabilities = capabilities_of(model, declared, read);
    }
    if (memcmp(&note, &declared->last_note, sizeof note) != 0) {
        declared->last_note = note;
        declared->last_note_index = note_index(model, note, declared->each.origin->at);
    }
    return declared->last_note_index;
}

/* Names the type, if there is one, that rules out what the groups and the rows ask for. */
static void refuse_gate(model *model, const node *origin, const prototype *read, gate_id gate)
{
    job *job = model->job;
    const size_t count = model->lists.items[read->list].count;
    for (size_t index = 0; index <= count && gate_can_hold(model, gate, 0, origin->at); index++) {
        const clb_type type = type_at(model, read, index);
        const uint16_t number = use_type(model, type, origin->at);
        gate = gate_and(model, gate, model->types.items[number].gate);
        if (gate_can_hold(model, gate, 0, origin->at))
            continue;
        char name[MAX_QUOTED];
        clb_type_format(model->base_tables, type, name, sizeof name);
        report(job, origin->at,
               "this gate can never hold: no profile that meets it has the type '%s'", name);
        return;
    }
    report(job, origin->at,
           "this gate can never hold: a row of one of the variables requires the opposite");
}

static bool add_overload(model *model, declaration *declared, const prototype *read, gate_id gate)
{
    const place at = declared->each.origin->at;
    const param_list *list = &model->lists.items[read->list];
    if (list->ellipsis != NO_ELLIPSIS && list->ellipsis != list->count) {
        report(model->job, at, "'...' must come last");
        return false;
    }
    const gate_id asked = gate;
    gate = gate_and(model, asked, read->gate);
    if (gate != declared->checked_gate && !gate_can_hold(model, gate, 0, at)) {
        refuse_gate(model, declared->each.origin, read, asked);
        return false;
    }
    declared->checked_gate = gate;
    const unsigned traits = declared->group->traits |
                            (read->has_placeholder ? CLB_TRAIT_GENERIC : 0) |
                            (list->ellipsis != NO_ELLIPSIS ? CLB_TRAIT_VARIADIC : 0);
    const overload added = {read->name,
                            read->list,
                            gate,
                            (uint32_t)model->origins.count - 1,
                            read->returns,
                            note_of(model, declared, read),
                            (uint8_t)traits,
                            false};
    APPEND(model->job, model->overloads, added);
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
    const gate_id without =
        gate_and(model, gate, gate_node_of(model, CLB_GATE_NOT, has_generic, 0));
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
        const base *named = &model->bases.items[type_at(model, read, index).base];
        const variable *same = named->record.kind == CLB_KIND_PLACEHOLDER
                                   ? scope_look_up(model, declared->each.scope, named->name)
                                   : NULL;
        if (same && same->file == origin->at.source)
            report(model->job, node_place_of(model->job, origin, named->name),
                   "'%.*s' stands for any type; to use the variable, write <%.*s>",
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
    spend(model->job, each->origin->at, 16 + 4 * (each->slot_count + declared->gate_count));
    gate_id gate = gate_and(model, declared->group->gate, expansion_gate(each));
    for (size_t index = 0; index < declared->gate_count; index++)
        gate = gate_and(model, gate, fill_gate(each, &declared->gates[index]));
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
    declared.gate_count = declared.checked_gate = declared.last_note_index = 0;
    declared.last_note = (clb_note_record){0};

    expansion *each = &declared.each;
    expansion_start(each, model, &group->scope, origin);
    declared.private_text = declared.text = prototype_add(each, group->waived);
    declared.private_text.context.default_space = CLB_SPACE_PRIVATE;
    for (const struct group *outer = group; outer; outer = outer->outer) {
        if (outer->holed_gate)
            declared.gates[declared.gate_count++] = expansion_add(each, outer->holed_gate);
    }
    declared.op = expansion_add(each, node_get(group->spirv, "op"));
    declared.operands = expansion_add(each, node_get(group->spirv, "operands"));
    declared.capabilities = expansion_add(each, node_get(group->spirv, "capabilities"));
    declared.texel = expansion_add(each, node_get(group->spirv, "texel"));
    check_limit(model->job, origin->at, model->overloads.count + expansion_count(each),
                MAX_OVERLOADS, "overloads");

    APPEND(model->job, model->origins, origin);
    for (size_t failures = 0; failures < MAX_FAILURES && expansion_next(each);)
        failures += !add_expansion(model, &declared);
}

void read_builtins(model *model, const node *groups)
{
    walk_groups(model, groups, "declare for where requires attribute linkage waives section spirv",
                declare);
}
