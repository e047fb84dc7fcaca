/* The stage that checks all the files together. */
#ifndef LOAD_CHECK_CHECK_H
#define LOAD_CHECK_CHECK_H

#include "load/model/model.h"

/* Fills model.sorted, which the checks and the packer read. It may be called again. */
void sort_overloads(model *model);

/* Returns whether an overload has given way to an overlay's, so that they must be sorted again. */
bool check_collisions(model *model);

void check_shapes(model *model);

#endif
