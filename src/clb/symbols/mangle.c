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

/* Refers back to a type, if it has been written before. */
static inline bool clb_substitute(clb_mangler *state, uint64_t key)
{
    for (size_t index = 0; index < state->seen_count; index++) {
        if (state->seen[index] == key) {
            clb_put_substitution(&state->writer, index);
            return true;
        }
    }
    return false;
}

/* An image's name ends in its access. */
static void clb_put_source_name(clb_writer *writer, const char *name, unsigned access)
{
    static const char suffixes[][4] = {"", "_ro", "_wo", "_rw"};
    size_t length = 0;
    while (name[length] != '\0')
        length++;
    clb_private_put_number(writer, length + (access != 0 ? sizeof *suffixes - 1 : 0));
    clb_private_put_text(writer, clb_slice(name, length));
    if (access != 0)
        clb_private_put(writer, suffixes[access]);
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

static void clb_put_qualifiers(clb_mangler *state, const clb_type *type)
{
    const char *space = clb_space_mangling(state->profile, type->space);
    if (*space != '\0') {
        clb_put_char(&state->writer, 'U');
        clb_put_source_name(&state->writer, space, 0);
    }
    if (type->flags & CLB_VOLATILE)
        clb_put_char(&state->writer, 'V');
    if (type->flags & CLB_CONST)
        clb_put_char(&state->writer, 'K');
}

/* The type without its pointer and qualifiers. `key` tells it from all others. */
static inline void clb_put_element(clb_mangler *state, const clb_type *type,
                                   const clb_base_record *base, uint64_t key)
{
    const clb_tables *tables = state->profile->tables;
    if (type->width != 0 || !clb_is_builtin_kind(base->kind)) { /* C's own are never substituted */
        if (clb_substitute(state, key))
            return;
        state->seen[state->seen_count++] = key;
        if (type->width == 0 && base->kind != CLB_KIND_ATOMIC) {
            clb_put_source_name(&state->writer, clb_string_at(tables, base->mangled), type->access);
            return;
        }
        if (base->kind == CLB_KIND_ATOMIC) {
            clb_private_put(&state->writer, "U7_Atomic");
            base = &clb_view_bases(tables)[base->element];
        }
    }
    clb_put_builtin(&state->writer, clb_string_at(tables, base->mangled), type->width);
}

/* A pointee always has an address
 * space, so it is remembered as a qualified type even where the target writes nothing for that. */
void clb_private_put_mangled(clb_mangler *state, const clb_type *type)
{
    const clb_base_record *bases = clb_view_bases(state->profile->tables);
    const uint16_t behind = clb_behind(state->profile, &bases[type->base]);
    const uint64_t element = (uint64_t)behind << 16 | (uint32_t)type->width << 8 | type->access;
    uint64_t pointer = 0;
    if (type->flags & CLB_POINTER) {
        pointer = element | (uint64_t)type->space << 32 | (uint64_t)type->flags << 40;
        if (clb_substitute(state, pointer))
            return;
        clb_put_char(&state->writer, 'P');
        clb_put_qualifiers(state, type);
    }
    clb_put_element(state, type, &bases[behind], element);
    if (pointer != 0) {
        state->seen[state->seen_count++] = ~pointer; /* the pointee, which nothing refers back to */
        state->seen[state->seen_count++] = pointer;
    }
}

size_t clb_type_mangle(const clb_profile *profile, clb_type type, char *buffer, size_t size)
{
    clb_mangler state;
    clb_start_mangler(&state, profile, buffer, size);
    if (!clb_is_in_range(profile->tables, &type))
        return clb_private_finish(&state.writer);
    type = clb_type_canonical(profile, type);
    if (type.flags & CLB_PIPE) /* Clang writes neither its element nor its access */
        clb_private_put(&state.writer, "8ocl_pipe");
    else
        clb_private_put_mangled(&state, &type);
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
        const clb_type *types = clb_view_types(profile->tables);
        const uint16_t *params = clb_params_of(profile->tables, overload.opaque);
        clb_private_put(&state.writer, "_Z");
        clb_private_put_number(&state.writer, name.length);
        clb_private_put_text(&state.writer, name);
        for (size_t index = 0; index < traits.param_count; index++)
            clb_private_put_mangled(&state, &types[params[index]]);
        clb_private_put(&state.writer, clb_params_ending(traits));
    }
    return clb_private_finish(&state.writer);
}
