/* Named types, and what a profile makes of a type. */
#include "type.h"

const char *clb_private_space_name(unsigned space)
{
    static const char names[][9] = {"", "private", "global", "constant", "local", "generic"};
    return space <= CLB_SPACE_GENERIC ? names[space] : NULL;
}

const char *clb_private_access_name(unsigned access)
{
    static const char names[][11] = {"", "read_only", "write_only", "read_write"};
    return access <= CLB_ACCESS_READ_WRITE ? names[access] : NULL;
}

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
    return (clb_kind)clb_view_bases(tables)[base].kind;
}

uint16_t clb_base_element(const clb_tables *tables, uint16_t base)
{
    return clb_view_bases(tables)[base].element;
}

static void clb_put_qualifier(clb_writer *writer, const char *word)
{
    clb_private_put(writer, word);
    if (*word != '\0')
        clb_put_char(writer, ' ');
}

void clb_private_put_type(clb_writer *writer, const clb_tables *tables, clb_type type)
{
    clb_put_qualifier(writer, clb_private_access_name(type.access));
    clb_put_qualifier(writer, clb_private_space_name(type.space));
    clb_put_qualifier(writer, type.flags & CLB_CONST ? "const" : "");
    clb_put_qualifier(writer, type.flags & CLB_VOLATILE ? "volatile" : "");
    clb_put_qualifier(writer, type.flags & CLB_PIPE ? "pipe" : "");
    clb_private_put(writer, clb_base_name(tables, type.base));
    if (type.width > 1)
        clb_private_put_number(writer, type.width);
    if (clb_is_pointer(type))
        clb_private_put(writer, " *");
}

size_t clb_type_format(const clb_tables *tables, clb_type type, char *buffer, size_t size)
{
    clb_writer writer = clb_writer_on(buffer, size);
    clb_private_put_type(&writer, tables, type);
    return clb_private_finish(&writer);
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
        const clb_type probe = {CLB_BASE_OTHER, 0, CLB_SPACE_GENERIC, 0, CLB_POINTER, 0};
        const bool has_generic = clb_closed_rule(profile, probe, CLB_KIND_OTHER) == CLB_ALWAYS;
        type.space = has_generic ? CLB_SPACE_GENERIC : CLB_SPACE_PRIVATE;
    }
    return type;
}

clb_gate clb_type_blocker(const clb_profile *profile, clb_type type)
{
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
