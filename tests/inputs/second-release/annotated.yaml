format: 1
flags: [cl_ext_atomic_counters_32]
enumerations: {family: {atomic_counter: 1000, acme: 48}}
macros: {values: {__func__: 0}}
builtins:
- requires: cl_ext_atomic_counters_32
  family: atomic_counter
  summary: Counts.
  instruction: {op: OpAtomicIIncrement}
  declare: uint atomic_inc(event_t counter)
- {requires: CL2.0 and not array_writes, declare: int acme_layers(int x)}
- requires: CL2.0 and __EMBEDDED_PROFILE__ and not cles_khr_2d_image_array_writes
  declare: void write_imagef(write_only image2d_array_t image, int4 coord, float4 colour)
annotate:
- {match: "atomic_dec(global int)", summary: Counts down.}
- {match: sin, instruction: {op: OpExtInst, extended: native_sin}}
- {match: get_fence, instruction: {op: OpGenericPtrMemSemantics}}
