/* Checking that each overload of a shaped name, such as read_imagef, fits its image. */
#include "check.h"
#include "clb/types/type.h"

enum { RETURN_VALUE = CLB_MAX_PARAMS, TOO_FEW_OR_MANY, FITS };

/* The weights of misfits. The lightest shape is the one that an error speaks of. */
enum { OTHER_QUALIFIER = 2, OTHER_TYPE = 3, OTHER_COUNT = 5, OTHER_CLASS = 10, OTHER_IMAGE = 1000 };

/* How an overload departs from a shape. */
typedef struct {
    size_t weight;
    size_t position; /* the first parameter that differs, or one of the values above */
    clb_type found, wanted;
} misfit;

static void compare(const model *model, misfit *result, size_t position, uint16_t found,
                    uint16_t wanted)
{
    if (found == wanted)
        return;
    const clb_type a = model->types.items[found].type;
    const clb_type b = model->types.items[wanted].type;
    /* The image says which shape was meant, and then whether a sampler follows. */
    if (a.base == b.base)
        result->weight += OTHER_QUALIFIER;
    else if (position == 0)
        result->weight += OTHER_IMAGE;
    else
        result->weight += clb_is_builtin_kind(model->bases.items[a.base].record.kind) ==
                                  clb_is_builtin_kind(model->bases.items[b.base].record.kind)
                              ? OTHER_TYPE
                              : OTHER_CLASS;
    if (result->position == FITS)
        *result = (misfit){result->weight, position, a, b};
}

static misfit measure(const model *model, const overload *declared, const shape *wanted)
{
    const param_list *list = &model->lists.items[declared->list];
    const param_list *pattern = &model->lists.items[wanted->list];
    const uint16_t *params = model->params.items;
    misfit result = {.position = FITS};
    const bool has_gap = pattern->ellipsis != NO_ELLIPSIS;
    const bool fits_count = has_gap ? list->count >= pattern->count : list->count == pattern->count;
    for (size_t index = 0; index < pattern->count && index < list->count; index++) {
        const bool is_after_gap = fits_count && index >= pattern->ellipsis;
        const size_t position = is_after_gap ? index + list->count - pattern->count : index;
        compare(model, &result, position, params[list->first + position],
                params[pattern->first + index]);
    }
    if (!fits_count) {
        result.weight += OTHER_COUNT;
        result.position = result.position == FITS ? TOO_FEW_OR_MANY : result.position;
    }
    compare(model, &result, RETURN_VALUE, declared->returns, wanted->returns);
    return result;
}

static void report_misfit(model *model, const overload *declared, const misfit *nearest)
{
    job *job = model->job;
    const place at = overload_place(model, declared);
    const clb_text name = map_key(&model->names, declared->name);
    char found[MAX_QUOTED];
    char wanted[MAX_QUOTED];
    char image[MAX_QUOTED] = "no parameter";
    const param_list *list = &model->lists.items[declared->list];
    clb_type_format(model->base_tables, nearest->found, found, sizeof found);
    clb_type_format(model->base_tables, nearest->wanted, wanted, sizeof wanted);
    if (list->count > 0)
        clb_type_format(model->base_tables, model_param(model, list, 0), image, sizeof image);
    buffer why = {0};
    if (nearest->weight >= OTHER_IMAGE || list->count == 0)
        buffer_printf(job, &why, "%.*s has no form for %s", QUOTED(name), image);
    else if (nearest->position == 0)
        buffer_printf(job, &why, "this form of %.*s must take %s, not %s", QUOTED(name), wanted,
                      found);
    else if (nearest->position == TOO_FEW_OR_MANY)
        buffer_printf(job, &why, "%.*s on %s has the wrong number of parameters", QUOTED(name),
                      image);
    else if (nearest->position == RETURN_VALUE)
        buffer_printf(job, &why, "%.*s on %s must return %s, not %s", QUOTED(name), image, wanted,
                      found);
    else
        buffer_printf(job, &why, "parameter %zu of %.*s on %s must be %s, not %s",
                      nearest->position + 1, QUOTED(name), image, wanted, found);
    report_again(job, CLB_CODE_MISFIT, at, "%s", why.items);
}

static bool check_overload(model *model, const overload *declared, uint32_t last_shape)
{
    const param_list *list = &model->lists.items[declared->list];
    const uint16_t lead = list->count > 0 ? model_param(model, list, 0).base : 0;
    misfit nearest = {.weight = SIZE_MAX};
    size_t steps = 0;
    for (uint32_t next = last_shape; next != 0 && nearest.weight > 0; steps++) {
        const shape *wanted = &model->shapes.items[next - 1];
        next = wanted->previous;
        if (lead >= wanted->base_count)
            continue;
        const misfit result = measure(model, declared, wanted);
        nearest = result.weight <= nearest.weight ? result : nearest;
    }
    spend(model->job, overload_place(model, declared), (4U + list->count) * steps);
    const bool fits = nearest.weight == 0 || nearest.weight == SIZE_MAX;
    if (!fits)
        report_misfit(model, declared, &nearest);
    return fits;
}

void check_shapes(model *model)
{
    uint32_t *last_shapes = NEW(model->job, uint32_t, model->names.entries.count);
    for (size_t index = 0; index < model->shapes.count; index++) {
        shape *linked = &model->shapes.items[index];
        linked->previous = last_shapes[linked->name];
        last_shapes[linked->name] = (uint32_t)index + 1;
    }
    uint32_t refused = UINT32_MAX; /* a line is reported once, however often it expands */
    for (size_t index = 0; index < model->overloads.count; index++) {
        const overload *declared = &model->overloads.items[index];
        if (last_shapes[declared->name] != 0 && !declared->has_collided &&
            declared->origin != refused &&
            !check_overload(model, declared, last_shapes[declared->name]))
            refused = declared->origin;
    }
}
