// Clang's types for the types of the tables.
#ifndef CLB_CLANG_TYPES_HPP
#define CLB_CLANG_TYPES_HPP

#include "profile.hpp"

#include <clang/AST/TypeBase.h>
#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/StringMap.h>

namespace clang
{
class Sema;
class TypeDecl;
} // namespace clang

namespace clb
{

class Types
{
  public:
    /// The profile must outlive this, and may change.
    Types(clang::Sema &sema, const Profile &profile);

    /// Null if this compilation lacks or refuses one of the overload's types.
    clang::QualType function_type(clb_overload overload);

    /// Declares a type, if it is one that the profile adds to Clang's.
    clang::TypeDecl *declare_added(uint16_t base);

  private:
    clang::QualType convert(clb_type type);
    clang::QualType convert_base(clb_type type);
    clang::QualType define(clb_type type);
    clang::QualType define_tag(clb_type type);
    clang::QualType declared(llvm::StringRef name) const;
    clang::QualType pointer_to(clang::QualType pointee, clb_type type) const;
    std::string mangling(clb_type type) const;
    bool is_typedef(clb_type type) const;
    bool is_refused(clang::QualType type) const;

    clang::Sema &sema;
    clang::ASTContext &context;
    const Profile &profile;
    const clb_tables *tables;
    llvm::StringMap<clang::QualType> clangs_own; // by mangling
    llvm::DenseMap<uint64_t, clang::QualType> converted;
};

} // namespace clb

#endif
