/* The section `spirv`, which holds nothing yet. */
#include "annotate.h"
#include "yaml/schema.h"

void read_spirv(model *model, const node *map)
{
    expect_keys(model->job, map, "", "'spirv'");
}

void finish_instructions(model *model)
{
    (void)model;
}
