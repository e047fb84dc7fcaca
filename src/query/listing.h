/* Prototypes for people: aligned, grouped under their gates, and in colour on a terminal. */
#ifndef QUERY_LISTING_H
#define QUERY_LISTING_H

#include "base/map.h"
#include "session.h"

typedef enum { STYLE_BOLD = 1, STYLE_RED = 31, STYLE_YELLOW = 33, STYLE_CYAN = 36 } text_style;

/* Adds text that is safe to show, in a style if the session has colour. */
void put_styled(const session *session, buffer *out, text_style style, clb_text text);

/* Ends the line with the text, and continues it on further lines with that indent. */
void put_wrapped(const session *session, buffer *out, size_t indent, clb_text text);

/* Adds a line with a label, unless the value is empty. Empties the value. */
void put_fact(const session *session, buffer *out, const char *label, buffer *value);

/* Adds "CL3.0 on spir64". */
void put_profile(const session *session, buffer *out);

/* Adds "1 name" or "2 names". */
void put_count(job *job, buffer *out, size_t count, const char *noun);

typedef struct {
    map headings; /* the gates as the session's profile sees them */
    uint32_t *of; /* for each overload, the place of its heading */
} gate_groups;

gate_groups group_by_gate(const session *session, const clb_overload *overloads, size_t count);
void put_gate_heading(const session *session, buffer *out, clb_text gate);

/* Adds a line for each overload, with their parameters in columns. */
void put_prototypes(const session *session, buffer *out, const char *indent,
                    const clb_overload *overloads, size_t count);

/* The same, under a heading for each gate. */
void put_grouped(const session *session, buffer *out, const clb_overload *overloads, size_t count);

/* The same, folded unless the session expands, and followed by what each variable stands for. */
void put_folded(const session *session, buffer *out, const clb_overload *overloads, size_t count);

#endif
