# A seed that uses most of the language, on top of small.yaml.
format: 1
flags:
- cl_x_<a|b>
- {name: __x_c, since: CL2.0, needs: cl_x_a, mandatory: CL3.0}
gates: {both: cl_x_a and cl_x_b}
types:
  opaque: [[name, mangled, from, requires], [x_t, ocl_x, zero, both]]
  enum: [[name, of], [x_mode, uint]]
  atomic: [[name, of], [atomic_int, int]]
  typedef: [[name, of, of64], [x_size, uint, ulong]]
implies: {generic x_t: CL2.0}
capabilities: {image: ImageBasic}
limits: [[name, counts, minimum, when], [X_MAX, read_only image | x_t, 8, ~]]
sets:
  texel: &texels [[name, type], [f, float4], [i, int4]]
lowering:
- {type: read_only <image>, llvm_typed: opencl.<image.stem>_ro_t}
shapes: ['<F><n> x_<a|b>(<F><n> x)']
builtins:
- requires: both or not modern
  section: https://example.org/x
  attribute: convergent
  declare:
  - <F><n> x_a(<F><n> x)
  - for: {T: *texels}
    where: {image.coord: 2}
    declare: <T.type> x_read<T>(read_only <image> image, int<image.coord> coord, x_t x)
  - int x_load(volatile global atomic_int *p, x_mode mode, <|x_size size>)
