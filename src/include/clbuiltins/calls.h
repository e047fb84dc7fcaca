/* Checking every call, those of generic functions included. */
#ifndef CLB_CALLS_H
#define CLB_CALLS_H

#include "constants.h"
#include "facts.h"

#ifdef __cplusplus
extern "C" {
#endif

/* What the caller knows of the type behind an argument's CLB_BASE_OTHER: the argument's own type,
 * or what it points to, or its pipe's packet. With an identity, the type is none of the library's.
 */
typedef struct {
    uint64_t identity; /* equal for equal types, qualifiers aside; 0 if unknown */
    uint64_t size;     /* in bytes; 0 if unknown */
} clb_own_type;

typedef enum {
    CLB_FITS,
    CLB_MISFIT_COUNT,          /* too many or too few arguments */
    CLB_MISFIT_TYPE,           /* the parameter does not take the argument's type */
    CLB_MISFIT_ACCESS,         /* a pipe under another access qualifier */
    CLB_MISFIT_SPACE,          /* a pointer into a space that the parameter does not take */
    CLB_MISFIT_OTHER_ARGUMENT, /* it is not of the type that an earlier argument fixed */
    CLB_MISFIT_SIZE,           /* its size is not that of the result */
    CLB_MISFIT_NO_NUMBER       /* it is neither a scalar nor a vector */
} clb_misfit;

typedef struct {
    clb_overload overload; /* as clb_resolve gives it */
    clb_type returns;      /* CLB_BASE_OTHER in it is the own type of the argument `source` */
    size_t source;
    const char *lowered; /* the function that Clang calls for a generic one, or "" */
    uint32_t value;      /* the result, where it is a constant such as vec_step's, or 0 */
    bool takes_block;    /* the compiler must still check the block's parameters */

    /* These are set only for a generic function. With CLB_GENERIC, they tell which check could not
     * be made, and CLB_FITS means that the function has no rules. With CLB_DISABLED, they tell what
     * would still be wrong in a profile with every type. */
    clb_misfit misfit;
    size_t argument; /* from 0 */
    uint32_t reserved[4];
} clb_verdict;

/* Like clb_resolve, and checks a call of a generic function too. `calls` is clb_builtin_calls() or
 * its like. `own` is NULL or has an item for each argument. A block is an argument whose base is
 * `block`. Returns CLB_GENERIC only where the verdict rests on something that is not told, or on an
 * object that does not belong to the tables. */
clb_status clb_check_call(const clb_profile *profile, const clb_constants *constants,
                          const clb_facts *calls, const clb_call *call, const clb_own_type *own,
                          clb_verdict *checked);

/* Like clb_explain, for the verdict of clb_check_call. */
size_t clb_check_explain(const clb_profile *profile, const clb_constants *constants,
                         const clb_facts *calls, const clb_call *call, const clb_own_type *own,
                         char *buffer, size_t size);

/* Writes one line that says why the specification leaves the overload undefined with a constant
 * sampler of this value. It is "" if the call is defined, or takes no sampler. */
size_t clb_sampler_explain(const clb_tables *tables, const clb_facts *calls, clb_overload overload,
                           uint32_t sampler, char *buffer, size_t size);

#ifdef __cplusplus
}
#endif

#endif
