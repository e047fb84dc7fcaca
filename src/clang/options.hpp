// Between Clang's command line and our profiles, in both directions.
#ifndef CLB_CLANG_OPTIONS_HPP
#define CLB_CLANG_OPTIONS_HPP

#include "library.hpp"

#include <llvm/ADT/ArrayRef.h>

namespace clang
{
class Preprocessor;
} // namespace clang

namespace clb
{

/// Switches in the form of -cl-ext. Those that are on come last, so that either of two twins
/// switches both on.
class Switches
{
  public:
    void add(llvm::StringRef flag, bool is_on)
    {
        (is_on ? on : off).append(is_on ? ",+" : ",-").append(flag);
    }

    std::string list() const
    {
        return off + on;
    }

  private:
    std::string off, on;
};

/// A profile with Clang's language and target, after a list in the form of -cl-ext.
clb_profile profile_with(const Library &library, const clang::Preprocessor &preprocessor,
                         const std::string &switches);

/// Of the flags that Clang does not know, those that the command line leaves on: an overlay's own,
/// and any that -cl-ext or -D names.
std::vector<llvm::StringRef> added_flags(const Library &library,
                                         const clang::Preprocessor &preprocessor);

/// Defines each flag as a macro, unless -D does.
void predefine(llvm::ArrayRef<llvm::StringRef> flags, clang::Preprocessor &preprocessor);

/// The options that make Clang apply a fix. Empty if this Clang lacks the fix's version.
std::string options_for(const clb_profile &profile, const clb_fix &fix,
                        const clang::Preprocessor &preprocessor);

} // namespace clb

#endif
