/* Reading a query's text. */
#ifndef QUERY_QUERY_H
#define QUERY_QUERY_H

#include "base/buffer.h"

typedef enum {
    QUERY_INVALID,
    QUERY_NAME,
    QUERY_PATTERN,
    QUERY_CALL,
    QUERY_SYMBOL,
    QUERY_TYPE,
    QUERY_KERNEL
} query_kind;

/* How an argument was written. */
typedef struct {
    clb_text text;
    clb_text name;     /* empty if it has none */
    clb_text own_type; /* the word that was taken for a type of the user's, or empty */
    bool is_demoted;   /* a literal such as 1.0, which is a float only for want of doubles */
} arg_source;

typedef struct {
    query_kind kind;
    const char *error;    /* why it is invalid */
    clb_text name;        /* or the pattern, or the symbol; it ends in a NUL */
    clb_text list;        /* what stands between the parentheses */
    VECTOR(clb_arg) args; /* or a kernel's parameters, or the one type */
    VECTOR(arg_source) sources;
} query;

query read_query(job *job, const clb_profile *profile, clb_text text);

/* Whether a name fits a pattern with `*`, `?` and `[...]`. */
bool pattern_matches(const char *pattern, clb_text name);

#endif
