/* --emit=clang-inc, as seen by a client of Clang's libraries. */
#include "support/shell.h"

#define LIST_OVERLOADS "\"$ROOT/tests/clients/list-overloads\""
#define ZETA_YAML "\"$ROOT/tests/inputs/zeta.yaml\""

/* A builtin-query answer in the client's words, with the types that it prints for typedefs. */
#define AS_CLIENT_LINES                                                                            \
    "jq -r --arg word %s '.overloads[] | select(.mangled // \"\" | startswith(\"_Z\")) | "         \
    "\"\\(.mangled) [\\(.attribute // \"\")] "                                                     \
    "\\(.returns | sub(\"^(size|uintptr)_t$\"; $word))\"'"

typedef struct {
    const char *target, *version, *switches;
} clang_profile;

/* One file serves every test, so that the client is built once. */
static void emit_library(void)
{
    must("builtin-gen --gen-clang-opencl-builtins -o library.inc " LIBRARY_YAML " " ZETA_YAML);
    must("builtin-gen --emit=def " LIBRARY_YAML " " ZETA_YAML " >all.def");
    must("sed -n 's/^CLB_BUILTIN(\\(.*\\))$/\\1/p' all.def >names");
    must("sed -n 's/^CLB_FLAG(\\(.*\\))$/\\1/p' all.def >flags");
}

static const char *clang_options(clang_profile profile)
{
    return text("--target=%s -cl-std=%s -Xclang -cl-ext=%s", profile.target, profile.version,
                profile.switches);
}

Test(clang_inc, one_client_sees_the_same_overloads_as_in_clang_tblgen_s_file)
{
    static const clang_profile profiles[] = {
        {"spir64", "CL3.0", "+all -Dcl_zeta_math -Dcl_zeta_wide -Dcl_zeta_images"},
        {"spir64", "CL3.0", "-all,+cl_khr_fp64,+__opencl_c_fp64,+__opencl_c_subgroups"},
        {"spir", "CL2.0", "+all,-cl_khr_fp16 -Dcl_zeta_math -Dcl_zeta_images"},
        {"x86_64", "CL1.2", "+all -Dcl_zeta_math -Dcl_zeta_wide -Dcl_zeta_images"},
        {"amdgcn -nogpulib", "CL1.1", "-all -Dcl_zeta_wide"},
        {"spir64", "CLC++2021", "+all -Dcl_zeta_wide"},
    };
    emit_library();
    must("\"$(llvm-config-22 --bindir)/clang-tblgen\" --gen-clang-opencl-builtins -o zeta.inc "
         "-I \"$ROOT/tests/inputs\" \"$ROOT/tests/inputs/zeta.td\"");
    must("(grep ^zeta_ names; echo a zeta_ zeta_sinh zzz) >asked");
    for (size_t index = 0; index < sizeof profiles / sizeof *profiles; index++) {
        const char *options = clang_options(profiles[index]);
        must(LIST_OVERLOADS " library.inc %s <asked >ours", options);
        must(LIST_OVERLOADS " zeta.inc %s <asked >theirs", options);
        assert_has(read_file("theirs"), "_Z8zeta_absDv4_l [const] ulong4\n");
        const outcome compared = run("diff ours theirs");
        cr_assert_eq(compared.status, 0, "%s\n%s", options, compared.out);
    }
}

/* Clang defines no macro for many extensions, so the query gets just those that it does define. */
static void compare_with_query(clang_profile profile, const char *word)
{
    const char *options = clang_options(profile);
    must("clang-22 %s -x cl -E -dM - >macros", options);
    must("builtin-query --data " ZETA_YAML " --json --all --target=%s -cl-std=%s "
         "-cl-ext=-all,$(cut -d' ' -f2 macros | grep -Fxf flags | paste -sd,) >listed",
         profile.target, profile.version);
    must(AS_CLIENT_LINES " listed | LC_ALL=C sort >all", word);
    /* Clang's headers declare none of the vendors' enums. */
    must("grep -v '[0-9]arm_termination_reason\\|[0-9]\\(L2_\\)\\?cache_[a-z_]*_img' all >wanted");
    must(LIST_OVERLOADS " library.inc %s -include library.inc <names >seen", options);
    cr_assert_gt(count_of(read_file("seen"), "\n"), 5000);
    const outcome compared = run("diff seen wanted");
    cr_assert_eq(compared.status, 0, "%s\n%.2000s", options, compared.out);
}

Test(clang_inc, clang_sees_what_builtin_query_lists)
{
    emit_library();
    compare_with_query((clang_profile){"spir64", "CL3.0", "+all"}, "ulong");
    compare_with_query((clang_profile){"spir", "CL3.0", "-all"}, "uint");
    compare_with_query((clang_profile){"spir64", "CL3.0", "-all,+__opencl_c_subgroups"}, "ulong");
    compare_with_query((clang_profile){"spir", "CL2.0", "+all,-cl_khr_int64_base_atomics"}, "uint");
    compare_with_query((clang_profile){"x86_64", "CL1.2", "+all"}, "ulong");
    compare_with_query((clang_profile){"nvptx64", "CL1.1", "-all"}, "ulong");
    compare_with_query((clang_profile){"spir", "CL1.0", "+all"}, "uint");
}

Test(clang_inc, an_extension_that_clang_does_not_know_needs_only_its_macro)
{
    emit_library();
    const char *defines = must("sed -n 's/^cl_.*/-D&/p' flags | tr '\\n' ' '");
    compare_with_query((clang_profile){"spir64", "CL2.0", text("+all %s", defines)}, "ulong");
    assert_has(read_file("seen"), "async_work_group_copy_2D2D");
}

Test(clang_inc, a_type_that_clang_refuses_is_hidden_and_its_own_builtins_stay_unknown)
{
    emit_library();
    write_file("asked", "get_image_depth ndrange_1D printf to_global read_pipe as_int");
    const char *seen = must(
        LIST_OVERLOADS " library.inc --target=spir64 -cl-std=CL2.0 -Xclang -cl-ext=-all <asked");
    cr_assert_str_eq(seen, "_Z15get_image_depth14ocl_image3d_ro [const] int\n");
    assert_lacks(read_file("library.inc"), "\"printf\"");
    assert_has(read_file("library.inc"), "//   printf (1)\n");
}

/* Returns the conditions of the stand-ins that an overlay adds to the core's. */
static const char *stand_ins_for(const char *gate)
{
    write_file("extra.yaml", text("format: 1\nflags: [a, b, c]\nbuiltins:\n"
                                  "- {requires: %s, declare: int extra(int)}\n",
                                  gate));
    must("builtin-gen --emit=clang-inc -o core.inc " CORE_YAML);
    must("builtin-gen --emit=clang-inc -o extra.inc " CORE_YAML " extra.yaml");
    return run("grep '^#if ' extra.inc | grep -vFxf core.inc").out;
}

Test(clang_inc, a_gate_gets_a_stand_in_only_where_masks_and_lists_fall_short)
{
    cr_assert_str_empty(stand_ins_for("a and b and CL1.2 and not CL3.0"));
    cr_assert_str_empty(stand_ins_for("(a and not CL2.0) or (b and CL2.0)"));
    cr_assert_str_empty(stand_ins_for("CL2.0 or a"));
    cr_assert_str_empty(stand_ins_for("a and (a or b)"));
    cr_assert_str_empty(stand_ins_for("not (not a or not b)"));
    cr_assert_str_empty(stand_ins_for("c and (a or not a)"));
    cr_assert_str_empty(stand_ins_for("subgroups and not generic_space and images and int64"));
    cr_assert_str_eq(stand_ins_for("c and (a or b)"), "#if defined(a) || defined(b)\n");
    cr_assert_str_eq(stand_ins_for("c and not a"), "#if !defined(a)\n");
    cr_assert_str_eq(stand_ins_for("POINTER64"), "#if __SIZEOF_SIZE_T__ == 8\n");
}

Test(clang_inc, the_stand_ins_are_all_that_opencl_sees_of_the_file)
{
    stand_ins_for("(a and not b) or c");
    must("sed -n '/Begin stand-ins/,/End stand-ins/p' extra.inc >cut.h");
    const char *name = must("grep -A1 'defined(c)' cut.h | tail -n 1");
    const char *command = "clang-22 --target=spir64 -x cl -E -dM";
    assert_has(must("%s -Da extra.inc", command), name);
    assert_has(must("%s -Da -Db -Dc cut.h", command), name);
    assert_lacks(must("%s -Da -Db extra.inc", command), name);
    must("clang-22 --target=spir64 -x cl -Werror -fsyntax-only extra.inc");
}

Test(clang_inc, the_output_is_the_same_each_time)
{
    must("builtin-gen --emit=clang-inc " LIBRARY_YAML " >first");
    must("builtin-gen --emit=clang-inc " LIBRARY_YAML " | cmp - first");
}
