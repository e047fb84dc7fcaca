/* The text that lists the overloads of a name, of a family of names, or of many names in brief. */
#ifndef QUERY_NAMES_H
#define QUERY_NAMES_H

#include "listing.h"

/* Names that differ only in a type, a width or a mode, such as the conversions. */
typedef VECTOR(clb_name) name_family;

typedef struct {
    bool is_by_stem; /* if false, each name is a family of its own */
    map stems;
    VECTOR(name_family) all;
} name_families;

void add_to_family(const session *session, name_families *families, clb_name name);

/* In these, the overloads of one name must stand together. */

/* Adds a heading, the summary, the prototypes and the link of one name or one family. */
void put_names(const session *session, buffer *out, const clb_overload *overloads, size_t count);

/* Adds "12 overloads of 3 names". */
void put_totals(job *job, buffer *out, const clb_overload *overloads, size_t count);

/* Each name with the number of its overloads. A large family is one item. */
text_list brief_names(const session *session, const clb_overload *overloads, size_t count);

#endif
