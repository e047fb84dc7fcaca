// The profile of one compilation, which follows Clang's macros as they change.
#ifndef CLB_CLANG_PROFILE_HPP
#define CLB_CLANG_PROFILE_HPP

#include "library.hpp"

#include <memory>
#include <optional>

namespace clang
{
class IdentifierInfo;
class Preprocessor;
} // namespace clang

namespace clb
{

class Profile
{
  public:
    Profile(const Library &library, clang::Preprocessor &preprocessor);

    /// Catches up with #define and #undef. Returns a number that changes when the profile does.
    unsigned follow_macros();

    const clb_profile *get() const
    {
        return &profile;
    }

    const Library &objects() const
    {
        return library;
    }

    /// A load of overlays holds only the functions that they declare, so the others have a second
    /// profile, over the built-in tables. A base means the same in both.
    struct Function {
        const Profile &owner;
        clb_name name;
    };
    std::optional<Function> find_function(llvm::StringRef text);

    llvm::SmallVector<clb_overload> overloads(clb_name name) const;

    /// Whether Clang refuses one of the overload's types, because a macro is not defined.
    bool is_refused(clb_overload overload) const;

    /// Whether the profile has the type, and from an overlay or a flag that Clang does not know.
    bool adds(clb_type type) const;

    /// Whether the profile has the definition, and Clang lacks it.
    bool adds(const clb_definition &definition) const;

  private:
    enum class State { NeverDefined, Defined, Undefined };
    struct Macro {
        clang::IdentifierInfo *name;
        State state;
    };

    static bool follow(std::vector<Macro> &macros);
    void rebuild();

    Library library;
    clang::Preprocessor &preprocessor;
    std::vector<Macro> flags;
    std::vector<Macro> needs; // in the order of clb_clang_need
    size_t allocated_when_followed = SIZE_MAX;
    unsigned generation = 0;
    clb_profile clangs_widest; // with just the flags that Clang knows
    clb_profile profile;
    uint64_t unmet_needs = 0;
    std::unique_ptr<Profile> built_in;
};

} // namespace clb

#endif
