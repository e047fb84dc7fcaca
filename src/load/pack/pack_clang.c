/* From the model to the Clang's own view of the library. */
#include "load/model/lay_out.h"
#include "pack.h"

void pack_clang(model *model)
{
    const clang_arrays out = {0};
    model->output.objects.clang = lay_out_clang(model->job, &out);
}
