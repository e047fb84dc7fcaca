/* Declarations that may mention each other in any order.
 *
 * A section's reader defers its declarations. Once every file of the unit has been seen, they are
 * read in order, except that one is read early if another needs it. */
#ifndef LOAD_MODEL_DEFERRED_H
#define LOAD_MODEL_DEFERRED_H

#include "model.h"

/* `read` is called once, with a copy of the `size` bytes at `declaration`. */
void defer(model *model, clb_text name, void read(struct model *model, void *declaration),
           const void *declaration, size_t size);

/* The file of the first unread declaration of a name, or NULL. */
const source *file_that_defers(const model *model, clb_text name);

/* Reads the declarations of a name that are still unread. `at` is where it is needed. */
void read_early(model *model, clb_text name, place at);

void read_deferred(model *model);

#endif
