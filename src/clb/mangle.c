/* Itanium mangling as Clang 22 does it, which is the same for OpenCL C and C++ for OpenCL. */
#include "overload.h"

enum {
    CLB_MANGLE_MAX_SEEN = 3 * CLB_MAX_PARAMS, /* each adds an element, a pointee and a pointer */
    CLB_MANGLE_MAX_TYPE =
        2 * CLB_MAX_NAME + 32 /* an address space and a type name, and their codes */
};

typedef struct {
    const clb_profile *profile;
    clb_writer writer;
    size_t seen_count;
    uint64_t seen[CLB_MANGLE_MAX_SEEN]; /* the types that a later one may refer back to */
} clb_mangler;

static void clb_start_mangler(clb_mangler *state, const clb_profile *profile, char *buffer,
                              size_t size)
{
    state->profile = profile;
    state->writer = clb_writer_on(buffer, size);
    state->seen_count = 0;
}

/* Writes S_, S0_, S1_ and so on, in base 36, if the type has been written before. */
static inline bool clb_put_substitution(const clb_mangler *state, clb_writer *writer, uint64_t key)
{
    static const char digits[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    size_t index = 0;
    while (index < state->seen_count && state->seen[index] != key)
        index++;
    if (index == state->seen_count)
        return false;
    clb_put_char(writer, 'S');
    if (index > 36)
        clb_put_char(writer, digits[(index - 1) / 36]);
    if (index > 0)
        clb_put_char(writer, digits[(index - 1) % 36]);
    clb_put_char(writer, '_');
    return true;
}

static void clb_put_source_name(clb_writer *writer, const char *name, const char *suffix)
{
    size_t length = 0;
    while (name[length] != '\0')
        length++;
    clb_private_put_number(writer, length + (*suffix != '\0' ? sizeof "_ro" - 1 : 0));
    clb_private_put_text(writer, clb_slice(name, length));
    clb_private_put(writer, suffix);
}

/* What tells one element from another. A pointer to it adds bits below these. */
static uint64_t clb_element_key(const clb_profile *profile, const clb_type *type)
{
    const uint16_t base = clb_behind(profile, &clb_view_bases(profile->tables)[type->base]);
    return (uint64_t)base << 32 | (uint32_t)type->width << 24 | (uint32_t)type->access << 16;
}

/* The type without its pointer and qualifiers. */
static void clb_put_element(clb_mangler *state, const clb_type *type)
{
    static const char suffixes[][4] = {"", "_ro", "_wo", "_rw"};
    const clb_tables *tables = state->profile->tables;
    const uint64_t key = clb_element_key(state->profile, type);
    const clb_base_record *base = &clb_view_bases(tables)[key >> 32];
    clb_writer *writer = &state->writer;
    if (type->width != 0 || !clb_is_builtin_kind(base->kind)) { /* C's own are never substituted */
        if (clb_put_substitution(state, writer, key))
            return;
        state->seen[state->seen_count++] = key;
    }
    if (type->width != 0) {
        clb_put_char(writer, 'D');
        clb_put_char(writer, 'v');
        if (type->width >= 10)
            clb_private_put_number(writer, type->width / 10U);
        clb_put_char(writer, (char)('0' + type->width % 10));
        clb_put_char(writer, '_');
    } else if (base->kind == CLB_KIND_ATOMIC) {
        clb_private_put(writer, "U7_Atomic");
        base = &clb_view_bases(tables)[base->element];
    } else if (!clb_is_builtin_kind(base->kind)) {
        clb_put_source_name(writer, clb_string_at(tables, base->mangled), suffixes[type->access]);
        return;
    }
    for (const char *code = clb_string_at(tables, base->mangled); *code != '\0'; code++)
        clb_put_char(writer, *code);
}

static const char *clb_space_mangling(const clb_profile *profile, unsigned space)
{
    const clb_target_record *target = &clb_view_targets(profile->tables)[profile->target];
    const uint32_t names[] = {target->private_space, target->global_space, target->constant_space,
                              target->local_space, target->generic_space};
    return clb_string_at(profile->tables, names[space - CLB_SPACE_PRIVATE]);
}

/* A pointee always has an address space, so it is remembered as a qualified type even where the
 * target writes nothing for that space. The same qualified type means the same pointer. */
static void clb_put_pointer(clb_mangler *state, const clb_type *type)
{
    const uint64_t key =
        clb_element_key(state->profile, type) | (uint32_t)type->space << 8 | type->flags;
    if (clb_put_substitution(state, &state->writer, key))
        return;
    const char *space = clb_space_mangling(state->profile, type->space);
    clb_put_char(&state->writer, 'P');
    if (*space != '\0') {
        clb_put_char(&state->writer, 'U');
        clb_put_source_name(&state->writer, space, "");
    }
    if (type->flags & CLB_VOLATILE)
        clb_put_char(&state->writer, 'V');
    if (type->flags & CLB_CONST)
        clb_put_char(&state->writer, 'K');
    clb_put_element(state, type);
    state->seen[state->seen_count++] = key ^ CLB_POINTER;
    state->seen[state->seen_count++] = key;
}

/* The type must have its defaults filled in, as a parameter has. */
static inline void clb_put_mangled(clb_mangler *state, const clb_type *type)
{
    if (type->flags & CLB_POINTER)
        clb_put_pointer(state, type);
    else
        clb_put_element(state, type);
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
        clb_put_mangled(&state, &type);
    return clb_private_finish(&state.writer);
}

static const char *clb_params_ending(clb_traits_record traits)
{
    if (traits.param_count == 0)
        return "v";
    return traits.bits & CLB_TRAIT_VARIADIC ? "z" : "";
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
            clb_put_mangled(&state, &types[params[index]]);
        clb_private_put(&state.writer, clb_params_ending(traits));
    }
    return clb_private_finish(&state.writer);
}

/* Goes one parameter at a time, to stop at the first that differs. */
bool clb_private_mangles_to(const clb_profile *profile, uint32_t row, clb_text text)
{
    const clb_traits_record traits = clb_traits_of(profile->tables, row);
    if (traits.bits & (CLB_TRAIT_C_LINKAGE | CLB_TRAIT_GENERIC))
        return false;
    const clb_type *types = clb_view_types(profile->tables);
    const uint16_t *params = clb_params_of(profile->tables, row);
    char piece[CLB_MANGLE_MAX_TYPE];
    clb_mangler state;
    clb_start_mangler(&state, profile, piece, sizeof piece);
    for (size_t index = 0; index < traits.param_count; index++) {
        state.writer.length = 0;
        clb_put_mangled(&state, &types[params[index]]);
        const size_t length = state.writer.length;
        if (length > text.length ||
            !clb_same_text(clb_slice(piece, length), clb_slice(text.data, length)))
            return false;
        text = clb_slice(text.data + length, text.length - length);
    }
    return clb_text_is(text, clb_params_ending(traits));
}
