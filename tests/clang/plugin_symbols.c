/* A call that stock Clang and the plugin both accept gets one symbol, and the library names it. */
#include "plugin.h"
#include "support/judge.h"

#include <clbuiltins/clang.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_CALLS = 1 << 15, MAX_ARGS = 8 };

typedef struct {
    clb_name name;
    size_t count;
    clb_arg args[MAX_ARGS];
} call;

typedef struct {
    call *calls;
    lines texts;
    unsigned short seed[3];
} call_list;

static size_t below(call_list *list, size_t limit)
{
    return (size_t)nrand48(list->seed) % limit;
}

/* One time in two, a pointer gets another space. One time in four, a scalar gets another type. */
static clb_type varied(call_list *list, clb_type type)
{
    static const char *const scalars[] = {"char", "ushort", "int",    "uint",
                                          "long", "ulong",  "double", "half"};
    const clb_kind kind = clb_base_kind(clb_builtins(), type.base);
    const bool is_number =
        kind == CLB_KIND_SIGNED || kind == CLB_KIND_UNSIGNED || kind == CLB_KIND_FLOAT;
    const char *scalar = scalars[below(list, COUNT(scalars))];
    if (type.flags & CLB_POINTER && below(list, 2) == 0)
        type.space = (uint8_t)(CLB_SPACE_PRIVATE + below(list, CLB_SPACE_GENERIC));
    else if (type.flags == 0 && type.width == 0 && is_number && below(list, 4) == 0)
        type.base = clb_base_find(clb_builtins(), scalar, strlen(scalar));
    return type;
}

static void add_call(call_list *list, clb_overload overload)
{
    const clb_text name = clb_name_text(clb_builtins(), overload.name);
    call *added = &list->calls[list->texts.count];
    *added =
        (call){overload.name, clb_describe(clb_builtins(), overload).param_count, {{{0}, 0, {0}}}};
    const char *spelled = text("%.*s(", (int)name.length, name.data);
    for (size_t index = 0; index < added->count; index++) {
        added->args[index].type = varied(list, clb_param(clb_builtins(), overload, index));
        spelled =
            text("%s%s%s", spelled, index > 0 ? ", " : "", type_text(added->args[index].type));
    }
    list->texts.items[list->texts.count++] = text("%s)", spelled);
    cr_assert_lt(list->texts.count, MAX_CALLS);
}

/* Most overloads are conversions and vectors, so those are thinned out. Atomics differ the most. */
static call_list make_calls(unsigned short seed)
{
    call_list list = {scratch_memory(MAX_CALLS * sizeof(call)), new_lines(MAX_CALLS), {seed, 1, 2}};
    for (clb_name name = 0; name < clb_name_count(clb_builtins()); name++) {
        const char *spelled = clb_name_text(clb_builtins(), name).data;
        clb_iter all = clb_all_overloads(clb_builtins(), name);
        for (clb_overload overload; clb_next(&all, &overload);) {
            const clb_info info = clb_describe(clb_builtins(), overload);
            if (info.generic || info.c_linkage || info.param_count == 0 ||
                info.param_count > MAX_ARGS || strncmp(spelled, "intel_", 6) == 0)
                continue;
            const bool is_plain = clb_param(clb_builtins(), overload, 0).width == 0 &&
                                  strncmp(spelled, "convert_", 8) != 0;
            if (strncmp(spelled, "atomic_", 7) == 0 || below(&list, is_plain ? 3 : 30) == 0)
                add_call(&list, overload);
        }
    }
    return list;
}

/* The flags of the profile are the macros that Clang defines. */
static clb_profile profile_of_macros(setting chosen, const char *defines)
{
    clb_profile profile = profile_of(chosen);
    const char *macros =
        must("echo -all; echo | %s %s -dM -E | cut -d' ' -f2", clang_command(chosen), defines);
    clb_profile_apply(&profile, macros, strlen(macros), NULL, NULL);
    return profile;
}

static const char *library_symbol(const clb_profile *profile, const call *asked)
{
    const clb_call whole = {clb_name_text(profile->tables, asked->name), asked->args, asked->count};
    clb_overload chosen;
    const bool is_found =
        clb_clang_resolve(profile, clb_builtin_clang(), &whole, &chosen) == CLB_OK;
    return is_found ? symbol_of(profile, chosen) : "rejected";
}

/* Clang's tables take an atomic_half where the value of this store belongs. */
static bool is_clangs_mistake(const char *symbol)
{
    return strstr(symbol, "atomic_store") && strstr(symbol, "U7_AtomicDh");
}

static void compare(setting chosen, const char *defines, unsigned short seed)
{
    const call_list list = make_calls(seed);
    const char *stock = text("%s -w -fdeclare-opencl-builtins -finclude-default-header", defines);
    const lines theirs = clang_verdicts(chosen, stock, list.texts);
    const lines ours = clang_verdicts(
        chosen, text("%s -load \"$OUT/lib/clbuiltins-clang.so\"", stock), list.texts);
    const clb_profile profile = profile_of_macros(chosen, defines);
    size_t shared = 0;
    for (size_t index = 0; index < list.texts.count; index++) {
        const char *symbol = ours.items[index];
        if (*symbol != '_')
            continue;
        const char *library = library_symbol(&profile, &list.calls[index]);
        const bool is_shared = *theirs.items[index] == '_' && !is_clangs_mistake(symbol);
        shared += is_shared;
        if (strcmp(symbol, library) != 0 || (is_shared && strcmp(symbol, theirs.items[index]) != 0))
            cr_assert_fail("%s %s %s: %s gives %s in the plugin, %s in the library and %s in Clang",
                           query_options(chosen), defines, clang_triple(chosen),
                           list.texts.items[index], symbol, library, theirs.items[index]);
    }
    cr_assert_gt(shared, 300, "%s", query_options(chosen));
}

#define FLOAT_FEATURE(rest) "__opencl_c_ext_fp" rest

Test(plugin, a_call_gets_stock_clangs_symbol_with_the_generic_space)
{
    compare((setting){"CL3.0", "+all", "spir64"}, "", 1);
    compare((setting){"CLC++1.0", "+all", "spir"}, "", 2);
    compare((setting){"CL3.0",
                      "+all,-" FLOAT_FEATURE("32_local_atomic_min_max,-")
                          FLOAT_FEATURE("64_global_atomic_min_max"),
                      "spir"},
            "", 3);
}

Test(plugin, a_call_gets_stock_clangs_symbol_without_the_generic_space)
{
    compare((setting){"CL3.0", "+all," NO_GENERIC, "spir64"}, "", 4);
    compare((setting){"CL2.0", "+all," NO_GENERIC ",-" FLOAT_FEATURE("32_local_atomic_min_max"),
                      "spir"},
            "", 5);
    compare((setting){"CL1.2", "+all,-cl_khr_fp16", "spir"}, "-D__EMBEDDED_PROFILE__", 6);
}

/* Clang refuses a feature whose twin or prerequisite differs, so those are switched together. */
static const char *random_switches(call_list *dice, const char **defines)
{
    static const char *const bundles[] = {NO_GENERIC, NO_FP64, NO_3D_WRITES};
    const char *tied = NO_GENERIC NO_FP64 NO_3D_WRITES IMAGES;
    const char *switches = "+all";
    for (size_t index = 0; index < COUNT(bundles); index++)
        switches = below(dice, 2) ? switches : text("%s,%s", switches, bundles[index]);
    const char *flag = NULL;
    for (size_t index = 0; (flag = clb_flag_name(clb_builtins(), index)); index++) {
        if (strstr(tied, flag) || (*flag == '_' && flag[2] != 'o') || strstr(flag, "amd_fp64") ||
            strstr(flag, "program_scope") || strstr(flag, "avc_motion"))
            continue;
        if (below(dice, 4) == 0)
            switches = text("%s,-%s", switches, flag);
        else if (*flag != '_' && below(dice, 2) == 0)
            *defines = text("%s -D%s", *defines, flag);
    }
    return switches;
}

/* Set SEED for other settings. */
Test(plugin, a_call_gets_stock_clangs_symbol_under_random_features)
{
    static const char *const standards[] = {"CL1.0", "CL1.2", "CL2.0", "CL3.0", "CLC++2021"};
    const char *given = getenv("SEED");
    call_list dice = {.seed = {(unsigned short)(given ? strtoul(given, NULL, 10) : 1), 3, 4}};
    for (size_t index = 0; index < COUNT(standards); index++) {
        const char *defines = "";
        const char *switches = random_switches(&dice, &defines);
        compare((setting){standards[index], switches, below(&dice, 2) ? "spir" : "spir64"}, defines,
                (unsigned short)below(&dice, 1000));
    }
}

/* libclc has only some of the atomics, so the linked module must lack the same ones either way. */
Test(plugin, every_atomic_links_against_libclc_wherever_it_does_without_the_plugin)
{
    const char *command = "clang-22 --target=amdgcn-amd-amdhsa -mcpu=gfx900 -nogpulib -w -O0";
    const char *link = "-Xclang -mlink-builtin-bitcode -Xclang /usr/lib/clc/amdgcn-amd-amdhsa.bc";
    must("builtin-gen --emit=tests " CORE_YAML " | awk '!/ call_/ || / call_atom/' >all.cl");
    for (unsigned version = 2; version <= 3; version++) {
        const char *clang = text("%s -cl-std=CL%u.0 %s", command, version, link);
        run("%s -fsyntax-only -ferror-limit=0 all.cl 2>&1 | "
            "sed -n 's/^all.cl:\\([0-9]*\\):.* error: .*/\\1d/p' >refused",
            clang);
        must("sed -f refused all.cl >calls.cl");
        must("%s -S -emit-llvm calls.cl -o stock.ll", clang);
        must("%s " LOAD "-S -emit-llvm calls.cl -o ours.ll", clang);
        const char *missing = "sed -n 's/^declare.*@\\(_Z[^(]*\\).*/\\1/p'";
        must("%s stock.ll >stock; %s ours.ll | diff stock - >&2", missing, missing);
        cr_assert_gt(count_of(read_file("ours.ll"), "define internal "), 200);
    }
    write_file("kernel.cl", "kernel void k(global atomic_int *p, global int *o)\n"
                            "{ int e = 0; *o = atomic_compare_exchange_strong(p, &e, 1); }\n");
    must("%s -O2 -cl-std=CL3.0 %s " LOAD "kernel.cl -o kernel.hsaco", command, link);
}
