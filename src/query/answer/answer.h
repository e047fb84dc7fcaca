/* Answering a query. An answer is a record, which print/ writes as text or as JSON. */
#ifndef QUERY_ANSWER_ANSWER_H
#define QUERY_ANSWER_ANSWER_H

#include "clbuiltins/constants.h"
#include "query/read/read.h"

/* ---- An answer, before it is written as text or as JSON ---- */

typedef enum {
    STATUS_OK,
    STATUS_UNKNOWN,
    STATUS_NO_MATCH,
    STATUS_AMBIGUOUS,
    STATUS_DISABLED,
    STATUS_OVER_LIMIT,
    STATUS_INVALID
} answer_status;

typedef struct {
    clb_text query;
    query_kind kind;
    answer_status status;
    overload_list overloads;
    buffer message, suggestion;
    bool has_fix;
    clb_fix fix;
    clb_type type;       /* of QUERY_TYPE */
    clb_limit *limits;   /* of QUERY_KERNEL, unless a gate blocks it */
    const clb_fix *need; /* of --needs */
    const char *need_options;
    const clb_definition *constant;     /* of the name of a constant or a macro */
    const struct generic_call *generic; /* of a call of a generic function */
    const struct flag_report *flag;     /* of the name of an extension or a feature */
    const char *side;   /* with --versus: which profile has the type or the constant */
    size_t first_count; /* with --versus: the overloads after these are the second profile's */
} answer;

/* For every kind but a pattern. */
answer answer_query(const session *session, clb_text text, const query *asked);

/* The overloads that the profile has of a name. There may be none, and the status is still ok. */
answer list_overloads(const session *session, clb_text text, clb_name name);

void answer_call(const session *session, const query *asked, answer *reply);
void answer_kernel(const session *session, const query *asked, answer *reply);

answer_status status_of(clb_status status);

/* Whether the text names a type that the profile has. */
bool is_usable_type(const session *session, clb_text text);

/* Says that no builtin has the name, and which are spelled like it. */
void explain_unknown(const session *session, clb_text name, answer *reply);

/* Ends a message with " needs GATE", and with "; add OPTIONS" if there is a fix. */
void explain_gate(const session *session, clb_gate gate, answer *reply);

/* ---- What one profile has and another lacks ---- */

typedef struct {
    overload_list overloads; /* in the order of their names */
    text_list types, constants;
} surplus;

/* Says whether a name, a type or a constant is of interest. */
typedef bool surplus_filter(const void *context, clb_text name);

/* `wants` may be NULL, for everything. */
surplus find_surplus(const session *session, const clb_profile *has, const clb_profile *lacks,
                     surplus_filter *wants, const void *context);

/* ---- Questions about extensions and features ---- */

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

/* ---- The answer for a constant or a macro, and the values that a type has ---- */

/* Returns false, and leaves the reply alone, if nothing has the name. */
bool answer_constant(const session *session, clb_text name, answer *reply);

/* Prints those that the profile has and that fit a pattern, or else one that a gate blocks. Returns
 * how many it printed. */
size_t print_constants(session *session, const char *pattern);

void offer_constants(const session *session, spelling *near);

void put_constant_text(const session *session, const clb_definition *defined, buffer *out);

/* These add a type's size, alignment, members and values. The JSON follows another member. */
void put_type_contents_text(const session *session, clb_type type, buffer *out);
void put_type_contents_json(const session *session, clb_type type, buffer *out);

/* ---- What the answer to a call of a generic function holds beyond its overload ---- */

typedef struct generic_call {
    clb_text returns; /* with the program's own types as the query spells them */
    const char *lowered;
    uint32_t value;
    bool is_checked; /* in full, so that nothing is left to the compiler */
} generic_call;

/* What can be told from the query of the program's own types, with an item for each argument. */
const clb_own_type *own_types_of(const session *session, const query *asked);

/* For a call that is not refused. */
void describe_generic_call(const session *session, const query *asked, clb_status status,
                           const clb_verdict *checked, answer *reply);

void put_generic_call_text(const session *session, const generic_call *call, buffer *out);

/* Adds the member `call` after another. */
void put_generic_call_json(const session *session, const generic_call *call, buffer *out);

#endif
