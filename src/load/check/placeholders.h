/* Noticing a placeholder that was meant as a list of types. */
#ifndef LOAD_CHECK_PLACEHOLDERS_H
#define LOAD_CHECK_PLACEHOLDERS_H

#include "load/model/model.h"

/* Looks at the overloads from `first` on, once they have their facts. */
void warn_of_placeholders(model *model, size_t first);

#endif
