/* Reading a query's text into one record. */
#ifndef QUERY_READ_READ_H
#define QUERY_READ_READ_H

#include "query/session.h"

/* ---- As much of C's punctuation as it takes to split a pasted call ---- */

/* Drops comments, attributes, a final semicolon and the space around; a no-break space becomes a
 * plain one. */
clb_text without_decoration(job *job, clb_text text);

/* What stands between the `(` that starts the text and its `)`, or the end if there is none. */
clb_text inside_parentheses(clb_text text);

/* Like text_cut, but passes over quotes, parentheses and a block's braces. */
clb_text cut_outermost(clb_text *rest, char separator);

static inline clb_text cut_argument(clb_text *rest)
{
    return cut_outermost(rest, ',');
}

/* A word, a quoted literal, a comment or one other byte. It is empty at the end. */
clb_text cut_token(clb_text *rest);

bool has_word(clb_text text, const char *word);

/* ---- Types as attributes and demanglers spell them, rewritten as OpenCL C does ---- */

typedef struct {
    clb_text text;
    const char *error;             /* or NULL */
    const char *unknown_attribute; /* of a parameter, which was dropped; or NULL */
    bool is_demangled;             /* it has a spelling that only a demangler writes */
    bool has_foreign_space;        /* the error is an address space of another target */
    bool lacks_access; /* it has an image of SPIR 1.2, whose name does not tell the access */
} respelled;

/* Reads `float vector[4]`, `float __vector(4)`, `float AS1*`, `int _Atomic`, `ocl_image2d_ro`, and
 * the attributes that make a vector or name an address space. Any other attribute that changes a
 * parameter's type is an error. */
respelled respell_types(job *job, const clb_profile *profile, clb_text text);

/* How the target spells an address space in a symbol: "AS1", or "" for no qualifier. */
clb_text mangled_space(job *job, const clb_profile *profile, clb_space space);

/* ---- The type of a literal, by the rules of OpenCL C ---- */

typedef enum {
    NOT_A_LITERAL,
    LITERAL_READ,
    LITERAL_DEMOTED, /* a double, read as a float since the profile has no doubles */
    LITERAL_MALFORMED
} literal_status;

/* What a demoted literal is in a profile with doubles. */
clb_arg double_literal(const clb_profile *profile);

/* `text` is trimmed and not empty. */
literal_status read_literal(const session *session, clb_text text, clb_arg *arg);

/* ---- Reading one argument of a call, or one parameter of a kernel ---- */

/* How an argument was written. */
typedef struct {
    clb_text text;
    clb_text name;         /* empty if it has none */
    clb_text own_type;     /* the word that was taken for a type of the user's, or empty */
    clb_text own_spelling; /* in a generic call, that type less its qualifiers: "struct item" */
    VECTOR(clb_definition) blocked; /* the constants in it that the profile lacks */
    bool is_demoted; /* a literal such as 1.0, which is a float only for want of doubles */
} arg_source;

struct query;

/* Adds the argument to the query. Returns the error, or NULL. */
const char *read_argument(const session *session, clb_text text, struct query *read);

/* Says why clb_type_parse refused the text, of which `word` is the part at fault. */
const char *type_message(job *job, const clb_tables *tables, clb_parse_status status, clb_text text,
                         clb_text word);

/* ---- An argument that is a constant, or several joined by `|` ---- */

/* Returns false if the text names no constant and has no `|`. Otherwise it sets either `error`, or
 * `arg` and what `source` says of blocked constants. */
bool read_constant_expression(const session *session, clb_text text, clb_arg *arg,
                              arg_source *source, const char **error);

/* ---- Reading a query's text ---- */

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
