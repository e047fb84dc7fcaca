/* From the model to the runtime's tables: all but the overloads. */
#include "clb/names/digest.h"
#include "clb/types/type.h"
#include "pack.h"

static uint32_t add_string(packer *pack, clb_text text)
{
    return pool_string(pack->job, &pack->strings, text);
}

clb_gate pack_gate(packer *pack, gate_id id)
{
    if (id == CLB_ALWAYS || pack->gates[id] != 0)
        return pack->gates[id];
    const gate_node gate = pack->model->gates.items[id];
    clb_gate_record record = {(uint16_t)gate.op, (uint16_t)gate.left, (uint16_t)gate.right};
    if (clb_gate_arity(gate.op) > 0)
        record.left = pack_gate(pack, gate.left);
    if (clb_gate_arity(gate.op) == 2)
        record.right = pack_gate(pack, gate.right);
    pack->gates[id] = (clb_gate)pack->out.gates.count;
    APPEND(pack->job, pack->out.gates, record);
    check_limit(pack->job, model_last_file(pack->model), pack->out.gates.count, CLB_MAX_GATES,
                "different gates");
    return pack->gates[id];
}

static void add_bases(packer *pack)
{
    for (size_t index = 0; index < pack->model->bases.count; index++) {
        const base *named = &pack->model->bases.items[index];
        clb_base_record record = named->record;
        record.mangled = add_string(pack, named->mangled);
        /* A mangled name is often the name after a prefix. */
        const size_t prefix = named->mangled.length - named->name.length;
        const bool is_tail =
            named->mangled.length > named->name.length &&
            memcmp(named->mangled.data + prefix, named->name.data, named->name.length) == 0;
        record.name = is_tail ? record.mangled + (uint32_t)prefix : add_string(pack, named->name);
        record.vector_name =
            named->vector_name.length > 0 ? add_string(pack, named->vector_name) : CLB_NO_VECTORS;
        record.gate = pack_gate(pack, named->gate);
        APPEND(pack->job, pack->out.bases, record);
    }
}

/* An atomic is mangled by its element, and a typedef as the type behind it. */
static void add_mangled_slots(packer *pack)
{
    uint32_t count = 2;
    while (count < 2 * pack->model->bases.count)
        count *= 2;
    uint16_t *slots = pack->out.mangled_slots.items = NEW(pack->job, uint16_t, count);
    pack->out.mangled_slots.count = count;
    for (size_t index = 1; index < pack->model->bases.count; index++) {
        const base *named = &pack->model->bases.items[index];
        if (named->record.wide != index || named->record.kind >= CLB_KIND_ATOMIC)
            continue;
        const size_t length = clb_is_builtin_kind(named->record.kind) ? 1 : named->mangled.length;
        uint32_t slot = clb_mangled_slot(named->mangled.data, length, count);
        while (slots[slot] != 0)
            slot = (slot + 1) % count;
        slots[slot] = (uint16_t)index;
    }
}

static void add_flags(packer *pack)
{
    for (size_t index = 0; index < pack->model->flags.count; index++) {
        const flag *declared = &pack->model->flags.items[index];
        const clb_flag_record record = {add_string(pack, declared->name),
                                        pack_gate(pack, declared->gate),
                                        (uint16_t)declared->twin,
                                        declared->since,
                                        declared->core,
                                        0,
                                        (uint8_t)declared->name.length,
                                        (uint8_t)declared->preset};
        APPEND(pack->job, pack->out.flags, record);
    }
}

static void add_platform(packer *pack)
{
    const model *model = pack->model;
    for (size_t index = 0; index < model->versions.count; index++)
        APPEND(pack->job, pack->out.versions, model->versions.items[index]);
    for (size_t index = 0; index < model->targets.count; index++) {
        const target *declared = &model->targets.items[index];
        const uint32_t name = add_string(pack, declared->name);
        const uint32_t triple = add_string(pack, declared->triple);
        uint32_t spaces[COUNT(declared->spaces)];
        for (size_t space = 0; space < COUNT(spaces); space++)
            spaces[space] = add_string(pack, declared->spaces[space]);
        APPEND(pack->job, pack->out.targets,
               (clb_target_record){name, triple, declared->pointer_bits, spaces[0], spaces[1],
                                   spaces[2], spaces[3], spaces[4]});
    }
}

static void add_choices(packer *pack)
{
    const model *model = pack->model;
    for (size_t index = 0; index < model->triples.count; index++) {
        const triple_rule *row = &model->triples.items[index];
        clb_triple_record record = {.target = (uint32_t)target_named(model, row->target)};
        record.architectures = add_string(pack, row->architectures);
        record.with = add_string(pack, row->with);
        record.without = add_string(pack, row->without);
        record.refusal = add_string(pack, row->refusal);
        APPEND(pack->job, pack->out.triples, record);
    }
    for (size_t index = 0; index < model->languages.count; index++) {
        const language *row = &model->languages.items[index];
        const clb_language_record record = {add_string(pack, row->name), row->version,
                                            (uint16_t)row->flag};
        APPEND(pack->job, pack->out.languages, record);
    }
    clb_defaults_record defaults = model->defaults;
    if (defaults.version == 0)
        defaults.version = model->versions.items[model->versions.count - 1];
    APPEND(pack->job, pack->out.defaults, defaults);
}

static void add_rules(packer *pack)
{
    const model *model = pack->model;
    for (size_t index = 0; index < model->implies.count; index++) {
        clb_pattern_record pattern = model->implies.items[index].pattern;
        pattern.gate = pack_gate(pack, model->implies.items[index].gate);
        APPEND(pack->job, pack->out.rules, pattern);
    }
    for (size_t index = 0; index < model->counted.count; index++)
        APPEND(pack->job, pack->out.counted, model->counted.items[index].pattern);
    for (size_t index = 0; index < model->limits.count; index++) {
        const limit *declared = &model->limits.items[index];
        const clb_limit_record record = {
            add_string(pack, declared->name),  declared->minimum,
            pack_gate(pack, declared->gate),   (uint16_t)declared->first_pattern,
            (uint16_t)declared->pattern_count, 0};
        APPEND(pack->job, pack->out.limits, record);
    }
}

void pack_tables(model *model, bool is_compact)
{
    packer pack = {.model = model, .job = model->job, .is_compact = is_compact};
    pack.gates = NEW(model->job, clb_gate, model->gates.count);
    APPEND(model->job, pack.out.gates, (clb_gate_record){CLB_GATE_TRUE, 0, 0});
    add_flags(&pack);
    add_bases(&pack);
    add_mangled_slots(&pack);
    add_platform(&pack);
    add_choices(&pack);
    add_rules(&pack);
    for (size_t index = 0; index < model->types.count; index++)
        APPEND(model->job, pack.out.types, model->types.items[index].type);
    pack_overloads(&pack);
    for (size_t index = 0; index < model->kept_gates.count; index++)
        model->kept_gates.items[index] = pack_gate(&pack, model->kept_gates.items[index]);
    TAKE_STRINGS(pack.out.text, pack.strings);
    model->output.objects.tables = lay_out_tables(model->job, &pack.out);
}
