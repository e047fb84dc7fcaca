/* What the answer to a call of a generic function holds beyond its overload. */
#ifndef QUERY_GENERIC_CALL_H
#define QUERY_GENERIC_CALL_H

#include "answer.h"

typedef struct generic_call {
    clb_text returns; /* with the program's own types as the query spells them */
    const char *lowered;
    uint32_t value;
    bool is_checked; /* in full, so that nothing is left to the compiler */
} generic_call;

/* What can be told from the query of the program's own types, with an item for each argument. */
const clb_own_type *own_types_of(const session *session, const query *asked);

/* For a call that is not refused. */
void describe_generic_call(const session *session, const query *asked, clb_status status,
                           const clb_verdict *checked, answer *reply);

void put_generic_call_text(const session *session, const generic_call *call, buffer *out);

/* Adds the member `call` after another. */
void put_generic_call_json(const session *session, const generic_call *call, buffer *out);

#endif
