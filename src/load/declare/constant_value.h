/* The value of a constant: checking its text, working out an integer, and giving it its type. */
#ifndef LOAD_DECLARE_CONSTANT_VALUE_H
#define LOAD_DECLARE_CONSTANT_VALUE_H

#include "load/model/constant_store.h"

/* Checks that a text stays on its line and within its brackets once it follows a #define. */
bool expect_macro_text(job *job, const node *text);

/* Fills in the expansion, and the number of an integer, for the type that `defined` has. */
bool read_constant_value(model *model, const node *value, clb_definition *defined);

#endif
