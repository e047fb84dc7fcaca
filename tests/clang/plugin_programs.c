/* Small programs through the plugin, which must treat them as Clang's tables do. */
#include "plugin.h"

static void assert_as_stock(const char *options, const char *source)
{
    const outcome stock = compile_kernel(text(STOCK "%s", options), source);
    const outcome ours = compile_kernel(text(PLUGIN "%s", options), source);
    cr_assert(ours.status == stock.status && strcmp(ours.out, stock.out) == 0,
              "%s %s\n%s%s\nand with Clang's tables\n%s%s", options, source, ours.err, ours.out,
              stock.err, stock.out);
}

static void assert_clangs_ir(const char *options, const char *source)
{
    cr_assert_str_eq(accepted(text(PLUGIN "%s", options), source),
                     accepted(text(STOCK "%s", options), source));
}

Test(plugin, a_programs_own_declarations_act_as_with_clangs_tables)
{
    static const char *const sources[] = {
        "float sin(float); float f(float x) { return sin(x); }",
        "float sin(int); float f(float x) { return sin(x); }",
        "float " OVERLOADABLE "sin(int); float f(float x) { return sin(x); }",
        "float " OVERLOADABLE "sin(float x) { return x; } float f(float x) { return sin(x); }",
        "float f(float x) { return sin(x); } float " OVERLOADABLE "sin(float x) { return x; }",
        "void barrier(uint); void f(void) { barrier(1); }",
        "static float sin(float x) { return x; } float f(float x) { return sin(x); }",
        "typedef int min; enum { max }; min f(int step) { int dot = step; return dot + max; }",
        "kernel void dot(global float *p) { *p = sin(*p); }",
        "float f(float x) { { float sin(float); x = sin(x); } return sin(x) + sin(1.0); }",
        "float f(float x) { { int sin = 1; x += sin; } return sin(sin(x)); }",
        "int f(atomic_int *p, int memory_order) { return atomic_load_explicit(p, memory_order); }",
        "float f(float x) { float (^b)(void) = ^{ return sin(x); }; return b() + sin(x); }",
        "float f(int x) { return sin(x); }"};
    for (size_t index = 0; index < COUNT(sources); index++)
        assert_as_stock(SPIR64, sources[index]);
}

Test(plugin, debug_information_puts_a_builtin_at_its_first_call)
{
    assert_as_stock(SPIR64 "-g -O2", "float f(float x) {\nx = sin(x);\nx = sin(1.0 + x);\n"
                                     "return sin(x) + get_global_id(0); }");
}

Test(plugin, generic_functions_and_printf_stay_clangs)
{
    const char *source = "kernel void k(read_only pipe int p, global int *g) {"
                         "read_pipe(p, g); printf(\"%p\", to_global((int *)g)); }";
    assert_has(accepted(PLUGIN SPIR64, source), "@__read_pipe_2(");
    assert_as_stock(SPIR64, source);
}

Test(plugin, odd_targets_and_options_give_clangs_ir)
{
    static const char *const options[] = {
        "--target=riscv32 -cl-std=CL1.2", /* not in our tables */
        "--target=riscv64 -cl-std=CL1.2",
        "--target=x86_64-linux-gnux32 -cl-std=CL1.2", /* a known name with another width */
        "--target=x86_64 -cl-std=CL1.2",              /* no __IMAGE_SUPPORT__ */
        "--target=amdgcn -cl-std=CL2.0",              /* no macro for the generic space */
        "--target=spir64 -cl-std=CL2.0 -Xclang -cl-ext=-all",
        "--target=nvptx64 -cl-std=CL2.0",
        "--target=spir -cl-std=CL1.1",
        "--target=spir64 -cl-std=CLC++2021"};
    const char *source = "kernel void k(global float *p, image2d_t i, sampler_t s) {"
                         "vstore4(read_imagef(i, s, (int2)0), get_global_id(0), p); }";
    for (size_t index = 0; index < COUNT(options); index++) {
        assert_has(accepted(text(PLUGIN "%s", options[index]), source), "_Z7vstore4");
        assert_as_stock(options[index], source);
    }
}

Test(plugin, the_version_and_the_macros_decide_what_is_declared)
{
    assert_refused(STOCK SPIR64, SHUFFLE, UNDECLARED);
    assert_has(accepted(PLUGIN SPIR64, SHUFFLE), "@_Z23intel_sub_group_shuffleij(");
    const char *pack = "uint f(float4 x) { return amd_pack(x); }";
    accepted(PLUGIN SPIR64, pack);
    assert_refused(PLUGIN SPIR64 "-Xclang -cl-ext=-cl_amd_media_ops", pack, UNDECLARED);
    assert_refused(PLUGIN SPIR64 "-Ucl_amd_media_ops", pack, UNDECLARED);
    assert_refused(PLUGIN SPIR64, MULTIPLY, UNDECLARED);
    assert_refused(PLUGIN SPIR64 "-cl-std=CL1.2 -D" ARITHMETIC, MULTIPLY, UNDECLARED);
    const char *enabled = "#pragma OPENCL EXTENSION " ARITHMETIC " : enable\n" MULTIPLY;
    accepted(PLUGIN SPIR64 "-D" ARITHMETIC, enabled);
    accepted(PLUGIN SPIR64 "-Xclang -cl-ext=+" ARITHMETIC, enabled);
}

Test(plugin, a_macro_counts_from_where_it_changes)
{
    accepted(PLUGIN SPIR64, SHUFFLE "#define " ARITHMETIC "\n" MULTIPLY);
    accepted(PLUGIN SPIR64 "-D" ARITHMETIC,
             "#pragma push_macro(\"" ARITHMETIC "\")\n#undef " ARITHMETIC "\n" SHUFFLE
             "#pragma pop_macro(\"" ARITHMETIC "\")\n" MULTIPLY);
    assert_refused(PLUGIN SPIR64 "-D" ARITHMETIC,
                   MULTIPLY "#undef " ARITHMETIC "\nint h(void) { work_group_reduce_mul(1); }",
                   "kernel.cl:3:15: error: " UNDECLARED);
}

Test(plugin, no_overload_has_a_type_that_clang_refuses_or_lacks)
{
    const char *source = "void f(void) { get_image_depth(1); }";
    assert_refused(PLUGIN SPIR64, source, "__read_write image3d_t");
    const outcome done = compile_kernel(PLUGIN SPIR64 "-Xclang -cl-ext=-cl_khr_3d_image_writes,"
                                                      "-__opencl_c_3d_image_writes",
                                        source);
    assert_has(done.err, "__read_only image3d_t");
    assert_lacks(done.err, "__read_write image3d_t");
    assert_refused(PLUGIN "--target=nvptx64 -cl-std=CL2.0", "void f(void) { ndrange_1D(1); }",
                   UNDECLARED);
}

Test(plugin, it_takes_the_place_of_clangs_tables_without_cl_no_stdinc)
{
    accepted(STOCK LOAD SPIR64, SHUFFLE);
    /* Clang's tables take the value as an atomic_half. */
    const char *source = "void f(atomic_half *p, half *x) { atomic_store(p, *x); }";
    const char *with_half = text("#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n%s", source);
    assert_has(accepted(STOCK LOAD SPIR64, with_half), "@_Z12atomic_storePU3AS4VU7_AtomicDhDh(");
}

Test(plugin, other_languages_are_left_alone)
{
    assert_refused(STOCK LOAD DATA "absent.yaml -x c", "int f(void) { return get_work_dim(); }",
                   "call to undeclared function 'get_work_dim'");
}

Test(plugin, preprocessing_and_checking_work)
{
    write_file("kernel.cl", SHUFFLE);
    assert_has(must(PLUGIN SPIR64 ACME "-E kernel.cl"), SHUFFLE);
    must(PLUGIN SPIR64 ACME "-fsyntax-only kernel.cl");
}

Test(plugin, cpp_for_opencl_finds_builtins_by_any_route)
{
    static const char *const sources[] = {
        "namespace m { using ::sqrt; } float f(float x) { return ::sin(x) + m::sqrt(x); }",
        "namespace m { float sin(float x) { return ::sin(x); } }",
        "template <class T> T g(T x) { return ::fabs(x) + cos(x); } float f() { return g(1.f); }",
        "struct s { int max(int x) { return ::max(x, 1); } }; int f(s a) { return a.max(2); }",
        "void f(volatile int *p) { atomic_add(p, 1); atomic_xchg(p, 2); }"};
    static const char *const languages[] = {"CLC++1.0", "CLC++2021"};
    for (size_t at = 0; at < COUNT(languages); at++) {
        const char *options = text("--target=spir64 -cl-std=%s", languages[at]);
        for (size_t index = 0; index < COUNT(sources); index++)
            assert_clangs_ir(options, sources[index]);
    }
    assert_refused(PLUGIN SPIR64, "void f(volatile int *p) { atomic_add(p, 1); }", "no matching");
}

Test(plugin, version_1_0_has_what_clang_gives_it)
{
    assert_clangs_ir("--target=spir -cl-std=CL1.0",
                     "float3 f(float3 x, write_only image1d_buffer_t i, global int *p) {"
                     "write_imagef(i, 0, (float4)0); atomic_inc(p); return maxmag(x, x); }");
}

Test(plugin, a_typo_gets_the_errors_that_it_gets_with_clangs_tables)
{
    static const char *const sources[] = {
        "float4 f(float4 x) { x = native_cos(x); return native_coss(x); }",
        "float f(float x) { x = sqrt(x); return x + sqrtt; }",
        "void f(void) { barrier(0); barier(0); flaot y; }"};
    static const char *const options[] = {SPIR64, "--target=spir64 -cl-std=CLC++2021"};
    for (size_t at = 0; at < COUNT(options); at++) {
        for (size_t index = 0; index < COUNT(sources); index++) {
            const outcome ours = compile_kernel(text(STOCK LOAD "%s", options[at]), sources[index]);
            assert_has(ours.err, UNDECLARED);
            cr_assert_str_eq(ours.err,
                             compile_kernel(text(STOCK "%s", options[at]), sources[index]).err);
        }
    }
}

Test(plugin, without_the_base_header_a_builtin_that_needs_it_says_so)
{
    const char *bare = STOCK LOAD SPIR64 "-cl-no-stdinc";
    assert_has(accepted(bare, "float f(float x) { return sin(x) + get_global_id(0); }"),
               "@_Z3sinf");
    const outcome done = compile_kernel(bare, "void f(void) { barrier(1); barrier(2); }");
    assert_has(done.err, "kernel.cl:1:16: error: typedef type cl_mem_fence_flags not found; "
                         "include the base header");
    assert_has(done.err, "1 error generated");
    assert_refused(bare, "void f(void) { work_group_barrier(1); }",
                   "enum type memory_scope not found");
}

/* Both share one cache, in which stock Clang's modules must not be taken for the plugin's. */
Test(plugin, modules_may_be_imported)
{
    const char *options = SPIR64 "-fmodules -fmodules-cache-path=cache -I. ";
    write_file("module.modulemap", "module own { header \"own.h\" }\n");
    write_file("own.h", "static inline float own(float x) { return sin(x); }\n");
    const char *source = "#include \"own.h\"\nfloat f(float x) { return own(x) + cos(x); }\n";
    assert_has(accepted(text(STOCK "%s", options), source), "@_Z3sinf");
    const char *ir =
        accepted(text(STOCK LOAD "%s -Xclang -cl-ext=+" ARITHMETIC, options),
                 text("%s#pragma OPENCL EXTENSION " ARITHMETIC " : enable\n" MULTIPLY, source));
    assert_has(ir, "@_Z3sinf");
    assert_has(ir, "@_Z21work_group_reduce_muli");
}

/* The plugin takes the place of the object that declares them. */
Test(plugin, the_intrinsics_of_risc_v_are_still_declared)
{
    assert_has(accepted(PLUGIN "--target=riscv64 -march=rv64gcv -cl-std=CL1.2",
                        "#pragma clang riscv intrinsic vector\n"
                        "typedef __rvv_int32m1_t lanes;\n"
                        "lanes f(lanes x) { return __riscv_vadd(x, x, get_global_id(0)); }"),
               "@llvm.riscv.vadd");
}
