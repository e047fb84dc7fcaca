/* The loader: from files to packed objects. */
#ifndef LOAD_LOAD_H
#define LOAD_LOAD_H

#include "load/model/catalog.h"

/* Loads the library and then its overlays, with the files that they include. Aborts the job if
 * there is any error. */
const catalog *load_catalog(job *job, source *const *files, size_t count);

/* The same, packing only the groups of facts whose bits are set. */
const catalog *load_selected(job *job, source *const *files, size_t count, uint32_t groups);

typedef struct {
    uint32_t groups;     /* a bit for each group of facts to pack */
    bool only_additions; /* a bundled file's function is needed only if an overlay uses its name */
} load_wishes;

/* The same for a caller that needs less. */
const catalog *load_part(job *job, source *const *files, size_t count, load_wishes wishes);

#endif
