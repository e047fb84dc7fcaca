/* A library of one's own, beside the built-in one. */
#include "support/answers.h"

static void write_library(void)
{
    write_file("dsp.yaml",
               "format: 1\nversions: [CL1.0]\ntargets:\n"
               "- [name, pointer, private, global, constant, local, generic]\n"
               "- [dsp, 32, '', AS1, AS2, AS3, AS4]\n"
               "types:\n  scalar:\n  - [name, class, bits, mangled, clang]\n"
               "  - [int, signed, 32, i, IntTy]\n  - [float, float, 32, f, FloatTy]\n"
               "enumerations: {family: {filter: 1}}\n"
               "builtins: {family: filter, declare: 'float4 dsp_mac(float4 a, int b)'}\n");
}

/* It is among those that link the archive, which a build for coverage leaves out. */
Test(build, the_tables_and_ids_of_another_library_link_beside_the_built_in_ones)
{
    write_library();
    write_file(
        "client.c",
        "#include <clbuiltins.h>\n#include <clbuiltins/ids.h>\n#include \"tables.c\"\n"
        "enum {\n#define DSP_BUILTIN(name) DSP_NAME_##name,\n"
        "#define DSP_ENUMERATOR(name, number) name = number,\n#include \"dsp.def\"\n};\n"
        "int main(void)\n{\n    const clb_objects own = dsp_builtin_objects();\n"
        "    clb_name name;\n    clb_overload first;\n"
        "    clb_iter all = clb_all_overloads(own.tables, DSP_NAME_dsp_mac);\n"
        "    return !(clb_next(&all, &first) &&\n"
        "             clb_fact_of(&own, first, CLB_FACT_FAMILY).number == DSP_FAMILY_filter &&\n"
        "             !clb_name_find(dsp_builtins(), \"sqrt\", 4, &name) &&\n"
        "             clb_name_find(clb_builtins(), \"sqrt\", 4, &name) && name == "
        "CLB_NAME_sqrt);\n}\n");
    must("builtin-gen --prefix=dsp --emit=tables -o tables.c dsp.yaml && "
         "builtin-gen --prefix=dsp --emit=def -o dsp.def dsp.yaml && "
         "gcc -Wall -Wextra -Wmissing-prototypes -Werror -I\"$OUT/include\" client.c "
         "\"$OUT/lib/libclbuiltins.a\" -o client && ./client");
}

Test(own_library, every_format_has_its_function_and_defines_no_name_of_ours)
{
    write_library();
    must("for format in def header clang-inc tests json markdown html; do "
         "builtin-gen --prefix=dsp --emit=$format -o $format dsp.yaml && grep -q dsp_mac $format "
         "|| exit; "
         "done");
    must("for format in tables base-header image-types; do "
         "builtin-gen --prefix=dsp --emit=$format -o $format dsp.yaml || exit; done");
    cr_assert_str_empty(run("grep -iE '^# *define +_*clb_' *").out);
}

Test(own_library, a_prefix_must_be_an_identifier)
{
    expect_trouble("builtin-gen --prefix='a b' --emit=def " SMALL_YAML, "--prefix takes");
    expect_trouble("builtin-gen --prefix= --emit=def " SMALL_YAML, "--prefix takes");
}
