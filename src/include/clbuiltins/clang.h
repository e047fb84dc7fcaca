/* How Clang sees the library: its names for the types, and where it departs from the specification.
 */
#ifndef CLB_CLANG_H
#define CLB_CLANG_H

#include "facts.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct clb_clang clb_clang;

const clb_clang *clb_builtin_clang(void);

/* Text that does not apply is "". */
typedef struct {
    /* The `clang` column: a member of ASTContext (for an image, less "ROTy"), or "typedef" if
     * Clang's base header declares the name. */
    const char *member;
    const char *getter; /* a method of ASTContext that returns the type: "getSizeType" */
    bool is_typedef;    /* the library declares it as another name for a type */
    bool is_block;      /* it is the placeholder for any block */
    /* The version of the type if Clang has it in earlier ones too, or else 0. */
    clb_version least_version;
    const char *reserved[3];
} clb_clang_type;

clb_clang_type clb_clang_type_of(const clb_clang *clang, uint16_t base);

/* Clang refuses some types unless it defines a macro. Returns a bit for each such rule that the
 * type matches. */
uint64_t clb_clang_needs(const clb_tables *tables, const clb_clang *clang, clb_type type);

/* The macro of the rule with bit `index`. Returns NULL past the last. */
const char *clb_clang_need(const clb_clang *clang, size_t index);

/* The version whose builtins Clang offers when it is asked for `version`. */
clb_version clb_clang_version(const clb_clang *clang, clb_version version);

/* The same for one overload, whose types may raise the version further. */
clb_version clb_clang_overload_version(const clb_tables *tables, const clb_clang *clang,
                                       clb_overload overload, clb_version version);

/* "Clang's tables" are those of -fdeclare-opencl-builtins, which its driver uses by default, with
 * the library's further builtins: what our plugin and our OpenCLBuiltins.inc declare. They lack
 * some of the specification's overloads, such as atomic_load(global atomic_int *) beside the
 * generic form. This does not apply clb_clang_needs. */
bool clb_clang_declares(const clb_profile *profile, const clb_clang *clang, clb_overload overload);

/* Chooses among those overloads, so that a call gets the symbol that libraries built for Clang
 * define. Returns CLB_OK and sets `overload`, or returns CLB_UNKNOWN, CLB_NO_MATCH, CLB_AMBIGUOUS
 * or CLB_GENERIC. Whether the call is legal is for clb_check_call to say. */
clb_status clb_clang_resolve(const clb_profile *profile, const clb_clang *clang,
                             const clb_call *call, clb_overload *overload);

/* The attribute that Clang declares the overload with. It leaves some convergent functions
 * unmarked, since it takes every function for convergent. */
clb_attribute clb_clang_attribute(const clb_tables *tables, clb_overload overload);

typedef enum {
    CLB_DEFINED_ALWAYS,  /* in every version and on every target, whatever -cl-ext says */
    CLB_DEFINED_IF_ANY,  /* by the base header, if any of the flags is defined */
    CLB_DEFINED_IF_NONE, /* by the base header, if none is */
} clb_defined;

/* A macro that Clang defines without being asked. */
typedef struct {
    const char *name;
    const char *flags; /* separated by spaces */
    clb_defined when;
    uint32_t since; /* 0, or the version from which one more flag counts as defined */
    uint32_t reserved[2];
} clb_clang_macro;

/* Macros count from 0. Returns false past the last. */
bool clb_clang_macro_at(const clb_clang *clang, size_t index, clb_clang_macro *macro);

/* The extensions that have no macro, but whose #pragma Clang's opencl-c.h accepts from the version
 * `since` on. They count from 0. Returns NULL past the last. */
const char *clb_clang_pragma_at(const clb_clang *clang, size_t index, clb_version *since);

/* Whether the data says that the outputs for Clang may lack a name, so that none need warn. */
bool clb_clang_is_left_out(const clb_clang *clang, clb_name name);

#ifdef __cplusplus
}
#endif

#endif
