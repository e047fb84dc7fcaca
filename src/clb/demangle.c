/* From a symbol to its overload. The symbol's first parameter narrows the search, and the
 * overloads that are left are mangled and compared, so only the mangler decides what is right. */
#include "overload.h"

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

/* Looks among either the open rows or the closed ones. */
static inline bool clb_find_symbol(const clb_profile *profile, clb_range range, clb_text params,
                                   bool is_open, uint32_t *found)
{
    for (uint32_t row = range.first; row < range.end; row++) {
        if (clb_is_open(profile, clb_traits_of(profile->tables, row).gate) == is_open &&
            clb_private_mangles_to(profile, row, params)) {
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
