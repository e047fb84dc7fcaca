/* The conversions of pointers and enums, and those to opaque types. C and C++ differ only here. */
#include "cost.h"

/* C++ has none of the conversions that only C's assignment allows. */
static unsigned clb_only_in_c(const clb_profile *profile, unsigned cost)
{
    return clb_is_cpp(profile) ? (unsigned)CLB_COST_IMPOSSIBLE : cost;
}

/* An enum is compatible with the integer under it. */
static uint16_t clb_without_enum(const clb_base_record *bases, uint16_t base)
{
    return bases[base].kind == CLB_KIND_ENUM ? bases[base].element : base;
}

/* Two of C's scalars may have one size, as long and long long do, but each has its own letter in a
 * symbol. */
static char clb_letter_of(const clb_profile *profile, uint16_t base)
{
    return *clb_string_at(profile->tables, clb_view_bases(profile->tables)[base].mangled);
}

/* Whether two pointees differ at most in their sign, which Clang grants no vector and no enum.
 * Apart from the three chars, the letter of an unsigned type is next to that of the signed one. */
static bool clb_differ_in_sign(const clb_profile *profile, const clb_operand *from, uint16_t to,
                               uint8_t width)
{
    const clb_base_record *base = &clb_view_bases(profile->tables)[to];
    if (from->type.width != 0 || width != 0 || from->bits != base->bits ||
        !clb_is_plain_integer(from->kind) || !clb_is_plain_integer(base->kind))
        return false;
    const int apart = clb_letter_of(profile, from->type.base) - clb_letter_of(profile, to);
    return base->bits == 8 || apart == 1 || apart == -1;
}

bool clb_private_promotes_float(const clb_profile *profile, uint16_t from, uint16_t to)
{
    const char source = clb_letter_of(profile, from);
    const char target = clb_letter_of(profile, to);
    if (target == 'd')
        return source == 'f';
    return (target == 'e' || target == 'g') && (source == 'f' || source == 'd') &&
           !clb_is_cpp(profile);
}

/* The address spaces fit, unless the argument is NULL. */
static unsigned clb_cost_between_pointers(const clb_profile *profile, const clb_operand *from,
                                          const clb_type *to)
{
    const clb_base_record *bases = clb_view_bases(profile->tables);
    const clb_type *type = &from->type;
    const uint16_t behind = clb_behind(profile, &bases[to->base]);
    const bool same = type->base == behind && type->width == to->width;
    const bool to_void = bases[behind].kind == CLB_KIND_VOID;
    const bool is_null = from->constant == CLB_ZERO;
    /* NULL goes to any pointer, except that in C it keeps its qualifiers to another void pointer.
     */
    if (is_null && (!same || clb_is_cpp(profile)))
        return CLB_COST_CONVERSION;
    if (is_null && !clb_space_fits(type->space, to->space))
        return CLB_COST_TO_VOID;

    const bool compatible = type->width == to->width &&
                            clb_without_enum(bases, type->base) == clb_without_enum(bases, behind);
    if (!compatible && !to_void && from->kind != CLB_KIND_VOID) {
        const bool is_warning = clb_differ_in_sign(profile, from, behind, to->width);
        return clb_only_in_c(profile, CLB_COST_DUBIOUS | (is_warning ? 0 : CLB_COST_ERROR));
    }
    if (type->flags & ~to->flags) /* dropping const or volatile is only a warning */
        return clb_only_in_c(profile, CLB_COST_DUBIOUS);

    const unsigned gains =
        (unsigned)(to->flags & ~type->flags) | (type->space != to->space ? CLB_GAINS_GENERIC : 0);
    if (same)
        return is_null && gains ? (unsigned)CLB_COST_TO_VOID : CLB_COST_EXACT | gains;
    return to_void ? CLB_COST_TO_VOID | gains : clb_only_in_c(profile, CLB_COST_C_ONLY);
}

unsigned clb_private_pointer_cost(const clb_profile *profile, const clb_operand *from,
                                  const clb_type *to)
{
    const bool is_null = from->constant == CLB_ZERO;
    if (to->flags & CLB_POINTER)
        return is_null || clb_space_fits(from->type.space, to->space)
                   ? clb_cost_between_pointers(profile, from, to)
                   : (unsigned)CLB_COST_IMPOSSIBLE;
    const clb_base_record *base = &clb_view_bases(profile->tables)[to->base];
    if (base->kind == CLB_KIND_BOOL) /* nullptr is no truth value */
        return is_null ? clb_only_in_c(profile, CLB_COST_TO_BOOL) : (unsigned)CLB_COST_TO_BOOL;
    return is_null && base->source == CLB_FROM_POINTER ? clb_only_in_c(profile, CLB_COST_C_ONLY)
                                                       : (unsigned)CLB_COST_IMPOSSIBLE;
}

/* C promotes an enum to the type under it, and C++ to int, which holds all of its values. */
static bool clb_promotes_enum(const clb_profile *profile, const clb_operand *from, uint16_t to)
{
    const clb_base_record *bases = clb_view_bases(profile->tables);
    if (clb_is_cpp(profile) && from->bits <= 32)
        return bases[to].kind == CLB_KIND_SIGNED && bases[to].bits == 32;
    return bases[from->type.base].element == to;
}

static unsigned clb_cost_to_opaque(const clb_profile *profile, const clb_operand *from,
                                   const clb_base_record *base)
{
    if (base->source == CLB_FROM_INTEGER)
        return from->constant != CLB_VARIABLE ? (unsigned)CLB_COST_CONVERSION
                                              : clb_only_in_c(profile, CLB_COST_C_ONLY);
    return from->constant == CLB_ZERO && base->source != CLB_FROM_NOTHING ? CLB_COST_NULL_HANDLE
                                                                          : CLB_COST_IMPOSSIBLE;
}

unsigned clb_private_rare_cost(const clb_profile *profile, const clb_operand *from,
                               const clb_type *to)
{
    const clb_base_record *base = &clb_view_bases(profile->tables)[to->base];
    if (to->flags == 0 && base->kind == CLB_KIND_ENUM) /* C++ makes no enum of a number */
        return clb_only_in_c(profile, CLB_COST_CONVERSION);
    if (to->flags == 0 && clb_is_arithmetic_kind(base->kind))
        return clb_promotes_enum(profile, from, clb_behind(profile, base)) ? CLB_COST_PROMOTION
                                                                           : CLB_COST_CONVERSION;
    if (!clb_is_integer_kind(from->kind))
        return CLB_COST_IMPOSSIBLE;
    if (to->flags == 0)
        return clb_cost_to_opaque(profile, from, base);
    /* Any constant zero is a null pointer in C, and only a literal one in C++. */
    return clb_is_plain_integer(from->kind) ? (unsigned)CLB_COST_CONVERSION
                                            : clb_only_in_c(profile, CLB_COST_CONVERSION);
}
