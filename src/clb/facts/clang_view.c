/* Reading Clang's view of the library. */
#include "clang_view.h"

#include "../types/type.h"

static const char *clb_clang_string(const clb_clang *clang, uint32_t offset)
{
    return CLB_ARRAY(clang, char, text) + offset;
}

clb_clang_type clb_clang_type_of(const clb_clang *clang, uint16_t base)
{
    const clb_clang_type none = {"", "", false, false, 0, {NULL, NULL, NULL}};
    if (!clang || base >= clang->types.count)
        return none;
    const clb_clang_type_record record = CLB_ARRAY(clang, clb_clang_type_record, types)[base];
    const clb_clang_type type = {clb_clang_string(clang, record.member),
                                 clb_clang_string(clang, record.getter),
                                 (record.bits & CLB_CLANG_TYPEDEF) != 0,
                                 (record.bits & CLB_CLANG_BLOCK) != 0,
                                 record.least_version,
                                 {NULL, NULL, NULL}};
    return type;
}

uint64_t clb_clang_needs(const clb_tables *tables, const clb_clang *clang, clb_type type)
{
    if (!CLB_BELONGS(clang, tables) || !clb_is_in_range(tables, &type))
        return 0;
    const clb_pattern_record *patterns = CLB_ARRAY(clang, clb_pattern_record, needs);
    const unsigned kind = clb_view_bases(tables)[type.base].kind;
    uint64_t needs = 0;
    for (uint32_t index = 0; index < clang->needs.count; index++)
        needs |= (uint64_t)clb_pattern_matches(&patterns[index], type, kind) << index;
    return needs;
}

const char *clb_clang_need(const clb_clang *clang, size_t index)
{
    if (!clang || index >= clang->needed.count)
        return NULL;
    return clb_clang_string(clang, CLB_ARRAY(clang, uint32_t, needed)[index]);
}

/* The last entry wins, so an overlay can describe a fork of Clang. */
static clb_version clb_offered(const clb_clang_version_record *records, uint32_t count,
                               clb_version version)
{
    while (count-- > 0) {
        if (records[count].asked == version)
            return records[count].offered;
    }
    return version;
}

clb_version clb_clang_version(const clb_clang *clang, clb_version version)
{
    if (!clang)
        return 0;
    return clb_offered(CLB_ARRAY(clang, clb_clang_version_record, versions), clang->versions.count,
                       version);
}

clb_version clb_private_version_without_generic(const clb_clang *clang, clb_version version)
{
    return clb_offered(CLB_ARRAY(clang, clb_clang_version_record, without_generic),
                       clang->without_generic.count, version);
}

clb_attribute clb_clang_attribute(const clb_tables *tables, clb_overload overload)
{
    return (clb_attribute)(clb_traits_of(tables, overload.opaque).bits & CLB_TRAIT_ATTRIBUTE);
}

static bool clb_takes_base(const clb_tables *tables, clb_overload overload, uint32_t base)
{
    for (size_t index = 0; index < clb_traits_of(tables, overload.opaque).param_count; index++) {
        if (clb_param_of(tables, overload.opaque, index).base == base)
            return true;
    }
    return false;
}

static bool clb_lacks_companion(const clb_tables *tables, const clb_clang *clang,
                                clb_overload overload)
{
    const clb_clang_companion_record *rules =
        CLB_ARRAY(clang, clb_clang_companion_record, companions);
    for (uint32_t index = 0; index < clang->companions.count; index++) {
        if (rules[index].name == overload.name &&
            !clb_takes_base(tables, overload, rules[index].base))
            return true;
    }
    return false;
}

clb_version clb_clang_overload_version(const clb_tables *tables, const clb_clang *clang,
                                       clb_overload overload, clb_version version)
{
    if (!CLB_BELONGS(clang, tables))
        return 0;
    const clb_clang_type_record *types = CLB_ARRAY(clang, clb_clang_type_record, types);
    clb_version offered = clb_clang_version(clang, version);
    for (size_t index = 0; index < clb_traits_of(tables, overload.opaque).param_count; index++) {
        const clb_version least =
            types[clb_param_of(tables, overload.opaque, index).base].least_version;
        if (least > offered && !clb_lacks_companion(tables, clang, overload))
            offered = least;
    }
    return offered;
}

bool clb_clang_macro_at(const clb_clang *clang, size_t index, clb_clang_macro *macro)
{
    if (!clang || index >= clang->macros.count)
        return false;
    const clb_clang_macro_record record = CLB_ARRAY(clang, clb_clang_macro_record, macros)[index];
    const clb_clang_macro found = {clb_clang_string(clang, record.name),
                                   clb_clang_string(clang, record.flags),
                                   (clb_defined)record.when,
                                   record.since,
                                   {0, 0}};
    *macro = found;
    return true;
}

bool clb_private_clang_always_defines(const clb_tables *tables, const clb_clang *clang, size_t flag)
{
    const clb_text name = clb_text_of(clb_flag_name(tables, flag));
    const clb_clang_macro_record *macros = CLB_ARRAY(clang, clb_clang_macro_record, macros);
    for (uint32_t index = 0; index < clang->macros.count; index++) {
        if (macros[index].when == CLB_DEFINED_ALWAYS &&
            clb_text_is(name, clb_clang_string(clang, macros[index].name)))
            return true;
    }
    return false;
}

const char *clb_clang_pragma_at(const clb_clang *clang, size_t index, clb_version *since)
{
    if (!clang || index >= clang->pragmas.count)
        return NULL;
    const clb_clang_pragma_record record =
        CLB_ARRAY(clang, clb_clang_pragma_record, pragmas)[index];
    *since = (clb_version)record.since;
    return clb_clang_string(clang, record.name);
}

bool clb_clang_is_left_out(const clb_clang *clang, clb_name name)
{
    for (uint32_t index = 0; clang && index < clang->left_out.count; index++) {
        if (CLB_ARRAY(clang, uint32_t, left_out)[index] == name)
            return true;
    }
    return false;
}
