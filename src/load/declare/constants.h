/* Constants and macros. */
#ifndef LOAD_DECLARE_CONSTANTS_H
#define LOAD_DECLARE_CONSTANTS_H

#include "load/model/model.h"

void read_constants(model *model, const node *section);
void read_macros(model *model, const node *section);

#endif
