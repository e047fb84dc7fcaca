#include "template.h"

bool is_filtered(const model *model)
{
    return model->filter && model->file->is_bundled;
}

static bool want(job *job, name_filter *filter, clb_text name)
{
    bool is_new = false;
    if (map_find(&filter->bundled, 0, name))
        map_get(job, &filter->wanted, 0, name, &is_new);
    return is_new;
}

/* Most names stand whole before a parenthesis, and finding those now spares a second reading. */
static void want_plain_names(job *job, name_filter *filter, clb_text yaml)
{
    for (clb_text rest = yaml; rest.data;) {
        const clb_text head = text_cut(&rest, '(');
        size_t start = head.length;
        while (start > 0 && clb_is_word(head.data[start - 1]))
            start--;
        want(job, filter, text_skip(head, start));
    }
}

name_filter *filter_for(job *job, source *const *files, size_t count, clb_text name)
{
    name_filter *filter = NEW(job, name_filter, 1);
    for (size_t index = 0; index < count; index++) {
        if (!files[index]->is_bundled)
            want_plain_names(job, filter, files[index]->text);
        for (const char *names = files[index]->functions; names && *names != '\0';)
            map_intern(job, &filter->bundled, clb_take_word(&names));
    }
    want(job, filter, name);
    return filter;
}

bool filter_learn(model *model, clb_text name)
{
    return model->filter && !model->file->is_bundled && want(model->job, model->filter, name);
}

void filter_give_up(model *model)
{
    if (model->filter && !model->file->is_bundled)
        model->filter->needs_all = true;
}

bool filter_drops_file(const model *model)
{
    if (!is_filtered(model))
        return false;
    const map *wanted = &model->filter->wanted;
    for (size_t index = 0; index < wanted->entries.count; index++) {
        const char *name = map_key(wanted, index).data;
        if (strstr(model->file->functions, format_text(model->job, " %s ", name).data))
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
    const map *names = &model->filter->wanted;
    for (size_t index = 0; index < names->entries.count; index++) {
        if (strncmp(map_key(names, index).data, start.data, start.length) == 0)
            return false;
    }
    return true;
}

bool filter_drops(expansion *each, template *name)
{
    return is_filtered(each->model) &&
           !map_find(&each->model->filter->wanted, 0, text_trim(expansion_fill(each, name)));
}
