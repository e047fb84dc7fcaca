#include "template.h"

bool is_filtered(const model *model)
{
    return model->filter && model->file->is_bundled;
}

bool filter_learn(model *model, clb_text name)
{
    bool is_new = false;
    if (model->filter && !model->file->is_bundled)
        map_get(model->job, &model->filter->names, 0, name, &is_new);
    return is_new;
}

void filter_give_up(model *model)
{
    if (model->filter && !model->file->is_bundled)
        model->filter->needs_all = true;
}

bool filter_drops_annotations(const model *model)
{
    if (!is_filtered(model))
        return false;
    for (const char *names = model->file->annotated; *names != '\0';) {
        if (map_find(&model->filter->names, 0, clb_take_word(&names)))
            return false;
    }
    return true;
}

bool filter_drops_all(const model *model, const template *name)
{
    if (!is_filtered(model) || name->count == 0)
        return false;
    const clb_text head = name->pieces[0].slot ? text_of("") : name->pieces[0].text;
    clb_text start = clb_slice(head.data, 0);
    while (start.length < head.length && clb_is_word(head.data[start.length]))
        start.length++;
    const map *names = &model->filter->names;
    for (size_t index = 0; index < names->entries.count; index++) {
        if (strncmp(map_key(names, index).data, start.data, start.length) == 0)
            return false;
    }
    return true;
}

bool filter_drops(expansion *each, template *name)
{
    return is_filtered(each->model) &&
           !map_find(&each->model->filter->names, 0, text_trim(expansion_fill(each, name)));
}
