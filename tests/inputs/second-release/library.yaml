format: 1
include: facts.yaml
specification: https://example.com/frozen.html
versions: [CL1.0, CL2.0]
defaults: {version: CL2.0, target: wide}
languages: [[name, version, flag], [CLC++, CL2.0, __frozen_cpp]]
targets:
- [name,   pointer, private, global, constant, local, generic, triple, added]
- [narrow, 32,      "",      AS1,    AS2,      AS3,   AS4,     spir,   ~]
- [wide,   64,      "",      AS1,    AS2,      AS3,   AS4,     spir64, yes]
triples:
- [architecture, with,     without, target, refusal]
- [wide*,        windows*, gnu,     ~,      it mangles otherwise]
- [wide*,        ~,        ~,       wide,   ~]
registered: [cl_frozen_<host|loader>]
keywords: {refused: kernel global, suspect: "__builtin_*"}

flags:
- {name: cl_frozen_base, core: CL2.0}
- {name: cl_frozen_early, needs: ADDED or CL2.0}
- {name: cl_frozen_late, preset: named, added: yes, follows: cl_frozen_base}
- {name: __frozen_cpp, preset: language, added: yes}

types:
  scalar:
  - [name,  class,    bits, mangled, clang]
  - [void,  void,     0,    v,       VoidTy]
  - [int,   signed,   32,   i,       IntTy]
  - [uint,  unsigned, 32,   j,       UnsignedIntTy]
  - [float, float,    32,   f,       FloatTy]
  image: [[name, clang], [image2d_t, OCLImage2d]]
  opaque:
  - [name,      mangled,     from,    clang,        added]
  - [sampler_t, ocl_sampler, integer, OCLSamplerTy, ~]
  - [range_t,   ~,           ~,       typedef,      yes]
  enum: [[name, of], [frozen_mode, uint]]
  typedef: [[name, of, clang], [size_t, uint, typedef]]
  placeholder: [gentype, closure]
limits:
- [name,           counts,    minimum, when, added]
- [FROZEN_SAMPLES, sampler_t, 2,       ~,    yes]

layouts:
  targets: [[name, narrow_spaces, vector_alignment], [wide, private local, 16]]
  structs: {range_t: [[name, type, count], [sizes, uint, 3]]}
  arguments_only: [sampler_t]
base_header:
  types: {range_t: always}
  text: "#define FROZEN_TEXT 1"
constants:
- [name,         type,        value,            requires, for,         in_clang, clang_value]
- [FROZEN_FAST,  frozen_mode, 1,                ~,        ~,           ~,        ~]
- [FROZEN_FLAG,  int,         FROZEN_FAST << 4, CL2.0,    frozen_mode, always,   0x10]
- [FROZEN_RATIO, float,       0.5,              ~,        ~,           yes,      ~]
macros:
- values: {FROZEN_TWICE(x): ((x) * 2)}
- {in_clang: predefined, values: {__LINE__: ~}}

clang:
  versions: {CL1.0: CL2.0}
  early_types: {CL2.0: [image2d_t]}
  early_only_with: {sampler_t: [frozen_read]}
  defined_always: [cl_frozen_base]
  defined_if_any: {__frozen_any: [cl_frozen_base, cl_frozen_early]}
  defined_if_none: {__frozen_none: [cl_frozen_base]}
  pragmas: {cl_frozen_host: CL2.0}
  getters: {size_t: getSizeType}
  blocks: [closure]
  left_out: [frozen_call]

builtins:
- {requires: ADDED and cl_frozen_early, declare: "float frozen_root(float x, constexpr int steps)"}
- float4 frozen_read(image2d_t image, sampler_t sampler, float2 coord)
- int frozen_sum(int x)
- uint frozen_id(uint dimension)
- int frozen_call(gentype x, closure body)
