#include "template.h"

static bool is_filtered(const model *model)
{
    return model->filter && model->file->is_bundled;
}

void filter_learn(model *model, clb_text name)
{
    if (model->filter && !model->file->is_bundled)
        map_intern(model->job, &model->filter->names, name);
}

bool filter_drops_all(const model *model, const template *name)
{
    if (!is_filtered(model) || name->count == 0)
        return false;
    const clb_text start = name->pieces[0].slot ? text_of("") : text_trim(name->pieces[0].text);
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
