/* From the model to the index from SPIR-V to overloads. */
#include "load/model/lay_out.h"
#include "pack.h"

void pack_spirv(model *model)
{
    const spirv_arrays out = {0};
    model->output.objects.spirv = lay_out_spirv(model->job, &out);
}
