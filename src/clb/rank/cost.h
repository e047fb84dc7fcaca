/* What it costs to pass an argument to a parameter, by Clang's rules for `overloadable` in C, or
 * for overloading in C++ for OpenCL. */
#ifndef CLB_COST_H
#define CLB_COST_H

#include "../types/type.h"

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

typedef enum {
    CLB_OPERAND_FIXED, /* a vector, an image or an opaque type, which never converts */
    CLB_OPERAND_NUMBER,
    CLB_OPERAND_POINTER
} clb_operand_class;

/* An argument as the profile sees it. */
typedef struct {
    clb_type type;
    uint16_t stored; /* the base, before an atomic is read for its value */
    uint8_t kind, bits, constant;
    uint8_t converts; /* a clb_operand_class */
} clb_operand;

static inline clb_operand_class clb_class_of(clb_type type, unsigned kind)
{
    if (type.flags != 0)
        return type.flags & CLB_PIPE ? CLB_OPERAND_FIXED : CLB_OPERAND_POINTER;
    return type.width == 0 && clb_is_arithmetic_kind(kind) ? CLB_OPERAND_NUMBER : CLB_OPERAND_FIXED;
}

/* `type` must be in range. */
static inline void clb_make_operand(const clb_profile *profile, const clb_type *type,
                                    uint8_t constant, clb_operand *operand)
{
    const clb_base_record *bases = clb_view_bases(profile->tables);
    const uint16_t behind = clb_behind(profile, &bases[type->base]);
    const clb_base_record *base = &bases[behind];
    operand->stored = behind;
    operand->constant = constant;
    if (clb_is_arithmetic_kind(base->kind) && (type->flags | type->space | type->access) == 0) {
        operand->type = *type; /* the usual case has no default to fill in */
        operand->type.base = behind;
        operand->type.width = type->width > 1 ? type->width : (uint8_t)0;
        operand->converts = type->width > 1 ? CLB_OPERAND_FIXED : CLB_OPERAND_NUMBER;
    } else {
        operand->type = clb_type_canonical(profile, *type);
        if (base->kind == CLB_KIND_ATOMIC && operand->type.flags == 0)
            base = &bases[operand->type.base = base->element];
        operand->converts = (uint8_t)clb_class_of(operand->type, base->kind);
    }
    operand->kind = base->kind;
    operand->bits = base->bits;
}

/* Only a strict subset of the gained qualifiers is better; other sets do not compare. */
static inline bool clb_costs_less(unsigned a, unsigned b)
{
    if ((a ^ b) & CLB_COST_RANK)
        return a < b;
    return ((a ^ b) & CLB_GAINS) && !(a & ~b & CLB_GAINS);
}

unsigned clb_private_pointer_cost(const clb_profile *profile, const clb_operand *from,
                                  const clb_type *to);

/* float is promoted to double. C also promotes both to long double and __float128. */
bool clb_private_promotes_float(const clb_profile *profile, uint16_t from, uint16_t to);

/* For a number that is an enum, or that goes to an enum, a pointer or an opaque type. */
unsigned clb_private_rare_cost(const clb_profile *profile, const clb_operand *from,
                               const clb_type *to);

static inline unsigned clb_cost(const clb_profile *profile, const clb_base_record *bases,
                                const clb_operand *from, const clb_type *to)
{
    const clb_type *type = &from->type;
    if (from->converts == CLB_OPERAND_FIXED) {
        const bool same = to->width == type->width && to->access == type->access &&
                          to->flags == type->flags &&
                          clb_behind(profile, &bases[to->base]) == type->base;
        return same ? CLB_COST_EXACT : CLB_COST_IMPOSSIBLE;
    }
    if (from->converts == CLB_OPERAND_POINTER)
        return clb_private_pointer_cost(profile, from, to);
    if (to->flags != 0)
        return from->constant == CLB_ZERO ? clb_private_rare_cost(profile, from, to)
                                          : (unsigned)CLB_COST_IMPOSSIBLE;
    if (to->width != 0)
        return CLB_COST_WIDENING;
    const uint16_t behind = clb_behind(profile, &bases[to->base]);
    if (behind == type->base)
        return CLB_COST_EXACT;
    const clb_base_record *base = &bases[behind];
    if (from->kind == CLB_KIND_ENUM || base->kind == CLB_KIND_ENUM ||
        !clb_is_arithmetic_kind(base->kind))
        return clb_private_rare_cost(profile, from, to);

    /* A small integer is promoted to int. */
    const bool promotes =
        from->kind == CLB_KIND_FLOAT
            ? base->kind == CLB_KIND_FLOAT && base->bits >= 64 &&
                  clb_private_promotes_float(profile, type->base, behind)
            : base->kind == CLB_KIND_SIGNED && from->bits < 32 && base->bits == 32;
    return promotes ? CLB_COST_PROMOTION : CLB_COST_CONVERSION;
}

/* Whether a call compiles with an argument of that cost. */
static inline bool clb_is_acceptable(unsigned cost)
{
    return cost != CLB_COST_IMPOSSIBLE && !(cost & CLB_COST_ERROR);
}

/* Every named space but constant lies within generic. */
static inline bool clb_space_fits(unsigned from, unsigned to)
{
    return from == to || (to == CLB_SPACE_GENERIC && from != CLB_SPACE_CONSTANT);
}

#endif
