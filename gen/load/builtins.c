/* Expanding prototypes into overloads. */
#include "clb/type.h"
#include "expand.h"
#include "gate.h"
#include "groups.h"
#include "notes.h"
#include "passes.h"
#include "prototype.h"

/* Past this many failed expansions, a prototype has no more to tell. */
enum { MAX_FAILURES = 64 };

typedef struct {
    const group *group;
    prototype_context context;
    expansion each;
    template text, op, operands, capabilities, texel;
    template gates[MAX_NESTING];
    size_t gate_count;

    /* Neighbouring expansions mostly share these. */
    gate_id checked_gate;
    clb_note_record last_note;
    uint16_t last_note_index;
} declaration;

static bool spells(const model *model, const prototype *read, const clb_pattern_record *pattern)
{
    const param_list *list = &model->lists.items[read->list];
    for (size_t index = 0; index <= list->count; index++) {
        const clb_type type = index < list->count ? model_param(model, list, index)
                                                  : model->types.items[read->returns].type;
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

static uint16_t fill_words(declaration *declared, const template *words)
{
    return note_words(declared->each.model, words->origin, expansion_fill(&declared->each, words));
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
        declared->last_note_index = note_index(model, note, declared->context.origin->at);
    }
    return declared->last_note_index;
}

static bool add_overload(model *model, declaration *declared, const prototype *read, gate_id gate)
{
    const place at = declared->context.origin->at;
    const param_list *list = &model->lists.items[read->list];
    if (list->ellipsis != NO_ELLIPSIS && list->ellipsis != list->count) {
        report(model->job, at, "'...' must come last");
        return false;
    }
    gate = gate_and(model, gate, read->gate);
    if (gate != declared->checked_gate && !gate_check(model, gate, at))
        return false;
    declared->checked_gate = gate;
    const unsigned traits = declared->group->traits |
                            (read->has_placeholder ? CLB_TRAIT_GENERIC : 0) |
                            (list->ellipsis != NO_ELLIPSIS ? CLB_TRAIT_VARIADIC : 0);
    const overload added = {read->name,     read->list,
                            gate,           (uint32_t)model->origins.count - 1,
                            read->returns,  note_of(model, declared, read),
                            (uint8_t)traits};
    APPEND(model->job, model->overloads, added);
    return true;
}

/* A pointer that names no space is generic where the profile has that, and private elsewhere. */
static bool add_private_twin(model *model, declaration *declared, const prototype *generic,
                             gate_id gate)
{
    prototype_context context = declared->context;
    const place at = context.origin->at;
    const clb_type probe = {.space = CLB_SPACE_GENERIC, .flags = CLB_POINTER};
    const uint16_t probed = use_type(model, probe, at);
    const gate_id has_generic = model->types.items[probed].gate;
    context.default_space = CLB_SPACE_PRIVATE;
    prototype private;
    if (!parse_prototype(model, &context, expansion_fill(&declared->each, &declared->text),
                         &private))
        return false;
    const gate_id without =
        gate_and(model, gate, gate_node_of(model, CLB_GATE_NOT, has_generic, 0));
    const bool can_be_private = gate_can_hold(model, gate_and(model, without, private.gate), 0, at);
    const bool can_be_generic = gate_can_hold(model, gate_and(model, gate, generic->gate), 0, at);
    if (can_be_private && !add_overload(model, declared, &private, without))
        return false;
    return (can_be_private && !can_be_generic) || add_overload(model, declared, generic, gate);
}

static bool add_expansion(model *model, declaration *declared)
{
    expansion *each = &declared->each;
    gate_id gate = gate_and(model, declared->group->gate, expansion_gate(each));
    for (size_t index = 0; index < declared->gate_count; index++) {
        const clb_text text = expansion_fill(each, &declared->gates[index]);
        if (!each->has_failed)
            gate = gate_and(model, gate, gate_parse(model, declared->gates[index].origin, text));
    }
    const clb_text text = expansion_fill(each, &declared->text);
    prototype read;
    if (each->has_failed || !parse_prototype(model, &declared->context, text, &read))
        return false;
    return read.has_default_space ? add_private_twin(model, declared, &read, gate)
                                  : add_overload(model, declared, &read, gate);
}

static void declare(model *model, const group *group, const node *origin)
{
    declaration declared; /* too large to clear for each prototype */
    declared.group = group;
    declared.context = (prototype_context){origin, group->waived, CLB_SPACE_GENERIC};
    declared.gate_count = declared.checked_gate = declared.last_note_index = 0;
    declared.last_note = (clb_note_record){0};

    expansion *each = &declared.each;
    expansion_start(each, model, &group->scope, origin);
    declared.text = expansion_add(each, origin);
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
