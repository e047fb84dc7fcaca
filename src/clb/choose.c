/* The best viable overload: the one that is no worse than each other on every argument, and
 * better than each on some. */
#include "choose.h"

/* Trying this many rows costs less than searching for the right ones. */
enum { CLB_FEW_ROWS = 3 };

typedef struct {
    const clb_ranked_call *call;
    size_t sifter; /* the call's, unless dubious rows matter */
    bool found;
    uint32_t doubt_end; /* the rows before this one may not all be worse than the best */
    clb_viable_row *best;
} clb_tournament;

size_t clb_private_blocked_arg(const clb_profile *profile, const clb_arg *args, size_t count)
{
    size_t index = 0;
    while (index < count && clb_type_blocker(profile, args[index].type) == CLB_ALWAYS)
        index++;
    return index;
}

/* Whether only a parameter of the argument's own element, or one that takes any pointer, takes it
 * without a dubious conversion. */
static bool clb_can_sift(const clb_operand *operand)
{
    return operand->converts == CLB_OPERAND_FIXED ||
           (operand->converts == CLB_OPERAND_POINTER && operand->constant != CLB_ZERO &&
            operand->kind != CLB_KIND_VOID && operand->kind != CLB_KIND_ENUM);
}

bool clb_private_prepare(clb_ranked_call *call, const clb_profile *profile,
                         const clb_set_record *set, const clb_arg *args, size_t count)
{
    const clb_tables *tables = profile->tables;
    const size_t ranked = count < CLB_MAX_PARAMS ? count : (size_t)CLB_MAX_PARAMS;
    bool is_sure = profile->opaque.closed_rules == 0 && count == ranked;
    size_t sifter = CLB_NO_SIFTER;
    for (size_t index = 0; index < ranked; index++) {
        const clb_type *type = clb_checked(tables, &args[index].type);
        is_sure &= clb_is_open(profile, clb_view_bases(tables)[type->base].gate);
        clb_make_operand(profile, type, args[index].constant, &call->operands[index]);
        sifter = clb_can_sift(&call->operands[index]) ? index : sifter;
    }
    call->profile = profile;
    call->set = set;
    call->open = profile->opaque.open;
    call->args = args;
    call->count = count;
    call->ranked = ranked;
    call->sifter = sifter;
    return is_sure || clb_private_blocked_arg(profile, args, count) == count;
}

/* Returns false as soon as a parameter cannot take its argument. */
static inline bool clb_rank_row(const clb_ranked_call *call, const uint16_t *params, size_t count,
                                clb_viable_row *viable)
{
    const clb_type *types = clb_view_types(call->profile->tables);
    const clb_base_record *bases = clb_view_bases(call->profile->tables);
    viable->dubious = 0;
    viable->has_error = false;
    for (size_t index = 0; index < count; index++) {
        const unsigned cost =
            clb_cost(call->profile, bases, &call->operands[index], &types[params[index]]);
        if (cost >= CLB_COST_DUBIOUS) {
            if (cost == CLB_COST_IMPOSSIBLE)
                return false;
            viable->dubious |= UINT32_C(1) << index;
            viable->has_error |= (cost & CLB_COST_ERROR) != 0;
        }
        viable->costs[index] = (uint16_t)cost;
    }
    for (size_t index = count; index < call->ranked; index++)
        viable->costs[index] = CLB_COST_ELLIPSIS;
    return true;
}

/* The first row of a range that takes part, and whose parameter is like the sifting argument. */
static inline uint32_t clb_sift(const clb_ranked_call *call, size_t sifter, clb_range range)
{
    const clb_tables *tables = call->profile->tables;
    for (uint32_t row = range.first; row < range.end; row++) {
        const clb_traits_record traits = clb_traits_of(tables, row);
        if (!clb_takes_count(traits, call->count) || !clb_takes_part(call, traits.gate))
            continue;
        if (sifter >= traits.param_count)
            return row;
        const clb_operand *from = &call->operands[sifter];
        const clb_type *to = &clb_view_types(tables)[clb_params_of(tables, row)[sifter]];
        const clb_base_record *base = &clb_view_bases(tables)[to->base];
        if (to->width == from->type.width && (from->converts == CLB_OPERAND_NUMBER ||
                                              clb_behind(call->profile, base) == from->type.base))
            return row;
        if (from->converts == CLB_OPERAND_POINTER &&
            (base->kind <= CLB_KIND_BOOL || base->kind == CLB_KIND_ENUM))
            return row;
    }
    return range.end;
}

static bool clb_next_sifted(const clb_ranked_call *call, size_t sifter, clb_range *range,
                            clb_viable_row *viable)
{
    const clb_tables *tables = call->profile->tables;
    for (clb_range left = *range; (left.first = clb_sift(call, sifter, left)) < left.end;
         left.first++) {
        const clb_traits_record traits = clb_traits_of(tables, left.first);
        /* The compiler checks a shape's arguments itself. */
        const size_t checked = traits.bits & CLB_TRAIT_GENERIC ? 0 : traits.param_count;
        if (clb_rank_row(call, clb_params_of(tables, left.first), checked, viable)) {
            viable->row = left.first;
            range->first = left.first + 1;
            return true;
        }
    }
    return false;
}

bool clb_private_next_viable(const clb_ranked_call *call, clb_range *range, clb_viable_row *viable)
{
    const bool is_fixed = call->sifter != CLB_NO_SIFTER &&
                          call->operands[call->sifter].converts == CLB_OPERAND_FIXED &&
                          !clb_is_generic(call->profile->tables, call->set);
    return clb_next_sifted(call, is_fixed ? call->sifter : (size_t)CLB_NO_SIFTER, range, viable);
}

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
    if (!state->found &&
        !(state->found = clb_next_sifted(call, state->sifter, &range, state->best)))
        return;
    clb_viable_row rival;
    while (range.first < range.end && clb_next_sifted(call, state->sifter, &range, &rival)) {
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
    while (clb_next_sifted(state->call, state->sifter, &range, &rival)) {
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
    if (!clb_beats_sifted(state) || (lead->converts != CLB_OPERAND_FIXED &&
                                     !(state->found && state->best->costs[0] < CLB_COST_PROMOTION &&
                                       clb_is_exact_after_lead(call, state->best))))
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
        const bool has_only_numbers =
            call->sifter == CLB_NO_SIFTER && call->operands[0].converts == CLB_OPERAND_NUMBER;
        clb_restart(&state, has_only_numbers && !state.found ? 0 : call->sifter, all);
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
