/* The plugin's notes and warnings. */
#include "plugin.h"

#define LOD_READ                                                                                   \
    "float4 f(image2d_t i, sampler_t s) { return read_imagef(i, s, (float2)0.5f, 2.0f); }"
#define NO_MIPMAPS " -Xclang -cl-ext=-cl_khr_mipmap_image,-cl_khr_mipmap_image_writes"
#define ADD_MIPMAPS "cl_khr_mipmap_image; add -Xclang -cl-ext=+cl_khr_mipmap_image"
#define NOTHING "-cl-std=CL3.0 -Xclang -cl-ext=-all"

static const struct {
    const char *options, *source, *note;
} refusals[] = {
    {"-cl-std=CL3.0" NO_MIPMAPS, LOD_READ,
     "1:45: note: 'float4 read_imagef(read_only image2d_t, sampler_t, float2, float)' "
     "needs " ADD_MIPMAPS},
    {"-cl-std=CLC++2021" NO_MIPMAPS, "namespace n { struct s { " LOD_READ " }; }", ADD_MIPMAPS},
    {"-cl-std=CL1.2", LOD_READ, "needs cl_khr_mipmap_image; add -Dcl_khr_mipmap_image"},
    {"-cl-std=CL1.2", "int f(int x) { return ctz(x); }", "'ctz' needs CL2.0; add -cl-std=CL2.0"},
    {"-cl-std=CL1.2", "void f(global atomic_int *p) {}", "'atomic_int' needs CL2.0"},
    {"-cl-std=CL1.2", "constant int order = memory_order_relaxed;",
     "'memory_order_relaxed' needs CL2.0"},
    {"-cl-std=CL1.2", "void f(global int *p) { to_global(p); }", "'to_global' needs "},
    {"-cl-std=CL1.2", MULTIPLY, "add -cl-std=CL2.0 -Xclang -cl-ext=+" ARITHMETIC},
    {"-cl-std=CLC++1.0", MULTIPLY, "add -Xclang -cl-ext=+" ARITHMETIC},
    {"-cl-std=CL2.0", "int f(void) { return ^{ return work_group_reduce_mul(1); }(); }",
     ARITHMETIC},
    {NOTHING, "int f(float x) { return convert_double(x); }", "+__opencl_c_fp64"},
    {NOTHING,
     "int f(local atomic_int *p) { return atomic_load_explicit(p, memory_order_relaxed); }",
     "needs __opencl_c_atomic_scope_device"},
    {NOTHING ",+__opencl_c_atomic_scope_device,+__opencl_c_atomic_order_seq_cst",
     "void f(global atomic_float p[2]) { atomic_fetch_add(p, 1.f); }", "cl_ext_float_atomics"},
    {ACME_LANES "-Ucl_acme_lanes", "constant int lanes = ACME_LANES;",
     "'ACME_LANES' needs cl_acme_lanes; add -Dcl_acme_lanes"},
};

Test(plugin, a_refusal_names_its_gate_and_options_that_make_the_program_compile)
{
    for (size_t index = 0; index < COUNT(refusals); index++) {
        const char *command = text(PLUGIN "--target=spir64 %s", refusals[index].options);
        const outcome done = compile_kernel(command, refusals[index].source);
        cr_assert_eq(done.status, 1, "%s", refusals[index].source);
        assert_has(done.err, refusals[index].note);
        cr_assert_eq(count_of(done.err, "; add "), 1, "%s", done.err);
        const char *options = strstr(done.err, "; add ") + strlen("; add ");
        accepted(text("%s -w %.*s", command, (int)strcspn(options, "\n"), options),
                 refusals[index].source);
    }
}

Test(plugin, no_gate_is_blamed_for_a_programs_own_mistake)
{
    static const char *const sources[] = {
        "float f(image2d_t i) { return sin(i); }",
        "float f(int x) { return sin(x) + sin(unknown) + sin; }",
        "struct s { int x; }; int f(struct s a) { return a.ctz + max(a, a); }",
        OVERLOADABLE "int read_imagef(int);" LOD_READ};
    for (size_t index = 0; index < COUNT(sources); index++) {
        const outcome done = compile_kernel(PLUGIN "--target=spir64 -cl-std=CL1.2", sources[index]);
        cr_assert_eq(done.status, 1, "%s", done.err);
        assert_lacks(done.err, "' needs ");
        assert_lacks(done.err, "leaves out");
    }
}

Test(plugin, a_call_of_what_it_leaves_out_says_why)
{
    write_file("odd.yaml",
               "format: 1\ntypes:\n  scalar:\n  - [name, class, bits, mangled]\n"
               "  - [zed_real, float, 16, u8zed_real]\n"
               "builtins: [\"gentype zed_clamp(gentype x)\", \"zed_real zed_one()\"]\n");
    const outcome done =
        compile_kernel(PLUGIN SPIR64 DATA "odd.yaml", "void f(void) { zed_clamp(1); zed_one(); }");
    assert_has(done.err, "leaves out 'gentype zed_clamp(gentype)', since OpenCL C cannot declare");
    assert_has(done.err, "since Clang lacks or refuses one of its types");
}

#define VARIABLE_CLUSTER "int f(int x, uint n) { return sub_group_clustered_reduce_add(x, n); }"

Test(plugin, a_variable_for_a_constant_parameter_draws_a_warning)
{
    const outcome done = compile_kernel(PLUGIN SPIR64, VARIABLE_CLUSTER);
    cr_assert_eq(done.status, 0);
    assert_has(done.err, "1:65: warning: argument 2 of 'sub_group_clustered_reduce_add' must be a "
                         "compile-time constant");
    accepted(PLUGIN SPIR64 "-Wno-user-defined-warnings", VARIABLE_CLUSTER);
    assert_refused(PLUGIN SPIR64 ACME_LANES "-Werror",
                   "float f(uint n) { return acme_lane(1, n + 1, ACME_FAST); }",
                   "argument 2 of 'acme_lane'");
    const outcome instances =
        compile_kernel(PLUGIN "--target=spir64 -cl-std=CLC++2021",
                       "template <uint N> int g(uint n) { return sub_group_clustered_reduce_add(1, "
                       "N) + sub_group_clustered_reduce_max(1, n); } int f() { return g<4>(4); }");
    assert_has(instances.err, "argument 2 of 'sub_group_clustered_reduce_max'");
    assert_has(instances.err, "1 warning generated");
}

Test(plugin, any_constant_expression_will_do_for_a_constant_parameter)
{
    accepted(PLUGIN SPIR64 ACME_LANES,
             "constant uint outer = 2; constant char format[] = \"%d\";\n"
             "float f(float x) { const uint inner = 4; printf(format, 1); printf(\"x\");\n"
             "return acme_lane(x, ACME_LANES - 1, ACME_FAST) + acme_lane(x, outer, ACME_FAST) +\n"
             "acme_lane(x, inner * sizeof x, ACME_FAST); }");
}

Test(plugin, a_test_that_verifies_clangs_messages_sees_no_others)
{
    write_file("kernel.cl", VARIABLE_CLUSTER "\nint g(void) { return work_group_reduce_mul(1); } "
                                             "// expected-error {{" UNDECLARED "}}\n");
    must(PLUGIN SPIR64 "-Xclang -verify -fsyntax-only kernel.cl");
}

Test(plugin, a_constant_sampler_that_is_undefined_for_the_call_draws_a_warning)
{
    static const char *const languages[] = {"CL1.2", "CL3.0", "CLC++2021"};
    static const char source[] =
        "constant sampler_t linear = CLK_FILTER_LINEAR | CLK_ADDRESS_CLAMP;\n"
        "void f(image2d_t i, sampler_t given, float2 at) {\n"
        "    const sampler_t repeat = CLK_NORMALIZED_COORDS_TRUE | CLK_ADDRESS_REPEAT | "
        "CLK_FILTER_NEAREST;\n"
        "    read_imagei(i, linear, at);\n"
        "    read_imageui(i, CLK_FILTER_LINEAR, at);\n"
        "    read_imagef(i, (repeat), (int2)0);\n"
        "    read_imagef(i, linear, at); read_imagei(i, repeat, at); read_imagei(i, given, at);\n"
        "}\n";
    for (size_t index = 0; index < COUNT(languages); index++) {
        const char *command =
            text(PLUGIN "--target=spir64 -cl-std=%s -Wno-unused-value", languages[index]);
        const outcome done = compile_kernel(command, source);
        cr_assert_eq(done.status, 0, "%s", done.err);
        assert_has(done.err, "kernel.cl:4:5: warning: read_imagei is undefined with a sampler that "
                             "has CLK_FILTER_LINEAR");
        assert_has(done.err, "kernel.cl:5:5: warning: ");
        assert_has(done.err, "kernel.cl:6:5: warning: ");
        assert_has(done.err, "3 warnings generated");
        accepted(text("%s -Wno-user-defined-warnings", command), source);
    }
}
