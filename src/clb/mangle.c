/* Itanium mangling as Clang 22 does it for OpenCL C. */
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

static uint64_t clb_substitution_key(clb_type type)
{
    return (uint64_t)type.base << 32 | (uint32_t)type.width << 24 | (uint32_t)type.access << 16 |
           (uint32_t)type.space << 8 | type.flags;
}

/* Writes S_, S0_, S1_ and so on, in base 36, if the type has been written before. */
static bool clb_put_substitution(clb_mangler *state, clb_type type)
{
    static const char digits[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    const uint64_t key = clb_substitution_key(type);
    for (size_t index = 0; index < state->seen_count; index++) {
        if (state->seen[index] != key)
            continue;
        clb_put_char(&state->writer, 'S');
        if (index > 36)
            clb_put_char(&state->writer, digits[(index - 1) / 36]);
        if (index > 0)
            clb_put_char(&state->writer, digits[(index - 1) % 36]);
        clb_put_char(&state->writer, '_');
        return true;
    }
    return false;
}

static void clb_remember_type(clb_mangler *state, clb_type type)
{
    state->seen[state->seen_count++] = clb_substitution_key(type);
}

static void clb_put_source_name(clb_writer *writer, const char *name, const char *suffix)
{
    const clb_text first = clb_take_word(&name);
    const clb_text second = clb_take_word(&suffix);
    clb_private_put_number(writer, first.length + second.length);
    clb_private_put_text(writer, first);
    clb_private_put_text(writer, second);
}

/* `type` has no address space and no flags. */
static void clb_put_unqualified(clb_mangler *state, clb_type type)
{
    static const char suffixes[][4] = {"", "_ro", "_wo", "_rw"};
    const clb_tables *tables = state->profile->tables;
    const clb_base_record *base = &clb_view_bases(tables)[type.base];
    const char *code = clb_string_at(tables, base->mangled);
    if (clb_is_builtin_kind(base->kind) &&
        type.width == 0) { /* C's own types are never substituted */
        clb_private_put(&state->writer, code);
        return;
    }
    if (clb_put_substitution(state, type))
        return;
    if (type.width != 0) {
        clb_private_put(&state->writer, "Dv");
        clb_private_put_number(&state->writer, type.width);
        clb_put_char(&state->writer, '_');
        clb_private_put(&state->writer, code);
    } else if (base->kind == CLB_KIND_ATOMIC) {
        clb_private_put(&state->writer, "U7_Atomic");
        clb_private_put(&state->writer,
                        clb_string_at(tables, clb_view_bases(tables)[base->element].mangled));
    } else {
        clb_put_source_name(&state->writer, code, suffixes[type.access]);
    }
    clb_remember_type(state, type);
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
static void clb_put_mangled(clb_mangler *state, clb_type type)
{
    type = clb_type_canonical(state->profile, type);
    clb_type element = type;
    element.space = element.flags = 0;
    if (!clb_is_pointer(type)) {
        clb_put_unqualified(state, element);
        return;
    }
    if (clb_put_substitution(state, type))
        return;
    const char *space = clb_space_mangling(state->profile, type.space);
    clb_put_char(&state->writer, 'P');
    if (*space != '\0') {
        clb_put_char(&state->writer, 'U');
        clb_put_source_name(&state->writer, space, "");
    }
    if (type.flags & CLB_VOLATILE)
        clb_put_char(&state->writer, 'V');
    if (type.flags & CLB_CONST)
        clb_put_char(&state->writer, 'K');
    clb_put_unqualified(state, element);
    clb_type pointee = type;
    pointee.flags &= (uint8_t)~CLB_POINTER;
    clb_remember_type(state, pointee);
    clb_remember_type(state, type);
}

size_t clb_type_mangle(const clb_profile *profile, clb_type type, char *buffer, size_t size)
{
    clb_mangler state;
    clb_start_mangler(&state, profile, buffer, size);
    clb_put_mangled(&state, type);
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
    const clb_text name = clb_name_text(profile->tables, overload.name);
    clb_mangler state;
    clb_start_mangler(&state, profile, buffer, size);
    if (traits.bits & CLB_TRAIT_C_LINKAGE) {
        clb_private_put_text(&state.writer, name);
    } else if (!(traits.bits & CLB_TRAIT_GENERIC)) {
        clb_private_put(&state.writer, "_Z");
        clb_private_put_number(&state.writer, name.length);
        clb_private_put_text(&state.writer, name);
        for (size_t index = 0; index < traits.param_count; index++)
            clb_put_mangled(&state, clb_param_of(profile->tables, overload.opaque, index));
        clb_private_put(&state.writer, clb_params_ending(traits));
    }
    return clb_private_finish(&state.writer);
}

/* Goes one parameter at a time, to stop at the first that differs. */
bool clb_private_mangles_to(const clb_profile *profile, uint32_t row, clb_text params)
{
    const clb_traits_record traits = clb_traits_of(profile->tables, row);
    if (traits.bits & (CLB_TRAIT_C_LINKAGE | CLB_TRAIT_GENERIC))
        return false;
    char piece[CLB_MANGLE_MAX_TYPE];
    clb_mangler state;
    clb_start_mangler(&state, profile, piece, sizeof piece);
    for (size_t index = 0; index < traits.param_count; index++) {
        state.writer.length = 0;
        clb_put_mangled(&state, clb_param_of(profile->tables, row, index));
        const size_t length = state.writer.length;
        if (length > params.length ||
            !clb_same_text(clb_slice(piece, length), clb_slice(params.data, length)))
            return false;
        params = clb_slice(params.data + length, params.length - length);
    }
    return clb_text_is(params, clb_params_ending(traits));
}
