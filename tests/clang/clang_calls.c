/* Clang judges how calls resolve and how overloads are mangled. */
#include "support/random_calls.h"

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
    compare_calls((setting){std, ext, target}, NULL, "", seed, 10000);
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

/* `seen` has the symbols that an earlier profile on this target has been judged on. */
static void compare_symbols(setting setting, lines *seen)
{
    const clb_profile profile = profile_of(setting);
    lines calls = new_lines(MAX_OVERLOADS);
    lines symbols = new_lines(MAX_OVERLOADS);
    for (clb_name name = 0; name < clb_name_count(profile.tables); name++) {
        clb_iter iter = clb_all_overloads(profile.tables, name);
        for (clb_overload overload; clb_next(&iter, &overload);) {
            const clb_info info = clb_describe(profile.tables, overload);
            const char *symbol = symbol_of(&profile, overload);
            if (!clb_gate_holds(&profile, info.gate) || info.generic || info.variadic ||
                sorted_lines_have(seen, symbol))
                continue;
            calls.items[calls.count++] = own_call(profile.tables, overload);
            symbols.items[symbols.count++] = symbol;
        }
    }
    assert_same_verdicts(calls, symbols, clang_verdicts(setting, with_our_header(setting), calls));
    for (size_t index = 0; index < symbols.count; index++)
        seen->items[seen->count++] = symbols.items[index];
    sort_lines(seen);
}

static void compare_target(clb_target target)
{
    const char *triple = clb_target_name(clb_builtins(), target);
    lines seen = new_lines(MAX_OVERLOADS);
    compare_symbols((setting){"CL3.0", "+all", triple}, &seen);
    compare_symbols((setting){"CL3.0", "+all," NO_GENERIC, triple}, &seen);
    const clb_profile profile = profile_of((setting){"CL3.0", "+all", triple});
    for (clb_name name = 0; name < clb_name_count(profile.tables); name++) {
        clb_iter iter = clb_all_overloads(profile.tables, name);
        for (clb_overload overload; clb_next(&iter, &overload);) {
            const char *symbol = symbol_of(&profile, overload);
            if (*symbol == '_' && !sorted_lines_have(&seen, symbol))
                cr_assert_fail("neither profile has %s", symbol);
        }
    }
}

/* Two tests, to use two processors. */
Test(clang_calls, every_symbol_is_clangs_on_the_even_targets)
{
    for (clb_target target = 0; clb_target_name(clb_builtins(), target); target += 2)
        compare_target(target);
}

Test(clang_calls, every_symbol_is_clangs_on_the_odd_targets)
{
    for (clb_target target = 1; clb_target_name(clb_builtins(), target); target += 2)
        compare_target(target);
}
