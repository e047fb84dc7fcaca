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

describe:
- section: preprocessor-directives-and-macros
  for: {version: [[name, shown], [1_0, "1.0"], [1_1, "1.1"], [1_2, "1.2"], [2_0, "2.0"], [3_0, "3.0"], [3_1, "3.1"]]}
  names:
  - names:
      "NULL": The null pointer.
      CL_VERSION_<version>: The number of OpenCL <version.shown>, to compare with __OPENCL_C_VERSION__.
      __OPENCL_C_VERSION__: The version of OpenCL C that the program is compiled as, which -cl-std chooses.
      <|__>kernel_exec: Declares a kernel with the hints that its work-groups have X work-items and that it computes in
        typen.
      __FILE__: The name of the source file, as a string.
      __LINE__: The number of the source line.
      __func__: The name of the enclosing function, as a string; it is an identifier and no macro.
      __ENDIAN_LITTLE__: Is 1 on a little-endian device, and otherwise undefined.
      __FAST_RELAXED_MATH__: Is 1 under the build option -cl-fast-relaxed-math, and otherwise undefined.
  - deprecated: CL2.1
    names:
      __OPENCL_VERSION__: The version of OpenCL that the device supports; after 2.0 it is just some number above 200.
  - deprecated: CL1.1
    names:
      __ROUNDING_MODE__: The rounding mode of conversions to floating point, which a pragma can change.
      cl_khr_select_fprounding_mode: Adds a pragma that selects the floating-point rounding mode.
- section: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_ext_cxx_for_opencl
  names:
    __OPENCL_CPP_VERSION__: The version of C++ for OpenCL that the program is compiled as; OpenCL C does not define it.
    __CL_CPP_VERSION_1_0__: The number of C++ for OpenCL 1.0, to compare with __OPENCL_CPP_VERSION__.
    __CL_CPP_VERSION_2021__: The number of C++ for OpenCL 2021, to compare with __OPENCL_CPP_VERSION__.
