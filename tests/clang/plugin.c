/* The Clang plugin, judged against the same Clang with its own tables. */
#include "support/shell.h"

#include <clbuiltins/clbuiltins.h>
#include <stdio.h>
#include <stdlib.h>

#define STOCK "clang-22 -nogpulib -O0 "
#define LOAD "-fplugin=\"$OUT/lib/clbuiltins-clang.so\" "
#define PLUGIN STOCK "-cl-no-stdinc -include opencl-c-base.h " LOAD
#define DATA "-fplugin-arg-clbuiltins-data="
#define ACME DATA ACME_YAML " "
#define ACME_TYPES DATA "\"$ROOT/tests/inputs/acme-types.yaml\" "
#define SPIR64 "--target=spir64 -cl-std=CL3.0 "
#define TO_IR " -S -emit-llvm -o - "
#define OVERLOADABLE "__attribute__((overloadable)) "

enum { MAX_OVERLOADS = 1 << 15 };

/* ---- Every overload ---- */

typedef struct {
    const char *options; /* Clang's */
    clb_profile profile;
    clb_overload *overloads;
    size_t count;
} overload_sweep;

static const char *spelling(const overload_sweep *sweep, clb_type type)
{
    char spelled[2 * CLB_MAX_NAME];
    clb_type_format(sweep->profile.tables, type, spelled, sizeof spelled);
    return text("%s", spelled);
}

static void put_params(FILE *file, const overload_sweep *sweep, clb_overload overload,
                       bool with_types)
{
    const size_t count = clb_describe(sweep->profile.tables, overload).param_count;
    fputs(count == 0 && with_types ? "(void" : "(", file);
    for (size_t index = 0; index < count; index++) {
        const clb_type type = clb_param(sweep->profile.tables, overload, index);
        fprintf(file, "%s%s a%zu", index ? ", " : "", with_types ? spelling(sweep, type) : "",
                index);
    }
    fputs(")", file);
}

static void put_call(FILE *file, const overload_sweep *sweep, clb_overload overload)
{
    const clb_text name = clb_name_text(sweep->profile.tables, overload.name);
    fprintf(file, "%s call%ld",
            spelling(sweep, clb_describe(sweep->profile.tables, overload).returns), ftell(file));
    put_params(file, sweep, overload, true);
    fprintf(file, " { return %.*s", (int)name.length, name.data);
    put_params(file, sweep, overload, false);
}

/* A wrong return type conflicts only with the very same parameters, where a call would convert. */
static void put_probe(FILE *file, const overload_sweep *sweep, clb_overload overload)
{
    const clb_text name = clb_name_text(sweep->profile.tables, overload.name);
    fprintf(file, "void probe%ld(void) { struct wrong *" OVERLOADABLE "%.*s", ftell(file),
            (int)name.length, name.data);
    put_params(file, sweep, overload, true);
}

/* A line of pragma, and then a line for each overload. */
static void write_uses(const overload_sweep *sweep,
                       void put_use(FILE *, const overload_sweep *, clb_overload))
{
    FILE *file = fopen("uses.cl", "w");
    cr_assert(file);
    fputs("#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n", file);
    for (size_t index = 0; index < sweep->count; index++) {
        put_use(file, sweep, sweep->overloads[index]);
        fputs("; }\n", file);
    }
    cr_assert_eq(fclose(file), 0);
}

/* Every `step`th overload that the macros of these options open, less Clang's own business. */
static overload_sweep start_sweep(const char *target, clb_version version, const char *options,
                                  size_t step)
{
    const clb_tables *tables = clb_builtins();
    overload_sweep sweep = {.options = text("-w --target=%s -cl-std=CL%d.%d %s", target,
                                            version / 100, version / 10 % 10, options),
                            .overloads = scratch_memory(MAX_OVERLOADS * sizeof(clb_overload))};
    clb_target found = 0;
    cr_assert(clb_target_find(tables, target, strlen(target), &found));
    clb_profile_init(&sweep.profile, tables, version, found);
    const char *macros =
        must("echo -all; " STOCK "%s -dM -E -x cl - | cut -d' ' -f2", sweep.options);
    clb_profile_apply(&sweep.profile, macros, strlen(macros), NULL, NULL);

    size_t seen = 0;
    for (clb_name name = 0; name < clb_name_count(tables); name++) {
        clb_iter iter = clb_all_overloads(tables, name);
        for (clb_overload overload; clb_next(&iter, &overload);) {
            const clb_info info = clb_describe(tables, overload);
            if (info.generic || info.c_linkage || !clb_gate_holds(&sweep.profile, info.gate) ||
                seen++ % step != 0)
                continue;
            cr_assert_lt(sweep.count, MAX_OVERLOADS);
            sweep.overloads[sweep.count++] = overload;
        }
    }
    return sweep;
}

/* Keeps the overloads that Clang's tables have, or those that they lack. */
static void keep_shared(overload_sweep *sweep, bool is_shared)
{
    write_uses(sweep, put_probe);
    run(STOCK "%s -fsyntax-only -ferror-limit=0 -fno-spell-checking -fno-caret-diagnostics "
              "uses.cl 2>errors",
        sweep->options);
    char *lines = text("%s", must("grep 'error: conflicting types' errors | cut -d: -f2"));
    bool *conflicts = scratch_memory(sweep->count);
    for (const char *line; (line = next_line(&lines));)
        conflicts[strtoul(line, NULL, 10) - 2] = true;
    size_t kept = 0;
    for (size_t index = 0; index < sweep->count; index++) {
        if (conflicts[index] == is_shared)
            sweep->overloads[kept++] = sweep->overloads[index];
    }
    sweep->count = kept;
}

/* The plugin's IR declares just the symbols that the runtime gives. */
static void check_symbols(const overload_sweep *sweep)
{
    write_uses(sweep, put_call);
    must(PLUGIN "%s" TO_IR "uses.cl >ours.ll", sweep->options);
    FILE *file = fopen("symbols", "w");
    cr_assert(file);
    for (size_t index = 0; index < sweep->count; index++) {
        char symbol[1024];
        clb_mangle(&sweep->profile, sweep->overloads[index], symbol, sizeof symbol);
        fprintf(file, "%s\n", symbol);
    }
    cr_assert_eq(fclose(file), 0);
    must("sed -n 's/^declare.*@\\(_Z[^(]*\\).*/\\1/p' ours.ll | diff symbols - >&2");
}

/* Returns how many overloads were compared. */
static size_t compare_shared(const char *target, clb_version version, const char *options,
                             size_t step)
{
    overload_sweep sweep = start_sweep(target, version, options, step);
    keep_shared(&sweep, true);
    check_symbols(&sweep);
    must(STOCK "%s" TO_IR "uses.cl | diff ours.ll - >&2", sweep.options);
    return sweep.count;
}

#define assert_count(count, relation, expected)                                                    \
    do {                                                                                           \
        const size_t count_ = (count);                                                             \
        cr_assert(count_ relation(expected), "%zu overloads", count_);                             \
    } while (0)

Test(plugin, all_of_clangs_overloads_give_its_ir_in_1_2)
{
    assert_count(compare_shared("spir64", 120, "", 1), ==, 11677);
}

/* Clang's tables have 12,423. Nine are stores of an atomic_half where a half belongs. */
Test(plugin, all_of_clangs_right_overloads_give_its_ir_in_2_0)
{
    assert_count(compare_shared("spir64", 200, "", 1), ==, 12414);
}

Test(plugin, all_of_clangs_right_overloads_give_its_ir_in_3_0)
{
    assert_count(compare_shared("spir64", 300, "", 1), ==, 12414);
}

Test(plugin, the_shared_overloads_give_clangs_ir_in_a_reduced_3_0)
{
    const char *reduced = "-Xclang -cl-ext=-all,+__opencl_c_images,"
                          "+__opencl_c_read_write_images,+__opencl_c_subgroups";
    assert_count(compare_shared("spir64", 300, reduced, 1), ==, 8064);
}

Test(plugin, a_sample_gives_clangs_ir_on_other_targets)
{
    assert_count(compare_shared("spir", 200, "", 13), >, 900);
    assert_count(compare_shared("amdgcn", 300, "-mcpu=gfx900", 13), >, 800);
    assert_count(compare_shared("x86_64", 120, "", 13), >, 800);
}

Test(plugin, a_sample_gives_clangs_ir_when_optimised_with_debug_information)
{
    assert_count(compare_shared("spir64", 300, "-g -O2", 7), >, 1700);
}

Test(plugin, all_that_clangs_tables_lack_compiles_where_its_macro_is_defined)
{
    const char *macros = "";
    for (size_t flag = 0; clb_flag_name(clb_builtins(), flag); flag++) {
        const char *name = clb_flag_name(clb_builtins(), flag);
        if (strcmp(name, "__EMBEDDED_PROFILE__") != 0)
            macros = text("%s -D%s", macros, name);
    }
    overload_sweep sweep = start_sweep("spir64", 300, macros, 1);
    keep_shared(&sweep, false);
    check_symbols(&sweep);
    assert_count(sweep.count, >, 1200);
    const char *symbols = read_file("symbols");
    assert_has(symbols, "_Z23intel_sub_group_shuffle");
    assert_has(symbols, "37ocl_intel_sub_group_avc_mce_payload_t");
    assert_has(symbols, "_Z21work_group_reduce_mulf");
    assert_has(symbols, "_Z20arm_terminate_kernel22arm_termination_reason");
}

/* ---- Single programs ---- */

static outcome compile(const char *command, const char *source)
{
    write_file("kernel.cl", source);
    return run("%s" TO_IR "kernel.cl", command);
}

/* Returns the IR. A warning fails the test too. */
static const char *accepted(const char *command, const char *source)
{
    const outcome done = compile(command, source);
    cr_assert(done.status == 0 && *done.err == '\0', "%s\n%s\n%s", command, source, done.err);
    return done.out;
}

static void assert_refused(const char *command, const char *source, const char *message)
{
    const outcome done = compile(command, source);
    cr_assert_eq(done.status, 1, "%s\n%s", command, source);
    assert_has(done.err, message);
}

static void assert_as_stock(const char *options, const char *source)
{
    const outcome stock = compile(text(STOCK "%s", options), source);
    const outcome ours = compile(text(PLUGIN "%s", options), source);
    cr_assert(ours.status == stock.status && strcmp(ours.out, stock.out) == 0,
              "%s %s\n%s%s\nand with Clang's tables\n%s%s", options, source, ours.err, ours.out,
              stock.err, stock.out);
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
    for (size_t index = 0; index < sizeof sources / sizeof *sources; index++)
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
    for (size_t index = 0; index < sizeof options / sizeof *options; index++) {
        assert_has(accepted(text(PLUGIN "%s", options[index]), source), "_Z7vstore4");
        assert_as_stock(options[index], source);
    }
}

#define SHUFFLE "int f(int x) { return intel_sub_group_shuffle(x, 1u); }\n"
#define MULTIPLY "int g(int x) { return work_group_reduce_mul(x); }\n"
#define ARITHMETIC "cl_khr_work_group_uniform_arithmetic"
#define UNDECLARED "use of undeclared identifier"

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
    const outcome done = compile(PLUGIN SPIR64 "-Xclang -cl-ext=-cl_khr_3d_image_writes,"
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

/* ---- Overlays ---- */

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
    for (size_t index = 0; index < sizeof options / sizeof *options; index++) {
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
    for (size_t index = 0; index < sizeof versions / sizeof *versions; index++) {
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
    for (size_t index = 0; index < sizeof commands / sizeof *commands; index++) {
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
    const outcome done = compile(PLUGIN SPIR64 DATA "bad.yaml", SHUFFLE);
    cr_assert_eq(done.status, 1);
    assert_has(done.err, "\nbad.yaml:3:12: error: ");
    assert_has(done.err, "1 error generated");
    assert_refused(PLUGIN SPIR64 DATA "absent.yaml", SHUFFLE, "absent.yaml");
    assert_refused(PLUGIN SPIR64 DATA, SHUFFLE, "'data=' is not of the form data=FILE");
    assert_refused(PLUGIN SPIR64 "-fplugin-arg-clbuiltins-date=x", SHUFFLE, "'date=x' is not");
}

/* ---- The build ---- */

Test(plugin, it_exports_nothing)
{
    cr_assert_str_empty(must("nm -D --defined-only \"$OUT/lib/clbuiltins-clang.so\""));
}

Test(plugin, only_the_plugin_needs_clang_to_build)
{
    const char *make = "MAKEFLAGS= make -n -C \"$ROOT\" OUT=\"$PWD/out\" LLVM_CONFIG=absent";
    must("%s all install", make);
    const outcome done = run("%s plugin", make);
    cr_assert_neq(done.status, 0);
    assert_has(done.err, "the plugin needs Clang 22's headers, and 'absent' does not lead");
}
