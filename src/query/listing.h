/* Prototypes for people: aligned, grouped under their gates, and in colour on a terminal. */
#ifndef QUERY_LISTING_H
#define QUERY_LISTING_H

#include "session.h"

typedef enum { STYLE_BOLD = 1, STYLE_RED = 31, STYLE_YELLOW = 33, STYLE_CYAN = 36 } text_style;

/* Adds text that is safe to show, in a style if the session has colour. */
void put_styled(const session *session, buffer *out, text_style style, clb_text text);

/* Adds a line for each overload, with their parameters in columns. */
void put_prototypes(const session *session, buffer *out, const char *indent,
                    const clb_overload *overloads, size_t count);

/* The same, under a heading for each gate. */
void put_grouped(const session *session, buffer *out, const clb_overload *overloads, size_t count);

#endif
