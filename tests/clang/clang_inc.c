/* --emit=clang-inc, as seen by a client of Clang's libraries. */
#include "support/judge.h"

#include <clbuiltins/clang.h>
#include <stdio.h>

#define LIST_OVERLOADS "\"$ROOT/tests/clients/list-overloads\""
#define ZETA_YAML "\"$ROOT/tests/inputs/zeta.yaml\""

typedef struct {
    const char *target, *version, *switches;
} clang_profile;

/* Gates that no mask of versions and no list of macros can say. No header declares either type. */
static const char conditions_yaml[] =
    "format: 1\n"
    "flags: [a, b, c]\n"
    "types: {opaque: [[name, clang], [a_t, typedef]], scalar: [[name, class, bits, mangled, "
    "clang], "
    "[wide_t, signed, 64, n, Int128Ty]]}\n"
    "clang_needs: {wide_t: HAS_WIDE}\n"
    "builtins:\n"
    "- {requires: c and (a or b), declare: int cond(char)}\n"
    "- {requires: c and not a, declare: int cond(short)}\n"
    "- {requires: c and POINTER64, declare: int cond(int)}\n"
    "- {requires: c and (a and CL2.0 or b and not CL2.0), declare: int cond(uint)}\n"
    "- {requires: c, declare: int cond(wide_t)}\n"
    "- {requires: c and (a or b), declare: 'int cond_typed(a_t, <int|uint>)'}\n";

/* One file serves every test, so that the client is built once. */
static void emit_library(void)
{
    write_file("conditions.yaml", conditions_yaml);
    must("builtin-gen --gen-clang-opencl-builtins -o library.inc " LIBRARY_YAML " " ZETA_YAML
         " conditions.yaml");
    must("builtin-gen --emit=def " LIBRARY_YAML " " ZETA_YAML " >all.def");
    must("sed -n 's/^CLB_BUILTIN(\\(.*\\))$/\\1/p' all.def >names");
    must("sed -n 's/^CLB_FLAG(\\(.*\\))$/\\1/p' all.def | grep -v CPP_VERSION >flags");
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

/* As the client prints an overload: "_Z3absi [const] uint". */
static void put_overload(FILE *file, const clb_profile *profile, clb_overload overload)
{
    const char *attribute = clb_attribute_name(clb_clang_attribute(profile->tables, overload));
    clb_type returns = clb_describe(profile->tables, overload).returns;
    if (*clb_clang_type_of(clb_builtin_clang(), returns.base).getter != '\0')
        returns = clb_type_canonical(profile, returns);
    fprintf(file, "%s [%s] %s\n", symbol_of(profile, overload), attribute ? attribute : "",
            type_text(returns));
}

/* The profile has just the flags whose macros Clang defines. */
static void compare_with_library(clang_profile chosen)
{
    const char *options = clang_options(chosen);
    clb_profile profile = profile_of((setting){chosen.version, "-all", chosen.target});
    const char *macros = must("clang-22 %s -x cl -E -dM - | cut -d' ' -f2", options);
    clb_profile_apply(&profile, macros, strlen(macros), NULL, NULL);
    FILE *file = fopen("all", "w");
    cr_assert(file);
    for (clb_name name = 0; name < clb_name_count(profile.tables); name++) {
        clb_iter all = clb_all_overloads(profile.tables, name);
        for (clb_overload overload; clb_next(&all, &overload);) {
            const clb_info info = clb_describe(profile.tables, overload);
            if (!info.generic && !info.c_linkage &&
                clb_clang_declares(&profile, clb_builtin_clang(), overload))
                put_overload(file, &profile, overload);
        }
    }
    cr_assert_eq(fclose(file), 0);
    /* Clang's headers declare none of the vendors' types. */
    must("grep -v '[0-9]arm_termination_reason\\|[0-9]\\(L2_\\)\\?cache_[a-z_]*_img\\|counter' all "
         "| "
         "LC_ALL=C sort >wanted");
    must("grep -v ^zeta_ names | " LIST_OVERLOADS " library.inc %s >seen", options);
    cr_assert_gt(count_of(read_file("seen"), "\n"), 5000);
    const outcome compared = run("diff seen wanted");
    cr_assert_eq(compared.status, 0, "%s\n%.2000s", options, compared.out);
}

Test(clang_inc, clang_sees_what_the_library_says_of_its_tables)
{
    emit_library();
    compare_with_library((clang_profile){"spir64", "CL3.0", "+all"});
    compare_with_library((clang_profile){"spir", "CL3.0", "-all"});
    compare_with_library((clang_profile){"spir64", "CL3.0", "-all,+__opencl_c_subgroups"});
    compare_with_library((clang_profile){"spir", "CL2.0", "+all,-cl_khr_int64_base_atomics"});
    compare_with_library(
        (clang_profile){"spir", "CL2.0", "+all,-__opencl_c_generic_address_space"});
    assert_has(read_file("seen"), "_Z5fractfPU3AS1f ");
    compare_with_library(
        (clang_profile){"spir", "CL3.0", "+all,-__opencl_c_ext_fp32_local_atomic_min_max"});
    assert_has(read_file("seen"), "_Z16atomic_fetch_minPU3AS4VU7_Atomicff ");
    assert_lacks(read_file("seen"), "_Z11atomic_loadPU3AS1VU7_Atomici ");
    compare_with_library((clang_profile){"x86_64", "CL1.2", "+all"});
    compare_with_library((clang_profile){"nvptx64", "CL1.1", "-all"});
    compare_with_library((clang_profile){"spir", "CLC++1.0", "+all"});
    compare_with_library((clang_profile){"spir64", "CLC++2021", "+all"});
    assert_has(read_file("seen"), "_Z10atomic_addPU3AS4Vii ");
    assert_has(read_file("seen"), "_Z16atomic_fetch_addPU3AS4VU7_Atomicml ");
}

Test(clang_inc, version_1_0_is_as_clang_has_it)
{
    emit_library();
    must(LIST_OVERLOADS " library.inc --target=spir -cl-std=CL1.0 <names >first");
    must(LIST_OVERLOADS " library.inc --target=spir -cl-std=CL1.1 <names | cmp - first");
    const char *seen = read_file("first");
    assert_has(seen, "_Z3sinDv3_f ");
    assert_has(seen, "_Z12write_imagef21ocl_image1d_buffer_woiDv4_f ");
    assert_has(seen, "_Z11read_imagef14ocl_image1d_ro11ocl_sampleri ");
    assert_lacks(seen, "_Z11read_imagef14ocl_image1d_roi ");
    assert_lacks(seen, "_Z8popcounti ");
}

Test(clang_inc, each_version_of_the_data_after_3_0_has_the_next_bit)
{
    must("cp -r \"$ROOT/data\" . && sed -i '/^versions:/s/]/, CL3.2]/' data/builtins.yaml");
    write_file("o.yaml", "format: 1\nbuiltins:\n- int zed_a(int)\n"
                         "- {requires: CL3.1, declare: int zed_b(uint)}\n"
                         "- {requires: CL3.1 and not CL3.2, declare: int zed_c(char)}\n");
    cr_assert_str_eq(must("builtin-gen --emit=clang-inc data/builtins.yaml o.yaml | "
                          "sed -n '/^  .. zed_.$/{n;s/.* \\([0-9]*\\)}.*/\\1/p}'"),
                     "127\n96\n32\n");
}

Test(clang_inc, an_extension_that_clang_does_not_know_needs_only_its_macro)
{
    emit_library();
    const char *defines = must("sed -n 's/^cl_.*/-D&/p' flags | tr '\\n' ' '");
    compare_with_library((clang_profile){"spir64", "CL2.0", text("+all %s", defines)});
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

/* The mangled parameters of the overloads of `cond` that Clang sees. */
static const char *conditions_met(const char *options)
{
    return must("echo cond | " LIST_OVERLOADS " library.inc %s | cut -c8 | tr -d '\\n'", options);
}

Test(clang_inc, any_gate_is_tested_with_no_help_from_a_header)
{
    emit_library();
    cr_assert_str_empty(conditions_met("--target=spir64 -Da -Db -DHAS_WIDE"));
    cr_assert_str_eq(conditions_met("--target=spir -Dc"), "s");
    cr_assert_str_eq(conditions_met("--target=spir64 -Dc -DHAS_WIDE"), "ins");
    cr_assert_str_eq(conditions_met("--target=spir -cl-std=CL1.2 -Dc -Da"), "c");
    cr_assert_str_eq(conditions_met("--target=spir -cl-std=CL2.0 -Dc -Da"), "cj");
    cr_assert_str_eq(conditions_met("--target=spir -cl-std=CL1.2 -Dc -Db"), "cjs");
}

Test(clang_inc, a_type_is_looked_up_only_where_its_overload_exists)
{
    emit_library();
    write_file("asked", "cond_typed");
    cr_assert_str_empty(must(LIST_OVERLOADS " library.inc --target=spir -Dc <asked"));
    write_file("a.h", "typedef struct { int member; } a_t;\n");
    cr_assert_str_eq(must(LIST_OVERLOADS " library.inc --target=spir -Dc -Db -include a.h <asked"),
                     "_Z10cond_typed3a_ti [] int\n_Z10cond_typed3a_tj [] int\n");
}

Test(clang_inc, a_type_that_clang_lacks_comes_from_our_base_header)
{
    emit_library();
    write_file("asked", "atomic_inc arm_terminate_kernel");
    const char *options = "library.inc --target=spir -cl-std=CL1.2 -Dcl_ext_atomic_counters_32 "
                          "-Dcl_arm_controlled_kernel_termination";
    assert_lacks(must(LIST_OVERLOADS " %s <asked", options), "counter");
    const char *seen = must(LIST_OVERLOADS " %s -cl-no-stdinc "
                                           "-include \"$OUT/opencl/base/opencl-c-base.h\" <asked",
                            options);
    assert_has(seen, "_Z10atomic_inc11counter32_t [] uint\n");
    assert_has(seen, "_Z20arm_terminate_kernel22arm_termination_reason ");
}

Test(clang_inc, an_opencl_header_can_include_the_file)
{
    must("builtin-gen --emit=clang-inc -o core.inc " CORE_YAML);
    must("clang-22 --target=spir64 -x cl -Werror -fsyntax-only core.inc");
}

static outcome emit_with(const char *overlay)
{
    write_file("o.yaml", text("format: 1\n%s\n", overlay));
    return run("builtin-gen --emit=clang-inc -o o.inc " CORE_YAML " o.yaml");
}

Test(clang_inc, what_it_leaves_out_of_an_overlay_is_named_with_the_cause)
{
    static const char *const cases[][2] = {
        {"builtins: ['gentype zed(gentype)']", "takes any type"},
        {"builtins: ['int zed(int, ...)']", "takes `...`"},
        {"builtins: {linkage: c, declare: int zed(int)}", "mangles every function"},
        {"builtins: {requires: not CL1.1, declare: int zed(int)}", "no version"},
        {"builtins: [int zed(read_only zed_t)]\ntypes: {image: [zed_t]}", "lacks the type 'zed_t'"},
    };
    for (size_t index = 0; index < sizeof cases / sizeof *cases; index++) {
        const outcome done = emit_with(cases[index][0]);
        cr_assert_eq(done.status, 0, "%s", done.err);
        assert_has(done.err, "o.yaml:2:");
        assert_has(done.err, "warning: the .inc leaves out 'zed'");
        assert_has(done.err, cases[index][1]);
        cr_assert_str_empty(emit_with(text("%s\nclang: {left_out: zed}", cases[index][0])).err);
    }
    cr_assert_str_empty(emit_with("builtins: [int zed(int)]").err);
    const char *warnings =
        emit_with("constants: [[name, type, value], [A, int, 1], [B, int, 2]]").err;
    assert_has(warnings, "leaves out 'A' and this file's other constants");
    cr_assert_eq(count_of(warnings, "warning:"), 1);
}

Test(clang_inc, a_mistake_in_the_clang_section_is_an_error_at_its_place)
{
    static const char *const cases[][2] = {
        {"[a]", "'clang' must be"},
        {"{version: {}}", "unknown key 'version'"},
        {"{versions: {CL1.0: CL9.9}}", "expected one of 'versions'"},
        {"{early_types: {CL1.2: [image9d_t]}}", "image9d_t"},
        {"{early_only_with: {sampler_t: [read_imagez]}}", "unknown builtin 'read_imagez'"},
        {"{left_out: [[sin]]}", "a builtin"},
        {"{defined_if_any: {m: [cl_none]}}", "expected the name of a flag"},
        {"{getters: {size_t: 'a()'}}", "a method of ASTContext"},
        {"{blocks: [int]}", "only a placeholder"},
    };
    for (size_t index = 0; index < sizeof cases / sizeof *cases; index++) {
        const outcome done = emit_with(text("clang: %s", cases[index][0]));
        cr_assert_eq(done.status, 1, "%s", cases[index][0]);
        assert_has(done.err, "o.yaml:2:");
        assert_has(done.err, cases[index][1]);
    }
}

Test(clang_inc, the_output_is_the_same_each_time)
{
    must("builtin-gen --emit=clang-inc " LIBRARY_YAML " >first");
    must("builtin-gen --emit=clang-inc " LIBRARY_YAML " | cmp - first");
}
