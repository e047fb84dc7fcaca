# Converting a value to another type, and reading its bits as one.
format: 1

builtins:
# Only an integer result can saturate.
- topic: Explicit Conversions
  family: convert
  elementwise: yes
  section: explicit-conversions
  attribute: const
  traits: {width: <n>, rounding: <rounded.mode>}
  declare:
  - {traits: {saturated: <clamped.saturated>}, declare: <I><n> convert_<I><n><clamped><rounded>(<T><n> x)}
  - <F><n> convert_<F><n><rounded>(<T><n> x)
- topic: Reinterpreting Data as Another Type
  family: reinterpret
  elementwise: no
  section: reinterpreting-types-using-as_type-and-as_typen
  check: same_size
  declare:
  - {traits: {width: <n>}, declare: <T><n> as_<T><n>(gentype x)}
  - for: {address: [size_t, ptrdiff_t, intptr_t, uintptr_t]}
    declare: <address> as_<address>(gentype x)

annotate:
- for:
    mode:
    - [name, to_integer,       to_floating]
    - ["",   toward zero,      to nearest even]
    - [_rte, to nearest even,  to nearest even]
    - [_rtz, toward zero,      toward zero]
    - [_rtp, toward +infinity, toward +infinity]
    - [_rtn, toward -infinity, toward -infinity]
  keywords: [cast, type conversion]
  match:
  - match: convert_<I><n><mode>
    summary: Converts x to <I><n>, rounding <mode.to_integer>; a value out of range is not clamped, and from floating
      point gives an implementation-defined result.
  - match: convert_<I><n>_sat<mode>
    summary: Converts x to <I><n> with saturation, rounding <mode.to_integer>; a value out of range is clamped, and a NaN
      gives 0.
    keywords: [saturating cast, type conversion]
  - summary: Converts x to <F><n>, rounding <mode.to_floating> where the value is not exact.
    match:
    - {where: {F: [float, double]}, match: convert_<F><n><mode>}
    - {where: {F: half, mode: [_rte, _rtz, _rtp, _rtn]}, match: convert_<F><n><mode>}
  - match: convert_half<n>
    summary: Converts x to half<n>, rounding to nearest even, or toward zero on a device whose half arithmetic lacks
      CL_FP_ROUND_TO_NEAREST.
- for: {mode: [[name, cuda], [_rte, rn], [_rtz, rz], [_rtp, ru], [_rtn, rd]], to: [int, uint]}
  match:
  - {match: convert_<to>_sat<mode>, keywords: [__float2<to>_<mode.cuda>, __double2<to>_<mode.cuda>]}
  - {match: convert_float<mode>, keywords: [__int2float_<mode.cuda>, __uint2float_<mode.cuda>, __double2float_<mode.cuda>]}
  - {match: convert_half<mode>, keywords: [__float2half_<mode.cuda>]}
- {match: convert_int, keywords: [float to int]}
- {match: convert_int_rte, keywords: [round to integer, lrint]}
- {match: convert_float, keywords: [int to float, __half2float]}
- {match: convert_half, keywords: [float to half, __float2half]}

- for: {to: [<T><n>, size_t, ptrdiff_t, intptr_t, uintptr_t]}
  match: as_<to>
  summary: Reinterprets the bits of x as <to>; the sizes must match, and a change in the number of elements, except from 4
    to 3, is implementation-defined.
  keywords: [bit cast, bitcast, bit_cast, reinterpret_cast, type punning]
- {match: as_int, keywords: [__float_as_int, floatBitsToInt, asint]}
- {match: as_uint, keywords: [__float_as_uint, floatBitsToUint, asuint]}
- {match: as_float, keywords: [__int_as_float, __uint_as_float, intBitsToFloat, uintBitsToFloat, asfloat]}
- {match: as_long, keywords: [__double_as_longlong]}
- {match: as_double, keywords: [__longlong_as_double, asdouble]}

# SPIR-V. A conversion that changes no bits has no instruction. A cast converts a scalar in the same way.
- instruction: {rounding: <rounded.mode>}
  match:
  - {instruction: {op: OpConvert<signedness.upper>ToF}, match: convert_<F><n><rounded>(<signedness>)}
  - for: {to: [[name, others], [float, double | half], [double, float | half], [half, float | double]]}
    instruction: {op: OpFConvert}
    match: convert_<to><n><rounded>(<to.others>)
- for:
    to:
    - [name,   sign, opposite, saturate, signed_others,       unsigned_others]
    - [char,   S,    unsigned, UToS,     short | int | long,  ushort | uint | ulong]
    - [uchar,  U,    signed,   SToU,     short | int | long,  ushort | uint | ulong]
    - [short,  S,    unsigned, UToS,     char | int | long,   uchar | uint | ulong]
    - [ushort, U,    signed,   SToU,     char | int | long,   uchar | uint | ulong]
    - [int,    S,    unsigned, UToS,     char | short | long, uchar | ushort | ulong]
    - [uint,   U,    signed,   SToU,     char | short | long, uchar | ushort | ulong]
    - [long,   S,    unsigned, UToS,     char | short | int,  uchar | ushort | uint]
    - [ulong,  U,    signed,   SToU,     char | short | int,  uchar | ushort | uint]
  match:
  - instruction: {op: OpConvertFTo<to.sign>, rounding: <rounded.mode>, saturated: <clamped.saturated>}
    match: convert_<to><n><clamped><rounded>(floating)
  # Between integers nothing is rounded.
  - {instruction: {op: OpSConvert}, match: convert_<to><n><rounded>(<to.signed_others>)}
  - {instruction: {op: OpUConvert}, match: convert_<to><n><rounded>(<to.unsigned_others>)}
  - instruction: {saturated: yes, capabilities: Kernel}
    match:
    - {where: {to.sign: S}, instruction: {op: OpSConvert}, match: convert_<to><n>_sat<rounded>(<to.signed_others>)}
    - {where: {to.sign: U}, instruction: {op: OpUConvert}, match: convert_<to><n>_sat<rounded>(<to.unsigned_others>)}
    - {instruction: {op: OpSatConvert<to.saturate>}, match: convert_<to><n>_sat<rounded>(<to.opposite>)}
  - {instruction: {capabilities: Kernel}, match: convert_<to><n>_sat<rounded>(floating)}
  - instruction: {ordinary: yes}
    match:
    - convert_<to>(floating | <to.signed_others> | <to.unsigned_others>)
- instruction: {ordinary: yes}
  match:
  - convert_float(integer | double | half)
  - convert_double(integer | float | half)
  - convert_half(integer | float | double)
  # A vector of three has the size of four.
  - instruction: {op: OpBitcast}
    steps: fit(returned, OpBitcast(stored(returned), fit(stored(arg0), arg0)))
    match: [as_<T><n>, as_<size_t|ptrdiff_t|intptr_t|uintptr_t>]
- steps: arg0
  match:
  - convert_<F><n><rounded>(<F>)
  - convert_<I><n><rounded>(<I.signed> | <I.unsigned>)
  - convert_<I><n>_sat<rounded>(<I>)
