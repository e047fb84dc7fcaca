// Clang's types for the types of the tables.
#ifndef CLB_CLANG_TYPES_HPP
#define CLB_CLANG_TYPES_HPP

#include "profile.hpp"

#include <clang/AST/TypeBase.h>
#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/DenseSet.h>
#include <llvm/ADT/StringMap.h>

namespace clang
{
class EnumConstantDecl;
class EnumDecl;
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

    /// Null if the overload is generic, or this compilation lacks or refuses one of its types.
    clang::QualType function_type(const Profile &owner, clb_overload overload);

    /// Declares a type, if it is one that the profile adds to Clang's.
    clang::TypeDecl *declare_added(uint16_t base);

    /// Null if this compilation lacks the enumerator's enum.
    clang::EnumConstantDecl *enumerator(const clb_definition &definition);

    /// Reports Clang's error, once for each type of its base header that is not declared.
    void ask_for_base_header(const Profile &owner, clb_overload overload,
                             clang::SourceLocation use);

    /// The other direction: the type of an argument as the tables name it.
    clb_type describe(clang::QualType type);

  private:
    clang::QualType convert(clb_type type);
    clang::QualType convert_base(clb_type type);
    clang::QualType define(clb_type type);
    clang::QualType define_tag(clb_type type);
    clang::QualType define_enum(uint16_t base, llvm::StringRef name);
    clang::EnumConstantDecl *define_enumerator(clang::EnumDecl *tag,
                                               const clb_definition &definition);
    clb_type find_base(clang::QualType type);
    clang::QualType declared(llvm::StringRef name) const;
    clang::QualType pointer_to(clang::QualType pointee, clb_type type) const;
    std::string mangling(clb_type type) const;
    bool is_typedef(clb_type type) const;

    clang::Sema &sema;
    clang::ASTContext &context;
    const Library &library;
    const clb_tables *tables;
    const Profile &profile;
    llvm::StringMap<clang::QualType> clangs_own; // by mangling
    llvm::DenseMap<uint64_t, clang::QualType> converted;
    llvm::DenseSet<uint32_t> asked_for; // the bases that ask_for_base_header has seen
};

} // namespace clb

#endif
