#include "clang_inc_types.h"

#include "clb/type.h"

/* By clb_access. */
static const struct {
    const char *enumerator, *suffix;
} accesses[] = {{"OCLAQ_None", ""},
                {"OCLAQ_ReadOnly", "RO"},
                {"OCLAQ_WriteOnly", "WO"},
                {"OCLAQ_ReadWrite", "RW"}};

/* A typedef is built from the types behind it unless it is one fixed type that Clang names. So
 * size_t needs no header, as in Clang's own tables. */
static bool is_built_from_others(const base *type, uint16_t index)
{
    return type->record.wide != index &&
           (type->clang.length == 0 || type->record.wide != type->record.narrow);
}

bool clang_has_base(const model *model, uint16_t index)
{
    const base *type = &model->bases.items[index];
    if (is_built_from_others(type, index))
        return clang_has_base(model, type->record.narrow) &&
               clang_has_base(model, type->record.wide);
    if (type->clang.length == 0 && type->record.kind == CLB_KIND_ATOMIC)
        return clang_has_base(model, type->record.element);
    return type->clang.length > 0;
}

static void put_type_id(const model *model, buffer *out, uint16_t index)
{
    const clb_text name = model->bases.items[index].name;
    buffer_put(model->job, out, "OCLT_");
    for (size_t at = 0; at < name.length; at++)
        buffer_put_char(model->job, out, (char)(name.data[at] == ' ' ? '_' : name.data[at]));
}

void put_type_declarations(const model *model, buffer *out)
{
    job *job = model->job;
    buffer_put(job, out, "enum OpenCLTypeID {\n");
    for (size_t index = 1; index < model->bases.count; index++) {
        if (!clang_has_base(model, (uint16_t)index))
            continue;
        buffer_put(job, out, "  ");
        put_type_id(model, out, (uint16_t)index);
        buffer_put(job, out, ",\n");
    }
    buffer_put(job, out, "};\n\nenum OpenCLAccessQual : unsigned char {\n");
    for (size_t index = 0; index < COUNT(accesses); index++)
        buffer_printf(job, out, "  %s,\n", accesses[index].enumerator);
    buffer_put(job, out,
               "};\n\n"
               "struct OpenCLTypeStruct {\n"
               "  const OpenCLTypeID ID;\n"
               "  const unsigned VectorWidth; // 1 for a scalar, and 0 for an image\n"
               "  const bool IsPointer : 1;\n"
               "  const bool IsConst : 1; // this, IsVolatile and AS describe the pointee\n"
               "  const bool IsVolatile : 1;\n"
               "  const OpenCLAccessQual AccessQualifier;\n"
               "  const LangAS AS;\n"
               "};\n\n");
}

void put_type_row(const model *model, buffer *out, clb_type type)
{
    const unsigned scalar_width = type.access == CLB_ACCESS_DEFAULT;
    buffer_put(model->job, out, "  {");
    put_type_id(model, out, type.base);
    buffer_printf(model->job, out, ", %u, %d, %d, %d, %s, clang::LangAS::%s%s},",
                  type.width > 0 ? type.width : scalar_width, clb_is_pointer(type),
                  (type.flags & CLB_CONST) != 0, (type.flags & CLB_VOLATILE) != 0,
                  accesses[type.access].enumerator, clb_is_pointer(type) ? "opencl_" : "Default",
                  clb_private_space_name(type.space));
}

static void put_expression(const model *model, buffer *out, uint16_t index)
{
    job *job = model->job;
    const base *type = &model->bases.items[index];
    const clb_base_record *record = &type->record;
    if (is_built_from_others(type, index)) {
        if (record->wide != record->narrow) {
            buffer_put(job, out, "Context.getTypeSize(Context.getSizeType()) == 64\n        ? ");
            put_expression(model, out, record->wide);
            buffer_put(job, out, " : ");
        }
        put_expression(model, out, record->narrow);
    } else if (type->clang.length == 0) {
        buffer_put(job, out, "Context.getAtomicType(");
        put_expression(model, out, record->element);
        buffer_put(job, out, ")");
    } else if (clb_text_is(type->clang, "typedef")) {
        const bool is_enum = record->kind == CLB_KIND_ENUM && record->wide == index;
        buffer_printf(job, out, "getOpenCL%sType(S, \"%.*s\")", is_enum ? "Enum" : "Typedef",
                      WHOLE(type->name));
    } else {
        buffer_printf(job, out, "QualType(Context.%.*s)", WHOLE(type->clang));
    }
}

static void put_image_expression(job *job, buffer *out, clb_text stem)
{
    for (size_t access = CLB_ACCESS_READ_WRITE; access > CLB_ACCESS_READ_ONLY; access--)
        buffer_printf(job, out, "Ty.AccessQualifier == %s ? Context.%.*s%sTy\n      : ",
                      accesses[access].enumerator, WHOLE(stem), accesses[access].suffix);
    buffer_printf(job, out, "Context.%.*s%sTy", WHOLE(stem), accesses[CLB_ACCESS_READ_ONLY].suffix);
}

static void put_case(const model *model, buffer *out, uint16_t index)
{
    const base *type = &model->bases.items[index];
    buffer_put(model->job, out, "  case ");
    put_type_id(model, out, index);
    buffer_put(model->job, out, ":\n    T = ");
    if (type->record.kind == CLB_KIND_IMAGE && !clb_text_is(type->clang, "typedef"))
        put_image_expression(model->job, out, type->clang);
    else
        put_expression(model, out, index);
    buffer_put(model->job, out, ";\n    break;\n");
}

void put_type_conversion(const model *model, buffer *out)
{
    buffer_put(
        model->job, out,
        "// The file that includes this one defines these two.\n"
        "[[maybe_unused]] static QualType getOpenCLEnumType(Sema &S, llvm::StringRef Name);\n"
        "[[maybe_unused]] static QualType getOpenCLTypedefType(Sema &S, llvm::StringRef Name);\n\n"
        "// Appends exactly one type: rows spell out each overload and carry its types' gates.\n"
        "static void OCL2Qual(Sema &S, const OpenCLTypeStruct &Ty,\n"
        "                     llvm::SmallVectorImpl<QualType> &QT) {\n"
        "  ASTContext &Context = S.Context;\n"
        "  QualType T;\n"
        "  switch (Ty.ID) {\n");
    for (size_t index = 1; index < model->bases.count; index++) {
        if (clang_has_base(model, (uint16_t)index))
            put_case(model, out, (uint16_t)index);
    }
    buffer_put(model->job, out,
               "  }\n"
               "  if (Ty.VectorWidth > 1)\n"
               "    T = Context.getExtVectorType(T, Ty.VectorWidth);\n"
               "  if (Ty.IsVolatile)\n"
               "    T.addVolatile();\n"
               "  if (Ty.IsConst)\n"
               "    T.addConst();\n"
               "  if (Ty.IsPointer)\n"
               "    T = Context.getPointerType(Context.getAddrSpaceQualType(T, Ty.AS));\n"
               "  QT.push_back(T);\n"
               "}\n");
}
