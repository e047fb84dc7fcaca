/* Specifications write gentype for a list of types. Copied into an overlay, it declares a function
 * that takes anything and has no symbol. */
#include "check.h"

#include "load/model/clang_view.h"

static bool is_block(const model *model, uint16_t base)
{
    for (size_t index = 0; model->clang && index < model->clang->blocks.count; index++) {
        if (model->clang->blocks.items[index] == base)
            return true;
    }
    return clb_text_is(model->bases.items[base].name, "block");
}

static bool is_left_out_on_purpose(model *model, const overload *declared)
{
    const clb_text name = map_key(&model->names, declared->name);
    for (size_t index = 0; model->clang && index < model->clang->left_out.count; index++) {
        spend(model->job, overload_place(model, declared), 1);
        if (clb_same_text(model->clang->left_out.items[index]->text, name))
            return true;
    }
    return false;
}

/* NULL if there is none. A pipe's packet can only be a placeholder, and an overlay's own
 * placeholder is no slip. */
static const base *doubtful_placeholder(const model *model, const overload *declared)
{
    const param_list *list = &model->lists.items[declared->list];
    const base *found = NULL;
    for (size_t index = 0; index <= list->count; index++) {
        const clb_type type = signature_type(model, declared->list, declared->returns, index);
        const base *named = &model->bases.items[type.base];
        if (type.flags & CLB_PIPE)
            return NULL;
        if (named->record.kind == CLB_KIND_PLACEHOLDER && named->at.source->unit == 0 &&
            !is_block(model, type.base))
            found = named;
    }
    return found;
}

void warn_of_placeholders(model *model, size_t first)
{
    for (size_t index = first; index < model->overloads.count && model->file->unit > 0; index++) {
        const overload *declared = &model->overloads.items[index];
        if (!(declared->traits & CLB_TRAIT_GENERIC) ||
            stated(&model->facts, FIELD_CHECK, index) != 0)
            continue;
        const base *named = doubtful_placeholder(model, declared);
        if (!named || is_left_out_on_purpose(model, declared))
            continue;
        report_warning(
            model->job, CLB_CODE_SUSPECT,
            node_place_of(model->job, model->origins.items[declared->origin], named->name),
            "'%.*s' stands for any type, so this function has no symbol and its calls "
            "are not checked" HINT
            "for the scalars and vectors write <T><n>, or else add `check: one_type`",
            QUOTED(named->name));
    }
}
