/* Trying a call against one overload of a generic function, by the rules of its fact `check`. */
#ifndef CLB_GENERIC_H
#define CLB_GENERIC_H

#include "../types/type.h"

/* A bit for each word of the fact. Any of them brings the first with it. */
enum {
    CLB_RULE_ONE_TYPE = 1,       /* a placeholder stands for one type throughout the call */
    CLB_RULE_ANY_SPACE = 2,      /* a pointer may point into any address space */
    CLB_RULE_EXACT = 4,          /* only integers convert, and a null pointer */
    CLB_RULE_SAME_SIZE = 8,      /* a placeholder's value is as large as the result */
    CLB_RULE_ELEMENT_COUNT = 16, /* it is a scalar or a vector, whose elements the result counts */
    CLB_RULE_BLOCK = 32          /* it is a block */
};

typedef struct {
    const clb_profile *profile;
    const clb_constants *constants;
    const clb_facts *calls;
    const clb_call *call;
    const clb_own_type *own;
} clb_generic_call;

static inline clb_type clb_spelled_type(const clb_generic_call *asked, size_t argument)
{
    return *clb_checked(asked->profile->tables, &asked->call->args[argument].type);
}

/* A placeholder in an argument, as in a pasted prototype, counts as a type of the caller's own. */
static inline clb_type clb_given_type(const clb_generic_call *asked, size_t argument)
{
    clb_type type = clb_spelled_type(asked, argument);
    if (clb_base_kind(asked->profile->tables, type.base) == CLB_KIND_PLACEHOLDER)
        type.base = CLB_BASE_OTHER;
    return type;
}

/* The parameter that takes an argument. Those past a `...` are like the last. */
clb_type clb_private_param_for(const clb_tables *tables, clb_overload overload, size_t argument);

/* The first parameter that spells a base, or the number of parameters. */
size_t clb_private_source_of(const clb_tables *tables, clb_overload overload, uint16_t base);

/* What an argument makes of its parameter's placeholder. */
clb_type clb_private_bound_type(const clb_generic_call *asked, clb_overload overload,
                                size_t argument);

/* 0 if it is unknown. */
uint64_t clb_private_argument_size(const clb_generic_call *asked, size_t argument);

/* Returns CLB_OK, CLB_NO_MATCH or CLB_GENERIC, and fills in all of `checked`. The overload must
 * take as many arguments as the call has. */
clb_status clb_private_try_generic(const clb_generic_call *asked, clb_overload overload,
                                   clb_verdict *checked);

#endif
