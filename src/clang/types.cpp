// Finds each type by its mangling among Clang's own, or by its name among those declared so far.
// What a vendor adds and neither has is declared here.
#include "types.hpp"

#include <clang/AST/Mangle.h>
#include <clang/Basic/TargetInfo.h>
#include <clang/Sema/Sema.h>

using namespace clang;

namespace clb
{
namespace
{

llvm::StringMap<QualType> builtin_types_by_mangling(ASTContext &context)
{
    const QualType types[] = {
#define BUILTIN_TYPE(id, singleton) context.singleton,
#define PLACEHOLDER_TYPE(id, singleton)
#include <clang/AST/BuiltinTypes.def>
#define IMAGE_TYPE(name, id, singleton, access, suffix) context.singleton,
#include <clang/Basic/OpenCLImageTypes.def>
#define EXT_OPAQUE_TYPE(name, id, extension) context.id##Ty,
#include <clang/Basic/OpenCLExtensionTypes.def>
    };
    const std::unique_ptr<MangleContext> mangler(
        ItaniumMangleContext::create(context, context.getDiagnostics()));
    llvm::StringMap<QualType> found;
    for (const QualType type : types) {
        if (!type->isVoidType() && !type->isRealType() && !type->isOpenCLSpecificType())
            continue;
        SmallString<64> symbol;
        llvm::raw_svector_ostream out(symbol);
        mangler->mangleCanonicalTypeName(type, out);
        found.try_emplace(symbol.substr(StringRef("_ZTS").size()), type);
    }
    return found;
}

QualType define_enum(ASTContext &context, StringRef name, QualType integer)
{
    if (integer.isNull())
        return {};
    auto *tag = EnumDecl::Create(context, context.getTranslationUnitDecl(), {}, {},
                                 &context.Idents.get(name), nullptr, /*IsScoped=*/false,
                                 /*IsScopedUsingClassTag=*/false, /*IsFixed=*/true);
    const bool is_promoted = context.isPromotableIntegerType(integer);
    tag->startDefinition();
    tag->completeDefinition(integer,
                            is_promoted ? context.getPromotedIntegerType(integer) : integer, 0, 0);
    return context.getCanonicalTagType(tag);
}

// The struct holds an integer, since a kernel's argument may not hold a pointer before 2.0.
QualType define_handle(ASTContext &context, StringRef name)
{
    RecordDecl *tag = context.buildImplicitRecord(name);
    tag->startDefinition();
    auto *field = FieldDecl::Create(context, tag, {}, {}, &context.Idents.get("__handle"),
                                    context.getUIntPtrType(), nullptr, nullptr, /*Mutable=*/false,
                                    ICIS_NoInit);
    field->setAccess(AS_public);
    tag->addDecl(field);
    tag->completeDefinition();
    return context.getCanonicalTagType(tag);
}

clb_type plain(uint16_t base, uint8_t access = CLB_ACCESS_DEFAULT)
{
    return {base, 0, CLB_SPACE_DEFAULT, access, 0, 0};
}

} // namespace

Types::Types(Sema &sema, const Profile &profile)
    : sema(sema), context(sema.Context), profile(profile), tables(profile.get()->tables),
      clangs_own(builtin_types_by_mangling(context))
{
}

std::string Types::mangling(clb_type type) const
{
    char text[2 * CLB_MAX_NAME];
    clb_type_mangle(profile.get(), type, text, sizeof text);
    return text;
}

bool Types::is_typedef(clb_type type) const
{
    return clb_type_canonical(profile.get(), type).base != type.base;
}

// Goes past a local variable of the same name, which a lookup would stop at.
QualType Types::declared(StringRef name) const
{
    for (const NamedDecl *decl : sema.IdResolver.decls(&context.Idents.get(name))) {
        const auto *type = dyn_cast<TypedefNameDecl>(decl);
        if (type && type->getDeclContext()->getRedeclContext()->isTranslationUnit())
            return context.getTypedefType(ElaboratedTypeKeyword::None, std::nullopt, type);
    }
    return {};
}

// A tag mangles as its name.
QualType Types::define_tag(clb_type type)
{
    const std::string mangled = mangling(type);
    const StringRef name = StringRef(mangled).drop_while(llvm::isDigit);
    const clb_kind kind = clb_base_kind(tables, type.base);
    if (kind == CLB_KIND_ENUM)
        return define_enum(context, name, convert(plain(clb_base_element(tables, type.base))));
    return kind == CLB_KIND_OPAQUE ? define_handle(context, name) : QualType();
}

// What the tables alone say of a name. Null for a struct or an enum, which needs a declaration.
QualType Types::define(clb_type type)
{
    if (is_typedef(type))
        return convert(clb_type_canonical(profile.get(), type));
    if (clb_base_kind(tables, type.base) != CLB_KIND_ATOMIC)
        return clangs_own.lookup(mangling(type));
    const QualType element = convert(plain(clb_base_element(tables, type.base)));
    return element.isNull() ? element : context.getAtomicType(element);
}

TypeDecl *Types::declare_added(uint16_t base)
{
    const clb_type type = plain(base);
    if (!profile.adds(type))
        return nullptr;
    QualType behind = define(type);
    if (behind.isNull() && !is_typedef(type))
        behind = define_tag(type);
    if (behind.isNull())
        return nullptr;
    TypedefDecl *decl = context.buildImplicitTypedef(behind, clb_base_name(tables, base));
    context.getTranslationUnitDecl()->addDecl(decl);
    sema.IdResolver.tryAddTopLevelDecl(decl, decl->getDeclName());
    sema.TUScope->AddDecl(decl);
    return decl;
}

// Debug information shows how a type is spelled. Clang's tables spell C's pointer-sized integers
// in the compiler's own way, an enum by its tag, and the other typedefs as the header does.
QualType Types::convert_base(clb_type type)
{
    const StringRef name = clb_base_name(tables, type.base);
    if (name == "size_t")
        return context.getSizeType();
    if (name == "ptrdiff_t")
        return context.getPointerDiffType();
    const QualType defined = define(type);
    if (!defined.isNull()) {
        const bool is_spelled = is_typedef(type) && !name.ends_with("intptr_t");
        const QualType found = is_spelled ? declared(name) : QualType();
        return !found.isNull() && context.hasSameType(found, defined) ? found : defined;
    }
    if (declared(name).isNull() && !declare_added(type.base))
        return {};
    const QualType found = declared(name);
    return found->isEnumeralType() ? found.getCanonicalType() : found;
}

// The specification asks for 3D writes only to write, but Clang asks for them to spell the type.
bool Types::is_refused(QualType type) const
{
    return (type->isOCLImage3dWOType() || type->isOCLImage3dRWType()) &&
           !sema.getOpenCLOptions().isSupported("cl_khr_3d_image_writes", sema.getLangOpts());
}

QualType Types::pointer_to(QualType pointee, clb_type type) const
{
    static constexpr LangAS spaces[] = {LangAS::opencl_private, LangAS::opencl_global,
                                        LangAS::opencl_constant, LangAS::opencl_local,
                                        LangAS::opencl_generic};
    const LangAS space = type.space == CLB_SPACE_DEFAULT
                             ? context.getDefaultOpenCLPointeeAddrSpace()
                             : spaces[type.space - CLB_SPACE_PRIVATE];
    if (space == LangAS::opencl_generic && !sema.getLangOpts().OpenCLGenericAddressSpace)
        return {};
    if (type.flags & CLB_CONST)
        pointee.addConst();
    if (type.flags & CLB_VOLATILE)
        pointee.addVolatile();
    return context.getPointerType(context.getAddrSpaceQualType(pointee, space));
}

QualType Types::convert(clb_type type)
{
    const auto key = llvm::bit_cast<uint64_t>(type);
    if (const QualType known = converted.lookup(key); !known.isNull())
        return known;
    QualType result = convert_base(plain(type.base, type.access));
    if (result.isNull() || is_refused(result))
        return {};
    if (type.width > 1)
        result = context.getExtVectorType(result, type.width);
    if (type.flags & CLB_POINTER)
        result = pointer_to(result, type);
    return converted[key] = result;
}

QualType Types::function_type(clb_overload overload)
{
    const clb_info info = clb_describe(tables, overload);
    SmallVector<QualType, 8> types = {convert(info.returns)};
    for (size_t index = 0; index < info.param_count; index++)
        types.push_back(convert(clb_param(tables, overload, index)));
    if (llvm::is_contained(types, QualType()))
        return {};
    FunctionProtoType::ExtProtoInfo prototype(context.getTargetInfo().getDefaultCallingConv());
    prototype.Variadic = info.variadic;
    return context.getFunctionType(types.front(), ArrayRef(types).drop_front(), prototype);
}

} // namespace clb
