/* What the parts of the runtime share about types. */
#ifndef CLB_TYPE_H
#define CLB_TYPE_H

#include "../text.h"
#include "../view.h"

/* The keyword of a clb_space or a clb_access: "" for the default, and NULL past the last. */
const char *clb_private_space_name(unsigned space);
const char *clb_private_access_name(unsigned access);

/* The other way, with one of those two. Returns 0 for any other word. */
static inline uint8_t clb_find_keyword(clb_text word, const char *name_of(unsigned))
{
    for (uint8_t value = 1; name_of(value); value++) {
        if (clb_text_is(word, name_of(value)))
            return value;
    }
    return 0;
}

/* Each word is followed by a space. */
void clb_private_put_qualifiers(clb_writer *writer, clb_type type);
void clb_private_put_type(clb_writer *writer, const clb_tables *tables, clb_type type);

static inline bool clb_is_in_range(const clb_tables *tables, const clb_type *type)
{
    return type->base < tables->bases.count && type->space <= CLB_SPACE_GENERIC &&
           type->access <= CLB_ACCESS_READ_WRITE && type->flags < 2 * CLB_PIPE;
}

/* Compilers make one read of this. */
static inline uint64_t clb_type_bytes(const clb_type *type)
{
    return type->base | (uint64_t)type->width << 16 | (uint64_t)type->space << 24 |
           (uint64_t)type->access << 32 | (uint64_t)type->flags << 40 |
           (uint64_t)type->reserved << 48;
}

static inline clb_type clb_type_of_bytes(uint64_t bytes)
{
    const clb_type type = {(uint16_t)bytes,        (uint8_t)(bytes >> 16), (uint8_t)(bytes >> 24),
                           (uint8_t)(bytes >> 32), (uint8_t)(bytes >> 40), (uint16_t)(bytes >> 48)};
    return type;
}

static inline bool clb_is_pointer(clb_type type)
{
    return (type.flags & CLB_POINTER) != 0;
}

static inline bool clb_is_integer_kind(unsigned kind)
{
    return kind >= CLB_KIND_BOOL && kind <= CLB_KIND_ENUM;
}

static inline bool clb_is_plain_integer(unsigned kind)
{
    return kind == CLB_KIND_SIGNED || kind == CLB_KIND_UNSIGNED;
}

static inline bool clb_is_arithmetic_kind(unsigned kind)
{
    return kind >= CLB_KIND_BOOL && kind <= CLB_KIND_FLOAT;
}

/* Whether C itself has the type, so that a symbol spells it with a code and not by name. */
static inline bool clb_is_builtin_kind(unsigned kind)
{
    return kind == CLB_KIND_VOID || (clb_is_arithmetic_kind(kind) && kind != CLB_KIND_ENUM);
}

static inline bool clb_is_vector_width(size_t width)
{
    return (width >= 2 && width <= 4) || width == 8 || width == 16;
}

static inline bool clb_has_vectors(const clb_base_record *base)
{
    return base->vector_name != CLB_NO_VECTORS;
}

static inline uint16_t clb_behind(const clb_profile *profile, const clb_base_record *base)
{
    return profile->opaque.pointer_bits == 64 ? base->wide : base->narrow;
}

/* The atomic type that holds a scalar, or CLB_BASE_OTHER. */
static inline uint16_t clb_atomic_of(const clb_tables *tables, uint16_t element)
{
    for (uint32_t index = 1; index < tables->bases.count; index++) {
        const clb_base_record *base = &clb_view_bases(tables)[index];
        if (base->element == element && base->kind == CLB_KIND_ATOMIC && base->wide == index)
            return (uint16_t)index;
    }
    return CLB_BASE_OTHER;
}

/* A type that is out of range counts as a value of the user's own. */
static inline const clb_type *clb_checked(const clb_tables *tables, const clb_type *type)
{
    static const clb_type other = {CLB_BASE_OTHER, 0, 0, 0, 0, 0};
    return clb_is_in_range(tables, type) ? type : &other;
}

static inline bool clb_pattern_matches(const clb_pattern_record *pattern, clb_type type,
                                       unsigned kind)
{
    const unsigned has = (kind == CLB_KIND_IMAGE ? CLB_MATCH_IMAGE : 0) |
                         (type.flags & CLB_PIPE ? CLB_MATCH_PIPE : 0);
    return (pattern->base == 0 || pattern->base == type.base) &&
           (pattern->width == 0 || pattern->width == type.width) &&
           (pattern->space == 0 || pattern->space == type.space) &&
           (pattern->access == 0 || pattern->access == type.access) && !(pattern->wanted & ~has);
}

#endif
