/* --clang-flags, with Clang as the judge. */
#include "support/answers.h"

static const char *const profiles[] = {
    "",
    "-cl-std=CL1.1",
    "-cl-std=CL1.2",
    "-cl-std=CL2.0 -cl-ext=-all",
    "-cl-ext=-all",
    "-cl-ext=-__opencl_c_images,-cl_khr_fp16 --target=spirv64-intel",
    "-cl-std=CLC++2021 -cl-ext=-cl_khr_fp64 --target=x86_64",
    "-cl-std=CLC++1.0 --target=nvptx64",
    "-cl-std=CL1.2 -cl-ext=-all,+cl_khr_subgroup_shuffle,+cl_khr_mipmap_image --target=arm",
    ("--device " GPU_TEXT),
    ("--device " POCL_JSON)};

/* The types of a call, and the same call in a function. */
static const exchange calls[] = {
    {"sqrt(double2)", "void f1(double2 x) { x = sqrt(x); }"},
    {"sqrt(half2)", "void f2(half2 x) { x = sqrt(x); }"},
    {"ctz(int)", "void f3(int x) { x = ctz(x); }"},
    {"sub_group_shuffle(int, uint)", "void f4(int x) { x = sub_group_shuffle(x, 1u); }"},
    {"work_group_all(int)", "void f5(int x) { x = work_group_all(x); }"},
    {"atom_inc(global int *)", "void f6(global int *p) { atom_inc(p); }"},
    {"read_imagef(image2d_t, sampler_t, float2, float)",
     "float4 f7(image2d_t i, sampler_t s, float2 c) { return read_imagef(i, s, c, 1.0f); }"}};

Test(clang_flags, clang_builds_a_call_exactly_when_the_profile_has_it)
{
    const char *source = "";
    const char *queries = "";
    for (size_t index = 0; index < COUNT(calls); index++) {
        source = text("%s%s\n", source, calls[index].expected);
        queries = text("%s%s\n", queries, calls[index].query);
    }
    write_file("k.cl", text("%s", source));
    write_file("on.h", "#pragma OPENCL EXTENSION all : disable\n#ifdef cl_khr_fp16\n"
                       "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n#endif\n");
    for (size_t index = 0; index < COUNT(profiles); index++) {
        const outcome built = run("clang-22 $(builtin-query %s --clang-flags) -include on.h "
                                  "-fsyntax-only -ferror-limit=0 -w k.cl",
                                  profiles[index]);
        char *statuses = text("%s\n", answers(profiles[index], queries, ".status"));
        size_t errors = 0;
        for (size_t line = 1; line <= COUNT(calls); line++) {
            const bool is_ok = strcmp(next_line(&statuses), "ok") == 0;
            errors += !is_ok;
            cr_expect_eq(!strstr(built.err, text("k.cl:%zu:", line)), is_ok, "%s: %s\n%.1000s",
                         profiles[index], calls[line - 1].query, built.err);
        }
        cr_expect_eq(built.status == 0, errors == 0, "%s\n%.1000s", profiles[index], built.err);
    }
}

Test(clang_flags, the_options_give_the_same_profile_back)
{
    for (size_t index = 0; index < COUNT(profiles); index++)
        cr_expect_str_empty(
            must("builtin-query --json %s --versus $(builtin-query %s --clang-flags)",
                 profiles[index], profiles[index]),
            "%s", profiles[index]);
}

Test(clang_flags, a_kernel_sees_the_devices_macros)
{
    write_file("k.cl", "__OPENCL_VERSION__ __IMAGE_SUPPORT__ __EMBEDDED_PROFILE__ cl_khr_fp16\n");
    static const char command[] = "clang-22 $(builtin-query --device " TWO_DEVICES
                                  " --pick-device %s --clang-flags) -Werror -E -P k.cl | tail -n 1";
    cr_assert_str_eq(must(command, "gpu"), "300 1 __EMBEDDED_PROFILE__ cl_khr_fp16\n");
    cr_assert_str_eq(must(command, "dsp"), "120 __IMAGE_SUPPORT__ 1 1\n");
}

Test(clang_flags, what_clang_cannot_be_told_draws_a_warning)
{
    expect_warning("-cl-std=CL3.1 --clang-flags", "Clang 22 does not have CL3.1");
    must("echo >k.cl && clang-22 $(builtin-query -cl-std=CL3.1 --clang-flags) -fsyntax-only k.cl");
    expect_warning("--device " TWO_DEVICES " --pick-device dsp --clang-flags", "has no images");
    expect_warning("--device " TWO_DEVICES " --pick-device dsp --clang-flags",
                   "has no 64-bit integers");
    cr_assert_str_eq(must("builtin-query --json --clang-flags | jq -r '.options | join(\" \")'"),
                     must("builtin-query --clang-flags"));
}
