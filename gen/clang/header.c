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
        buffer_printf(catalog->job, out, with_prefix(catalog, "#if __clb_version >= %d\n"), since);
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
static void put_attributes(const catalog *catalog, buffer *out, unsigned bits)
{
    job *job = catalog->job;
    const char *attribute = clb_attribute_name((clb_attribute)(bits & CLB_TRAIT_ATTRIBUTE));
    if (bits & CLB_TRAIT_NORETURN)
        attribute = attribute ? format_text(job, "%s, noreturn", attribute).data : "noreturn";
    if (bits & CLB_TRAIT_C_LINKAGE)
        buffer_put(job, out, with_prefix(catalog, "__clb_c __attribute__(("));
    else
        buffer_put(job, out,
                   attribute ? "__attribute__((overloadable, " : "__attribute__((overloadable");
    buffer_put(job, out, attribute ? attribute : "");
    buffer_put(job, out, ")) ");
}

/* Parameters have no names, which a user's macros could replace. */
static void put_declaration(const catalog *catalog, buffer *out, clb_overload overload,
                            const spelled_type *types)
{
    job *job = catalog->job;
    const clb_tables *tables = catalog->objects.tables;
    const clb_traits_record traits = clb_traits_of(tables, overload.opaque);
    put_attributes(catalog, out, traits.bits);
    buffer_add(job, out, types[clb_return_index(tables, overload)].text);
    if (out->items[out->count - 1] != '*')
        buffer_put_char(job, out, ' ');
    buffer_add(job, out, clb_spelling(tables, overload.name));
    buffer_put_char(job, out, '(');
    for (size_t index = 0; index < traits.param_count; index++) {
        if (index > 0)
            buffer_put(job, out, ", ");
        buffer_add(job, out, types[clb_params_of(tables, overload.opaque)[index]].text);
    }
    buffer_put(job, out, traits.param_count > 0 ? ");\n" : "void);\n");
}

/* A header with a prefix stands beside Clang's own, and may follow a base header with that prefix.
 */
static void put_start(const catalog *catalog, buffer *out)
{
    job *job = catalog->job;
    buffer_put(job, out,
               with_prefix(catalog, "#ifndef __CLB_OPENCL_C_H\n#define __CLB_OPENCL_C_H\n"));
    if (catalog_has_prefix(catalog))
        buffer_put(
            job, out,
            with_prefix(catalog,
                        "#if !defined(_OPENCL_BASE_H_) && !defined(__CLB_OPENCL_C_BASE_H)\n"));
    else
        buffer_put(job, out,
                   "#ifndef _OPENCL_H_\n"
                   "#define _OPENCL_H_ /* so that Clang's own header stands aside */\n"
                   "#endif\n\n#ifndef _OPENCL_BASE_H_\n");
    buffer_put(job, out, "#include \"opencl-c-base.h\"\n#endif\n");
}

void emit_header(const catalog *catalog, buffer *out)
{
    job *job = catalog->job;
    put_c_banner(catalog, out);
    put_start(catalog, out);
    put_prologue(catalog, out);
    buffer_put(job, out,
               with_prefix(catalog, "\n#ifdef __cplusplus\n#define __clb_c extern "
                                    "\"C\"\n#else\n#define __clb_c\n#endif\n"));
    put_registrations(catalog, out);
    put_vendor_types(catalog, out);
    buffer_put(job, out, "\n");
    put_vendor_constants(catalog, out);
    put_under_gates(catalog, out,
                    &(overload_output){.name = "the header leaves", .print = put_declaration});
    put_epilogue(catalog, out);
    buffer_put(job, out, with_prefix(catalog, "#undef __clb_c\n#endif\n"));
}
