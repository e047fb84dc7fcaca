/* What a compiled kernel uses and needs, and what a library lacks. */
#ifndef QUERY_PRINT_SYMBOLS_H
#define QUERY_PRINT_SYMBOLS_H

#include "query/print/print.h"

void print_uses(session *session, source *file);
void print_needs(session *session, source *file);
void print_missing(session *session, source *file);

#endif
