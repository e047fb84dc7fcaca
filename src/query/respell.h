/* Types as attributes and demanglers spell them, rewritten as OpenCL C does. */
#ifndef QUERY_RESPELL_H
#define QUERY_RESPELL_H

#include "base/base.h"

typedef struct {
    clb_text text;
    const char *error;             /* or NULL */
    const char *unknown_attribute; /* of a parameter, which was dropped; or NULL */
    bool is_demangled;             /* it has a spelling that only a demangler writes */
    bool has_foreign_space;        /* the error is an address space of another target */
    bool lacks_access; /* it has an image of SPIR 1.2, whose name does not tell the access */
} respelled;

/* Reads `float vector[4]`, `float __vector(4)`, `float AS1*`, `int _Atomic`, `ocl_image2d_ro`, and
 * the attributes that make a vector or name an address space. Any other attribute that changes a
 * parameter's type is an error. */
respelled respell_types(job *job, const clb_profile *profile, clb_text text);

/* How the target spells an address space in a symbol: "AS1", or "" for no qualifier. */
clb_text mangled_space(job *job, const clb_profile *profile, clb_space space);

#endif
