/* The library's data against what the specifications say. */
#include "clbuiltins/calls.h"
#include "clbuiltins/constants.h"
#include "support/answers.h"
#include "support/judge.h"

#define EMBEDDED "-cl-ext=-all,+__EMBEDDED_PROFILE__ "
#define ARRAY_WRITE "write_imagef(write_only image2d_array_t, int4, float4)"

Test(library, an_embedded_device_may_lack_array_writes_only_before_2_0)
{
    EXPECT_ANSWERS(EMBEDDED "-cl-std=CL1.2", ".status", {ARRAY_WRITE, "disabled"});
    EXPECT_ANSWERS(EMBEDDED "-cl-std=CL2.0", ".status", {ARRAY_WRITE, "ok"},
                   {"write_imagef(write_only image2d_array_depth_t, int4, float)", "ok"});
}

Test(library, only_an_image_with_levels_is_asked_for_its_size_at_one)
{
    EXPECT_ANSWERS("", ".overloads[0].instruction | [.op, .operands[]] | join(\" \")",
                   {"get_image_width(image2d_t)", "OpImageQuerySizeLod arg0 uint0"},
                   {"get_image_width(image1d_buffer_t)", "OpImageQuerySize arg0"},
                   {"get_image_height(image2d_msaa_t)", "OpImageQuerySize arg0"},
                   {"get_image_dim(image2d_msaa_depth_t)", "OpImageQuerySize arg0"},
                   {"get_image_array_size(image2d_array_msaa_t)", "OpImageQuerySize arg0"});
}

Test(library, a_sampled_depth_is_one_of_four_elements)
{
    EXPECT_ANSWERS("", ".overloads[0].instruction.result",
                   {"read_imagef(image2d_depth_t, sampler_t, int2)", "elements4"},
                   {"read_imagef(image2d_array_depth_t, sampler_t, float4, float)", "elements4"},
                   {"read_imagef(image2d_depth_t, int2)", "null"});
}

Test(library, the_32_bit_atomics_of_1_x_are_deprecated_in_both_spellings)
{
    EXPECT_ANSWERS("", ".overloads[0].deprecated", {"atomic_add(global int *, int)", "CL2.0"},
                   {"atom_add(global int *, int)", "CL2.0"}, {"atom_inc(local uint *)", "CL2.0"},
                   {"atom_add(global long *, long)", "null"});
}

Test(library, a_function_whose_argument_must_be_uniform_is_convergent)
{
    EXPECT_ANSWERS("", ".overloads[0].convergent == true",
                   {"sub_group_inverse_ballot(uint4)", "true"},
                   {"sub_group_ballot_bit_count(uint4)", "false"});
}

Test(library, a_constant_arrives_with_its_version_or_its_extension)
{
    EXPECT_ANSWERS("-cl-std=CL1.0", ".status", {"CLK_ADDRESS_MIRRORED_REPEAT", "disabled"});
    EXPECT_ANSWERS("-cl-std=CL1.1", ".status", {"CLK_ADDRESS_MIRRORED_REPEAT", "ok"},
                   {"__func__", "disabled"}, {"CLK_UNSIGNED_INT_RAW10_EXT", "disabled"});
    EXPECT_ANSWERS("-cl-std=CL1.2", ".status", {"__func__", "ok"},
                   {"CLK_UNSIGNED_INT_RAW10_EXT", "ok"}, {"CLK_UNORM_INT_2_101010_EXT", "ok"},
                   {"CLK_UNORM_10X6_EXT", "ok"});
}

Test(library, an_atomic_counter_can_be_stepped_where_its_extension_is_on)
{
    EXPECT_ANSWERS("-cl-std=CL1.1 -cl-ext=-all,+cl_ext_atomic_counters_32",
                   "[.status, (select(.status == \"ok\") | .overloads[0].returns)] | join(\" \")",
                   {"atomic_inc(counter32_t)", "ok uint"}, {"atomic_dec(counter32_t)", "ok uint"},
                   {"atomic_inc(counter64_t)", "disabled"},
                   {"atomic_add(counter32_t, 1)", "no_match"});
    EXPECT_ANSWERS("", ".overloads[0] | [.returns, .deprecated, .instruction] | tostring",
                   {"atomic_dec(counter64_t)", "[\"ulong\",null,null]"});
}

Test(library, the_fields_of_a_sampler_have_the_numbers_of_their_constants)
{
    const clb_profile profile = profile_of((setting){"CL3.0", "+all", "spir64"});
    size_t count = 0;
    for (clb_fact_key key = CLB_FACT_SAMPLER_COORDINATES; key <= CLB_FACT_SAMPLER_UNNORMALIZED;
         key++) {
        clb_value field;
        for (size_t at = 0; clb_fact_enumerator(clb_builtin_calls(), key, at, &field); at++) {
            clb_definition defined;
            cr_assert_eq(clb_definition_find(&profile, clb_builtin_constants(), field.text,
                                             strlen(field.text), &defined),
                         CLB_OK);
            cr_assert_eq(defined.integer, field.number, "%s", field.text);
            count++;
        }
    }
    cr_assert_eq(count, 12);
}

#define SCALED "CLK_NORMALIZED_COORDS_TRUE"

Test(library, a_read_is_undefined_with_just_the_samplers_that_the_specification_rules_out)
{
    static const exchange reads[] = {
        {"read_imagef(image2d_t, CLK_FILTER_LINEAR | CLK_ADDRESS_CLAMP, float2)", ""},
        {"read_imagef(image2d_t, CLK_FILTER_LINEAR, int2)", "CLK_FILTER_LINEAR"},
        {"read_imageh(image3d_t, CLK_FILTER_NEAREST | " SCALED ", int4)", SCALED},
        {"read_imagei(image2d_t, CLK_FILTER_LINEAR | " SCALED ", float2)", "CLK_FILTER_LINEAR"},
        {"read_imagei(image2d_t, CLK_FILTER_NEAREST | CLK_ADDRESS_REPEAT | " SCALED ", float2)",
         ""},
        {"read_imagef(image2d_depth_t, CLK_FILTER_NEAREST | CLK_ADDRESS_REPEAT, float2)",
         "CLK_ADDRESS_REPEAT and CLK_NORMALIZED_COORDS_FALSE"},
        {"read_imagef(image2d_t, CLK_FILTER_LINEAR, float2, float)", "CLK_NORMALIZED_COORDS_FALSE"},
        {"read_imagef(image2d_t, CLK_FILTER_LINEAR | " SCALED ", float2, float2, float2)", ""},
    };
    for (const exchange *each = reads; each < reads + COUNT(reads); each++)
        expect_warning(text("'%s'", each->query), each->expected);
}

Test(library, two_macros_are_deprecated)
{
    EXPECT_ANSWERS("", ".constant.deprecated", {"__ROUNDING_MODE__", "CL1.1"},
                   {"__OPENCL_VERSION__", "CL2.1"}, {"__OPENCL_C_VERSION__", "null"});
}

Test(library, grep_finds_all_about_a_function_in_one_file)
{
    static const exchange homes[] = {
        {"sub_group_ballot_bit_count", "khr/subgroup_ballot.yaml\n"},
        {"bitfield_insert", "khr/extended_bit_ops.yaml\n"},
        {"atom_cmpxchg", "core/legacy_atomics.yaml\n"},
        {"atomic_fetch_or_explicit", "core/atomics.yaml\n"},
        {"work_group_reduce_add", "core/work_groups.yaml\n"},
        {"arm_dot_acc_sat", "vendor/arm.yaml\n"},
    };
    for (const exchange *each = homes; each < homes + COUNT(homes); each++)
        cr_assert_str_eq(must("cd \"$ROOT/data\" && grep -rlw %s -- *", each->query),
                         each->expected);
}
