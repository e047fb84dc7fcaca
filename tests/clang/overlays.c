/* What overlays add, through the programs and through the loader's C API. */
#include "clbuiltins/load.h"
#include "support/shell.h"

#include <stdlib.h>

#define FROZEN_YAML "\"$ROOT/tests/inputs/format-1.yaml\""
#define WRITTEN(function, ...) (function(__VA_ARGS__, spelled, sizeof spelled), text("%s", spelled))

static char spelled[2048];
static clb_library *loaded;

static void free_loaded(void)
{
    clb_library_free(loaded);
}

TestSuite(overlays, .fini = free_loaded);

static clb_profile load(const char *path)
{
    loaded = clb_load_overlays(&path, 1);
    cr_assert_eq(clb_library_status(loaded), CLB_LOAD_OK, "%s", clb_library_errors(loaded));
    cr_assert_str_empty(clb_library_errors(loaded));
    clb_target target = 0;
    cr_assert(clb_target_find(clb_library_tables(loaded), "spir64", strlen("spir64"), &target));
    clb_profile profile;
    clb_profile_init(&profile, clb_library_tables(loaded), 300, target);
    return profile;
}

static const char *labelled(const char *label, const char *value)
{
    return value && *value != '\0' ? text(" | %s %s", label, value) : "";
}

static const char *describe(const clb_profile *profile, clb_overload overload)
{
    const clb_tables *tables = profile->tables;
    const clb_notes *notes = clb_library_notes(loaded);
    const clb_info info = clb_describe(tables, overload);
    const clb_note note = clb_overload_note(tables, notes, overload);
    const char *line = WRITTEN(clb_format_named, tables, notes, overload);
    line = text("%s%s", line, labelled("symbol", WRITTEN(clb_mangle, profile, overload)));
    line = text("%s%s", line, labelled("needs", WRITTEN(clb_gate_format, tables, info.gate)));
    return text("%s%s%s%s%s%s%s\n", line, labelled("is", clb_attribute_name(info.attribute)),
                labelled("section", note.section), labelled("op", note.spirv_op),
                labelled("operands", note.spirv_operands), labelled("texel", note.spirv_texel),
                labelled("capabilities", note.spirv_capabilities));
}

Test(overlays, the_frozen_file_of_format_1_declares_what_it_always_has)
{
    const clb_profile profile = load(project_path("tests/inputs/format-1.yaml"));
    const char *lines = "";
    for (clb_name name = 0; name < clb_name_count(profile.tables); name++) {
        const clb_text own = clb_name_text(profile.tables, name);
        if (!strstr(text("%.*s", (int)own.length, own.data), "frozen"))
            continue;
        clb_iter iter = clb_all_overloads(profile.tables, name);
        for (clb_overload overload; clb_next(&iter, &overload);)
            lines = text("%s%s", lines, describe(&profile, overload));
    }
    write_file("found", lines);
    must("sort found | diff \"$ROOT/tests/inputs/format-1.txt\" -");
}

typedef struct {
    const char *arguments, *answer;
} exchange;

static void check_answers(const char *overlays, const exchange *cases, size_t count)
{
    for (size_t index = 0; index < count; index++) {
        const outcome done = run("builtin-query --json %s %s", overlays, cases[index].arguments);
        cr_expect(strstr(done.out, cases[index].answer), "%s: no %s in %s%s",
                  cases[index].arguments, cases[index].answer, done.out, done.err);
    }
}

#define OK "\"status\": \"ok\""
#define NO_MATCH "\"status\": \"no_match\""
#define DISABLED "\"status\": \"disabled\""

Test(overlays, the_frozen_file_of_format_1_answers_as_it_always_has)
{
    static const exchange cases[] = {
        {"--target=frozen 'frozen_types(uint, ushort, frozen_mode)'",
         "_Z12frozen_typesjt11frozen_mode"},
        {"--target=frozen 'frozen_default_space(int *, private float *)'",
         "_Z20frozen_default_spacePiPU3AS5f"},
        {"'frozen_future(1)'", "[\"-cl-std=CL9.0\"]"},
        {"-cl-std=CL9.0 -cl-ext=-all 'frozen_late(1)'", OK},
        {"-cl-ext=-cl_frozen_base 'frozen_late(1)'", "[\"-cl-ext=+cl_frozen_base\"]"},
        {"-cl-std=CL1.2 'frozen_late(1)'", DISABLED},
        {"-cl-ext=+__FROZEN_DEVICE__ 'frozen_late(1)'", "[\"-cl-ext=-__FROZEN_DEVICE__\"]"},
        {"-cl-ext=-__frozen_feature 'frozen_twin(1)'", DISABLED},
        {"-cl-std=CL2.0 -cl-ext=-all,+cl_frozen_twin 'frozen_twin(1)'", OK},
        {"-cl-ext=-cl_frozen_base 'frozen_inherited(1)'", DISABLED},
        {"-cl-ext=-cl_frozen_base --target=spir 'frozen_inherited(1)'", OK},
        {"-cl-ext=-cl_khr_fp16 'frozen_stored(global half *)'", OK},
        {"'frozen_types(0, 0)'", "_Z12frozen_types14frozen_token_t14frozen_queue_t"},
        {"'frozen_types(1, frozen_queue_t)'", NO_MATCH},
        {"'frozen_types(1, 2, 3, 4)'", "_Z12frozen_types15frozen_filter_tS_ii"},
        {"'frozen_log(constant char *, 1, 2.0f)'", "\"mangled\": \"frozen_log\""},
        {"frozen_handle_t",
         "\"llvm\": \"target(\\\"frozen.Handle\\\")\", \"llvm_typed\": \"opencl.frozen_handle_t\""},
        {"frozen_image_t", "{\"dimensions\": 2, \"modes\": [\"read\"], \"target\": \"frozen\"}"},
        {"'kernel void k(frozen_handle_t a, frozen_handle_t b)'", OK},
        {"-cl-ext=+__FROZEN_DEVICE__ 'kernel void k(frozen_handle_t a, frozen_handle_t b)'",
         "\"status\": \"over_limit\""},
    };
    check_answers("--data " FROZEN_YAML, cases, sizeof cases / sizeof *cases);
}

Test(overlays, new_overloads_get_the_gates_of_their_types)
{
    static const exchange cases[] = {
        {"'acme_gather(image2d_t, sampler_t, float2)'",
         "_Z11acme_gather14ocl_image2d_ro11ocl_samplerDv2_f"},
        {"'read_imagef(image2d_t, sampler_t, float2, int2)'",
         "_Z11read_imagef14ocl_image2d_ro11ocl_samplerDv2_fDv2_i"},
        {"-cl-ext=-cl_acme_gather 'read_imagef(image2d_t, sampler_t, float2)'", OK},
        {"-cl-ext=-cl_acme_gather acme_gather", "[\"-cl-ext=+cl_acme_gather\"]"},
        {"-cl-ext=-cl_khr_fp16 'acme_gather(read_write image3d_t, int4)'",
         "[\"-cl-ext=+cl_khr_fp16\"]"},
        {"-cl-std=CL1.2 'acme_gather(read_write image3d_t, int4)'", "[\"-cl-std=CL2.0\"]"},
        {"-cl-ext=-__opencl_c_images acme_gather", "[\"-cl-ext=+__opencl_c_images\"]"},
    };
    check_answers("--data " ACME_YAML, cases, sizeof cases / sizeof *cases);
}

Test(overlays, a_later_overlay_uses_or_hides_the_names_of_an_earlier_one)
{
    write_file("a.yaml",
               "format: 1\nflags: [cl_a]\ngates: {both: cl_a and CL2.0}\nsets: {w: [2]}\n"
               "types: {opaque: [a_t]}\nbuiltins: [{requires: both, declare: int f(int<w> x)}]\n");
    write_file("b.yaml", "format: 1\nflags: [cl_a]\ngates: {both: cl_a}\nsets: {w: [4]}\n"
                         "builtins: [{requires: both, declare: 'int f(int<w> x, a_t y)'}]\n");
    static const exchange cases[] = {{"-cl-std=CL1.2 'f(int2)'", DISABLED},
                                     {"-cl-std=CL1.2 'f(int4, a_t)'", "_Z1fDv4_i3a_t"},
                                     {"-cl-std=CL1.2 'f(int4, a_t)'", OK}};
    check_answers("--data a.yaml --data b.yaml", cases, sizeof cases / sizeof *cases);
    const outcome done = run("builtin-query --data b.yaml --data a.yaml f");
    cr_assert_eq(done.status, 2);
    assert_has(done.err, "b.yaml:5:55: error: unknown type 'a_t'");
}

Test(overlays, a_query_needs_no_other_program_and_no_particular_folder)
{
    must("mkdir far && cp \"$OUT/bin/builtin-query\" " ACME_YAML " far");
    assert_has(must("cd far && PATH= ./builtin-query --data acme.yaml acme_gather"),
               "half4 acme_gather(read_write image3d_t image, int4 coord)");
}

/* Compiles a call of each overload that starts with the prefix, and returns the IR. */
static const char *compile_calls(const char *overlay, const char *prefix, const char *options)
{
    must("builtin-gen --emit=header -o ours.h " CORE_YAML " %s &&\n"
         "builtin-gen --emit=tests " CORE_YAML " %s | awk '!/ [*]?call_/ || /call_%s/' >calls.cl",
         overlay, overlay, prefix);
    return must("clang-22 --target=spir64 -cl-no-stdinc -include ours.h -Werror %s -S -emit-llvm "
                "-O0 -o - calls.cl",
                options);
}

Test(overlays, clang_gives_the_frozen_file_the_same_symbols)
{
    const char *ir = compile_calls(
        FROZEN_YAML, "(un)?frozen_",
        "-cl-std=CL3.0 -Dcl_frozen_base -Dcl_frozen_extra -Dcl_frozen_late -D__frozen_feature");
    /* Clang has no such version, no such types, and no variadic function but printf. */
    char *symbols = text(
        "%s",
        must("builtin-query --json --data " FROZEN_YAML " '*frozen_*' |\n"
             "grep -o '\"mangled\": \"[^\"]*' | cut -d '\"' -f 4 | grep -Ev 'future|own|log'"));
    cr_assert_gt(count_of(symbols, "\n"), 20);
    for (const char *symbol; (symbol = next_line(&symbols));)
        assert_has(ir, text("@%s(", symbol));
}

static void check_outputs(const char *overlay)
{
    static const char *const formats[] = {"tables", "def",      "image-types", "clang-inc",
                                          "json",   "markdown", "html",        "base-header"};
    for (size_t index = 0; index < sizeof formats / sizeof *formats; index++)
        must("builtin-gen --emit=%s -o %s.out " CORE_YAML " %s", formats[index], formats[index],
             overlay);
    must("cc -std=c11 -Werror -I\"$OUT/include\" -fsyntax-only -x c tables.out def.out &&\n"
         "cc -Werror -E -x c image-types.out >discarded && jq . json.out >discarded &&\n"
         "grep -v '^#include' clang-inc.out | cc -Werror -E -x c++ - >discarded");
    cr_assert_str_eq(must("grep -c '^```c$' markdown.out"), must("grep -c '^```$' markdown.out"));
}

Test(overlays, awkward_text_stays_text_in_every_output)
{
    const char *overlay = "\"$ROOT/tests/inputs/awkward.yaml\"";
    check_outputs(overlay);
    cr_assert_str_eq(must("jq -j '.types[] | select(.name == \"awkward_t\").llvm' json.out"),
                     "\"quoted\" \\ */ /* ?\?/ %s %n \n#error\t\033 ``` é \u2028 \\");
    assert_has(compile_calls(overlay, "awkward_", "-cl-std=CL3.0 -Dcl_awkward -D_"),
               "@_Z13awkward_namesiiiiiii(");
    assert_has(compile_calls(overlay, "awkward_", "-cl-std=CL1.2"), "@awkward_c(");
    assert_has(must("builtin-query --data %s -cl-std=CL1.2 awkward_c 'awkward_c(int *)'", overlay),
               "private int *p");
}

Test(overlays, an_overlay_need_not_have_builtins)
{
    write_file("bare.yaml", "format: 1\nflags: [cl_bare]\ntypes: {opaque: [bare_t]}\nbuiltins:\n");
    check_outputs("bare.yaml");
    assert_has(read_file("def.out"), "CLB_FLAG(cl_bare)");
    assert_has(compile_calls("bare.yaml", "sin_", "-cl-std=CL3.0"), "@_Z3sinf(");
}

Test(overlays, loading_no_overlay_gives_the_built_in_library)
{
    loaded = clb_load_overlays(NULL, 0);
    cr_assert_eq(clb_name_count(clb_library_tables(loaded)), clb_name_count(clb_builtins()));
}

Test(overlays, the_first_of_some_files_takes_the_place_of_the_library)
{
    const char *paths[] = {project_path("data/builtins.yaml"),
                           project_path("tests/inputs/acme.yaml")};
    loaded = clb_load_files(paths, 2);
    clb_name name = 0;
    cr_assert(
        clb_name_find(clb_library_tables(loaded), "acme_gather", strlen("acme_gather"), &name));
    cr_assert_not(clb_name_find(clb_library_tables(loaded), "arm_dot", strlen("arm_dot"), &name));
}

static void check_failure(clb_library *library, clb_load_status status, const char *error)
{
    cr_assert_eq(clb_library_status(library), status);
    assert_has(clb_library_errors(library), error);
    cr_assert_null(clb_library_tables(library));
    cr_assert_null(clb_library_notes(library));
    clb_library_free(library);
}

Test(overlays, a_failed_load_has_errors_and_no_tables)
{
    write_file("bad.yaml", "format: 1\nbuiltins: flaot f(int x)\n");
    write_file("cut.yaml", "format: [1\n");
    const char *paths[] = {"bad.yaml", "cut.yaml", "absent.yaml", "."};
    check_failure(clb_load_overlays(paths, 1), CLB_LOAD_INVALID,
                  "bad.yaml:2:11: error: unknown type 'flaot'");
    check_failure(clb_load_overlays(paths + 1, 1), CLB_LOAD_INVALID, "cut.yaml:2:1: error: ");
    check_failure(clb_load_overlays(paths + 2, 1), CLB_LOAD_UNREADABLE,
                  "absent.yaml: error: cannot read the file");
    check_failure(clb_load_overlays(paths + 3, 1), CLB_LOAD_UNREADABLE,
                  ".: error: cannot read the file");
    check_failure(clb_load_files(NULL, 0), CLB_LOAD_UNREADABLE, "error: there is no file to load");
    check_failure(NULL, CLB_LOAD_NO_MEMORY, "error: out of memory");
}
