// The source that Clang asks for a name that it cannot find.
#ifndef CLB_CLANG_DECLARATIONS_HPP
#define CLB_CLANG_DECLARATIONS_HPP

#include "profile.hpp"
#include "types.hpp"

#include <clang/Sema/ExternalSemaSource.h>

namespace clb
{

class Declarations final : public clang::ExternalSemaSource
{
  public:
    Declarations(clang::Sema &sema, const clb_tables *tables);

    bool LookupUnqualified(clang::LookupResult &result, clang::Scope *scope) override;

    /// Gives the attribute of a builtin to a file-scope function that declares it again.
    void complete_redeclaration(clang::FunctionDecl *function);

  private:
    struct Overload {
        clb_overload overload;
        clang::QualType type;
        clang::FunctionDecl *function;
    };

    void follow_macros();
    llvm::MutableArrayRef<Overload> overloads_of(const clang::IdentifierInfo *identifier);
    void add_functions(clang::LookupResult &result, clang::IdentifierInfo *identifier);
    void add_type(clang::LookupResult &result, llvm::StringRef name);

    clang::Sema &sema;
    const clb_tables *tables;
    Profile profile;
    Types types;
    llvm::DenseMap<clb_name, std::vector<Overload>> by_name;
};

} // namespace clb

#endif
