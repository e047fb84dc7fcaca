/* What people read of a name, of an extension, and of two profiles side by side. */
#include "support/answers.h"

#include <stdlib.h>

Test(listings, a_listing_fits_a_screen)
{
    static const struct {
        const char *query;
        size_t lines;
    } limits[] = {
        {"max", 24}, {"shuffle", 24}, {"sin", 24}, {"convert_*", 120}, {"read_imagei", 60}};
    for (size_t index = 0; index < COUNT(limits); index++) {
        const char *out = must("builtin-query '%s'", limits[index].query);
        assert_has(out, ")\n");
        cr_expect_leq(count_of(out, "\n"), limits[index].lines, "%s", out);
    }
}

Test(listings, each_explicit_atomic_folds_into_45_lines)
{
    char *names = text("%s\n", answers("", "atomic_*_explicit", ".query"));
    cr_assert_gt(count_of(names, "\n"), 12);
    for (const char *name; (name = next_line(&names));) {
        const char *out = must("builtin-query %s", name);
        assert_has(out, text(" %s(", name));
        cr_expect_leq(count_of(out, "\n"), 45, "%s", out);
    }
}

Test(listings, a_listing_says_what_the_name_does_and_what_each_variable_is)
{
    const char *out = must("builtin-query mad24");
    assert_has(out, "24 bits");
    assert_has(out, "  always:\n"
                    "    Tn mad24(Tn x, Tn y, Tn z)\n"
                    "  where T is int or uint\n"
                    "  where n is nothing, 2, 3, 4, 8 or 16\n");
    assert_has(out, "\n  see        https://");
    assert_has(must("builtin-query 'convert_*'"), "\n  For example, convert_char: Converts");
}

static const char three_kinds[] =
    "format: 1\nflags: [cl_a, cl_b, cl_c]\nbuiltins:\n"
    "- {requires: cl_a and cl_b, summary: Second., declare: 'int acme(float, float)'}\n"
    "- {requires: cl_a, summary: First., declare: int acme(int)}\n"
    "- {requires: cl_a and (cl_b or cl_c), summary: First., declare: int acme(event_t)}\n";

Test(listings, each_summary_stands_with_its_overloads_and_a_shared_gate_is_said_once)
{
    write_file("o.yaml", three_kinds);
    cr_assert_str_eq(must("builtin-query --data o.yaml acme"),
                     "acme: 3 overloads in CL3.0 on spir64, all with cl_a\n"
                     "- First.\n"
                     "    int acme(int)\n"
                     "  with cl_b or cl_c:\n"
                     "    int acme(event_t)\n"
                     "- Second.\n"
                     "  with cl_b:\n"
                     "    int acme(float, float)\n");
    cr_assert_eq(count_of(must("builtin-query read_imagei"), "__opencl_c_images"), 1);
}

Test(listings, hidden_overloads_are_counted_with_the_options_that_show_them)
{
    write_file("o.yaml", three_kinds);
    assert_has(must("builtin-query --data o.yaml -cl-ext=-cl_b,-cl_c acme"),
               "  hidden     2 more with -cl-ext=+cl_b\n");
    const char *const bare = "-cl-std=CL1.2 -cl-ext=-all";
    const size_t shown = count_of(answers(bare, "write_imagef", ".overloads[].name"), "write");
    char *hidden =
        text("%s\n", answers(bare, "write_imagef", ".hidden[0] | .count, (.fix | join(\" \"))"));
    const size_t more = strtoul(next_line(&hidden), NULL, 10);
    const char *fixed = text("%s %s", bare, next_line(&hidden));
    cr_assert_gt(more, 0);
    cr_assert_eq(count_of(answers(fixed, "write_imagef", ".overloads[].name"), "write"),
                 shown + more);
    EXPECT_ANSWERS(bare, ".hidden | [length, .[-1].fix]", {"write_imagef", "[4,null]"},
                   {"mad24", "[0,null]"});
}

Test(listings, an_extension_that_is_off_says_what_turns_it_on)
{
    EXPECT_ANSWERS("-cl-ext=-all,+cl_khr_depth_images,+cl_khr_fp16", ".fix",
                   {"cl_khr_subgroup_ballot", "[\"-cl-ext=+cl_khr_subgroup_ballot\"]"},
                   {"cl_khr_depth_images", "[\"-cl-ext=+__opencl_c_images\"]"},
                   {"cl_khr_fp16", "null"}, {"cl_khr_icd", "null"});
    assert_has(must("builtin-query -cl-std=CL1.2 __opencl_c_pipes"),
               "  to use it  -cl-std=CL2.0\n");
}

Test(listings, a_listing_warns_of_what_a_caller_must_know)
{
    assert_has(must("builtin-query sub_group_ballot"), "  convergent it matters which work-items");
    assert_has(must("builtin-query mem_fence"), "  deprecated since CL2.0\n");
    assert_has(must("builtin-query printf"), "  constant   format must be known at compile time\n");
    assert_has(must("builtin-query write_imagei"), "  SPIR-V     OpImageWrite\n");
    assert_has(must("builtin-query 'as_float*'"), "  generic    gentype is a type that the call");
    write_file("more.yaml", "format: 1\nbuiltins:\n- declare: void mem_fence(float, float)\n"
                            "- declare: [float2 mine2(gentype), float4 mine4(gentype)]\n");
    assert_has(must("builtin-query --data more.yaml 'mine*'"), "for example, mine2 is generic");
    assert_has(must("builtin-query --data more.yaml mem_fence"), "since CL2.0, for ");
}

Test(listings, the_simplest_gate_comes_first)
{
    assert_has(must("builtin-query nan | grep ':$' | sed -n 1p"), "always");
}

Test(listings, image_functions_are_never_folded)
{
    const char *const prototypes =
        "builtin-query %s '*_image*' | grep '^    .*(.*)$' | tr -s ' ' | sort";
    const char *expanded = must(prototypes, "--expand");
    cr_assert_gt(count_of(expanded, "read_imagei("), 30);
    cr_assert(strcmp(must(prototypes, ""), expanded) == 0);
}

Test(listings, expand_gives_the_overloads_and_nothing_else)
{
    cr_assert_str_eq(must("builtin-query --expand -cl-ext=-cl_khr_fp16 cross"),
                     "cross: 4 overloads in CL3.0 on spir64\n"
                     "  always:\n"
                     "    float3 cross(float3 p0, float3 p1)\n"
                     "    float4 cross(float4 p0, float4 p1)\n"
                     "  with cl_khr_fp64:\n"
                     "    double3 cross(double3 p0, double3 p1)\n"
                     "    double4 cross(double4 p0, double4 p1)\n");
    assert_has(must("builtin-query -cl-std=clc++2021 cross"), " in CLC++2021 on spir64\n");
}

/* The signatures in a run's JSON, sorted. */
static void write_signatures(const char *path, const char *arguments, const char *condition)
{
    must("builtin-query --json %s | jq -r '.overloads[] | select(%s) | "
         "\"\\(.returns) \\(.name)\\(.params)\"' | sort >%s",
         arguments, condition, path);
}

Test(listings, an_extension_has_the_overloads_that_a_profile_loses_or_gains_by_it)
{
    write_signatures("with", "'*sub_group*'", "true");
    write_signatures("without", "-cl-ext=-cl_khr_subgroup_ballot '*sub_group*'", "true");
    write_signatures("lost", "cl_khr_subgroup_ballot", "true");
    write_signatures("gained", "-cl-ext=-cl_khr_subgroup_ballot cl_khr_subgroup_ballot", "true");
    assert_has(read_file("lost"), "uint4 sub_group_ballot[");
    must("comm -23 with without | cmp - lost && cmp lost gained");
    assert_has(must("builtin-query cl_khr_subgroup_ballot"), " sub_group_ballot(int predicate)\n");
}

Test(listings, an_extension_tells_its_types_its_constants_its_needs_and_its_history)
{
    EXPECT_ANSWERS("", ".extension | [.enabled, .twin, .since, .core, .mandatory, .needs]",
                   {"cl_khr_fp64", "[true,\"__opencl_c_fp64\",null,\"CL1.2\",[],[]]"},
                   {"cl_khr_subgroup_rotate", "[true,null,null,\"CL3.1\",[\"CL3.1\"],[]]"},
                   {"cl_khr_mipmap_image", "[true,null,null,null,[],[\"__opencl_c_images\"]]"},
                   {"__opencl_c_pipes", "[true,null,\"CL2.0\",null,[\"CL2.0\"],"
                                        "[\"__opencl_c_generic_address_space\"]]"},
                   {"cl_amd_printf", "[false,null,null,null,[],[]]"},
                   {"cl_khr_icd", "[null,null,null,null,[],[]]"});
    const char *out = must("builtin-query cl_khr_fp64");
    assert_has(out, "  core       since CL1.2\n  types      double, atomic_double\n");
    assert_has(out, " M_PI,");
    assert_has(out, " convert_* (");
    assert_lacks(out, "M_PI_F");
}

Test(listings, an_extension_that_changes_nothing_says_why)
{
    assert_has(must("builtin-query cl_khr_icd"), "a registered extension that adds no");
    assert_has(must("builtin-query -cl-std=CL1.2 __opencl_c_pipes"), "no effect before CL2.0");
    assert_has(must("builtin-query -cl-ext=-all __opencl_c_pipes"), "until the profile has what");
    assert_has(must("builtin-query -cl-ext=-all cl_khr_mipmap_image"),
               "also need, such as __opencl_c_images");
    const char *core = must("builtin-query -cl-std=CL3.1 cl_khr_subgroup_rotate");
    assert_has(core, "whether it is asked for or not");
    assert_has(core, " sub_group_rotate (11)");
    EXPECT_ANSWERS("", "\"\\(.status) \\(.suggestion)\"",
                   {"cl_khr_subgroup_balot", "unknown cl_khr_subgroup_ballot"});
}

Test(listings, an_extension_that_the_device_lists_is_no_misspelling)
{
    const char *const options = "-cl-std=CL2.0 --extensions 'cl_khr_subgroups cl_acme_subgroups'";
    EXPECT_ANSWERS(options, "\"\\(.status) \\(.extension.enabled) \\(.suggestion)\"",
                   {"cl_acme_subgroups", "ok true null"},
                   {"cl_khr_subgroup", "unknown null cl_khr_subgroups"});
    assert_has(must("builtin-query %s cl_acme_subgroups", options), "the device lists it");
}

Test(listings, the_text_of_a_call_has_the_spirv_that_its_json_has)
{
    static const char *const calls[] = {"intel_sub_group_block_read_us(image2d_t, int2)",
                                        "read_imagef(image2d_msaa_t, int2, int)",
                                        "write_imageui(image3d_t write_only, int4, int, uint4)",
                                        "sub_group_non_uniform_scan_inclusive_add(half)",
                                        "atomic_fetch_min(atomic_double *, double)"};
    for (size_t index = 0; index < COUNT(calls); index++) {
        const char *out = must("builtin-query '%s'", calls[index]);
        char *words = text("%s\n", answers("", calls[index],
                                           ".overloads[0].instruction | .op, .capabilities[], "
                                           ".extensions[], (.scope, .group_operation | values)"));
        assert_has(words, "Op");
        for (const char *word; (word = next_line(&words));)
            assert_has(out, word);
    }
}

Test(listings, the_extensions_are_listed_whole_or_by_a_pattern)
{
    const char *all = must("builtin-query --list-extensions -cl-ext=-cl_khr_fp16 | tr -s ' '");
    assert_has(all, "\ncl_khr_fp16 off\ncl_khr_fp64 on core in CL1.2\n");
    assert_lacks(all, "CPP_VERSION");
    cr_assert_str_eq(answers("", "cl_khr_mipmap*", ".extension.name"),
                     "cl_khr_mipmap_image\ncl_khr_mipmap_image_writes");
}

Test(listings, versus_lists_exactly_what_only_one_profile_has)
{
    const char *const names = "'[f-w]*'";
    const char *const first = "-cl-std=CL1.2 -cl-ext=-cl_khr_fp16";
    const char *const second = "-cl-std=CL2.0 -cl-ext=-cl_khr_fp64 --target=spir";
    write_signatures("first", text("%s %s", first, names), "true");
    write_signatures("second", text("%s %s", second, names), "true");
    const char *both = text("%s --versus %s %s", first, second, names);
    write_signatures("only_first", both, ".side == \"first\"");
    write_signatures("only_second", both, ".side == \"second\"");
    must("[ -s only_first ] && [ -s only_second ] && comm -23 first second | cmp - only_first && "
         "comm -13 first second | cmp - only_second");
}

Test(listings, versus_mangles_for_each_side_and_gives_types_and_constants_a_side)
{
    cr_assert_str_eq(
        must(
            "builtin-query --json -cl-ext=-cl_khr_fp16 --versus -cl-ext=-cl_khr_fp64 --target=spir "
            "vstore2 half M_PI | jq -r '.side // .overloads[].mangled'"),
        "_Z7vstore2Dv2_dmPU3AS4d\n_Z7vstore2Dv2_DhjPU3AS4Dh\nfirst\nsecond\n");
}

Test(listings, versus_sums_up_by_gate_and_name)
{
    const char *out = must("builtin-query -cl-ext=-all --versus -cl-std=CL3.1 -cl-ext=-all");
    assert_has(out, "only in the first, CL3.0 on spir64: nothing\nonly in the second, CL3.1 on");
    assert_has(out, "  with cl_khr_subgroup_rotate:\n"
                    "    sub_group_clustered_rotate (9), sub_group_rotate (9)\n");
    assert_has(
        must("builtin-query -cl-std=CL1.2 -cl-ext=-cl_khr_fp16 --versus work_group_reduce_add"),
        "  with CL3.0:\n    work_group_reduce_add (6)\n"
        "  with CL3.0 and cl_khr_fp16:\n    work_group_reduce_add (1)\n");
    assert_has(must("builtin-query --expand --versus -cl-ext=-cl_khr_fp16 cross"),
               "  with cl_khr_fp16:\n    half3 cross(half3 p0, half3 p1)\n");
    const outcome slip = run("builtin-query --versus -cl-std=CL1.2 crosss");
    cr_assert_eq(slip.status, 1);
    assert_has(slip.out, "matches no builtin");
}

Test(listings, a_constant_a_type_and_an_extension_say_what_they_mean)
{
    static const char *const entries[][2] = {
        {"CLK_ADDRESS_CLAMP", "constant"}, {"kernel_exec", "constant"},
        {"write_only image3d_t", "type"},  {"float4", "type"},
        {"cl_khr_fp16", "extension"},      {"cl_khr_icd", "extension"}};
    for (size_t index = 0; index < COUNT(entries); index++) {
        const char *summary =
            answers("", entries[index][0], text(".%s.summary // empty", entries[index][1]));
        const char *out = must("builtin-query '%s' | tr -s ' \\n' ' '", entries[index][0]);
        cr_assert_gt(strlen(summary), 20, "%s", entries[index][0]);
        assert_has(out, summary);
    }
    assert_has(must("builtin-query CLK_ADDRESS_CLAMP"), "\n  see        https://");
    assert_has(must("builtin-query sampler_t"),
               "CLK_FILTER_NEAREST = 0x10\n               Gives the");
}

Test(listings, an_answer_has_the_accuracy_and_what_an_image_function_takes)
{
    assert_has(must("builtin-query sin"), "  accuracy   4 ulp, for float and double\n");
    const char *out = must("builtin-query 'read_imagei(image2d_t, sampler_t, int2)'");
    assert_has(out, "\n             coord: ");
    assert_has(out, "  formats    CLK_SIGNED_INT8, ");
    assert_has(out, "kernel void ");
}

Test(listings, a_constant_sampler_that_is_undefined_for_the_call_draws_a_warning)
{
    const char *const call = "read_imageui(image3d_t, %s, float4)";
    EXPECT_ANSWERS(
        "", "\"\\(.status) \\(.warning != null)\"",
        {text(call, "CLK_ADDRESS_CLAMP | CLK_FILTER_LINEAR"), "ok true"},
        {text(call, "(sampler_t)0x24"), "ok true"},
        {text(call, "CLK_ADDRESS_REPEAT | CLK_FILTER_NEAREST"), "ok true"},
        {text(call, "CLK_ADDRESS_CLAMP | CLK_FILTER_NEAREST"), "ok false"},
        {text(call, "sampler_t"), "ok false"}, {text(call, "int | 0x20"), "ok false"},
        {"read_imagef(image3d_t, CLK_ADDRESS_CLAMP | CLK_FILTER_LINEAR, float4)", "ok false"});
    expect_warning("'read_imagei(image2d_t, CLK_FILTER_LINEAR, float2)'", "CLK_FILTER_LINEAR");
}
