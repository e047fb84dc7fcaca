/* Declaring OpenCL C's types and plain constants in SPIR-V. */
#include "clbuiltins/types.h"
#include "write.h"

clb_type clb_private_scalar_type(const clb_spirv_writer *writer, uint32_t op, uint32_t bits)
{
    const uint32_t literals[] = {bits, 0};
    clb_type type = {CLB_BASE_OTHER, 0, 0, 0, 0, 0};
    clb_spirv_type(writer->opaque.objects->spirv, op, literals, bits != 0 ? 2 : 0, &type);
    return type;
}

const clb_declaration_record *clb_private_declaration_of(const clb_spirv_writer *writer,
                                                         clb_type type)
{
    const clb_spirv_view view = clb_view_for(writer);
    const clb_declaration_record *all = CLB_ARRAY(view.spirv, clb_declaration_record, declarations);
    const unsigned flags = type.flags & (CLB_POINTER | CLB_PIPE);
    const uint16_t signless = clb_spirv_class(&view, type.base);
    for (uint32_t at = 0; at < view.spirv->declarations.count; at++) {
        const clb_declaration_record *known = &all[at];
        if (known->flags == flags && known->access == type.access &&
            (flags == CLB_POINTER
                 ? known->space == type.space
                 : flags == CLB_PIPE || known->base == (signless ? signless : type.base)))
            return known;
    }
    return NULL;
}

void clb_private_type_capabilities(clb_spirv_writer *writer, clb_type type, bool is_pointee)
{
    const clb_spirv_view view = clb_view_for(writer);
    const clb_type_need_record *needs = CLB_ARRAY(view.spirv, clb_type_need_record, type_needs);
    const uint16_t signless = clb_spirv_class(&view, type.base);
    const unsigned flags =
        is_pointee && type.width == 0 ? CLB_POINTER : type.flags & (CLB_POINTER | CLB_PIPE);
    for (uint32_t at = 0; at < view.spirv->type_needs.count; at++) {
        const clb_type_need_record *need = &needs[at];
        if (need->flags == flags &&
            (!need->base || need->base == type.base || need->base == signless) &&
            (!need->width || need->width == type.width) &&
            (!need->space || need->space == type.space) &&
            (!need->access || need->access == type.access))
            clb_declare_capability(writer, need->capability);
    }
}

static uint32_t clb_declare_struct(clb_spirv_writer *writer, uint16_t base)
{
    const clb_constants *constants = writer->opaque.objects->constants;
    uint32_t members[CLB_MAX_PARAMS];
    size_t count = 0;
    for (clb_member member; constants && clb_member_at(constants, base, count, &member); count++) {
        if (count == CLB_MAX_PARAMS ||
            (members[count] = clb_spirv_type_id(writer, member.type)) == 0)
            return 0;
        if (member.count == 0)
            continue;
        const clb_type length = clb_private_scalar_type(writer, CLB_OP_TYPE_INT, 32);
        const uint32_t array[] = {members[count],
                                  clb_private_plain_constant(writer, length, 0, member.count)};
        members[count] = clb_private_declare(writer, CLB_OP_TYPE_ARRAY, 0, array, 2);
    }
    return count > 0 ? clb_private_declare(writer, CLB_OP_TYPE_STRUCT, 0, members, count) : 0;
}

/* A pointee needs less than a value may: any device takes a pointer to `half`. */
static uint32_t clb_declare_type(clb_spirv_writer *writer, clb_type type, bool is_pointee)
{
    const clb_declaration_record *known = clb_private_declaration_of(writer, type);
    uint32_t operands[CLB_MAX_TYPE_LITERALS + 1];
    uint32_t op = known ? known->op : 0;
    size_t count = 0;
    for (; known && count < known->count; count++)
        operands[count] = known->literals[count];
    const clb_kind kind = clb_base_kind(writer->opaque.profile->tables, type.base);
    if (type.width > 4 && type.width != 8 && type.width != 16)
        return 0;
    if (!known)
        return type.flags == 0 && kind == CLB_KIND_OPAQUE ? clb_declare_struct(writer, type.base)
                                                          : 0;

    clb_type inner = {type.base, 0, 0, 0, 0, 0};
    if (clb_is_pointer(type)) {
        inner.width = type.width;
        if (kind == CLB_KIND_VOID)
            inner = clb_private_scalar_type(writer, CLB_OP_TYPE_INT, 8);
        if ((operands[count++] = clb_declare_type(writer, inner, true)) == 0)
            return 0;
    } else if (type.flags == 0 && type.width != 0) {
        op = CLB_OP_TYPE_VECTOR;
        operands[0] = clb_declare_type(writer, inner, is_pointee);
        operands[1] = type.width;
        count = 2;
    } else if (kind == CLB_KIND_IMAGE) { /* its sampled type comes first, and is always void */
        for (size_t at = count++; at > 0; at--)
            operands[at] = operands[at - 1];
        operands[0] =
            clb_spirv_type_id(writer, clb_private_scalar_type(writer, CLB_OP_TYPE_VOID, 0));
    }
    clb_private_type_capabilities(writer, type, is_pointee);
    return clb_private_declare(writer, op, 0, operands, count);
}

uint32_t clb_spirv_type_id(clb_spirv_writer *writer, clb_type type)
{
    const clb_profile *profile = writer->opaque.profile;
    if (!clb_has_objects(writer))
        return 0;
    type = *clb_checked(profile->tables, &type);
    /* The index also remembers each type as it is spelled, under the op 0, which declares nothing.
     */
    const uint32_t spelled[] = {(uint32_t)type.base << 16 | type.width,
                                (uint32_t)(type.space << 16 | type.access << 8 | type.flags)};
    const clb_spirv_declaration key = {0, 0, spelled, 2, 0, 0};
    uint32_t spare;
    uint32_t *id = clb_private_index_entry(writer, &key, &spare);
    if (*id == 0)
        *id = clb_declare_type(writer, clb_type_canonical(profile, type), false);
    return *id;
}

uint32_t clb_private_plain_constant(clb_spirv_writer *writer, clb_type type, uint32_t type_id,
                                    uint64_t bits)
{
    const clb_spirv_view view = clb_view_for(writer);
    const clb_base_record *base = &clb_view_bases(view.tables)[clb_spirv_class(&view, type.base)];
    const bool is_number = type.flags == 0 && clb_is_arithmetic_kind(base->kind);
    type_id = type_id != 0 ? type_id : clb_spirv_type_id(writer, type);
    if (type_id == 0 || (!is_number && bits != 0))
        return 0;
    if (!is_number || (type.width != 0 && bits == 0))
        return clb_private_declare(writer, CLB_OP_CONSTANT_NULL, type_id, NULL, 0);
    if (type.width > CLB_SPV_MAX_ELEMENTS)
        return 0;
    if (type.width != 0) {
        uint32_t elements[CLB_SPV_MAX_ELEMENTS];
        const clb_type scalar = {type.base, 0, 0, 0, 0, 0};
        elements[0] = clb_private_plain_constant(writer, scalar, 0, bits);
        for (size_t at = 1; at < type.width; at++)
            elements[at] = elements[0];
        return clb_private_declare(writer, CLB_OP_CONSTANT_COMPOSITE, type_id, elements,
                                   type.width);
    }
    if (base->kind == CLB_KIND_BOOL)
        return clb_private_declare(writer, bits != 0 ? CLB_OP_CONSTANT_TRUE : CLB_OP_CONSTANT_FALSE,
                                   type_id, NULL, 0);
    const uint32_t mask = base->bits < 32 ? (1U << base->bits) - 1 : UINT32_MAX;
    const uint32_t words[] = {(uint32_t)bits & mask, (uint32_t)(bits >> 32)};
    return clb_private_declare(writer, CLB_OP_CONSTANT, type_id, words, base->bits > 32 ? 2 : 1);
}
