# The math functions, and their fast half_ and native_ forms. floats.yaml has the constants.
format: 1

sets:
  full_math:
  - <|a><cos|sin|tan><|h|pi>
  - <exp|log><|2|10>
  - <atan2|atan2pi|cbrt|ceil|copysign|erf|erfc|expm1|fabs|fdim|floor|fma|fmax|fmin|fmod|fract|frexp|hypot|ilogb>
  - <ldexp|lgamma|lgamma_r|log1p|logb|mad|maxmag|minmag|modf|nan|nextafter|pow|pown|powr|remainder|remquo>
  - <rint|rootn|round|rsqrt|sincos|sqrt|tgamma|trunc>
  quick_math: [cos, divide, exp, exp2, exp10, log, log2, log10, powr, recip, rsqrt, sin, sqrt, tan]

builtins:
- topic: Math Functions
  family: math
  elementwise: yes
  section: math-functions
  declare:
  - attribute: const
    declare:
    - <F><n> <|a><cos|sin><|h|pi>(<F><n> x)
    - <F><n> <tan|tanh|tanpi|atanh|atanpi>(<F><n> x)
    - <F><n> atan(<F><n> y_over_x)
    - <F><n> <exp|log><|2|10>(<F><n> x)
    - <F><n> <cbrt|ceil|erf|erfc|expm1|fabs|floor|lgamma|log1p|logb|rint|round|rsqrt|sqrt|tgamma|trunc>(<F><n> x)
    - <F><n> atan2<|pi>(<F><n> y, <F><n> x)
    - <F><n> <copysign|fdim|fmax|fmin|fmod|hypot|nextafter|pow|powr|remainder>(<F><n> x, <F><n> y)
    - <F><vector> <fmax|fmin>(<F><vector> x, <F> y)
    - <F><n> <fma|mad>(<F><n> a, <F><n> b, <F><n> c)
    - int<n> ilogb(<F><n> x)
    - <F><n> ldexp(<F><n> x, int<n> k)
    - <F><vector> ldexp(<F><vector> x, int k)
    - <F><n> nan(<F.unsigned><n> nancode)
    - <F><n> <pown|rootn>(<F><n> x, int<n> y)
    - requires: CL1.1
      declare: <F><n> <maxmag|minmag>(<F><n> x, <F><n> y)
  - <F><n> <fract|modf>(<F><n> x, <space> <F><n> *iptr)
  - <F><n> frexp(<F><n> x, <space> int<n> *exp)
  - <F><n> lgamma_r(<F><n> x, <space> int<n> *signp)
  - <F><n> remquo(<F><n> x, <F><n> y, <space> int<n> *quo)
  - <F><n> sincos(<F><n> x, <space> <F><n> *cosval)
- topic: Math Functions
  family: <grade>_math
  elementwise: yes
  section: table-builtin-half-native-math
  attribute: const
  for: {grade: [half, native]}
  declare:
  - float<n> <grade>_<cos|exp|exp2|exp10|log|log2|log10|recip|rsqrt|sin|sqrt|tan>(float<n> x)
  - float<n> <grade>_<divide|powr>(float<n> x, float<n> y)

annotate:
# A sentence describes one element of a vector.
- match: acos
  summary: Gives the arc cosine of x, in radians from 0 to pi; NaN if x is outside [-1, 1].
  keywords: [inverse cosine, arccosine, arccos]
- match: asin
  summary: Gives the arc sine of x, in radians from -pi/2 to pi/2; NaN if x is outside [-1, 1].
  keywords: [inverse sine, arcsine, arcsin]
- match: atan
  summary: Gives the arc tangent of y_over_x, in radians from -pi/2 to pi/2; atan2 can tell all four quadrants apart.
  keywords: [inverse tangent, arctangent, arctan]
- match: atan2
  summary: Gives the arc tangent of y / x, the angle of the point (x, y), in radians from -pi to pi; y is the first
    argument.
  keywords: [four-quadrant arctangent, arctan2, polar angle]
- {match: acospi, summary: "Gives the arc cosine of x in half-turns, which is acos(x) / pi."}
- {match: asinpi, summary: "Gives the arc sine of x in half-turns, which is asin(x) / pi."}
- {match: atanpi, summary: "Gives the arc tangent of x in half-turns, which is atan(x) / pi."}
- {match: atan2pi, summary: "Gives the angle of the point (x, y) in half-turns, which is atan2(y, x) / pi."}
- match: acosh
  summary: Gives the inverse hyperbolic cosine of x, which is not negative; NaN if x is below 1.
  keywords: [arccosh, arcosh]
- match: asinh
  summary: Gives the inverse hyperbolic sine of x.
  keywords: [arcsinh, arsinh]
- match: atanh
  summary: Gives the inverse hyperbolic tangent of x; NaN if x is outside [-1, 1].
  keywords: [arctanh, artanh]
- match: cos
  summary: Gives the cosine of an angle in radians.
  keywords: [cosine]
- match: sin
  summary: Gives the sine of an angle in radians.
  keywords: [sine]
- match: tan
  summary: Gives the tangent of an angle in radians.
  keywords: [tangent]
- match: sincos
  summary: Gives the sine of an angle in radians, and stores its cosine in *cosval.
  keywords: [sine and cosine, __sincosf]
- {match: cospi, summary: "Gives cos(pi * x), the cosine of an angle in half-turns."}
- {match: sinpi, summary: "Gives sin(pi * x), the sine of an angle in half-turns."}
- {match: tanpi, summary: "Gives tan(pi * x), the tangent of an angle in half-turns."}
- match: cosh
  summary: Gives the hyperbolic cosine of x.
  keywords: [hyperbolic cosine]
- match: sinh
  summary: Gives the hyperbolic sine of x.
  keywords: [hyperbolic sine]
- match: tanh
  summary: Gives the hyperbolic tangent of x, which lies between -1 and 1.
  keywords: [hyperbolic tangent]
- match: exp
  summary: Gives the exponential of x, which is e to the power x.
  keywords: [exponential, natural exponential, e^x]
- match: exp2
  summary: Gives the base-2 exponential of x, which is 2 to the power x.
  keywords: [2 to the power of x, power of two, 2^x]
- match: exp10
  summary: Gives the base-10 exponential of x, which is 10 to the power x.
  keywords: [power of ten, pow10]
- {match: expm1, summary: "Gives the exponential of x minus one, and stays accurate where x is close to 0."}
- match: log
  summary: Gives the natural logarithm of x; NaN if x is negative.
  keywords: [logarithm, natural log, ln]
- match: log2
  summary: Gives the base-2 logarithm of x; NaN if x is negative.
  keywords: [binary logarithm, log base 2]
- match: log10
  summary: Gives the base-10 logarithm of x; NaN if x is negative.
  keywords: [common logarithm, decimal logarithm, log base 10]
- {match: log1p, summary: "Gives the natural logarithm of one plus x, and stays accurate where x is close to 0."}
- {match: logb, summary: "Gives the binary exponent of x as a floating-point number, so that logb(8.0f) is 3.0f."}
- match: ilogb
  summary: Gives the binary exponent of x as an integer; FP_ILOGB0 for zero, and FP_ILOGBNAN for a NaN.
  keywords: [extract exponent]
- match: frexp
  summary: Splits x into a mantissa, of magnitude in [0.5, 1) or zero, and a power of two, whose exponent it stores in
    *exp.
  keywords: [significand, mantissa and exponent]
- match: ldexp
  summary: Multiplies x by a power of two, giving x * 2^k.
  keywords: [load exponent, scalbn]
- match: pow
  summary: Raises x to the power y; NaN if x is negative and finite and y has a fractional part.
  keywords: [power, exponentiation, x^y]
- match: pown
  summary: Raises x to the integer power y.
  keywords: [integer power, powi]
- {match: powr, summary: "Raises x to the power y, for x that is not negative; a negative x gives NaN."}
- match: rootn
  summary: Gives the y-th root of x, for an integer y; NaN if y is 0, or if y is even and x is negative.
  keywords: [nth root]
- match: sqrt
  summary: Gives the square root of x; NaN if x is negative, and for float not always correctly rounded.
  keywords: [square root, __fsqrt_rn, __dsqrt_rn]
- match: rsqrt
  summary: Gives the reciprocal square root of x, which is 1 / sqrt(x).
  keywords: [reciprocal square root, inverse square root, inversesqrt, __frsqrt_rn]
- match: cbrt
  summary: Gives the cube root of x, which may be negative.
  keywords: [cube root]
- match: hypot
  summary: Gives the hypotenuse, sqrt(x * x + y * y), even where the squares themselves would overflow or underflow.
  keywords: [hypotenuse]
- match: erf
  summary: Gives the Gauss error function of x, which lies between -1 and 1.
  keywords: [error function]
- {match: erfc, summary: "Gives the complementary error function, 1 - erf(x), and stays accurate where x is large."}
- match: tgamma
  summary: Gives the gamma function of x, which is (x - 1)! for a positive whole number.
  keywords: [gamma function, factorial]
- match: lgamma
  summary: Gives the natural logarithm of the gamma function's magnitude; the specification sets no bound on its error.
  keywords: [log gamma, gammaln]
- match: lgamma_r
  summary: Gives the natural logarithm of the gamma function's magnitude, and stores the sign of tgamma(x) in *signp.
- match: ceil
  summary: Rounds x up to a whole number, keeping its floating-point type.
  keywords: [ceiling, round up]
- match: floor
  summary: Rounds x down to a whole number, keeping its floating-point type.
  keywords: [round down]
- match: trunc
  summary: Truncates x, dropping its fractional part, which rounds it toward zero.
  keywords: [truncate, integer part]
- match: rint
  summary: Rounds x to the nearest whole number; a tie goes to the even one.
  keywords: [nearest integer, round to nearest even, banker's rounding, roundEven, nearbyint]
- match: round
  summary: Rounds x to the nearest whole number; a tie goes away from zero.
  keywords: [nearest integer, round to nearest, round half away from zero]
- match: fract
  summary: Gives the fractional part, x - floor(x), kept below 1 even for a tiny negative x, and stores floor(x) in
    *iptr.
  keywords: [fractional part, frac]
- match: modf
  summary: Gives the fractional part of x and stores the whole part in *iptr; both have the sign of x.
  keywords: [integer and fractional parts]
- match: fmod
  summary: Gives the floating-point remainder of x / y, with the quotient rounded toward zero; the result has the sign
    of x.
  keywords: [modulo, modulus, mod, floating-point remainder]
- match: remainder
  summary: Gives the IEEE remainder of x / y, with the quotient rounded to nearest even; it may be negative for a
    positive x.
  keywords: [floating-point remainder]
- match: remquo
  summary: Gives remainder(x, y), and stores the sign and the low seven bits of the rounded quotient in *quo.
  keywords: [remainder and quotient]
- match: fabs
  summary: Gives the absolute value of a floating-point number; abs is for integers.
  keywords: [absolute value, magnitude]
- match: copysign
  summary: Gives the magnitude of x with the sign of y.
  keywords: [copy sign, transfer sign]
- {match: fdim, summary: "Gives the positive difference, x - y if x exceeds y and otherwise +0."}
- match: fmax
  summary: Gives the maximum of x and y; if only one is a NaN, gives the other.
  keywords: [maxNum]
- match: fmin
  summary: Gives the minimum of x and y; if only one is a NaN, gives the other.
  keywords: [minNum]
- match: maxmag
  summary: Gives whichever of x and y is farther from zero, and fmax(x, y) if neither is.
  keywords: [maximum magnitude]
- match: minmag
  summary: Gives whichever of x and y is nearer to zero, and fmin(x, y) if neither is.
  keywords: [minimum magnitude]
- match: fma
  summary: Gives the fused multiply-add a * b + c, with a single rounding at the end.
  keywords: [fused multiply-add, multiply-accumulate, __fmaf_rn, __fma_rn, __hfma]
- match: mad
  summary: Gives the multiply-add a * b + c, favouring speed; the product may or may not be rounded, and the embedded
    profile allows any error.
  keywords: [multiply-add, fmuladd]
- match: nan
  summary: Makes a quiet NaN, which may or may not carry nancode in its significand.
  keywords: [not a number, quiet NaN]
- match: nextafter
  summary: Gives the next representable floating-point number after x, on the side toward y.
  keywords: [next float, nexttoward]

# Each fast function comes in two grades of accuracy.
- for:
    grade:
    - [name,   accuracy,                                                                  angles]
    - [half,   "to about 10 bits (8192 ulp), in float despite the name",                  "; x must lie within 2^16 of zero"]
    - [native, "in the device's own way, with implementation-defined accuracy and range", ""]
  match:
  - {match: <grade>_cos, summary: Approximates the cosine of x radians <grade.accuracy><grade.angles>.}
  - {match: <grade>_sin, summary: Approximates the sine of x radians <grade.accuracy><grade.angles>.}
  - {match: <grade>_tan, summary: Approximates the tangent of x radians <grade.accuracy><grade.angles>.}
  - {match: <grade>_exp, summary: Approximates the exponential of x <grade.accuracy>.}
  - {match: <grade>_exp2, summary: Approximates 2 to the power x <grade.accuracy>.}
  - {match: <grade>_exp10, summary: Approximates 10 to the power x <grade.accuracy>.}
  - {match: <grade>_log, summary: Approximates the natural logarithm of x <grade.accuracy>.}
  - {match: <grade>_log2, summary: Approximates the base-2 logarithm of x <grade.accuracy>.}
  - {match: <grade>_log10, summary: Approximates the base-10 logarithm of x <grade.accuracy>.}
  - {match: <grade>_divide, summary: Approximates the division x / y <grade.accuracy>.}
  - {match: <grade>_recip, summary: Approximates the reciprocal 1 / x <grade.accuracy>.}
  - {match: <grade>_sqrt, summary: Approximates the square root of x <grade.accuracy>.}
  - {match: <grade>_rsqrt, summary: Approximates the reciprocal square root of x <grade.accuracy>.}
  - {match: <grade>_powr, summary: Approximates x to the power y <grade.accuracy>; x must not be negative.}
- {match: native_cos, keywords: [fast cosine, __cosf]}
- {match: native_sin, keywords: [fast sine, __sinf]}
- {match: native_tan, keywords: [fast tangent, __tanf]}
- {match: native_exp, keywords: [fast exponential, __expf]}
- {match: native_exp2, keywords: [fast power of two]}
- {match: native_exp10, keywords: [fast power of ten, __exp10f]}
- {match: native_log, keywords: [fast logarithm, __logf]}
- {match: native_log2, keywords: [__log2f]}
- {match: native_log10, keywords: [__log10f]}
- {match: native_divide, keywords: [fast division, __fdividef]}
- {match: native_recip, keywords: [reciprocal, fast inverse, rcp, __frcp_rn]}
- {match: native_sqrt, keywords: [fast square root]}
- {match: native_rsqrt, keywords: [fast inverse square root]}
- {match: native_powr, keywords: [fast power, __powf]}

# C and CUDA end the name of a function of floats with an f.
- for:
    name: [acos, acosh, asin, asinh, atan, atan2, atanh, cbrt, ceil, copysign, cos, cosh, cospi, erf, erfc, exp, exp2, exp10,
      expm1, fabs, fdim, floor, fma, fmax, fmin, fmod, frexp, hypot, ilogb, ldexp, lgamma, log, log2, log10, log1p, logb,
      modf, nan, nextafter, pow, remainder, remquo, rint, round, rsqrt, sin, sincos, sinh, sinpi, sqrt, tan, tanh, tgamma, trunc]
  keywords: <name>f
  match: <name>

# The most error that the full profile allows.
- for:
    bound:
    - [name,              half,              functions]
    - [exact,             exact,             [copysign, fabs, fmax, fmin, fmod, frexp, ilogb, logb, maxmag, minmag, modf, nan,
                                              nextafter, remainder, remquo]]
    - [correctly rounded, correctly rounded, [ceil, fdim, floor, fma, fract, ldexp, rint, round, trunc]]
    - [2 ulp,             1 ulp,             [rsqrt]]
    - [2 ulp,             2 ulp,             [cbrt, log1p]]
    - [3 ulp,             2 ulp,             [exp, exp2, exp10, expm1, log, log2, log10]]
    - [4 ulp,             2 ulp,             [acos, acosh, asin, asinh, cos, cosh, cospi, hypot, sin, sincos, sinh, sinpi]]
    - [5 ulp,             2 ulp,             [acospi, asinpi, atan, atanh, atanpi, tanh]]
    - [5 ulp,             2.5 ulp,           [tan]]
    - [6 ulp,             2 ulp,             [atan2, atan2pi, tanpi]]
    - [16 ulp,            4 ulp,             [erf, erfc, pow, pown, powr, rootn, tgamma]]
    function: bound.functions
  match:
  - {uses: float | double, accuracy: <bound>, match: <function>}
  - {uses: half, accuracy: <bound.half>, match: <function>}
- {accuracy: 3 ulp, match: sqrt(float)}
- {accuracy: correctly rounded, match: sqrt(double)}
- {accuracy: 1.5 ulp, match: sqrt(half)}
- {accuracy: "a correctly rounded fma, or a correctly rounded multiply and then add", match: "mad(float, _, _)"}
- {accuracy: any value is allowed, match: "mad(double, _, _)"}
- {accuracy: implementation-defined, match: ["mad(half, _, _)", native_<quick_math>]}
- {accuracy: undefined, match: [lgamma(float), "lgamma_r(float, _)"]}
- {accuracy: 8192 ulp, match: [half_cos, half_divide, half_exp, half_exp2, half_exp10, half_log, half_log2, half_log10,
    half_powr, half_recip, half_rsqrt, half_sin, half_sqrt, half_tan]}

# SPIR-V. All of an instruction's operands have one width.
- for: {name: [<full_math>, <half|native>_<quick_math>]}
  instruction: {op: OpExtInst, extended: <name>}
  match: <name>
- {instruction: {operands: arg0 widened1}, match: "<fmax|fmin|ldexp>(vector, scalar)"}
