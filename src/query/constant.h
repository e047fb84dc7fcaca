/* The answer for a constant or a macro, and the values that a type has. */
#ifndef QUERY_CONSTANT_H
#define QUERY_CONSTANT_H

#include "answer.h"

/* Returns false, and leaves the reply alone, if nothing has the name. */
bool answer_constant(const session *session, clb_text name, answer *reply);

/* Prints those that the profile has and that fit a pattern, or else one that a gate blocks. Returns
 * how many it printed. */
size_t print_constants(session *session, const char *pattern);

void offer_constants(const session *session, spelling *near);

void put_constant_text(const session *session, const clb_definition *defined, buffer *out);

/* These add a type's size, alignment, members and values. The JSON follows another member. */
void put_type_contents_text(const session *session, clb_type type, buffer *out);
void put_type_contents_json(const session *session, clb_type type, buffer *out);

#endif
