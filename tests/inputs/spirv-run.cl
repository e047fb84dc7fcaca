/* What the kernels of tests/toolchain/spirv_kernels.c start with, and one for the calls that it
 * cannot make. A pragma `ask` is the query for what follows it. */
#pragma OPENCL EXTENSION all : enable

#define OVERLOADED __attribute__((overloadable))
#define BUFFERS global uchar *in, constant uchar *fixed, global uchar *out
#define IMAGES(T) read_only T f1, read_only T i1, read_only T u1, \
    write_only T f2, write_only T i2, write_only T u2, \
    read_write T f3, read_write T i3, read_write T u3, sampler_t nearest, sampler_t linear

typedef struct { ulong16 low, high; } region;
#define COPY(to, from) (to)->low = (from)->low, (to)->high = (from)->high

/* Every fourth work-item passes equal arguments. The compiler cannot know `one`. */
#define PROLOGUE \
    const uint id = (Get_global_id(0) - 1) + 8 * (Get_global_id(1) - 2) + 32 * (Get_global_id(2) - 3); \
    const uint near = Get_local_id(0) + 4 * Get_local_id(1) + 8 * Get_local_id(2); \
    const uint at0 = 256 * id, at1 = id % 4 ? 256 * ((5 * id + 1) % 64) : at0; \
    const uint at2 = id % 8 ? 256 * ((11 * id + 2) % 64) : at0; \
    const uint one = 1 + (in[0] != fixed[0]), flags = 3 * one, dimension = id % 6 < 5 ? id % 6 : -one; \
    const memory_order order = (memory_order)(id % 2 * 5); \
    const memory_scope scope = (memory_scope)one; \
    const int4 texel = (int4)(id, id % 3, id % 2, 0); \
    local region shared[2][16]; \
    region own[2]; \
    global uchar *slot;

#ifdef IMPORTED
/* The translator fails on a module with two variables for one BuiltIn, so only ours may have any. */
#pragma ask get_global_id
#pragma ask get_local_id
#pragma ask get_group_id
OVERLOADED size_t Get_global_id(uint);
OVERLOADED size_t Get_local_id(uint);
OVERLOADED size_t Get_group_id(uint);
#pragma ask as_float3(int4)
OVERLOADED float3 As_float3(int4);
#pragma ask as_long2(float3)
OVERLOADED long2 As_long2(float3);
#pragma ask as_uchar4(float)
OVERLOADED uchar4 As_uchar4(float);
#pragma ask as_uint(int)
OVERLOADED uint As_uint(int);
#pragma ask vec_step(int3)
OVERLOADED int Vec_step(int3);
#if PASSES_EVENTS
#pragma ask async_work_group_copy(local int4 *, global int4 *, size_t, event_t)
OVERLOADED event_t Async_work_group_copy(local int4 *, const global int4 *, size_t, event_t);
#pragma ask async_work_group_strided_copy(global int4 *, local int4 *, size_t, size_t, event_t)
OVERLOADED event_t Async_work_group_strided_copy(global int4 *, const local int4 *, size_t, size_t, event_t);
#pragma ask wait_group_events
OVERLOADED void Wait_group_events(int, event_t *);
#endif
#ifdef __opencl_c_generic_address_space
#pragma ask to_*
global void *__To_global(void *);
local void *__To_local(void *);
private void *__To_private(void *);
#endif
#else
#define Get_global_id get_global_id
#define Get_local_id get_local_id
#define Get_group_id get_group_id
#define As_float3 as_float3
#define As_long2 as_long2
#define As_uchar4 as_uchar4
#define As_uint as_uint
#define Vec_step vec_step
#define Async_work_group_copy async_work_group_copy
#define Async_work_group_strided_copy async_work_group_strided_copy
#define Wait_group_events wait_group_events
#define __To_global to_global
#define __To_local to_local
#define __To_private to_private
#endif

kernel void others(BUFFERS)
{
    PROLOGUE
    const int4 bits = *(global int4 *)(in + at0);
    global float *reals = (global float *)(out + 256 * id);
    global int *words = (global int *)reals;
    const float3 three = As_float3(bits);
    reals[0] = three.x, reals[1] = three.y, reals[2] = three.z;
    *(global long *)(words + 4) = As_long2(three).x;
    *(global uchar4 *)(words + 6) = As_uchar4(three.y);
    words[7] = As_uint(bits.w);
    words[8] = Vec_step(bits.xyz);
#ifdef __opencl_c_generic_address_space
    void *any = id % 3 == 0 ? (void *)words : id % 3 == 1 ? (void *)shared : (void *)own;
    words[9] = id % 3 == 0 ? __To_global(any) == words : id % 3 == 1 ? __To_local(any) == shared : __To_private(any) == own;
#endif
#if PASSES_EVENTS
    const uint group = Get_group_id(0) + 2 * Get_group_id(1);
    event_t event = Async_work_group_copy((local int4 *)shared, (global int4 *)in + 16 * group, 16, 0);
    Wait_group_events(1, &event);
    event = Async_work_group_strided_copy((global int4 *)out + 1024 + 64 * group, (local int4 *)shared, 16, 3, 0);
    Wait_group_events(1, &event);
#endif
}
