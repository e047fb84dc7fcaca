# The constants and macros of OpenCL C. Where the specification gives no number, Clang's is the ABI.
# docs/constants.md explains the keys.
format: 1
include: [keywords.yaml, layouts.yaml, base_header.yaml]

constants:
# Limits of the integer types.
- type: int
  in_clang: always
  values: {CHAR_BIT: 8, CHAR_MAX: 127, CHAR_MIN: -128, SCHAR_MAX: 127, SCHAR_MIN: -128, UCHAR_MAX: 255,
    SHRT_MAX: 32767, SHRT_MIN: -32768, USHRT_MAX: 65535, INT_MAX: 2147483647, INT_MIN: (-2147483647 - 1)}
- {type: uint, in_clang: always, values: {UINT_MAX: 0xffffffff}}
- {type: long, in_clang: always, values: {LONG_MAX: 0x7fffffffffffffffL, LONG_MIN: (-0x7fffffffffffffffL - 1)}}
- {type: ulong, in_clang: always, values: {ULONG_MAX: 0xffffffffffffffffUL}}

# Single precision.
- type: int
  in_clang: always
  values: {FLT_DIG: 6, FLT_MANT_DIG: 24, FLT_MAX_10_EXP: 38, FLT_MAX_EXP: 128, FLT_MIN_10_EXP: -37,
    FLT_MIN_EXP: -125, FLT_RADIX: 2, FP_ILOGB0: (-2147483647 - 1), FP_ILOGBNAN: 2147483647}
- type: float
  in_clang: always
  values: {FLT_MAX: 0x1.fffffep127f, FLT_MIN: 0x1.0p-126f, FLT_EPSILON: 0x1.0p-23f, MAXFLOAT: 0x1.fffffep127f,
    NAN: as_float(0x7fffffff),
    M_E_F: 2.718281828f, M_LOG2E_F: 1.442695041f, M_LOG10E_F: 0.4342944819f, M_LN2_F: 0.6931471806f,
    M_LN10_F: 2.302585093f, M_PI_F: 3.141592654f, M_PI_2_F: 1.570796327f, M_PI_4_F: 0.7853981634f,
    M_1_PI_F: 0.3183098862f, M_2_PI_F: 0.6366197724f, M_2_SQRTPI_F: 1.128379167f, M_SQRT2_F: 1.414213562f,
    M_SQRT1_2_F: 0.7071067812f}
- type: float
  in_clang: always
  clang_value: (__builtin_inff())
  values: {HUGE_VALF: as_float(0x7f800000), INFINITY: as_float(0x7f800000)}

# Double precision.
- type: int
  requires: cl_khr_fp64
  in_clang: always
  values: {DBL_DIG: 15, DBL_MANT_DIG: 53, DBL_MAX_10_EXP: 308, DBL_MAX_EXP: 1024, DBL_MIN_10_EXP: -307,
    DBL_MIN_EXP: -1021, DBL_RADIX: 2}
- type: double
  in_clang: always
  values: {DBL_MAX: 0x1.fffffffffffffp1023, DBL_MIN: 0x1.0p-1022, DBL_EPSILON: 0x1.0p-52,
    M_E: 2.71828182845904523536, M_LOG2E: 1.44269504088896340736, M_LOG10E: 0.434294481903251827651,
    M_LN2: 0.693147180559945309417, M_LN10: 2.30258509299404568402, M_PI: 3.14159265358979323846,
    M_PI_2: 1.57079632679489661923, M_PI_4: 0.785398163397448309616, M_1_PI: 0.318309886183790671538,
    M_2_PI: 0.636619772367581343076, M_2_SQRTPI: 1.12837916709551257390, M_SQRT2: 1.41421356237309504880,
    M_SQRT1_2: 0.707106781186547524401}
- {type: double, in_clang: always, clang_value: (__builtin_huge_val()), values: {HUGE_VAL: as_double(0x7ff0000000000000L)}}

# Half precision.
- type: int
  requires: cl_khr_fp16
  in_clang: yes
  values: {HALF_DIG: 3, HALF_MANT_DIG: 11, HALF_MAX_10_EXP: 4, HALF_MAX_EXP: 16, HALF_MIN_10_EXP: -4,
    HALF_MIN_EXP: -13, HALF_RADIX: 2}
- type: half
  in_clang: yes
  values: {HALF_MAX: 0x1.ffcp15h, HALF_MIN: 0x1.0p-14h, HALF_EPSILON: 0x1.0p-10h,
    M_E_H: 2.718282h, M_LOG2E_H: 1.442695h, M_LOG10E_H: 0.4342945h, M_LN2_H: 0.6931472h,
    M_LN10_H: 2.302585h, M_PI_H: 3.141593h, M_PI_2_H: 1.570796h, M_PI_4_H: 0.7853982h, M_1_PI_H: 0.3183099h,
    M_2_PI_H: 0.6366198h, M_2_SQRTPI_H: 1.128379h, M_SQRT2_H: 1.414214h, M_SQRT1_2_H: 0.7071068h}

# Fences and atomics.
- {type: int, for: cl_mem_fence_flags, in_clang: always, values: {CLK_LOCAL_MEM_FENCE: 1, CLK_GLOBAL_MEM_FENCE: 2}}
- {type: int, for: cl_mem_fence_flags, requires: CL2.0, in_clang: yes, values: {CLK_IMAGE_MEM_FENCE: 4}}
- {type: int, for: atomic_flag, requires: CL2.0, in_clang: yes, values: {ATOMIC_FLAG_INIT: 0}}
- type: memory_order
  in_clang: yes
  values: {memory_order_relaxed: 0, memory_order_acquire: 2, memory_order_release: 3, memory_order_acq_rel: 4}
- {type: memory_order, requires: __opencl_c_atomic_order_seq_cst, in_clang: yes, values: {memory_order_seq_cst: 5}}
- {type: memory_scope, in_clang: yes, values: {memory_scope_work_item: 0, memory_scope_work_group: 1}}
- {type: memory_scope, requires: __opencl_c_atomic_scope_device, in_clang: CL2.0, values: {memory_scope_device: 2}}
- type: memory_scope
  requires: __opencl_c_atomic_scope_all_devices
  in_clang: yes
  values: {memory_scope_all_svm_devices: 3}
- type: memory_scope
  requires: CL3.0 and __opencl_c_atomic_scope_all_devices
  in_clang: yes
  values: {memory_scope_all_devices: 3}
- {type: memory_scope, requires: subgroups, in_clang: yes, values: {memory_scope_sub_group: 4}}

# Samplers.
- type: int
  for: sampler_t
  in_clang: always
  values: {CLK_NORMALIZED_COORDS_FALSE: 0, CLK_NORMALIZED_COORDS_TRUE: 1, CLK_ADDRESS_NONE: 0,
    CLK_ADDRESS_CLAMP_TO_EDGE: 2, CLK_ADDRESS_CLAMP: 4, CLK_ADDRESS_REPEAT: 6,
    CLK_FILTER_NEAREST: 0x10, CLK_FILTER_LINEAR: 0x20}
- {type: int, for: sampler_t, requires: CL1.1, in_clang: always, values: {CLK_ADDRESS_MIRRORED_REPEAT: 8}}

# The orders and data types of an image's channels. They have the numbers of the host's constants.
- type: int
  in_clang: always
  values: {CLK_R: 0x10B0, CLK_A: 0x10B1, CLK_RG: 0x10B2, CLK_RA: 0x10B3, CLK_RGB: 0x10B4, CLK_RGBA: 0x10B5,
    CLK_BGRA: 0x10B6, CLK_ARGB: 0x10B7, CLK_INTENSITY: 0x10B8, CLK_LUMINANCE: 0x10B9,
    CLK_SNORM_INT8: 0x10D0, CLK_SNORM_INT16: 0x10D1, CLK_UNORM_INT8: 0x10D2, CLK_UNORM_INT16: 0x10D3,
    CLK_UNORM_SHORT_565: 0x10D4, CLK_UNORM_SHORT_555: 0x10D5, CLK_UNORM_INT_101010: 0x10D6,
    CLK_SIGNED_INT8: 0x10D7, CLK_SIGNED_INT16: 0x10D8, CLK_SIGNED_INT32: 0x10D9, CLK_UNSIGNED_INT8: 0x10DA,
    CLK_UNSIGNED_INT16: 0x10DB, CLK_UNSIGNED_INT32: 0x10DC, CLK_HALF_FLOAT: 0x10DD, CLK_FLOAT: 0x10DE}
- {type: int, requires: CL1.1, in_clang: always, values: {CLK_Rx: 0x10BA, CLK_RGx: 0x10BB, CLK_RGBx: 0x10BC}}
- {type: int, requires: depth_images, in_clang: always, values: {CLK_DEPTH: 0x10BD}}
- type: int
  requires: cl_khr_gl_depth_images
  in_clang: always
  values: {CLK_DEPTH_STENCIL: 0x10BE, CLK_UNORM_INT24: 0x10DF}
- type: int
  requires: CL2.0
  in_clang: yes
  values: {CLK_sRGB: 0x10BF, CLK_sRGBx: 0x10C0, CLK_sRGBA: 0x10C1, CLK_sBGRA: 0x10C2, CLK_ABGR: 0x10C3}
- {type: int, requires: CL3.0, in_clang: yes, values: {CLK_UNORM_INT_101010_2: 0x10E0}}
- type: int
  requires: __opencl_c_ext_image_raw10_raw12
  in_clang: yes
  values: {CLK_UNSIGNED_INT_RAW10_EXT: 0x10E3, CLK_UNSIGNED_INT_RAW12_EXT: 0x10E4}
- {type: int, requires: __opencl_c_ext_image_unorm_int_2_101010, in_clang: yes, values: {CLK_UNORM_INT_2_101010_EXT: 0x10E5}}
- type: int
  requires: __opencl_c_ext_image_unsigned_10x6_12x4_14x2
  in_clang: yes
  values: {CLK_UNSIGNED_INT10X6_EXT: 0x10E6, CLK_UNSIGNED_INT12X4_EXT: 0x10E7, CLK_UNSIGNED_INT14X2_EXT: 0x10E8,
    CLK_UNORM_10X6_EXT: 0x10E1, CLK_UNORM_12X4_EXT: 0x10E9, CLK_UNORM_14X2_EXT: 0x10EA}
# The specification spells the last three in two ways, and Clang has only the first.
- type: int
  requires: __opencl_c_ext_image_unsigned_10x6_12x4_14x2
  values: {CLK_UNORM_INT10X6_EXT: 0x10E1, CLK_UNORM_INT12X4_EXT: 0x10E9, CLK_UNORM_INT14X2_EXT: 0x10EA}

# Pipes, and enqueuing kernels.
- type: reserve_id_t
  in_clang: CL2.0
  clang_value: (__builtin_astype((void *)__SIZE_MAX__, reserve_id_t))
  values: {CLK_NULL_RESERVE_ID: ~(size_t)0}
- type: clk_event_t
  in_clang: CL2.0
  clang_value: (__builtin_astype(__SIZE_MAX__, clk_event_t))
  values: {CLK_NULL_EVENT: ~(size_t)0}
- {type: int, for: queue_t, requires: __opencl_c_device_enqueue, in_clang: CL2.0, values: {CLK_NULL_QUEUE: 0}}
- type: int
  for: kernel_enqueue_flags_t
  requires: __opencl_c_device_enqueue
  in_clang: CL2.0
  values: {CLK_ENQUEUE_FLAGS_NO_WAIT: 0, CLK_ENQUEUE_FLAGS_WAIT_KERNEL: 1, CLK_ENQUEUE_FLAGS_WAIT_WORK_GROUP: 2}
- type: int
  for: clk_profiling_info
  requires: __opencl_c_device_enqueue
  in_clang: CL2.0
  values: {CLK_PROFILING_COMMAND_EXEC_TIME: 1}
- type: int
  requires: __opencl_c_device_enqueue
  in_clang: CL2.0
  values: {CL_COMPLETE: 0, CL_RUNNING: 1, CL_SUBMITTED: 2, CL_QUEUED: 3, MAX_WORK_DIM: 3, CLK_SUCCESS: 0,
    CLK_OUT_OF_RESOURCES: -5, CLK_INVALID_ARG_SIZE: -51, CLK_INVALID_EVENT_WAIT_LIST: -57,
    CLK_EVENT_ALLOCATION_FAILURE: -100, CLK_ENQUEUE_FAILURE: -101, CLK_INVALID_QUEUE: -102,
    CLK_INVALID_NDRANGE: -160, CLK_DEVICE_QUEUE_FULL: -161}

# The null pointer. base_header.yaml spells it for C and for C++.
- {type: void *, requires: CL2.0, in_clang: always, clang_value: __clb_null, values: {"NULL": 0}}

# Versions.
- {type: int, requires: CL1.1, in_clang: predefined, values: {CL_VERSION_1_0: 100, CL_VERSION_1_1: 110}}
- {type: int, requires: CL1.2, in_clang: predefined, values: {CL_VERSION_1_2: 120}}
- {type: int, requires: CL2.0, in_clang: predefined, values: {CL_VERSION_2_0: 200}}
- {type: int, requires: CL3.0, in_clang: predefined, values: {CL_VERSION_3_0: 300}}
- {type: int, requires: CL3.1, in_clang: predefined, values: {CL_VERSION_3_1: 310}}
- {type: int, requires: CL1.2 and not CL2.0, in_clang: predefined, values: {__OPENCL_C_VERSION__: 120}}
- {type: int, requires: only_2_0 and not __OPENCL_CPP_VERSION__, in_clang: predefined, values: {__OPENCL_C_VERSION__: 200}}
- {type: int, requires: CL3.0 and not CL3.1 and not __OPENCL_CPP_VERSION__, in_clang: predefined, values: {__OPENCL_C_VERSION__: 300}}
- {type: int, requires: CL3.1, in_clang: predefined, values: {__OPENCL_C_VERSION__: 310}}
- {type: int, requires: __OPENCL_CPP_VERSION__ and not CL3.0, in_clang: predefined, values: {__OPENCL_CPP_VERSION__: 100}}
- {type: int, requires: __OPENCL_CPP_VERSION__ and CL3.0, in_clang: predefined, values: {__OPENCL_CPP_VERSION__: 202100}}
- type: int
  requires: __OPENCL_CPP_VERSION__
  in_clang: predefined
  values: {__CL_CPP_VERSION_1_0__: 100, __CL_CPP_VERSION_2021__: 202100}

macros:
- in_clang: always
  values:
    kernel_exec(X, typen): __kernel_exec(X, typen)
    __kernel_exec(X, typen): __kernel __attribute__((work_group_size_hint(X, 1, 1))) __attribute__((vec_type_hint(typen)))
- {requires: CL2.0, in_clang: yes, values: {ATOMIC_VAR_INIT(x): (x)}}
- {requires: cl_khr_select_fprounding_mode, in_clang: predefined, values: {__ROUNDING_MODE__: rte}}

# The source, the device and the build options decide these, and no profile does.
- in_clang: predefined
  values: {__FILE__: ~, __LINE__: ~, __OPENCL_VERSION__: ~, __ENDIAN_LITTLE__: ~, __FAST_RELAXED_MATH__: ~, FP_FAST_FMAF: ~}
- {requires: CL1.2, in_clang: predefined, values: {__func__: ~}}
- {requires: cl_khr_fp64, in_clang: predefined, values: {FP_FAST_FMA: ~}}
- {requires: cl_khr_fp16, in_clang: predefined, values: {FP_FAST_FMA_HALF: ~}}
