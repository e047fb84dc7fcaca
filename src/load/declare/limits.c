/* The limits on a kernel's arguments. */
#include "declare.h"
#include "load/gates/gate.h"

/* An added limit gives way to an overlay's of the same name, or to one that has no room otherwise.
 */
static void replace_added_limits(model *model, const limit *read)
{
    const bool lacks_room = model->limit_names.entries.count >= CLB_MAX_LIMITS &&
                            !map_find(&model->limit_names, 0, read->name);
    for (size_t index = 0; index < model->limits.count; index++) {
        const limit *earlier = &model->limits.items[index];
        if (earlier->is_added && (lacks_room || clb_same_text(earlier->name, read->name)))
            replace_addition(model, REPLACED_LIMIT, earlier->name, read->at, earlier->at);
    }
}

static void read_limit(model *model, const node *header, const node *cells)
{
    job *job = model->job;
    const node *name = expect_cell(job, header, cells, "name");
    const node *counts = expect_cell(job, header, cells, "counts");
    const node *minimum = expect_cell(job, header, cells, "minimum");
    limit read = {.first_pattern = model->counted.count};
    if (!name || !counts || !minimum || !expect_identifier(job, name, name->text, "a limit") ||
        !expect_number(job, minimum, &read.minimum, "a minimum"))
        return;
    read.name = name->text;
    read.at = name->at;
    read.is_added = cell_of(header, cells, "added") != NULL;
    if (read.is_added && is_replaced(model, REPLACED_LIMIT, read.name))
        return;
    replace_added_limits(model, &read);
    read.gate = gate_read(model, cell_of(header, cells, "when"));
    add_rules(model, &model->counted, counts, (rule){0});
    read.pattern_count = model->counted.count - read.first_pattern;
    check_limit(job, name->at, map_intern(job, &model->limit_names, read.name) + 1, CLB_MAX_LIMITS,
                "device limits");
    APPEND(job, model->limits, read);
}

void read_limits(model *model, const node *table)
{
    if (!expect_table(model->job, table, "name counts minimum", "when added"))
        return;
    for (size_t index = 1; index < table->count; index++)
        read_limit(model, table->items[0], table->items[index]);
}
