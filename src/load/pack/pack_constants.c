/* From the model to the constants and macros. */
#include "load/model/lay_out.h"
#include "pack.h"

void pack_constants(model *model)
{
    const constants_arrays out = {0};
    model->output.objects.constants = lay_out_constants(model->job, &out);
}
