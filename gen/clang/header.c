/* --emit=header: a drop-in for Clang's opencl-c.h. */
#include "clb/view.h"
#include "emit/emit.h"
#include "opencl_c.h"

/* A tag is what a symbol spells, so it is the type's mangled name. */
static void put_typedef(const model *model, buffer *out, const base *type)
{
    job *job = model->job;
    const clb_text name = type->name;
    const clb_text narrow = model->bases.items[type->record.narrow].name;
    const clb_text wide = model->bases.items[type->record.wide].name;
    if (type->record.narrow != type->record.wide)
        buffer_printf(
            job, out,
            "#if __SIZE_WIDTH__ >= 64\ntypedef %.*s %.*s;\n#else\ntypedef %.*s %.*s;\n#endif\n",
            WHOLE(wide), WHOLE(name), WHOLE(narrow), WHOLE(name));
    else if (type->is_typedef)
        buffer_printf(job, out, "typedef %.*s %.*s;\n", WHOLE(wide), WHOLE(name));
    else if (type->record.kind == CLB_KIND_ENUM)
        buffer_printf(job, out, "typedef enum %.*s { __clb_some_%.*s = %d } %.*s;\n",
                      WHOLE(type->mangled), WHOLE(name),
                      clb_base_kind(model->output.objects.tables, type->record.element) ==
                              CLB_KIND_SIGNED
                          ? -1
                          : 0,
                      WHOLE(name));
    else
        buffer_printf(job, out, "typedef struct %.*s { size_t __clb_handle; } %.*s;\n",
                      WHOLE(type->mangled), WHOLE(name));
}

static void put_typedefs(const model *model, buffer *out)
{
    for (size_t index = 0; index < model->bases.count; index++) {
        if (!needs_typedef(&model->bases.items[index]))
            continue;
        buffer_put(model->job, out, "\n#if ");
        put_condition(model, out, clb_view_bases(model->output.objects.tables)[index].gate);
        buffer_put(model->job, out, "\n");
        put_typedef(model, out, &model->bases.items[index]);
        buffer_put(model->job, out, "#endif\n");
    }
}

/* Clang checks generic functions itself, and allows no variadic one but its own printf. */
static bool can_be_declared(const model *model, clb_overload overload)
{
    const clb_info info = clb_describe(model->output.objects.tables, overload);
    return !info.generic && !info.variadic;
}

/* They are written out, which Clang parses faster than a macro. */
static void put_attributes(job *job, buffer *out, const clb_info *info)
{
    const char *attribute = clb_attribute_name(info->attribute);
    buffer_put(job, out,
               info->c_linkage ? "__clb_c __attribute__((" : "__attribute__((overloadable");
    buffer_put(job, out, attribute && !info->c_linkage ? ", " : "");
    buffer_put(job, out, attribute ? attribute : "");
    buffer_put(job, out, ")) ");
}

/* Parameters have no names, which a user's macros could replace. */
static void put_declaration(const model *model, buffer *out, clb_overload overload)
{
    job *job = model->job;
    const clb_info info = clb_describe(model->output.objects.tables, overload);
    put_attributes(job, out, &info);
    put_clang_type(model, out, info.returns);
    buffer_add(job, out, clb_name_text(model->output.objects.tables, overload.name));
    buffer_put(job, out, info.param_count > 0 ? "(" : "(void");
    for (size_t index = 0; index < info.param_count; index++) {
        buffer_put(job, out, index > 0 ? ", " : "");
        put_clang_type(model, out, clb_param(model->output.objects.tables, overload, index));
        out->count -= out->items[out->count - 1] == ' ';
    }
    buffer_put(job, out, ");\n");
}

void emit_header(const catalog *catalog, buffer *out)
{
    const model *model = catalog->model;
    job *job = model->job;
    put_c_banner(&model->output, out);
    buffer_put(job, out,
               "#ifndef __CLB_OPENCL_C_H\n#define __CLB_OPENCL_C_H\n"
               "#ifndef _OPENCL_H_\n#define _OPENCL_H_ /* so that Clang's own header stands aside "
               "*/\n#endif\n\n"
               "#include \"opencl-c-base.h\"\n");
    put_prologue(model, out);
    buffer_put(
        job, out,
        "\n#ifdef __cplusplus\n#define __clb_c extern \"C\"\n#else\n#define __clb_c\n#endif\n");
    put_typedefs(model, out);
    put_under_gates(model, out, can_be_declared, put_declaration);
    put_epilogue(model, out);
    buffer_put(job, out, "#undef __clb_c\n#endif\n");
}
