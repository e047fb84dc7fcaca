/* Choosing the overload for a call. This is the layer below clb_check_call of calls.h, which also
 * checks calls of generic functions. */
#ifndef CLB_RESOLVE_H
#define CLB_RESOLVE_H

#include "overloads.h"

#ifdef __cplusplus
extern "C" {
#endif

/* What is known of an argument's value. A zero of pointer type is NULL. In C++ for OpenCL that is
 * nullptr, and a zero of integer type is taken for the literal. */
typedef enum { CLB_VARIABLE, CLB_ZERO, CLB_NONZERO } clb_constant;

typedef struct {
    clb_type type;
    uint8_t constant; /* a clb_constant: whether it is an integer constant expression */
    uint8_t reserved[3];
} clb_arg;

typedef struct {
    clb_text name;
    const clb_arg *args;
    size_t count;
} clb_call;

typedef enum {
    CLB_OK,
    CLB_UNKNOWN,   /* no builtin has the name */
    CLB_NO_MATCH,  /* no overload takes the arguments, whatever gates were opened */
    CLB_AMBIGUOUS, /* several overloads tie */
    CLB_DISABLED,  /* a gate blocks an argument's type or the overload */
    CLB_GENERIC,   /* the function is generic over user types: the compiler must check the call */
    CLB_INVALID    /* the text is not a symbol */
} clb_status;

/* Chooses the overload that Clang 22 would. Unless the status is CLB_UNKNOWN, `overload` is set:
 * to the one chosen, the one that a gate blocks, one of those tied, the nearest one, or a shape. */
clb_status clb_resolve(const clb_profile *profile, const char *name, size_t length,
                       const clb_arg *args, size_t count, clb_overload *overload);

typedef enum {
    CLB_MATCH_EXACT,   /* typedefs are replaced, and nothing converts */
    CLB_MATCH_SIGNLESS /* the types are compared as SPIR-V's; see spirv.h */
} clb_matching;

/* Finds the overload with these parameter types, where clb_resolve would convert them. A pointer's
 * const and volatile only break ties. If signs alone tell several apart, the status is
 * CLB_AMBIGUOUS, and `overload` is the one with the signs given, or else the first. It is also set
 * for CLB_OK, CLB_DISABLED and CLB_GENERIC. */
clb_status clb_match(const clb_profile *profile, const char *name, size_t length,
                     const clb_type *params, size_t count, clb_matching matching,
                     clb_overload *overload);

#ifdef __cplusplus
}
#endif

#endif
