/* Constants and macros: the library's answers, those of builtin-query, and an overlay's own. */
#include "clbuiltins.h"
#include "support/answers.h"
#include "support/judge.h"

#define ZETA "--data \"$ROOT/tests/inputs/constants.yaml\""
#define CONSTANT "\"\\(.status) \\(.constant | \"\\(.type) \\(.value) [\\(.requires)]\")\""
#define OUTCOME                                                                                    \
    "\"\\(.status) \\(if .status == \"ok\" then .overloads[0].mangled else .message end)\""

static const char *predefines(setting setting)
{
    const clb_profile profile = profile_of(setting);
    const size_t length = clb_predefines(&profile, clb_builtin_constants(), NULL, 0);
    char *lines = scratch_memory(length + 1);
    cr_assert_eq(clb_predefines(&profile, clb_builtin_constants(), lines, length + 1), length);
    return lines;
}

Test(constants, each_is_found_by_its_name_and_by_no_part_of_it)
{
    const clb_profile profile = profile_of((setting){"CL3.0", "+all", "spir64"});
    const clb_constants *constants = clb_builtin_constants();
    clb_definition listed;
    clb_definition found;
    size_t count = 0;
    for (; clb_definition_at(constants, count, &listed); count++) {
        const char *longer = text("%s$", listed.name);
        const size_t length = strlen(listed.name);
        const clb_status status = clb_definition_find(&profile, constants, longer, length, &found);
        cr_assert_str_eq(found.name, listed.name);
        cr_assert_eq(status == CLB_OK, clb_gate_holds(&profile, found.gate));
        cr_assert(status == CLB_OK || !clb_gate_holds(&profile, listed.gate));
        cr_assert_eq(clb_definition_find(&profile, constants, longer, length + 1, &found),
                     CLB_UNKNOWN);
    }
    cr_assert_gt(count, 300);
    cr_assert_eq(clb_definition_find(&profile, constants, "CLK_", 4, &found), CLB_UNKNOWN);
    cr_assert_eq(clb_definition_find(&profile, constants, NULL, 0, &found), CLB_UNKNOWN);
}

Test(constants, a_profile_predefines_its_own_macros_once)
{
    const char *small = predefines((setting){"CL1.2", "-all", "spir"});
    assert_has(small, "#define __OPENCL_C_VERSION__ 120\n");
    assert_has(small, "#define INT_MIN (-2147483647 - 1)\n");
    assert_has(small, "#define kernel_exec(X, typen) ");
    assert_lacks(small, "M_PI ");
    assert_lacks(small, "cl_khr_fp64");
    assert_lacks(small, "__LINE__");
    const char *cpp = predefines((setting){"CLC++2021", "+all", "spir64"});
    assert_has(cpp, "#define cl_khr_fp64 1\n");
    assert_has(cpp, "#define __OPENCL_CPP_VERSION__ 202100\n");
    cr_assert_eq(count_of(cpp, "#define __OPENCL_C"), 1);
    assert_lacks(cpp, "memory_order_relaxed");
}

Test(constants, a_query_gives_the_type_the_value_and_the_gate)
{
    EXPECT_ANSWERS(
        "", CONSTANT, {"CLK_LOCAL_MEM_FENCE", "ok int 1 []"},
        {"memory_order_relaxed", "ok memory_order 0 [CL2.0]"},
        {"FLT_EPSILON", "ok float 0x1.0p-23f []"},
        {"__OPENCL_C_VERSION__", "ok int 300 [CL3.0 and not __OPENCL_CPP_VERSION__ and not CL3.1]"},
        {"ATOMIC_VAR_INIT", "ok null (x) [CL2.0]"});
    EXPECT_ANSWERS(
        "-cl-ext=-all", "\"\\(.status) \\(.fix // .suggestion)\"",
        {"HALF_MAX", "disabled [\"-cl-ext=+cl_khr_fp16\"]"},
        {"memory_order_seq_cst", "disabled [\"-cl-ext=+__opencl_c_atomic_order_seq_cst\"]"},
        {"HALF_M*", "disabled [\"-cl-ext=+cl_khr_fp16\"]"},
        {"CLK_FILTER_LINEER", "unknown CLK_FILTER_LINEAR"}, {"HALF_MAXX", "unknown null"});
    cr_assert_str_eq(answers("", "CLK_FILTER_*", ".constant.name"),
                     "CLK_FILTER_NEAREST\nCLK_FILTER_LINEAR");
}

Test(constants, they_are_arguments_alone_and_joined)
{
    EXPECT_ANSWERS(
        "", OUTCOME, {"barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE)", "ok _Z7barrierj"},
        {"barrier((CLK_LOCAL_MEM_FENCE)|(2 | cl_mem_fence_flags))", "ok _Z7barrierj"},
        {"max(-FLT_MAX, M_PI_F)", "ok _Z3maxff"}, {"sin(M_PI)", "ok _Z3sind"},
        {"abs(INT_MAX | 1u)", "ok _Z3absj"}, {"abs(UINT_MAX | LONG_MAX)", "ok _Z3absl"},
        {"abs(memory_order_relaxed)", "ok _Z3absi"}, {"abs((char)INT_MAX)", "ok _Z3absc"},
        {"vload4(0, CLK_ADDRESS_NONE | CLK_NULL_QUEUE | M_PI)",
         "invalid argument 2: '|' joins integers, and 'M_PI' is not one"},
        {"barrier(CLK_LOCAL_MEM_FENCE |)", "invalid argument 1: '|' needs an integer on each side"},
        {"barrier(CLK_LOCAL_MEM_FENSE)", "invalid argument 1: 'CLK_LOCAL_MEM_FENSE' is no type or "
                                         "constant; did you mean 'CLK_LOCAL_MEM_FENCE'?"});
    EXPECT_ANSWERS(
        "", ".status", {"abs((CLK_R) * 2.0f)", "invalid"},
        {"async_work_group_copy(local int *, global int *, 4, CL_COMPLETE | 0)", "ok"},
        {"async_work_group_copy(local int *, global int *, 4, 0 | CL_RUNNING)", "no_match"});
    EXPECT_ANSWERS("-cl-single-precision-constant", OUTCOME, {"sin(M_PI)", "ok _Z3sinf"},
                   {"sin(1.0)", "ok _Z3sinf"});
}

Test(constants, the_fix_for_a_blocked_one_also_brings_the_function)
{
    const char *call = "sub_group_barrier(CLK_IMAGE_MEM_FENCE)";
    const char *options = "-cl-std=CL1.2 -cl-ext=-all";
    EXPECT_ANSWERS(options, ".status", {call, "disabled"},
                   {"barrier(1 | CLK_IMAGE_MEM_FENCE)", "disabled"},
                   {"barrier(CLK_IMAGE_MEM_FENCE, 1)", "no_match"});
    EXPECT_ANSWERS(text("%s %s", options, answers(options, call, ".fix | join(\" \")")), ".status",
                   {call, "ok"});
}

Test(constants, a_type_shows_its_size_and_the_values_that_the_profile_has)
{
    EXPECT_ANSWERS(
        "-cl-ext=-all", ".type | \"\\(.size) \\([.values[].name] | join(\" \"))\"",
        {"memory_scope", "4 memory_scope_work_item memory_scope_work_group"},
        {"cl_mem_fence_flags", "4 CLK_LOCAL_MEM_FENCE CLK_GLOBAL_MEM_FENCE CLK_IMAGE_MEM_FENCE"},
        {"float3", "16 "}, {"void", "null "});
    assert_has(must("builtin-query sampler_t"), "CLK_FILTER_LINEAR = 0x20\n");
    assert_has(must("builtin-query ndrange_t"), "size_t globalWorkSize[3]\n");
}

Test(constants, an_overlay_adds_its_own)
{
    EXPECT_ANSWERS(ZETA, CONSTANT, {"ZETA_LANES", "ok int 32 [cl_zeta_lanes]"},
                   {"ZETA_FAST", "ok zeta_mode 0 [cl_zeta_lanes]"});
    EXPECT_ANSWERS(ZETA, OUTCOME, {"abs(ZETA_SMALL)", "ok _Z3absh"});
    EXPECT_ANSWERS(ZETA, ".overloads[0].constant_params | tostring",
                   {"zeta_lane(float, ZETA_LANES, ZETA_EXACT)", "[1]"});
}

static outcome check_overlay(const char *body)
{
    write_file("o.yaml", text("format: 1\n%s\n", body));
    return run("builtin-gen --check " CORE_YAML " o.yaml");
}

Test(constants, a_wrong_definition_is_an_error_at_its_place)
{
    static const char *const cases[][2] = {
        {"A, uchar, 256", "does not fit the type 'uchar'"},
        {"A, uint, -1", "does not fit the type 'uint'"},
        {"A, long, 1 << 63", "does not fit the type 'long'"},
        {"A, ulong, 3 << 63", "past 64 bits"},
        {"A, int, 1.5", "made of whole numbers"},
        {"A, int, B + 1", "'B' is not another constant"},
        {"A, int, ~", "needs a value"},
        {"A, float, 1 /* x", "cannot hold a comment"},
        {"A, float, 1) + (2", "a bracket with no partner"},
        {"A, float, \"1\\n#error\"", "can only have letters"},
        {"A, image2d_t, 0", "cannot be of the type 'image2d_t'"},
        {"A, flaot, 0", "did you mean 'float'"},
        {"sqrt, int, 0", "'sqrt' is a builtin"},
        {"uint4, int, 0", "'uint4' is a type"},
        {"cl_khr_fp16, int, 0", "'cl_khr_fp16' is a flag"},
        {"Z, int, 1", "'Z' is already defined"},
    };
    for (size_t index = 0; index < COUNT(cases); index++) {
        const outcome done = check_overlay(
            text("constants:\n- [name, type, value]\n- [Z, int, 0]\n- [%s]", cases[index][0]));
        cr_assert_eq(done.status, 1, "%s", cases[index][0]);
        assert_has(done.err, "o.yaml:5:");
        assert_has(done.err, cases[index][1]);
    }
    assert_has(check_overlay("macros: {values: {\"F(a, a)\": a}}").err, "two parameters named 'a'");
    assert_has(check_overlay("constants: {type: int, values: {f: 1}}\nbuiltins: [int f(int)]").err,
               "'f' is a constant");
}

Test(constants, an_overlay_keeps_a_name_that_is_now_a_constant)
{
    const outcome done =
        check_overlay("flags: [FP_FAST_FMAF]\ntypes: {opaque: [CLK_R]}\n"
                      "builtins: [int M_PI(CLK_R), int ARM_TERMINATION_SUCCESS(int)]");
    cr_assert_eq(done.status, 0);
    assert_has(done.err, "warning: Clang's opencl-c-base.h defines 'M_PI' too");
    EXPECT_ANSWERS("--data o.yaml", OUTCOME, {"M_PI(CLK_R)", "ok _Z4M_PI5CLK_R"},
                   {"ARM_TERMINATION_SUCCESS(1)", "ok _Z23ARM_TERMINATION_SUCCESSi"});
    must("builtin-gen --check " CORE_YAML " o.yaml \"$ROOT/data/vendor/arm.yaml\"");
}

Test(constants, a_name_or_a_word_that_is_likely_a_slip_gets_a_warning)
{
    static const char *const cases[][2] = {
        {"types: {opaque: [OTHER]}", "CLB_BASE_OTHER is taken"},
        {"builtins: [int main(int)]", "use the name 'main'"},
        {"builtins: [int __SPIR__(int)]", "use the name '__SPIR__'"},
        {"flags: [overloadable]", "use the name 'overloadable'"},
        {"builtins: [gentype acme(gentype x)]", "write <T><n>"},
        {"builtins: [void acme(global gentype *p)]", "write <T><n>"},
        {"builtins: [int acme(read_only pipe gentype p), int acme_run(block b)]", NULL},
        {"builtins: {check: one_type, declare: gentype acme(gentype x)}", NULL},
        {"flags: [__ACME__]\ntypes: {opaque: [[name, from], [acme_t, integer]]}\n"
         "builtins: [acme_t acme(void)]",
         NULL},
    };
    for (size_t index = 0; index < COUNT(cases); index++) {
        const outcome done = check_overlay(cases[index][0]);
        cr_assert_eq(done.status, 0, "%s", done.err);
        if (cases[index][1])
            assert_has(done.err, cases[index][1]);
        else
            cr_assert_str_empty(done.err);
    }
    assert_has(check_overlay("builtins: [floatn acme(floatn x)]").err, "write float<n>");
    assert_has(check_overlay("builtins: [ugentype acme(int x)]").err, "as in <T><n>");
    assert_has(check_overlay("builtins: [sampler_t acme(void)]").err, "cannot be returned");
}
