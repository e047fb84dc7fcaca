/* Telling a call that a gate blocks from one that is wrong. */
#include "explain.h"

/* The rows that a call could resolve to, or that could spoil another's win. */
typedef struct {
    clb_rivals rivals;
    size_t winners; /* how many of the rows have no error */
} clb_contenders;

static void clb_collect_rivals(const clb_ranked_call *call, clb_range range, clb_contenders *found)
{
    for (clb_viable_row viable; clb_private_next_viable(call, &range, &viable);) {
        clb_private_add_rival(&found->rivals, clb_traits_of(call->profile->tables, viable.row).gate,
                              !viable.has_error);
        found->winners += !viable.has_error;
    }
}

/* Collects the rows that are viable under some fix. */
static void clb_survey(const clb_ranked_call *own, clb_contenders *found)
{
    clb_ranked_call call = *own;
    call.open = NULL;
    /* A pointer with no address space is private or generic as the fix turns out, and a private one
     * goes wherever a generic one does. */
    for (size_t index = 0; index < call.ranked; index++) {
        if (clb_is_pointer(call.operands[index].type) &&
            call.args[index].type.space == CLB_SPACE_DEFAULT)
            call.operands[index].type.space = CLB_SPACE_PRIVATE;
    }
    found->rivals.count = found->winners = 0;
    found->rivals.is_cut = false;
    clb_range rows = clb_rows_of(call.set);
    const clb_operand *lead = &call.operands[0];
    if (call.count > 0 && lead->converts == CLB_OPERAND_FIXED &&
        !clb_is_generic(call.profile->tables, call.set)) {
        rows.end = rows.first + call.set->loose;
        clb_collect_rivals(&call, rows, found);
        rows = clb_private_rows_led_by(call.profile->tables, call.set, lead->type.base,
                                       lead->type.width);
    }
    clb_collect_rivals(&call, rows, found);
}

static bool clb_is_exact(const clb_ranked_call *call, const clb_viable_row *viable)
{
    for (size_t index = 0; index < call->ranked; index++) {
        if ((viable->costs[index] & CLB_COST_RANK) != CLB_COST_EXACT)
            return false;
    }
    return true;
}

bool clb_private_closed_winner(const clb_ranked_call *own, uint32_t *row)
{
    clb_ranked_call call = *own;
    call.open = NULL;
    clb_viable_row best;
    const clb_status status = clb_private_choose(&call, &best);
    /* Exact matches tie when no profile has both, as for two versions of one function. */
    if (status == CLB_NO_MATCH || (status == CLB_AMBIGUOUS && !clb_is_exact(&call, &best)))
        return false;
    *row = best.row;
    return !clb_is_open(call.profile, clb_traits_of(call.profile->tables, best.row).gate);
}

/* Whether only the other language has the row, although this one has the name. */
static bool clb_is_foreign_row(const clb_ranked_call *call, uint32_t row)
{
    const clb_profile *profile = call->profile;
    if (!clb_private_is_foreign(profile, clb_traits_of(profile->tables, row).gate))
        return false;
    clb_range left = clb_rows_of(call->set);
    while (left.first < left.end &&
           clb_private_is_foreign(profile, clb_traits_of(profile->tables, left.first).gate))
        left.first++;
    return left.first < left.end;
}

static clb_block clb_search_for_fix(const clb_ranked_call *call, const clb_rivals *rivals,
                                    clb_fix *fix, uint32_t *row)
{
    const clb_goal goal = {NULL, 0, call->args, call->count, rivals, call->set};
    clb_search search;
    clb_private_start_search(&search, call->profile, &goal, fix);
    if (!clb_private_try_adding(&search, false)) {
        /* From here on, no search decides whether a gate is to blame. */
        if (!clb_private_closed_winner(call, row))
            return CLB_BLOCK_NONE;
        if (clb_is_foreign_row(call, *row))
            return CLB_BLOCK_FOREIGN;
        if (!clb_private_try_the_rest(&search, false))
            return CLB_BLOCK_UNFIXED;
    }
    *row = search.best_row;
    return CLB_BLOCK_FIXED;
}

clb_block clb_private_find_block(const clb_ranked_call *call, clb_fix *fix, uint32_t *row)
{
    clb_contenders found;
    clb_survey(call, &found);
    if (found.winners == 0)
        return CLB_BLOCK_NONE;
    /* If only one row could win, and wins once it is open, then every fix leads to it. */
    if (!fix && found.winners == 1 && clb_private_closed_winner(call, row))
        return clb_is_foreign_row(call, *row) ? CLB_BLOCK_FOREIGN : CLB_BLOCK_UNFIXED;
    clb_fix unwanted;
    return clb_search_for_fix(call, &found.rivals, fix ? fix : &unwanted, row);
}
