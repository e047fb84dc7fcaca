/* SPIR-V's own words as queries and in lists: __spirv_* symbols, and the names of instructions. */
#include "support/answers.h"

#define NAMES "\"\\(.status) \" + ([.overloads[].name] | unique | join(\" \"))"
#define IMAGE_2D "PU3AS133__spirv_Image__void_1_0_0_0_0_0_0"

Test(instructions, a_symbol_of_a_core_instruction_has_the_overloads_with_its_types)
{
    EXPECT_ANSWERS(
        "", NAMES,
        {"_Z22__spirv_ControlBarrieriii", "ok barrier sub_group_barrier work_group_barrier"},
        {"__spirv_ControlBarrier(int, int, int)",
         "ok barrier sub_group_barrier work_group_barrier"},
        {"_Z18__spirv_AtomicIAddPU3AS1iiii",
         "ok atom_add atomic_add atomic_fetch_add atomic_fetch_add_explicit"},
        {"_Z25__spirv_ImageRead_Rfloat4" IMAGE_2D "Dv2_i", "ok read_imagef"},
        {"_Z18__spirv_ImageWriteI14ocl_image3d_woDv4_iDv4_fEvT_T0_T1_", "ok write_imagef"},
        {"_Z21__spirv_AtomicFMinEXTPU3AS1fN5__spv5Scope4FlagENS1_19MemorySemanticsMask4FlagEf",
         "ok atomic_fetch_min atomic_fetch_min_explicit"},
        {"_Z34__spirv_ConvertFToU_Ruchar_sat_rtpf", "ok convert_uchar_sat_rtp"},
        {"_Z40__spirv_GenericCastToPtrExplicit_ToLocalPvi", "ok to_local"},
        {"_Z20__spirv_SDotKHR_RintDv4_cS_", "ok dot"},
        {"_Z17__spirv_ocl_fractDF16_PU3AS0DF16_", "ok fract"},
        {"_Z22__spirv_ocl_nan__Rhalft", "ok nan"}, {"_Z16__spirv_BitCounti", "ok popcount"},
        {"__spirv_ImageQueryLevels", "ok get_image_num_mip_levels"},
        {"_Z22__spirv_ControlBarrierf", "unknown "}, {"_Z12__spirv_IAddii", "unknown "},
        {"_Z15__spirv_Unheardi", "unknown "}, {"_Z19__spirv_IsNan_Rwhatf", "unknown "});
    EXPECT_ANSWERS("-cl-ext=-all", ".status", {"_Z13__spirv_IsNand", "disabled"},
                   {"_Z13__spirv_IsNanf", "ok"});
}

Test(instructions, a_built_in_variable_is_read_as_a_function_or_as_itself)
{
    static const char found[] = "ok get_global_id";
    EXPECT_ANSWERS(
        "", NAMES, {"_Z33__spirv_BuiltInGlobalInvocationIdi", found},
        {"__spirv_BuiltInGlobalInvocationId", found}, {"@__spirv_BuiltInGlobalInvocationId", found},
        {"_Z28__spirv_GlobalInvocationId_xv", found}, {"__spirv_BuiltInFragCoord", "unknown "});
}

Test(instructions, a_name_lists_the_builtins_that_become_it)
{
    EXPECT_ANSWERS("", NAMES, {"OpImageQueryLevels", "ok get_image_num_mip_levels"},
                   {"fmin_common", "ok min"}, {"fmin", "ok fmin"}, {"OpFmaKHR", "ok fma"},
                   {"OpImageWrite", "ok write_imagef write_imageh write_imagei write_imageui"},
                   {"WorkgroupId", "ok get_group_id"}, {"OpIAdd", "unknown "},
                   {"OpExtInst", "unknown "}, {"OpImageRead_x", "unknown "},
                   {"OpWorkgroupId", "unknown "});
    EXPECT_ANSWERS("-cl-ext=-all", ".fix[]",
                   {"OpGroupNonUniformBallot", "-cl-ext=+cl_khr_subgroup_ballot"});
    assert_has(must("builtin-query OpImageWrite"), "write_imageui");
    assert_has(run("builtin-query OpIAdd").out, "OpIAdd; a kernel needs none for it");
}

Test(instructions, a_list_passes_what_needs_no_builtin_and_refuses_what_is_not_known)
{
    write_file(
        "list",
        "U _Z17__spirv_IAddCarryii\nU _Z20__spirv_SpecConstantii\nU __spirv_BuiltInWorkgroupId\n");
    expect_warning("--uses list", "");
    assert_has(must("builtin-query --uses list"), "has 1 of the 1 builtin");
    const outcome done = run("echo 'U _Z21__spirv_FSigmoidINTELf' | builtin-query --uses -");
    cr_assert_eq(done.status, 1);
    assert_has(done.out, "no builtin is known to become this instruction");
}

Test(instructions, any_symbol_gives_its_name_and_parameters)
{
    EXPECT_ANSWERS("", "\"\\(.status) \\(.symbol.name)(\\(.symbol.params | join(\", \")))\"",
                   {"_Z9acme_blur14ocl_image2d_roDv2_fPU3AS1S0_",
                    "unknown acme_blur(read_only image2d_t, float2, global float2 *)"},
                   {"_Z3sinDv4_f", "ok sin(float4)"},
                   {"_Z3logPU3AS2Kcz", "no_match log(constant const char *, ...)"},
                   {"dot(float vector[4], float vector[4])", "ok dot(float4, float4)"});
    const outcome done = run("builtin-query _Z11read_imagei14ocl_image3d_ro11ocl_samplerDv4_if");
    cr_assert_eq(done.status, 1);
    assert_has(done.out, "int4");
    assert_has(done.out, "float4");
}
