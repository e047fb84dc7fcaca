/* The facts of overloads, as labelled lines. */
#ifndef QUERY_PRINT_FACTS_H
#define QUERY_PRINT_FACTS_H

#include "session.h"

/* Adds all that is known of the overload that a call or a symbol leads to. */
void put_overload_facts(const session *session, buffer *out, clb_overload overload);

/* Adds what a caller must know of a listing's overloads, their instructions and their links. */
void put_listing_facts(const session *session, buffer *out, const clb_overload *overloads,
                       size_t count);

#endif
