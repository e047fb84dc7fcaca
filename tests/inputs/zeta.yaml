# The builtins of zeta.td.
format: 1
flags: [cl_zeta_<math|wide|images>]
sets:
  some: ["", 2, 4]
  vectors: [2, 4, 16]
  Signed: [char, int, long]
builtins:
- attribute: const
  declare:
  - requires: cl_zeta_math
    declare:
    - <F><some> zeta_<sin|cos>(<F><some> x)
    - <F><vectors> zeta_scale(<F><vectors> x, <F> by)
    - requires: cl_khr_fp16
      for: {C: [[name, requires], [int, ~], [long, cl_zeta_wide]]}
      declare: <C> zeta_count(<C> x)
  - <Signed.unsigned><some> zeta_abs(<Signed><some> x)
  - for: {from: [[name, to], ["", 2], [2, 4], [4, 16]]}
    declare: int<from.to> zeta_widen(float<from> x)
  - <Signed><some> zeta_shift(<Signed><some> x, int by)
  - <F>4 zeta_four(<F> x)
- attribute: pure
  declare:
  - <F><some> zeta_load(size_t offset, const constant <F><some> *p)
  - {waives: half, declare: float zeta_load_half(const global half *p)}
- requires: cl_zeta_images
  declare:
  - attribute: pure
    declare: float4 zeta_gather(read_only image2d_t image, sampler_t sampler, float2 coord)
  - void zeta_clear(<read_write image2d_t|write_only image3d_t> image)
- global float *zeta_base(void)
- where: {space: [private, local, generic]}
  declare: void zeta_split(<space> double2 *p)
- attribute: convergent
  declare:
  - requires: subgroups
    declare: void zeta_barrier(cl_mem_fence_flags flags, memory_scope scope)
  - int zeta_tick(volatile local atomic_int *p)
- requires: CL1.2 and not CL3.0
  declare: uint zeta_legacy(void)
- requires: (cl_zeta_math and not CL2.0) or (cl_zeta_wide and CL2.0)
  declare: uint zeta_lanes(void)
