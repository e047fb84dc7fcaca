// Finds each type by its mangling among Clang's own, or by its name among those declared so far.
// What a vendor adds and neither has is declared here.
#include "plugin.hpp"

#include <clang/AST/Mangle.h>
#include <clang/Basic/DiagnosticSema.h>
#include <clang/Basic/TargetInfo.h>
#include <clang/Sema/Sema.h>

using namespace clang;

namespace clb
{
namespace
{

// In the order of clb_space, from CLB_SPACE_PRIVATE on.
constexpr LangAS spaces[] = {LangAS::opencl_private, LangAS::opencl_global, LangAS::opencl_constant,
                             LangAS::opencl_local, LangAS::opencl_generic};

llvm::StringMap<QualType> builtin_types_by_mangling(ASTContext &context)
{
    const QualType types[] = {
        context.Float16Ty, // which the list below mistakes for HalfTy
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

// Debug information shows how a type is spelled, and Clang's tables spell these in its own way.
QualType from_getter(const ASTContext &context, StringRef getter)
{
    if (getter == "getSizeType")
        return context.getSizeType();
    if (getter == "getPointerDiffType")
        return context.getPointerDiffType();
    if (getter == "getIntPtrType")
        return context.getIntPtrType();
    return getter == "getUIntPtrType" ? context.getUIntPtrType() : QualType();
}

// Clang's tables build atomic_size_t and its like from their parts, where atomic_flag is a typedef.
bool is_pointer_sized_atomic(clb_profile profile, clb_type type)
{
    if (clb_base_kind(profile.tables, type.base) != CLB_KIND_ATOMIC)
        return false;
    const uint16_t here = clb_type_canonical(&profile, type).base;
    const unsigned bits = clb_target_pointer_bits(profile.tables, profile.target);
    clb_profile_move(&profile, profile.version,
                     target_with_bits(profile.tables, bits == 64 ? 32 : 64));
    return clb_type_canonical(&profile, type).base != here;
}

} // namespace

Types::Types(Sema &sema, const Profile &profile)
    : sema(sema), context(sema.Context), library(profile.objects()), tables(library.tables),
      profile(profile), clangs_own(builtin_types_by_mangling(context))
{
}

std::string Types::mangling(clb_type type) const
{
    return written(clb_type_mangle, profile.get(), type);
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

// In C an enumerator is an int, if it fits one.
EnumConstantDecl *Types::define_enumerator(EnumDecl *tag, const clb_definition &definition)
{
    const bool is_int = !sema.getLangOpts().CPlusPlus && llvm::isInt<32>(definition.integer);
    const QualType type = is_int ? QualType(context.IntTy) : context.getCanonicalTagType(tag);
    auto *enumerator = EnumConstantDecl::Create(
        context, tag, {}, &context.Idents.get(definition.name), type, nullptr,
        context.MakeIntValue(definition.integer, is_int ? type : tag->getIntegerType()));
    enumerator->setImplicit();
    return enumerator;
}

QualType Types::define_enum(uint16_t base, StringRef name)
{
    const QualType integer = convert(plain(clb_base_element(tables, base)));
    if (integer.isNull())
        return {};
    auto *tag = EnumDecl::Create(context, context.getTranslationUnitDecl(), {}, {},
                                 &context.Idents.get(name), nullptr, /*IsScoped=*/false,
                                 /*IsScopedUsingClassTag=*/false, /*IsFixed=*/true);
    tag->startDefinition();
    tag->setIntegerType(integer);
    clb_definition each;
    for (size_t index = 0; clb_definition_at(library.constants, index, &each); index++) {
        // A hidden one counts in a switch, and leaves its name free for the program to take.
        if (each.kind == CLB_DEFINES_ENUMERATOR && each.type.base == base && profile.adds(each))
            tag->addHiddenDecl(define_enumerator(tag, each));
    }
    const bool is_promoted = context.isPromotableIntegerType(integer);
    tag->completeDefinition(integer,
                            is_promoted ? context.getPromotedIntegerType(integer) : integer, 0, 0);
    return context.getCanonicalTagType(tag);
}

EnumConstantDecl *Types::enumerator(const clb_definition &definition)
{
    const QualType type = convert(plain(definition.type.base));
    EnumDecl *tag = type.isNull() ? nullptr : type->getAsEnumDecl();
    if (!tag)
        return nullptr;
    for (EnumConstantDecl *each : tag->enumerators()) {
        if (each->getName() == definition.name)
            return each;
    }
    return define_enumerator(tag, definition);
}

// A tag mangles as its name.
QualType Types::define_tag(clb_type type)
{
    const std::string mangled = mangling(type);
    const StringRef name = StringRef(mangled).drop_while(llvm::isDigit);
    const clb_kind kind = clb_base_kind(tables, type.base);
    if (kind == CLB_KIND_ENUM)
        return define_enum(type.base, name);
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

TypeDecl *Types::declare_added(clb_type type)
{
    if (!profile.adds(type))
        return nullptr;
    QualType behind = type.width > 0 ? convert(type) : define(type);
    if (behind.isNull() && !is_typedef(type))
        behind = define_tag(type);
    if (behind.isNull())
        return nullptr;
    TypedefDecl *decl =
        context.buildImplicitTypedef(behind, written(clb_type_format, tables, type));
    context.getTranslationUnitDecl()->addDecl(decl);
    sema.IdResolver.tryAddTopLevelDecl(decl, decl->getDeclName());
    sema.TUScope->AddDecl(decl);
    return decl;
}

// Clang's tables spell an enum by its tag, and a typedef as the header does.
QualType Types::convert_base(clb_type type)
{
    const StringRef getter = clb_clang_type_of(library.clang, type.base).getter;
    if (const QualType own = from_getter(context, getter); !own.isNull())
        return own;
    const StringRef name = clb_base_name(tables, type.base);
    if (const QualType defined = define(type); !defined.isNull()) {
        const QualType found = is_typedef(type) && !is_pointer_sized_atomic(*profile.get(), type)
                                   ? declared(name)
                                   : QualType();
        return !found.isNull() && context.hasSameType(found, defined) ? found : defined;
    }
    if (declared(name).isNull() && !declare_added(plain(type.base)))
        return {};
    const QualType found = declared(name);
    return found->isEnumeralType() ? found.getCanonicalType() : found;
}

QualType Types::pointer_to(QualType pointee, clb_type type) const
{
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
    if (result.isNull())
        return {};
    if (type.width > 1)
        result = context.getExtVectorType(result, type.width);
    if (type.flags & CLB_POINTER)
        result = pointer_to(result, type);
    return converted[key] = result;
}

QualType Types::function_type(const Profile &owner, clb_overload overload)
{
    const clb_info info = clb_describe(owner.objects().tables, overload);
    if (info.generic || owner.is_refused(overload))
        return {};
    SmallVector<QualType, 8> types;
    for (const clb_type type : types_of(owner.objects().tables, overload))
        types.push_back(convert(type));
    if (llvm::is_contained(types, QualType()))
        return {};
    FunctionProtoType::ExtProtoInfo prototype(context.getTargetInfo().getDefaultCallingConv());
    prototype.Variadic = info.variadic;
    prototype.ExtInfo = prototype.ExtInfo.withNoReturn(
        clb_fact_of(&owner.objects(), overload, CLB_FACT_NORETURN).number != 0);
    return context.getFunctionType(types.front(), ArrayRef(types).drop_front(), prototype);
}

// Clang itself declares the atomic types, and those that have a getter need no declaration.
void Types::ask_for_base_header(const Profile &owner, clb_overload overload, SourceLocation use)
{
    if (clb_describe(owner.objects().tables, overload).generic || owner.is_refused(overload))
        return;
    for (const clb_type type : types_of(owner.objects().tables, overload)) {
        if (!asked_for.insert(type.base).second)
            continue;
        const clb_clang_type clangs = clb_clang_type_of(library.clang, type.base);
        const clb_kind kind = clb_base_kind(tables, type.base);
        const StringRef name = clb_base_name(tables, type.base);
        if (StringRef(clangs.member) == "typedef" && *clangs.getter == '\0' &&
            kind != CLB_KIND_ATOMIC && declared(name).isNull())
            sema.Diag(use, diag::err_opencl_type_not_found)
                << (kind == CLB_KIND_ENUM ? "enum" : "typedef") << name;
    }
}

clb_type Types::find_base(QualType type)
{
    for (uint16_t base = CLB_BASE_OTHER + 1; clb_base_name(tables, base); base++) {
        const bool is_image = clb_base_kind(tables, base) == CLB_KIND_IMAGE;
        const uint8_t last_access = is_image ? CLB_ACCESS_READ_WRITE : CLB_ACCESS_DEFAULT;
        for (uint8_t access = CLB_ACCESS_DEFAULT; access <= last_access; access++) {
            QualType known = define(plain(base, access));
            if (known.isNull())
                known = declared(clb_base_name(tables, base));
            if (!known.isNull() && context.hasSameUnqualifiedType(known, type))
                return plain(base, access);
        }
    }
    const EnumDecl *tag = type->getAsEnumDecl();
    return tag && tag->isComplete() ? find_base(tag->getIntegerType()) : plain(CLB_BASE_OTHER);
}

clb_type Types::describe(QualType type)
{
    if (type->isArrayType())
        type = context.getArrayDecayedType(type);
    if (const auto *pipe = type->getAs<PipeType>()) {
        clb_type packet = describe(pipe->getElementType());
        packet.flags = CLB_PIPE;
        packet.access = pipe->isReadOnly() ? CLB_ACCESS_READ_ONLY : CLB_ACCESS_WRITE_ONLY;
        return packet;
    }
    const QualType value = type->isPointerType() ? type->getPointeeType() : type;
    const auto *vector = value->getAs<VectorType>();
    clb_type found = find_base(vector ? vector->getElementType() : value);
    found.width = vector ? vector->getNumElements() : 0;
    if (type->isPointerType()) {
        const auto *space = llvm::find(spaces, value.getAddressSpace());
        found.space = space == std::end(spaces) ? 0 : CLB_SPACE_PRIVATE + (space - spaces);
        found.flags = CLB_POINTER | (value.isConstQualified() ? CLB_CONST : 0) |
                      (value.isVolatileQualified() ? CLB_VOLATILE : 0);
    }
    return found;
}

} // namespace clb
