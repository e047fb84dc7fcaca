# The builtin functions of OpenCL C 1.0 to 3.1 and of the Khronos and multi-vendor extensions.
# `added` and ADDED mark what the first release lacked, which an overlay may declare for itself.
# A prototype is declared once for each combination of its <holes>; docs/language.md has the rules.
format: 1
include:
- targets.yaml
- registered.yaml
- lowering.yaml
- clang.yaml
- spirv/images.yaml
- constants/khronos.yaml
- calls/khronos.yaml
- families/khronos.yaml
- spirv/khronos.yaml
- summaries/khronos.yaml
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
  mandatory: (POINTER64 or not __EMBEDDED_PROFILE__) and not __no_opencl_c_int64 and
    (ADDED or CL3.0 and POINTER64 or not (CL3.0 or __EMBEDDED_PROFILE__))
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
  needs: ADDED or CL2.0
  mandatory: CL3.1 and not __no_opencl_c_integer_dot_product_input_4x8bit_packed
- name:
  - __opencl_c_integer_dot_product_input_4x8bit
  - __opencl_c_kernel_clock_scope_<device|work_group|sub_group>
  needs: ADDED or CL2.0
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
- cl_khr_<gl_msaa_sharing|mipmap_image|mipmap_image_writes>
- cl_khr_<async_work_group_copy_fence|extended_async_copies|kernel_clock>
- {name: cl_khr_subgroups, core: CL2.1}
- cl_khr_subgroup_<ballot|clustered_reduce>
- cl_khr_subgroup_non_uniform_<arithmetic|vote>
- name:
  - cl_khr_<extended_bit_ops|integer_dot_product>
  - cl_khr_subgroup_<extended_types|rotate|shuffle|shuffle_relative>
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

- {name: cles_khr_2d_image_array_writes, added: yes}
- {name: __OPENCL_CPP_VERSION__, preset: language, added: yes}
# Vendors' forerunners of doubles and of printf. They are off unless named, or -cl_khr_fp64 alone
# would not take doubles away.
- {name: [cl_amd_fp64, cl_amd_printf], preset: named, added: yes}
- {name: cl_arm_printf, preset: named, added: yes, follows: cl_arm_integer_dot_product_accumulate_saturate_int8}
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

builtins:
# Image reads. A sampler goes with read_only alone.
- attribute: pure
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
- section: table-image-write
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
- section: table-image-query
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

# Work-items.
- section: work-item-functions
  declare:
  - attribute: const
    declare:
    - uint get_work_dim(void)
    - size_t get_<global_size|global_id|local_size|local_id|num_groups|group_id>(uint dimindx)
    - requires: CL1.1
      declare: size_t get_global_offset(uint dimindx)
  - requires: CL2.0
    declare:
    - size_t get_enqueued_local_size(uint dimindx)
    - size_t get_<global|local>_linear_id(void)
- section: table-subgroup-work-item-functions
  requires: subgroups
  declare:
  - uint get_<sub_group_size|max_sub_group_size|num_sub_groups|sub_group_id|sub_group_local_id>(void)
  - requires: CL2.0
    declare: uint get_enqueued_num_sub_groups(void)

# Conversions. Only an integer result can saturate.
- section: explicit-conversions
  attribute: const
  for: {to: T, from: T, clamp: to.saturation}
  declare: <to><n> convert_<to><n><clamp><rounding>(<from><n> x)
- section: reinterpreting-types-using-as_type-and-as_typen
  declare:
  - <T><n> as_<T><n>(gentype x)
  - for: {address: [size_t, ptrdiff_t, intptr_t, uintptr_t]}
    declare: <address> as_<address>(gentype x)

# Math.
- section: math-functions
  declare:
  - attribute: const
    declare:
    - <F><n> <|a><cos|sin><|h|pi>(<F><n> x)
    - <F><n> <tan|tanh|tanpi|atanh|atanpi>(<F><n> x)
    - <F><n> atan(<F><n> y_over_x)
    - <F><n> <exp|log><|2|10>(<F><n> x)
    - <F><n> <cbrt|ceil|erf|erfc|expm1|fabs|floor|lgamma|log1p|logb|rint|round|rsqrt|sqrt|tgamma|trunc>(<F><n> x)
    - <F><n> atan2<|pi>(<F><n> y, <F><n> x)
    - <F><n> <copysign|fdim|fmax|fmin|fmod|hypot|nextafter|pow|powr|remainder>(<F><n> x, <F><n> y)
    - <F><vector> <fmax|fmin>(<F><vector> x, <F> y)
    - <F><n> <fma|mad>(<F><n> a, <F><n> b, <F><n> c)
    - int<n> ilogb(<F><n> x)
    - <F><n> ldexp(<F><n> x, int<n> k)
    - <F><vector> ldexp(<F><vector> x, int k)
    - <F><n> nan(<F.unsigned><n> nancode)
    - <F><n> <pown|rootn>(<F><n> x, int<n> y)
    - requires: CL1.1
      declare: <F><n> <maxmag|minmag>(<F><n> x, <F><n> y)
  - <F><n> <fract|modf>(<F><n> x, <space> <F><n> *iptr)
  - <F><n> frexp(<F><n> x, <space> int<n> *exp)
  - <F><n> lgamma_r(<F><n> x, <space> int<n> *signp)
  - <F><n> remquo(<F><n> x, <F><n> y, <space> int<n> *quo)
  - <F><n> sincos(<F><n> x, <space> <F><n> *cosval)
- section: table-builtin-half-native-math
  attribute: const
  declare:
  - float<n> <half|native>_<cos|exp|exp2|exp10|log|log2|log10|recip|rsqrt|sin|sqrt|tan>(float<n> x)
  - float<n> <half|native>_<divide|powr>(float<n> x, float<n> y)

# Integers.
- section: integer-functions
  attribute: const
  declare:
  - <I.unsigned><n> abs(<I><n> x)
  - <I.unsigned><n> abs_diff(<I><n> x, <I><n> y)
  - <I><n> <add_sat|sub_sat|hadd|rhadd|max|min|mul_hi>(<I><n> x, <I><n> y)
  - <I><n> clz(<I><n> x)
  - <I><n> <mad_hi|mad_sat>(<I><n> a, <I><n> b, <I><n> c)
  - <I><n> rotate(<I><n> v, <I><n> i)
  - for:
      narrow: [[name, wide], [char, short], [uchar, ushort], [short, int], [ushort, uint], [int, long], [uint, ulong]]
    declare: <narrow.wide><n> upsample(<narrow><n> hi, <narrow.unsigned><n> lo)
  - requires: CL1.1
    declare:
    - <I><vector> <max|min>(<I><vector> x, <I> y)
    - <I><n> clamp(<I><n> x, <I><n> minval, <I><n> maxval)
    - <I><vector> clamp(<I><vector> x, <I> minval, <I> maxval)
  - requires: CL1.2
    declare: <I><n> popcount(<I><n> x)
  - requires: CL2.0
    declare: <I><n> ctz(<I><n> x)
  - where: {I: [int, uint]}
    declare:
    - <I><n> mad24(<I><n> x, <I><n> y, <I><n> z)
    - <I><n> mul24(<I><n> x, <I><n> y)
  - for:
      signs:
      - [name, a,      b,      sum]
      - [uu,   uchar4, uchar4, uint]
      - [ss,   char4,  char4,  int]
      - [us,   uchar4, char4,  int]
      - [su,   char4,  uchar4, int]
    declare:
    - requires: __opencl_c_integer_dot_product_input_4x8bit
      declare:
      - <signs.sum> dot(<signs.a> a, <signs.b> b)
      - <signs.sum> dot_acc_sat(<signs.a> a, <signs.b> b, <signs.sum> acc)
    - requires: __opencl_c_integer_dot_product_input_4x8bit_packed
      declare:
      - <signs.sum> dot_4x8packed_<signs>_<signs.sum>(uint a, uint b)
      - <signs.sum> dot_acc_sat_4x8packed_<signs>_<signs.sum>(uint a, uint b, <signs.sum> acc)
- section: extended-bit-operations
  requires: cl_khr_extended_bit_ops
  attribute: const
  declare:
  - <I><n> bitfield_insert(<I><n> base, <I><n> insert, uint offset, uint count)
  - <I.signed><n> bitfield_extract_signed(<I><n> base, uint offset, uint count)
  - <I.unsigned><n> bitfield_extract_unsigned(<I><n> base, uint offset, uint count)
  - <I><n> bit_reverse(<I><n> base)

# Common functions.
- section: common-functions
  attribute: const
  declare:
  - <F><n> clamp(<F><n> x, <F><n> minval, <F><n> maxval)
  - <F><vector> clamp(<F><vector> x, <F> minval, <F> maxval)
  - <F><n> degrees(<F><n> radians)
  - <F><n> radians(<F><n> degrees)
  - <F><n> <max|min>(<F><n> x, <F><n> y)
  - <F><vector> <max|min>(<F><vector> x, <F> y)
  - <F><n> mix(<F><n> x, <F><n> y, <F><n> a)
  - <F><vector> mix(<F><vector> x, <F><vector> y, <F> a)
  - <F><n> step(<F><n> edge, <F><n> x)
  - <F><vector> step(<F> edge, <F><vector> x)
  - <F><n> smoothstep(<F><n> edge0, <F><n> edge1, <F><n> x)
  - <F><vector> smoothstep(<F> edge0, <F> edge1, <F><vector> x)
  - <F><n> sign(<F><n> x)

# Geometry, in at most four dimensions.
- section: geometric-functions
  attribute: const
  for: {d: ["", 2, 3, 4]}
  declare:
  - where: {d: [3, 4]}
    declare: <F><d> cross(<F><d> p0, <F><d> p1)
  - <F> <dot|distance>(<F><d> p0, <F><d> p1)
  - <F> length(<F><d> p)
  - <F><d> normalize(<F><d> p)
  - float fast_distance(float<d> p0, float<d> p1)
  - float fast_length(float<d> p)
  - float<d> fast_normalize(float<d> p)

# Relations. A scalar test gives an int; a vector test gives a mask as wide as its elements.
- section: relational-functions
  attribute: const
  for:
    compare: [isequal, isnotequal, isgreater, isgreaterequal, isless, islessequal, islessgreater, isordered, isunordered]
    classify: [isfinite, isinf, isnan, isnormal, signbit]
  declare:
  - int <compare>(<F> x, <F> y)
  - <F.signed><vector> <compare>(<F><vector> x, <F><vector> y)
  - int <classify>(<F> x)
  - <F.signed><vector> <classify>(<F><vector> x)
  - int <any|all>(<S><n> x)
  - <T><n> bitselect(<T><n> a, <T><n> b, <T><n> c)
  - <T><n> select(<T><n> a, <T><n> b, <T.signed><n> c)
  - <T><n> select(<T><n> a, <T><n> b, <T.unsigned><n> c)

# Vector loads and stores. The _half forms use half for storage only, which needs no extension.
- section: vector-data-load-and-store-functions
  declare:
  - attribute: pure
    declare:
    - <T><vector> vload<vector>(size_t offset, const <space> <T> *p)
    - <T><vector> vload<vector>(size_t offset, const constant <T> *p)
  - void vstore<vector>(<T><vector> data, size_t offset, <space> <T> *p)
  - waives: half
    declare:
    - attribute: pure
      declare:
      - float<n> vload_half<n>(size_t offset, const <space> half *p)
      - float<n> vload_half<n>(size_t offset, const constant half *p)
      - float<vector> vloada_half<vector>(size_t offset, const <space> half *p)
      - float<vector> vloada_half<vector>(size_t offset, const constant half *p)
    - void vstore_half<n><rounding>(<float|double><n> data, size_t offset, <space> half *p)
    - void vstorea_half<vector><rounding>(<float|double><vector> data, size_t offset, <space> half *p)

# Shuffles.
- section: table-misc-vector
  requires: CL1.1
  for: {from: [2, 4, 8, 16], to: [2, 4, 8, 16]}
  declare:
  - int vec_step(gentype a)
  - attribute: const
    declare:
    - <T><to> shuffle(<T><from> x, <T.unsigned><to> mask)
    - <T><to> shuffle2(<T><from> x, <T><from> y, <T.unsigned><to> mask)

# Barriers and fences.
- section: synchronization-functions
  attribute: convergent
  declare:
  - void barrier(cl_mem_fence_flags flags)
  - requires: CL2.0
    declare: void work_group_barrier(cl_mem_fence_flags flags, <|memory_scope scope>)
  - requires: subgroups
    declare: void sub_group_barrier(cl_mem_fence_flags flags, <|memory_scope scope>)
- section: legacy-mem-fence-functions
  declare: void <|read_|write_>mem_fence(cl_mem_fence_flags flags)
- section: fences
  declare: void atomic_work_item_fence(cl_mem_fence_flags flags, memory_order order, memory_scope scope)

# Address spaces.
- section: address-space-qualifier-functions
  for: {to: [global, local, private], c: ["", const]}
  declare:
  - <c> <to> gentype *to_<to>(<c> generic gentype *ptr)
  - cl_mem_fence_flags get_fence(<c> generic void *ptr)

# Asynchronous copies, between global and local memory.
- for: {dst: [[name, src, stride], [local, global, src_stride], [global, local, dst_stride]]}
  declare:
  - section: async-copies
    declare:
    - event_t async_work_group_copy(<dst> <T><n> *dst, const <dst.src> <T><n> *src, size_t num_gentypes, event_t event)
    - requires: CL1.1
      declare: event_t async_work_group_strided_copy(<dst> <T><n> *dst, const <dst.src> <T><n> *src,
        size_t num_gentypes, size_t <dst.stride>, event_t event)
    - void wait_group_events(int num_events, <unqualified> event_t *event_list)
    - void prefetch(const global <T><n> *p, size_t num_gentypes)
    - requires: cl_khr_async_work_group_copy_fence
      declare: void async_work_group_copy_fence(cl_mem_fence_flags flags)
  - section: extended-async-copies
    requires: cl_khr_extended_async_copies
    declare:
    - event_t async_work_group_copy_2D2D(<dst> void *dst, size_t dst_offset, const <dst.src> void *src,
      size_t src_offset, size_t num_bytes_per_element, size_t num_elements_per_line, size_t num_lines,
      size_t src_total_line_length, size_t dst_total_line_length, event_t event)
    - event_t async_work_group_copy_3D3D(<dst> void *dst, size_t dst_offset, const <dst.src> void *src,
      size_t src_offset, size_t num_bytes_per_element, size_t num_elements_per_line, size_t num_lines,
      size_t num_planes, size_t src_total_line_length, size_t src_total_plane_area,
      size_t dst_total_line_length, size_t dst_total_plane_area, event_t event)

# The atomics of OpenCL C 1.x: atomic_* is core, and atom_* comes from the extensions.
- section: atomic-legacy
  for:
    kind:
    - [name,   in,              C,             base,                             extended]
    - [atomic, [global, local], [int, uint],   CL1.1,                            CL1.1]
    - [atom,   [global],        [int, uint],   cl_khr_global_int32_base_atomics, cl_khr_global_int32_extended_atomics]
    - [atom,   [local],         [int, uint],   cl_khr_local_int32_base_atomics,  cl_khr_local_int32_extended_atomics]
    - [atom,   [global, local], [long, ulong], cl_khr_int64_base_atomics,        cl_khr_int64_extended_atomics]
    in: kind.in
    C: kind.C
  declare:
  - requires: <kind.base>
    declare:
    - <C> <kind>_<add|sub|xchg>(volatile <in> <C> *p, <C> val)
    - <C> <kind>_<inc|dec>(volatile <in> <C> *p)
    - <C> <kind>_cmpxchg(volatile <in> <C> *p, <C> cmp, <C> val)
  - requires: <kind.extended>
    declare: <C> <kind>_<min|max|and|or|xor>(volatile <in> <C> *p, <C> val)
  - requires: CL1.1
    declare: float atomic_xchg(volatile <global|local> float *p, float val)
  # C++ for OpenCL has them on generic pointers too.
  - requires: __OPENCL_CPP_VERSION__
    for: {C: [int, uint]}
    declare:
    - <C> atomic_<add|sub|xchg|min|max|and|or|xor>(volatile generic <C> *p, <C> val)
    - <C> atomic_<inc|dec>(volatile generic <C> *p)
    - <C> atomic_cmpxchg(volatile generic <C> *p, <C> cmp, <C> val)
    - float atomic_xchg(volatile generic float *p, float val)

# C11 atomics. A form that leaves out the order or the scope uses seq_cst and the device.
- for:
    form:
    - [name,      order,              orders,                                       scope,              requires]
    - ["",        "",                 "",                                           "",                 default_order_and_scope]
    - [_explicit, memory_order order, "memory_order success, memory_order failure", "",                 __opencl_c_atomic_scope_device]
    - [_explicit, memory_order order, "memory_order success, memory_order failure", memory_scope scope, ~]
  declare:
  - for:
      in:
      - [name,    expected,                 requires]
      - [generic, [generic],                ~]
      - [global,  [global, local, private], CL3.0]
      - [local,   [global, local, private], CL3.0]
      C: [int, uint, long, ulong, float, double]
    declare:
    - section: the-atomic_init-function
      declare: void atomic_init(volatile <in> atomic_<C> *obj, <C> value)
    - section: atomic_store
      declare: void atomic_store<form>(volatile <in> atomic_<C> *object, <C> desired, <form.order>, <form.scope>)
    - section: atomic_load
      declare: <C> atomic_load<form>(volatile <in> atomic_<C> *object, <form.order>, <form.scope>)
    - section: atomic_exchange
      declare: <C> atomic_exchange<form>(volatile <in> atomic_<C> *object, <C> desired, <form.order>, <form.scope>)
    - section: atomic_compare_exchange
      for: {expected: in.expected}
      declare: bool atomic_compare_exchange_<strong|weak><form>(volatile <in> atomic_<C> *object,
        <expected> <C> *expected, <C> desired, <form.orders>, <form.scope>)
    - section: atomic_fetch_key
      declare:
      - where: {C: [int, uint, long, ulong]}
        declare: <C> atomic_fetch_<add|sub|or|xor|and|min|max><form>(volatile <in> atomic_<C> *object,
          <C> operand, <form.order>, <form.scope>)
      - uintptr_t atomic_fetch_<add|sub><form>(volatile <in> atomic_uintptr_t *object, ptrdiff_t operand,
        <form.order>, <form.scope>)
    - section: atomic_flag_test_and_set
      declare: bool atomic_flag_test_and_set<form>(volatile <in> atomic_flag *object, <form.order>, <form.scope>)
    - section: atomic_flag_clear
      declare: void atomic_flag_clear<form>(volatile <in> atomic_flag *object, <form.order>, <form.scope>)

  # Floating-point atomics. A generic pointer needs the feature for both memories.
  - section: https://registry.khronos.org/OpenCL/extensions/ext/cl_ext_float_atomics.html
    requires: cl_ext_float_atomics
    for:
      in: [[name, one, other], [generic, global, local], [global, global, global], [local, local, local]]
      op: [[name, feature], [add, add], [sub, add], [min, min_max], [max, min_max]]
    declare:
    - requires: __opencl_c_ext_fp16_<in.one>_atomic_load_store and __opencl_c_ext_fp16_<in.other>_atomic_load_store
      declare:
      - void atomic_store<form>(volatile <in> atomic_half *object, half desired, <form.order>, <form.scope>)
      - half atomic_load<form>(volatile <in> atomic_half *object, <form.order>, <form.scope>)
      - half atomic_exchange<form>(volatile <in> atomic_half *object, half desired, <form.order>, <form.scope>)
    - requires: __opencl_c_ext_fp<F.bits>_<in.one>_atomic_<op.feature> and
        __opencl_c_ext_fp<F.bits>_<in.other>_atomic_<op.feature>
      declare: <F> atomic_fetch_<op><form>(volatile <in> atomic_<F> *object, <F> operand, <form.order>, <form.scope>)

- section: printf
  requires: CL1.2 or cl_amd_printf or cl_arm_printf
  linkage: c
  declare: int printf(const constant char *format, ...)

# Work-group collectives.
- attribute: convergent
  for: {W: [int, uint, long, ulong, <F>]}
  declare:
  - section: work-group-functions
    requires: __opencl_c_work_group_collective_functions
    declare:
    - int work_group_<all|any>(int predicate)
    - <W> work_group_broadcast(<W> a, size_t local_id)
    - <W> work_group_broadcast(<W> a, size_t local_id_x, size_t local_id_y, <|size_t local_id_z>)
    - <W> work_group_<collective>_<add|min|max>(<W> x)
  - section: work-group-collective-uniform-arithmetic-functions
    requires: cl_khr_work_group_uniform_arithmetic
    declare:
    - int work_group_<collective>_logical_<and|or|xor>(int predicate)
    - where: {W: [int, uint, long, ulong]}
      declare: <W> work_group_<collective>_<and|or|xor>(<W> value)
    - <W> work_group_<collective>_mul(<W> value)

  # Sub-group collectives.
  - section: sub-group-functions
    declare:
    - requires: subgroups
      declare:
      - int sub_group_<all|any>(int predicate)
      - <W> sub_group_broadcast(<W> x, uint sub_group_local_id)
      - <W> sub_group_<collective>_<add|min|max>(<W> x)
    - requires: cl_khr_subgroup_extended_types
      for: {small: [char, uchar, short, ushort]}
      declare:
      - <small> sub_group_broadcast(<small> x, uint sub_group_local_id)
      - <T><vector> sub_group_broadcast(<T><vector> x, uint sub_group_local_id)
      - <small> sub_group_<collective>_<add|min|max>(<small> x)
  - section: sub-group-rotate-functions
    requires: cl_khr_subgroup_rotate
    declare:
    - <T> sub_group_rotate(<T> value, int delta)
    - <T> sub_group_clustered_rotate(<T> value, int delta, uint clustersize)

# Sub-group functions that not every work-item has to reach.
- section: sub-group-ballot-functions
  requires: cl_khr_subgroup_ballot
  declare:
  - <T><n> sub_group_non_uniform_broadcast(<T><n> value, uint index)
  - <T> sub_group_broadcast_first(<T> value)
  - uint4 sub_group_ballot(int predicate)
  - uint sub_group_ballot_<inclusive_scan|exclusive_scan|find_lsb|find_msb>(uint4 value)
  - attribute: const
    declare:
    - int sub_group_inverse_ballot(uint4 value)
    - int sub_group_ballot_bit_extract(uint4 value, uint index)
    - uint sub_group_ballot_bit_count(uint4 value)
    - uint4 get_sub_group_<eq|ge|gt|le|lt>_mask(void)
- section: sub-group-clustered-reduction-functions
  requires: cl_khr_subgroup_clustered_reduce
  declare:
  - <T> sub_group_clustered_reduce_<add|mul|min|max>(<T> value, uint clustersize)
  - <I> sub_group_clustered_reduce_<and|or|xor>(<I> value, uint clustersize)
  - int sub_group_clustered_reduce_logical_<and|or|xor>(int predicate, uint clustersize)
- section: table-non-uniform-math-functions
  requires: cl_khr_subgroup_non_uniform_arithmetic
  declare:
  - <T> sub_group_non_uniform_<collective>_<add|mul|min|max>(<T> value)
  - section: table-non-uniform-bitwise-functions
    declare: <I> sub_group_non_uniform_<collective>_<and|or|xor>(<I> value)
  - section: table-non-uniform-logical-functions
    declare: int sub_group_non_uniform_<collective>_logical_<and|or|xor>(int predicate)
- section: table-non-uniform-vote-functions
  requires: cl_khr_subgroup_non_uniform_vote
  declare:
  - int sub_group_elect(void)
  - int sub_group_non_uniform_<all|any>(int predicate)
  - int sub_group_non_uniform_all_equal(<T> value)
- section: table-shuffle-functions
  requires: cl_khr_subgroup_shuffle
  declare:
  - <T> sub_group_shuffle(<T> value, uint index)
  - <T> sub_group_shuffle_xor(<T> value, uint mask)
- section: table-shuffle-relative-functions
  requires: cl_khr_subgroup_shuffle_relative
  declare: <T> sub_group_shuffle_<up|down>(<T> value, uint delta)

# Pipes.
- section: pipe-functions
  for:
    end: [[name, access, const], [read, read_only, ""], [write, write_only, const]]
    group:
    - [name,        section,              requires]
    - ["",          pipe-functions,       ~]
    - [work_group_, pipe-functions,       ~]
    - [sub_group_,  table-pipe-functions, khr_subgroups]
  declare:
  - int <end>_pipe(<end.access> pipe gentype p, <|reserve_id_t reserve_id, uint index>, <end.const> generic gentype *ptr)
  - section: <group.section>
    declare:
    - reserve_id_t <group>reserve_<end>_pipe(<end.access> pipe gentype p, uint num_packets)
    - void <group>commit_<end>_pipe(<end.access> pipe gentype p, reserve_id_t reserve_id)
  - uint get_pipe_<num|max>_packets(<end.access> pipe gentype p)
  - bool is_valid_reserve_id(reserve_id_t reserve_id)

# Enqueuing kernels from the device. Each size is for one local pointer that the block takes.
- section: enqueuing-kernels
  requires: __opencl_c_device_enqueue
  declare:
  # C++ for OpenCL has no blocks.
  - requires: not __OPENCL_CPP_VERSION__
    declare:
    - int enqueue_kernel(queue_t queue, kernel_enqueue_flags_t flags, ndrange_t ndrange,
      <|uint num_events_in_wait_list, const generic clk_event_t *event_wait_list, generic clk_event_t *event_ret>,
      block body, <|uint size0, ...>)
    - uint get_kernel_<work_group_size|preferred_work_group_size_multiple>(block body)
    - requires: khr_subgroups
      section: table-kernel-query-functions
      declare: uint get_kernel_<sub_group_count|max_sub_group_size>_for_ndrange(ndrange_t ndrange, block body)
  - int enqueue_marker(queue_t queue, uint num_events_in_wait_list, const generic clk_event_t *event_wait_list,
    generic clk_event_t *event_ret)
  - void <retain|release>_event(clk_event_t event)
  - clk_event_t create_user_event(void)
  - bool is_valid_event(clk_event_t event)
  - void set_user_event_status(clk_event_t event, int status)
  - void capture_event_profiling_info(clk_event_t event, clk_profiling_info name, global void *value)
  - queue_t get_default_queue(void)
  - for:
      rank: [[name, size], [1, size_t], [2, const private size_t *], [3, const private size_t *]]
    declare:
    - ndrange_t ndrange_<rank>D(<rank.size> global_work_size)
    - ndrange_t ndrange_<rank>D(<rank.size> global_work_size, <rank.size> local_work_size)
    - ndrange_t ndrange_<rank>D(<rank.size> global_work_offset, <rank.size> global_work_size, <rank.size> local_work_size)

# Clocks.
- section: kernel-clock-functions
  requires: cl_khr_kernel_clock and __opencl_c_kernel_clock_scope_<scope>
  for: {scope: [[name, requires], [device, ~], [work_group, ~], [sub_group, khr_subgroups]]}
  declare:
  - ulong clock_read_<scope>(void)
  - uint2 clock_read_hilo_<scope>(void)
