/* The checks that need every overload. */
#ifndef LOAD_CHECK_CHECK_H
#define LOAD_CHECK_CHECK_H

#include "load/model/model.h"

/* Fills model.sorted, which the checks and the packer read. It may be called again. */
void sort_overloads(model *model);

/* Returns whether an overload has given way to an overlay's, so that they must be sorted again. */
bool check_collisions(model *model);

void check_shapes(model *model);

/* Warns of a placeholder that was meant as a list of types, in the overloads from `first` on. */
void warn_of_placeholders(model *model, size_t first);

#endif
