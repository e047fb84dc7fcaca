/* --versus: what only one of two profiles has. */
#ifndef QUERY_VERSUS_H
#define QUERY_VERSUS_H

#include "session.h"

/* The queries are names or patterns, to which the comparison is narrowed if there are any. */
void print_versus(session *session, const char *const *queries, size_t count);

#endif
