// The objects that the plugin reads: the built-in ones, or those of a load with overlays.
#ifndef CLB_CLANG_LIBRARY_HPP
#define CLB_CLANG_LIBRARY_HPP

#include <clbuiltins/clang.h>
#include <clbuiltins/constants.h>

#include <llvm/ADT/SmallVector.h>
#include <llvm/ADT/StringRef.h>

#include <string>
#include <vector>

namespace clb
{

struct Library {
    const clb_tables *tables = clb_builtins();
    const clb_clang *clang = clb_builtin_clang();
    const clb_constants *constants = clb_builtin_constants();
    const clb_facts *calls = clb_builtin_calls();
};

inline std::vector<llvm::StringRef> flags_of(const clb_tables *tables)
{
    std::vector<llvm::StringRef> flags;
    while (const char *name = clb_flag_name(tables, flags.size()))
        flags.emplace_back(name);
    return flags;
}

inline clb_type plain(uint16_t base, uint8_t access = CLB_ACCESS_DEFAULT)
{
    return {base, 0, CLB_SPACE_DEFAULT, access, 0, 0};
}

/// The result, and then the parameters.
inline llvm::SmallVector<clb_type, 8> types_of(const clb_tables *tables, clb_overload overload)
{
    const clb_info info = clb_describe(tables, overload);
    llvm::SmallVector<clb_type, 8> types = {info.returns};
    for (size_t index = 0; index < info.param_count; index++)
        types.push_back(clb_param(tables, overload, index));
    return types;
}

/// The whole text of one of the functions that end in `buffer` and `size`.
template <typename Writer, typename... Args> std::string written(Writer write, Args... args)
{
    std::string text(write(args..., nullptr, 0), '\0');
    write(args..., text.data(), text.size() + 1);
    return text;
}

} // namespace clb

#endif
