/* Reading a query's text. */
#ifndef QUERY_QUERY_H
#define QUERY_QUERY_H

#include "argument.h"

typedef enum {
    QUERY_INVALID,
    QUERY_NAME,
    QUERY_PATTERN,
    QUERY_CALL,
    QUERY_SYMBOL,
    QUERY_TYPE,
    QUERY_KERNEL
} query_kind;

typedef struct query {
    query_kind kind;
    const char *error;    /* why it is invalid */
    clb_text name;        /* or the pattern, or the symbol; it ends in a NUL */
    clb_text list;        /* what stands between the parentheses */
    VECTOR(clb_arg) args; /* or a kernel's parameters, or the one type */
    VECTOR(arg_source) sources;
} query;

query query_of(const session *session, clb_text text);

/* Whether a name fits a pattern with `*`, `?` and `[...]`. */
bool pattern_matches(const char *pattern, clb_text name);

#endif
