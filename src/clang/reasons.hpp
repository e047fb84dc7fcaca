// Puts into words the gate that hides a name or an overload, and the options that would open it.
#ifndef CLB_CLANG_REASONS_HPP
#define CLB_CLANG_REASONS_HPP

#include "types.hpp"

namespace clb
{

class Reasons
{
  public:
    Reasons(const clb_profile &profile, const Library &library, Types &types,
            const clang::Preprocessor &preprocessor);

    /// Each is empty if the plugin has nothing to add to Clang's error.
    std::string for_call(const clb_call &call) const;
    std::string for_name(llvm::StringRef name) const;

  private:
    std::string for_function(clb_name name) const;
    std::string left_out(clb_overload overload) const;
    std::string needs(llvm::StringRef what, clb_gate gate, const clb_fix *fix) const;

    const clb_profile &profile;
    const Library &library;
    const clb_tables *tables;
    Types &types;
    const clang::Preprocessor &preprocessor;
};

} // namespace clb

#endif
