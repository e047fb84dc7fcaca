# The integer functions, and the limits of the integer types.
format: 1

constants:
- type: int
  in_clang: always
  values: {CHAR_BIT: 8, CHAR_MAX: 127, CHAR_MIN: -128, SCHAR_MAX: 127, SCHAR_MIN: -128, UCHAR_MAX: 255,
    SHRT_MAX: 32767, SHRT_MIN: -32768, USHRT_MAX: 65535, INT_MAX: 2147483647, INT_MIN: (-2147483647 - 1)}
- {type: uint, in_clang: always, values: {UINT_MAX: 0xffffffff}}
- {type: long, in_clang: always, values: {LONG_MAX: 0x7fffffffffffffffL, LONG_MIN: (-0x7fffffffffffffffL - 1)}}
- {type: ulong, in_clang: always, values: {ULONG_MAX: 0xffffffffffffffffUL}}

builtins:
- topic: Integer Functions
  family: integer
  elementwise: yes
  section: integer-functions
  attribute: const
  declare:
  - <I.unsigned><n> abs(<I><n> x)
  - <I.unsigned><n> abs_diff(<I><n> x, <I><n> y)
  - <I><n> <hadd|rhadd|max|min|mul_hi>(<I><n> x, <I><n> y)
  - <I><n> clz(<I><n> x)
  - <I><n> mad_hi(<I><n> a, <I><n> b, <I><n> c)
  - traits: {saturated: yes}
    declare:
    - <I><n> <add_sat|sub_sat>(<I><n> x, <I><n> y)
    - <I><n> mad_sat(<I><n> a, <I><n> b, <I><n> c)
  - <I><n> rotate(<I><n> v, <I><n> i)
  - for:
      narrow: [[name, wide], [char, short], [uchar, ushort], [short, int], [ushort, uint], [int, long], [uint, ulong]]
    declare: <narrow.wide><n> upsample(<narrow><n> hi, <narrow.unsigned><n> lo)
  - requires: CL1.1
    declare:
    - <I><vector> <max|min>(<I><vector> x, <I> y)
    - <I><n> clamp(<I><n> x, <I><n> minval, <I><n> maxval)
    - <I><vector> clamp(<I><vector> x, <I> minval, <I> maxval)
  - requires: CL1.2
    declare: <I><n> popcount(<I><n> x)
  - requires: CL2.0
    declare: <I><n> ctz(<I><n> x)
  - where: {I: [int, uint]}
    declare:
    - <I><n> mad24(<I><n> x, <I><n> y, <I><n> z)
    - <I><n> mul24(<I><n> x, <I><n> y)

describe:
- section: integer-macros
  for:
    signed: [[name, type], [CHAR, char], [SHRT, short], [INT, int], [LONG, long]]
  names:
    CHAR_BIT: The number of bits in a char.
    <signed>_MAX: The largest <signed.type>.
    <signed>_MIN: The smallest <signed.type>, which is the most negative.
    U<signed>_MAX: The largest u<signed.type>.
    SCHAR_MAX: The largest signed char, which in OpenCL C is also the largest char.
    SCHAR_MIN: The most negative signed char, which in OpenCL C is also the most negative char.

annotate:
- match: abs
  summary: Gives the absolute value of an integer, in the unsigned type of the same size.
  keywords: [absolute value, magnitude, labs, llabs]
- match: abs_diff
  summary: Gives the absolute difference of x and y, in the unsigned type of the same size, so it cannot overflow.
  keywords: [absolute difference, absdiff, __sad]
- match: add_sat
  summary: Gives the saturating sum x + y, which stops at the limits of the type instead of wrapping.
  keywords: [saturating add, saturated addition, clamped add, integer overflow]
- match: sub_sat
  summary: Gives the saturating difference x - y, which stops at the limits of the type instead of wrapping.
  keywords: [saturating subtract, saturated subtraction, integer overflow]
- match: mad_sat
  summary: Gives the saturating multiply-add a * b + c, which stops at the limits of the type instead of wrapping.
- match: hadd
  summary: Gives the average of x and y, rounded down; the sum cannot overflow.
  keywords: [average, halving add, mean, midpoint, __hadd, __uhadd]
- match: rhadd
  summary: Gives the average of x and y, rounded up; the sum cannot overflow.
  keywords: [average, rounding halving add, __rhadd, __urhadd]
- match: max(integer, _)
  summary: Gives the greater of two integers.
  keywords: [maximum, umax, llmax]
- match: min(integer, _)
  summary: Gives the lesser of two integers.
  keywords: [minimum, umin, llmin]
- match: clamp(integer, _, _)
  summary: Clamps an integer to the range from minval to maxval; undefined if minval exceeds maxval.
  keywords: [clip]
- match: mul_hi
  summary: Gives the high half of the double-width product of x and y.
  keywords: [high bits of product, multiply high, __mulhi, __umulhi, __mul64hi, __umul64hi, umulExtended,
    imulExtended]
- match: mad_hi
  summary: Adds c to the high half of the double-width product of a and b.
  keywords: [multiply-add high]
- match: mul24
  summary: Multiplies 24-bit integers, perhaps faster than * does; if x or y does not fit in 24 bits, the result is
    implementation-defined.
  keywords: [24-bit multiply, __mul24, __umul24]
- match: mad24
  summary: Gives x * y + z, perhaps faster than the operators do; if x or y does not fit in 24 bits, the result is
    implementation-defined.
  keywords: [24-bit multiply-add]
- match: clz
  summary: Counts the leading zero bits of x; 0 gives the width of the type.
  keywords: [count leading zeros, highest set bit, most significant bit, bit scan reverse, lzcnt, __clz, __clzll,
    __builtin_clz, countl_zero, findMSB, firstbithigh]
- match: ctz
  summary: Counts the trailing zero bits of x; 0 gives the width of the type.
  keywords: [count trailing zeros, lowest set bit, least significant bit, find first set, bit scan forward, tzcnt, ffs,
    __ffs, __builtin_ctz, countr_zero, findLSB, firstbitlow]
- match: popcount
  summary: Gives the population count, the number of bits of x that are set.
  keywords: [population count, count set bits, count ones, Hamming weight, popcnt, __popc, __popcll, __builtin_popcount,
    bitCount, countbits]
- match: rotate
  summary: Rotates the bits of v left by i places, with i taken modulo the width of the type.
  keywords: [rotate left, circular shift, bit rotation, rotl, __funnelshift_l]
- match: upsample
  summary: Concatenates two integers into one of twice the width, with hi as its high half and lo as its low.
  keywords: [combine high and low, pack, widen]

# SPIR-V. All of an instruction's operands have one width.
- instruction: {op: OpExtInst}
  for:
    plain: [clz, ctz, popcount, rotate]
    by_sign: [abs, abs_diff, add_sat, sub_sat, hadd, rhadd, clamp, max, min, mad_hi, mad_sat, mul_hi, mad24, mul24, upsample]
  match:
  - {instruction: {extended: <plain>}, match: <plain>}
  - {instruction: {extended: <signedness.lower>_<by_sign>}, match: "<by_sign>(<signedness>, ...)"}
- {instruction: {operands: arg0 widened1}, match: "<max|min>(integer vector, scalar)"}
- {instruction: {operands: arg0 widened1 widened2}, match: "clamp(integer vector, scalar, _)"}
