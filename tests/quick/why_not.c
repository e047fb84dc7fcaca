/* Refusals: what they say, and that their fixes and suggestions work. */
#include "support/answers.h"
#include "support/random_calls.h"

#include <stdio.h>
#include <stdlib.h>

#define FIX "\"\\(.status) \\(.fix // [\"none\"] | join(\" \"))\""

Test(why_not, the_embedded_profile_is_mentioned_only_where_it_is_on)
{
    assert_lacks(must("builtin-query write_imagei"), "EMBEDDED");
    assert_has(must("builtin-query -cl-std=CL1.2 -cl-ext=+__EMBEDDED_PROFILE__ write_imagei"),
               "cles_khr_2d_image_array_writes");
}

Test(why_not, a_stand_in_does_not_hide_the_version_that_would_do)
{
    assert_has(run("builtin-query -cl-std=CL1.1 printf").out, "printf needs CL1.2 or ");
}

Test(why_not, a_mismatch_names_the_argument_and_how_it_is_wrong)
{
    EXPECT_ANSWERS(
        "", ".message",
        {"read_imagef(image2d_t, sampler_t, uint2)",
         "argument 3 is uint2: read_imagef(read_only image2d_t, sampler_t, int2) takes int2"},
        {"write_imagef(image2d_t, int2, float4)",
         "argument 1 is read_only image2d_t, with the wrong access qualifier: "
         "write_imagef(write_only image2d_t, int2, float4) takes write_only image2d_t"},
        {"dot(float4, float3)",
         "argument 2 is float3, of the wrong width: dot(float4, float4) takes float4"},
        {"atomic_inc(private int *)",
         "argument 1 is private int *, in the wrong address space: "
         "atomic_inc(global volatile int *) takes global volatile int *"},
        {"read_imagef(image2d_t, float2)",
         "too few arguments: read_imagef(read_only image2d_t, sampler_t, float2) takes sampler_t "
         "as argument 2"},
        {"write_imagei(write_only image1d_t, sampler_t, int, int4)",
         "too many arguments: write_imagei(write_only image1d_t, int, int4) has no place for "
         "sampler_t as argument 2"},
        {"to_global()", "too few arguments: to_global(generic gentype *) takes generic gentype * "
                        "as argument 1"});
}

Test(why_not, the_suggestion_is_what_the_author_meant)
{
    EXPECT_ANSWERS(
        "", ".suggestion",
        {"read_imagef(image3d_t, 18, float3)", "read_imagef(image3d_t, 18, float4)"},
        {"read_imagef(image2d_t, sampler_t)", "read_imagef(image2d_t, sampler_t, int2)"},
        {"read_imagef(sampler_t, float4)",
         "read_imagef(read_only image2d_array_t, sampler_t, float4)"},
        {"read_imagef(image2d_t, sampler_t, int2, float)",
         "read_imagef(image2d_t, sampler_t, float2, float)"},
        {"read_imagef(read_write image2d_t, sampler_t, float2)",
         "read_imagef(read_only image2d_t, sampler_t, float2)"},
        {"read_imagef(image1d_buffer_t, sampler_t, int)", "read_imagef(image1d_buffer_t, int)"},
        {"read_imagei(image2d_depth_t, sampler_t, int2)",
         "read_imagei(read_only image2d_t, sampler_t, int2)"},
        {"write_imagef(write_only image2d_t, float2, float4)",
         "write_imagef(write_only image2d_t, int2, float4)"},
        {"dot(float8, float8)", "dot(float4, float4)"}, {"sin(long4)", "sin(double4)"},
        {"max(float4, int4)", "max(float4, float4)"},
        {"fract(float4, global float *)", "fract(float4, global float4 *)"},
        {"vstore4(float4, 0, constant float *)", "vstore4(float4, 0, generic float *)"},
        {"async_work_group_copy(local int *, constant int *, 4, 0)",
         "async_work_group_copy(local int *, global const int *, 4, 0)"});
}

Test(why_not, a_tie_lists_the_tied_and_a_call_that_settles_it)
{
    EXPECT_ANSWERS("", "[.status, [.overloads[].params[0]], .suggestion] | flatten | join(\" \")",
                   {"sin(int)", "ambiguous float double half sin(float)"},
                   {"max(float, int)", "ambiguous int float max(float, float)"},
                   {"max(0, uint)", "ambiguous int uint max(uint, uint)"},
                   {"clamp(float, 0, 1)", "ambiguous int float clamp(float, float, float)"});
    assert_has(answers("", "max(int, uint)", ".message"),
               "max(int, int) and max(uint, uint) tie; cast the arguments");
}

Test(why_not, a_tie_of_wrong_pointers_names_the_pointer_and_advises_no_cast)
{
    const char *out = run("builtin-query 'vload4(0, global float4 *)'").out;
    assert_has(out, "and 9 more tie; argument 2 is global float4 *, of the wrong width");
    assert_has(out, "\n    half4   vload4(size_t offset, generic const half *p)\n"
                    "  try vload4(0, global const float *)\n");
    EXPECT_ANSWERS("", ".suggestion",
                   {"atomic_add(global float *, float)", "atomic_add(global volatile int *, int)"});
}

Test(why_not, a_misspelling_gets_the_nearest_name_type_or_pattern)
{
    EXPECT_ANSWERS("", "\"\\(.status) \\(.suggestion)\"", {"readimagef", "unknown read_imagef"},
                   {"sqrtf( 2.0f )", "unknown sqrt(2.0f)"},
                   {"convert_int5(float4)", "unknown convert_int4(float4)"},
                   {"get_globl_id()", "unknown get_global_id(uint)"}, {"flaot4", "unknown float4"},
                   {"imag2d_t", "unknown image2d_t"}, {"globl", "unknown null"},
                   {"image*", "unknown *image*"}, {"read_imgae*", "unknown read_image*"},
                   {"ushrot4*", "unknown ushort4 *"}, {"qqqqqq", "unknown null"},
                   {"qqqqqq(int)", "unknown null"}, {"qqqqqq*", "unknown null"},
                   {"*qq?", "unknown null"});
    EXPECT_ANSWERS("", ".message",
                   {"read_image", "no builtin is named 'read_image'; did you mean read_imagef, "
                                  "read_imageh or read_imagei?"},
                   {"flaot4", "no builtin or type is named 'flaot4'; did you mean 'float4'?"});
}

Test(why_not, what_the_profile_lacks_is_hinted_at_but_never_suggested)
{
    EXPECT_ANSWERS(
        "-cl-ext=-all", "\"\\(.message); \\(.suggestion)\"",
        {"read_imgef(image2d_t, int2)",
         "no builtin is named 'read_imgef'; did you mean 'read_imagef'?; null"},
        {"duoble4", "no builtin or type is named 'duoble4'; did you mean 'double4'?; null"},
        {"duoble4*", "no builtin's name matches the pattern; null"});
}

Test(why_not, a_blocked_call_names_only_what_is_lacking)
{
    EXPECT_ANSWERS("-cl-std=CL1.2 -cl-ext=-all", ".message",
                   {"read_imagei(image1d_t, 0, float, float)",
                    "read_imagei(read_only image1d_t, sampler_t, float, float) needs "
                    "cl_khr_mipmap_image; add -cl-ext=+cl_khr_mipmap_image"},
                   {"read_write image2d_t", "read_write image2d_t needs "
                                            "__opencl_c_read_write_images; add -cl-std=CL2.0"},
                   {"sub_group_all", "sub_group_all needs cl_khr_subgroups or cl_intel_subgroups; "
                                     "add -cl-ext=+cl_khr_subgroups"},
                   {"sin(half4)", "argument 1 is half4, which needs cl_khr_fp16; for sin(half4) "
                                  "add -cl-ext=+cl_khr_fp16"},
                   {"sin(half, int)",
                    "argument 1 is half, which needs cl_khr_fp16; and too many arguments: "
                    "sin(float) has no place for int as argument 2"});
}

Test(why_not, text_repeats_the_query_only_to_tell_it_from_others)
{
    cr_assert_str_eq(run("builtin-query qqqq").out, "no builtin is named 'qqqq'\n");
    cr_assert_str_eq(run("builtin-query -cl-std=CL1.2 qqqq 'ctz(int)'").out,
                     "qqqq: no builtin is named 'qqqq'\nctz(int) needs CL2.0; add -cl-std=CL2.0\n");
}

Test(why_not, a_fix_brings_the_flags_that_a_flag_depends_on)
{
    EXPECT_ANSWERS(
        "-cl-ext=-all", FIX,
        {"read_pipe(pipe int, int *)",
         "disabled -cl-ext=+__opencl_c_generic_address_space,+__opencl_c_pipes"},
        {"get_default_queue()",
         "disabled -cl-ext=+__opencl_c_generic_address_space,"
         "+__opencl_c_program_scope_global_variables,+__opencl_c_device_enqueue"},
        {"write_imagef(write_only image3d_t, int4, int, float4)",
         "disabled -cl-ext=+__opencl_c_images,+cl_khr_3d_image_writes,+cl_khr_mipmap_image_writes"},
        {"double2", "disabled -cl-ext=+cl_khr_fp64"}, {"sin(double, int)", "disabled none"},
        {"read_image*", "disabled -cl-ext=+__opencl_c_images"},
        {"*_reserve_read_pipe",
         "disabled -cl-ext=+__opencl_c_generic_address_space,+__opencl_c_pipes"});
    EXPECT_ANSWERS("-cl-ext=-__opencl_c_fp64", FIX,
                   {"sin(double)", "disabled -cl-ext=+cl_khr_fp64"});
}

Test(why_not, a_fix_for_a_symbol_may_switch_a_feature_off)
{
    static const char named[] = "_Z6vload4mPU3AS1Kf";
    EXPECT_ANSWERS("", FIX, {named, "disabled -cl-ext=-__opencl_c_generic_address_space"});
    EXPECT_ANSWERS("-cl-std=CL2.0", FIX,
                   {named, "disabled -cl-std=CL3.0 -cl-ext=-__opencl_c_generic_address_space"});
}

Test(why_not, a_fix_for_a_name_may_go_back_a_version_or_not_exist)
{
    write_file("old.yaml", "format: 1\nbuiltins:\n"
                           "- {requires: not CL1.2, declare: int old(int)}\n"
                           "- {requires: not POINTER64, declare: int narrow(int)}\n");
    EXPECT_ANSWERS("--data old.yaml", FIX, {"old", "disabled -cl-std=CL1.1"},
                   {"old(int)", "disabled -cl-std=CL1.1"}, {"narrow", "disabled none"});
    EXPECT_ANSWERS("--data old.yaml", ".message", {"narrow", "narrow needs not POINTER64"},
                   {"old(int)", "old(int) needs not CL1.2; add -cl-std=CL1.1"});
}

Test(why_not, a_literal_becomes_a_double_when_the_fix_brings_doubles)
{
    EXPECT_ANSWERS("-cl-ext=-all", FIX, {"sin(1.0)", "ok none"},
                   {"fmax(double, 1.0)", "disabled -cl-ext=+cl_khr_fp64"},
                   {"fmax(double, 1.0f)", "disabled none"},
                   {"fmax(half2, 1.0)", "disabled -cl-ext=+cl_khr_fp16"},
                   {"fmax(double2, 1.0)", "disabled -cl-ext=+cl_khr_fp64"},
                   {"fmax(int2, 1.0)", "no_match none"});
}

Test(why_not, an_unknown_name_has_no_nearest_overload_and_no_fix)
{
    const clb_profile profile = profile_of((setting){"CL3.0", "+all", "spir"});
    const clb_call call = {{"mine", strlen("mine")}, NULL, 0};
    clb_mismatch nearest;
    clb_fix fix;
    cr_assert_not(clb_nearest_overload(&profile, &call, &nearest));
    cr_assert_not(clb_fix_call(&profile, &call, &fix, &nearest.overload));
}

/* ---- Properties of seeded calls ---- */

enum { CALLS = 500, IMAGE_CALLS = 200 };

typedef struct {
    const char *options;
    lines calls;
} batch;

static void save_lines(const char *path, lines list)
{
    write_file(path, "");
    FILE *file = fopen(path, "w");
    cr_assert(file);
    for (size_t index = 0; index < list.count; index++)
        (void)fprintf(file, "%s\n", list.items[index]);
    cr_assert(fclose(file) == 0);
}

static void expect_all(batch asked, const char *more, bool ok)
{
    save_lines("again", asked.calls);
    char *rest = text("%s", run("builtin-query --json %s %s - <again", asked.options, more).out);
    for (size_t index = 0; index < asked.calls.count; index++) {
        const char *line = next_line(&rest);
        cr_assert(line, "no answer with %s %s", asked.options, more);
        if ((strstr(line, "\"status\": \"ok\"") != NULL) != ok)
            cr_assert_fail("%s %s '%s' should%s be ok", asked.options, more,
                           asked.calls.items[index], ok ? "" : " not");
    }
}

/* The lines that the filter prints of the first answers. */
static lines selected(const char *filter)
{
    char *rest = text("%s", must("jq -r '%s' answers", filter));
    lines found = new_lines(count_of(rest, "\n"));
    for (char *line; (line = next_line(&rest));)
        found.items[found.count++] = line;
    return found;
}

static const char *std_option(clb_version version)
{
    return text("-cl-std=CL%d.%d", version / 100, version / 10 % 10);
}

static void expect_no_flag_is_spare(batch asked, const char *fix)
{
    for (const char *flag = strchr(fix, '+'); flag; flag = strchr(flag + 1, '+'))
        expect_all(asked, text("%.*s%s", (int)(flag - fix), fix, flag + strcspn(flag, ",")), false);
}

/* A lower version must not do with as few options, and no version alone in place of two. */
static void expect_no_version_is_better(batch asked, const char *fix, clb_version own)
{
    const char *flags = strstr(fix, "-cl-ext");
    if (flags == fix)
        return;
    const clb_version raised = clb_version_find(clb_builtins(), fix + strlen("-cl-std="), 5);
    expect_all(asked, "-cl-ext=+all", false);
    clb_version version = 0;
    for (size_t index = 0; (version = clb_version_at(clb_builtins(), index)) != 0; index++) {
        if (version > own && version < raised && flags)
            expect_all(asked, text("%s -cl-ext=+all", std_option(version)), false);
        else if (version > own && (version < raised || flags))
            expect_all(asked, std_option(version), false);
    }
}

static size_t expect_fixes_are_least(const char *options, clb_version own)
{
    lines fixed = selected("select(.fix) | \"\\(.fix | join(\" \"))|\\(.query)\"");
    sort_lines(&fixed);
    for (size_t first = 0; first < fixed.count;) {
        const size_t length = strcspn(fixed.items[first], "|") + 1;
        const char *fix = text("%.*s", (int)length - 1, fixed.items[first]);
        const char *key = fixed.items[first];
        batch alike = {options, new_lines(fixed.count)};
        for (; first < fixed.count && strncmp(fixed.items[first], key, length) == 0; first++)
            alike.calls.items[alike.calls.count++] = fixed.items[first] + length;
        expect_all(alike, fix, true);
        expect_no_flag_is_spare(alike, fix);
        expect_no_version_is_better(alike, fix, own);
    }
    return fixed.count;
}

static void check_refusals(setting chosen, uint64_t seed)
{
    const clb_profile everything = profile_of((setting){"CL3.0", "+all", chosen.target});
    const char *options = query_options(chosen);
    save_lines("any", random_calls(&everything, "", seed, CALLS));
    save_lines("images", random_calls(&everything, "_image", seed, IMAGE_CALLS));
    must("cat any images | builtin-query --json %s - >answers; [ $? = 1 ]", options);
    cr_assert_eq(selected(".status").count, CALLS + IMAGE_CALLS);
    cr_assert_eq(selected("select(.status != \"ok\" and (.message | test(\"^[ -~]+$\") | not) or "
                          ".status == \"invalid\") | .query")
                     .count,
                 0);

    const batch suggested = {options, selected(".suggestion // empty")};
    cr_assert_gt(suggested.calls.count, 20);
    expect_all(suggested, "", true);

    const clb_version own = profile_of(chosen).version;
    const batch hopeless = {options, selected("select(.status == \"no_match\" or .status == "
                                              "\"disabled\" and .fix == null) | .query")};
    clb_version version = 0;
    for (size_t index = 0; (version = clb_version_at(clb_builtins(), index)) != 0; index++) {
        if (version >= own) {
            expect_all(hopeless, std_option(version), false);
            expect_all(hopeless, text("%s -cl-ext=+all", std_option(version)), false);
        }
    }
    cr_assert_gt(expect_fixes_are_least(options, own), 20);
}

Test(why_not, fixes_and_suggestions_hold_in_a_bare_1_0)
{
    check_refusals((setting){"CL1.0", "-all", "spir"}, 1);
}

Test(why_not, fixes_and_suggestions_hold_in_a_full_1_2)
{
    check_refusals((setting){"CL1.2", "+all", "spir64"}, 2);
}

Test(why_not, fixes_and_suggestions_hold_in_a_bare_2_0)
{
    check_refusals((setting){"CL2.0", "-all", "spir64"}, 3);
}

Test(why_not, fixes_and_suggestions_hold_in_a_bare_3_0)
{
    check_refusals((setting){"CL3.0", "-all", "spir"}, 4);
}

Test(why_not, fixes_and_suggestions_hold_without_generic_pointers_or_doubles)
{
    check_refusals((setting){"CL3.0", NO_GENERIC "," NO_FP64 ",-cl_khr_mipmap_image", "spir64"}, 5);
}
