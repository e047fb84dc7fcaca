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

  # Clang's tables choose between generic and named pointers by this macro.
  generic_macro: __opencl_c_generic_address_space
  # With it they lack the named forms of these functions, where the first parameter points to
  # one of these types. The generic form takes their calls.
  generic_only:
    atomic_int | atomic_uint | atomic_long | atomic_ulong | atomic_uintptr_t | atomic_flag: atomic_*
    atomic_float | atomic_double:
      [atomic_init, atomic_load*, atomic_store*, atomic_exchange*, atomic_compare_*, atomic_fetch_m*]
  # Some targets lack it in 2.0 too, and then get the functions on named pointers of 3.0.
  without_generic: {CL2.0: CL3.0}

  # Macros that no option takes away, and those that opencl-c-base.h derives from flags.
  defined_always: [__opencl_c_int64]
  defined_if_any:
    __opencl_subgroup_builtins: [__opencl_c_subgroups, cl_khr_subgroups, cl_intel_subgroups]
    __opencl_depth_image_builtins: [cl_khr_depth_images, CL2.0] # after Clang 22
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
