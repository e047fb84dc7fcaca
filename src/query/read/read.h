/* Reading a query: its text is cut into tokens once, and they are parsed into one record. */
#ifndef QUERY_READ_READ_H
#define QUERY_READ_READ_H

#include "clbuiltins/constants.h"
#include "query/setup/session.h"

/* How the name of a function or a variable starts if it stands for an instruction. */
#define SPIRV_PREFIX "__spirv_"

typedef enum {
    QUERY_INVALID,
    QUERY_NAME,
    QUERY_PATTERN,
    QUERY_CALL,
    QUERY_SYMBOL,
    QUERY_TYPE,
    QUERY_VALUE, /* constants joined by `|` */
    QUERY_KERNEL
} query_kind;

/* How an argument was written, and what is known of it beyond its type. */
typedef struct {
    clb_text text;
    clb_text name;         /* empty if it has none */
    clb_text own_type;     /* the word that was taken for a type of the user's, or empty */
    clb_text own_spelling; /* in a generic call, that type less its qualifiers: "struct item" */
    VECTOR(clb_definition) constants; /* those that it names, even if the profile lacks them */
    bool has_value;                   /* it is an integer constant */
    int64_t value;
    bool is_demoted; /* a literal such as 1.0, which is a float only for want of doubles */
} arg_source;

typedef struct {
    query_kind kind;
    const char *error;    /* why it is invalid */
    clb_text name;        /* or the pattern; it ends in a NUL */
    clb_text symbol;      /* all of a symbol. A demangled one also has a name and arguments. */
    clb_text list;        /* what stands between the parentheses */
    VECTOR(clb_arg) args; /* or a kernel's parameters, or the one type or value */
    VECTOR(arg_source) sources;
    bool is_variadic;           /* `...` follows the arguments */
    bool lacks_access;          /* an image is spelled as in SPIR 1.2, which drops the access */
    clb_text unknown_attribute; /* one that was passed over, though it could change a type */
} query;

query read_query(const session *session, clb_text text);

/* Reads a demangled symbol, such as `fract(float, float AS1*)`, for the session's target. The kind
 * is QUERY_SYMBOL or QUERY_INVALID. */
query read_demangled(const session *session, clb_text text);

/* The name that starts a plain name, a call or a mangled symbol, found with no library. If it turns
 * out to be a function's, the answer needs no other function. It is empty for any other query. */
clb_text sole_name(job *job, const char *text);

/* Whether a name fits a pattern with `*`, `?` and `[...]`. */
bool pattern_matches(const char *pattern, clb_text name);

/* What a demoted literal is in a profile with doubles. */
clb_arg double_literal(const clb_profile *profile);

#endif
