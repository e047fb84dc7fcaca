#include "constants.h"

void read_constants(model *model, const node *table)
{
    report(model->job, CLB_CODE_FORM, table->at, "this release does not read 'constants'");
}

void read_macros(model *model, const node *table)
{
    report(model->job, CLB_CODE_FORM, table->at, "this release does not read 'macros'");
}
