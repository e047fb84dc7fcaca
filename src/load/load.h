/* The loader: from files to packed objects. */
#ifndef LOAD_LOAD_H
#define LOAD_LOAD_H

#include "load/model/catalog.h"

/* Loads the library and then its overlays, with the files that they include. Aborts the job if
 * there is any error. It reads only the groups of facts whose bits are set, so an error in another
 * group may go unreported, unless it is in an overlay of bundled files. */
const catalog *load_selected(job *job, source *const *files, size_t count, uint32_t groups);

typedef struct {
    uint32_t packed;     /* a bit for each group of facts to pack */
    uint32_t checked;    /* and for each to read besides */
    bool only_additions; /* a bundled file's function is needed only if an overlay uses its name */
    clb_text name;       /* with that, one more function; if there is no such, all are needed */
} load_wishes;

const catalog *load_part(job *job, source *const *files, size_t count, load_wishes wishes);

#endif
