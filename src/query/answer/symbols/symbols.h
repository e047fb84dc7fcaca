/* Answering for symbols and instructions, one at a time or all of those in compiled code. */
#ifndef QUERY_ANSWER_SYMBOLS_H
#define QUERY_ANSWER_SYMBOLS_H

#include "query/answer/answer.h"
#include "query/read/symbols/symbols.h"

typedef VECTOR(answer) answer_list;

/* ---- Which overloads a symbol or an instruction stands for ---- */

/* SPIR-V drops signs and SPIR 1.2 drops an image's access, so several overloads may fit. A profile
 * needs only one of them. */
typedef struct {
    clb_status status; /* CLB_OK, even if gates block them; CLB_NO_MATCH, _UNKNOWN or _INVALID */
    clb_symbol_form form;
    clb_name name;                      /* for CLB_NO_MATCH */
    overload_list overloads;            /* for CLB_OK, the likeliest first */
    const clb_instruction *instruction; /* or NULL if it stands for none */
} symbol_match;

symbol_match identify_symbol(const session *session, clb_text symbol);
symbol_match identify_instruction(const session *session, const clb_instruction *instruction);

/* The constants of a call such as __spirv_ControlBarrier(3, 3, 0) choose among the overloads. */
symbol_match identify_with_constants(const session *session, const clb_instruction *instruction,
                                     const constant_args *args);

/* A bit for each operand of an overload's instruction that the caller chooses. */
typedef struct {
    uint32_t scopes, orders;
} chosen_operands;

chosen_operands operands_chosen_by(const session *session, clb_overload overload);

/* The value of --symbol-prefix under which an unknown symbol is a builtin's, or empty text. */
clb_text likely_prefix(const session *session, clb_text symbol);

/* ---- Queries ---- */

void answer_symbol(const session *session, clb_text symbol, answer *reply);

/* The same for a symbol that has been identified. */
void answer_match(const session *session, clb_text symbol, const symbol_match *match,
                  answer *reply);

/* Whether a word that is no builtin's name is a symbol, such as __read_pipe_2 or _printf. */
bool is_plain_symbol(const session *session, clb_text word);

/* For a name such as OpImageRead, fmin_common or GlobalInvocationId. Returns false, and leaves the
 * reply alone, if the word is none. */
bool answer_instruction(const session *session, clb_text word, answer *reply);

/* ---- All that a compiled kernel demands of a profile ---- */

typedef struct {
    clb_text label;     /* the symbol, the instruction, or words such as "the capability Float64" */
    symbol_match match; /* of a call */
    gate_list gates;    /* any one of which will do; none for a type */
    clb_type type;
} demand;

typedef VECTOR(demand) demand_list;

static inline bool is_call(const demand *wanted)
{
    return wanted->match.overloads.count > 0;
}

typedef struct {
    demand_list all;
    answer_list refused;       /* what is not understood, or is refused whatever the flags */
    size_t own_calls;          /* of the user's functions, each of which has drawn a warning */
    clb_version spirv_version; /* 0 unless it is a module */
} demands;

/* Moves the session to the target that the code tells, if it does. */
void take_target(session *session, const compiled_code *code);

/* With `counts_defined`, a builtin that the code defines for itself counts as called. */
demands find_demands(const session *session, const compiled_code *code, bool counts_defined);

/* A gate that the profile lacks for the demand, or CLB_ALWAYS if it is met. */
clb_gate blocker_of(const clb_profile *profile, const demand *wanted);

/* ---- --uses, --needs and --missing, which move the session to their answer's profile ---- */

typedef struct {
    answer_list listed; /* one for each name that is called */
    answer_list refused;
    size_t calls, lacking_calls, own_calls;
} uses_report;

uses_report answer_uses(session *session, const compiled_code *code);

/* The least profile, and then a refusal for each thing that is not understood. */
answer_list answer_needs(session *session, const compiled_code *code);

typedef struct {
    map offered;        /* overloads */
    answer_list strays; /* the symbols that only look like builtins' */
} library_report;

library_report survey_library(session *session, const compiled_code *code);

/* The profile's overloads of a name that the library lacks, of `wanted` that have a symbol. */
answer answer_missing(const session *session, const library_report *library, clb_name name,
                      size_t *wanted);

#endif
