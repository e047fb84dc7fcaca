# The limits of the floating-point types, and the mathematical constants.
format: 1

constants:
# Single precision.
- type: int
  in_clang: always
  values: {FLT_DIG: 6, FLT_MANT_DIG: 24, FLT_MAX_10_EXP: 38, FLT_MAX_EXP: 128, FLT_MIN_10_EXP: -37,
    FLT_MIN_EXP: -125, FLT_RADIX: 2, FP_ILOGB0: (-2147483647 - 1), FP_ILOGBNAN: 2147483647}
- type: float
  in_clang: always
  values: {FLT_MAX: 0x1.fffffep127f, FLT_MIN: 0x1.0p-126f, FLT_EPSILON: 0x1.0p-23f, MAXFLOAT: 0x1.fffffep127f,
    NAN: as_float(0x7fffffff),
    M_E_F: 2.718281828f, M_LOG2E_F: 1.442695041f, M_LOG10E_F: 0.4342944819f, M_LN2_F: 0.6931471806f,
    M_LN10_F: 2.302585093f, M_PI_F: 3.141592654f, M_PI_2_F: 1.570796327f, M_PI_4_F: 0.7853981634f,
    M_1_PI_F: 0.3183098862f, M_2_PI_F: 0.6366197724f, M_2_SQRTPI_F: 1.128379167f, M_SQRT2_F: 1.414213562f,
    M_SQRT1_2_F: 0.7071067812f}
- type: float
  in_clang: always
  clang_value: (__builtin_inff())
  values: {HUGE_VALF: as_float(0x7f800000), INFINITY: as_float(0x7f800000)}

# Double precision.
- type: int
  requires: cl_khr_fp64
  in_clang: always
  values: {DBL_DIG: 15, DBL_MANT_DIG: 53, DBL_MAX_10_EXP: 308, DBL_MAX_EXP: 1024, DBL_MIN_10_EXP: -307,
    DBL_MIN_EXP: -1021, DBL_RADIX: 2}
- type: double
  in_clang: always
  values: {DBL_MAX: 0x1.fffffffffffffp1023, DBL_MIN: 0x1.0p-1022, DBL_EPSILON: 0x1.0p-52,
    M_E: 2.71828182845904523536, M_LOG2E: 1.44269504088896340736, M_LOG10E: 0.434294481903251827651,
    M_LN2: 0.693147180559945309417, M_LN10: 2.30258509299404568402, M_PI: 3.14159265358979323846,
    M_PI_2: 1.57079632679489661923, M_PI_4: 0.785398163397448309616, M_1_PI: 0.318309886183790671538,
    M_2_PI: 0.636619772367581343076, M_2_SQRTPI: 1.12837916709551257390, M_SQRT2: 1.41421356237309504880,
    M_SQRT1_2: 0.707106781186547524401}
- {type: double, in_clang: always, clang_value: (__builtin_huge_val()), values: {HUGE_VAL: as_double(0x7ff0000000000000L)}}

# Half precision.
- type: int
  requires: cl_khr_fp16
  in_clang: yes
  values: {HALF_DIG: 3, HALF_MANT_DIG: 11, HALF_MAX_10_EXP: 4, HALF_MAX_EXP: 16, HALF_MIN_10_EXP: -4,
    HALF_MIN_EXP: -13, HALF_RADIX: 2}
- type: half
  in_clang: yes
  values: {HALF_MAX: 0x1.ffcp15h, HALF_MIN: 0x1.0p-14h, HALF_EPSILON: 0x1.0p-10h,
    M_E_H: 2.718282h, M_LOG2E_H: 1.442695h, M_LOG10E_H: 0.4342945h, M_LN2_H: 0.6931472h,
    M_LN10_H: 2.302585h, M_PI_H: 3.141593h, M_PI_2_H: 1.570796h, M_PI_4_H: 0.7853982h, M_1_PI_H: 0.3183099h,
    M_2_PI_H: 0.6366198h, M_2_SQRTPI_H: 1.128379h, M_SQRT2_H: 1.414214h, M_SQRT1_2_H: 0.7071068h}

describe:
- section: floating-point-macros-and-pragmas
  for:
    real: [[name, type, suffix], [FLT, float, _F], [DBL, double, ""], [HALF, half, _H]]
  names:
    <real>_DIG: The number of decimal digits that survive a round trip through <real.type>.
    <real>_MANT_DIG: The number of bits in the significand, or mantissa, of a <real.type>, its hidden bit included.
    <real>_MAX_10_EXP: The largest n for which 10^n is a finite <real.type>.
    <real>_MAX_EXP: The largest n for which 2^(n - 1) is a finite <real.type>.
    <real>_MIN_10_EXP: The smallest n for which 10^n is a normal <real.type>.
    <real>_MIN_EXP: The smallest n for which 2^(n - 1) is a normal <real.type>.
    <real>_RADIX: The base of a <real.type>'s exponent.
    <real>_MAX: The largest finite <real.type>.
    <real>_MIN: The smallest positive normal <real.type>; the most negative one is -<real>_MAX.
    <real>_EPSILON: The machine epsilon of <real.type>, the distance from 1 to the next larger number.
    M_E<real.suffix>: Euler's number e, the base of the natural logarithm, as a <real.type>.
    M_LOG2E<real.suffix>: The base-2 logarithm of e, as a <real.type>.
    M_LOG10E<real.suffix>: The base-10 logarithm of e, as a <real.type>.
    M_LN2<real.suffix>: The natural logarithm of 2, as a <real.type>.
    M_LN10<real.suffix>: The natural logarithm of 10, as a <real.type>.
    M_PI<real.suffix>: Pi, as a <real.type>.
    M_PI_2<real.suffix>: Half of pi, as a <real.type>.
    M_PI_4<real.suffix>: A quarter of pi, as a <real.type>.
    M_1_PI<real.suffix>: One over pi, as a <real.type>.
    M_2_PI<real.suffix>: Two over pi, as a <real.type>.
    M_2_SQRTPI<real.suffix>: Two over the square root of pi, as a <real.type>.
    M_SQRT2<real.suffix>: The square root of 2, as a <real.type>.
    M_SQRT1_2<real.suffix>: One over the square root of 2, as a <real.type>.
    FP_ILOGB0: What ilogb gives for zero.
    FP_ILOGBNAN: What ilogb gives for a NaN.
    FP_FAST_FMAF: Is defined where fma on floats is at least as fast as a multiply and an add.
    FP_FAST_FMA: Is defined where fma on doubles is at least as fast as a multiply and an add.
    FP_FAST_FMA_HALF: Is defined where fma on halves is at least as fast as a multiply and an add.
- section: math-functions
  names:
    MAXFLOAT: The largest finite float.
    INFINITY: Positive infinity, as a float.
    NAN: A quiet NaN, or not a number, as a float.
    HUGE_VALF: Positive infinity as a float, which the math functions give on overflow.
    HUGE_VAL: Positive infinity as a double, which the math functions give on overflow.
- {keywords: pi, names: {M_PI: ~, M_PI_F: ~, M_PI_H: ~}}
- {keywords: [max float, largest float], names: {FLT_MAX: ~}}
- {keywords: [max double, largest double], names: {DBL_MAX: ~}}
- {keywords: [epsilon, machine epsilon], names: {FLT_EPSILON: ~, DBL_EPSILON: ~, HALF_EPSILON: ~}}
