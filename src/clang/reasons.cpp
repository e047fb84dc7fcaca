// The runtime finds the gate and the least fix, as it does for builtin-query.
#include "plugin.hpp"

using llvm::StringRef;

namespace clb
{

Reasons::Reasons(const Profile &owner, Types &types, const clang::Preprocessor &preprocessor)
    : owner(owner), profile(*owner.get()), tables(profile.tables), types(types),
      preprocessor(preprocessor)
{
}

std::string Reasons::needs(StringRef what, clb_gate gate, const clb_fix *fix) const
{
    if (clb_gate_holds(&profile, gate))
        return "";
    const std::string options = fix ? options_for(profile, *fix, preprocessor) : "";
    return "'" + what.str() + "' needs " + written(clb_gate_format_short, &profile, gate) +
           (options.empty() ? "" : "; add " + options);
}

std::string Reasons::left_out(clb_overload overload) const
{
    if (!types.function_type(owner, overload).isNull())
        return "";
    const bool is_generic = clb_describe(tables, overload).generic;
    return "the plugin leaves out '" + written(clb_format, tables, overload) + "', since " +
           (is_generic ? "OpenCL C cannot declare a function that takes any type"
                       : "Clang lacks or refuses one of its types here");
}

std::string Reasons::for_call(StringRef name, std::vector<clb_arg> args) const
{
    for (clb_arg &arg : args) {
        if (!clb_base_name(tables, arg.type.base)) // an overlay's type, for a built-in function
            arg.type.base = CLB_BASE_OTHER;
    }
    const clb_call call = {{name.begin(), name.size()}, args.data(), args.size()};
    clb_overload overload;
    if (clb_resolve(&profile, name.data(), name.size(), call.args, call.count, &overload) == CLB_OK)
        return left_out(overload);
    if (!clb_blocked_overload(&profile, &call, &overload))
        return "";
    clb_fix fix;
    clb_overload fixed;
    const bool has_fix = clb_fix_call(&profile, &call, &fix, &fixed);
    const clb_overload blocked = has_fix ? fixed : overload;
    return needs(written(clb_format, tables, blocked), clb_describe(tables, blocked).gate,
                 has_fix ? &fix : nullptr);
}

std::string Reasons::for_function(clb_name name) const
{
    const clb_text text = clb_name_text(tables, name);
    clb_iter iter;
    clb_overload overload;
    if (clb_lookup(&profile, text.data, text.length, &iter) && clb_next(&iter, &overload))
        return left_out(overload);

    clb_fix fix;
    const bool has_fix = clb_fix_name(&profile, name, &fix);
    clb_profile fixed = profile;
    iter = clb_all_overloads(tables, name);
    if (has_fix) {
        clb_fix_apply(&fixed, &fix);
        clb_lookup(&fixed, text.data, text.length, &iter);
    }
    if (!clb_next(&iter, &overload))
        return "";
    return needs({text.data, text.length}, clb_describe(tables, overload).gate,
                 has_fix ? &fix : nullptr);
}

std::string Reasons::for_name(StringRef name) const
{
    if (clb_name function = 0; clb_name_find(tables, name.data(), name.size(), &function))
        return for_function(function);
    clb_fix fix;
    if (const uint16_t base = clb_base_find(tables, name.data(), name.size()))
        return needs(name, clb_type_blocker(&profile, plain(base)),
                     clb_fix_type(&profile, plain(base), &fix) ? &fix : nullptr);
    clb_definition constant;
    if (clb_definition_find(&profile, owner.objects().constants, name.data(), name.size(),
                            &constant) != CLB_DISABLED)
        return "";
    return needs(name, constant.gate,
                 clb_fix_gates(&profile, &constant.gate, 1, &fix) ? &fix : nullptr);
}

} // namespace clb
