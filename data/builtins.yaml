# The builtins of OpenCL C 1.0 to 3.1 and of the Khronos and multi-vendor extensions. This file has
# the versions, flags and types, and the image functions. Every other chapter or extension has a
# file of its own, with its prototypes, constants, summaries and SPIR-V.
# A prototype is declared once for each combination of its <holes>; docs/language.md has the rules.
format: 1
include:
- base_header.yaml
- clang.yaml
- families.yaml
- keywords.yaml
- layouts.yaml
- lowering.yaml
- registered.yaml
- spirv.yaml
- targets.yaml

- core/images.yaml
- core/samplers.yaml
- core/image_formats.yaml
- core/work_items.yaml
- core/conversions.yaml
- core/math.yaml
- core/floats.yaml
- core/integer.yaml
- core/common.yaml
- core/geometric.yaml
- core/relational.yaml
- core/vector_data.yaml
- core/vector_misc.yaml
- core/synchronization.yaml
- core/address_spaces.yaml
- core/async_copies.yaml
- core/legacy_atomics.yaml
- core/atomics.yaml
- core/printf.yaml
- core/group_operators.yaml
- core/work_groups.yaml
- core/sub_groups.yaml
- core/pipes.yaml
- core/enqueue.yaml
- core/macros.yaml
- core/language.yaml

- khr/async_work_group_copy_fence.yaml
- khr/extended_async_copies.yaml
- khr/extended_bit_ops.yaml
- khr/integer_dot_product.yaml
- khr/kernel_clock.yaml
- khr/subgroup_ballot.yaml
- khr/subgroup_clustered_reduce.yaml
- khr/subgroup_extended_types.yaml
- khr/subgroup_non_uniform_arithmetic.yaml
- khr/subgroup_non_uniform_vote.yaml
- khr/subgroup_rotate.yaml
- khr/subgroup_shuffle.yaml
- khr/subgroup_shuffle_relative.yaml
- khr/work_group_uniform_arithmetic.yaml
- ext/float_atomics.yaml

specification: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html
versions: [CL1.0, CL1.1, CL1.2, CL2.0, CL3.0, CL3.1]
defaults: {version: CL3.0, target: spir64}

# C++ for OpenCL has the builtins of a version of OpenCL C, and a few more.
languages:
- [name,      version, flag]
- [CLC++1.0,  CL2.0,   __OPENCL_CPP_VERSION__]
- [CLC++2021, CL3.0,   __OPENCL_CPP_VERSION__]
- [CLC++,     CL2.0,   __OPENCL_CPP_VERSION__]

flags:
# Properties of the device, which `all` leaves alone.
- {name: __IMAGE_SUPPORT__, preset: on}
- {name: __EMBEDDED_PROFILE__, preset: off}

# Features. OpenCL C 2.0 has most of them built in; 3.0 made them optional.
- name: __opencl_c_int64
  since: CL2.0
  mandatory: (POINTER64 or not __EMBEDDED_PROFILE__) and not __no_opencl_c_int64
- {name: __opencl_c_images, since: CL2.0}
- {name: __opencl_c_fp64, since: CL3.0, mandatory: CL3.0 and cl_amd_fp64}
- {name: __opencl_c_3d_image_writes, since: CL3.0}
- name:
  - __opencl_c_atomic_<order_acq_rel|order_seq_cst|scope_device|scope_all_devices>
  - __opencl_c_<generic_address_space|program_scope_global_variables>
  - __opencl_c_<read_write_images|work_group_collective_functions>
  since: CL2.0
  mandatory: only_2_0
- {name: __opencl_c_pipes, since: CL2.0, mandatory: only_2_0, needs: __opencl_c_generic_address_space}
- name: __opencl_c_device_enqueue
  since: CL2.0
  mandatory: only_2_0
  needs: __opencl_c_generic_address_space and __opencl_c_program_scope_global_variables
- {name: __opencl_c_subgroups, since: CL3.0, mandatory: CL3.1 and not __no_opencl_c_subgroups}
- name: __opencl_c_integer_dot_product_input_4x8bit_packed
  mandatory: CL3.1 and not __no_opencl_c_integer_dot_product_input_4x8bit_packed
- __opencl_c_integer_dot_product_input_4x8bit
- __opencl_c_kernel_clock_scope_<device|work_group|sub_group>
- name:
  - __opencl_c_ext_fp16_<global|local>_atomic_load_store
  - __opencl_c_ext_fp<16|32|64>_<global|local>_atomic_<add|min_max>
  since: CL2.0
- name: __opencl_c_ext_image_<raw10_raw12|unorm_int_2_101010|unsigned_10x6_12x4_14x2>
  since: CL1.2

# Extensions.
- {name: cl_khr_fp64, twin: __opencl_c_fp64, mandatory: cl_amd_fp64, core: CL1.2}
- {name: cl_khr_3d_image_writes, twin: __opencl_c_3d_image_writes, mandatory: only_2_0, core: CL2.0}
- cl_khr_fp16
- cles_khr_int64
- name: cl_khr_<global|local>_int32_<base|extended>_atomics
  core: CL1.1
- cl_khr_int64_<base|extended>_atomics
- name: [cl_khr_gl_msaa_sharing, cl_khr_mipmap_image, cl_khr_mipmap_image_writes]
- name: [cl_khr_async_work_group_copy_fence, cl_khr_extended_async_copies, cl_khr_kernel_clock]
- {name: cl_khr_subgroups, core: CL2.1}
- name: [cl_khr_subgroup_ballot, cl_khr_subgroup_clustered_reduce]
- name: [cl_khr_subgroup_non_uniform_arithmetic, cl_khr_subgroup_non_uniform_vote]
- name: [cl_khr_extended_bit_ops, cl_khr_integer_dot_product, cl_khr_subgroup_extended_types, cl_khr_subgroup_rotate,
    cl_khr_subgroup_shuffle, cl_khr_subgroup_shuffle_relative]
  mandatory: CL3.1
  core: CL3.1
- {name: cl_khr_depth_images, since: CL1.2, core: CL2.0}
- {name: [cl_khr_work_group_uniform_arithmetic, cl_ext_float_atomics], since: CL2.0}
# Intel's extension brings the core sub-group functions with it. Its own are in vendor/intel.yaml.
- {name: cl_intel_subgroups, since: CL1.2}
# These change the language but add no function.
- {name: cl_khr_byte_addressable_store, core: CL1.1}
- cl_khr_<device_enqueue_local_arg_types|expect_assume|gl_depth_images>
- cl_khr_<initialize_memory|select_fprounding_mode|srgb_image_writes|subgroup_named_barrier>
- name: cl_ext_image_<raw10_raw12|unorm_int_2_101010|unsigned_10x6_12x4_14x2>
  since: CL1.2

# `added` marks what the first release lacked, which an overlay may therefore declare for itself.
- {name: cles_khr_2d_image_array_writes, added: yes}
- {name: __OPENCL_CPP_VERSION__, preset: language, added: yes}
# Vendors' forerunners of doubles and of printf. They are off unless named, or -cl_khr_fp64 alone
# would not take doubles away.
- {name: [cl_amd_fp64, cl_amd_printf, cl_arm_printf], preset: named, added: yes}
# These let a SPIR-V module use something more.
- {name: cl_khr_spirv_<extended_debug_info|linkonce_odr|no_integer_wrap_decoration|queries>, added: yes}
# What a device says that it lacks: 3D images, or a feature that the specification demands.
- name: [__no_image3d, __no_opencl_c_<int64|subgroups|integer_dot_product_input_4x8bit_packed>]
  preset: off
  added: yes

gates:
  only_2_0: CL2.0 and not CL3.0
  int64: __opencl_c_int64 or (cles_khr_int64 and not CL3.0)
  images: __opencl_c_images or (__IMAGE_SUPPORT__ and not CL3.0)
  read_write_images: images and __opencl_c_read_write_images
  array_writes: CL2.0 or not __EMBEDDED_PROFILE__ or cles_khr_2d_image_array_writes
  depth_images: CL2.0 or cl_khr_depth_images
  generic_space: __opencl_c_generic_address_space
  khr_subgroups: __opencl_c_subgroups or cl_khr_subgroups
  subgroups: khr_subgroups or cl_intel_subgroups
  atomics64: CL2.0 and cl_khr_int64_base_atomics and cl_khr_int64_extended_atomics
  default_order_and_scope: __opencl_c_atomic_order_seq_cst and __opencl_c_atomic_scope_device
  pointer_atomics: CL2.0 and (not POINTER64 or atomics64)

# Whatever spells a type needs that type's `requires`. The columns that the generator does not
# read (signed, coord, texels, ...) are for holes such as <T.signed>.
types:
  scalar:
  - [name,        class,    bits, mangled, clang,           signed, unsigned, saturation, requires]
  - [void,        void,     0,    v,       VoidTy,          ~,      ~,        ~,          ~]
  - [bool,        bool,     8,    b,       BoolTy,          ~,      ~,        ~,          ~]
  - [char,        signed,   8,    c,       CharTy,          char,   uchar,    sat,        ~]
  - [uchar,       unsigned, 8,    h,       UnsignedCharTy,  char,   uchar,    sat,        ~]
  - [short,       signed,   16,   s,       ShortTy,         short,  ushort,   sat,        ~]
  - [ushort,      unsigned, 16,   t,       UnsignedShortTy, short,  ushort,   sat,        ~]
  - [int,         signed,   32,   i,       IntTy,           int,    uint,     sat,        ~]
  - [uint,        unsigned, 32,   j,       UnsignedIntTy,   int,    uint,     sat,        ~]
  - [long,        signed,   64,   l,       LongTy,          long,   ulong,    sat,        int64]
  - [ulong,       unsigned, 64,   m,       UnsignedLongTy,  long,   ulong,    sat,        int64]
  - [float,       float,    32,   f,       FloatTy,         int,    uint,     [""],       ~]
  - [double,      float,    64,   d,       DoubleTy,        long,   ulong,    [""],       cl_khr_fp64]
  - [half,        float,    16,   Dh,      HalfTy,          short,  ushort,   [""],       cl_khr_fp16]
  - [signed char, signed,   8,    a,       SignedCharTy,    ~,      ~,        ~,          ~]

  # `spirv` is the image's Dim, Depth, Arrayed and MS.
  image:
  - [name,                       dims, array, kind,   coord, gradient, size, texels, spirv,        clang,                    requires]
  - [image1d_t,                  1,    no,    plain,  "",    float,    ~,    colour, "0, 0, 0, 0", OCLImage1d,               CL1.2]
  - [image1d_array_t,            1,    yes,   plain,  2,     float,    ~,    colour, "0, 0, 1, 0", OCLImage1dArray,          CL1.2]
  - [image1d_buffer_t,           1,    no,    buffer, "",    ~,        ~,    colour, "5, 0, 0, 0", OCLImage1dBuffer,         CL1.2]
  - [image2d_t,                  2,    no,    plain,  2,     float2,   int2, colour, "1, 0, 0, 0", OCLImage2d,               ~]
  - [image2d_array_t,            2,    yes,   plain,  4,     float2,   int2, colour, "1, 0, 1, 0", OCLImage2dArray,          CL1.2]
  - [image2d_depth_t,            2,    no,    plain,  2,     float2,   int2, depth,  "1, 1, 0, 0", OCLImage2dDepth,          depth_images]
  - [image2d_array_depth_t,      2,    yes,   plain,  4,     float2,   int2, depth,  "1, 1, 1, 0", OCLImage2dArrayDepth,     depth_images]
  - [image2d_msaa_t,             2,    no,    msaa,   2,     ~,        int2, colour, "1, 0, 0, 1", OCLImage2dMSAA,           cl_khr_gl_msaa_sharing]
  - [image2d_array_msaa_t,       2,    yes,   msaa,   4,     ~,        int2, colour, "1, 0, 1, 1", OCLImage2dArrayMSAA,      cl_khr_gl_msaa_sharing]
  - [image2d_msaa_depth_t,       2,    no,    msaa,   2,     ~,        int2, depth,  "1, 1, 0, 1", OCLImage2dMSAADepth,      cl_khr_gl_msaa_sharing]
  - [image2d_array_msaa_depth_t, 2,    yes,   msaa,   4,     ~,        int2, depth,  "1, 1, 1, 1", OCLImage2dArrayMSAADepth, cl_khr_gl_msaa_sharing]
  - [image3d_t,                  3,    no,    plain,  4,     float4,   int4, colour, "2, 0, 0, 0", OCLImage3d,               not __no_image3d]

  # `from` is what else converts to the type: any integer, the constant zero, or a null pointer.
  opaque:
  - [name,         mangled,       from,    clang,          requires]
  - [sampler_t,    ocl_sampler,   integer, OCLSamplerTy,   images]
  - [event_t,      ocl_event,     zero,    OCLEventTy,     ~]
  - [queue_t,      ocl_queue,     pointer, OCLQueueTy,     __opencl_c_device_enqueue]
  - [clk_event_t,  ocl_clkevent,  ~,       OCLClkEventTy,  __opencl_c_device_enqueue]
  - [ndrange_t,    ~,             ~,       typedef,        __opencl_c_device_enqueue]
  - [reserve_id_t, ocl_reserveid, ~,       OCLReserveIDTy, __opencl_c_pipes]

  enum:
  - [name,         of,   clang,   requires]
  - [memory_order, uint, typedef, CL2.0]
  - [memory_scope, uint, typedef, CL2.0]

  atomic:
  - [name,          of,     requires]
  - [atomic_int,    int,    CL2.0]
  - [atomic_uint,   uint,   CL2.0]
  - [atomic_long,   long,   atomics64]
  - [atomic_ulong,  ulong,  atomics64]
  - [atomic_float,  float,  CL2.0]
  - [atomic_double, double, atomics64]
  - [atomic_half,   half,   cl_ext_float_atomics]

  # `of64` replaces `of` where pointers have 64 bits.
  typedef:
  - [name,                   of,          of64,         clang,   requires]
  - [size_t,                 uint,        ulong,        typedef, ~]
  - [ptrdiff_t,              int,         long,         typedef, ~]
  - [intptr_t,               int,         long,         typedef, ~]
  - [uintptr_t,              uint,        ulong,        typedef, ~]
  - [cl_mem_fence_flags,     uint,        ~,            typedef, ~]
  - [kernel_enqueue_flags_t, int,         ~,            typedef, __opencl_c_device_enqueue]
  - [clk_profiling_info,     int,         ~,            typedef, __opencl_c_device_enqueue]
  - [atomic_flag,            atomic_int,  ~,            typedef, CL2.0]
  - [atomic_size_t,          atomic_uint, atomic_ulong, typedef, pointer_atomics]
  - [atomic_ptrdiff_t,       atomic_int,  atomic_long,  typedef, pointer_atomics]
  - [atomic_intptr_t,        atomic_int,  atomic_long,  typedef, pointer_atomics]
  - [atomic_uintptr_t,       atomic_uint, atomic_ulong, typedef, pointer_atomics]

  # Any type, and any block. A function that mentions one is the compiler's to check.
  placeholder: [gentype, block]

# A type that is spelled with all the words on the left needs the gate on the right.
implies:
  vector3: CL1.1
  generic: generic_space
  pipe: __opencl_c_pipes
  read_only image | write_only image: images
  read_write image: read_write_images
  write_only image3d_t: cl_khr_3d_image_writes

# Clang refuses these types unless it defines the macro, even where the specification has them.
clang_needs:
  write_only image3d_t | read_write image3d_t: cl_khr_3d_image_writes
  ndrange_t: __opencl_c_device_enqueue

sets:
  n: ["", 2, 3, 4, 8, 16]
  vector: [2, 3, 4, 8, 16]
  sat: ["", _sat]
  rounding: ["", _rte, _rtz, _rtp, _rtn]
  S: [char, short, int, long]
  I: [char, uchar, short, ushort, int, uint, long, ulong]
  F: [float, double, half]
  T: [<I>, <F>]
  collective: [reduce, scan_inclusive, scan_exclusive]
  signedness: [[name, upper, lower], [signed, S, s], [unsigned, U, u]]

  # The parts of names, and what each means.
  rounded: [[name, mode], ["", ""], [_rte, RTE], [_rtz, RTZ], [_rtp, RTP], [_rtn, RTN]]
  clamped: [[name, saturated], ["", ""], [_sat, yes]]
  any_group: [[name, scope], [work_group, Workgroup], [sub_group, Subgroup]]
  combining: [[name, operation], [reduce, Reduce], [scan_inclusive, InclusiveScan], [scan_exclusive, ExclusiveScan]]

  colour:
  - [name, type,   scalar, value]
  - [f,    float4, float,  color]
  - [i,    int4,   int,    color]
  - [ui,   uint4,  uint,   color]
  - [h,    half4,  half,   color]
  depth:
  - [name, type,   scalar, value]
  - [f,    float,  float,  depth]
  access:
  - [name,       suffix, spirv, sycl]
  - [read_only,  ro,     0,     read]
  - [write_only, wo,     1,     write discard_write]
  - [read_write, rw,     2,     ~]
  readable: [read_only, read_write]
  writable: [write_only, read_write]

  # The specification keeps the named spaces beside generic. Clang drops them, and its symbols
  # are the ones that get linked.
  space:
  - [name,    requires]
  - [generic, ~]
  - [global,  not generic_space]
  - [local,   not generic_space]
  - [private, not generic_space]
  unqualified:
  - [name,    requires]
  - [generic, ~]
  - [private, not generic_space]

# The least that a device allows of each kind of kernel argument. The first row that holds counts.
limits:
- [name,                                counts,                              minimum, when,                                       added]
- [CL_DEVICE_MAX_READ_IMAGE_ARGS,       read_only image,                     8,       __EMBEDDED_PROFILE__,                       ~]
- [CL_DEVICE_MAX_READ_IMAGE_ARGS,       read_only image,                     128,     ~,                                          ~]
- [CL_DEVICE_MAX_WRITE_IMAGE_ARGS,      write_only image,                    1,       __EMBEDDED_PROFILE__ and not CL2.0,         ~]
- [CL_DEVICE_MAX_WRITE_IMAGE_ARGS,      write_only image,                    8,       __EMBEDDED_PROFILE__ or not CL2.0,          ~]
- [CL_DEVICE_MAX_WRITE_IMAGE_ARGS,      write_only image,                    64,      ~,                                          ~]
- [CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS, write_only image | read_write image, 8,       read_write_images and __EMBEDDED_PROFILE__, ~]
- [CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS, write_only image | read_write image, 64,      read_write_images,                          ~]
- [CL_DEVICE_MAX_SAMPLERS,              sampler_t,                           8,       __EMBEDDED_PROFILE__,                       ~]
- [CL_DEVICE_MAX_SAMPLERS,              sampler_t,                           16,      ~,                                          ~]
- [CL_DEVICE_MAX_CONSTANT_ARGS,         constant,                            4,       __EMBEDDED_PROFILE__,                       yes]
- [CL_DEVICE_MAX_CONSTANT_ARGS,         constant,                            8,       ~,                                          yes]
- [CL_DEVICE_MAX_PIPE_ARGS,             pipe,                                16,      __opencl_c_pipes,                           yes]

# Every overload of these names, from any file, must fit one of their lines.
shapes:
- for: {texel: image.texels}
  declare:
  - where: {image.kind: plain}
    declare: <texel.type> read_image<texel>(read_only <image>, sampler_t, <int|float><image.coord>, ...)
  - <texel.type> read_image<texel>(<readable> <image>, int<image.coord>, ...)
  - where: {image.kind: [plain, buffer]}
    declare: void write_image<texel>(<writable> <image>, int<image.coord>, ..., <texel.type>)
  - where: {image.dims: [2, 3]}
    declare: <image.size> get_image_dim(<access> <image>)

# core/images.yaml has the summaries and the SPIR-V of these.
builtins:
# Image reads. A sampler goes with read_only alone.
- topic: Image Read and Write Functions
  family: read_image
  attribute: pure
  for: {texel: image.texels}
  declare:
  - section: table-image-read
    where: {image.kind: plain}
    declare:
    - <texel.type> read_image<texel>(read_only <image> image, sampler_t sampler, <int|float><image.coord> coord)
    - requires: cl_khr_mipmap_image
      where: {texel: [f, i, ui]}
      declare:
      - <texel.type> read_image<texel>(read_only <image> image, sampler_t sampler, float<image.coord> coord, float lod)
      - <texel.type> read_image<texel>(read_only <image> image, sampler_t sampler, float<image.coord> coord,
        <image.gradient> gradient_x, <image.gradient> gradient_y)
  - section: table-image-samplerless-read
    declare:
    - requires: CL1.2
      where: {image.kind: [plain, buffer]}
      declare: <texel.type> read_image<texel>(<readable> <image> image, int<image.coord> coord)
    - where: {image.kind: msaa, texel: [f, i, ui]}
      declare: <texel.type> read_image<texel>(<readable> <image> image, int<image.coord> coord, int sample)

# Image writes. A read_write 3D image can be read and queried without 3D writes.
- topic: Image Read and Write Functions
  family: write_image
  section: table-image-write
  for: {texel: image.texels}
  declare:
  - where: {image.kind: [plain, buffer]}
    declare:
    - where: {image: [image1d_t, image1d_array_t, image1d_buffer_t, image2d_t, image2d_depth_t]}
      declare: void write_image<texel>(<writable> <image> image, int<image.coord> coord, <texel.type> <texel.value>)
    - where: {image.dims: 2, image.array: yes}
      requires: array_writes
      declare: void write_image<texel>(<writable> <image> image, int<image.coord> coord, <texel.type> <texel.value>)
  - requires: cl_khr_3d_image_writes
    where: {image.dims: 3}
    declare: void write_image<texel>(<writable> <image> image, int<image.coord> coord, <texel.type> <texel.value>)
  - requires: cl_khr_mipmap_image_writes
    where: {image.kind: plain, texel: [f, i, ui]}
    declare:
    - where: {image: [image1d_t, image1d_array_t, image2d_t, image2d_depth_t, image3d_t]}
      declare: void write_image<texel>(write_only <image> image, int<image.coord> coord, int lod, <texel.type> <texel.value>)
    - where: {image.dims: 2, image.array: yes}
      requires: array_writes
      declare: void write_image<texel>(write_only <image> image, int<image.coord> coord, int lod, <texel.type> <texel.value>)

# Image queries.
- topic: Image Query Functions
  family: image_query
  section: table-image-query
  declare:
  - attribute: const
    declare:
    - where: {image.kind: [plain, msaa]}
      declare: int get_image_width(<access> <image> image)
    - where: {image.dims: [2, 3]}
      declare:
      - int get_image_height(<access> <image> image)
      - <image.size> get_image_dim(<access> <image> image)
    - where: {image.dims: 3}
      declare: int get_image_depth(<access> <image> image)
    - where: {image.array: yes}
      declare: size_t get_image_array_size(<access> <image> image)
    - where: {image.kind: buffer}
      declare: int get_image_width(<access> <image> image)
    - int get_image_channel_<data_type|order>(<access> <image> image)
    - where: {image.kind: msaa}
      declare: int get_image_num_samples(<access> <image> image)
  - requires: cl_khr_mipmap_image
    where: {image.kind: plain}
    declare: int get_image_num_mip_levels(<access> <image> image)
