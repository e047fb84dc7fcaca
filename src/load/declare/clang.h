/* The section that says where Clang departs from the specification. */
#ifndef LOAD_DECLARE_CLANG_H
#define LOAD_DECLARE_CLANG_H

#include "load/model/model.h"

void read_clang(model *model, const node *map);

#endif
