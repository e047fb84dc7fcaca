/* --uses, and what --needs and --missing make of symbols that are not plainly a builtin's. */
#include "support/answers.h"

Test(uses, it_lists_the_called_overloads_as_all_would)
{
    write_file("list", "U _Z3sinDv4_f\nU _Z3cosf\n0 T k\nU _Z3sinf\n0 T _Z3tanf\nU "
                       "__translate_sampler_initializer\n");
    cr_assert_str_eq(must("echo _Z12get_work_dimv | builtin-query --json --uses -"),
                     must("builtin-query --json get_work_dim"));
    expect_warning("--uses list", "");
    cr_assert_str_eq(
        must("builtin-query --json --uses list | jq -c '[.query, .overloads[].mangled]'"),
        "[\"cos\",\"_Z3cosf\"]\n[\"sin\",\"_Z3sinf\",\"_Z3sinDv4_f\"]\n");
    assert_has(must("builtin-query --uses list"),
               "CL3.0 on spir64 has 3 of the 3 builtins that the file calls\n");
}

Test(uses, a_call_that_fits_several_overloads_lists_the_likeliest_and_says_so)
{
    write_file("list", "U _Z15get_image_width11ocl_image2d\nU _Z3sinf\n");
    cr_assert_str_eq(must("builtin-query --json --uses list | jq -r '.overloads[].mangled'"),
                     "_Z15get_image_width14ocl_image2d_ro\n_Z3sinf\n");
    expect_warning("--uses list", "in 1 of 2 cases, so the likeliest is listed");
}

Test(uses, a_call_that_the_profile_lacks_is_refused_with_its_gate)
{
    const outcome done =
        run("printf 'U _Z4sqrtDh\\nU _Z3sinf' | builtin-query --device " GPU_TEXT " --uses -");
    cr_assert_eq(done.status, 1);
    assert_has(done.out, "_Z4sqrtDh: half sqrt(half) needs cl_khr_fp16");
    assert_has(done.out, "has 1 of the 2 builtins");
}

Test(uses, one_version_that_the_device_builds_must_have_every_call)
{
    write_file("old", "U _Z6vload4mPU3AS1Kf\n");
    write_file("new", "U _Z6vload4mPU3AS4Kf\n");
    assert_has(must("builtin-query --device " GPU_TEXT " --uses old"), "CL1.2 on spir64 has 1 of");
    assert_has(must("builtin-query --device " GPU_TEXT " --uses new"), "CL3.0 on spir64 has 1 of");
    cr_assert_eq(run("builtin-query --device " GPU_TEXT " -cl-std=CL3.0 --uses old").status, 1);
    cr_assert_eq(run("cat old new | builtin-query --device " GPU_TEXT " --uses -").status, 1);
    cr_assert_eq(run("echo __read_pipe_2 | builtin-query --device " GPU_TEXT " --uses -").status,
                 1);
}

Test(uses, a_call_of_the_users_own_function_is_a_warning)
{
    static const exchange lines[] = {
        {"  U _Z13qcom_dot8_accjji", "_Z13qcom_dot8_accjji is not counted"},
        {"helper U", "helper is not counted"},
        {"helper | | U | NOTYPE| | |*UND*", "helper is not counted"},
        {"  w helper", "helper is not counted"},
        {"  U helper(int)", "helper(int) is not counted"},
        {"  U ?helper@@$$J0YAHH@Z", "?helper@@$$J0YAHH@Z is not counted"},
        {"  U _Z6my_sinf", "--symbol-prefix=my_"},
        {"  U box::name[abi:v2]() const", "box::name[abi:v2]() const is not counted"},
        {"  U vtable for box", "vtable for box is not counted"},
        {"declare void @helper(i32)", "helper is not counted"},
        {"ffff0000 T helper", ""},
        {"declare float @llvm.fmuladd.f32(float, float, float)", ""},
        {"a.o:\n U helper\nb.o:\n0 T helper", ""}};
    for (size_t index = 0; index < COUNT(lines); index++) {
        write_file("list", lines[index].query);
        expect_warning("--needs list", lines[index].expected);
        expect_warning("--uses list", lines[index].expected);
    }
    cr_assert_eq(count_of(run("seq -f 'U f%%g' 600 | builtin-query --needs -").err, "warning"),
                 501);
}

Test(uses, a_call_that_may_hide_a_builtin_is_refused)
{
    static const exchange lines[] = {{"?ctz@@$$J0YAHH@Z", "Microsoft's mangling"},
                                     {"_Z7_cl_sinf", "--symbol-prefix=_cl_"},
                                     {"_Z6vload4jPU3AS2Kf", "one has with --target=spir\n"},
                                     {"sin(int)", "no overload of sin"}};
    for (size_t index = 0; index < 2 * COUNT(lines); index++) {
        const outcome done = run("echo 'U %s' | builtin-query --%s -", lines[index / 2].query,
                                 index % 2 ? "needs" : "uses");
        cr_expect_eq(done.status, 1, "%s", lines[index / 2].query);
        assert_has(done.out, lines[index / 2].expected);
    }
}

Test(uses, needs_takes_the_least_of_what_a_symbol_could_be)
{
    static const exchange needs[] = {
        {"_Z15get_image_width11ocl_image2d", "-cl-std=CL1.0 -cl-ext=-all\n"},
        {"__printf_alloc", "-cl-std=CL1.2 -cl-ext=-all\n"},
        {"_Z10atomic_addPU3AS4Vii", "-cl-std=CLC++1.0 -cl-ext=-all\n"},
        {"sin(double __vector(3))", "-cl-std=CL1.1 -cl-ext=-all,+cl_khr_fp64\n"}};
    for (size_t index = 0; index < COUNT(needs); index++)
        cr_expect_str_eq(
            must("echo 'U %s' | builtin-query --needs - 2>&1 | sed -n 1p", needs[index].query),
            needs[index].expected);
}

Test(uses, needs_has_an_answer_when_its_search_runs_out)
{
    const char *flags = "";
    const char *gate = "CL1.0";
    for (int pair = 0; pair < 30; pair++) {
        flags = text("%s- cl_acme_<a|b>%d\n", flags, pair);
        gate = text("%s and (cl_acme_a%d or cl_acme_b%d)", gate, pair, pair);
    }
    write_file("o.yaml",
               text("format: 1\nflags:\n%sbuiltins:\n- requires: %s\n  declare: int acme(int)\n",
                    flags, gate));
    const char *options =
        must("echo _Z4acmei | builtin-query --data o.yaml --needs - | sed -n 1p | tr -d '\\n'");
    cr_assert_eq(count_of(options, "+cl_acme"), 30, "%s", options);
    must("builtin-query --data o.yaml %s 'acme(int)'", options);
}

static const char *missing_of_sin(const char *options)
{
    return must("builtin-query --expand -cl-std=CL1.0 -cl-ext=-all %s --missing list | "
                "sed -n '/^sin:/,/^[^ ]/s/^  *\\(float[0-9]*\\) .*/\\1/p' | tr '\\n' ' '",
                options);
}

Test(uses, missing_counts_a_prefixed_name_only_with_the_option_which_it_suggests)
{
    write_file(
        "list",
        "0 T _Z7_cl_sinf\n0 T _Z7_cl_sinDv2_f\n0 T _cl_sin(float vector[4])\n0 T _Z3sinDv8_f\n");
    cr_assert_str_eq(missing_of_sin("--symbol-prefix=_cl_"), "float16 ");
    cr_assert_str_eq(missing_of_sin(""), "float float2 float4 float16 ");
    expect_warning("--missing list",
                   "has 3 of the missing overloads under another name; add --symbol-prefix=_cl_");
    must("printf '_Z3sinf\\n_Z3sinDv2_f\\n_Z3sinDv4_f' >>list");
    expect_warning("--missing list", "");
}

Test(uses, missing_does_not_take_an_old_mangling_for_one_that_links)
{
    const char *out = must("echo 'T _Z6vload4mPKU3AS2f' | builtin-query --missing -");
    assert_has(out, "vload4: all ");
    assert_has(out, "_Z6vload4mPKU3AS2f: this is SPIR 1.2's mangling, and today's symbol is "
                    "_Z6vload4mPU3AS2Kf\n");
}
