/* The library grows, and what users wrote for an earlier release keeps its meaning. */
#include "support/answers.h"

#define FIRST_RELEASE "\"$ROOT\"/tests/inputs/first-release"
#define SECOND_RELEASE "\"$ROOT\"/tests/inputs/second-release"
#define OLD_DATA FIRST_RELEASE "/data/builtins.yaml " FIRST_RELEASE "/data/vendor/*.yaml"
#define OLD_OVERLAY "--data " FIRST_RELEASE "/overlay.yaml "
#define SYMBOL ".overloads[0].mangled // .status"
#define RETURNS ".overloads[0].returns // .status"

Test(growth, an_overlay_that_clashes_with_additions_loads_with_warnings)
{
    const outcome done = run("builtin-gen --check " LIBRARY_YAML " " FIRST_RELEASE "/overlay.yaml");
    cr_assert_eq(done.status, 0, "%s", done.err);
    assert_has(done.err, "overlay.yaml:4:4: warning: the library now has 'riscv64' too");
    assert_has(done.err, "warning: the library has dot(char4, char4) too");
}

Test(growth, an_overlays_target_keeps_its_symbols)
{
    EXPECT_ANSWERS(OLD_OVERLAY "--target=riscv64", SYMBOL,
                   {"acme_wide(global int *)", "_Z9acme_widePU3AS1i"});
    EXPECT_ANSWERS(OLD_OVERLAY "--target=arm64", SYMBOL,
                   {"acme_wide(global int *)", "_Z9acme_widePU3AS7i"},
                   {"get_global_id(0)", "_Z13get_global_idj"});
}

Test(growth, an_overlays_flag_keeps_its_own_properties)
{
    EXPECT_ANSWERS(OLD_OVERLAY "-cl-ext=-cl_khr_fp64,-__opencl_c_fp64", ".status",
                   {"acme_wide(global int *)", "ok"}, {"sin(double)", "disabled"});
    EXPECT_ANSWERS(OLD_OVERLAY "-cl-std=CL1.2", ".status", {"acme_layer(CLK_R)", "disabled"},
                   {"acme_late_near(cl_amd_printf)", "disabled"});
}

Test(growth, an_overlays_types_and_functions_keep_names_that_the_library_has_taken)
{
    EXPECT_ANSWERS(OLD_OVERLAY, SYMBOL, {"acme_layer(CLK_R)", "_Z10acme_layer5CLK_R"},
                   {"acme_late_near(cl_amd_printf)", "_Z14acme_late_near13cl_amd_printf"},
                   {"M_PI(1)", "_Z4M_PIi"});
}

Test(growth, an_overlays_overload_takes_the_place_of_one_that_was_added)
{
    EXPECT_ANSWERS(OLD_OVERLAY "-cl-std=CL1.1", RETURNS, {"dot(char4, char4)", "long"},
                   {"printf(\"\")", "int"});
    EXPECT_ANSWERS(OLD_OVERLAY "-cl-std=CL3.0", RETURNS, {"dot(char4, char4)", "int"},
                   {"atomic_add(generic int *, 1)", "long"});
    EXPECT_ANSWERS(OLD_OVERLAY "-cl-std=CLC++2021", RETURNS,
                   {"atomic_add(generic int *, 1)", "long"});
}

Test(growth, an_overlays_limit_keeps_its_minimum)
{
    const outcome done = run("builtin-query " OLD_OVERLAY
                             "'kernel void k(constant int *a, constant int *b, constant int *c)'");
    cr_assert_eq(done.status, 1, "%s", done.out);
    assert_has(done.out, "CL_DEVICE_MAX_CONSTANT_ARGS");
}

static outcome check_overlay(const char *yaml)
{
    write_file("a.yaml", text("format: 1\n%s\n", yaml));
    return run("builtin-gen --check " LIBRARY_YAML " a.yaml");
}

Test(growth, an_overload_that_repeats_the_librarys_takes_its_place)
{
    const outcome done = check_overlay("flags: [cl_acme]\nbuiltins:\n"
                                       "- {requires: cl_acme, declare: float sin(float angle)}");
    cr_assert_eq(done.status, 0, "%s", done.err);
    assert_has(done.err, "warning: the library has sin(float) too");
    EXPECT_ANSWERS("--data a.yaml", "[.overloads[].attribute]", {"sin(1.0f)", "[null]"});
    EXPECT_ANSWERS("--data a.yaml -cl-ext=-cl_acme", "[.overloads[].attribute]",
                   {"sin(1.0f)", "[\"const\"]"});
}

Test(growth, a_second_return_type_is_an_error)
{
    const outcome done = check_overlay("flags: [cl_acme]\nbuiltins:\n"
                                       "- int sin(float x)\n"
                                       "- {requires: not CL2.0, declare: int cos(float x)}\n"
                                       "- {requires: cl_acme, declare: 'long dot(char4, char4)'}");
    cr_assert_eq(done.status, 1);
    cr_assert_eq(count_of(done.err, "differs from it only in its return type"), 3, "%s", done.err);
}

Test(growth, a_gate_that_only_an_older_library_could_meet_gets_a_warning)
{
    const outcome done = check_overlay(
        "builtins:\n- {requires: CL2.0 and not array_writes, declare: int acme_f(int)}");
    cr_assert_eq(done.status, 0, "%s", done.err);
    assert_has(done.err, "a.yaml:3:14: warning: no profile of this library meets the gate");
}

/* The digest is of what both releases' own builtin-gen wrote. */
Test(growth, the_released_data_gives_the_overloads_that_it_did)
{
    cr_assert_str_eq(must("builtin-gen --emit=json " OLD_DATA " | jq -c '.overloads[] | [.name, "
                          ".returns, .params, .param_names, .attribute, .requires, .link, "
                          ".symbols]' | cksum"),
                     "2072958060 8231201\n");
}

Test(growth, the_released_vendor_files_load_on_todays_library)
{
    must("builtin-gen --check " CORE_YAML " " FIRST_RELEASE "/data/vendor/*.yaml");
}

/* A set in a file of facts could otherwise hide one that overlays use. */
Test(growth, the_released_sets_keep_their_values)
{
    must("{ printf 'format: 1\\nbuiltins:\\n'; cat " OLD_DATA
         " | awk '/^[a-z]/ { in_sets = /^sets:/ } "
         "in_sets && /^  [A-Za-z_0-9]+:/ { sub(/:.*/, \"\"); print \"- int zz_\" $1 \"_<\" $1 "
         "\">_(void)\" }'"
         " | sort -u; } >sets.yaml");
    const char *names = "builtin-gen --emit=def %s sets.yaml | grep zz_";
    const char *old = must(names, OLD_DATA);
    assert_has(old, "zz_rounding__rte_");
    cr_assert_str_eq(must(names, LIBRARY_YAML), old);
}

Test(growth, each_key_of_the_second_release_means_what_it_did)
{
    must("builtin-gen --emit=json " SECOND_RELEASE "/library.yaml | jq -c '(.overloads[] | [.name, "
         ".returns, .params, .requires, .link, .convergent, .constant_params, .deprecated, .check, "
         ".lowered, .target_symbols, .family, .traits.operator, .traits.width, .summary, .topic, "
         ".instruction.opcode, .instruction.operands, .spirv.op, .symbols.wide]), (.constants[] | "
         "[.name, .type, .value, .for, .requires])' | diff " SECOND_RELEASE "/answers.txt -");
    must(
        "for format in tables def header base-header clang-inc image-types tests markdown html; do "
        "builtin-gen --emit=$format -o out " SECOND_RELEASE "/library.yaml || exit; done");
}

Test(growth, an_overlays_own_atomic_counters_keep_their_answers)
{
    EXPECT_ANSWERS("--data " SECOND_RELEASE "/overlay.yaml", "[.overloads[0] | .returns, .mangled]",
                   {"atomic_inc(counter32_t)", "[\"int\",\"_Z10atomic_inc11counter32_t\"]"},
                   {"noreturn(schar)", "[\"int\",\"_Z8noreturnc\"]"},
                   {"acme_down(vector)", "[\"int\",\"_Z9acme_downi\"]"});
}

Test(growth, an_overlays_facts_still_override_the_librarys)
{
    EXPECT_ANSWERS("--data " SECOND_RELEASE "/annotated.yaml",
                   ".overloads[0] | [.family, .instruction.extended // .instruction.op]",
                   {"atomic_inc(event_t)", "[\"atomic_counter\",\"OpAtomicIIncrement\"]"},
                   {"sin(1.0f)", "[\"math\",\"native_sin\"]"});
}

/* The first release had no constants, so an overlay may have given any of their names to a
 * function. */
Test(growth, an_overlay_may_take_the_name_of_every_constant)
{
    must("builtin-gen --emit=json " LIBRARY_YAML " | jq -r '\"format: 1\", \"builtins:\", "
         "([.constants[].name | select(test(\"^(NULL|true|false)$\") | not)] - [.flags[].name] | "
         "unique[] | "
         "\"- int \\(.)(int)\")' >all.yaml");
    must("builtin-gen --check " LIBRARY_YAML " all.yaml");
    must("grep -e : -e CLK_AVC -e ARM_ -e _IMG all.yaml >early.yaml && builtin-gen "
         "--check " CORE_YAML " early.yaml \"$ROOT\"/data/vendor/*.yaml");
}
