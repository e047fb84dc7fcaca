/* The loader: from files to packed objects. */
#ifndef LOAD_LOAD_H
#define LOAD_LOAD_H

#include "load/model/catalog.h"

/* Loads the library and then its overlays, with the files that they include. Aborts the job if
 * there is any error. */
const catalog *load_catalog(job *job, source *const *files, size_t count);

/* The same, packing only the groups of facts whose bits are set. */
const catalog *load_selected(job *job, source *const *files, size_t count, uint32_t groups);

/* The same, for the importer, which asks the loader's own solver about gates. */
struct model *load_model(job *job, source *const *files, size_t count);

#endif
