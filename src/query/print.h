/* Writing answers. */
#ifndef QUERY_PRINT_H
#define QUERY_PRINT_H

#include "answer.h"

/* Writes to standard output in the session's form, and records a status that is not ok. */
void print_answer(session *session, const answer *reply);

void put_text_answer(const session *session, const answer *reply, buffer *out);
void put_json_answer(const session *session, const answer *reply, buffer *out);

#endif
