/* A client of the second release, unchanged. It reaches each function through the header that
 * declared it then. */
#include <clbuiltins/calls.h>
#include <clbuiltins/clang.h>
#include <clbuiltins/layout.h>
#include <clbuiltins/platform.h>
#include <clbuiltins/spirv.h>

#include <stdio.h>
#include <string.h>

#define TEXT(string) string, strlen(string)

int main(void)
{
    const clb_tables *tables = clb_builtins();
    const clb_constants *constants = clb_builtin_constants();
    clb_profile profile;
    clb_language language;
    clb_target target;
    if (!clb_language_find(tables, TEXT("CLC++2021"), &language) ||
        !clb_target_find(tables, TEXT("spir64"), &target))
        return 1;
    clb_profile_init(&profile, tables, clb_default_version(tables), target);
    clb_profile_set_language(&profile, language);

    clb_definition pi;
    clb_verdict verdict;
    char line[256];
    if (clb_definition_find(&profile, constants, TEXT("M_PI_F"), &pi) != CLB_OK)
        return 2;
    const clb_arg arg = clb_definition_arg(&profile, &pi);
    const clb_call call = {{TEXT("sqrt")}, &arg, 1};
    if (clb_check_call(&profile, constants, clb_builtin_calls(), &call, NULL, &verdict) != CLB_OK)
        return 3;
    clb_format_named(tables, clb_builtin_notes(), verdict.overload, line, sizeof line);
    printf("%s: %u bytes, %s, %s\n", line, clb_type_size(&profile, constants, verdict.returns),
           clb_clang_type_of(clb_builtin_clang(), verdict.returns.base).member,
           clb_fact(tables, clb_builtin_families(), verdict.overload, CLB_FACT_FAMILY).text);

    clb_instruction instruction;
    clb_overload raised;
    if (!clb_spirv_lower(&profile, clb_builtin_spirv(), verdict.overload, &instruction) ||
        clb_spirv_raise(&profile, clb_builtin_spirv(), &instruction, &raised) != CLB_OK)
        return 4;
    clb_mangle(&profile, raised, line, sizeof line);
    printf("%u %u %s\n", instruction.op, instruction.extended, line);

    clb_overload read;
    if (clb_demangle(&profile, TEXT("_Z11read_imagei14ocl_image2d_roDv2_i"), &read) != CLB_OK)
        return 5;
    const clb_note note = clb_overload_note(tables, clb_builtin_notes(), read);
    printf("%s %s\n", note.spirv_op, note.spirv_texel);
    return clb_struct_size(TEXT("clb_verdict")) != sizeof verdict;
}
