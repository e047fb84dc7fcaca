/* A pattern: an answer for each name that it matches. */
#ifndef QUERY_PATTERN_H
#define QUERY_PATTERN_H

#include "session.h"

/* `text` is the query as it was typed, which is refused if the profile has no such name. */
void ask_pattern(session *session, clb_text text, const char *pattern);

#endif
