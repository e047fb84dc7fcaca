/* The scalar types that Clang has built in, whatever a library calls them. */
#ifndef CLANG_SCALARS_H
#define CLANG_SCALARS_H

#include "base/base.h"

typedef struct {
    const char *member; /* of ASTContext */
    const char *mangled;
    const char *spelling; /* in C */
    const char *stem;     /* of the names of its vectors */
    bool is_standard;     /* OpenCL C has the stem as a name, and as vectors unless it is bool */
    const char *class;    /* as the YAML has it; NULL if the type depends on the language */
    unsigned bits;        /* in OpenCL C */
    const char *macro;    /* which is defined where the type can be spelled; NULL for everywhere */
    bool varies;          /* some CPUs mangle it in their own way */
} c_scalar;

/* Ends with a NULL member. Of the integers of one size, Clang's own choice comes first. */
extern const c_scalar c_scalars[];

/* Returns NULL if there is none. */
const c_scalar *c_scalar_with_member(clb_text member);

#endif
