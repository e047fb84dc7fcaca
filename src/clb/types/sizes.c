/* The sizes and alignments of types. */
#include "type.h"

typedef struct {
    uint32_t size, alignment;
} clb_extent;

bool clb_member_at(const clb_constants *constants, uint16_t base, size_t index, clb_member *member)
{
    if (!constants)
        return false;
    const clb_member_record *records = CLB_ARRAY(constants, clb_member_record, members);
    for (uint32_t at = 0; at < constants->members.count; at++) {
        if (records[at].owner != base || index-- > 0)
            continue;
        const clb_member found = {CLB_ARRAY(constants, char, text) + records[at].name,
                                  {records[at].base, 0, 0, 0, 0, 0},
                                  records[at].count,
                                  0};
        *member = found;
        return true;
    }
    return false;
}

static uint32_t clb_round_up(uint32_t size, uint32_t alignment)
{
    return (size + alignment - 1) & ~(alignment - 1);
}

static uint32_t clb_scalar_size(const clb_profile *profile, uint16_t base)
{
    const clb_base_record *bases = clb_view_bases(profile->tables);
    return bases[clb_behind(profile, &bases[base])].bits / 8U;
}

/* A type with no members is a handle, as large as a pointer. */
static clb_extent clb_opaque_extent(const clb_profile *profile, const clb_constants *constants,
                                    uint16_t base)
{
    clb_extent extent = {0, 1};
    clb_member member;
    for (size_t index = 0; clb_member_at(constants, base, index, &member); index++) {
        const uint32_t size = clb_scalar_size(profile, member.type.base);
        extent.size = clb_round_up(extent.size, size) + size * (member.count ? member.count : 1);
        extent.alignment = size > extent.alignment ? size : extent.alignment;
    }
    if (extent.size == 0)
        extent.size = extent.alignment = profile->opaque.pointer_bits / 8;
    extent.size = clb_round_up(extent.size, extent.alignment);
    return extent;
}

static clb_extent clb_extent_of(const clb_profile *profile, const clb_constants *constants,
                                clb_type type)
{
    const clb_extent unknown = {0, 0};
    if (!CLB_BELONGS(constants, profile->tables))
        return unknown;
    const clb_sizes_record sizes = CLB_ARRAY(constants, clb_sizes_record, sizes)[profile->target];
    type = clb_type_canonical(profile, type);
    const clb_kind kind = clb_base_kind(profile->tables, type.base);
    uint32_t size = clb_scalar_size(profile, type.base);
    if (clb_is_pointer(type) && (sizes.narrow_spaces >> type.space & 1))
        size = 4;
    else if (type.flags != 0 || kind == CLB_KIND_IMAGE)
        size = profile->opaque.pointer_bits / 8;
    else if (kind == CLB_KIND_OPAQUE)
        return clb_opaque_extent(profile, constants, type.base);
    else if (type.width != 0)
        size *= type.width == 3 ? 4 : type.width;
    const bool is_limited = type.flags == 0 && type.width != 0 && sizes.vector_alignment != 0 &&
                            size > sizes.vector_alignment;
    const clb_extent extent = {size, is_limited ? sizes.vector_alignment : size};
    return extent;
}

uint32_t clb_type_size(const clb_profile *profile, const clb_constants *constants, clb_type type)
{
    return clb_extent_of(profile, constants, type).size;
}

uint32_t clb_type_alignment(const clb_profile *profile, const clb_constants *constants,
                            clb_type type)
{
    return clb_extent_of(profile, constants, type).alignment;
}
