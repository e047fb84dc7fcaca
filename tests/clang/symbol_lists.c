/* --missing and --needs, on what nm prints of real libraries and kernels. */
#include "support/answers.h"

#define SMALL "-cl-std=CL1.2 -cl-ext=-all"
#define ALL_SYMBOLS "grep -o '\"mangled\": \"[^\"]*' | cut -c13-"

/* Saves the profile's symbols, less those that grep's pattern matches. */
static void save_symbols_but(const char *pattern)
{
    must("builtin-query --json " SMALL " --all | " ALL_SYMBOLS " | grep -v -E '%s' >list", pattern);
}

Test(symbol_lists, missing_in_json_is_all_less_the_listed_symbols)
{
    save_symbols_but("^_Z3dot|^_Z3sinf");
    const outcome done =
        run("echo _Z3sini >>list; builtin-query --json " SMALL " --missing list >out");
    cr_assert_eq(done.status, 0);
    assert_has(done.err, "warning: _Z3sini: no overload of sin has this symbol on spir64\n");
    cr_assert_str_eq(must("jq -c .overloads out"),
                     must("builtin-query --json " SMALL " dot 'sin(float)' | jq -c .overloads"));
}

Test(symbol_lists, missing_in_text_is_summarised_by_name_with_the_strays)
{
    save_symbols_but("^_Z3dot|^_Z3sinf|^_Z3tanDv|^printf");
    const char *out = must("{ cat list; echo 'T _Z3sini'; echo 'U _Z3cosi'; echo mine; } | "
                           "builtin-query " SMALL " --missing -");
    cr_assert_str_eq(out, text("dot: all 4 missing\n"
                               "printf: missing\n"
                               "sin: 1 of 6 missing\n    float sin(float x)\n"
                               "tan: 5 of 6 missing, such as\n    float2 tan(float2 x)\n"
                               "_Z3sini: no overload of sin has this symbol on spir64\n"
                               "overloads missing: 11 of %zu\n"
                               "names with any missing: 4\n"
                               "symbols with a builtin's name that are no overload of it: 1\n",
                               count_of(read_file("list"), "\n") + 11));
}

static const char *missing_of_sin(const char *command)
{
    return must("(%s) >list && builtin-query --expand " SMALL " --target=x86_64 --missing list | "
                "sed -n '/^sin:/,/^[^ ]/s/^  *\\(float[0-9]*\\) .*/\\1/p' | tr '\\n' ' '",
                command);
}

Test(symbol_lists, each_form_of_nm_offers_only_what_a_linker_would_find)
{
    write_file("lib.c", "void _Z3sinDv2_f(void);\n"
                        "static void _Z3sinDv3_f(void) { _Z3sinDv2_f(); }\n"
                        "__attribute__((weak)) void _Z3sinDv4_f(void) { _Z3sinDv3_f(); }\n"
                        "__attribute__((weak)) void _Z3sinDv8_f(void);\n"
                        "void _Z3sinf(void) { _Z3sinDv8_f(); }\n");
    write_file("other.c", "void _Z3sinf(void); void _Z3sinDv16_f(void) { _Z3sinf(); }\n");
    must("clang-22 -g -c lib.c -o 'a T lib.o' && clang-22 -c other.c && ar rc lib.a *.o");
    static const char *const forms[] = {
        "nm lib.a",
        "nm -P lib.a",
        "nm -A lib.a",
        "nm -PA lib.a",
        "nm -S -l lib.a",
        "nm -C lib.a",
        "llvm-nm-22 -CP lib.a",
        "nm lib.a | iconv -f UTF-8 -t UTF-16",
        "clang-22 -S -emit-llvm lib.c other.c && cat *.ll",
        "nm -f sysv *.o",
        "llvm-nm-22 *.o",
        "llvm-nm-22 -A *.o",
        "llvm-nm-22 -PA lib.a",
        "llvm-nm-22 -f sysv lib.a",
        "llvm-nm-22 -gjU lib.a",
        "nm lib.a | sed 's/$/\\r/; 1s/^/\\xef\\xbb\\xbf/'",
        "nm lib.a | tr '\\n' '\\r'",
        "nm lib.a | sed 's/ _Z/ __Z/; s/_f$/_f@@V1/'",
        "printf '# not: _Z3sinDv2_f\\n\"_Z3sinf\", _Z3sinDv4_f\\n\\n _Z3sinDv16_f # _Z3sinDv8_f'"};
    for (size_t index = 0; index < sizeof forms / sizeof *forms; index++)
        cr_expect_str_eq(missing_of_sin(forms[index]), "float2 float3 float8 ", "%s", forms[index]);
}

Test(symbol_lists, what_is_no_list_is_refused)
{
    expect_trouble("builtin-query --missing \"$OUT/lib/libclbuiltins.a\"", "is binary or UTF-16");
    expect_trouble(
        "printf '\\n(undefined) external __Z3sinf' | builtin-query --needs -",
        "<stdin>:2:1: error: this is no symbol list, LLVM IR or SPIR-V module; run nm without -m");
    expect_trouble("builtin-query --needs absent", "absent: error: cannot read");
}

static void check_libclc(const char *file, const char *target)
{
    must(
        "llvm-nm-22 /usr/lib/clc/%s.bc >list && awk '$2 ~ /^[TW]$/ { print $3 }' list | sort >has\n"
        "builtin-query --json --target=%s --all | " ALL_SYMBOLS " | sort | comm -23 - has >wanted\n"
        "builtin-query --json --target=%s --missing list | " ALL_SYMBOLS " | sort | cmp - wanted",
        file, target, target);
    assert_has(read_file("wanted"), "_Z7amd_bfm");
    assert_lacks(read_file("wanted"), "_Z3sinf\n");
}

Test(symbol_lists, missing_agrees_with_a_set_difference_on_libclc)
{
    check_libclc("amdgcn-amd-amdhsa", "amdgcn");
    check_libclc("nvptx64--nvidiacl", "nvptx64");
}

/* Compiles a kernel, and checks the options that it needs, with which each builtin must be ok. */
static void expect_needs(const char *clang_options, const char *kernel, const char *needed)
{
    write_file("kernel.cl", kernel);
    must("clang-22 --target=spir64 %s -O0 -c -emit-llvm kernel.cl && llvm-nm-22 kernel.bc >list",
         clang_options);
    cr_assert_str_eq(must("builtin-query --needs list | sed -n 1p"), text("%s\n", needed));
    must("sed -n 's/.* _Z/_Z/p' list | builtin-query %s -", needed);
}

Test(symbol_lists, needs_finds_the_oldest_version_and_the_fewest_flags_of_a_kernel)
{
    expect_needs("-cl-std=CL3.0", "kernel void k(global float *p) { *p = sin(*p); }",
                 "-cl-std=CL1.0 -cl-ext=-all");
    expect_needs("-cl-std=CL1.2",
                 "kernel void k(global double3 *p, global float *q) "
                 "{ *p = sin(*p) + vload3(0, q).x; printf(\"%f\", *q); }",
                 "-cl-std=CL1.2 -cl-ext=-all,+cl_khr_fp64");
    expect_needs("-cl-std=CL2.0",
                 "kernel void k(image2d_t a, sampler_t s, read_write image2d_t b) "
                 "{ write_imagef(b, (int2)0, read_imagef(a, s, (float2)0, 1.0f)); }",
                 "-cl-std=CL2.0 -cl-ext=-all,+cl_khr_mipmap_image");
    expect_needs("-cl-std=CL2.0", "kernel void k(pipe int in, global int *p) { read_pipe(in, p); }",
                 "-cl-std=CL2.0 -cl-ext=-all");
    expect_needs("-cl-std=CL3.0 -Xclang -cl-ext=-__opencl_c_generic_address_space,"
                 "-__opencl_c_pipes,-__opencl_c_device_enqueue",
                 "kernel void k(global int *p) { *p = ctz(vload2(0, p).x); }",
                 "-cl-std=CL3.0 -cl-ext=-all");
}

Test(symbol_lists, needs_shows_which_builtin_needs_what)
{
    write_file("list", "U _Z3sinDh\nU _Z15get_image_width14ocl_image2d_ro\nT __sin_x\nT step\n");
    const outcome done = run("builtin-query --needs list");
    cr_assert_str_empty(done.err);
    cr_assert_str_eq(done.out, "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16\n"
                               "  with cl_khr_fp16:\n    half sin(half x)\n"
                               "  with __IMAGE_SUPPORT__:\n"
                               "    int get_image_width(read_only image2d_t image)\n");
    cr_assert_str_eq(
        must("builtin-query --json --needs list | jq -c '[.version, .flags, .options]'"),
        "[\"CL1.0\",[\"cl_khr_fp16\"],[\"-cl-std=CL1.0\",\"-cl-ext=-all,+cl_khr_fp16\"]]\n");
}

Test(symbol_lists, needs_covers_a_whole_library)
{
    must("builtin-query --json --all | " ALL_SYMBOLS " >list &&\n"
         "builtin-query $(builtin-query --needs list | sed -n 1p) - <list >answers");
}

Test(symbol_lists, needs_tells_of_a_contradiction)
{
    const outcome done =
        run("echo _Z6vload4mPU3AS1Kf _Z6vload4mPU3AS4Kf | builtin-query --needs -");
    cr_assert_eq(done.status, 1);
    assert_has(done.out, "no one version and set of flags has all of these symbols");
}

/* A demangler drops a pointer's address space where the target has no qualifier for it. */
Test(symbol_lists, every_symbol_is_found_again_after_either_demangler)
{
    static const exchange runs[] = {{"c++filt", "--target=spir64"},
                                    {"llvm-cxxfilt-22", "--target=amdgcn -cl-std=CL2.0"},
                                    {"llvm-cxxfilt-22", "--target=x86_64 -cl-std=CL1.2"}};
    for (size_t index = 0; index < COUNT(runs); index++)
        must("list() { builtin-query --json %s \"$@\" | " ALL_SYMBOLS "; }\n"
             "list --all >wanted && [ $(wc -l <wanted) -gt 10000 ] && %s <wanted >demangled &&\n"
             "list --uses demangled | diff wanted - >&2",
             runs[index].expected, runs[index].query);
}

Test(symbol_lists, a_module_brings_its_own_pointer_width_which_must_be_the_devices)
{
    write_file("k.cl", "kernel void k(global double *p) { *p = sqrt(p[get_global_id(0)]); }");
    must("for bits in 32 64; do clang-22 --target=spirv$bits -cl-std=CL1.2 -c k.cl -o $bits.spv || "
         "exit; done");
    assert_has(must("builtin-query --device " GPU_TEXT " --uses 64.spv"),
               "has 2 of the 2 builtins");
    assert_has(must("builtin-query --uses 32.spv"), "on spir has 2 of the 2 builtins");
    assert_has(must("builtin-query --needs 32.spv"), "-cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp64\n");
    expect_warning("--target=x86_64 --needs 32.spv", "--target has no effect");
    const outcome done = run("builtin-query --device " GPU_TEXT " --uses 32.spv");
    cr_assert_eq(done.status, 1);
    assert_has(done.out, "the module has pointers of 32 bits, and the device's have 64");
}

Test(symbol_lists, uses_reads_a_kernel_from_nm_or_from_its_ir)
{
    write_file("k.cl", "constant sampler_t s = CLK_ADDRESS_NONE;\n"
                       "kernel void k(image2d_t i, global double *p) "
                       "{ *p = sqrt(*p) * p[1] + read_imagef(i, s, (int2)0).x; }");
    must("flags=$(builtin-query --device " GPU_TEXT " --clang-flags) && "
         "clang-22 $flags -c -emit-llvm k.cl && clang-22 $flags -S -emit-llvm k.cl");
    const char *listed =
        must("llvm-nm-22 k.bc | builtin-query --device " GPU_TEXT " --uses - 2>&1");
    assert_has(listed, "has 2 of the 2 builtins that the file calls\n");
    cr_assert_str_eq(must("builtin-query --device " GPU_TEXT " --uses k.ll 2>&1"), listed);
    cr_assert_eq(run("builtin-query -cl-ext=-cl_khr_fp64 --uses k.ll").status, 1);
}
