/* clbuiltins-load: turn YAML into tables at run time. It needs libyaml, but not gperf.
 *
 * The functions keep no global state, so threads may load at once. */
#ifndef CLB_LOAD_H
#define CLB_LOAD_H

#include "clang.h"
#include "constants.h"
#include "facts.h"
#include "spirv.h"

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

/* The same, but quicker, for a caller that needs only some groups of facts, as in
 * `CLB_WITH(CLB_GROUP_CALLS) | CLB_WITH(CLB_GROUP_NOTES)`. The other groups come back as NULL, and
 * so does clb_library_spirv without the instructions. */
clb_library *clb_load_selected(const char *const *paths, size_t count, uint32_t groups);
#define CLB_WITH(group) (UINT32_C(1) << (group))
#define CLB_WITH_ALL UINT32_MAX

/* The same, and quicker still, for a caller that looks in clb_builtins() for each name that these
 * tables lack. They have every flag, type and constant, and all overloads of each name that an
 * overlay declares or annotates. They may lack any other function, and the library's descriptions.
 */
clb_library *clb_load_additions(const char *const *paths, size_t count, uint32_t groups);

/* The same with every group of facts, and with one more function. If no function has that name,
 * nothing is left out. */
clb_library *clb_load_for_name(const char *const *paths, size_t count, const char *name,
                               size_t length);

/* The same as clb_load_overlays without the built-in library: the first file takes its place. */
clb_library *clb_load_files(const char *const *paths, size_t count);

clb_load_status clb_library_status(const clb_library *library);

/* Lines such as "file:line:column: error: cause", ready for standard error. "" after success. */
const char *clb_library_errors(const clb_library *library);

/* The same for warnings, which a load that succeeds may have too. */
const char *clb_library_warnings(const clb_library *library);

typedef enum { CLB_ERROR, CLB_WARNING } clb_severity;

/* What kind of thing a diagnostic reports. Later releases may add codes at the end. */
typedef enum {
    CLB_CODE_FAILURE,      /* a file cannot be read, or the like */
    CLB_CODE_LIMIT,        /* the input is past a stated limit */
    CLB_CODE_SYNTAX,       /* YAML, a gate or a prototype cannot be parsed */
    CLB_CODE_FORM,         /* a value is not of the form that its key takes */
    CLB_CODE_UNKNOWN,      /* a name is not declared */
    CLB_CODE_REDECLARED,   /* a name is taken */
    CLB_CODE_ILLEGAL_TYPE, /* OpenCL C has no such type, or not in this position */
    CLB_CODE_NEVER,        /* a gate never holds, or a line stands for no overload */
    CLB_CODE_DUPLICATE,    /* an overload is declared twice */
    CLB_CODE_COLLISION,    /* two different overloads cannot both exist */
    CLB_CODE_MISFIT,       /* an overload fits no shape of its name */
    CLB_CODE_CONFLICT,     /* one fact is given two values */
    CLB_CODE_REPLACED,     /* an overlay takes the place of something that the library has gained */
    CLB_CODE_LEFT_OUT,     /* an output cannot hold something that was declared */
    CLB_CODE_SUSPECT       /* it loads, but is unlikely to be what was meant */
} clb_code;

/* `path` is NULL where there is no place, and `line` is 0 for a file as a whole. */
typedef struct {
    const char *path;
    uint32_t line, column;
} clb_place;

/* One error or warning. A text that does not apply is "". */
typedef struct {
    clb_code code;
    clb_severity severity;
    clb_place place;
    const char *message, *hint;
    clb_place related;
    const char *note; /* what is at the related place */
    const void *reserved[4];
} clb_diagnostic;

/* Diagnostics count from 0, in the order that they were found. Returns false past the last. */
bool clb_library_diagnostic(const clb_library *library, size_t index, clb_diagnostic *found);

/* The path of each file that a load read from disk, includes too, for a depfile. They count from 0.
 * Returns NULL past the last, and unless the status is CLB_LOAD_OK. */
const char *clb_library_file(const clb_library *library, size_t index);

/* NULL unless the status is CLB_LOAD_OK. They last until the library is freed. */
clb_objects clb_library_objects(const clb_library *library);
const clb_tables *clb_library_tables(const clb_library *library);
const clb_notes *clb_library_notes(const clb_library *library);
const clb_facts *clb_library_calls(const clb_library *library);
const clb_facts *clb_library_families(const clb_library *library);
const clb_facts *clb_library_summaries(const clb_library *library);
const clb_facts *clb_library_instructions(const clb_library *library);
const clb_constants *clb_library_constants(const clb_library *library);
const clb_spirv *clb_library_spirv(const clb_library *library);
const clb_clang *clb_library_clang(const clb_library *library);

void clb_library_free(clb_library *library);

#ifdef __cplusplus
}
#endif

#endif
