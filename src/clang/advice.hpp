// What the plugin says beyond Clang: why a name or a call is refused, and which arguments must be
// constants.
#ifndef CLB_CLANG_ADVICE_HPP
#define CLB_CLANG_ADVICE_HPP

#include "declarations.hpp"
#include "reasons.hpp"

#include <clang/Basic/SourceLocation.h>
#include <llvm/ADT/MapVector.h>

namespace clang
{
class CallExpr;
class Decl;
class RecoveryExpr;
class Stmt;
} // namespace clang

namespace clb
{

class Advice
{
  public:
    Advice(clang::Sema &sema, Profile &profile, Types &types, Declarations &declarations);

    /// Remembers a name that Clang is about to report as undeclared.
    void add_undeclared(llvm::StringRef name, clang::SourceLocation use);

    /// Advises on finished declarations, and on the undeclared names so far. No hook shows a call's
    /// arguments any earlier.
    void review(llvm::ArrayRef<clang::Decl *> decls);

  private:
    void walk(const clang::Decl *decl);
    void walk(const clang::Stmt *statement);
    void check_constants(const clang::CallExpr *call);
    void explain_call(const clang::RecoveryExpr *call);
    Reasons reasons_about(llvm::StringRef name);
    void note(clang::SourceLocation use, const std::string &text);

    clang::Sema &sema;
    Profile &profile;
    Types &types;
    Declarations &declarations;
    llvm::MapVector<clang::SourceLocation, llvm::StringRef> undeclared;
};

} // namespace clb

#endif
