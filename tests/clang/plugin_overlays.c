/* A vendor's builtins, flags, types and constants through the plugin. */
#include "plugin.h"

#define GATHER                                                                                     \
    "#pragma OPENCL EXTENSION cl_acme_gather : enable\n"                                           \
    "#if cl_acme_gather\n"                                                                         \
    "float4 gather(image2d_t i, sampler_t s, float2 at) { return acme_gather(i, s, at) +\n"        \
    "    read_imagef(i, s, at, (int2)1) + read_imagef(i, s, at); }\n"                              \
    "#endif\n"

Test(plugin, an_overlay_adds_builtins_overloads_and_macros)
{
    const char *ir = accepted(PLUGIN SPIR64 ACME, GATHER);
    assert_has(ir, "@_Z11acme_gather14ocl_image2d_ro11ocl_samplerDv2_f(");
    assert_has(ir, "@_Z11read_imagef14ocl_image2d_ro11ocl_samplerDv2_fDv2_i(");
    assert_has(ir, "@_Z11read_imagef14ocl_image2d_ro11ocl_samplerDv2_f(");
    cr_assert_str_eq(accepted(PLUGIN SPIR64 ACME "-Dcl_acme_gather=2", GATHER), ir);
}

Test(plugin, options_switch_an_overlays_flag_off)
{
    static const char *const options[] = {"-Ucl_acme_gather", "-Xclang -cl-ext=-cl_acme_gather",
                                          "-Xclang -cl-ext=-all"};
    for (size_t index = 0; index < COUNT(options); index++) {
        assert_refused(text(PLUGIN SPIR64 ACME "%s", options[index]),
                       "#ifndef cl_acme_gather\nvoid f(void) { acme_gather(); }\n#endif\n",
                       UNDECLARED);
    }
    assert_has(accepted(PLUGIN SPIR64 ACME
                        "-Xclang -cl-ext=-all,+__opencl_c_images,+cl_acme_gather",
                        GATHER),
               "acme_gather");
}

Test(plugin, an_overlays_flag_is_defined_only_where_it_can_be_on)
{
    const char *source = "constant int half_rays = cl_acme_half_rays;\n"
                         "constant int late_rays = cl_acme_late_rays;\n";
    accepted(PLUGIN SPIR64 ACME_TYPES, source);
    assert_refused(PLUGIN SPIR64 ACME_TYPES "-cl-std=CL2.0", source, "'cl_acme_late_rays'");
    assert_refused(PLUGIN SPIR64 ACME_TYPES "--target=nvptx64", source, "'cl_acme_half_rays'");
}

#define RAYS                                                                                       \
    "kernel void rays(acme_scene_t scene, global acme_ray_t *next, global acme_index *hit) {\n"    \
    "    acme_beam beam = acme_cast(scene, (float3)0, (acme_mode)1);\n"                            \
    "    *hit = acme_hit(beam, beam, next);\n"                                                     \
    "    acme_trace(1);\n"                                                                         \
    "}\n"

Test(plugin, an_overlays_types_are_declared_and_mangle_as_the_runtime_says)
{
    static const char *const versions[] = {"CL1.2", "CL3.0", "CLC++2021"};
    const char *symbols = must("builtin-query --json --data \"$ROOT/tests/inputs/acme-types.yaml\" "
                               "acme_cast acme_hit acme_trace | jq -r '.overloads[].mangled'");
    cr_assert_eq(count_of(symbols, "\n"), 3);
    for (size_t index = 0; index < COUNT(versions); index++) {
        const char *ir = accepted(text(PLUGIN SPIR64 ACME ACME_TYPES "-cl-std=%s", versions[index]),
                                  GATHER RAYS);
        char *rest = text("%s", symbols);
        for (const char *symbol; (symbol = next_line(&rest));)
            assert_has(ir, text("@%s(", symbol));
    }
    assert_refused(PLUGIN SPIR64 ACME_TYPES "-Ucl_acme_rays", RAYS, "unknown type name");
}

Test(plugin, a_vendors_own_declaration_of_a_type_is_used)
{
    const char *ir = accepted(PLUGIN SPIR64 ACME_TYPES,
                              "typedef struct acme_ray { float4 from, to; } acme_ray_t;\n" RAYS);
    assert_has(ir, "%struct.acme_ray = type { <4 x float>, <4 x float> }");
}

Test(plugin, a_precompiled_header_may_call_builtins)
{
    static const char *const commands[] = {PLUGIN SPIR64 ACME ACME_TYPES,
                                           STOCK LOAD SPIR64 ACME ACME_TYPES};
    write_file("common.cl", GATHER "acme_index hit(acme_ray_t r) { return acme_hit(r, r, 0); }\n");
    for (size_t index = 0; index < COUNT(commands); index++) {
        must("%s -c -Xclang -emit-pch common.cl -o common.pch", commands[index]);
        const char *ir =
            accepted(text("%s -include-pch common.pch", commands[index]), RAYS SHUFFLE);
        assert_has(ir, "@_Z11acme_gather");
        assert_has(ir, "@_Z9acme_cast");
        assert_has(ir, "@_Z23intel_sub_group_shuffle");
    }
}

Test(plugin, a_bad_overlay_or_argument_is_one_error)
{
    write_file("bad.yaml", "format: 1\nbuiltins:\n- declare: flaot f(int x)\n");
    const outcome done = compile_kernel(PLUGIN SPIR64 DATA "bad.yaml", SHUFFLE);
    cr_assert_eq(done.status, 1);
    assert_has(done.err, "\nbad.yaml:3:12: error: ");
    assert_has(done.err, "1 error generated");
    assert_refused(PLUGIN SPIR64 DATA "absent.yaml", SHUFFLE, "absent.yaml");
    assert_refused(PLUGIN SPIR64 DATA, SHUFFLE, "'data=' is not of the form data=FILE");
    assert_refused(PLUGIN SPIR64 "-fplugin-arg-clbuiltins-date=x", SHUFFLE, "'date=x' is not");
}

Test(plugin, a_constant_is_defined_for_each_header_of_the_command_line)
{
    write_file("first.h", "#if ACME_LANES != 32\n#error\n#endif\n#define " ARITHMETIC "\n");
    write_file("late.yaml", "format: 1\nconstants:\n- [name, type, value, requires]\n"
                            "- [ACME_LATE, int, 5, " ARITHMETIC "]\n");
    const char *source = "constant int late = ACME_LATE;";
    assert_has(accepted(PLUGIN SPIR64 ACME_LANES DATA "late.yaml -include first.h", source),
               "i32 5");
    assert_refused(PLUGIN SPIR64 DATA "late.yaml", source, UNDECLARED " 'ACME_LATE'");
}

Test(plugin, a_program_may_take_the_name_of_a_constant)
{
    const char *ir = accepted(PLUGIN SPIR64 ACME_LANES "-DACME_LANES=8",
                              "constant int lanes = ACME_LANES; enum { ACME_FAST = 3 };"
                              "constant int fast = ACME_FAST, exact = ACME_EXACT;");
    assert_has(ir, "@lanes = dso_local addrspace(2) constant i32 8");
    assert_has(ir, "@fast = dso_local addrspace(2) constant i32 3");
    assert_has(ir, "@exact = dso_local addrspace(2) constant i32 7");
}

Test(plugin, the_loaders_warnings_are_passed_on_and_never_stop_a_build)
{
    write_file("old.yaml", "format: 1\nflags: [cl_amd_fp64]\n");
    const outcome done = compile_kernel(PLUGIN SPIR64 DATA "old.yaml -Werror", SHUFFLE);
    cr_assert_eq(done.status, 0, "%s", done.err);
    assert_has(done.err, "old.yaml:2:9: warning: ");
    accepted(PLUGIN SPIR64 DATA "old.yaml -w", SHUFFLE);
}

Test(plugin, an_overlay_bears_on_the_functions_that_it_does_not_declare)
{
    write_file("fork.yaml", "format: 1\nclang: {versions: {CL1.2: CL2.0}}\n");
    accepted(PLUGIN DATA "fork.yaml --target=spir -cl-std=CL1.2",
             "int f(int x) { return ctz(x); }");
    write_file("notes.yaml", "format: 1\nannotate: [{constant_params: 0, match: get_local_id}]\n");
    assert_refused(PLUGIN SPIR64 DATA "notes.yaml -Werror",
                   "int f(int d) { return get_local_id(d); }",
                   "argument 1 of 'get_local_id' must be");
    assert_refused(PLUGIN SPIR64 ACME, MULTIPLY, "needs " ARITHMETIC);
}

Test(plugin, an_overlays_rule_of_what_clang_needs_is_followed)
{
    write_file("needs.yaml",
               "format: 1\ntypes: {opaque: [zed_t]}\nclang_needs: {zed_t: ZED_TYPES}\n"
               "builtins: [zed_t zed(int x)]\n");
    const char *source = "void f(void) { zed(1); }";
    assert_has(accepted(PLUGIN SPIR64 DATA "needs.yaml -DZED_TYPES", source), "@_Z3zedi(");
    assert_refused(PLUGIN SPIR64 DATA "needs.yaml", source,
                   "Clang lacks or refuses one of its types");
}

Test(plugin, clangs_depfile_names_each_overlay_and_what_it_includes)
{
    must("mkdir 'a b'");
    write_file("a b/top.yaml", "format: 1\ninclude: more.yaml\n");
    write_file("a b/more.yaml", "format: 1\nconstants: [[name, type, value], [ACME_N, int, 7]]\n");
    accepted(PLUGIN SPIR64 DATA "'a b/top.yaml' " ACME "-MMD -MP -MT kernel.ll -MF kernel.d",
             "int f(void) { return ACME_N; }");
    const char *rule = read_file("kernel.d");
    assert_has(rule, "kernel.ll: kernel.cl");
    assert_has(rule, "\na\\ b/top.yaml:\n");
    assert_has(rule, "\na\\ b/more.yaml:\n");
    assert_has(rule, "inputs/acme.yaml:\n");
    assert_lacks(rule, "builtins.yaml");
}
