/* The search for the least change to a profile that reaches a goal. */
#ifndef CLB_SEARCH_H
#define CLB_SEARCH_H

#include "../rank/choose.h"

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

/* Whether a gate can open only in the other of OpenCL C and C++ for OpenCL. */
bool clb_private_is_foreign(const clb_profile *profile, clb_gate gate);

#endif
