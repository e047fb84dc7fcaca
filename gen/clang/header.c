/* --emit=header: a drop-in for Clang's opencl-c.h. */
#include "outputs.h"

/* An empty pair of these pragmas makes Clang accept an extension that it does not know. */
static void put_registration(job *job, buffer *out, const char *name)
{
    buffer_printf(
        job, out,
        "#pragma OPENCL EXTENSION %s : begin\n#pragma OPENCL EXTENSION %s : end\n#endif\n", name,
        name);
}

static void put_registrations(const catalog *catalog, buffer *out)
{
    buffer_put(catalog->job, out, "\n/* The extensions that a #pragma may name. */\n");
    const char *name = NULL;
    clb_version since = 0;
    for (size_t index = 0; (name = clb_clang_pragma_at(catalog->objects.clang, index, &since));
         index++) {
        buffer_printf(catalog->job, out, "#if __clb_version >= %d\n", since);
        put_registration(catalog->job, out, name);
    }
    for (size_t index = 0; (name = clb_flag_name(catalog->objects.tables, index)); index++) {
        if (*name == '_')
            continue;
        buffer_printf(catalog->job, out, "#ifdef %s\n", name);
        put_registration(catalog->job, out, name);
    }
}

/* They are written out, which Clang parses faster than a macro. */
static void put_attributes(job *job, buffer *out, const clb_info *info, const char *attribute)
{
    buffer_put(job, out,
               info->c_linkage ? "__clb_c __attribute__((" : "__attribute__((overloadable");
    buffer_put(job, out, attribute && !info->c_linkage ? ", " : "");
    buffer_put(job, out, attribute ? attribute : "");
    buffer_put(job, out, ")) ");
}

/* Parameters have no names, which a user's macros could replace. */
static void put_declaration(const catalog *catalog, buffer *out, clb_overload overload)
{
    job *job = catalog->job;
    const clb_info info = clb_describe(catalog->objects.tables, overload);
    put_attributes(job, out, &info,
                   clb_attribute_name(clb_clang_attribute(catalog->objects.tables, overload)));
    put_clang_type(catalog, out, info.returns);
    buffer_add(job, out, clb_name_text(catalog->objects.tables, overload.name));
    buffer_put(job, out, info.param_count > 0 ? "(" : "(void");
    for (size_t index = 0; index < info.param_count; index++) {
        buffer_put(job, out, index > 0 ? ", " : "");
        put_clang_type(catalog, out, clb_param(catalog->objects.tables, overload, index));
        out->count -= out->items[out->count - 1] == ' ';
    }
    buffer_put(job, out, ");\n");
}

void emit_header(const catalog *catalog, buffer *out)
{
    job *job = catalog->job;
    put_c_banner(catalog, out);
    buffer_put(job, out,
               "#ifndef __CLB_OPENCL_C_H\n#define __CLB_OPENCL_C_H\n"
               "#ifndef _OPENCL_H_\n#define _OPENCL_H_ /* so that Clang's own header stands aside "
               "*/\n#endif\n\n"
               "#ifndef _OPENCL_BASE_H_\n#include \"opencl-c-base.h\"\n#endif\n");
    put_prologue(catalog, out);
    buffer_put(
        job, out,
        "\n#ifdef __cplusplus\n#define __clb_c extern \"C\"\n#else\n#define __clb_c\n#endif\n");
    put_registrations(catalog, out);
    put_vendor_types(catalog, out);
    buffer_put(job, out, "\n");
    put_vendor_constants(catalog, out);
    put_under_gates(catalog, out,
                    &(overload_output){.name = "the header leaves", .print = put_declaration});
    put_epilogue(catalog, out);
    buffer_put(job, out, "#undef __clb_c\n#endif\n");
}
