/* What holds for every overload, and for seeded types and profiles. */
#include "support/random_calls.h"

#include <stdlib.h>

enum { MAX_TEXT = 1024, RANDOM_PROFILES = 12 };

typedef void overload_check(const clb_profile *profile, clb_overload overload);

static void check_each(const clb_profile *profile, size_t step, overload_check *check)
{
    size_t seen = 0;
    for (clb_name name = 0; name < clb_name_count(profile->tables); name++) {
        clb_iter iter = clb_all_overloads(profile->tables, name);
        for (clb_overload overload; clb_next(&iter, &overload);) {
            if (seen++ % step == 0)
                check(profile, overload);
        }
    }
    cr_assert_gt(seen, 15000);
}

static _Noreturn void fail_on(const clb_profile *profile, clb_overload overload, const char *what)
{
    char prototype[MAX_TEXT];
    clb_format(profile->tables, overload, prototype, sizeof prototype);
    cr_assert_fail("%s %s in %d on %s", prototype, what, profile->version,
                   clb_target_name(profile->tables, profile->target));
    abort();
}

static clb_profile random_profile(uint64_t *state, size_t number)
{
    const clb_tables *tables = clb_builtins();
    size_t versions = 1;
    size_t targets = 1;
    while (clb_version_at(tables, versions) != 0)
        versions++;
    while (clb_target_name(tables, (clb_target)targets))
        targets++;
    clb_profile profile;
    clb_profile_init(&profile, tables, clb_version_at(tables, number % versions),
                     (clb_target)(number % targets));
    const char *flag = NULL;
    for (size_t index = 0; (flag = clb_flag_name(tables, index)); index++)
        clb_profile_set(&profile, flag, strlen(flag), random_below(state, 5) > 0);
    return profile;
}

static void check_under_random_profiles(uint64_t seed, overload_check *check)
{
    for (size_t number = 0; number < RANDOM_PROFILES; number++) {
        const clb_profile profile = random_profile(&seed, number);
        check_each(&profile, 1, check);
    }
}

static bool is_same(clb_overload a, clb_overload b)
{
    return a.name == b.name && a.opaque == b.opaque;
}

/* Two overloads may share a symbol if no profile has both. */
static void demangles_to_itself(const clb_profile *profile, clb_overload overload)
{
    const clb_info info = clb_describe(profile->tables, overload);
    char symbol[MAX_TEXT];
    char again[MAX_TEXT];
    const size_t length = clb_mangle(profile, overload, symbol, sizeof symbol);
    if (info.generic != (length == 0))
        fail_on(profile, overload, "has a symbol if and only if it is generic");
    clb_overload found;
    if (info.generic)
        return;
    const clb_status status = clb_demangle(profile, symbol, length, &found);
    if (clb_gate_holds(profile, info.gate) ? status != CLB_OK || !is_same(found, overload)
                                           : status != CLB_OK && status != CLB_DISABLED)
        fail_on(profile, overload, "does not demangle to itself");
    clb_mangle(profile, found, again, sizeof again);
    if (strcmp(symbol, again) != 0)
        fail_on(profile, overload, "demangles to another symbol's overload");
}

Test(properties, every_symbol_demangles_to_its_own_overload)
{
    check_under_random_profiles(1, demangles_to_itself);
    for (clb_target target = 0; clb_target_name(clb_builtins(), target); target++) {
        const clb_profile profile =
            profile_of((setting){"CL3.0", "+all", clb_target_name(clb_builtins(), target)});
        check_each(&profile, 1, demangles_to_itself);
    }
}

static void resolves_to_itself(const clb_profile *profile, clb_overload overload)
{
    const clb_info info = clb_describe(profile->tables, overload);
    if (!clb_gate_holds(profile, info.gate))
        return;
    clb_arg args[CLB_MAX_PARAMS] = {0};
    for (size_t index = 0; index < info.param_count; index++)
        args[index].type = clb_param(profile->tables, overload, index);
    const clb_text name = clb_name_text(profile->tables, overload.name);
    clb_overload chosen;
    const clb_status status =
        clb_resolve(profile, name.data, name.length, args, info.param_count, &chosen);
    if (info.generic ? status != CLB_GENERIC : status != CLB_OK || !is_same(chosen, overload))
        fail_on(profile, overload, "does not take its own parameters");
}

Test(properties, an_overloads_own_parameters_resolve_to_it)
{
    check_under_random_profiles(2, resolves_to_itself);
}

static void types_parse_back(const clb_profile *profile, clb_overload overload)
{
    const clb_info info = clb_describe(profile->tables, overload);
    for (size_t index = 0; index <= info.param_count; index++) {
        const clb_type type =
            index < info.param_count ? clb_param(profile->tables, overload, index) : info.returns;
        char spelled[MAX_TEXT];
        const size_t length = clb_type_format(profile->tables, type, spelled, sizeof spelled);
        clb_type parsed;
        if (clb_type_parse(profile->tables, spelled, length, &parsed, NULL) != CLB_PARSED ||
            memcmp(&parsed, &type, sizeof type) != 0)
            fail_on(profile, overload, "has a type that does not parse back");
    }
}

Test(properties, every_type_parses_back_from_its_text)
{
    const clb_profile profile = profile_of((setting){"CL3.0", "+all", "spir64"});
    check_each(&profile, 1, types_parse_back);
}

Test(properties, every_gate_and_prototype_as_printed_loads_back_as_the_same_overload)
{
    static const char listing[] =
        "jq -c '.overloads[] | select(.name | startswith(\"%s\")) | [(.name | ltrimstr(\"x_\")), "
        ".returns, .params, .param_names]' | sort";
    must("builtin-gen --emit=json " LIBRARY_YAML
         " | jq -r '\"format: 1\\nbuiltins:\", (.overloads[] | select(.name | test(\"^convert_\") "
         "| not) | "
         "\"- {requires: \\(.requires | if . == \"\" then \"CL1.0\" else . end), waives: half, "
         "declare: \\\"\\(.returns) x_\\(.name)"
         "(\\([.params, .param_names] | transpose | map(join(\" \")) | join(\", \"))\\(if "
         ".variadic then \", ...\" else \"\" end))\\\"}\")' >again.yaml");
    static const char *const options[] = {
        "-cl-std=CL1.1", "-cl-std=CL2.0 -cl-ext=-all",
        "-cl-ext=-cl_khr_fp16,-__opencl_c_generic_address_space --target=spir"};
    for (size_t index = 0; index < sizeof options / sizeof *options; index++) {
        must("builtin-query --json %s --data again.yaml 'x_*' | %s >copied", options[index],
             text(listing, "x_"));
        must("builtin-query --json %s --all | %s | grep -v '^..convert_' >own", options[index],
             text(listing, ""));
        must("[ $(wc -l <own) -gt 2000 ] && cmp own copied");
    }
}

enum { WRITERS = 10 };

static size_t write_text(size_t writer, const clb_profile *profile, clb_overload overload,
                         char *buffer, size_t size)
{
    const clb_tables *tables = profile->tables;
    const clb_info info = clb_describe(tables, overload);
    const clb_arg args[] = {
        {.type = info.param_count > 0 ? clb_param(tables, overload, 0) : info.returns}};
    const clb_call call = {clb_name_text(tables, overload.name), args, 1};
    const clb_fix fix = {300, 2, {{0, true}, {5, false}}};
    switch (writer) {
    case 0:
        return clb_format(tables, overload, buffer, size);
    case 1:
        return clb_format_named(tables, clb_builtin_notes(), overload, buffer, size);
    case 2:
        return clb_overload_link(tables, clb_builtin_notes(), overload, buffer, size);
    case 3:
        return clb_mangle(profile, overload, buffer, size);
    case 4:
        return clb_type_format(tables, args[0].type, buffer, size);
    case 5:
        return clb_type_mangle(profile, args[0].type, buffer, size);
    case 6:
        return clb_gate_format(tables, info.gate, buffer, size);
    case 7:
        return clb_gate_format_short(profile, info.gate, buffer, size);
    case 8:
        return clb_fix_format(tables, &fix, buffer, size);
    default:
        return clb_explain(profile, &call, buffer, size);
    }
}

static void writes_as_snprintf(const clb_profile *profile, clb_overload overload)
{
    for (size_t writer = 0; writer < WRITERS; writer++) {
        char whole[MAX_TEXT];
        const size_t length = write_text(writer, profile, overload, whole, sizeof whole);
        for (size_t size = 0; size <= length + 1; size++) {
            char cut[MAX_TEXT + 2];
            memset(cut, '#', size + 1);
            const size_t again = write_text(writer, profile, overload, size > 0 ? cut : NULL, size);
            if (again != length || cut[size] != '#' ||
                (size > 0 && (strlen(cut) != size - 1 || memcmp(cut, whole, size - 1) != 0)))
                fail_on(profile, overload,
                        text("is miswritten by writer %zu into %zu bytes", writer, size));
        }
    }
}

Test(properties, every_writer_fills_a_buffer_of_any_size_as_snprintf_does)
{
    const clb_profile profile = profile_of((setting){"CL1.2", "-all", "x86_64"});
    check_each(&profile, 149, writes_as_snprintf);
}
