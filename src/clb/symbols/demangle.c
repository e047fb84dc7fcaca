/* From a symbol to its overload. The symbol's first parameter narrows the search, and the
 * overloads that are left are mangled and compared, so only the mangler decides what is right. */
#include "mangling.h"

/* The base whose mangling starts the text. An image's is followed by its access. */
static uint16_t clb_read_mangled_base(const clb_tables *tables, clb_text rest)
{
    const bool is_named = rest.length > 0 && clb_is_digit(*rest.data);
    const clb_text spelled = is_named ? clb_read_source_name(&rest) : rest;
    if (spelled.length == 0)
        return CLB_BASE_OTHER;
    const clb_base_record *bases = clb_view_bases(tables);
    const char *text = clb_view_text(tables);
    for (const clb_base_record *base = bases + 1; base < bases + tables->bases.count; base++) {
        clb_text after = spelled;
        if (text[base->mangled] == *spelled.data && is_named != clb_is_builtin_kind(base->kind) &&
            base == &bases[base->wide] && clb_skip_prefix(&after, text + base->mangled) &&
            (!is_named || after.length == (base->kind == CLB_KIND_IMAGE ? 3U : 0U)))
            return base->wide;
    }
    return CLB_BASE_OTHER;
}

static uint16_t clb_atomic_of(const clb_tables *tables, uint16_t element)
{
    for (uint32_t index = 1; index < tables->bases.count; index++) {
        const clb_base_record *base = &clb_view_bases(tables)[index];
        if (base->kind == CLB_KIND_ATOMIC && base->element == element)
            return base->wide;
    }
    return CLB_BASE_OTHER;
}

/* The rows whose first parameter could be the symbol's, which cannot be a substitution. */
static clb_range clb_likely_rows(const clb_tables *tables, const clb_set_record *set, clb_text rest)
{
    const clb_range sorted = {set->first + set->loose, set->first + set->count};
    if (sorted.end - sorted.first <= 1)
        return sorted;
    bool is_atomic = false;
    if (clb_skip_char(&rest, 'P')) {
        if (clb_skip_char(&rest, 'U'))
            is_atomic = clb_text_is(clb_read_source_name(&rest), "_Atomic");
        clb_skip_char(&rest, 'V');
        clb_skip_char(&rest, 'K');
    }
    if (clb_skip_char(&rest, 'U'))
        is_atomic = clb_skip_prefix(&rest, "7_Atomic");
    size_t width = 0;
    if (rest.length > 1 && rest.data[0] == 'D' && rest.data[1] == 'v') {
        rest = clb_slice(rest.data + 2, rest.length - 2);
        width = clb_read_mangled_number(&rest);
        clb_skip_char(&rest, '_');
    }
    const uint16_t base = clb_read_mangled_base(tables, rest);
    return clb_private_rows_led_by(tables, set, is_atomic ? clb_atomic_of(tables, base) : base,
                                   (uint8_t)width);
}

/* Whether a row's symbol has exactly this text after the name. Goes one parameter at a time, to
 * stop at the first that differs. */
static bool clb_mangles_to(const clb_profile *profile, uint32_t row, clb_text text)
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
        clb_private_put_mangled(&state, &types[params[index]]);
        size_t length = state.writer.length;
        if (length > text.length)
            return false;
        const char *expected = text.data;
        text = clb_slice(expected + length, text.length - length);
        while (length-- > 0) { /* types mostly differ at their ends */
            if (piece[length] != expected[length])
                return false;
        }
    }
    return clb_text_is(text, clb_params_ending(traits));
}

/* Looks among either the open rows or the closed ones. */
static inline bool clb_find_symbol(const clb_profile *profile, clb_range range, clb_text params,
                                   bool is_open, uint32_t *found)
{
    for (uint32_t row = range.first; row < range.end; row++) {
        if (clb_is_open(profile, clb_traits_of(profile->tables, row).gate) == is_open &&
            clb_mangles_to(profile, row, params)) {
            *found = row;
            return true;
        }
    }
    return false;
}

static clb_status clb_find_plain_symbol(const clb_profile *profile, clb_text symbol,
                                        clb_overload *overload)
{
    const clb_tables *tables = profile->tables;
    if (!clb_name_find(tables, symbol.data, symbol.length, &overload->name))
        return CLB_INVALID;
    clb_status status = CLB_NO_MATCH;
    const clb_set_record *set = clb_set_of(tables, overload->name);
    for (uint32_t row = set->first; row < set->first + set->count && status != CLB_OK; row++) {
        const clb_traits_record traits = clb_traits_of(tables, row);
        if (traits.bits & CLB_TRAIT_C_LINKAGE) {
            overload->opaque = row;
            status = clb_is_open(profile, traits.gate) ? CLB_OK : CLB_DISABLED;
        }
    }
    return status;
}

clb_status clb_demangle(const clb_profile *profile, const char *symbol, size_t length,
                        clb_overload *overload)
{
    clb_text rest = clb_slice(symbol, length);
    if (!clb_skip_char(&rest, '_') || !clb_skip_char(&rest, 'Z'))
        return clb_find_plain_symbol(profile, clb_slice(symbol, length), overload);
    const bool is_padded = clb_skip_char(&rest, '0');
    const clb_text name = clb_read_source_name(&rest);
    if (is_padded || name.length == 0)
        return CLB_INVALID;
    if (!clb_name_find(profile->tables, name.data, name.length, &overload->name))
        return CLB_UNKNOWN;

    const clb_set_record *set = clb_set_of(profile->tables, overload->name);
    const clb_range loose = {set->first, set->first + set->loose};
    const clb_range likely = clb_likely_rows(profile->tables, set, rest);
    /* Two overloads can share a symbol if no profile has both, so an open one is preferred. */
    if (clb_find_symbol(profile, likely, rest, true, &overload->opaque) ||
        clb_find_symbol(profile, loose, rest, true, &overload->opaque))
        return CLB_OK;
    if (clb_find_symbol(profile, loose, rest, false, &overload->opaque) ||
        clb_find_symbol(profile, likely, rest, false, &overload->opaque))
        return CLB_DISABLED;
    return CLB_NO_MATCH;
}
