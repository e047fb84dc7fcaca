/* From the store of facts to one object for each group. */
#include "pack.h"

#include <stdlib.h>

typedef struct {
    model *model;
    job *job;
    field_index first;
    size_t count;                             /* of the group's facts */
    const statement_id *used[CLB_GROUP_KEYS]; /* the columns that are not empty */
    size_t used_count;
    notes_arrays out;
    uint16_t *values; /* the new number of each value; 0 until it is needed */
    buffer text;
    map records, runs;
} group_packer;

static uint16_t add_value(group_packer *self, fact_value value)
{
    notes_arrays *out = &self->out;
    const clb_value_record record = {(uint32_t)self->text.count, (uint32_t)out->numbers.count,
                                     (uint32_t)value.count};
    buffer_add(self->job, &self->text, value.text);
    buffer_put_char(self->job, &self->text, '\0');
    for (size_t at = 0; at < value.count; at++)
        APPEND(self->job, out->numbers, value.numbers[at]);
    APPEND(self->job, out->values, record);
    return narrow(self->model, out->values.count - 1, "different values in one group of facts");
}

static uint16_t pack_value(group_packer *self, value_id id)
{
    if (id != 0 && self->values[id] == 0)
        self->values[id] = add_value(self, self->model->facts.values.items[id]);
    return self->values[id];
}

static uint16_t add_record(group_packer *self, size_t overload)
{
    const fact_store *store = &self->model->facts;
    uint16_t cells[CLB_GROUP_KEYS];
    for (size_t column = 0; column < self->count; column++)
        cells[column] = pack_value(
            self, store->statements.items[stated(store, self->first + column, overload)].value);
    const uint32_t record = map_intern(self->job, &self->records,
                                       clb_slice((const char *)cells, self->count * sizeof *cells));
    for (size_t column = 0; self->out.cells.count < (record + 1) * self->count; column++)
        APPEND(self->job, self->out.cells, cells[column]);
    return narrow(self->model, record, "different records in one group of facts");
}

static bool state_the_same(const group_packer *self, size_t a, size_t b)
{
    for (size_t index = 0; index < self->used_count; index++) {
        if (self->used[index][a] != self->used[index][b])
            return false;
    }
    return true;
}

static uint16_t add_runs(group_packer *self, const overload_list *own)
{
    notes_arrays *out = &self->out;
    const size_t first = out->runs.count;
    uint16_t record = 0;
    for (size_t index = 0; index < own->count; index++) {
        if (index == 0 || !state_the_same(self, own->members[index - 1], own->members[index]))
            record = add_record(self, own->members[index]);
        if (index == 0 || out->runs.items[out->runs.count - 1].record != record)
            APPEND(self->job, out->runs, (clb_run_record){0, record});
        out->runs.items[out->runs.count - 1].rows++;
    }
    /* With an endless last run, names that differ only in its length share their runs. */
    out->runs.items[out->runs.count - 1].rows = UINT16_MAX;

    const clb_text runs = {(const char *)(out->runs.items + first),
                           (out->runs.count - first) * sizeof(clb_run_record)};
    bool is_new = false;
    map_entry *entry = map_get(self->job, &self->runs, 0, runs, &is_new);
    if (is_new)
        entry->value = (uint32_t)first;
    else
        out->runs.count = first;
    return narrow(self->model, entry->value, "runs in one group of facts");
}

static void add_enumerators(group_packer *self, field_index field)
{
    const map *names = &self->model->facts.enumerations[field];
    for (size_t index = 0; index < names->entries.count; index++) {
        const fact_value value = {map_key(names, index), &names->entries.items[index].value, 1};
        const clb_enumerator_record record = {(uint16_t)key_of_field(field),
                                              add_value(self, value)};
        APPEND(self->job, self->out.enumerators, record);
    }
}

/* The notes also hold what is said of the library as a whole, and of its types. */
static void add_notes(group_packer *self, clb_heading_record *heading)
{
    const model *model = self->model;
    heading->specification = add_value(self, (fact_value){.text = model->specification});
    buffer registered = {0};
    for (size_t index = 0; index < model->registered.entries.count; index++) {
        buffer_put(self->job, &registered, index > 0 ? " " : "");
        buffer_add(self->job, &registered, map_key(&model->registered, index));
    }
    heading->registered = add_value(self, (fact_value){.text = buffer_text(&registered)});
    for (size_t index = 0; index < model->lowerings.count; index++) {
        const lowering *type = &model->lowerings.items[index];
        uint16_t parts[LOWERED_COUNT];
        for (size_t part = 0; part < LOWERED_COUNT; part++)
            parts[part] = pack_value(self, type->parts[part].value);
        APPEND(self->job, self->out.lowerings,
               (clb_lowering_record){type->base, type->access, parts[LOWERED_LLVM],
                                     parts[LOWERED_TYPED], parts[LOWERED_TARGET],
                                     parts[LOWERED_MODES], parts[LOWERED_DIMENSIONS]});
    }
}

static int compare_descriptions(const void *a, const void *b)
{
    return strcmp(((const description *)a)->name.data, ((const description *)b)->name.data);
}

static void add_descriptions(group_packer *self)
{
    description *all = self->model->descriptions.items;
    const size_t count = self->model->descriptions.count;
    if (count > 0)
        qsort(all, count, sizeof *all, compare_descriptions);
    for (size_t index = 0; index < count; index++) {
        const statement *parts = all[index].parts;
        clb_description_record record = {
            .name = add_value(self, (fact_value){.text = all[index].name})};
        record.summary = pack_value(self, parts[DESCRIBED_SUMMARY].value);
        record.link = pack_value(self, parts[DESCRIBED_LINK].value);
        record.keywords = pack_value(self, parts[DESCRIBED_KEYWORDS].value);
        record.deprecated = pack_value(self, parts[DESCRIBED_DEPRECATED].value);
        APPEND(self->job, self->out.descriptions, record);
    }
}

static const clb_facts *pack_group(model *model, clb_fact_group group)
{
    group_packer self = {.model = model,
                         .job = model->job,
                         .values = NEW(model->job, uint16_t, model->facts.values.count)};
    add_value(&self, model->facts.values.items[0]);
    for (field_index field = 0; field < FIELD_COUNT; field++) {
        if (group_bit(field) != CLB_WITH(group))
            continue;
        self.first = self.count++ == 0 ? field : self.first;
        add_enumerators(&self, field);
        if (model->facts.columns[field].count == 0)
            continue;
        extend_column(self.job, &model->facts, field, model->overloads.count);
        self.used[self.used_count++] = model->facts.columns[field].items;
    }
    for (size_t name = 0; name < model->sorted.count; name++) {
        const uint16_t first = add_runs(&self, &model->sorted.items[name]);
        APPEND(self.job, self.out.first_runs, first);
    }
    clb_heading_record heading = {.group = (uint16_t)group, .fact_count = (uint16_t)self.count};
    if (group == CLB_GROUP_NOTES)
        add_notes(&self, &heading);
    if (group == CLB_GROUP_SUMMARIES)
        add_descriptions(&self);
    APPEND(self.job, self.out.heading, heading);
    TAKE_STRINGS(self.out.text, self);
    return lay_out_notes(self.job, &self.out);
}

/* Whether a group could have more values, records or runs than its 16-bit indexes can count. */
static bool may_overflow(const model *model)
{
    size_t values = model->facts.values.count + model->descriptions.count + 2; /* 2 in a heading */
    for (field_index field = 0; field < FIELD_COUNT; field++)
        values += model->facts.enumerations[field].entries.count;
    return values > UINT16_MAX || model->overloads.count > UINT16_MAX;
}

/* A group that nobody wants is still packed if that may fail, so that every load reports it. */
void pack_facts(model *model, uint32_t groups)
{
#define PACK_GROUP(id, object, facts)                                                              \
    if (groups & CLB_WITH(CLB_GROUP_##id))                                                         \
        model->output.objects.object = pack_group(model, CLB_GROUP_##id);                          \
    else if (may_overflow(model))                                                                  \
        pack_group(model, CLB_GROUP_##id);
    CLB_FACT_GROUPS(PACK_GROUP)
}
