/* What a list of symbols lacks, and what it needs. */
#ifndef QUERY_AUDIT_H
#define QUERY_AUDIT_H

#include "session.h"

void print_missing(session *session, const char *path);
void print_needs(session *session, const char *path);

#endif
