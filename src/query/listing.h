/* Prototypes for people: aligned, grouped under their gates, and in colour on a terminal. */
#ifndef QUERY_LISTING_H
#define QUERY_LISTING_H

#include "base/base.h"
#include "prose.h"

typedef struct {
    map headings; /* what the overloads of each group need */
    uint32_t *of; /* for each overload, the place of its heading */
} gate_groups;

/* Numbers the groups anew, so that those with the fewest conditions come first. */
void order_simplest_first(job *job, gate_groups *groups, size_t count);

void put_gate_heading(const session *session, buffer *out, clb_text gate);

/* Adds a line for each overload, with their parameters in columns. */
void put_prototypes(const session *session, buffer *out, const char *indent,
                    const clb_overload *overloads, size_t count);

/* The same, under a heading for each gate. */
void put_grouped(const session *session, buffer *out, const clb_overload *overloads, size_t count);

/* The same, folded unless the session expands, and followed by what each variable stands for. */
void put_folded(const session *session, buffer *out, const clb_overload *overloads, size_t count);

#endif
