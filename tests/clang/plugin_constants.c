/* An overlay's constants and types reach a kernel in the same way by each route into Clang. */
#include "plugin.h"

#define FLAGS "-Dcl_acme_lanes -Dcl_acme_wide_lanes "
#define BARE STOCK "-cl-no-stdinc "

/* With -nostdinc, Clang cannot find a header of its own. */
static const char *const routes[] = {
    PLUGIN ACME_LANES,
    BARE "-include ours.h ",
    BARE "-nostdinc -include base.h " LOAD ACME_LANES,
    BARE "-nostdinc -include base.h -include ours.h ",
};

static void emit_headers(void)
{
    must("builtin-gen --emit=header -o ours.h " LIBRARY_YAML " " ACME_LANES_YAML
         " && builtin-gen --emit=base-header -o base.h " LIBRARY_YAML " " ACME_LANES_YAML);
}

Test(plugin, each_route_gives_a_kernel_the_constants_with_their_values_and_types)
{
    static const char *const languages[] = {"CL3.0", "CLC++2021"};
    static const char source[] =
        "#if ACME_LANES != 32 || ACME_SHUFFLES != 2 || defined(ACME_FAST)\n#error\n#endif\n"
        "kernel void k(global float *out, acme_precision asked) {\n"
        "    switch (asked) { case ACME_FAST: case ACME_EXACT: case ACME_WIDE: break; }\n"
        "    out[get_global_id(0)] = acme_lane(M_PI_F, ACME_LANES, ACME_EXACT);\n"
        "    out[1] = max(ACME_LANES, 1u);\n"
        "    work_group_barrier(CLK_LOCAL_MEM_FENCE, memory_scope_acme);\n"
        "}\n";
    emit_headers();
    for (size_t at = 0; at < COUNT(languages); at++) {
        for (size_t index = 0; index < COUNT(routes); index++) {
            const char *ir = accepted(
                text("%s --target=spir64 -cl-std=%s -Wall " FLAGS, routes[index], languages[at]),
                source);
            assert_has(ir, "@_Z9acme_lanefj14acme_precision(float noundef 0x400921FB60000000, "
                           "i32 noundef 32, i32 noundef 7)");
            assert_has(ir, "@_Z3maxjj(i32 noundef 32");
            assert_has(ir, "@_Z18work_group_barrierj12memory_scope(i32 noundef 1, i32 noundef 11)");
        }
    }
}

Test(plugin, each_route_hides_a_constant_behind_its_gate)
{
    emit_headers();
    for (size_t index = 0; index < COUNT(routes); index++) {
        const outcome done = compile_kernel(
            text("%s " SPIR64 "-Dcl_acme_lanes -Ucl_acme_wide_lanes -fno-spell-checking "
                 "-Xclang -cl-ext=-cl_khr_subgroup_shuffle",
                 routes[index]),
            "constant int a = ACME_FAST;\nconstant int b = ACME_WIDE;\n"
            "constant int c = ACME_SHUFFLES;\n");
        assert_has(done.err, UNDECLARED " 'ACME_WIDE'");
        assert_has(done.err, UNDECLARED " 'ACME_SHUFFLES'");
        assert_has(done.err, "2 errors generated");
    }
}

Test(plugin, an_enum_has_the_size_of_its_integer_by_either_route)
{
    write_file(
        "zed.yaml",
        "format: 1\ntypes: {enum: [[name, of], [zi, int], [zl, ulong], [zw, long], [zc, uchar]]}\n"
        "constants:\n- {type: int, values: {STEP: 3}}\n- {type: zi, values: {ZI: STEP - 8}}\n"
        "- {type: zl, values: {ZL: 0xffffffffffffffff}}\n- {type: zw, values: {ZW: 1}}\n"
        "- {type: zc, values: {ZC: 200}}\nbuiltins: [\"int zed(zi a, zl b, zw c, zc d)\"]\n");
    must("builtin-gen --emit=header -o ours.h " CORE_YAML " zed.yaml");
    static const char *const commands[] = {PLUGIN DATA "zed.yaml", BARE "-include ours.h"};
    static const char *const languages[] = {"CL1.2", "CLC++2021"};
    for (size_t at = 0; at < COUNT(languages); at++) {
        for (size_t index = 0; index < COUNT(commands); index++)
            assert_has(accepted(text("%s --target=spir64 -cl-std=%s -Wall -pedantic",
                                     commands[index], languages[at]),
                                "int f(void) { return zed(ZI, ZL, ZW, ZC); }"),
                       "(i32 noundef -5, i64 noundef -1, i64 noundef 1, i8 noundef zeroext -56)");
    }
}

#define OUR_BASE BARE "-nostdinc -include \"$OUT/opencl/base/opencl-c-base.h\" " LOAD

Test(plugin, over_our_base_header_it_gives_the_ir_of_stock_clang)
{
    static const char *const options[] = {"--target=spir -cl-std=CL1.2",
                                          "--target=spir64 -cl-std=CL2.0",
                                          "--target=spir64 -cl-std=CLC++1.0"};
    const char *source = read_file(project_path("tests/inputs/predeclared.cl"));
    for (size_t index = 0; index < COUNT(options); index++)
        cr_assert_str_eq(accepted(text(OUR_BASE "%s", options[index]), source),
                         accepted(text(STOCK "%s", options[index]), source), "%s", options[index]);
}

Test(plugin, it_brings_each_kind_of_constant_over_either_base_header)
{
    static const char *const commands[] = {PLUGIN, OUR_BASE};
    static const char source[] =
        "constant long least = ZETA_LEAST; constant uint mask = ZETA_MASK;\n"
        "constant float2 axis = ZETA_AXIS; constant sampler_t sampler = ZETA_SAMPLER;\n"
        "constant int small = ZETA_TWICE(sizeof ZETA_SMALL) + ZETA_EXACT;\n";
    for (size_t index = 0; index < COUNT(commands); index++) {
        const char *ir = accepted(
            text("%s" SPIR64 DATA "\"$ROOT/tests/inputs/constants.yaml\"", commands[index]),
            source);
        assert_has(ir, "constant i64 -9223372036854775808");
        assert_has(ir, "constant i32 -2147483647");
        assert_has(ir, "<float 0.000000e+00, float 1.000000e+00>");
        assert_has(ir, "@small = dso_local addrspace(2) constant i32 3,");
    }
}

Test(plugin, a_vector_constant_and_a_complement_keep_their_values_by_each_route)
{
    static const char *const commands[] = {PLUGIN DATA "zed.yaml", BARE "-include ours.h",
                                           BARE "-nostdinc -include base.h"};
    write_file("zed.yaml", "format: 1\nconstants:\n- [name, type, value]\n"
                           "- [ZED_V, float4, \"(1, 2, 3, 4)\"]\n- [ZED_ONES, ulong, ~0U]\n");
    must("builtin-gen --emit=header -o ours.h " CORE_YAML " zed.yaml && "
         "builtin-gen --emit=base-header -o base.h " CORE_YAML " zed.yaml");
    for (size_t index = 0; index < COUNT(commands); index++) {
        const char *ir = accepted(text("%s " SPIR64, commands[index]),
                                  "constant float4 v = ZED_V; constant ulong ones = ZED_ONES;");
        assert_has(ir, "<float 1.000000e+00, float 2.000000e+00, float 3.000000e+00, float 4.0");
        assert_has(ir, "constant i64 4294967295,");
    }
}

#define ODD_TYPES                                                                                  \
    "format: 1\ntypes:\n  scalar:\n  - [name, class, bits, mangled, clang]\n"                      \
    "  - [long long, signed, 128, x, LongLongTy]\n  - [_Float16, float, 16, DF16_, Float16Ty]\n"   \
    "  - [zed_wide, unsigned, 128, y, ~]\n"                                                        \
    "  vector: [[name, of], [schar, signed char], [bool, bool], [float16_, _Float16]]\n"           \
    "builtins:\n- int zed(long long, _Float16, schar4, float16_2, zed_wide, zed_wide2)\n"          \
    "- bool4 zed_not(bool4)\n- {noreturn: yes, declare: void zed_stop(void)}\n"

Test(plugin, each_route_has_scalars_and_vectors_that_opencl_c_lacks)
{
    static const char *const commands[] = {PLUGIN DATA "zed.yaml", BARE "-include ours.h",
                                           BARE "-nostdinc -include base.h -include ours.h",
                                           BARE "-nostdinc -include base.h " LOAD DATA "zed.yaml"};
    static const char source[] = "int f(schar4 v, float16_2 h, zed_wide2 w) { zed(1, h.x, v, h, "
                                 "(zed_wide)1, w); zed_stop(); }";
    write_file("zed.yaml", ODD_TYPES);
    const outcome emitted = run("builtin-gen --emit=header -o ours.h " CORE_YAML " zed.yaml && "
                                "builtin-gen --emit=base-header -o base.h " CORE_YAML " zed.yaml");
    assert_has(emitted.err, "leaves out 'zed_not' where it has the type 'bool4'");
    for (size_t index = 0; index < COUNT(commands); index++) {
        const char *ir = accepted(text("%s " SPIR64 "-Wall", commands[index]), source);
        assert_has(ir, "@_Z3zedxDF16_Dv4_aDv2_DF16_yDv2_y(");
        assert_has(ir, "unreachable");
    }
    accepted(BARE "-include ours.h --target=r600", "void f(void) { zed_stop(); }");
    assert_has(accepted(PLUGIN SPIR64 DATA "zed.yaml", "bool4 f(bool4 b) { return zed_not(b); }"),
               "@_Z7zed_notDv4_b(");
    const char *inc = must("builtin-gen --emit=clang-inc " CORE_YAML " zed.yaml");
    assert_has(inc, "Context.UnsignedLongLongTy");
    assert_has(inc, "{OCLT_bool, 4,");
    assert_has(must("builtin-gen --emit=clang-inc " CORE_YAML " zed.yaml | grep -A1 '// zed_stop'"),
               ", 1, 0, 0, 0, 1, ");
}

Test(plugin, each_route_has_the_atomic_counters)
{
    emit_headers();
    for (size_t index = 0; index < COUNT(routes); index++)
        assert_has(accepted(text("%s --target=spir -cl-std=CL1.2 -Dcl_ext_atomic_counters_32",
                                 routes[index]),
                            "kernel void k(counter32_t c, global uint *o) { *o = atomic_inc(c); }"),
                   "@_Z10atomic_inc11counter32_t(");
}
