/* Filling Clang's view of the library. */
#include "clang_view.h"

clang_view *clang_view_of(model *model)
{
    if (!model->clang) {
        model->clang = NEW(model->job, clang_view, 1);
        clang_string(model, text_of(""));
    }
    return model->clang;
}

uint32_t clang_string(model *model, clb_text text)
{
    clang_view *view = model->clang;
    bool is_new = false;
    map_entry *entry = map_get(model->job, &view->strings, 0, text, &is_new);
    if (is_new) {
        entry->value = (uint32_t)view->out.text.count;
        for (size_t at = 0; at <= text.length; at++)
            APPEND(model->job, view->out.text, entry->key[at]);
    }
    return entry->value;
}

clb_clang_type_record *clang_type(model *model, uint16_t base)
{
    while (model->clang->out.types.count <= base)
        APPEND(model->job, model->clang->out.types, (clb_clang_type_record){0});
    return &model->clang->out.types.items[base];
}
