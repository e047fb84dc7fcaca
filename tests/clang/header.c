/* --emit=header and --emit=tests, compiled by Clang and by clangd. */
#include "plugin.h"
#include "support/judge.h"

#include <stdlib.h>

#define WITH_HEADER STOCK "-cl-no-stdinc -include ours.h "
#define OWN_LIBRARY                                                                                \
    "format: 1\nversions: [CL1.0]\ntargets:\n- [name, pointer, private, global, constant, local, " \
    "generic]\n"                                                                                   \
    "- [dsp, 32, \"\", AS1, AS2, AS3, AS4]\n"

static size_t compile_tests(setting setting, const char *macros)
{
    const outcome done = run("%s %s -include ours.h -Wall -Wextra -Wundef -Wno-psabi "
                             "-disable-llvm-passes -emit-llvm -o calls.ll calls.cl",
                             clang_command(setting), macros);
    cr_assert(done.status == 0 && *done.err == '\0', "%s: %.2000s", query_options(setting),
              done.err);
    return strtoul(must("grep -c '^define.*@call_' calls.ll"), NULL, 10);
}

static void emit_header_and_tests(const char *files)
{
    must("builtin-gen --emit=header -o ours.h %s && builtin-gen --emit=tests -o calls.cl %s", files,
         files);
}

Test(header, the_tests_call_every_overload_that_the_profile_has)
{
    emit_header_and_tests(CORE_YAML " \"$ROOT/data/vendor/multi_vendor.yaml\"");
    const setting setting = {"CL3.0", "+all", "spir64"};
    const size_t calls = compile_tests(
        setting, "-Dcl_khr_extended_async_copies -Dcl_khr_async_work_group_copy_fence "
                 "-Dcl_khr_work_group_uniform_arithmetic -Dcl_ext_atomic_counters_32 "
                 "-Dcl_ext_atomic_counters_64");
    must("builtin-gen --emit=def -o core.def " CORE_YAML
         " && sed -n 's/^CLB_BUILTIN(\\(.*\\))/\\1/p' core.def >names");
    const char *listed =
        must("builtin-query --json - <names | jq -s 'map(.overloads | length) | add'");
    cr_assert_eq(calls, strtoul(listed, NULL, 10));
    must("builtin-query --json - <names | jq -r '.overloads[].mangled // empty' | sort >symbols");
    cr_assert_str_empty(must(
        "sed -n 's/^declare.*@\\([A-Za-z0-9_]*\\)(.*/\\1/p' calls.ll | sort | comm -13 - symbols"));
}

Test(header, clang_compiles_the_tests_over_our_header_with_its_own_macros_alone)
{
    static const setting settings[] = {
        {"CL1.0", "-all", "spir"},
        {"CL1.1", "+all", "nvptx64"},
        {"CL1.2", "+all,-cl_khr_fp16", "x86_64"},
        {"CL2.0", "-all", "spirv32"},
        {"CL2.0", "+all,-cl_khr_fp16", "amdgcn"},
        {"CL3.0", "-all", "spir64"},
        {"CL3.0", "-all,+__opencl_c_generic_address_space,+__opencl_c_pipes,+cl_ext_float_atomics",
         "aarch64"},
        {"CL3.0", "+all,-__opencl_c_images,-__opencl_c_read_write_images," NO_3D_WRITES, "spirv64"},
        {"CL3.0", "+all," NO_GENERIC "," NO_FP64, "spir"},
    };
    emit_header_and_tests(LIBRARY_YAML);
    for (size_t index = 0; index < COUNT(settings); index++)
        cr_assert_gt(compile_tests(settings[index], ""), 5000);
}

/* Returns false for a set that breaks a rule of 3.0, which Clang refuses with no header at all. */
static bool compiles_header(setting setting)
{
    const outcome done =
        run("%s -include ours.h -Wall -fsyntax-only empty.cl", clang_command(setting));
    if (done.status == 0 && *done.err == '\0')
        return true;
    cr_assert_neq(run("%s -fsyntax-only empty.cl", clang_command(setting)).status, 0, "%s: %.2000s",
                  setting.ext, done.err);
    return false;
}

Test(header, the_header_compiles_with_any_one_of_clangs_flags_on_or_off)
{
    /* What may fail is a type under a gate, so one name for each signature in an #if will do. */
    must("builtin-gen --emit=header " LIBRARY_YAML " | grep -v ' convert_[a-z0-9]*_' | "
         "awk '/^#if/ { split(\"\", seen) } { key = $0 } "
         "!sub(/[A-Za-z0-9_]+\\([^(]*\\);$/, \"\", key) || !seen[key substr($0, match($0, "
         "/\\([^(]*$/))]++' "
         ">ours.h && : >empty.cl");
    char *flags = text(
        "%s", must("%s -E -dM empty.cl | grep -oE '\\<(cl|cles|__opencl_c)_[a-z0-9_]*' | sort -u | "
                   "while read -r flag; do grep -qw $flag ours.h && echo $flag; done; true",
                   clang_command((setting){"CL3.0", "+all", "spir64"})));
    const size_t count = count_of(flags, "\n");
    cr_assert_gt(count, 50);
    size_t compiled = 0;
    for (const char *flag; (flag = next_line(&flags));) {
        compiled += compiles_header((setting){"CL3.0", text("-all,+%s", flag), "spir64"});
        compiled += compiles_header((setting){strncmp(flag, "__", 2) == 0 ? "CL3.0" : "CL2.0",
                                              text("+all,-%s", flag), "spir"});
    }
    cr_assert_geq(compiled, 2 * count - 12, "%zu of %zu compiled", compiled, 2 * count);
}

Test(header, the_header_serves_cpp_for_opencl_and_withstands_a_users_macros)
{
    must("builtin-gen --emit=header -o opencl-c.h " CORE_YAML " " ACME_YAML);
    write_file(
        "kernel.cl",
        "#include \"opencl-c.h\"\n#include \"opencl-c.h\"\n"
        "__kernel void k(image2d_t in, sampler_t s, __global float4 *out)\n"
        "{ *out = acme_gather(in, s, (float2)0) + read_imagef(in, (int2)get_global_id(0)); }\n");
    static const char *const versions[] = {"CL1.2", "CLC++1.0", "CLC++2021"};
    for (size_t index = 0; index < COUNT(versions); index++) {
        const char *code =
            must("clang-22 --target=spir64 -cl-std=%s -cl-no-stdinc -Werror -Dcl_acme_gather "
                 "-Dimage=1 -Dcoord=2 -Dglobal=3 -S -emit-llvm -o - kernel.cl",
                 versions[index]);
        assert_has(code, "@_Z11acme_gather14ocl_image2d_ro11ocl_samplerDv2_f(");
    }
}

Test(header, cpp_for_opencl_has_the_legacy_atomics_on_generic_pointers)
{
    must("builtin-gen --emit=header -o ours.h " CORE_YAML);
    const char *source = "void f(volatile int *p) { atomic_add(p, 1); }";
    assert_has(accepted(WITH_HEADER "--target=spir64 -cl-std=CLC++1.0", source),
               "@_Z10atomic_addPU3AS4Vii(");
    assert_refused(WITH_HEADER SPIR64, source, "no matching function");
}

Test(header, it_follows_clang_before_1_2_unless_it_is_told_to_be_strict)
{
    static const char *const sources[] = {
        "float f(float x) { return maxmag(x, x); }",
        "void f(write_only image1d_buffer_t i) { write_imagef(i, 0, (float4)0); }"};
    must("builtin-gen --emit=header -o ours.h " CORE_YAML);
    for (size_t index = 0; index < COUNT(sources); index++) {
        accepted(WITH_HEADER "--target=spir -cl-std=CL1.0", sources[index]);
        assert_refused(WITH_HEADER "--target=spir -cl-std=CL1.0 -DCLB_STRICT_VERSIONS",
                       sources[index], "error: ");
    }
}

Test(header, a_pragma_may_name_an_extension_that_is_there)
{
    must("builtin-gen --emit=header -o ours.h " CORE_YAML " " ACME_YAML);
    const char *source = "#pragma OPENCL EXTENSION cl_intel_planar_yuv : enable\n"
                         "#pragma OPENCL EXTENSION cl_acme_gather : enable\n";
    accepted(WITH_HEADER SPIR64 "-Dcl_acme_gather", source);
    const char *warnings = compile_kernel(WITH_HEADER "--target=spir -cl-std=CL1.1", source).err;
    assert_has(warnings, "'cl_intel_planar_yuv' unknown");
    assert_has(warnings, "'cl_acme_gather' unknown");
}

Test(header, a_vendors_opaque_type_may_be_a_kernels_parameter)
{
    static const char *const options[] = {"--target=spir -cl-std=CL1.2", SPIR64,
                                          "--target=spir64 -cl-std=CLC++2021"};
    must("builtin-gen --emit=header -o ours.h " CORE_YAML
         " \"$ROOT/tests/inputs/acme-types.yaml\"");
    for (size_t index = 0; index < COUNT(options); index++)
        assert_has(accepted(text(WITH_HEADER "%s -Dcl_acme_rays", options[index]),
                            "kernel void k(acme_beam beam, global acme_ray_t *next) {"
                            "acme_hit(beam, beam, next); }"),
                   "@_Z8acme_hit8acme_rayS_PU3AS1S_(");
}

static void assert_warns(const char *format, const char *overlay, const char *warning)
{
    write_file("zed.yaml", text("format: 1\n%s\n", overlay));
    const outcome done = run("builtin-gen --emit=%s -o zed.out " CORE_YAML " zed.yaml", format);
    cr_assert_eq(done.status, 0, "%s", done.err);
    assert_has(done.err, "zed.yaml:");
    assert_has(done.err, warning);
}

Test(header, an_output_says_what_it_leaves_out_of_an_overlay)
{
    static const char real[] = "types: {scalar: [[name, class, bits, mangled], "
                               "[zed_real, float, 16, u8zed_real]]}\nbuiltins: [zed_real zed()]";
    assert_warns("header", "builtins: [gentype zed(gentype x)]", "header leaves out 'zed'");
    assert_warns("tests", "builtins: [gentype zed(gentype x)]", "tests leave out 'zed'");
    assert_warns("header", "builtins: [\"int zed(int x, ...)\"]", "a function that takes `...`");
    assert_warns("header", real, "leaves out the type 'zed_real'");
    assert_warns("header", real, "leaves out 'zed' where it has the type 'zed_real'");
    assert_warns("header", "types: {opaque: [[name, from], [zed_t, zero]]}",
                 "the `from` of 'zed_t'");
    assert_warns("image-types", "types: {image: [zed_image_t]}", "leave out 'zed_image_t'");
    assert_warns("image-types",
                 "types: {image: [[name, clang, requires], [zed_image_t, OCLZed, CL2.0]]}",
                 "what 'zed_image_t' requires");
}

Test(header, an_output_says_what_it_leaves_out_of_a_library)
{
    static const char *const formats[] = {"header", "tests", "clang-inc"};
    write_file("own.yaml", OWN_LIBRARY
               "types: {scalar: [[name, class, bits, mangled, clang], "
               "[int, signed, 32, i, IntTy], [q15, signed, 16, u3q15, ~]]}\n"
               "builtins: [int dsp_sat(int), q15 dsp_fix(int), 'int dsp_log(int, ...)']\n");
    for (size_t index = 0; index < COUNT(formats); index++) {
        const outcome done = run("builtin-gen --emit=%s own.yaml", formats[index]);
        assert_has(done.err, "out 'dsp_fix'");
        assert_has(done.err, "out 'dsp_log'");
        assert_has(done.out, "//   dsp_fix (1)\n//   dsp_log (1)\n");
        assert_has(done.out, "dsp_sat");
    }
}

Test(header, with_a_prefix_no_output_has_a_name_of_ours)
{
    must("for format in header base-header tests clang-inc image-types clang-inc; do "
         "builtin-gen --prefix=dsp --emit=$format -o $format.h " LIBRARY_YAML " || exit; done");
    cr_assert_str_empty(run("grep -i 'clb_\\|define _OPENCL_' ./*.h").out);
    must("%s -Wundef -Werror -include base-header.h -include header.h -fsyntax-only "
         "\"$ROOT/tests/inputs/predeclared.cl\"",
         clang_command((setting){"CL2.0", "+all", "spir64"}));
}

Test(header, a_library_of_ones_own_stands_beside_ours_in_either_order)
{
    write_file("own.yaml",
               OWN_LIBRARY "types: {scalar: [[name, class, bits, mangled], [int, signed, 32, i]], "
                           "opaque: [dsp_tap]}\nbuiltins: int4 dsp_sat(int4, dsp_tap)\n");
    must("builtin-gen --emit=header -o ours.h " CORE_YAML
         " && builtin-gen --prefix=dsp --emit=header -o dsp.h own.yaml"
         " && builtin-gen --prefix=dsp --emit=base-header -o dsp-base.h own.yaml");
    static const char *const commands[] = {
        WITH_HEADER "-include dsp.h", STOCK "-include dsp-base.h -include dsp.h",
        STOCK "-cl-no-stdinc -include dsp.h -include opencl-c.h"};
    for (size_t index = 0; index < COUNT(commands); index++)
        assert_has(accepted(text("%s " SPIR64, commands[index]),
                            "uint4 f(int4 x, dsp_tap t) { return abs(dsp_sat(x, t)); }"),
                   "@_Z7dsp_satDv4_i7dsp_tap(");
}

Test(header, the_tests_of_the_first_releases_data_compile)
{
    emit_header_and_tests("\"$ROOT/tests/inputs/first-release/data/builtins.yaml\"");
    must("%s -include ours.h -fsyntax-only calls.cl",
         clang_command((setting){"CL2.0", "+all", "spir64"}));
    assert_has(read_file("calls.cl"), "^{}");
}

Test(header, the_library_itself_draws_no_such_warning)
{
    cr_assert_str_empty(must("for format in header base-header tests image-types; do "
                             "builtin-gen --emit=$format -o out " LIBRARY_YAML
                             " || exit; done 2>&1"));
}

/* The flags are those of docs/plugin.md. The kernel is in a folder below them. */
Test(header, clangd_knows_an_overlay_from_compile_flags)
{
    must("mkdir src && builtin-gen --emit=header -o acme.h " LIBRARY_YAML " " ACME_LANES_YAML);
    must("sed -n '/file=compile_flags.txt/,/^```$/p' \"$ROOT/docs/plugin.md\" | grep -v '```' | "
         "sed s/cl_acme_gather/cl_acme_lanes/ >compile_flags.txt");
    const char *check = "clangd-22 --enable-config=false --check-locations=false --check=src/k.cl";
    write_file("src/k.cl",
               "float f(float x) { return acme_lane(sin(x), ACME_LANES, ACME_FAST); }\n");
    assert_has(must("%s 2>&1", check), "0 errors");
    write_file("src/k.cl", "float f(float x) { return acme_lane(x); }\n");
    assert_has(run("%s", check).err, "too few arguments to function call, expected 3");
}
