/* The conversions of pointers, and those to opaque types. */
#include "cost.h"

/* An enum is compatible with the integer under it. */
static uint16_t clb_without_enum(const clb_base_record *bases, uint16_t base)
{
    return bases[base].kind == CLB_KIND_ENUM ? bases[base].element : base;
}

static bool clb_is_plain_integer(const clb_base_record *bases, clb_type type)
{
    const unsigned kind = bases[type.base].kind;
    return type.width == 0 && (kind == CLB_KIND_SIGNED || kind == CLB_KIND_UNSIGNED);
}

/* Whether two pointees differ at most in their sign, which Clang grants no vector and no enum. */
static bool clb_differ_in_sign(const clb_base_record *bases, clb_type a, clb_type b)
{
    return clb_is_plain_integer(bases, a) && clb_is_plain_integer(bases, b) &&
           bases[a.base].bits == bases[b.base].bits;
}

static unsigned clb_pointer_cost(const clb_base_record *bases, const clb_operand *from, clb_type to)
{
    const clb_type type = from->type;
    const bool same = type.base == to.base && type.width == to.width;
    const bool to_void = bases[to.base].kind == CLB_KIND_VOID;
    /* NULL goes to any pointer, except that to another void pointer it keeps its qualifiers. */
    if (from->constant == CLB_ZERO && !same)
        return CLB_COST_CONVERSION;
    if (!clb_space_fits(type.space, to.space))
        return from->constant == CLB_ZERO ? CLB_COST_TO_VOID : CLB_COST_IMPOSSIBLE;

    const bool compatible = type.width == to.width &&
                            clb_without_enum(bases, type.base) == clb_without_enum(bases, to.base);
    if (!compatible && !to_void && from->kind != CLB_KIND_VOID)
        return CLB_COST_DUBIOUS | (clb_differ_in_sign(bases, type, to) ? 0 : CLB_COST_ERROR);
    if (type.flags & ~to.flags) /* dropping const or volatile is only a warning */
        return CLB_COST_DUBIOUS;

    const unsigned gains =
        (unsigned)(to.flags & ~type.flags) | (type.space != to.space ? CLB_GAINS_GENERIC : 0);
    if (same)
        return from->constant == CLB_ZERO && gains ? (unsigned)CLB_COST_TO_VOID
                                                   : CLB_COST_EXACT | gains;
    return to_void ? CLB_COST_TO_VOID | gains : (unsigned)CLB_COST_C_ONLY;
}

static unsigned clb_integer_cost(const clb_base_record *base, const clb_operand *from, clb_type to)
{
    const bool zero = from->constant == CLB_ZERO;
    if (clb_is_pointer(to))
        return zero ? CLB_COST_CONVERSION : CLB_COST_IMPOSSIBLE;
    if (base->source == CLB_FROM_INTEGER)
        return from->constant != CLB_VARIABLE ? CLB_COST_CONVERSION : CLB_COST_C_ONLY;
    return zero && base->source != CLB_FROM_NOTHING ? CLB_COST_NULL_HANDLE : CLB_COST_IMPOSSIBLE;
}

unsigned clb_private_rare_cost(const clb_profile *profile, const clb_operand *from, clb_type to)
{
    const clb_base_record *bases = clb_view_bases(profile->tables);
    const clb_base_record *base = &bases[to.base];
    to.base = clb_behind(profile, base);
    if ((from->type.flags | to.flags) & CLB_PIPE)
        return CLB_COST_IMPOSSIBLE;
    if (!clb_is_pointer(from->type)) {
        const bool is_integer = clb_is_integer_kind(from->kind) && from->type.width == 0;
        return is_integer ? clb_integer_cost(base, from, to) : (unsigned)CLB_COST_IMPOSSIBLE;
    }
    if (clb_is_pointer(to))
        return clb_pointer_cost(bases, from, to);
    if (base->kind == CLB_KIND_BOOL)
        return CLB_COST_TO_BOOL;
    return base->source == CLB_FROM_POINTER && from->constant == CLB_ZERO ? CLB_COST_C_ONLY
                                                                          : CLB_COST_IMPOSSIBLE;
}
