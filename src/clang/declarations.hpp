// The builtins, types and enumerators that stand behind a name that Clang cannot find.
#ifndef CLB_CLANG_DECLARATIONS_HPP
#define CLB_CLANG_DECLARATIONS_HPP

#include "types.hpp"

namespace clang
{
class FunctionDecl;
class LookupResult;
class NamedDecl;
} // namespace clang

namespace clb
{

class Declarations
{
  public:
    Declarations(clang::Sema &sema, Profile &profile, Types &types);

    /// These add to a lookup that has found nothing, and return whether they did.
    bool find(clang::LookupResult &result, clang::IdentifierInfo *identifier);
    bool find_type(clang::LookupResult &result);

    /// The indexes of the parameters that must be constants, if the function is a builtin.
    llvm::ArrayRef<uint32_t> constant_params(const clang::FunctionDecl *function);

    /// Gives the attribute of a builtin to a file-scope function that declares it again.
    void complete_redeclaration(clang::FunctionDecl *function);

  private:
    struct Overload {
        clb_overload overload;
        clb_info info;
        llvm::ArrayRef<uint32_t> constant_params;
        clang::QualType type; // null if it is left out
        clang::FunctionDecl *function;
    };
    struct Name {
        const Profile *owner = nullptr;
        std::vector<Overload> overloads;
        bool is_used = false;
        bool has_constant_params = false;
    };

    Name *builtin_named(const clang::IdentifierInfo *identifier);
    const Overload *overload_of(const clang::FunctionDecl *function);
    void add_functions(clang::LookupResult &result, clang::IdentifierInfo *identifier);
    clang::NamedDecl *added_type(llvm::StringRef name);
    clang::NamedDecl *added_enumerator(llvm::StringRef name);

    clang::Sema &sema;
    Profile &profile;
    Types &types;
    llvm::DenseMap<const clang::IdentifierInfo *, Name> by_name;
    unsigned generation = 0; // of the profile that by_name reflects
};

} // namespace clb

#endif
