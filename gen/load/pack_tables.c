/* From the model to the runtime's tables, with everything that can be shared interned. */
#include "pack.h"
#include "passes.h"

typedef struct {
    model *model;
    job *job;
    table_arrays out;
    map strings, runs, traits, sets;
    clb_gate *gates;      /* the new number of each gate; 0 until it is needed */
    uint32_t *run_starts; /* of each list */
} packer;

static uint16_t narrow(const packer *pack, size_t index, const char *what)
{
    check_limit(pack->job, model_last_file(pack->model), index, UINT16_MAX, what);
    return (uint16_t)index;
}

static uint32_t add_text(packer *pack, clb_text text)
{
    const size_t offset = pack->out.text.count;
    RESERVE(pack->job, pack->out.text, text.length + 1);
    memcpy(pack->out.text.items + offset, text.data, text.length);
    pack->out.text.count += text.length;
    return (uint32_t)offset;
}

/* With a NUL after it. */
static uint32_t add_string(packer *pack, clb_text text)
{
    bool is_new = false;
    map_entry *entry = map_get(pack->job, &pack->strings, 0, text, &is_new);
    if (is_new)
        entry->value = add_text(pack, clb_slice(entry->key, text.length + 1));
    return entry->value;
}

static clb_gate add_gate(packer *pack, gate_id id)
{
    if (id == CLB_ALWAYS || !pack->gates || pack->gates[id] != 0)
        return pack->gates ? pack->gates[id] : CLB_ALWAYS;
    const gate_node gate = pack->model->gates.items[id];
    clb_gate_record record = {(uint16_t)gate.op, (uint16_t)gate.left, (uint16_t)gate.right};
    if (gate.op >= CLB_GATE_FLAG)
        record.left = add_gate(pack, gate.left);
    if (gate.op >= CLB_GATE_AND)
        record.right = add_gate(pack, gate.right);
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
        record.name = add_string(pack, named->name);
        record.mangled = add_string(pack, named->mangled);
        record.gate = add_gate(pack, named->gate);
        APPEND(pack->job, pack->out.bases, record);
    }
}

void pack_bases(model *model)
{
    packer pack = {.model = model, .job = model->job};
    add_bases(&pack);
    model->base_tables = lay_out_tables(model->job, &pack.out);
}

static void add_flags(packer *pack)
{
    for (size_t index = 0; index < pack->model->flags.count; index++) {
        const flag *declared = &pack->model->flags.items[index];
        const clb_flag_record record = {
            add_string(pack, declared->name), add_gate(pack, declared->gate),
            (uint16_t)declared->twin,         declared->since,
            (uint8_t)declared->name.length,   (uint8_t)declared->preset};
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
        uint32_t spaces[COUNT(declared->spaces)];
        for (size_t space = 0; space < COUNT(spaces); space++)
            spaces[space] = add_string(pack, declared->spaces[space]);
        APPEND(pack->job, pack->out.targets,
               (clb_target_record){name, declared->pointer_bits, spaces[0], spaces[1], spaces[2],
                                   spaces[3], spaces[4]});
    }
}

static void add_rules(packer *pack)
{
    const model *model = pack->model;
    for (size_t index = 0; index < model->implies.count; index++) {
        clb_pattern_record pattern = model->implies.items[index].pattern;
        pattern.gate = add_gate(pack, model->implies.items[index].gate);
        APPEND(pack->job, pack->out.rules, pattern);
    }
    for (size_t index = 0; index < model->counted.count; index++)
        APPEND(pack->job, pack->out.counted, model->counted.items[index].pattern);
    for (size_t index = 0; index < model->limits.count; index++) {
        const limit *declared = &model->limits.items[index];
        const clb_limit_record record = {
            add_string(pack, declared->name),  declared->minimum,
            add_gate(pack, declared->gate),    (uint16_t)declared->first_pattern,
            (uint16_t)declared->pattern_count, 0};
        APPEND(pack->job, pack->out.limits, record);
    }
}

/* Adds a list, unless it starts a longer one that is there already. */
static uint32_t add_run(packer *pack, const param_list *list)
{
    const uint16_t *params = pack->model->params.items + list->first;
    const uint32_t start = (uint32_t)pack->out.params.count;
    for (size_t count = list->count; count > 0; count--) {
        bool is_new = false;
        map_entry *entry =
            map_get(pack->job, &pack->runs, 0,
                    clb_slice((const char *)params, count * sizeof *params), &is_new);
        if (!is_new && count == list->count)
            return entry->value;
        if (!is_new)
            break;
        entry->value = start;
    }
    for (size_t index = 0; index < list->count; index++)
        APPEND(pack->job, pack->out.params, params[index]);
    return narrow(pack, start, "parameters in different lists");
}

static void add_runs(packer *pack)
{
    const model *model = pack->model;
    uint8_t *counts = NEW(pack->job, uint8_t, model->lists.count); /* 0 for a shape's list */
    for (size_t index = 0; index < model->overloads.count; index++) {
        const uint32_t list = model->overloads.items[index].list;
        counts[list] = model->lists.items[list].count;
    }
    pack->run_starts = NEW(pack->job, uint32_t, model->lists.count);
    const uint8_t *const end = counts + model->lists.count;
    for (int count = CLB_MAX_PARAMS; count > 0; count--) {
        for (const uint8_t *at = counts; (at = memchr(at, count, (size_t)(end - at))) != NULL; at++)
            pack->run_starts[at - counts] = add_run(pack, &model->lists.items[at - counts]);
    }
}

static uint16_t add_traits(packer *pack, const overload *declared)
{
    const clb_traits_record traits = {add_gate(pack, declared->gate),
                                      pack->model->lists.items[declared->list].count,
                                      declared->traits};
    const uint32_t index = map_intern(pack->job, &pack->traits, BYTES(traits));
    if (index == pack->out.traits.count)
        APPEND(pack->job, pack->out.traits, traits);
    return narrow(pack, index, "kinds of overloads");
}

static uint16_t add_set(packer *pack, const overload_set *own)
{
    const size_t first = pack->out.rows.count;
    for (size_t index = 0; index < own->count; index++) {
        const overload *declared = &pack->model->overloads.items[own->members[index]];
        const clb_row_record row = {(uint16_t)pack->run_starts[declared->list], declared->returns,
                                    add_traits(pack, declared)};
        APPEND(pack->job, pack->out.rows, row);
    }
    const clb_text rows = {(const char *)(pack->out.rows.items + first),
                           own->count * sizeof(clb_row_record)};
    const uint32_t index = map_intern(pack->job, &pack->sets, rows);
    if (index < pack->out.sets.count)
        pack->out.rows.count = first;
    else
        APPEND(pack->job, pack->out.sets,
               (clb_set_record){(uint32_t)first, (uint16_t)own->count, (uint16_t)own->loose});
    return (uint16_t)index;
}

static void add_names(packer *pack)
{
    clb_text previous = {"", 0};
    for (size_t index = 0; index < pack->model->sorted.count; index++) {
        const overload_set *own = &pack->model->sorted.items[index];
        if (text_starts_with(own->name, previous.data))
            pack->out.text.count -= previous.length;
        const clb_name_record record = {add_text(pack, own->name), add_set(pack, own),
                                        (uint8_t)own->name.length, 0};
        APPEND(pack->job, pack->out.names, record);
        previous = own->name;
    }
}

void pack_tables(model *model)
{
    packer pack = {.model = model, .job = model->job};
    pack.gates = NEW(model->job, clb_gate, model->gates.count);
    APPEND(model->job, pack.out.gates, (clb_gate_record){CLB_GATE_TRUE, 0, 0});
    add_flags(&pack);
    add_bases(&pack);
    add_platform(&pack);
    add_rules(&pack);
    for (size_t index = 0; index < model->types.count; index++)
        APPEND(model->job, pack.out.types, model->types.items[index].type);
    add_runs(&pack);
    add_names(&pack);
    model->tables = lay_out_tables(model->job, &pack.out);
}
