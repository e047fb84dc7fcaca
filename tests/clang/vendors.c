/* The vendor overlays, and the parts of the core library that Clang cannot judge. */
#include "support/shell.h"

#define AVC "intel_sub_group_avc_"
#define AVC_FLAG "cl_intel_device_side_avc_motion_estimation"
#define MATRIX_FLAG "cl_intel_subgroup_matrix_multiply_accumulate"

static const char *ask(const char *options, const char *query)
{
    const outcome done = run("builtin-query --json %s '%s'", options, query);
    cr_assert_str_empty(done.err);
    return done.out;
}

static void check_status(const char *options, const char *query, const char *status)
{
    assert_has(ask(options, query), text("\"status\": \"%s\"", status));
}

typedef struct {
    const char *flags; /* all that the call needs, and the first is the extension */
    const char *call, *returns, *symbol;
} example;

static void check_examples(const example *examples)
{
    for (const example *each = examples; each->flags; each++) {
        const char *answer = ask(text("-cl-ext=-all,%s", each->flags), each->call);
        assert_has(answer, "\"status\": \"ok\"");
        assert_has(answer, text("\"returns\": \"%s\"", each->returns));
        assert_has(answer, text("\"mangled\": \"%s\"", each->symbol));
        const int length = (int)strcspn(each->flags, ",");
        check_status(text("-cl-ext=-all,%s,-%.*s", each->flags, length, each->flags), each->call,
                     "disabled");
    }
}

Test(vendors, each_amd_and_arm_extension_brings_its_functions)
{
    check_examples((const example[]){
        {"cl_amd_media_ops", "amd_unpack2(uint4)", "float4", "_Z11amd_unpack2Dv4_j"},
        {"cl_amd_media_ops2", "amd_bfe(int2, uint2, uint2)", "int2", "_Z7amd_bfeDv2_iDv2_jS0_"},
        {"cl_arm_integer_dot_product_int8", "arm_dot(char4, char4)", "int", "_Z7arm_dotDv4_cS_"},
        {"cl_arm_integer_dot_product_accumulate_int8", "arm_dot_acc(uchar4, uchar4, 0)", "uint",
         "_Z11arm_dot_accDv4_hS_j"},
        {"cl_arm_integer_dot_product_accumulate_int16", "arm_dot_acc(short2, short2, 0)", "int",
         "_Z11arm_dot_accDv2_sS_i"},
        {"cl_arm_integer_dot_product_accumulate_saturate_int8", "arm_dot_acc_sat(char4, char4, 0)",
         "int", "_Z15arm_dot_acc_satDv4_cS_i"},
        {"cl_arm_core_id", "arm_get_core_id()", "uint", "_Z15arm_get_core_idv"},
        {"cl_arm_controlled_kernel_termination", "arm_terminate_kernel(1)", "void",
         "_Z20arm_terminate_kernel22arm_termination_reason"},
        {0}});
}

Test(vendors, each_imagination_extension_brings_its_functions)
{
    check_examples((const example[]){
        {"cl_img_bitwise_ops,__opencl_img_bit_interleave", "img_bit_interleave(int4, int4)", "int4",
         "_Z18img_bit_interleaveDv4_iS_"},
        {"cl_img_swap_ops,__opencl_img_swap", "img_swap_x(int)", "int", "_Z10img_swap_xi"},
        {"cl_img_matrix_multiply,__opencl_img_dot_interleaved",
         "img_dot_interleaved(float2, local float4 *)", "float2",
         "_Z19img_dot_interleavedDv2_fPU3AS3Dv4_f"},
        {"cl_img_memory_management,__opencl_img_cache", "img_cache_flush(0)", "void",
         "_Z15img_cache_flush16cache_target_img"},
        {0}});
}

Test(vendors, each_intel_sub_group_extension_brings_its_functions)
{
    check_examples((const example[]){
        {"cl_intel_subgroups", "intel_sub_group_shuffle_up(int3, int3, 1)", "int3",
         "_Z26intel_sub_group_shuffle_upDv3_iS_j"},
        {"cl_intel_subgroups_char", "intel_sub_group_reduce_max(uchar)", "uchar",
         "_Z26intel_sub_group_reduce_maxh"},
        {"cl_intel_subgroups_short", "intel_sub_group_block_read_us16(global ushort *)", "ushort16",
         "_Z31intel_sub_group_block_read_us16PU3AS1Kt"},
        {"cl_intel_subgroups_long", "intel_sub_group_block_read_ui2(global uint *)", "uint2",
         "_Z30intel_sub_group_block_read_ui2PU3AS1Kj"},
        {"cl_intel_subgroup_local_block_io", "intel_sub_group_block_write(local uint *, 1)", "void",
         "_Z27intel_sub_group_block_writePU3AS3jj"},
        {"cl_intel_subgroup_buffer_prefetch", "intel_sub_group_block_prefetch_uc4(global uchar *)",
         "void", "_Z34intel_sub_group_block_prefetch_uc4PU3AS1Kh"},
        {"cl_intel_media_block_io,__opencl_c_images",
         "intel_sub_group_media_block_read_uc2(int2, 4, 1, image2d_t)", "uchar2",
         "_Z36intel_sub_group_media_block_read_uc2Dv2_iii14ocl_image2d_ro"},
        {"cl_intel_subgroup_2d_block_io",
         "intel_sub_group_2d_block_read_8b_1r32x2c(global void *, 1, 1, 1, int2, private ushort *)",
         "void", "_Z40intel_sub_group_2d_block_read_8b_1r32x2cPU3AS1viiiDv2_iPt"},
        {0}});
}

Test(vendors, each_other_intel_extension_brings_its_functions)
{
    check_examples((const example[]){
        {"cl_intel_split_work_group_barrier", "intel_work_group_barrier_wait(1, memory_scope)",
         "void", "_Z29intel_work_group_barrier_waitj12memory_scope"},
        {"cl_intel_bfloat16_conversions", "intel_convert_bfloat163_as_ushort3(float3)", "ushort3",
         "_Z34intel_convert_bfloat163_as_ushort3Dv3_f"},
        {MATRIX_FLAG, "intel_sub_group_u4_i4_matrix_mad_k64(ushort2, int8, int2)", "int2",
         "_Z36intel_sub_group_u4_i4_matrix_mad_k64Dv2_tDv8_iDv2_i"},
        {MATRIX_FLAG "_tf32", "intel_sub_group_tf32_tf32_matrix_mad_k8(float4, float8, float8)",
         "float8", "_Z39intel_sub_group_tf32_tf32_matrix_mad_k8Dv4_fDv8_fS0_"},
        {"cl_intel_subgroup_split_matrix_multiply_accumulate",
         "intel_sub_group_f16_f16_split_matrix_mad_k16(int, int8, float2)", "float2",
         "_Z44intel_sub_group_f16_f16_split_matrix_mad_k16iDv8_iDv2_f"},
        {AVC_FLAG, AVC "ime_convert_to_mce_result(" AVC "ime_result_t)", AVC "mce_result_t",
         "_Z45" AVC "ime_convert_to_mce_result36ocl_" AVC "ime_result_t"},
        {0}});
}

Test(vendors, the_khronos_extensions_that_clang_lacks_bring_their_functions)
{
    check_examples((const example[]){
        {"cl_khr_work_group_uniform_arithmetic", "work_group_scan_inclusive_mul(float)", "float",
         "_Z29work_group_scan_inclusive_mulf"},
        {"cl_khr_async_work_group_copy_fence", "async_work_group_copy_fence(1)", "void",
         "_Z27async_work_group_copy_fencej"},
        {"cl_khr_extended_async_copies",
         "async_work_group_copy_2D2D(local int *, 0, global int *, 0, 4, 8, 8, 8, 8, 0)", "event_t",
         "_Z26async_work_group_copy_2D2DPU3AS3vmPU3AS1Kvmmmmmm9ocl_event"},
        {0}});
}

Test(vendors, opencl_3_1_makes_six_extensions_core)
{
    static const char *const calls[] = {"bit_reverse(int)",
                                        "dot_4x8packed_ss_int(uint, uint)",
                                        "sub_group_broadcast(char2, uint)",
                                        "sub_group_rotate(int, int)",
                                        "sub_group_shuffle(int, uint)",
                                        "sub_group_shuffle_up(int, uint)",
                                        NULL};
    for (const char *const *call = calls; *call; call++) {
        check_status("-cl-std=CL3.0 -cl-ext=-all,+__opencl_c_subgroups", *call, "disabled");
        check_status("-cl-std=CL3.1 -cl-ext=-all", *call, "ok");
    }
    check_status("-cl-std=CL3.1 -cl-ext=-all", "dot(char4, char4)", "disabled");
}

Test(vendors, a_function_waits_for_its_version_and_its_feature)
{
    check_status("-cl-std=CL1.1", "arm_dot(char4, char4)", "disabled");
    check_status("-cl-std=CL1.2", "arm_dot(char4, char4)", "ok");
    check_status("-cl-std=CL1.0", "intel_work_group_barrier_arrive(1)", "ok");
    check_status("-cl-std=CL1.2", "intel_work_group_barrier_arrive(1, 1)", "disabled");
    check_status("-cl-ext=-__opencl_img_cache", "img_cache_flush(0)", "disabled");
    check_status("-cl-ext=-__opencl_img_cache", "img_fence(0)", "ok");
    check_status("-cl-ext=-cl_intel_subgroups_char", "intel_sub_group_block_read_uc(local uchar *)",
                 "disabled");
}

/* Clang's header has none of these before 2.0, and its _ui writes take a read_only image. */
Test(vendors, block_writes_take_a_writable_image_from_opencl_1_2_on)
{
    const char *answer =
        ask("-cl-std=CL1.2", "intel_sub_group_block_write_ui(write_only image2d_t, int2, uint)");
    assert_has(answer, "\"status\": \"ok\"");
    assert_has(answer, "\"op\": \"OpSubgroupImageBlockWriteINTEL\"");
    assert_has(answer, "[\"ImageBasic\", \"SubgroupImageBlockIOINTEL\"]");
    check_status("", "intel_sub_group_block_write_ui(read_only image2d_t, int2, uint)", "no_match");
}

Test(vendors, motion_estimation_types_are_distinct_and_opaque)
{
    check_status("", AVC "ime_get_motion_vectors(" AVC "ime_result_t)", "ok");
    check_status("", AVC "ime_get_motion_vectors(" AVC "ref_result_t)", "no_match");
    check_status("", AVC "ime_get_motion_vectors(0)", "no_match");
    const char *type = ask("", AVC "ime_dual_reference_streamin_t");
    assert_has(type, "\"53ocl_" AVC "ime_dual_reference_streamin_t\"");
    assert_has(type, "spirv.AvcImeDualReferenceStreaminINTEL");
}

Test(vendors, loads_of_any_type_are_left_to_the_compiler)
{
    const char *answer = ask("-cl-std=CL1.2", "img_load(global int *, 0, 0, 0, 1)");
    assert_has(answer, "\"status\": \"ok\"");
    assert_has(answer, "\"generic\": true");
    assert_has(answer, "\"mangled\": null");
}

Test(vendors, every_extension_that_clang_defines_can_be_named_without_a_warning)
{
    const char *flags = must("clang-22 -cc1 -triple spir64 -x cl -cl-std=CL3.0 -E -dM - |"
                             "grep -oE ' (cl_|cles_|__cl_|__opencl_c_)\\w+' | tr ' \\n' +,");
    assert_has(flags, "+__cl_clang_bitfields,");
    check_status(text("-cl-ext=%s", flags), "cos(float)", "ok");
}
