/* The functions that a compiler calls in place of a builtin, such as __read_pipe_2. */
#ifndef QUERY_SYMBOLS_LOWERED_H
#define QUERY_SYMBOLS_LOWERED_H

#include "base/base.h"
#include "query/session.h"
#include "use.h"

/* Starts zeroed, and is filled when it is first needed. */
typedef struct {
    bool is_filled;
    map places;
    VECTOR(overload_list) overloads;
} lowered_names;

/* Returns no overloads if the symbol is no such function. */
overload_list find_lowered(const session *session, lowered_names *names, clb_text symbol);

#endif
