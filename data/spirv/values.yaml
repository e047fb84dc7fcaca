# The instructions that compute values: conversions, math, integers, geometry and relations.
format: 1

sets:
  signedness: [[name, upper, lower], [signed, S, s], [unsigned, U, u]]

annotate:
# Conversions. One that changes no bits has no instruction. A cast converts a scalar in the same way.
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
  - {instruction: {op: OpBitcast}, match: [as_<T><n>, as_<size_t|ptrdiff_t|intptr_t|uintptr_t>]}

# OpenCL.std.
- instruction: {op: OpExtInst}
  for:
    plain:
    - <full_math>
    - <half|native>_<quick_math>
    - <clz|ctz|popcount|rotate|degrees|radians|mix|step|smoothstep|sign|bitselect|select|shuffle|shuffle2>
    - cross
    - <|fast_><distance|length|normalize>
    by_sign: [abs, abs_diff, add_sat, sub_sat, hadd, rhadd, clamp, max, min, mad_hi, mad_sat, mul_hi, mad24, mul24, upsample]
    bound: [max, min]
  match:
  - {instruction: {extended: <plain>}, match: <plain>}
  - {instruction: {extended: <signedness.lower>_<by_sign>}, match: "<by_sign>(<signedness>, ...)"}
  - {instruction: {extended: f<bound>_common}, match: "<bound>(floating, _)"}
  - {instruction: {extended: fclamp}, match: "clamp(floating, ...)"}
# All of their operands have one width.
- {instruction: {operands: arg0 widened1}, match: "<fmax|fmin|max|min|ldexp>(vector, scalar)"}
- {instruction: {operands: arg0 widened1 widened2}, match: "clamp(vector, scalar, _)"}
- {instruction: {operands: arg0 arg1 widened2}, match: "mix(vector, _, scalar)"}
- {instruction: {operands: widened0 arg1}, match: "step(scalar, vector)"}
- {instruction: {operands: widened0 widened1 arg2}, match: "smoothstep(scalar, _, vector)"}

# Dot products. OpSUDot takes the signed vector first.
- {instruction: {op: OpDot}, match: "dot(floating vector, _)"}
- {instruction: {op: OpFMul, ordinary: yes}, match: "dot(floating scalar, _)"}
- for:
    signs:
    - [name,    a,     b,     op, operands]
    - [uu_uint, uchar, uchar, U,  arg0 arg1]
    - [ss_int,  char,  char,  S,  arg0 arg1]
    - [su_int,  char,  uchar, SU, arg0 arg1]
    - [us_int,  uchar, char,  SU, arg1 arg0]
    sum: [[name, op, operand], ["", "", ""], [_acc_sat, AccSat, arg2]]
  instruction: {op: Op<signs.op>Dot<sum.op>, extensions: SPV_KHR_integer_dot_product}
  match:
  - instruction: {operands: <signs.operands> <sum.operand>, capabilities: DotProduct DotProductInput4x8Bit}
    match: dot<sum>(<signs.a>, <signs.b>, ...)
  - instruction:
      operands: <signs.operands> <sum.operand> PackedVectorFormatPackedVectorFormat4x8Bit
      capabilities: DotProduct DotProductInput4x8BitPacked
    match: dot<sum>_4x8packed_<signs>

- instruction: {capabilities: BitInstructions, extensions: SPV_KHR_bit_instructions}
  match:
  - {instruction: {op: OpBitFieldInsert}, match: bitfield_insert}
  - {instruction: {op: OpBitField<signedness.upper>Extract}, match: bitfield_extract_<signedness>}
  - {instruction: {op: OpBitReverse}, match: bit_reverse}

# Relations give bools. The call makes true into 1, or in a vector into -1.
- instruction: {result: bool}
  match:
  - for:
      test:
      - [name,           op,                   capability, ordinary]
      - [isequal,        FOrdEqual,            "",         yes]
      - [isnotequal,     FUnordNotEqual,       "",         yes]
      - [isgreater,      FOrdGreaterThan,      "",         yes]
      - [isgreaterequal, FOrdGreaterThanEqual, "",         yes]
      - [isless,         FOrdLessThan,         "",         yes]
      - [islessequal,    FOrdLessThanEqual,    "",         yes]
      - [islessgreater,  FOrdNotEqual,         "",         yes]
      - [isordered,      Ordered,              Kernel,     yes]
      - [isunordered,    Unordered,            Kernel,     yes]
      - [isnan,          IsNan,                "",         ""]
      - [isinf,          IsInf,                "",         ""]
      - [isfinite,       IsFinite,             Kernel,     ""]
      - [isnormal,       IsNormal,             Kernel,     ""]
      - [signbit,        SignBitSet,           Kernel,     ""]
    instruction: {op: Op<test.op>, capabilities: <test.capability>, ordinary: <test.ordinary>}
    match: <test>
  - {instruction: {op: OpAny, operands: negative0}, match: any(vector)}
  - {instruction: {op: OpAll, operands: negative0}, match: all(vector)}
