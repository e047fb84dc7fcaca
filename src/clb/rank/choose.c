/* The best viable overload: the one that is no worse than each other on every argument, and
 * better than each on some. */
#include "choose.h"

/* Trying this many rows costs less than searching for the right ones. */
enum { CLB_FEW_ROWS = 3 };

typedef struct {
    const clb_ranked_call *call;
    size_t sifter; /* the argument that sifts the rows, or CLB_NO_SIFTER */
    bool found;
    uint32_t doubt_end; /* the rows before this one may not all be worse than the best */
    clb_viable_row *best;
} clb_tournament;

/* Before it compares ranks, Clang prefers the row that spares an argument a dubious conversion. */
bool clb_private_beats(const clb_ranked_call *call, const clb_viable_row *a,
                       const clb_viable_row *b)
{
    if (a->dubious != b->dubious)
        return (a->dubious & ~b->dubious) == 0;
    bool better = false;
    for (size_t index = 0; index < call->ranked; index++) {
        if (clb_costs_less(b->costs[index], a->costs[index]))
            return false;
        better = better || clb_costs_less(a->costs[index], b->costs[index]);
    }
    return better;
}

/* Beating is not transitive, so a new best leaves the rows before it in doubt. */
static void clb_compete(clb_tournament *state, clb_range range)
{
    const clb_ranked_call *call = state->call;
    if (!state->found)
        state->found = clb_private_next_sifted(call, state->sifter, &range, state->best);
    if (!state->found)
        return;
    clb_viable_row rival;
    while (range.first < range.end &&
           clb_private_next_sifted(call, state->sifter, &range, &rival)) {
        if (clb_private_beats(call, state->best, &rival))
            continue;
        state->doubt_end = rival.row + 1;
        if (clb_private_beats(call, &rival, state->best))
            *state->best = rival;
    }
}

static bool clb_beats_doubted(const clb_tournament *state, clb_range range)
{
    clb_viable_row rival;
    if (range.end > state->doubt_end)
        range.end = state->doubt_end;
    while (clb_private_next_sifted(state->call, state->sifter, &range, &rival)) {
        if (rival.row != state->best->row && !clb_private_beats(state->call, state->best, &rival))
            return false;
    }
    return true;
}

/* Whether the best beats each row that is worse on the first argument, as it does unless such a row
 * can do better on another. */
static bool clb_is_exact_after_lead(const clb_ranked_call *call, const clb_viable_row *best)
{
    for (size_t index = 1; index < call->ranked; index++) {
        if (best->costs[index] != CLB_COST_EXACT)
            return false;
    }
    return true;
}

/* Whether the best beats all the rows that were sifted out. A fixed argument sifts out none that is
 * viable, a pointer the dubious ones, and a leading number those that widen it. */
static bool clb_beats_sifted(const clb_tournament *state)
{
    const clb_ranked_call *call = state->call;
    if (state->sifter == CLB_NO_SIFTER ||
        call->operands[state->sifter].converts == CLB_OPERAND_FIXED)
        return true;
    if (!state->found)
        return false;
    if (call->operands[state->sifter].converts == CLB_OPERAND_POINTER)
        return state->best->dubious == 0;
    return state->best->costs[0] < CLB_COST_WIDENING && clb_is_exact_after_lead(call, state->best);
}

static void clb_restart(clb_tournament *state, size_t sifter, clb_range range)
{
    state->sifter = sifter;
    state->found = false;
    state->doubt_end = 0;
    clb_compete(state, range);
}

/* Tries the loose rows and those led by the first argument's own type, which mostly settles it. If
 * so, narrows `rest` to the latter. */
static bool clb_try_own_rows(clb_tournament *state, clb_range loose, clb_range *rest)
{
    const clb_ranked_call *call = state->call;
    const clb_operand *lead = &call->operands[0];
    const clb_range own = clb_private_rows_led_by(call->profile->tables, call->set, lead->type.base,
                                                  lead->type.width);
    if (loose.first < loose.end)
        clb_compete(state, loose);
    clb_compete(state, own);
    const bool is_unbeatable = state->found && state->best->costs[0] < CLB_COST_PROMOTION &&
                               clb_is_exact_after_lead(call, state->best);
    if (!clb_beats_sifted(state) || !(is_unbeatable || lead->converts == CLB_OPERAND_FIXED))
        return false;
    *rest = own;
    return true;
}

static clb_status clb_choose_best(const clb_ranked_call *call, clb_viable_row *best)
{
    const clb_range all = clb_rows_of(call->set);
    const clb_range loose = {all.first, all.first + call->set->loose};
    clb_range rest = {loose.end, all.end};
    clb_tournament state = {call, call->sifter, false, 0, best};
    if (call->count == 0 || call->set->count <= CLB_FEW_ROWS) {
        clb_restart(&state, CLB_NO_SIFTER, all);
    } else if (rest.first == rest.end || !clb_try_own_rows(&state, loose, &rest)) {
        /* A number with no row of its own type most likely goes to another scalar. */
        const bool sifts_by_lead = call->sifter == CLB_NO_SIFTER && !state.found &&
                                   call->operands[0].converts == CLB_OPERAND_NUMBER;
        clb_restart(&state, sifts_by_lead ? 0 : call->sifter, all);
        if (!clb_beats_sifted(&state))
            clb_restart(&state, CLB_NO_SIFTER, all);
    }
    if (!state.found)
        return CLB_NO_MATCH;
    if (state.doubt_end > 0 &&
        !(clb_beats_doubted(&state, loose) && clb_beats_doubted(&state, rest)))
        return CLB_AMBIGUOUS;
    return best->has_error ? CLB_NO_MATCH : CLB_OK;
}

/* Shapes are not ranked. The one with the most parameters says the most about the call. */
static clb_status clb_choose_shape(const clb_ranked_call *call, clb_viable_row *best)
{
    const clb_tables *tables = call->profile->tables;
    clb_range left = clb_rows_of(call->set);
    if (!clb_private_next_viable(call, &left, best))
        return CLB_NO_MATCH;
    for (clb_viable_row shape; clb_private_next_viable(call, &left, &shape);) {
        if (clb_traits_of(tables, shape.row).param_count >
            clb_traits_of(tables, best->row).param_count)
            best->row = shape.row;
    }
    return CLB_GENERIC;
}

clb_status clb_private_choose(const clb_ranked_call *call, clb_viable_row *best)
{
    if (clb_is_generic(call->profile->tables, call->set))
        return clb_choose_shape(call, best);
    return clb_choose_best(call, best);
}
