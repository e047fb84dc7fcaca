# Every feature that an overlay has in format 1. Never edit this file: each release must read it,
# and give the answers in format-1.txt.
format: 1

versions: [CL9.0]
targets:
- [name,   pointer, private, global, constant, local, generic]
- [frozen, 32,      AS5,     AS1,    AS2,      AS3,   ""]

flags:
- cl_khr_fp16
- cl_frozen_<base|extra>
- {name: __frozen_feature, since: CL3.0}
- {name: cl_frozen_twin, twin: __frozen_feature}
- {name: [cl_frozen_late], since: CL2.0, needs: cl_frozen_base, mandatory: CL9.0}
- {name: __FROZEN_DEVICE__, preset: off}

gates:
  frozen_either: frozen_both or (cl_frozen_extra and not POINTER64)
  frozen_both: cl_frozen_base and cl_frozen_extra

types:
  scalar:
  - [name,        class, bits, mangled, requires]
  - [frozen_real, float, 16,   DF16b,   cl_frozen_base]
  image:
  - [name,           mangled]
  - [frozen_image_t, ocl_frozen]
  opaque:
  - [name,            mangled,       from,    clang, requires,       size]
  - [frozen_handle_t, frozen_handle, ~,       ~,     cl_frozen_base, 8]
  - [frozen_token_t,  ~,             zero,    ~,     ~,              4]
  - [frozen_filter_t, ~,             integer, ~,     ~,              4]
  - [frozen_queue_t,  ~,             pointer, ~,     ~,              8]
  enum:
  - [name,        of]
  - [frozen_mode, int]
  atomic:
  - [name,         of]
  - [frozen_count, short]
  typedef:
  - [name,          of,     of64]
  - [frozen_mask_t, ushort, ~]
  - [frozen_word_t, uint,   ulong]
  placeholder: [frozen_any]

implies:
  local frozen_handle_t | write_only frozen_image_t: cl_frozen_extra
clang_needs:
  frozen_token_t: cl_frozen_base
capabilities:
  frozen_handle_t: FrozenHandles
limits:
- [name,               counts,          minimum, when]
- [FROZEN_MAX_HANDLES, frozen_handle_t, 1,       __FROZEN_DEVICE__]
- [FROZEN_MAX_HANDLES, frozen_handle_t, 2,       ~]

sets:
  frozen_width: &widths ["", 2]
  frozen_number: [<int|float><frozen_width>]
  frozen_signs: [int, uint]
  frozen_kind:
  - [name,  types,        flag,  requires]
  - [whole, frozen_signs, base,  ~]
  - [small, [half],       extra, CL1.2]

lowering:
- {type: frozen_handle_t, llvm: target("frozen.Handle"), llvm_typed: opencl.frozen_handle_t}
- for: {use: [[name, mode], [read_only, read], [write_only, write]]}
  where: {use: read_only}
  type: <use> frozen_image_t
  sycl: {target: frozen, dimensions: 2, modes: <use.mode>}

shapes:
- for: {element: [int, float]}
  where: {element: int}
  declare: <element> frozen_shaped(<element>, ..., uint)

builtins:
- void frozen_plain(void);
- <frozen_number> frozen_set(<frozen_number> x)
- int <|un>frozen_choice(__global const unsigned int *restrict p, <|size_t count>)
- int frozen_default_space(int *p, float values[4])
- int frozen_shaped(int x, float between, uint last)
- section: https://example.com/frozen.html#groups
  requires: frozen_either
  attribute: const
  declare:
  - for: {w: *widths}
    declare: long<w> frozen_alias(double<w> x)
  - attribute: none
    requires: CL1.2
    declare: [int frozen_inherited(int)]
- section: math-functions
  attribute: pure
  for: {kind: frozen_kind, element: kind.types}
  requires: cl_frozen_<kind.flag>
  declare:
  - <element.unsigned> frozen_<kind>(<element> x)
- where: {image.dims: [2, 3], image.kind: plain, image.texels: colour, image.array: no}
  spirv: {op: OpFrozenRead, operands: Lod Offset, texel: float, capabilities: Frozen<image.dims>D}
  declare: float4 frozen_<image.stem>(read_write <image> image, int<image.coord> coord, frozen_handle_t handle)
- {waives: half, attribute: convergent, declare: void frozen_stored(global half *p)}
- {requires: cl_frozen_twin, declare: int frozen_twin(int x)}
- {requires: cl_frozen_late and not __FROZEN_DEVICE__, declare: int frozen_late(int x)}
- {requires: CL9.0, declare: int frozen_future(int x)}
- linkage: c
  declare:
  - int frozen_c(global int *p)
  - int frozen_log(constant char *format, ...)
- linkage: overloaded
  declare:
  - frozen_word_t frozen_types(frozen_word_t word, frozen_mask_t mask, frozen_mode mode)
  - void frozen_types(local frozen_handle_t *handle)
  - void frozen_types(frozen_token_t token, frozen_queue_t queue)
  - void frozen_types(frozen_filter_t filter, frozen_filter_t other, int count, int more)
  - void frozen_own(frozen_real4 x, volatile global frozen_count *count, write_only frozen_image_t image)
  - frozen_any frozen_generic(frozen_any x, write_only pipe gentype p)
