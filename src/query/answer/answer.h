/* Answering a query. An answer is a record, which print/ writes as text or as JSON. */
#ifndef QUERY_ANSWER_ANSWER_H
#define QUERY_ANSWER_ANSWER_H

#include "query/read/read.h"

/* ---- The record ---- */

typedef enum {
    STATUS_OK,
    STATUS_UNKNOWN,
    STATUS_NO_MATCH,
    STATUS_AMBIGUOUS,
    STATUS_DISABLED,
    STATUS_OVER_LIMIT,
    STATUS_INVALID
} answer_status;

/* What one profile has and another lacks. */
typedef struct {
    overload_list overloads; /* in the order of their names */
    text_list types, constants;
} surplus;

typedef struct {
    clb_text name;
    const char *twin; /* the flag that is switched with it, or NULL */
    bool is_flag;     /* false for an extension that adds nothing */
    bool is_listed;   /* only the device or --extensions knows of it */
    bool is_on;
    clb_version since, core; /* or 0 */
    text_list mandatory;     /* the versions that always have it */
    text_list needs;         /* the flags without which it is off, or has no function */
    surplus added;
    overload_list regardless; /* its overloads that the profile has without it too */
    size_t removed;           /* overloads that exist only without it */
} flag_report;

typedef struct {
    clb_text returns; /* with the program's own types as the query spells them */
    const char *lowered;
    uint32_t value;
    bool is_checked; /* in full, so that nothing is left to the compiler */
} generic_call;

/* Overloads of a name that the profile lacks, and the change that brings them. */
typedef struct {
    size_t count;
    bool has_fix; /* if not, these are the rest */
    clb_fix fix;
} hidden_overloads;

/* What a symbol says, whether or not it is a builtin's. */
typedef struct {
    clb_text name;
    text_list params;
} symbol_parts;

typedef struct {
    clb_text query;
    query_kind kind;
    answer_status status;
    overload_list overloads; /* those of one name stand together */
    buffer message, suggestion;
    buffer warning; /* of a call that resolves, but whose result is undefined */
    bool has_fix;
    clb_fix fix;

    /* Each of these belongs to one kind of answer. */
    VECTOR(hidden_overloads) hidden;
    const clb_call *call; /* one that resolves */
    clb_type type;
    const clb_definition *constant; /* a constant, a macro, or constants joined by `|` */
    const arg_source *joined;       /* the constants that were joined */
    const flag_report *flag;
    const generic_call *generic;
    const symbol_parts *symbol;
    clb_limit *limits;       /* of a kernel, unless a gate blocks it */
    clb_text unchecked_type; /* of a kernel: a type of the user's that may hide an image */
    const clb_fix *need;     /* of --needs */
    const char *need_options;
    text_list other_needs; /* what no option stands for, such as "SPIR-V 1.4" */
    const char *side;      /* with --versus: which profile has the type or the constant */
    size_t first_count;    /* with --versus: the overloads after these are the second profile's */
} answer;

/* A pattern is answered name by name instead: see below. */
answer answer_query(const session *session, clb_text text, const query *asked);

/* ---- Parts of refusals ---- */

answer_status status_of(clb_status status);

/* Ends a message with " needs GATE", and with "; add OPTIONS" if there is a fix. */
void explain_gate(const session *session, clb_gate gate, answer *reply);

/* Orders fixes as the library does: by their options, their version, then their flags. */
size_t cost_of_fix(bool has_fix, const clb_fix *fix);

/* ---- Names and types ---- */

void add_open_overloads(job *job, const clb_profile *profile, clb_name name, overload_list *open);

/* The overloads that the profile has of a name. There may be none, and the status is still ok. */
answer list_overloads(const session *session, clb_text text, clb_name name);

/* The answer that lists some overloads, under the name of the first. */
answer answer_overloads(const session *session, overload_list overloads);

void answer_name(const session *session, clb_name name, answer *reply);
void answer_type(const session *session, clb_type type, answer *reply);
void answer_unknown_word(const session *session, clb_text word, answer *reply);

/* Counts the overloads of the name beyond those in the answer, by the fixes that bring them. */
void find_hidden(const session *session, clb_name name, answer *reply);

/* Says that no builtin has the name, and which are spelled like it. */
void explain_unknown(const session *session, clb_text name, answer *reply);

/* Whether the text names a type that the profile has. */
bool is_usable_type(const session *session, clb_text text);

/* ---- Calls and kernels ---- */

/* `own` may be NULL. */
clb_status check_call(const session *session, const clb_call *call, const clb_own_type *own,
                      clb_verdict *checked);

void answer_call(const session *session, const query *asked, answer *reply);
void answer_kernel(const session *session, const query *asked, answer *reply);

/* Whether Clang's tables choose another overload for a call than the one given. If `call` is NULL,
 * the arguments are of the overload's own types. */
bool differs_in_clang(const session *session, const clb_call *call, clb_overload overload,
                      clb_overload *clangs);

/* For a symbol with a builtin's name, whose parameters no overload has exactly. */
void explain_no_overload(const session *session, const clb_call *call, answer *reply);

/* These suggest a call that works and is like the one that was asked. */
bool suggest_overload(const session *session, const query *asked, clb_overload overload,
                      answer *reply);
void suggest_name(const session *session, const query *asked, answer *reply);
void suggest_tied(const session *session, const query *asked, answer *reply);

/* What can be told from the query of the program's own types, with an item for each argument. */
const clb_own_type *own_types_of(const session *session, const query *asked);

/* For a call of a generic function that is not refused. */
void describe_generic_call(const session *session, const query *asked, clb_status status,
                           const clb_verdict *checked, answer *reply);

/* ---- Constants ---- */

/* Returns false, and leaves the reply alone, if no constant or macro has the name. */
bool answer_constant(const session *session, clb_text name, answer *reply);

void answer_value(const session *session, const query *asked, answer *reply);

/* Refuses a query that names a constant which the profile lacks, or else returns false. The fix
 * opens the gate `also` too. */
bool refuse_constants(const session *session, const query *asked, clb_gate also, answer *reply);

/* ---- Extensions and features ---- */

/* Returns false, and leaves the answer alone, if the word is no extension or feature. */
bool answer_flag(const session *session, clb_text word, answer *reply);

/* Only what takes no search: its name, twin and versions, and whether it is on. */
flag_report *describe_flag(const session *session, size_t flag);

/* If `has` is NULL, all of the name's overloads that the other profile lacks. */
overload_list overloads_only_in(job *job, const clb_profile *has, const clb_profile *lacks,
                                clb_name name);

/* One signature may be declared under two gates, and a profile that has either does not lack it. */
overload_list without_signatures(job *job, const clb_tables *tables, overload_list all,
                                 overload_list others);

/* Says whether a name, a type or a constant is of interest. */
typedef bool surplus_filter(const void *context, clb_text name);

/* `wants` may be NULL, for everything. */
surplus find_surplus(const session *session, const clb_profile *has, const clb_profile *lacks,
                     surplus_filter *wants, const void *context);

/* ---- Patterns ---- */

/* Those that the profile has, in the order of their names. */
overload_list overloads_matching(const session *session, const char *pattern);

/* The extensions and features, in the order of their names. */
text_list flags_matching(const session *session, const char *pattern);

/* Those that the profile has, or else one that a gate blocks. */
text_list constants_matching(const session *session, const char *pattern);

/* For a pattern that matches nothing that the profile has. */
answer refuse_pattern(const session *session, clb_text text, const char *pattern);

#endif
