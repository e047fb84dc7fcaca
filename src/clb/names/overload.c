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
    const unsigned attribute = traits.bits & CLB_TRAIT_CONVERGENT
                                   ? (unsigned)CLB_ATTR_CONVERGENT
                                   : traits.bits & CLB_TRAIT_ATTRIBUTE;
    const clb_info info = {clb_view_types(tables)[clb_return_index(tables, overload)],
                           traits.param_count,
                           traits.gate,
                           (clb_attribute)attribute,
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
