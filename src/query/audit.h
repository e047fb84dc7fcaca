/* What a list of symbols lacks, and what it needs. */
#ifndef QUERY_AUDIT_H
#define QUERY_AUDIT_H

#include "base/source.h"
#include "session.h"

void print_missing(session *session, source *list);
void print_needs(session *session, source *list);

#endif
