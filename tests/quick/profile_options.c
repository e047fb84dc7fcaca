/* The options that make a profile: a program's own, those with no effect, and guesses. */
#include "support/answers.h"

#define SYMBOL ".overloads[0].mangled"

Test(profile_options, a_programs_build_options_are_passed_over)
{
    static const char *const options[] = {
        "-cl-mad-enable -cl-fast-relaxed-math -DWIDTH=4 -D TILE -UOLD -I . -Iinclude -w -Werror -g",
        "'-cl-opt-disable -D N=4 -I \"my folder\"'", "-O2 -c -emit-llvm -o k.bc -x cl",
        "-cl-nv-verbose -Xclang -finclude-default-header"};
    for (size_t index = 0; index < COUNT(options); index++)
        cr_expect_str_eq(must("builtin-query %s 'sqrt(float)' 2>&1", options[index]),
                         must("builtin-query 'sqrt(float)'"), "%s", options[index]);
    expect_trouble("builtin-query -cl-sdt=CL1.2 sin", "did you mean '-cl-std'?");
    expect_trouble("builtin-query sin -D", "-D needs a value");
}

Test(profile_options, a_string_of_options_is_used_whole_or_refused)
{
    static const char *const in_1_2[] = {
        "'-DX=1 --cl-std=CL1.2'",
        "' -cl-std=CL1.2'",
        "'-cl-std=CL1.2 '",
        "'-cl-std= CL1.2'",
        "'-w\n\t-cl-std CL1.2\r\n'",
        "'-DT=unsigned int' -cl-std=CL1.2",
        "'-D T=a - 1' '-I my folder' -cl-std=CL1.2",
        "'-DT=\"unsigned int\" -DMY_N=-1 -cl-std=CL1.2'",
        "-D 'X=1 -cl-std=CL2.0' -cl-std=CL1.2",
        "'-cl-nv-maxrregcount 32 -cl-nv-opt-level=3 -cl-std=CL1.2'",
        "-cl-nv-opt-level 3 -cl-std=CL1.2",
        "'-cl-ext=+cl_khr_fp16 -all -cl_khr_fp64' -cl-std=CL1.2",
        "'--expand -cl-std=CL1.2'"};
    for (size_t index = 0; index < COUNT(in_1_2); index++)
        assert_has(must("builtin-query %s abs 2>&1", in_1_2[index]), "in CL1.2 on");
    static const exchange faults[] = {
        {"'-DN=4 -cl-sdt=CL1.2'", "unknown option '-cl-sdt'"},
        {"'-I. -cl-mad-enabel'", "unknown option '-cl-mad-enabel'"},
        {"'-cl-mad-enable sin'", "'sin' in '-cl-mad-enable sin' is no option"},
        {"'-march=x y'", "'y' in"},
        {"'-DT=unsigned int -w'", "'int' in"},
        {"'-cl-nv-opt-level -cl-std=CL1.2'", "takes a number"},
        {"'-w -D'", "-D needs a value"}};
    for (size_t index = 0; index < COUNT(faults); index++)
        expect_trouble(text("builtin-query %s abs", faults[index].query), faults[index].expected);
}

Test(profile_options, an_abbreviation_keeps_its_meaning)
{
    for (const char *const *word = (const char *const[]){"-v", "--ve", "-vers", "--versi", NULL};
         *word; word++)
        cr_expect_str_eq(must("builtin-query %s", *word), must("builtin-query --version"));
    EXPECT_ANSWERS("-cl-std=CL1.2 -e cl_khr_fp16 --ex=cl_khr_fp64 -t spir", ".status",
                   {"double", "ok"}, {"half2", "disabled"});
}

Test(profile_options, those_that_bear_on_builtins_are_read_as_clang_spells_them)
{
    static const char *const options[] = {
        "-target amdgcn-amd-amdhsa -std=cl1.2 -Xclang -cl-ext=-cl_khr_fp64",
        "-cc1 -triple amdgcn -cl-std=CL1.2 -cl-ext=-cl_khr_fp64",
        "'--target=amdgcn -cl-std=CL1.2 -Xclang -cl-ext=-cl_khr_fp64 -w'"};
    for (size_t index = 0; index < COUNT(options); index++)
        EXPECT_ANSWERS(options[index], ".status + \" \" + " SYMBOL,
                       {"vload2(size_t, float *)", "ok _Z6vload2mPU3AS5Kf"},
                       {"sqrt(double)", "disabled _Z4sqrtd"});
}

Test(profile_options, cpp_for_opencl_is_a_value_of_cl_std)
{
    static const char call[] = "atomic_add(generic volatile int *, int)";
    static const char *const languages[] = {"-cl-std=CLC++2021", "-cl-std=clc++1.0", "-std=CLC++",
                                            "-x clcpp", "-cl-std=CLC++ -cl-ext=-all"};
    for (size_t index = 0; index < COUNT(languages); index++)
        EXPECT_ANSWERS(languages[index], ".status", {call, "ok"});
    EXPECT_ANSWERS("-cl-std=CLC++ -cl-std=CL2.0", ".status == \"ok\"", {call, "false"});
    expect_trouble("builtin-query -cl-std=c++17 sin", "CL3.1 CLC++1.0 CLC++2021");
}

Test(profile_options, a_target_that_is_refused_says_why)
{
    expect_trouble("builtin-query --target=x86_64-pc-windows-msvc sin", "Microsoft's mangling");
}

Test(profile_options, the_macro_of_a_flag_switches_it_and_says_so)
{
    EXPECT_ANSWERS("-cl-ext=-all -Dcl_khr_fp16=1", ".status", {"sin(half)", "ok"});
    expect_warning("-cl-ext=-all -Dcl_khr_fp16 sin",
                   "-Dcl_khr_fp16 is taken for -cl-ext=+cl_khr_fp16");
    expect_warning("-Dcl_khr_fp16 -Dall -Uall sin", "");
}

Test(profile_options, an_option_with_no_effect_draws_a_warning)
{
    static const exchange idle[] = {
        {"-cl-std=CL1.2 --device " GPU_TEXT " sin", "a later --device replaces -cl-std"},
        {"-cl-ext=+cl_khr_fp16 --device " GPU_TEXT " sin", "a later --device replaces -cl-ext"},
        {"-cl-std=CL1.2 -cl-ext=+cl_khr_fp16 --extensions cl_khr_fp64 sin", "a later --extensions"},
        {"-cl-std=CL2.0 -cl-ext=-__opencl_c_pipes sin", "-__opencl_c_pipes has no effect"},
        {"-cl-ext=-all,+__opencl_c_pipes sin", "+__opencl_c_pipes has no effect"},
        {"--symbol-prefix=_cl_ sin", "--symbol-prefix has no effect"},
        {"--expand --clang-flags", "--expand has no effect"},
        {"-m32 sin", "-m32 is not applied"},
        {"--device " GPU_TEXT " --needs list", "whatever --device says; --uses checks"},
        {"-cl-std=CL1.2 --needs list", "whatever -cl-std says"},
        {"--target=spir --needs list", ""},
        {"-cl-ext=-cl_khr_fp16,+cl_khr_fp16 -cl-ext=+cl_khr_fp64,-all sin", ""},
        {"--device " GPU_TEXT " -cl-std=CL1.2 -cl-ext=+cl_khr_fp16 --target=amdgcn sin", ""}};
    write_file("list", "_Z3sinf\n");
    for (size_t index = 0; index < COUNT(idle); index++)
        expect_warning(idle[index].query, idle[index].expected);
}

Test(profile_options, a_guess_draws_a_warning)
{
    static const exchange guesses[] = {
        {"--extensions cl_khr_fp16", "names no feature of CL3.0"},
        {"--extensions cl_khr_fp16 -cl-std=CL1.2", ""},
        {"--extensions 'cl_khr_fp16 __opencl_c_images'", ""},
        {"--device " GPU_TEXT " --extensions cl_khr_fp16", ""},
        {"-cl-std=CL1.2 --extensions cl_khr_fp46", "unknown extension 'cl_khr_fp46'"},
        {"-cl-std=CL1.2 --extensions 'cl_khr_icd cl_acme_private'", ""},
        {"-cl-std=CL1.2 --extensions gpu.txt", "names no extension"},
        {"--device " GPU_TEXT " -cl-std=CL2.0",
         "does not build CL2.0; it builds CL1.0 CL1.1 CL1.2 CL3.0"},
        {"--device " GPU_TEXT " -cl-std=CL3.1", "does not build CL3.1"},
        {"--device " GPU_TEXT " --target=spir", "the device has pointers of 64 bits"},
        {"-cl-ext=+cl_khr_gl_sharing", ""},
        {"-cl-ext=+cl_khr_gl_shading", "unknown extension or feature"}};
    for (size_t index = 0; index < COUNT(guesses); index++)
        expect_warning(text("%s sin", guesses[index].query), guesses[index].expected);
}

Test(profile_options, the_man_page_has_every_option_of_the_help)
{
    char *options =
        text("%s", must("builtin-query --help | grep -o -E -e ' --?[a-z][a-z-]+' | sort -u"));
    const char *page = must("tr -d '\\\\' <\"$ROOT/docs/man/builtin-query.1\"");
    cr_assert_gt(count_of(options, "\n"), 15);
    for (const char *option; (option = next_line(&options));)
        assert_has(page, option);
}

Test(profile_options, a_module_is_never_written_over_an_input)
{
    write_file("top.yaml", "format: 1\ninclude: part.yaml\n");
    write_file("part.yaml", "format: 1\nbuiltins: int acme_f(int)\n");
    must("cp " GPU_TEXT " gpu && cat *.yaml gpu >before");
    static const char *const inputs[] = {"top.yaml", "./part.yaml", "gpu"};
    for (size_t index = 0; index < COUNT(inputs); index++)
        expect_trouble(
            text("builtin-query --device gpu --data top.yaml --emit-spirv %s sin", inputs[index]),
            "input");
    must("cat *.yaml gpu | cmp - before");
}
