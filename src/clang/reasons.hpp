// Puts into words the gate that hides a name or an overload, and the options that would open it.
#ifndef CLB_CLANG_REASONS_HPP
#define CLB_CLANG_REASONS_HPP

#include "types.hpp"

namespace clb
{

class Reasons
{
  public:
    /// `owner` is the profile whose tables hold the name that will be asked about.
    Reasons(const Profile &owner, Types &types, const clang::Preprocessor &preprocessor);

    /// Each is empty if the plugin has nothing to add to Clang's error.
    std::string for_call(llvm::StringRef name, std::vector<clb_arg> args) const;
    std::string for_name(llvm::StringRef name) const;

  private:
    std::string for_function(clb_name name) const;
    std::string left_out(clb_overload overload) const;
    std::string needs(llvm::StringRef what, clb_gate gate, const clb_fix *fix) const;

    const Profile &owner;
    const clb_profile &profile;
    const clb_tables *tables;
    Types &types;
    const clang::Preprocessor &preprocessor;
};

} // namespace clb

#endif
