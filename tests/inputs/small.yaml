# A whole library that loads in no time.
format: 1
versions: [CL1.2, CL2.0, CL3.0]
targets:
- [name,   pointer, private, global, constant, local, generic]
- [spir,   32,      "",      AS1,    AS2,      AS3,   AS4]
- [spir64, 64,      "",      AS1,    AS2,      AS3,   AS4]
flags:
- {name: __opencl_c_generic_address_space, since: CL2.0, mandatory: not CL3.0}
- {name: __opencl_c_pipes, since: CL2.0, needs: __opencl_c_generic_address_space}
- {name: __opencl_c_fp64, since: CL3.0}
- {name: cl_khr_fp64, twin: __opencl_c_fp64}
- cl_khr_<fp16|mipmap_image>
gates:
  modern: CL2.0 and (cl_khr_fp16 or not POINTER64)
types:
  scalar:
  - [name,   class,    bits, mangled, clang,          requires]
  - [void,   void,     0,    v,       VoidTy,         ~]
  - [int,    signed,   32,   i,       IntTy,          ~]
  - [uint,   unsigned, 32,   j,       UnsignedIntTy,  ~]
  - [ulong,  unsigned, 64,   m,       UnsignedLongTy, ~]
  - [float,  float,    32,   f,       FloatTy,        ~]
  - [double, float,    64,   d,       DoubleTy,       cl_khr_fp64]
  - [half,   float,    16,   Dh,      HalfTy,         cl_khr_fp16]
  image:
  - [name,      coord, clang]
  - [image2d_t, 2,     OCLImage2d]
  - [image3d_t, 4,     OCLImage3d]
  opaque:
  - [name,      mangled,     from,    clang]
  - [sampler_t, ocl_sampler, integer, OCLSamplerTy]
  typedef:
  - [name,   of,   of64,  clang]
  - [size_t, uint, ulong, typedef]
  placeholder: [gentype]
implies:
  generic: __opencl_c_generic_address_space
  pipe: __opencl_c_pipes
  read_write image: CL2.0
sets:
  n: ["", 2, 4]
  F: [float, double, half]
builtins:
- attribute: const
  declare:
  - <F><n> <sin|cos>(<F><n> x)
  - size_t get_global_id(uint dimindx)
- attribute: pure
  declare:
  - float4 read_imagef(read_only <image> image, sampler_t sampler, <int|float><image.coord> coord)
  - float4 vload4(size_t offset, const <global|generic> float *p)
