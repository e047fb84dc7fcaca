# The null pointer, and the macros that tell a program its version and its device.
format: 1

constants:
# ../base_header.yaml spells the null pointer for C and for C++.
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
- {requires: cl_khr_select_fprounding_mode, in_clang: predefined, values: {__ROUNDING_MODE__: rte}}

# The source, the device and the build options decide these, and no profile does.
- in_clang: predefined
  values: {__FILE__: ~, __LINE__: ~, __OPENCL_VERSION__: ~, __ENDIAN_LITTLE__: ~, __FAST_RELAXED_MATH__: ~, FP_FAST_FMAF: ~}
- {requires: CL1.2, in_clang: predefined, values: {__func__: ~}}
- {requires: cl_khr_fp64, in_clang: predefined, values: {FP_FAST_FMA: ~}}
- {requires: cl_khr_fp16, in_clang: predefined, values: {FP_FAST_FMA_HALF: ~}}
