/* What it costs to pass an argument to a parameter, by Clang's rules for `overloadable` in C. */
#ifndef CLB_COST_H
#define CLB_COST_H

#include "type.h"

/* A cost is one of these ranks, best first, plus the qualifiers that a pointer gains. */
enum {
    CLB_COST_EXACT = 0x00,
    CLB_COST_NULL_HANDLE = 0x01, /* 0 for an event or a queue loses only to an exact match */
    CLB_COST_PROMOTION = 0x10,
    CLB_COST_CONVERSION = 0x20,
    CLB_COST_TO_VOID = 0x30,  /* a conversion, but one that loses to the others */
    CLB_COST_TO_BOOL = 0x40,  /* likewise, from a pointer */
    CLB_COST_WIDENING = 0x50, /* a scalar becomes a vector */
    CLB_COST_C_ONLY = 0x60,   /* C's assignment allows it, and C++ would not */
    CLB_COST_DUBIOUS = 0x70,  /* C's assignment allows it with a diagnostic */
    CLB_COST_ELLIPSIS = 0x80,
    CLB_COST_IMPOSSIBLE = 0xf0,
    CLB_COST_RANK = 0xf0,

    CLB_GAINS_GENERIC = 1, /* CLB_CONST and CLB_VOLATILE are the other two */
    CLB_GAINS = CLB_GAINS_GENERIC | CLB_CONST | CLB_VOLATILE,

    /* Clang ranks an incompatible pointer like the other dubious ones, and refuses it only if its
     * overload wins. */
    CLB_COST_ERROR = 8
};

/* An argument as the profile sees it. */
typedef struct {
    clb_type type;
    uint8_t kind, bits, constant;
} clb_operand;

static inline clb_operand clb_operand_of(const clb_profile *profile, const clb_arg *arg)
{
    const clb_base_record *bases = clb_view_bases(profile->tables);
    clb_operand operand;
    operand.type = clb_type_canonical(profile, arg->type);
    if (bases[operand.type.base].kind == CLB_KIND_ATOMIC && !clb_is_pointer(operand.type))
        operand.type.base = bases[operand.type.base].element; /* reading it gives the value */
    operand.kind = bases[operand.type.base].kind;
    operand.bits = bases[operand.type.base].bits;
    operand.constant = arg->constant;
    return operand;
}

/* Only a strict subset of the gained qualifiers is better; other sets do not compare. */
static inline bool clb_costs_less(unsigned a, unsigned b)
{
    if ((a ^ b) & CLB_COST_RANK)
        return a < b;
    return ((a ^ b) & CLB_GAINS) && !(a & ~b & CLB_GAINS);
}

/* For an argument or a parameter that is a pointer, or a parameter that is no number. */
unsigned clb_private_rare_cost(const clb_profile *profile, const clb_operand *from, clb_type to);

static inline unsigned clb_cost(const clb_profile *profile, const clb_base_record *bases,
                                const clb_operand *from, clb_type to)
{
    const clb_base_record *base = &bases[to.base];
    const uint16_t behind = clb_behind(profile, base);
    if (from->type.flags | to.flags)
        return clb_private_rare_cost(profile, from, to);
    if (behind == from->type.base && to.width == from->type.width && to.access == from->type.access)
        return CLB_COST_EXACT;
    /* OpenCL C never converts a vector, an image or an opaque type. */
    if (from->type.width != 0 || !clb_is_arithmetic_kind(from->kind))
        return CLB_COST_IMPOSSIBLE;
    if (to.width != 0)
        return CLB_COST_WIDENING;
    if (!clb_is_arithmetic_kind(base->kind))
        return clb_private_rare_cost(profile, from, to);

    /* An enum is promoted to the type under it, a small integer to int, and float to double. */
    const unsigned bits = bases[behind].bits;
    bool promotes = false;
    if (from->kind == CLB_KIND_ENUM)
        promotes = bases[from->type.base].element == behind;
    else if (from->kind == CLB_KIND_FLOAT)
        promotes = base->kind == CLB_KIND_FLOAT && from->bits == 32 && bits == 64;
    else
        promotes = base->kind == CLB_KIND_SIGNED && from->bits < 32 && bits == 32;
    return promotes ? CLB_COST_PROMOTION : CLB_COST_CONVERSION;
}

/* Whether an argument can go to a parameter in a call that compiles. */
static inline bool clb_accepts(const clb_profile *profile, const clb_arg *arg, clb_type param)
{
    const clb_operand operand = clb_operand_of(profile, arg);
    const unsigned cost = clb_cost(profile, clb_view_bases(profile->tables), &operand, param);
    return cost != CLB_COST_IMPOSSIBLE && !(cost & CLB_COST_ERROR);
}

/* Every named space but constant lies within generic. */
static inline bool clb_space_fits(unsigned from, unsigned to)
{
    return from == to || (to == CLB_SPACE_GENERIC && from != CLB_SPACE_CONSTANT);
}

#endif
