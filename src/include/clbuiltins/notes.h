/* The notes: parameter names, links, and what images become in a back end. */
#ifndef CLB_NOTES_H
#define CLB_NOTES_H

#include "overloads.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Lists are words separated by spaces, and what does not apply is "". */
typedef struct {
    const char *param_names; /* one for each parameter; "-" if it has no name */
    const char *section;     /* an anchor in the specification, or a whole URL */
    const char *spirv_op;    /* for an image function: "OpImageRead" */
    const char *spirv_operands;
    const char *spirv_capabilities;
    const char *spirv_texel; /* "float", "int", "uint" or "half": the call's, never the image's */
    const char *reserved[4];
} clb_note;

clb_note clb_overload_note(const clb_tables *tables, const clb_notes *notes, clb_overload overload);

/* Like clb_format, with parameter names. */
size_t clb_format_named(const clb_tables *tables, const clb_notes *notes, clb_overload overload,
                        char *buffer, size_t size);

/* Writes the URL of the overload's section of the specification, or "". */
size_t clb_overload_link(const clb_tables *tables, const clb_notes *notes, clb_overload overload,
                         char *buffer, size_t size);

typedef struct {
    const char *llvm;         /* target("spirv.Image", ...) */
    const char *llvm_typed;   /* opencl.image1d_ro_t, from the days of typed pointers */
    const char *sycl_target;  /* "image" or "image_array", and "" if no accessor holds the type */
    const char *sycl_modes;   /* "write discard_write" */
    unsigned sycl_dimensions; /* 1 to 3 */
    const char *reserved[4];
} clb_lowering;

/* What an image or sampler type becomes. Returns false for a type of which nothing is recorded. */
bool clb_type_lowering(const clb_notes *notes, clb_type type, clb_lowering *lowering);

/* The image type inside a SYCL accessor. Returns false if there is no such accessor. */
bool clb_sycl_type(const clb_notes *notes, unsigned dimensions, clb_text mode, clb_text target,
                   clb_type *type);

#ifdef __cplusplus
}
#endif

#endif
