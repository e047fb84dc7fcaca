#include "model.h"

bool replace_addition(model *model, replaced_kind kind, clb_text name, place by, place original)
{
    if (original.source->unit >= by.source->unit)
        return false;
    replacements *replaced = model->replaced;
    bool is_new = false;
    map_entry *entry = map_get(model->job, &replaced->names, kind, name, &is_new);
    if (is_new) {
        entry->value = (uint32_t)replaced->all.count;
        APPEND(model->job, replaced->all, (replacement){text_of(entry->key), by, original});
    }
    return is_new || replaced->all.items[entry->value].by.source->unit > original.source->unit;
}

bool is_replaced(const model *model, replaced_kind kind, clb_text name)
{
    const map_entry *entry = map_find(&model->replaced->names, kind, name);
    return entry && model->file->unit < model->replaced->all.items[entry->value].by.source->unit;
}

bool has_lost_names(const model *model)
{
    for (size_t index = 0; index < model->replaced->all.count; index++) {
        if (model->file->unit < model->replaced->all.items[index].by.source->unit)
            return true;
    }
    return false;
}

void warn_of_replacements(job *job, const replacements *replaced)
{
    for (size_t index = 0; index < replaced->all.count; index++) {
        const replacement *taken = &replaced->all.items[index];
        if (report_warning(
                job, CLB_CODE_REPLACED, taken->by,
                "the library now has '%.*s' too, and this declaration takes its place" HINT
                "remove it to use the library's",
                QUOTED(taken->name)))
            report_note(job, taken->original, "the library's is here");
    }
}
