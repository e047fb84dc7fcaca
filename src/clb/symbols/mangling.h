/* Writing and reading the parts of a symbol. */
#ifndef CLB_MANGLING_H
#define CLB_MANGLING_H

#include "../names/overload.h"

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

static inline void clb_start_mangler(clb_mangler *state, const clb_profile *profile, char *buffer,
                                     size_t size)
{
    state->profile = profile;
    state->writer = clb_writer_on(buffer, size);
    state->seen_count = 0;
}

/* The type must be in range and have its defaults filled in, as a parameter has. */
void clb_private_put_mangled(clb_mangler *state, const clb_type *type);

static inline const char *clb_params_ending(clb_traits_record traits)
{
    if (traits.param_count == 0)
        return "v";
    return traits.bits & CLB_TRAIT_VARIADIC ? "z" : "";
}

/* `space` must be a named one or generic. */
static inline const char *clb_space_mangling(const clb_profile *profile, unsigned space)
{
    const clb_target_record *target = &clb_view_targets(profile->tables)[profile->target];
    const uint32_t names[] = {target->private_space, target->global_space, target->constant_space,
                              target->local_space, target->generic_space};
    return clb_string_at(profile->tables, names[space - CLB_SPACE_PRIVATE]);
}

static inline bool clb_skip_char(clb_text *rest, char c)
{
    if (rest->length == 0 || *rest->data != c)
        return false;
    *rest = clb_slice(rest->data + 1, rest->length - 1);
    return true;
}

static inline bool clb_skip_prefix(clb_text *rest, const char *prefix)
{
    clb_text after = *rest;
    for (; *prefix != '\0'; prefix++) {
        if (!clb_skip_char(&after, *prefix))
            return false;
    }
    *rest = after;
    return true;
}

/* Returns 0 if there is none. */
static inline size_t clb_read_mangled_number(clb_text *rest)
{
    size_t number = 0;
    size_t at = 0;
    for (; at < rest->length && clb_is_digit(rest->data[at]) && number < 100000; at++)
        number = number * 10 + (size_t)(rest->data[at] - '0');
    *rest = clb_slice(rest->data + at, rest->length - at);
    return number;
}

/* A length and that many bytes. Returns empty text if the symbol ends first. */
static inline clb_text clb_read_source_name(clb_text *rest)
{
    const size_t length = clb_read_mangled_number(rest);
    const clb_text name = clb_slice(rest->data, length <= rest->length ? length : 0);
    *rest = clb_slice(rest->data + name.length, rest->length - name.length);
    return name;
}

#endif
