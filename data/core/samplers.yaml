# The fields of a sampler. The specification gives no numbers, so these are Clang's.
format: 1

constants:
- type: int
  for: sampler_t
  in_clang: always
  values: {CLK_NORMALIZED_COORDS_FALSE: 0, CLK_NORMALIZED_COORDS_TRUE: 1, CLK_ADDRESS_NONE: 0,
    CLK_ADDRESS_CLAMP_TO_EDGE: 2, CLK_ADDRESS_CLAMP: 4, CLK_ADDRESS_REPEAT: 6,
    CLK_FILTER_NEAREST: 0x10, CLK_FILTER_LINEAR: 0x20}
- {type: int, for: sampler_t, requires: CL1.1, in_clang: always, values: {CLK_ADDRESS_MIRRORED_REPEAT: 8}}
