/* Why a call is refused: a gate blocks an overload, or the call is wrong. */
#ifndef CLB_REFUSAL_H
#define CLB_REFUSAL_H

#include "../rank/choose.h"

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

#endif
