/* Why a call is refused, and the search for the least change to a profile that reaches a goal. */
#ifndef CLB_EXPLAIN_PRIVATE_H
#define CLB_EXPLAIN_PRIVATE_H

#include "../rank/choose.h"

/* ---- Why a call is refused: a gate blocks an overload, or the call is wrong ---- */

typedef enum {
    CLB_BLOCK_NONE,    /* opening gates would not help */
    CLB_BLOCK_FOREIGN, /* the language has the name, but only the other one has the overload */
    CLB_BLOCK_UNFIXED, /* no option opens the gate, or the search ran out */
    CLB_BLOCK_FIXED
} clb_block;

/* Sets `row` unless nothing blocks the call, and `fix` if there is one. If `fix` is NULL the search
 * may be skipped, so CLB_BLOCK_UNFIXED then does not mean that there is no fix. */
clb_block clb_private_find_block(const clb_ranked_call *call, clb_fix *fix, uint32_t *row);

/* The row that would win if every gate were open. Returns false unless there is one and its gate is
 * closed. */
bool clb_private_closed_winner(const clb_ranked_call *call, uint32_t *row);

/* Sets all of `nearest` but the name of its overload. */
void clb_private_nearest(const clb_ranked_call *call, clb_mismatch *nearest);

/* clb_private_prepare for a call by name. Returns false if the name is unknown. */
bool clb_private_prepare_named(clb_ranked_call *ranked, const clb_profile *profile,
                               const clb_call *call, clb_name *name);

/* ---- The search for the least change to a profile that reaches a goal ---- */

enum { CLB_MAX_RIVALS = 256, CLB_KEPT_FAILURES = 32 };

/* The gate of some rows. Those that cannot win still matter, since they may spoil another's win. */
typedef struct {
    clb_gate gate;
    bool can_win;
} clb_rival;

typedef struct {
    size_t count;
    bool is_cut; /* there were too many to list */
    clb_rival items[CLB_MAX_RIVALS];
} clb_rivals;

/* What the changed profile must have. A part that is NULL asks for nothing. */
typedef struct {
    const clb_gate *gates; /* all of these */
    size_t gate_count;
    const clb_arg *args; /* the types of these */
    size_t arg_count;
    const clb_rivals *rivals;  /* one of these that can win */
    const clb_set_record *set; /* and a call of this set with `args` must resolve */
} clb_goal;

/* What a search may change. */
enum {
    CLB_MAY_ADD = 1,
    CLB_MAY_ADD_NAMED = 2, /* a vendor's stand-in for a Khronos flag */
    CLB_MAY_REMOVE = 4,
    CLB_MAY_MOVE = 8 /* to any version and target */
};

typedef struct {
    const clb_profile *original;
    clb_goal goal;
    clb_profile profile; /* of its open gates, only those that the goal reads are kept up to date */
    uint64_t rules;      /* a bit for each that may apply to the goal's types */
    unsigned allowed;
    clb_gate rival; /* the one that is being opened */
    size_t steps;
    uint64_t failures[CLB_KEPT_FAILURES];
    size_t failure_count;
    clb_fix trial;
    uint16_t language_switches; /* 1 if the trial starts with the flag of a language, or 0 */

    bool found;
    clb_fix *best;
    uint32_t best_row; /* what the call then resolves to */
} clb_search;

void clb_private_add_rival(clb_rivals *rivals, clb_gate gate, bool can_win);

void clb_private_start_search(clb_search *search, const clb_profile *profile, const clb_goal *goal,
                              clb_fix *fix);

/* Tries adding flags and raising the version. `wants_oldest` puts the version before the number of
 * options. Returns whether a fix has been found. */
bool clb_private_try_adding(clb_search *search, bool wants_oldest);

/* Tries all else that a fix may do, until one is found. */
bool clb_private_try_the_rest(clb_search *search, bool wants_oldest);

/* The C++ for OpenCL that goes with a version, or NULL. */
static inline const clb_language_record *clb_cpp_at(const clb_tables *tables, clb_version version)
{
    for (uint32_t row = 0; row < tables->languages.count; row++) {
        if (clb_view_languages(tables)[row].version == version)
            return &clb_view_languages(tables)[row];
    }
    return NULL;
}

/* Whether a gate can open only in the other of OpenCL C and C++ for OpenCL. */
bool clb_private_is_foreign(const clb_profile *profile, clb_gate gate);

#endif
