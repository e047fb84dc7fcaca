/* A call of a builtin, as a compiled kernel shows it. */
#ifndef QUERY_SYMBOLS_USE_H
#define QUERY_SYMBOLS_USE_H

#include "query/session.h"

/* SPIR-V drops signs and SPIR 1.2 drops an image's access, so several overloads may fit. A profile
 * needs only one of them. */
typedef struct {
    clb_text label;          /* the symbol, or the instruction with its types */
    overload_list overloads; /* under every profile, the likeliest first; none if it is unknown */
} builtin_use;

typedef VECTOR(builtin_use) use_list;

#endif
