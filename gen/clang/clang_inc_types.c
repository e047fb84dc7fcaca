/* From the library's types to C++ that asks an ASTContext for them. */
#include "outputs.h"

/* By clb_access. */
static const struct {
    const char *enumerator, *suffix;
} accesses[] = {{"OCLAQ_None", ""},
                {"OCLAQ_ReadOnly", "RO"},
                {"OCLAQ_WriteOnly", "WO"},
                {"OCLAQ_ReadWrite", "RW"}};

/* How the tables get a type from Clang. */
typedef enum { BY_NOTHING, BY_GETTER, BY_PARTS, BY_ELEMENT, BY_LOOKUP, BY_MEMBER } type_route;

static const clb_base_record *record_of(const catalog *catalog, uint16_t base)
{
    return &clb_view_bases(catalog->objects.tables)[base];
}

/* A typedef is built from the types behind it unless it is one fixed type that Clang names. So
 * atomic_size_t needs no header, as in Clang's own tables. */
static type_route route_of(const catalog *catalog, uint16_t base)
{
    const clb_clang_type clangs = clb_clang_type_of(catalog->objects.clang, base);
    const clb_base_record *record = record_of(catalog, base);
    const bool is_named = *clangs.member != '\0';
    if (*clangs.getter != '\0')
        return BY_GETTER;
    if (record->wide != base && (!is_named || record->wide != record->narrow))
        return BY_PARTS;
    if (is_vendor_type(catalog, base))
        return BY_LOOKUP;
    if (c_scalar_of(catalog, base))
        return BY_MEMBER;
    if (!is_named)
        return record->kind == CLB_KIND_ATOMIC ? BY_ELEMENT : BY_NOTHING;
    return strcmp(clangs.member, "typedef") == 0 ? BY_LOOKUP : BY_MEMBER;
}

static bool takes_route(const catalog *catalog, uint16_t base, type_route wanted)
{
    const clb_base_record *record = record_of(catalog, base);
    const type_route route = route_of(catalog, base);
    if (route == BY_PARTS)
        return takes_route(catalog, record->narrow, wanted) ||
               takes_route(catalog, record->wide, wanted);
    return route == BY_ELEMENT ? takes_route(catalog, record->element, wanted) : route == wanted;
}

bool clang_has_base(const catalog *catalog, uint16_t base)
{
    return !takes_route(catalog, base, BY_NOTHING);
}

bool clang_looks_up_base(const catalog *catalog, uint16_t base)
{
    return takes_route(catalog, base, BY_LOOKUP);
}

/* Only our headers declare a vendor's struct or enum, and they define a macro when they do. In C,
 * wchar_t and its like are other types. */
static term declared_term(term_pool *pool, uint16_t base)
{
    const clb_base_record *record = record_of(pool->catalog, base);
    if (route_of(pool->catalog, base) == BY_PARTS)
        return term_join(pool, TERM_AND, declared_term(pool, record->narrow),
                         declared_term(pool, record->wide));
    const c_scalar *scalar = c_scalar_of(pool->catalog, base);
    if (scalar && !scalar->class)
        return term_of_macro(pool, TERM_DEFINED, text_of(scalar->macro));
    if (!is_vendor_type(pool->catalog, base))
        return TERM_TRUE;
    return term_of_macro(pool, TERM_DEFINED, declared_macro(pool->catalog, base));
}

term term_of_type(term_pool *pool, clb_type type)
{
    const clb_objects *objects = &pool->catalog->objects;
    term whole = declared_term(pool, type.base);
    uint64_t needs = clb_clang_needs(objects->tables, objects->clang, type);
    for (size_t index = 0; needs != 0; needs >>= 1, index++) {
        if (!(needs & 1))
            continue;
        const clb_text macro = text_of(clb_clang_need(objects->clang, index));
        whole = term_join(pool, TERM_AND, whole, term_of_macro(pool, TERM_DEFINED, macro));
    }
    return whole;
}

/* A name with a space gets another prefix, so that it cannot meet one with an underscore. */
static void put_type_id(const catalog *catalog, buffer *out, uint16_t base)
{
    const char *name = clb_base_name(catalog->objects.tables, base);
    buffer_put(catalog->job, out, strchr(name, ' ') ? "OCLTS_" : "OCLT_");
    for (; *name != '\0'; name++)
        buffer_put_char(catalog->job, out, (char)(*name == ' ' ? '_' : *name));
}

void put_type_declarations(const catalog *catalog, buffer *out)
{
    job *job = catalog->job;
    buffer_put(job, out, "enum OpenCLTypeID : unsigned short {\n");
    for (uint16_t base = 1; clb_base_name(catalog->objects.tables, base); base++) {
        if (!clang_has_base(catalog, base))
            continue;
        buffer_put(job, out, "  ");
        put_type_id(catalog, out, base);
        buffer_put(job, out, ",\n");
    }
    buffer_put(job, out, "};\n\nenum OpenCLAccessQual : unsigned char {\n");
    for (size_t index = 0; index < COUNT(accesses); index++)
        buffer_printf(job, out, "  %s,\n", accesses[index].enumerator);
    buffer_put(job, out,
               "};\n\n"
               "struct OpenCLPlainType {\n"
               "  const OpenCLTypeID ID;\n"
               "  const unsigned char VectorWidth; // 0 for a scalar\n"
               "  const OpenCLAccessQual AccessQualifier;\n"
               "  const bool IsConst; // this, IsVolatile and AS describe a pointee\n"
               "  const bool IsVolatile;\n"
               "  const LangAS AS; // Default if the type is no pointer\n"
               "};\n\n");
}

void put_plain_type(const catalog *catalog, buffer *out, clb_type type)
{
    buffer_put_char(catalog->job, out, '{');
    put_type_id(catalog, out, type.base);
    buffer_printf(catalog->job, out, ", %u, %s, %d, %d, LangAS::%s%s}", type.width,
                  accesses[type.access].enumerator, (type.flags & CLB_CONST) != 0,
                  (type.flags & CLB_VOLATILE) != 0, clb_is_pointer(type) ? "opencl_" : "Default",
                  clb_private_space_name(type.space));
}

static void put_image_member(job *job, buffer *out, const char *stem)
{
    for (size_t access = CLB_ACCESS_READ_WRITE; access > CLB_ACCESS_READ_ONLY; access--)
        buffer_printf(job, out, "Ty.AccessQualifier == %s ? Context.%s%sTy\n      : ",
                      accesses[access].enumerator, stem, accesses[access].suffix);
    buffer_printf(job, out, "Context.%s%sTy", stem, accesses[CLB_ACCESS_READ_ONLY].suffix);
}

static void put_expression(const catalog *catalog, buffer *out, uint16_t base)
{
    job *job = catalog->job;
    const clb_clang_type clangs = clb_clang_type_of(catalog->objects.clang, base);
    const clb_base_record *record = record_of(catalog, base);
    const type_route route = route_of(catalog, base);
    if (route == BY_GETTER) {
        buffer_printf(job, out, "QualType(Context.%s())", clangs.getter);
    } else if (route == BY_PARTS) {
        if (record->wide != record->narrow) {
            buffer_put(job, out, "Context.getTypeSize(Context.getSizeType()) == 64\n        ? ");
            put_expression(catalog, out, record->wide);
            buffer_put(job, out, " : ");
        }
        put_expression(catalog, out, record->narrow);
    } else if (route == BY_ELEMENT) {
        buffer_put(job, out, "Context.getAtomicType(");
        put_expression(catalog, out, record->element);
        buffer_put(job, out, ")");
    } else if (route == BY_LOOKUP) {
        const bool is_enum =
            record->kind == CLB_KIND_ENUM && record->wide == base && !is_vendor_type(catalog, base);
        buffer_printf(job, out, "getOpenCL%sType(S, \"%s\")", is_enum ? "Enum" : "Typedef",
                      clb_base_name(catalog->objects.tables, base));
    } else if (record->kind == CLB_KIND_IMAGE) {
        put_image_member(job, out, clangs.member);
    } else {
        const c_scalar *scalar = c_scalar_of(catalog, base);
        buffer_printf(job, out, "QualType(Context.%s)", scalar ? scalar->member : clangs.member);
    }
}

void put_type_conversion(const catalog *catalog, buffer *out)
{
    job *job = catalog->job;
    buffer_put(
        job, out,
        "// The file that includes this one defines these two.\n"
        "[[maybe_unused]] static QualType getOpenCLEnumType(Sema &S, llvm::StringRef Name);\n"
        "[[maybe_unused]] static QualType getOpenCLTypedefType(Sema &S, llvm::StringRef Name);\n\n"
        "static QualType getOpenCLBaseType(Sema &S, const OpenCLPlainType &Ty) {\n"
        "  ASTContext &Context = S.Context;\n"
        "  switch (Ty.ID) {\n");
    for (uint16_t base = 1; clb_base_name(catalog->objects.tables, base); base++) {
        if (!clang_has_base(catalog, base))
            continue;
        buffer_put(job, out, "  case ");
        put_type_id(catalog, out, base);
        buffer_put(job, out, ":\n    return ");
        put_expression(catalog, out, base);
        buffer_put(job, out, ";\n");
    }
    buffer_put(
        job, out,
        "  }\n"
        "  return QualType();\n"
        "}\n\n"
        "static QualType getOpenCLDerivedType(ASTContext &Context, const OpenCLPlainType &Ty,\n"
        "                                     QualType T) {\n"
        "  if (Ty.VectorWidth != 0)\n"
        "    T = Context.getExtVectorType(T, Ty.VectorWidth);\n"
        "  if (Ty.AS == LangAS::Default)\n"
        "    return T;\n"
        "  if (Ty.IsVolatile)\n"
        "    T.addVolatile();\n"
        "  if (Ty.IsConst)\n"
        "    T.addConst();\n"
        "  return Context.getPointerType(Context.getAddrSpaceQualType(T, Ty.AS));\n"
        "}\n\n");
}
