/* Uses each kind of thing that a base header declares. It compiles under every profile. */
#if defined(__OPENCL_CPP_VERSION__) || __OPENCL_C_VERSION__ >= 200
#define SINCE_2_0
#endif

kernel void numbers(global uchar4 *bytes, global ulong2 *words, global float3 *points, uint count)
{
    const size_t id = get_global_id(0);
    const ptrdiff_t gap = (intptr_t)words - (uintptr_t)bytes;
    bytes[id] = as_uchar4(count) + (uchar4)(CHAR_BIT, UCHAR_MAX, 0, 1);
    words[id] = (ulong2)(ULONG_MAX, (ulong)(LONG_MIN + gap)) ^ as_ulong2((ushort8)USHRT_MAX);
    points[id] = as_float3((int4)INT_MIN) * M_PI_F + (float3)(NAN, INFINITY, -FLT_MAX);
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
    const cl_mem_fence_flags flags = CLK_LOCAL_MEM_FENCE;
    mem_fence(flags);
}

kernel_exec(64, float4) void hinted(global int *out)
{
    if (out != NULL)
        *out = vec_step(short3) + as_size_t((size_t)FP_ILOGB0);
}

#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
kernel void doubles(global double2 *out) { *out = (double2)(M_E, HUGE_VAL) + as_double(1L); }
#endif

#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
kernel void halves(global half4 *out) { *out = (half4)M_SQRT2_H + as_half4(1L) * HALF_MAX; }
#endif

#if defined(__opencl_c_images) || (defined(__IMAGE_SUPPORT__) && !defined(SINCE_2_0))
constant sampler_t sampler = CLK_NORMALIZED_COORDS_TRUE | CLK_ADDRESS_REPEAT | CLK_FILTER_LINEAR;
kernel void images(read_only image2d_t image, global float4 *out)
{
    if (get_image_channel_order(image) == CLK_RGBA)
        *out = read_imagef(image, sampler, (float2)0);
}
#endif

#if defined(SINCE_2_0) || __OPENCL_C_VERSION__ >= 120
kernel void prints(int value) { printf("%d\n", value); }
#endif

#if defined(__opencl_c_atomic_order_seq_cst) && defined(__opencl_c_generic_address_space)
void atomics(atomic_int *counter, atomic_flag *flag, memory_order order)
{
    atomic_fetch_add_explicit(counter, 1, memory_order_seq_cst, memory_scope_work_group);
    atomic_flag_clear_explicit(flag, order, memory_scope_device);
}
#endif

#ifdef __opencl_c_pipes
kernel void pipes(read_only pipe int4 in, global int4 *out)
{
    reserve_id_t reserved = reserve_read_pipe(in, 1);
    read_pipe(in, reserved, 0, out);
    commit_read_pipe(in, reserved);
}
#endif

#if defined(__opencl_c_device_enqueue) && !defined(__OPENCL_CPP_VERSION__)
kernel void enqueues(global int *out)
{
    const kernel_enqueue_flags_t flags = CLK_ENQUEUE_FLAGS_WAIT_KERNEL;
    ndrange_t range = ndrange_1D(4);
    range.globalWorkSize[MAX_WORK_DIM - 1] = range.workDimension;
    *out = enqueue_kernel(get_default_queue(), flags, range, ^{ *out = 1; }) == CLK_SUCCESS;
}
#endif

#ifdef __OPENCL_CPP_VERSION__
static_assert(__is_same(__remove_address_space<global int>::type, int), "");
static_assert(__is_same(__remove_address_space<private int>::type, int), "");
#endif
