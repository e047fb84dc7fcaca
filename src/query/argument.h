/* Reading one argument of a call, or one parameter of a kernel. */
#ifndef QUERY_ARGUMENT_H
#define QUERY_ARGUMENT_H

#include "session.h"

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

#endif
