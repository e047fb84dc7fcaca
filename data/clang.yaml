# Where Clang departs from the specification. Only the outputs for Clang and the plugin read this.
format: 1
clang:
  # Clang offers the builtins of 1.1 when it is asked for 1.0.
  versions: {CL1.0: CL1.1}

  # Clang has these types before the version that introduces them, and offers their functions too.
  early_types:
    CL1.2: [image1d_t, image1d_array_t, image1d_buffer_t, image2d_array_t]
  # Reading without a sampler still needs 1.2.
  early_only_with:
    sampler_t: [read_imagef, read_imagei, read_imageui, read_imageh]

  # Macros that no option takes away, and those that opencl-c-base.h derives from flags.
  defined_always: [__opencl_c_int64]
  defined_if_any:
    __opencl_subgroup_builtins: [__opencl_c_subgroups, cl_khr_subgroups, cl_intel_subgroups]
  defined_if_none:
    __opencl_c_named_address_space_builtins: [__opencl_c_generic_address_space]

  # Extensions with no macro, whose #pragma opencl-c.h accepts from a version on.
  pragmas: {cl_intel_planar_yuv: CL1.2}

  # The methods of ASTContext that give these types without a header.
  getters:
    size_t: getSizeType
    ptrdiff_t: getPointerDiffType
    intptr_t: getIntPtrType
    uintptr_t: getUIntPtrType

  # The placeholders that stand for a block.
  blocks: [block]
