// The profile of one compilation, from Clang's version, target and macros.
#ifndef CLB_CLANG_PROFILE_HPP
#define CLB_CLANG_PROFILE_HPP

#include <clbuiltins/clbuiltins.h>

#include <llvm/ADT/SmallVector.h>
#include <llvm/ADT/StringRef.h>

#include <optional>
#include <vector>

namespace clang
{
class IdentifierInfo;
class Preprocessor;
} // namespace clang

namespace clb
{

/// Of the flags that Clang does not know, those that the command line leaves on: an overlay's own,
/// and any that -cl-ext or -D names.
std::vector<llvm::StringRef> added_flags(const clb_tables *tables,
                                         const clang::Preprocessor &preprocessor);

/// Defines each flag as a macro, unless -D does.
void predefine(llvm::ArrayRef<llvm::StringRef> flags, clang::Preprocessor &preprocessor);

class Profile
{
  public:
    Profile(const clb_tables *tables, clang::Preprocessor &preprocessor);

    /// Catches up with #define and #undef. Returns whether a flag changed.
    bool follow_macros();

    const clb_profile *get() const
    {
        return &profile;
    }

    /// Those that the profile has, less the generic ones, which Clang checks by itself.
    llvm::SmallVector<clb_overload> overloads(clb_name name) const;

    /// Whether the profile has the type, and from an overlay or a flag that Clang does not know.
    bool adds(clb_type type) const;

  private:
    enum class Macro { NeverDefined, Defined, Undefined };
    struct Flag {
        clang::IdentifierInfo *name;
        Macro state;
    };

    void rebuild();

    clang::Preprocessor &preprocessor;
    std::vector<Flag> flags;
    size_t allocated_when_followed = SIZE_MAX;
    clb_profile profile;
    std::optional<clb_profile> without_generic;
};

} // namespace clb

#endif
