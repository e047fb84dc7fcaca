/* Questions about extensions and features. */
#ifndef QUERY_FLAG_H
#define QUERY_FLAG_H

#include "answer.h"
#include "surplus.h"

typedef struct flag_report {
    clb_text name;
    const char *twin; /* the flag that is switched with it, or NULL */
    bool is_flag;     /* false for a registered extension that adds nothing */
    bool is_on;
    clb_version since, core; /* or 0 */
    text_list mandatory;     /* the versions that always have it */
    text_list needs;         /* the flags without which it is off, or has no function */
    surplus added;
    overload_list regardless; /* its overloads that the profile has without it too */
    size_t removed;           /* overloads that exist only without it */
} flag_report;

/* False for a flag that -cl-std switches. */
bool is_extension_or_feature(const clb_tables *tables, size_t flag);

/* Returns false, and leaves the answer alone, if the word is no extension or feature. */
bool answer_flag(const session *session, clb_text word, answer *reply);

void offer_flags(const clb_tables *tables, spelling *nearest);

/* Prints a line for each flag that matches the pattern, and returns how many there are. */
size_t print_flags(session *session, const char *pattern);

void put_flag_text(const session *session, const answer *reply, buffer *out);
void put_flag_json(const session *session, const flag_report *flag, buffer *out);

/* Adds the flag's line of a table, whose first column has that width. */
void put_flag_row(const session *session, const flag_report *flag, size_t width, buffer *out);

#endif
