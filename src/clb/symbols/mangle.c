/* Itanium mangling as Clang 22 does it, which is the same for OpenCL C and C++ for OpenCL. */
#include "mangling.h"

/* Writes S_, S0_, S1_ and so on, in base 36. */
static void clb_put_substitution(clb_writer *writer, size_t index)
{
    static const char digits[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    clb_put_char(writer, 'S');
    if (index > 36)
        clb_put_char(writer, digits[(index - 1) / 36]);
    if (index > 0)
        clb_put_char(writer, digits[(index - 1) % 36]);
    clb_put_char(writer, '_');
}

/* Refers back to a part, if it has been written before. */
static inline bool clb_substitute(clb_mangler *state, clb_type part)
{
    const size_t index = clb_find_part(&state->parts, part);
    if (index < state->parts.count)
        clb_put_substitution(&state->writer, index);
    return index < state->parts.count;
}

static inline void clb_remember(clb_mangler *state, clb_type part)
{
    state->is_too_large |= !clb_add_part(&state->parts, part);
}

/* Most of a symbol is written here. A copy that the stores cannot alias stays in registers. */
static inline void clb_put_builtin(clb_writer *out, const char *code, unsigned width)
{
    clb_writer writer = *out;
    if (width != 0) {
        clb_put_char(&writer, 'D');
        clb_put_char(&writer, 'v');
        if (width >= 100)
            clb_put_char(&writer, (char)('0' + width / 100));
        if (width >= 10)
            clb_put_char(&writer, (char)('0' + width / 10 % 10));
        clb_put_char(&writer, (char)('0' + (width < 10 ? width : width % 10)));
        clb_put_char(&writer, '_');
    }
    for (; *code != '\0'; code++)
        clb_put_char(&writer, *code);
    out->length = writer.length;
}

/* A type that has a name, or is atomic. */
static void clb_put_named(clb_mangler *state, clb_type part, const clb_base_record *base)
{
    const clb_tables *tables = state->profile->tables;
    clb_writer *writer = &state->writer;
    if (part.flags & CLB_PIPE) { /* Clang writes neither its packets nor its access */
        clb_private_put(writer, "8ocl_pipe");
    } else if (part.reserved != 0) {
        clb_put_source_name(writer, state->boxes[part.reserved - 1].name);
    } else if (base->kind == CLB_KIND_ATOMIC) {
        clb_private_put(writer, "U7_Atomic");
        clb_put_builtin(writer,
                        clb_string_at(tables, clb_view_bases(tables)[base->element].mangled), 0);
    } else {
        const clb_text name = clb_text_of(clb_string_at(tables, base->mangled));
        clb_private_put_number(writer, name.length + (part.access != 0 ? 3 : 0));
        clb_private_put_text(writer, name);
        clb_private_put(writer, clb_access_suffix(part.access));
    }
}

/* A pointee always has an address space, so it is a part even where the target writes nothing for
 * that. The qualifiers of an array go to its elements. */
static void clb_put_pointee(clb_mangler *state, clb_type pointee)
{
    if (clb_substitute(state, pointee))
        return;
    clb_writer *writer = &state->writer;
    const clb_full_type *box = pointee.reserved != 0 ? &state->boxes[pointee.reserved - 1] : NULL;
    if (box && box->is_array) {
        clb_put_char(writer, 'A');
        if (box->length != 0)
            clb_private_put_number(writer, box->length);
        clb_put_char(writer, '_');
        clb_put_pointee(state, clb_qualified_as(box->type, pointee));
    } else {
        const char *space = clb_space_mangling(state->profile, pointee.space);
        if (*space != '\0') {
            clb_put_char(writer, 'U');
            clb_put_source_name(writer, clb_text_of(space));
        }
        if (box && box->is_restrict)
            clb_put_char(writer, 'r');
        if (pointee.flags & CLB_VOLATILE)
            clb_put_char(writer, 'V');
        if (pointee.flags & CLB_CONST)
            clb_put_char(writer, 'K');
        const clb_type bare = {pointee.base, pointee.width, 0, 0, 0, pointee.reserved};
        clb_private_put_part(state, box && clb_is_pointer(box->type) ? box->type : bare);
    }
    clb_remember(state, pointee);
}

void clb_private_put_part(clb_mangler *state, clb_type part)
{
    const clb_tables *tables = state->profile->tables;
    const clb_base_record *base = &clb_view_bases(tables)[part.base];
    const bool is_builtin = part.flags == 0 && clb_is_builtin_kind(base->kind);
    if (!is_builtin || part.width != 0) { /* C's own scalars are never referred back to */
        if (clb_substitute(state, part))
            return;
        if (clb_is_pointer(part)) {
            clb_put_char(&state->writer, 'P');
            clb_put_pointee(state, clb_qualified_as(part, part));
        } else if (!is_builtin) {
            clb_put_named(state, part, base);
        }
        clb_remember(state, part);
    }
    if (is_builtin)
        clb_put_builtin(&state->writer, clb_string_at(tables, base->mangled), part.width);
}

size_t clb_type_mangle(const clb_profile *profile, clb_type type, char *buffer, size_t size)
{
    clb_mangler state;
    clb_start_mangler(&state, profile, buffer, size);
    type.reserved = 0;
    if (type.flags & CLB_PIPE)
        type.flags &= (uint8_t)~CLB_POINTER;
    if (clb_is_in_range(profile->tables, &type))
        clb_private_put_part(&state, clb_type_canonical(profile, type));
    return clb_private_finish(&state.writer);
}

size_t clb_mangle(const clb_profile *profile, clb_overload overload, char *buffer, size_t size)
{
    const clb_traits_record traits = clb_traits_of(profile->tables, overload.opaque);
    const clb_text name = clb_spelling(profile->tables, overload.name);
    clb_mangler state;
    clb_start_mangler(&state, profile, buffer, size);
    if (traits.bits & CLB_TRAIT_C_LINKAGE) {
        clb_private_put_text(&state.writer, name);
    } else if (!(traits.bits & CLB_TRAIT_GENERIC)) {
        clb_put_char(&state.writer, '_');
        clb_put_char(&state.writer, 'Z');
        clb_put_source_name(&state.writer, name);
        for (size_t index = 0; index < traits.param_count; index++)
            clb_private_put_part(&state, clb_canonical_param(profile, overload.opaque, index));
        clb_private_put(&state.writer,
                        clb_params_ending(traits.param_count, traits.bits & CLB_TRAIT_VARIADIC));
    }
    return clb_private_finish(&state.writer);
}
