format: 1
versions: [CL1.0]
targets:
- [name, pointer, private, global, constant, local, generic]
- [dsp, 32, "", AS1, AS2, AS3, AS4]
types:
  scalar:
  - [name, class, bits, mangled]
  - [int, signed, 32, i]
builtins: int dsp_clip(int x)
