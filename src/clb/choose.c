/* The best viable overload: the one that is no worse than each other on every argument, and
 * better than each on some. */
#include "choose.h"
#include "cost.h"
#include "overload.h"

/* An argument past the last possible parameter costs the same for every overload. */
typedef struct {
    const clb_profile *profile;
    size_t count, ranked;
    clb_operand operands[CLB_MAX_PARAMS];
} clb_ranked_call;

typedef struct {
    uint32_t row;
    uint32_t dubious; /* a bit for each argument */
    uint8_t costs[CLB_MAX_PARAMS];
} clb_viable_row;

typedef struct {
    bool found;
    uint32_t doubt_end; /* the rows before this one may not all be worse than the best */
    clb_viable_row best;
} clb_tournament;

static void clb_prepare_call(clb_ranked_call *call, const clb_profile *profile, const clb_arg *args,
                             size_t count)
{
    call->profile = profile;
    call->count = count;
    call->ranked = count < CLB_MAX_PARAMS ? count : (size_t)CLB_MAX_PARAMS;
    for (size_t index = 0; index < call->ranked; index++)
        call->operands[index] = clb_operand_of(profile, &args[index]);
}

/* Finds the next viable row of a range, and moves the range past it. */
static bool clb_next_viable(const clb_ranked_call *call, clb_range *range, clb_viable_row *viable)
{
    const clb_profile *profile = call->profile;
    const clb_tables *tables = profile->tables;
    const clb_row_record *rows = clb_view_rows(tables);
    const clb_traits_record *all_traits = clb_view_traits(tables);
    const uint16_t *params = clb_view_params(tables);
    const clb_type *types = clb_view_types(tables);
    const clb_base_record *bases = clb_view_bases(tables);
    for (uint32_t row = range->first; row < range->end; row++) {
        const clb_traits_record traits = all_traits[rows[row].traits];
        if (!clb_takes_count(traits, call->count) || !clb_is_open(profile, traits.gate))
            continue;
        size_t index = 0;
        viable->dubious = 0;
        for (; index < traits.param_count; index++) {
            const clb_type param = types[params[rows[row].params + index]];
            const unsigned cost = clb_cost(profile, bases, &call->operands[index], param);
            if (cost == CLB_COST_IMPOSSIBLE)
                break;
            viable->costs[index] = (uint8_t)cost;
            viable->dubious |= (uint32_t)((cost & CLB_COST_RANK) == CLB_COST_DUBIOUS) << index;
        }
        if (index < traits.param_count)
            continue;
        for (; index < call->ranked; index++)
            viable->costs[index] = CLB_COST_ELLIPSIS;
        viable->row = row;
        range->first = row + 1;
        return true;
    }
    return false;
}

/* Before it compares ranks, Clang prefers the row that spares an argument a dubious conversion. */
static bool clb_beats(const clb_ranked_call *call, const clb_viable_row *a, const clb_viable_row *b)
{
    if (a->dubious != b->dubious)
        return (a->dubious & ~b->dubious) == 0;
    bool better = false;
    for (size_t index = 0; index < call->ranked; index++) {
        if (clb_costs_less(b->costs[index], a->costs[index]))
            return false;
        better |= clb_costs_less(a->costs[index], b->costs[index]);
    }
    return better;
}

/* Beating is not transitive, so a new best leaves the rows before it in doubt. */
static void clb_compete(const clb_ranked_call *call, clb_range range, clb_tournament *state)
{
    clb_viable_row rival;
    while (clb_next_viable(call, &range, &rival)) {
        if (!state->found) {
            state->best = rival;
            state->found = true;
        } else if (!clb_beats(call, &state->best, &rival)) {
            state->doubt_end = rival.row + 1;
            if (clb_beats(call, &rival, &state->best))
                state->best = rival;
        }
    }
}

static bool clb_beats_doubted(const clb_ranked_call *call, clb_range range,
                              const clb_tournament *state)
{
    clb_viable_row rival;
    if (range.end > state->doubt_end)
        range.end = state->doubt_end;
    while (clb_next_viable(call, &range, &rival)) {
        if (rival.row != state->best.row && !clb_beats(call, &state->best, &rival))
            return false;
    }
    return true;
}

/* The rows outside the first argument's own type lose to a best that takes that argument exactly,
 * unless they can do better on another argument. */
static bool clb_is_unbeatable(const clb_ranked_call *call, const clb_viable_row *best)
{
    for (size_t index = 1; index < call->ranked; index++) {
        if (best->costs[index] != CLB_COST_EXACT)
            return false;
    }
    return (best->costs[0] & CLB_COST_RANK) == CLB_COST_EXACT;
}

static clb_status clb_choose_best(const clb_ranked_call *call, const clb_set_record *set,
                                  uint32_t *row)
{
    const clb_range loose = {set->first, set->first + set->loose};
    clb_range rest = {loose.end, set->first + set->count};
    clb_tournament state;
    state.found = false;
    state.doubt_end = 0;
    clb_compete(call, loose, &state);

    if (call->count > 0 && rest.first < rest.end) {
        const clb_operand *lead = &call->operands[0];
        const clb_range own =
            clb_private_rows_led_by(call->profile->tables, set, lead->type.base, lead->type.width);
        const bool converts = clb_is_pointer(lead->type) ||
                              (lead->type.width == 0 && clb_is_arithmetic_kind(lead->kind));
        const clb_tournament before = state;
        clb_compete(call, own, &state);
        if (!converts || (state.found && clb_is_unbeatable(call, &state.best))) {
            rest = own;
        } else {
            state = before;
            clb_compete(call, rest, &state);
        }
    }
    if (!state.found)
        return CLB_NO_MATCH;
    *row = state.best.row;
    if (state.doubt_end > 0 &&
        !(clb_beats_doubted(call, loose, &state) && clb_beats_doubted(call, rest, &state)))
        return CLB_AMBIGUOUS;
    for (size_t index = 0; index < call->ranked; index++) {
        if (state.best.costs[index] & CLB_COST_ERROR)
            return CLB_NO_MATCH;
    }
    return CLB_OK;
}

/* Shapes are not ranked. The one with the most parameters says the most about the call. */
static clb_status clb_choose_shape(const clb_profile *profile, const clb_set_record *set,
                                   size_t count, uint32_t *shape)
{
    clb_status status = CLB_NO_MATCH;
    for (uint32_t row = set->first; row < set->first + set->count; row++) {
        const clb_traits_record traits = clb_traits_of(profile->tables, row);
        if (!clb_takes_count(traits, count) || !clb_is_open(profile, traits.gate))
            continue;
        if (status == CLB_NO_MATCH ||
            traits.param_count > clb_traits_of(profile->tables, *shape).param_count)
            *shape = row;
        status = CLB_GENERIC;
    }
    return status;
}

size_t clb_private_blocked_arg(const clb_profile *profile, const clb_arg *args, size_t count)
{
    size_t index = 0;
    while (index < count && clb_type_blocker(profile, args[index].type) == CLB_ALWAYS)
        index++;
    return index;
}

clb_status clb_private_choose(const clb_profile *profile, clb_name name, const clb_arg *args,
                              size_t count, uint32_t *row)
{
    if (clb_private_blocked_arg(profile, args, count) < count)
        return CLB_DISABLED;
    const clb_set_record *set = clb_set_of(profile->tables, name);
    if (clb_traits_of(profile->tables, set->first).bits & CLB_TRAIT_GENERIC)
        return clb_choose_shape(profile, set, count, row);
    clb_ranked_call call;
    clb_prepare_call(&call, profile, args, count);
    return clb_choose_best(&call, set, row);
}

static bool clb_is_beaten(const clb_ranked_call *call, clb_range all, const clb_viable_row *viable)
{
    clb_viable_row rival;
    while (clb_next_viable(call, &all, &rival)) {
        if (clb_beats(call, &rival, viable))
            return true;
    }
    return false;
}

size_t clb_ties(const clb_profile *profile, const clb_call *call, clb_overload *tied,
                size_t capacity)
{
    clb_name name = 0;
    clb_tournament state;
    state.found = false;
    if (!clb_name_find(profile->tables, call->name.data, call->name.length, &name) ||
        clb_private_choose(profile, name, call->args, call->count, &state.best.row) !=
            CLB_AMBIGUOUS)
        return 0;
    clb_ranked_call ranked;
    clb_prepare_call(&ranked, profile, call->args, call->count);
    const clb_set_record *set = clb_set_of(profile->tables, name);
    const clb_range all = {set->first, set->first + set->count};
    clb_compete(&ranked, all, &state);

    size_t count = 0;
    clb_viable_row viable;
    for (clb_range left = all; clb_next_viable(&ranked, &left, &viable);) {
        if (clb_beats(&ranked, &state.best, &viable) || clb_is_beaten(&ranked, all, &viable))
            continue;
        if (count < capacity)
            tied[count] = clb_overload_at(name, viable.row);
        count++;
    }
    return count;
}
