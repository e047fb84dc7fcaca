# What the scalar types mean, and the features and extensions that belong to no chapter of functions.
format: 1

describe:
- section: built-in-scalar-data-types
  names:
    void: The type of no value.
    bool: A truth value, which is true or false; it has no vectors, and cannot be a kernel's argument.
    <S>: A signed <S.bits>-bit integer in two's complement.
    u<S>: An unsigned <S.bits>-bit integer.
    "signed char": A signed 8-bit integer, as char is, but a type of its own with its own mangling.
    float: A 32-bit single-precision floating-point number of IEEE 754.
    double: A 64-bit double-precision floating-point number of IEEE 754, which a device may lack.
    half: A 16-bit half-precision floating-point number of IEEE 754; without cl_khr_fp16 it serves only for storage,
      through vload_half and vstore_half.
    size_t: The unsigned integer that sizeof gives, which is as wide as the device's addresses.
    ptrdiff_t: The signed integer that is the difference of two pointers, and as wide as the device's addresses.
    intptr_t: A signed integer that can hold a pointer.
    uintptr_t: An unsigned integer that can hold a pointer.
- {keywords: [unsigned <S>], names: {u<S>: ~}}
- section: built-in-functions
  names:
    gentype: Stands in a prototype for any type that the call brings; a program cannot name it.
- section: blocks
  names:
    block: Stands in a prototype for a block, a closure written as ^{ }; a program cannot name it.
- section: features
  names:
    __opencl_c_int64: The feature of 64-bit integers, which only an embedded device may lack.
    __opencl_c_fp64: The feature of double-precision floating point.
    __opencl_c_program_scope_global_variables: The feature of variables in global memory at program scope.
- section: features
  for: {feature: [int64, subgroups, integer_dot_product_input_4x8bit_packed]}
  names:
    __no_opencl_c_<feature>: Stands for a device that lists its features without __opencl_c_<feature>; it is this
      library's name, and no compiler defines it.
- section: <extension>
  for:
    extension:
    - [name,                          does]
    - [cl_khr_fp16,                   "Adds half-precision arithmetic, and the builtins on half"]
    - [cl_khr_fp64,                   "Adds double-precision arithmetic, and the builtins on double"]
    - [cl_khr_byte_addressable_store, "Allows writes through pointers to types of under 32 bits, as every version after 1.0 does"]
    - [cl_khr_initialize_memory,      Lets a context initialise local and private memory before a kernel starts]
  names:
    <extension>: <extension.does>.
- section: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#<extension>
  for:
    extension:
    - [name,                                    adds]
    - [cl_khr_expect_assume,                    hints of expected values and assumed conditions]
    - [cl_khr_subgroup_named_barrier,           barriers among some of a work-group's sub-groups]
    - [cl_khr_spirv_extended_debug_info,        the debugging instructions of OpenCL.DebugInfo.100]
    - [cl_khr_spirv_linkonce_odr,               the linkage of C++'s inline functions and templates]
    - [cl_khr_spirv_no_integer_wrap_decoration, the promise that integer arithmetic does not wrap]
    - [cl_khr_spirv_queries,                    whichever extensions and capabilities the device lists]
  names:
    <extension>: Lets a SPIR-V module use <extension.adds>.
- section: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#opencl-embedded-profile
  names:
    __EMBEDDED_PROFILE__: Is 1 on a device with the embedded profile, whose limits and accuracy are lower, and otherwise
      undefined.
    cles_khr_int64: Adds 64-bit integers to an embedded device.
- section: https://registry.khronos.org/OpenCL/extensions/amd/cl_amd_fp64.txt
  names:
    cl_amd_fp64: AMD's double precision, the forerunner of cl_khr_fp64.
