/* clbuiltins-load: turn YAML into tables at run time. It needs libyaml, but not gperf.
 *
 * The functions keep no global state, so threads may load at once. */
#ifndef CLB_LOAD_H
#define CLB_LOAD_H

#include "clbuiltins.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The outcome of a load: tables, or errors. */
typedef struct clb_library clb_library;

typedef enum {
    CLB_LOAD_OK,
    CLB_LOAD_INVALID,    /* there are errors in the data */
    CLB_LOAD_UNREADABLE, /* a file could not be read */
    CLB_LOAD_NO_MEMORY
} clb_load_status;

/* Loads overlays, in order, on top of the built-in library. A path of "-" is standard input. Always
 * pass the result to clb_library_free. It is NULL only if memory ran out, and every function below
 * accepts that. */
clb_library *clb_load_overlays(const char *const *paths, size_t count);

/* The same without the built-in library: the first file takes its place. */
clb_library *clb_load_files(const char *const *paths, size_t count);

clb_load_status clb_library_status(const clb_library *library);

/* Lines such as "file:line:column: error: cause", ready for standard error. "" after success. */
const char *clb_library_errors(const clb_library *library);

/* NULL unless the status is CLB_LOAD_OK. They last until the library is freed. */
const clb_tables *clb_library_tables(const clb_library *library);
const clb_notes *clb_library_notes(const clb_library *library);

void clb_library_free(clb_library *library);

#ifdef __cplusplus
}
#endif

#endif
