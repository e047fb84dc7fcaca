/* Clang judges how calls resolve and how overloads are mangled. */
#include "clbuiltins/platform.h"
#include "support/random_calls.h"

#include <stdlib.h>

enum { MAX_OVERLOADS = 40000 };

static void compare_calls(setting setting, const char *header, const char *part, uint64_t seed,
                          size_t count)
{
    const clb_profile profile = profile_of(setting);
    const lines calls = random_calls(&profile, part, seed, count);
    const lines ours = our_verdicts(query_options(setting), calls);
    const lines clangs = clang_verdicts(setting, header ? header : with_our_header(setting), calls);
    assert_same_verdicts(calls, ours, clangs);
    size_t chosen = 0;
    size_t rejected = 0;
    for (size_t index = 0; index < count; index++) {
        chosen += *ours.items[index] == '_';
        rejected += *ours.items[index] == 'r';
    }
    cr_assert(chosen > count / 10 && rejected > count / 10, "the calls are one-sided");
}

static void compare_any_calls(const char *std, const char *ext, const char *target, uint64_t seed)
{
    compare_calls((setting){std, ext, target}, NULL, "", seed, 5000);
}

Test(clang_calls, random_calls_agree_in_3_0)
{
    compare_any_calls("CL3.0", "+all", "spir64", 1);
}

Test(clang_calls, random_calls_agree_without_the_generic_space)
{
    compare_any_calls("CL3.0", "+all," NO_GENERIC, "spirv32", 2);
}

Test(clang_calls, random_calls_agree_without_half_and_double)
{
    compare_any_calls("CL3.0", "+all,-cl_khr_fp16," NO_FP64, "nvptx64", 3);
}

Test(clang_calls, random_calls_agree_in_2_0)
{
    compare_any_calls("CL2.0", "+all", "amdgcn", 4);
}

Test(clang_calls, random_calls_agree_in_1_2)
{
    compare_any_calls("CL1.2", "+all", "x86_64", 5);
}

Test(clang_calls, random_calls_agree_with_few_extensions)
{
    compare_any_calls("CL1.2", "-all,+cl_khr_fp64,+cl_khr_global_int32_base_atomics", "spir", 6);
}

Test(clang_calls, random_calls_agree_in_cpp_2021)
{
    compare_any_calls("CLC++2021", "+all", "spirv64_intel", 7);
}

Test(clang_calls, random_calls_agree_in_cpp_2021_without_the_generic_space)
{
    compare_any_calls("CLC++2021", "+all," NO_GENERIC, "riscv32", 8);
}

Test(clang_calls, random_calls_agree_in_cpp_1_0)
{
    compare_any_calls("CLC++1.0", "+all", "x32", 9);
}

/* Here Clang brings its own declarations, which for these names and profiles are the
 * specification's. */
Test(clang_calls, random_image_calls_agree_with_clangs_own_tables)
{
    static const setting settings[] = {
        {"CL3.0", "+all", "spir64"},
        {"CL3.0", "+all,-cl_khr_fp16,-cl_khr_mipmap_image_writes", "spir"},
        {"CL3.0", "+all,-cl_khr_mipmap_image,-cl_khr_gl_msaa_sharing,-__opencl_c_read_write_images",
         "spir64"},
        {"CL3.0", "-all,+cl_khr_depth_images,+cl_khr_mipmap_image_writes," IMAGES, "spir64"},
        {"CL2.0", "+all", "spir"},
        {"CL1.2", "+all,-cl_khr_mipmap_image,-cl_khr_mipmap_image_writes", "spir64"},
        {"CL1.2", "-all", "spir64"},
    };
    static const char *const families[] = {"read_image", "write_image", "get_image"};
    for (size_t index = 0; index < sizeof settings / sizeof *settings; index++) {
        for (size_t family = 0; family < sizeof families / sizeof *families; family++)
            compare_calls(settings[index], "-finclude-default-header -fdeclare-opencl-builtins",
                          families[family], index, 500);
    }
}

static const char *own_call(const clb_tables *tables, clb_overload overload)
{
    char prototype[1024];
    clb_format(tables, overload, prototype, sizeof prototype);
    const char *call = strchr(prototype, '(') - clb_name_text(tables, overload.name).length;
    return strstr(call, "(void)") ? text("%.*s)", (int)(strlen(call) - strlen("void)")), call)
                                  : text("%s", call);
}

/* What stands for the overloads that are mangled alike: a symbol, or only its parameters. */
typedef const char *symbol_key(const clb_profile *profile, clb_overload overload);

/* Targets differ only in pointers and in the types as wide as one, so the rest get one key. */
static const char *target_key(const clb_profile *profile, clb_overload overload)
{
    const char *symbol = symbol_of(profile, overload);
    const size_t length = clb_name_text(profile->tables, overload.name).length;
    for (size_t index = 0; index < clb_describe(profile->tables, overload).param_count; index++) {
        const clb_type type = clb_param(profile->tables, overload, index);
        if ((type.flags & CLB_POINTER) || clb_type_canonical(profile, type).base != type.base)
            return symbol + strlen(text("_Z%zu", length)) + length;
    }
    return "";
}

typedef struct {
    const char *key;
    clb_overload overload;
    size_t setting;
} keyed_overload;

static int compare_keys(const void *a, const void *b)
{
    const keyed_overload *first = a;
    const keyed_overload *second = b;
    const int order = strcmp(first->key, second->key);
    return order != 0 ? order : (int)first->setting - (int)second->setting;
}

/* Has Clang judge one overload for each key, with the generic address space or else without. */
static void compare_symbols(const char *std, clb_target target, symbol_key *key_of)
{
    const char *name = clb_target_name(clb_builtins(), target);
    const setting settings[] = {{std, "+all", name}, {std, "+all," NO_GENERIC, name}};
    const clb_profile profiles[] = {profile_of(settings[0]), profile_of(settings[1])};
    keyed_overload *all = scratch_memory(MAX_OVERLOADS * sizeof *all);
    size_t count = 0;
    for (clb_name index = 0; index < clb_name_count(clb_builtins()); index++) {
        clb_iter iter = clb_all_overloads(clb_builtins(), index);
        for (clb_overload overload; clb_next(&iter, &overload);) {
            const clb_info info = clb_describe(clb_builtins(), overload);
            const size_t which = !clb_gate_holds(&profiles[0], info.gate);
            if (!info.generic && !info.variadic && clb_gate_holds(&profiles[which], info.gate))
                all[count++] =
                    (keyed_overload){key_of(&profiles[which], overload), overload, which};
        }
    }
    qsort(all, count, sizeof *all, compare_keys);
    for (size_t which = 0; which < COUNT(settings); which++) {
        lines calls = new_lines(count);
        lines symbols = new_lines(count);
        for (size_t index = 0; index < count; index++) {
            if (all[index].setting != which ||
                (index > 0 && strcmp(all[index].key, all[index - 1].key) == 0))
                continue;
            calls.items[calls.count++] = own_call(clb_builtins(), all[index].overload);
            symbols.items[symbols.count++] = symbol_of(&profiles[which], all[index].overload);
        }
        cr_assert_gt(calls.count, 100);
        assert_same_verdicts(
            calls, symbols,
            clang_verdicts(settings[which], with_our_header(settings[which]), calls));
    }
}

Test(clang_calls, the_judged_profiles_have_every_overload_that_has_a_symbol)
{
    const clb_profile profiles[] = {profile_of((setting){"CL3.0", "+all", "spir64"}),
                                    profile_of((setting){"CL3.0", "+all," NO_GENERIC, "spir64"}),
                                    profile_of((setting){"CLC++2021", "+all", "spir64"})};
    for (clb_name name = 0; name < clb_name_count(clb_builtins()); name++) {
        clb_iter iter = clb_all_overloads(clb_builtins(), name);
        for (clb_overload overload; clb_next(&iter, &overload);) {
            const char *symbol = symbol_of(profiles, overload);
            bool is_judged = *symbol != '_';
            for (size_t index = 0; index < COUNT(profiles) && !is_judged; index++) {
                clb_overload same;
                is_judged = clb_demangle(&profiles[index], symbol, strlen(symbol), &same) == CLB_OK;
            }
            if (!is_judged)
                cr_assert_fail("no profile has %s", symbol);
        }
    }
}

Test(clang_calls, every_symbol_is_clangs_in_c)
{
    compare_symbols("CL3.0", clb_default_target(clb_builtins()), symbol_of);
}

Test(clang_calls, every_symbol_is_clangs_in_cpp)
{
    compare_symbols("CLC++2021", clb_default_target(clb_builtins()), symbol_of);
}

/* Two tests, to use two processors. */
Test(clang_calls, every_list_of_parameters_is_mangled_as_in_clang_on_the_even_targets)
{
    for (clb_target target = 0; clb_target_name(clb_builtins(), target); target += 2)
        compare_symbols("CL3.0", target, target_key);
}

Test(clang_calls, every_list_of_parameters_is_mangled_as_in_clang_on_the_odd_targets)
{
    for (clb_target target = 1; clb_target_name(clb_builtins(), target); target += 2)
        compare_symbols("CL3.0", target, target_key);
}
