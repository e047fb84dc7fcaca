/* From a symbol to its overload. The symbol's first parameter narrows the search, and the
 * overloads that are left are mangled and compared, so only the mangler decides what is right. */
#include "overload.h"

static inline bool clb_skip_prefix(clb_text *rest, const char *prefix)
{
    size_t length = 0;
    for (; prefix[length] != '\0'; length++) {
        if (length == rest->length || rest->data[length] != prefix[length])
            return false;
    }
    *rest = clb_slice(rest->data + length, rest->length - length);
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
    const clb_base_record *bases = clb_view_bases(tables);
    const char *text = clb_view_text(tables);
    for (uint32_t index = 1; index < tables->bases.count && spelled.length > 0; index++) {
        const clb_base_record *base = &bases[index];
        clb_text after = spelled;
        if (text[base->mangled] != *spelled.data || is_named == clb_is_builtin_kind(base->kind) ||
            base->wide != index || !clb_skip_prefix(&after, text + base->mangled))
            continue;
        if (!is_named || after.length == (base->kind == CLB_KIND_IMAGE ? 3U : 0U))
            return (uint16_t)index;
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
    bool is_atomic = false;
    if (clb_skip_prefix(&rest, "P")) {
        is_atomic = clb_skip_prefix(&rest, "U7_Atomic");
        if (!is_atomic && clb_skip_prefix(&rest, "U"))
            clb_read_source_name(&rest);
        clb_skip_prefix(&rest, "V");
        clb_skip_prefix(&rest, "K");
    }
    is_atomic = is_atomic || clb_skip_prefix(&rest, "U7_Atomic");
    size_t width = 0;
    if (clb_skip_prefix(&rest, "Dv")) {
        width = clb_read_mangled_number(&rest);
        clb_skip_prefix(&rest, "_");
    }
    const uint16_t base = clb_read_mangled_base(tables, rest);
    return clb_private_rows_led_by(tables, set, is_atomic ? clb_atomic_of(tables, base) : base,
                                   (uint8_t)width);
}

/* Two overloads can share a symbol if no profile has both, so an open one is preferred. */
static clb_status clb_find_symbol(const clb_profile *profile, clb_range range, clb_text params,
                                  clb_status status, clb_overload *overload)
{
    for (uint32_t row = range.first; row < range.end && status != CLB_OK; row++) {
        const bool open = clb_is_open(profile, clb_traits_of(profile->tables, row).gate);
        if ((open || status != CLB_DISABLED) && clb_private_mangles_to(profile, row, params)) {
            overload->opaque = row;
            status = open ? CLB_OK : CLB_DISABLED;
        }
    }
    return status;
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
    if (!clb_skip_prefix(&rest, "_Z"))
        return clb_find_plain_symbol(profile, rest, overload);
    const bool is_padded = clb_skip_prefix(&rest, "0");
    const clb_text name = clb_read_source_name(&rest);
    if (is_padded || name.length == 0)
        return CLB_INVALID;
    if (!clb_name_find(profile->tables, name.data, name.length, &overload->name))
        return CLB_UNKNOWN;

    const clb_set_record *set = clb_set_of(profile->tables, overload->name);
    const clb_range loose = {set->first, set->first + set->loose};
    const clb_status status = clb_find_symbol(profile, loose, rest, CLB_NO_MATCH, overload);
    if (status == CLB_OK)
        return status;
    return clb_find_symbol(profile, clb_likely_rows(profile->tables, set, rest), rest, status,
                           overload);
}
