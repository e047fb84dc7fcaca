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
  scalar: [[name, class, bits, mangled], [long long, signed, 128, x]]
  vector: [[name, of], [longlong, long long]]
constants:
- {type: uint, values: {X_A: ~X_B << 4, X_B: 0xFFU * 2 - 1}}
- {type: float4, values: {X_C: "(1, 2.5f, 1e9, 4 / 2)"}}
macros: {values: {"X_D(a, b)": "%:a a %:%: b"}}
describe:
- {section: x, keywords: [k], names: {X_<A|B>: Means it., x_t: ~}}
annotate:
- {noreturn: yes, summary: Loads., keywords: [a, b], match: "x_l*(pointer, ...)"}
implies: {generic x_t: CL2.0}
capabilities: {image: ImageBasic}
limits: [[name, counts, minimum, when], [X_MAX, read_only image | x_t, 8, ~]]
sets:
  texel: [[name, type], [f, float4], [i, int4]]
lowering:
- {type: read_only <image>, llvm_typed: opencl.<image.stem>_ro_t}
shapes: ['<F><n> x_<a|b>(<F><n> x)']
builtins:
- requires: both or not modern
  section: https://example.org/x
  attribute: convergent
  declare:
  - <F><n> x_a(<F><n> x)
  - for: {T: texel}
    where: {image.coord: 2}
    declare: <T.type> x_read<T>(read_only <image> image, int<image.coord> coord, x_t x)
  - int x_load(volatile global atomic_int *p, x_mode mode, <|x_size size>)
