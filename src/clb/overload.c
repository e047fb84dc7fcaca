/* What the tables say about one overload. */
#include "overload.h"

const char *clb_attribute_name(clb_attribute attribute)
{
    static const char names[][11] = {"const", "pure", "convergent"};
    const unsigned index = (unsigned)attribute - CLB_ATTR_CONST;
    return index < sizeof names / sizeof *names ? names[index] : NULL;
}

clb_info clb_describe(const clb_tables *tables, clb_overload overload)
{
    const clb_traits_record traits = clb_traits_of(tables, overload.opaque);
    const clb_info info = {clb_view_types(tables)[clb_return_index(tables, overload)],
                           traits.param_count,
                           traits.gate,
                           (clb_attribute)(traits.bits & CLB_TRAIT_ATTRIBUTE),
                           (traits.bits & CLB_TRAIT_VARIADIC) != 0,
                           (traits.bits & CLB_TRAIT_C_LINKAGE) != 0,
                           (traits.bits & CLB_TRAIT_GENERIC) != 0,
                           {0, 0, 0}};
    return info;
}

clb_type clb_param(const clb_tables *tables, clb_overload overload, size_t index)
{
    return clb_param_of(tables, overload.opaque, index);
}

static void clb_put_declared(clb_writer *writer, const clb_tables *tables, clb_type type,
                             clb_text name)
{
    clb_private_put_type(writer, tables, type);
    if (name.length == 0 || clb_text_is(name, "-"))
        return;
    if (!clb_is_pointer(type))
        clb_put_char(writer, ' ');
    clb_private_put_text(writer, name);
}

void clb_private_put_params(clb_writer *writer, const clb_tables *tables, clb_overload overload,
                            const char *names)
{
    const clb_info info = clb_describe(tables, overload);
    clb_put_char(writer, '(');
    for (size_t index = 0; index < info.param_count; index++) {
        clb_private_put(writer, index > 0 ? ", " : "");
        clb_put_declared(writer, tables, clb_param(tables, overload, index), clb_take_word(&names));
    }
    if (info.param_count == 0)
        clb_private_put(writer, "void");
    clb_private_put(writer, info.variadic ? ", ...)" : ")");
}

size_t clb_private_format(const clb_tables *tables, clb_overload overload, const char *names,
                          char *buffer, size_t size)
{
    clb_writer writer = clb_writer_on(buffer, size);
    clb_put_declared(&writer, tables, clb_describe(tables, overload).returns,
                     clb_name_text(tables, overload.name));
    clb_private_put_params(&writer, tables, overload, names);
    return clb_private_finish(&writer);
}

size_t clb_format(const clb_tables *tables, clb_overload overload, char *buffer, size_t size)
{
    return clb_private_format(tables, overload, "", buffer, size);
}

static uint32_t clb_row_lead(const clb_tables *tables, uint32_t row)
{
    const clb_type type = clb_param_of(tables, row, 0);
    return clb_lead_key(clb_view_bases(tables)[type.base].wide, type.width);
}

clb_range clb_private_rows_led_by(const clb_tables *tables, const clb_set_record *set,
                                  uint16_t base, uint8_t width)
{
    const uint32_t key = clb_lead_key(base, width);
    const uint32_t end = set->first + set->count;
    uint32_t first = set->first + set->loose;
    for (uint32_t left = end - first; left > 0;) {
        const uint32_t half = left / 2;
        const bool before = clb_row_lead(tables, first + half) < key;
        first += before ? half + 1 : 0;
        left = before ? left - half - 1 : half;
    }
    clb_range range = {first, first};
    while (range.end < end && clb_row_lead(tables, range.end) == key)
        range.end++;
    return range;
}
