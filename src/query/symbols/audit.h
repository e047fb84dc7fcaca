/* What a library lacks, and what a compiled kernel needs and uses. */
#ifndef QUERY_SYMBOLS_AUDIT_H
#define QUERY_SYMBOLS_AUDIT_H

#include "base/base.h"
#include "query/session.h"

void print_missing(session *session, source *list);
void print_needs(session *session, source *file);
void print_uses(session *session, source *file);

#endif
