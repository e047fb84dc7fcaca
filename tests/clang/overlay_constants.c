/* An overlay's constants have the values that Clang gives their text. */
#include "support/shell.h"

/* Compiles `source` after the base header of the library and a.yaml, and returns its IR. */
static const char *compile(const char *source)
{
    write_file("k.cl", source);
    return must("builtin-gen --emit=base-header -o base.h " CORE_YAML " a.yaml && clang-22 "
                "--target=spir64 -cl-std=CL3.0 -cl-no-stdinc -include base.h -w -S -emit-llvm "
                "-o - k.cl");
}

Test(overlay_constants, an_integer_keeps_its_value_in_any_type)
{
    static const char *const types[] = {"int", "uint", "long", "ulong"};
    static const char *const values[] = {
        "~0U",         "-1U",     "0U - 2",          "~0U << 4", "~0xFFFF0000", "~ACME_U",
        "-1 | ACME_U", "~0U * 3", "0xFFFFFFFFU + 2", "~0UL",     "-ACME_U",     "~0UL << 3"};
    const char *yaml = "format: 1\nconstants:\n- [name, type, value]\n- [ACME_U, uint, 6]\n";
    const char *source = "";
    for (size_t index = 0; index < COUNT(types) * COUNT(values); index++) {
        const char *type = types[index % COUNT(types)];
        const char *value = values[index / COUNT(types)];
        yaml = text("%s- [ACME_%zu, %s, '%s']\n", yaml, index, type, value);
        source =
            text("%s_Static_assert(ACME_%zu == (%s)(%s), \"\");\n", source, index, type, value);
    }
    write_file("a.yaml", yaml);
    compile(source);
}

Test(overlay_constants, a_vector_has_its_elements_in_any_brackets)
{
    write_file("a.yaml", "format: 1\nconstants:\n- type: int4\n  values:\n"
                         "    ACME_A: (1, 2, 3, 4)\n    ACME_B: (( 1, 2, 3, 4 ))\n"
                         "    ACME_C: '{1, 2, 3, 4}'\n    ACME_D: (int4)(1, 2, 3, 4)\n"
                         "    ACME_E: (1), 2, 3, (4)\n");
    const char *ir = compile("constant int4 all[] = {ACME_A, ACME_B, ACME_C, ACME_D, ACME_E};\n");
    cr_assert_eq(count_of(ir, "<i32 1, i32 2, i32 3, i32 4>"), 5, "%s", ir);
}

Test(overlay_constants, a_macro_that_would_not_compile_leaves_the_others_whole)
{
    write_file("a.yaml",
               "format: 1\nmacros:\n- values: {'ACME_S(x)': '%:y', 'ACME_T(x)': '%:x'}\n");
    assert_has(compile("constant char word[] = ACME_T(kept);\n"), "c\"kept\\00\"");
}
