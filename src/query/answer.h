/* An answer, before it is written as text or as JSON. */
#ifndef QUERY_ANSWER_H
#define QUERY_ANSWER_H

#include "clbuiltins/constants.h"
#include "query.h"
#include "session.h"

typedef enum {
    STATUS_OK,
    STATUS_UNKNOWN,
    STATUS_NO_MATCH,
    STATUS_AMBIGUOUS,
    STATUS_DISABLED,
    STATUS_OVER_LIMIT,
    STATUS_INVALID
} answer_status;

typedef struct {
    clb_text query;
    query_kind kind;
    answer_status status;
    VECTOR(clb_overload) overloads;
    buffer message, suggestion;
    bool has_fix;
    clb_fix fix;
    clb_type type;       /* of QUERY_TYPE */
    clb_limit *limits;   /* of QUERY_KERNEL, unless a gate blocks it */
    const clb_fix *need; /* of --needs */
    const char *need_options;
    const clb_definition *constant;     /* of the name of a constant or a macro */
    const struct generic_call *generic; /* of a call of a generic function */
    const struct flag_report *flag;     /* of the name of an extension or a feature */
    const char *side;   /* with --versus: which profile has the type or the constant */
    size_t first_count; /* with --versus: the overloads after these are the second profile's */
} answer;

/* For every kind but a pattern. */
answer answer_query(const session *session, clb_text text, const query *asked);

/* The overloads that the profile has of a name. There may be none, and the status is still ok. */
answer list_overloads(const session *session, clb_text text, clb_name name);

void answer_call(const session *session, const query *asked, answer *reply);
void answer_kernel(const session *session, const query *asked, answer *reply);

answer_status status_of(clb_status status);

/* Whether the text names a type that the profile has. */
bool is_usable_type(const session *session, clb_text text);

/* Says that no builtin has the name, and which are spelled like it. */
void explain_unknown(const session *session, clb_text name, answer *reply);

/* Ends a message with " needs GATE", and with "; add OPTIONS" if there is a fix. */
void explain_gate(const session *session, clb_gate gate, answer *reply);

#endif
