/* --import-tblgen: from the records of `clang-tblgen --dump-json` to an overlay. */
#ifndef IMPORT_IMPORT_H
#define IMPORT_IMPORT_H

#include "base/base.h"

/* The library that the overlay has to fit, then that library's own overlays. */
typedef struct {
    source *const *files;
    size_t count;
} import_library;

/* Adds YAML to `out`, and to `warnings` a line for each cause of a loss. Aborts
 * the job if the dump is malformed or past a limit. */
void import_tblgen(job *job, source *dump, import_library library, buffer *out, buffer *warnings);

#endif
