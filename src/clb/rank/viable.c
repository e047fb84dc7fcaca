/* Readying a call, and finding the rows that can take it.
 *
 * Ranking a row is costly, so one argument sifts the rows first: a row is passed over unless its
 * parameter is like that argument. */
#include "choose.h"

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

static inline bool clb_is_like(const clb_profile *profile, const clb_operand *from,
                               const clb_type *to)
{
    if (to->width != from->type.width && from->converts != CLB_OPERAND_POINTER)
        return false;
    const clb_base_record *base = &clb_view_bases(profile->tables)[to->base];
    if (from->converts == CLB_OPERAND_POINTER &&
        (base->kind <= CLB_KIND_BOOL || base->kind == CLB_KIND_ENUM))
        return true;
    return to->width == from->type.width &&
           (from->converts == CLB_OPERAND_NUMBER || clb_behind(profile, base) == from->type.base);
}

/* The first row of a range that takes part, and whose parameter is like the sifting argument. Most
 * rows fail on that parameter, so it is tried first. */
static inline uint32_t clb_sift(const clb_ranked_call *call, size_t sifter, clb_range range)
{
    const clb_tables *tables = call->profile->tables;
    const clb_type *types = clb_view_types(tables);
    for (uint32_t row = range.first; row < range.end; row++) {
        const clb_traits_record traits = clb_traits_of(tables, row);
        if (sifter < CLB_NO_SIFTER && sifter < traits.param_count &&
            !clb_is_like(call->profile, &call->operands[sifter],
                         &types[clb_params_of(tables, row)[sifter]]))
            continue;
        if (clb_takes_count(traits, call->count) && clb_takes_part(call, traits.gate))
            return row;
    }
    return range.end;
}

bool clb_private_next_sifted(const clb_ranked_call *call, size_t sifter, clb_range *range,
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
    return clb_private_next_sifted(call, is_fixed ? call->sifter : (size_t)CLB_NO_SIFTER, range,
                                   viable);
}
