// Declares a builtin's overloads when its name is first looked up. They join no scope, so whatever
// the program declares under that name hides them, as it hides Clang's own.
#include "declarations.hpp"

#include <clang/AST/Attr.h>
#include <clang/Sema/Lookup.h>

using namespace clang;

namespace clb
{
namespace
{

void add_attribute(FunctionDecl *function, clb_attribute attribute)
{
    ASTContext &context = function->getASTContext();
    if (attribute == CLB_ATTR_CONST)
        function->addAttr(ConstAttr::CreateImplicit(context));
    else if (attribute == CLB_ATTR_PURE)
        function->addAttr(PureAttr::CreateImplicit(context));
    else if (attribute == CLB_ATTR_CONVERGENT)
        function->addAttr(ConvergentAttr::CreateImplicit(context));
}

void add_params(ASTContext &context, FunctionDecl *function)
{
    SmallVector<ParmVarDecl *, 8> params;
    for (const QualType type : function->getType()->castAs<FunctionProtoType>()->param_types()) {
        auto *param = ParmVarDecl::Create(context, function, {}, {}, nullptr, type, nullptr,
                                          SC_None, nullptr);
        param->setScopeInfo(0, params.size());
        params.push_back(param);
    }
    function->setParams(params);
}

FunctionDecl *declare(ASTContext &context, IdentifierInfo *name, QualType type,
                      const clb_info &info)
{
    const bool is_cpp = context.getLangOpts().CPlusPlus;
    DeclContext *parent = context.getTranslationUnitDecl();
    if (info.c_linkage && is_cpp)
        parent = LinkageSpecDecl::Create(context, parent, {}, {}, LinkageSpecLanguageIDs::C, false);
    auto *function = FunctionDecl::Create(context, parent, {}, {}, name, type, nullptr, SC_Extern);
    function->setImplicit();
    add_params(context, function);
    add_attribute(function, info.attribute);
    if (!info.c_linkage && !is_cpp)
        function->addAttr(OverloadableAttr::CreateImplicit(context));
    return function;
}

bool is_untouched(const FunctionDecl *function)
{
    return function && function->getMostRecentDecl() == function &&
           !function->isThisDeclarationReferenced();
}

// A declared parameter is in the private space, and a builtin's is in none.
bool same_params(ASTContext &context, const FunctionProtoType *a, const FunctionProtoType *b)
{
    return a->isVariadic() == b->isVariadic() &&
           llvm::equal(a->param_types(), b->param_types(), [&](QualType left, QualType right) {
               return context.hasSameUnqualifiedType(left, right);
           });
}

} // namespace

Declarations::Declarations(Sema &sema, const clb_tables *tables)
    : sema(sema), tables(tables), profile(tables, sema.getPreprocessor()), types(sema, profile)
{
}

void Declarations::follow_macros()
{
    if (profile.follow_macros())
        by_name.clear();
}

MutableArrayRef<Declarations::Overload> Declarations::overloads_of(const IdentifierInfo *identifier)
{
    clb_name name = 0;
    if (!clb_name_find(tables, identifier->getNameStart(), identifier->getLength(), &name))
        return {};
    follow_macros();
    const auto [entry, is_new] = by_name.try_emplace(name);
    if (is_new) {
        for (const clb_overload overload : profile.overloads(name)) {
            if (const QualType type = types.function_type(overload); !type.isNull())
                entry->second.push_back({overload, type, nullptr});
        }
    }
    return entry->second;
}

// Clang's tables declare each overload afresh for each use, at the place of the use, which notes
// and debug information show. Replacing only what a use has taken comes to the same.
void Declarations::add_functions(LookupResult &result, IdentifierInfo *identifier)
{
    for (auto &[overload, type, function] : overloads_of(identifier)) {
        if (!is_untouched(function))
            function = declare(sema.Context, identifier, type, clb_describe(tables, overload));
        function->setLocation(result.getNameLoc());
        function->setInnerLocStart(result.getNameLoc());
        function->setRangeEnd(result.getNameLoc());
        result.addDecl(function);
    }
}

void Declarations::add_type(LookupResult &result, StringRef name)
{
    const uint16_t base = clb_base_find(tables, name.data(), name.size());
    if (base == CLB_BASE_OTHER)
        return;
    follow_macros();
    if (TypeDecl *type = types.declare_added(base))
        result.addDecl(type);
}

bool Declarations::LookupUnqualified(LookupResult &result, Scope * /*scope*/)
{
    // Clang lets a static function, a typedef or an enumerator take a builtin's name, and at file
    // scope their lookups look like that of a redeclaration. So none of them finds anything.
    const bool is_use =
        result.getLookupKind() == Sema::LookupOrdinaryName && !result.isForRedeclaration();
    IdentifierInfo *identifier = result.getLookupName().getAsIdentifierInfo();
    if (!identifier || !(is_use || result.getLookupKind() == Sema::LookupRedeclarationWithLinkage))
        return false;
    add_functions(result, identifier);
    if (is_use && result.empty())
        add_type(result, identifier->getName());
    result.resolveKind();
    return !result.empty();
}

void Declarations::complete_redeclaration(FunctionDecl *function)
{
    const auto *own = function->getType()->getAs<FunctionProtoType>();
    if (!own || !function->getIdentifier() || !function->isFirstDecl() ||
        function->getStorageClass() == SC_Static)
        return;
    for (const Overload &builtin : overloads_of(function->getIdentifier())) {
        if (same_params(sema.Context, own, builtin.type->castAs<FunctionProtoType>()))
            add_attribute(function, clb_describe(tables, builtin.overload).attribute);
    }
}

} // namespace clb
