/* Writing answers, as text for people and as JSON. */
#ifndef QUERY_PRINT_PRINT_H
#define QUERY_PRINT_PRINT_H

#include "query/answer/answer.h"
#include "report/report.h"

/* ---- Asking ---- */

typedef void query_taker(session *session, clb_text text, void *context);

/* Hands over each query. For "-" that is each line of standard input as it comes, so a program can
 * hold a dialogue. The text lasts until the next. */
void each_query(session *session, const char *const *queries, size_t count, query_taker *take,
                void *context);

/* The taker that answers and prints. It needs no context. */
void ask(session *session, clb_text text, void *context);

/* ---- Writing answers ---- */

/* Writes to standard output in the session's form, and records a status that is not ok. */
void print_answer(session *session, const answer *reply);

void put_text_answer(const session *session, const answer *reply, buffer *out);
void put_json_answer(const session *session, const answer *reply, buffer *out);

/* ---- Text for people: styles, wrapped lines, and facts under their labels ---- */

typedef enum { STYLE_BOLD = 1, STYLE_RED = 31, STYLE_YELLOW = 33, STYLE_CYAN = 36 } text_style;

void put_spaces(job *job, buffer *out, size_t count);

/* Adds text that is safe to show, in a style if the session has colour. */
void put_styled(const session *session, buffer *out, text_style style, clb_text text);

/* Where a line may end: at any space, or only between the items of a list. */
typedef enum { BREAK_WORDS, BREAK_ITEMS } line_breaks;

/* Adds the text to the current line, and continues it on further lines with that indent. */
void put_wrapped(const session *session, buffer *out, size_t indent, line_breaks breaks,
                 clb_text text);

/* Adds a line that is never wrapped. */
void put_line(const session *session, buffer *out, const char *lead, clb_text text);

/* Adds a line with a label, unless the value is empty. put_fact then empties it. */
void put_text_fact(const session *session, buffer *out, const char *label, clb_text value);
void put_fact(const session *session, buffer *out, const char *label, buffer *value);

/* Adds text under the value of the fact before, unless it is empty. */
void put_remark(const session *session, buffer *out, clb_text text);

/* Adds a line for each, with a label. */
void put_worded_facts(const session *session, buffer *out, worded_facts facts);

/* Adds wrapped lines that start with two characters of `lead`, unless the text is empty. */
void put_paragraph(const session *session, buffer *out, const char *lead, clb_text text);

/* The items with commas between them. put_items wraps that, and ends the line. */
clb_text join_items(job *job, const text_list *list);
void put_items(const session *session, buffer *out, size_t indent, const text_list *list);

/* The same after a label, unless there are none. */
void put_list(const session *session, buffer *out, const char *label, const text_list *list);

/* Adds "CL3.0 on spir64". */
void put_profile(const session *session, buffer *out);

/* Adds "1 name" or "2 names". */
void put_count(job *job, buffer *out, size_t count, const char *noun);

/* ---- Prototypes, aligned and under their gates ---- */

typedef struct {
    clb_text heading;
    VECTOR(size_t) members; /* the places of the items that have it */
} gate_group;

typedef VECTOR(gate_group) gate_groups;

/* Given each item's heading, returns the groups with the fewest conditions first. */
gate_groups group_by_heading(job *job, text_list headings);

/* Adds the overload's gate, less what the profile's version and target decide. */
void put_gate(const session *session, buffer *out, clb_overload overload);

void put_gate_heading(const session *session, buffer *out, clb_text gate);

/* Adds a line for each overload, with their parameters in columns. */
void put_prototypes(const session *session, buffer *out, const char *indent,
                    const clb_overload *overloads, size_t count);

/* The same, under a heading for each gate. */
void put_grouped(const session *session, buffer *out, overload_list overloads);

/* Adds each line under its heading. The empty heading is left out, or else is "always". */
void put_groups(const session *session, buffer *out, const folded_line *lines, text_list headings,
                bool names_always);

/* ---- Listings. In these, the overloads of one name must stand together. ---- */

typedef VECTOR(overload_list) name_families;

/* A family is one name, or with `is_by_stem` the names that differ only in a type, a width or a
 * mode, such as the conversions. */
name_families split_families(const session *session, overload_list overloads, bool is_by_stem);

/* Adds a heading, the summaries, the prototypes and the facts of one name or one family. */
void put_names(const session *session, buffer *out, overload_list overloads);

/* Adds only the prototypes, folded unless the session expands, and their variables. */
void put_folded(const session *session, buffer *out, overload_list overloads);

/* Adds "12 overloads of 3 names". */
void put_totals(job *job, buffer *out, overload_list overloads);

size_t count_names(overload_list overloads);

/* Each name with the number of its overloads. A large family is one item. */
text_list brief_names(const session *session, overload_list overloads);

/* ---- Constants, types, extensions and features ---- */

void put_constant_text(const session *session, const answer *reply, buffer *out);
void put_type_text(const session *session, clb_type type, buffer *out);
void put_flag_text(const session *session, const answer *reply, buffer *out);
void put_flag_table(const session *session, buffer *out, const text_list *names);

/* The members of a struct, as they are declared. */
text_list members_of(const session *session, clb_type type);

/* Finds the next of the profile's constants that is meant for the type. `index` starts at 0. */
bool next_value(const session *session, clb_type type, size_t *index, clb_definition *value);

/* What all of the joined constants need. */
clb_text joined_needs(job *job, conditions known, const arg_source *joined);

/* ---- A pattern: an answer for each name that it matches ---- */

/* `text` is the query as it was typed, which is refused if the profile has no such name. */
void ask_pattern(session *session, clb_text text, const char *pattern);

/* Prints the extensions and features that match, and returns how many there are. */
size_t print_flags(session *session, const char *pattern);

/* ---- --uses, --needs and --missing ---- */

void print_uses(session *session, source *file);
void print_needs(session *session, source *file);
void print_missing(session *session, source *file);

/* ---- --versus: what only one of two profiles has ---- */

/* The queries are names or patterns, to which the comparison is narrowed if there are any. */
void print_versus(session *session, const char *const *queries, size_t count);

/* ---- --clang-flags: the options under which Clang's driver builds as the profile would ---- */

/* Warns of each part of the profile that Clang cannot be told. */
void print_clang_flags(const session *session);

#endif
