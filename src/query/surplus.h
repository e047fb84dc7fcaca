/* What one profile has and another lacks. */
#ifndef QUERY_SURPLUS_H
#define QUERY_SURPLUS_H

#include "prose.h"
#include "symbols/use.h"

typedef struct {
    overload_list overloads; /* in the order of their names */
    text_list types, constants;
} surplus;

/* Says whether a name, a type or a constant is of interest. */
typedef bool surplus_filter(const void *context, clb_text name);

/* `wants` may be NULL, for everything. */
surplus find_surplus(const session *session, const clb_profile *has, const clb_profile *lacks,
                     surplus_filter *wants, const void *context);

#endif
