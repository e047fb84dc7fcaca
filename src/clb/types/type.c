/* Named types, and what a profile makes of a type. */
#include "type.h"

uint16_t clb_base_find(const clb_tables *tables, const char *name, size_t length)
{
    const clb_base_record *bases = clb_view_bases(tables);
    const char *text = clb_view_text(tables);
    for (uint32_t base = 1; base < tables->bases.count && length > 0; base++) {
        const char *known = text + bases[base].name;
        if (*known == *name && clb_text_is(clb_slice(name, length), known))
            return (uint16_t)base;
    }
    return CLB_BASE_OTHER;
}

const char *clb_base_name(const clb_tables *tables, uint16_t base)
{
    if (base >= tables->bases.count)
        return NULL;
    return clb_string_at(tables, clb_view_bases(tables)[base].name);
}

clb_kind clb_base_kind(const clb_tables *tables, uint16_t base)
{
    return base < tables->bases.count ? (clb_kind)clb_view_bases(tables)[base].kind
                                      : CLB_KIND_OTHER;
}

uint16_t clb_base_element(const clb_tables *tables, uint16_t base)
{
    return base < tables->bases.count ? clb_view_bases(tables)[base].element
                                      : (uint16_t)CLB_BASE_OTHER;
}

/* The gate of the first rule that the type matches and the profile fails, if there is one. */
static clb_gate clb_closed_rule(const clb_profile *profile, clb_type type, unsigned kind)
{
    const clb_pattern_record *rule = clb_view_rules(profile->tables);
    for (uint64_t closed = profile->opaque.closed_rules; closed != 0; closed >>= 1, rule++) {
        if ((closed & 1) && clb_pattern_matches(rule, type, kind))
            return rule->gate;
    }
    return CLB_ALWAYS;
}

clb_type clb_type_canonical(const clb_profile *profile, clb_type type)
{
    type = *clb_checked(profile->tables, &type);
    const clb_base_record *base = &clb_view_bases(profile->tables)[type.base];
    type.base = clb_behind(profile, base);
    if (type.width == 1)
        type.width = 0;
    if (type.access == CLB_ACCESS_DEFAULT &&
        (base->kind == CLB_KIND_IMAGE || (type.flags & CLB_PIPE)))
        type.access = CLB_ACCESS_READ_ONLY;

    if (!clb_is_pointer(type)) {
        type.space = CLB_SPACE_DEFAULT;
        type.flags &= CLB_PIPE;
    } else if (type.space == CLB_SPACE_DEFAULT) {
        type.space = (uint8_t)profile->opaque.default_space;
    }
    return type;
}

clb_gate clb_type_blocker(const clb_profile *profile, clb_type type)
{
    if (!clb_is_in_range(profile->tables, &type))
        return CLB_ALWAYS;
    const clb_base_record *base = &clb_view_bases(profile->tables)[type.base];
    if (!clb_is_open(profile, base->gate) &&
        !(base->storage && clb_is_pointer(type) && type.width <= 1))
        return base->gate;
    if (profile->opaque.closed_rules == 0)
        return CLB_ALWAYS;
    /* Rules go by the name that was spelled, so size_t does not need what ulong needs. */
    clb_type spelled = clb_type_canonical(profile, type);
    spelled.base = type.base;
    return clb_closed_rule(profile, spelled, base->kind);
}
