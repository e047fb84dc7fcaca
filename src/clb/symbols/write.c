/* Writing the symbol of any function. */
#include "mangling.h"

static bool clb_has_valid_base(const clb_profile *profile, const clb_full_type *full, clb_type part)
{
    const clb_base_record *base = &clb_view_bases(profile->tables)[part.base];
    const bool is_pipe = (part.flags & CLB_PIPE) != 0;
    if (base->kind == CLB_KIND_PLACEHOLDER ||
        (part.access != 0 && !is_pipe && base->kind != CLB_KIND_IMAGE) ||
        (part.width != 0 && !(clb_is_vector_width(part.width) && clb_may_be_element(base))))
        return false;
    if (part.base != CLB_BASE_OTHER)
        return full->name.length == 0 && !full->inner;
    if (full->name.length == 0)
        return is_pipe || full->inner;
    return !full->inner && clb_private_is_identifier(full->name);
}

/* `depth` counts the pointers and arrays around the type. */
static bool clb_is_declarable(const clb_profile *profile, const clb_full_type *full, clb_type part,
                              unsigned depth)
{
    if (!clb_is_in_range(profile->tables, &full->type) || !clb_has_valid_base(profile, full, part))
        return false;
    const bool is_void = clb_base_kind(profile->tables, part.base) == CLB_KIND_VOID;
    if (!clb_is_pointer(part) && !full->is_array)
        return depth == 0 && !is_void && !full->inner;
    if (full->is_array && (depth == 0 || is_void || clb_is_pointer(part)))
        return false;
    return depth < CLB_MAX_SYMBOL_DEPTH && clb_may_be_pointee(profile->tables, part);
}

static bool clb_make_part(const clb_profile *profile, clb_boxes *boxes, const clb_full_type *full,
                          unsigned depth, clb_type *part)
{
    *part = clb_type_canonical(profile, full->type);
    part->reserved = 0;
    if (!clb_is_declarable(profile, full, *part, depth))
        return false;
    if (part->base != CLB_BASE_OTHER)
        return true;
    clb_full_type box = {{0, 0, 0, 0, 0, 0}, full->name, NULL, 0, false, false, 0};
    if (full->inner) {
        box.is_array = full->inner->is_array;
        box.length = box.is_array ? full->inner->length : 0;
        box.is_restrict = !box.is_array && full->inner->is_restrict;
        if (!clb_make_part(profile, boxes, full->inner, depth + 1, &box.type))
            return false;
    } else if (part->flags & CLB_PIPE) {
        box.length = full->length;
    }
    part->reserved = clb_private_box(boxes, &box);
    return part->reserved != 0;
}

size_t clb_symbol_write(const clb_profile *profile, const clb_signature *signature, char *buffer,
                        size_t size)
{
    clb_full_type items[CLB_MAX_SYMBOL_INNER];
    clb_boxes boxes = {items, 0, CLB_MAX_SYMBOL_INNER};
    clb_mangler state;
    clb_start_mangler(&state, profile, buffer, size);
    state.boxes = items;
    clb_private_put(&state.writer, signature->is_static ? "_ZL" : "_Z");
    clb_put_source_name(&state.writer, signature->name);
    bool is_valid =
        signature->count <= CLB_MAX_SYMBOL_PARAMS && clb_private_is_identifier(signature->name);
    for (size_t index = 0; is_valid && index < signature->count; index++) {
        clb_type part;
        is_valid = clb_make_part(profile, &boxes, &signature->params[index], 0, &part);
        if (is_valid)
            clb_private_put_part(&state, part);
    }
    clb_private_put(&state.writer, clb_params_ending(signature->count, signature->variadic));
    if (!is_valid || state.is_too_large)
        state.writer.length = 0;
    return clb_private_finish(&state.writer);
}
