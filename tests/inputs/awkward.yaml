# Text that is valid here and could break an output.
format: 1
flags: [cl_awkward, _]
types:
  opaque: [[name, requires], [awkward_t, cl_awkward], [_t, ~]]
  enum: [[name, of], [awkward_mode, uchar]]
  typedef: [[name, of, of64], [awkward_word, int, long], [awkward_alias_t, awkward_t, ~], [awkward_half, half, ~]]
lowering:
- type: awkward_t
  llvm: "\"quoted\" \\ */ /* ??/ %s %n \n#error\t\e ``` é \u2028 \\"
  llvm_typed: "\\"
  sycl: {target: "\"},", dimensions: 1, modes: while}
builtins:
- section: http://example.com/a_b/??/?x=%20&y=~#--
  spirv: {op: "null", operands: int NULL, texel: _, capabilities: __LINE__}
  declare:
  - int awkward_names(int default, int NULL, int M_PI, int __LINE__, int a1, int a0, int class)
  - awkward_t awkward_types(awkward_alias_t a, global awkward_t *b, awkward_mode c, awkward_word d, _t e)
  - awkward_half awkward_types(awkward_half x)
- section: "--"
  requires: _ or not cl_awkward
  declare: int awkward_(int *p)
- linkage: c
  declare:
  - int awkward_c(int *p)
  - int awkward_log(constant char *format, ...)
- int awkward_variadic(int count, ...)
