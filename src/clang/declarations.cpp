// Declares a builtin's overloads when its name is first looked up. They join no scope, so whatever
// the program declares under that name hides them, as it hides Clang's own.
#include "plugin.hpp"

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

// Clang lets a static function, a typedef or an enumerator take a builtin's name, and at file scope
// their lookups look like that of a redeclaration. So none of them finds anything.
bool is_use(const LookupResult &result)
{
    return result.getLookupKind() == Sema::LookupOrdinaryName && !result.isForRedeclaration();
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

Declarations::Declarations(Sema &sema, Profile &profile, Types &types)
    : sema(sema), profile(profile), types(types)
{
}

Declarations::Name *Declarations::builtin_named(const IdentifierInfo *identifier)
{
    const auto found = identifier ? profile.find_function(identifier->getName()) : std::nullopt;
    if (!found)
        return nullptr;
    if (const unsigned now = profile.follow_macros(); std::exchange(generation, now) != now)
        by_name.clear();
    Name &name = by_name[identifier];
    if (std::exchange(name.owner, &found->owner))
        return &name;
    const clb_objects &library = found->owner.objects();
    for (const clb_overload overload : found->owner.overloads(found->name)) {
        clb_info info = clb_describe(library.tables, overload);
        info.attribute = clb_clang_attribute(library.tables, overload);
        name.overloads.push_back(
            {overload, info, types.function_type(found->owner, overload), nullptr});
        name.is_checked |= clb_fact_of(&library, overload, CLB_FACT_CONSTANT_PARAMS).count > 0 ||
                           clb_fact_of(&library, overload, CLB_FACT_SAMPLER_FILTER).count > 0;
    }
    return &name;
}

// Clang's tables declare each overload afresh for each use, at the place of the use, which notes
// and debug information show. Replacing only what a use has taken comes to the same.
void Declarations::add_functions(LookupResult &result, IdentifierInfo *identifier)
{
    Name *name = builtin_named(identifier);
    if (!name)
        return;
    const bool is_first_use = !std::exchange(name->is_used, true);
    for (Overload &each : name->overloads) {
        if (is_first_use)
            types.ask_for_base_header(*name->owner, each.overload, result.getNameLoc());
        if (each.type.isNull())
            continue;
        FunctionDecl *&function = each.function;
        if (!is_untouched(function))
            function = declare(sema.Context, identifier, each.type, each.info);
        function->setLocation(result.getNameLoc());
        function->setInnerLocStart(result.getNameLoc());
        function->setRangeEnd(result.getNameLoc());
        result.addDecl(function);
    }
}

NamedDecl *Declarations::added_type(StringRef name)
{
    const clb_tables *tables = profile.objects().tables;
    clb_type type = plain(clb_base_find(tables, name.data(), name.size()));
    const bool may_be_vector = tables != clb_builtins() && llvm::isDigit(name.back());
    if (type.base == CLB_BASE_OTHER &&
        !(may_be_vector &&
          clb_type_parse(tables, name.data(), name.size(), &type, nullptr) == CLB_PARSED))
        return nullptr;
    profile.follow_macros();
    return types.declare_added(type);
}

NamedDecl *Declarations::added_enumerator(StringRef name)
{
    profile.follow_macros();
    clb_definition found;
    const clb_status status = clb_definition_find(profile.get(), profile.objects().constants,
                                                  name.data(), name.size(), &found);
    const bool is_added =
        status == CLB_OK && found.kind == CLB_DEFINES_ENUMERATOR && profile.adds(found);
    return is_added ? types.enumerator(found) : nullptr;
}

bool Declarations::find_type(LookupResult &result)
{
    const IdentifierInfo *identifier = result.getLookupName().getAsIdentifierInfo();
    NamedDecl *type = identifier && is_use(result) ? added_type(identifier->getName()) : nullptr;
    if (type)
        result.addDecl(type);
    return type != nullptr;
}

bool Declarations::find(LookupResult &result, IdentifierInfo *identifier)
{
    if (is_use(result) || result.getLookupKind() == Sema::LookupRedeclarationWithLinkage)
        add_functions(result, identifier);
    if (result.empty() && is_use(result) && !find_type(result)) {
        if (NamedDecl *enumerator = added_enumerator(identifier->getName()))
            result.addDecl(enumerator);
    }
    if (result.empty())
        return false;
    result.resolveKind();
    return true;
}

const Declarations::Overload *Declarations::overload_of(const FunctionDecl *function)
{
    const auto *own = function->getType()->getAs<FunctionProtoType>();
    if (!own || function->getStorageClass() == SC_Static ||
        !function->getDeclContext()->getRedeclContext()->isTranslationUnit())
        return nullptr;
    const Name *name = builtin_named(function->getIdentifier());
    for (const Overload &each : name ? ArrayRef(name->overloads) : ArrayRef<Overload>()) {
        if (!each.type.isNull() &&
            same_params(sema.Context, own, each.type->castAs<FunctionProtoType>()))
            return &each;
    }
    return nullptr;
}

std::optional<Declarations::Checked> Declarations::checked_overload(const FunctionDecl *function)
{
    const Name *name = builtin_named(function->getIdentifier());
    const Overload *builtin = name && name->is_checked ? overload_of(function) : nullptr;
    if (!builtin)
        return std::nullopt;
    return Checked{name->owner->objects(), builtin->overload};
}

void Declarations::complete_redeclaration(FunctionDecl *function)
{
    if (const Overload *builtin = function->isFirstDecl() ? overload_of(function) : nullptr)
        add_attribute(function, builtin->info.attribute);
}

} // namespace clb
