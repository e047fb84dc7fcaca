/* From the model to the constants and macros. */
#include "pack.h"

#include <stdlib.h>

typedef struct {
    model *model;
    constants_arrays out;
    string_pool strings;
} constant_packer;

static uint32_t add_string(constant_packer *self, const char *string)
{
    return pool_string(self->model->job, &self->strings, text_of(string));
}

static void add_definition(constant_packer *self, const definition *declared)
{
    const clb_definition *defined = &declared->defined;
    const gate_id *gates = self->model->kept_gates.items + declared->kept;
    clb_definition_record record = {.low = (uint32_t)defined->integer,
                                    .high = (uint32_t)((uint64_t)defined->integer >> 32),
                                    .base = defined->type.base,
                                    .value_of = defined->value_of,
                                    .gate = (clb_gate)gates[0],
                                    .header_gate = (clb_gate)gates[1],
                                    .width = defined->type.width,
                                    .space = defined->type.space,
                                    .flags = defined->type.flags,
                                    .kind = (uint8_t)defined->kind,
                                    .constant = (uint8_t)defined->constant,
                                    .provider = (uint8_t)defined->provider};
    record.name = add_string(self, defined->name);
    record.params = add_string(self, defined->params);
    record.value = add_string(self, defined->value);
    record.expansion = add_string(self, defined->expansion);
    record.header_expansion =
        defined->header_expansion ? add_string(self, defined->header_expansion) : record.expansion;
    APPEND(self->model->job, self->out.definitions, record);
}

typedef struct {
    const char *name;
    uint16_t index;
} named_index;

static int compare_names(const void *left, const void *right)
{
    const named_index *a = left;
    const named_index *b = right;
    const int order = strcmp(a->name, b->name);
    return order != 0 ? order : a->index - b->index;
}

static void add_definitions(constant_packer *self, const constant_store *store)
{
    job *job = self->model->job;
    const size_t count = store->definitions.count;
    named_index *sorted = NEW(job, named_index, count + 1);
    for (size_t index = 0; index < count; index++) {
        add_definition(self, &store->definitions.items[index]);
        sorted[index] =
            (named_index){store->definitions.items[index].defined.name, (uint16_t)index};
    }
    qsort(sorted, count, sizeof *sorted, compare_names);
    for (size_t index = 0; index < count; index++)
        APPEND(job, self->out.by_name, sorted[index].index);
}

static uint16_t property_of(const constant_store *store, property wanted, clb_text name)
{
    const map_entry *entry = map_find(&store->properties, wanted, name);
    return entry ? (uint16_t)entry->value : 0;
}

static void add_sizes(constant_packer *self, const constant_store *store)
{
    const model *model = self->model;
    for (size_t index = 0; index < store->members.count; index++) {
        clb_member_record record = store->members.items[index].record;
        record.name = add_string(self, store->members.items[index].name.data);
        APPEND(model->job, self->out.members, record);
    }
    for (size_t index = 0; index < model->targets.count; index++) {
        const clb_text name = model->targets.items[index].name;
        APPEND(model->job, self->out.sizes,
               (clb_sizes_record){property_of(store, PROPERTY_NARROW_SPACES, name),
                                  property_of(store, PROPERTY_VECTOR_ALIGNMENT, name)});
    }
}

static void add_header(constant_packer *self, const constant_store *store)
{
    const model *model = self->model;
    const clb_tables *tables = model->output.objects.tables;
    for (uint16_t index = 0; clb_base_name(tables, index); index++) {
        const map_entry *wider = map_find(&store->properties, PROPERTY_HEADER_GATE,
                                          text_of(clb_base_name(tables, index)));
        APPEND(model->job, self->out.header_gates,
               wider ? (clb_gate)model->kept_gates.items[wider->value]
                     : clb_view_bases(tables)[index].gate);
    }
    self->out.header_text.items = store->header_text.items;
    self->out.header_text.count = store->header_text.count;
}

void pack_constants(model *model)
{
    constant_packer self = {.model = model};
    add_definitions(&self, &model->constants);
    add_sizes(&self, &model->constants);
    add_header(&self, &model->constants);
    TAKE_STRINGS(self.out.text, self.strings);
    model->output.objects.constants = lay_out_constants(model->job, &self.out);
}
