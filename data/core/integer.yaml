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

annotate:
- {match: abs, summary: "Gives the magnitude of an integer, in the unsigned type of the same size."}
- match: abs_diff
  summary: Gives the distance between x and y, in the unsigned type of the same size, so it cannot overflow.
- {match: add_sat, summary: "Gives x + y, stopping at the limits of the type instead of wrapping."}
- {match: sub_sat, summary: "Gives x - y, stopping at the limits of the type instead of wrapping."}
- {match: mad_sat, summary: "Gives a * b + c, stopping at the limits of the type instead of wrapping."}
- {match: hadd, summary: "Gives the mean of x and y, rounded down; the sum cannot overflow."}
- {match: rhadd, summary: "Gives the mean of x and y, rounded up; the sum cannot overflow."}
- {match: "max(integer, _)", summary: Gives the greater of two integers.}
- {match: "min(integer, _)", summary: Gives the lesser of two integers.}
- match: clamp(integer, _, _)
  summary: Limits an integer to the range from minval to maxval; undefined if minval exceeds maxval.
- {match: mul_hi, summary: Gives the upper half of the double-width product of x and y.}
- {match: mad_hi, summary: Adds c to the upper half of the double-width product of a and b.}
- match: mul24
  summary: Multiplies x by y, perhaps faster than * does; the result is portable only if both fit in 24 bits.
- match: mad24
  summary: Gives x * y + z, perhaps faster than the operators do; defined only where x and y fit in 24 bits.
- {match: clz, summary: Counts the zero bits above the highest set bit; 0 gives the width of the type.}
- {match: ctz, summary: Counts the zero bits below the lowest set bit; 0 gives the width of the type.}
- {match: popcount, summary: Counts the bits of x that are set.}
- {match: rotate, summary: "Rotates the bits of v left by i places, with i taken modulo the width of the type."}
- match: upsample
  summary: Joins two integers into one of twice the width, with hi as its upper half and lo as its lower.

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
