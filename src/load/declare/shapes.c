/* The shapes that overloads of a name must fit. */
#include "declare.h"

static void add_shapes(model *model, const group *group, const node *origin)
{
    expansion each;
    expansion_start(&each, model, &group->scope, origin);
    prototype_template text = prototype_add(&each, CLB_BASE_OTHER);
    if (filter_drops_all(model, &text.name))
        return;
    check_limit(model->job, origin->at, model->shapes.count + expansion_count(&each), MAX_SET_ROWS,
                "shapes");
    while (expansion_next(&each)) {
        prototype read;
        if (!prototype_read(&each, &text, &read))
            return;
        APPEND(model->job, model->shapes,
               (shape){read.name, read.list, read.returns, model->bases.count, 0});
    }
}

void read_shapes(model *model, const node *groups)
{
    static const group_grammar grammar = {"declare", "for where", false, add_shapes};
    walk_groups(model, groups, &grammar);
}
