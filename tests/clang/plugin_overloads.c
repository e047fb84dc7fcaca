/* Every overload through the plugin, judged against the same Clang with its own tables. */
#include "plugin.h"

#include <clbuiltins.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_OVERLOADS = 1 << 15 };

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
            if (info.generic || info.c_linkage ||
                !clb_clang_declares(&sweep.profile, clb_builtin_clang(), overload) ||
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
    const char *source = "void f(global atomic_uintptr_t *p, global atomic_flag *flag) {\n"
                         "    atomic_fetch_add(p, (ptrdiff_t)1); atomic_flag_clear(flag); }";
    cr_assert_str_eq(accepted(PLUGIN SPIR64 "-g -O2", source),
                     accepted(STOCK SPIR64 "-g -O2", source));
}

Test(plugin, all_that_clangs_tables_lack_compiles_where_its_macro_is_defined)
{
    const char *macros = "";
    for (size_t flag = 0; clb_flag_name(clb_builtins(), flag); flag++) {
        const char *name = clb_flag_name(clb_builtins(), flag);
        if (strcmp(name, "__EMBEDDED_PROFILE__") != 0 &&
            strcmp(name, "__OPENCL_CPP_VERSION__") != 0)
            macros = text("%s -D%s", macros, name);
    }
    overload_sweep sweep = start_sweep("spir64", 300, macros, 1);
    keep_shared(&sweep, false);
    check_symbols(&sweep);
    assert_count(sweep.count, >, 700);
    const char *symbols = read_file("symbols");
    assert_has(symbols, "_Z23intel_sub_group_shuffle");
    assert_has(symbols, "37ocl_intel_sub_group_avc_mce_payload_t");
    assert_has(symbols, "_Z21work_group_reduce_mulf");
    assert_has(symbols, "_Z20arm_terminate_kernel22arm_termination_reason");
}
