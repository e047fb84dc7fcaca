/* The library's data against what the specifications say. */
#include "support/answers.h"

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
