/* From the model to the notes. */
#include "load/model/lay_out.h"
#include "load/passes.h"

static void add_strings(const model *model, note_arrays *out)
{
    for (size_t index = 0; index < model->strings.entries.count; index++) {
        const clb_text text = index == CLB_SPECIFICATION_STRING ? model->specification
                                                                : map_key(&model->strings, index);
        APPEND(model->job, out->strings, (uint32_t)out->text.count);
        for (size_t at = 0; at <= text.length; at++)
            APPEND(model->job, out->text, text.data[at]);
    }
}

static uint16_t add_runs(const model *model, const overload_set *own, note_arrays *out, map *known)
{
    const size_t first = out->runs.count;
    APPEND(model->job, out->runs,
           (clb_run_record){0, model->overloads.items[own->members[0]].note});
    for (size_t index = 0; index < own->count; index++) {
        const uint16_t note = model->overloads.items[own->members[index]].note;
        if (out->runs.items[out->runs.count - 1].note != note)
            APPEND(model->job, out->runs, (clb_run_record){0, note});
        out->runs.items[out->runs.count - 1].rows++;
    }
    out->runs.items[out->runs.count - 1].rows =
        UINT16_MAX; /* so that more names share their runs */

    const clb_text runs = {(const char *)(out->runs.items + first),
                           (out->runs.count - first) * sizeof(clb_run_record)};
    bool is_new = false;
    map_entry *entry = map_get(model->job, known, 0, runs, &is_new);
    if (is_new)
        entry->value = (uint32_t)first;
    else
        out->runs.count = first;
    check_limit(model->job, model_last_file(model), entry->value, UINT16_MAX, "runs of notes");
    return (uint16_t)entry->value;
}

void pack_notes(model *model)
{
    job *job = model->job;
    note_arrays out = {0};
    add_strings(model, &out);
    map known = {0};
    for (size_t index = 0; index < model->sorted.count; index++) {
        const uint16_t first = add_runs(model, &model->sorted.items[index], &out, &known);
        APPEND(job, out.first_runs, first);
    }
    for (size_t index = 0; index < model->notes.entries.count; index++) {
        clb_note_record record;
        memcpy(&record, map_key(&model->notes, index).data, sizeof record);
        APPEND(job, out.records, record);
    }
    for (size_t index = 0; index < model->lowerings.count; index++)
        APPEND(job, out.lowerings, model->lowerings.items[index]);
    model->packed_notes = lay_out_notes(job, &out);
}
