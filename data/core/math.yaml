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
  section: table-builtin-half-native-math
  attribute: const
  for: {grade: [half, native]}
  declare:
  - float<n> <grade>_<cos|exp|exp2|exp10|log|log2|log10|recip|rsqrt|sin|sqrt|tan>(float<n> x)
  - float<n> <grade>_<divide|powr>(float<n> x, float<n> y)

annotate:
# A sentence describes one element of a vector.
- {match: acos, summary: "Gives the angle in radians, from 0 to pi, whose cosine is x; NaN if x is outside [-1, 1]."}
- {match: asin, summary: "Gives the angle in radians, from -pi/2 to pi/2, whose sine is x; NaN if x is outside [-1, 1]."}
- {match: atan, summary: "Gives the angle in radians, from -pi/2 to pi/2, whose tangent is y_over_x; atan2 can tell all four quadrants apart."}
- {match: atan2, summary: "Gives the angle of the point (x, y) in radians, from -pi to pi; y is the first argument."}
- {match: acospi, summary: "Gives the arc cosine of x in half-turns, which is acos(x) / pi."}
- {match: asinpi, summary: "Gives the arc sine of x in half-turns, which is asin(x) / pi."}
- {match: atanpi, summary: "Gives the arc tangent of x in half-turns, which is atan(x) / pi."}
- {match: atan2pi, summary: "Gives the angle of the point (x, y) in half-turns, which is atan2(y, x) / pi."}
- {match: acosh, summary: Gives the non-negative number whose hyperbolic cosine is x; NaN if x is below 1.}
- {match: asinh, summary: Gives the number whose hyperbolic sine is x.}
- {match: atanh, summary: "Gives the number whose hyperbolic tangent is x; NaN if x is outside [-1, 1]."}
- {match: cos, summary: Gives the cosine of an angle in radians.}
- {match: sin, summary: Gives the sine of an angle in radians.}
- {match: tan, summary: Gives the tangent of an angle in radians.}
- {match: sincos, summary: "Gives the sine of an angle in radians, and stores its cosine in *cosval."}
- {match: cospi, summary: "Gives cos(pi * x), the cosine of an angle in half-turns."}
- {match: sinpi, summary: "Gives sin(pi * x), the sine of an angle in half-turns."}
- {match: tanpi, summary: "Gives tan(pi * x), the tangent of an angle in half-turns."}
- {match: cosh, summary: Gives the hyperbolic cosine of x.}
- {match: sinh, summary: Gives the hyperbolic sine of x.}
- {match: tanh, summary: "Gives the hyperbolic tangent of x, which lies between -1 and 1."}
- {match: exp, summary: Raises e to the power x.}
- {match: exp2, summary: Raises 2 to the power x.}
- {match: exp10, summary: Raises 10 to the power x.}
- {match: expm1, summary: "Gives exp(x) - 1, and stays accurate where x is close to 0."}
- {match: log, summary: Gives the logarithm of x to base e; NaN if x is negative.}
- {match: log2, summary: Gives the logarithm of x to base 2; NaN if x is negative.}
- {match: log10, summary: Gives the logarithm of x to base 10; NaN if x is negative.}
- {match: log1p, summary: "Gives log(1 + x), and stays accurate where x is close to 0."}
- {match: logb, summary: "Gives the binary exponent of x as a floating-point number, so that logb(8.0f) is 3.0f."}
- {match: ilogb, summary: "Gives the binary exponent of x as an integer; FP_ILOGB0 for zero, and FP_ILOGBNAN for a NaN."}
- match: frexp
  summary: Splits x into a fraction, of magnitude in [0.5, 1) or zero, and a power of two, whose exponent it stores in
    *exp.
- {match: ldexp, summary: "Scales x by a power of two, giving x * 2^k."}
- {match: pow, summary: Raises x to the power y; NaN if x is negative and finite and y has a fractional part.}
- {match: pown, summary: Raises x to the integer power y.}
- {match: powr, summary: "Raises x to the power y, for x that is not negative; a negative x gives NaN."}
- {match: rootn, summary: "Gives the y-th root of x, for an integer y; NaN if y is 0, or if y is even and x is negative."}
- {match: sqrt, summary: "Gives the square root of x; NaN if x is negative, and for float not always correctly rounded."}
- {match: rsqrt, summary: Gives 1 / sqrt(x).}
- {match: cbrt, summary: "Gives the cube root of x, which may be negative."}
- {match: hypot, summary: "Gives sqrt(x * x + y * y), even where the squares themselves would overflow or underflow."}
- {match: erf, summary: "Gives the Gauss error function of x, which lies between -1 and 1."}
- {match: erfc, summary: "Gives 1 - erf(x), and stays accurate where x is large."}
- {match: tgamma, summary: "Gives the gamma function of x, which is (x - 1)! for a positive whole number."}
- {match: lgamma, summary: Gives log(fabs(tgamma(x))); the specification sets no bound on its error.}
- {match: lgamma_r, summary: "Gives log(fabs(tgamma(x))), and stores the sign of tgamma(x) in *signp."}
- {match: ceil, summary: "Rounds x up to a whole number, keeping its floating-point type."}
- {match: floor, summary: "Rounds x down to a whole number, keeping its floating-point type."}
- {match: trunc, summary: "Drops the fractional part of x, which rounds it toward zero."}
- {match: rint, summary: Rounds x to the nearest whole number; a tie goes to the even one.}
- {match: round, summary: Rounds x to the nearest whole number; a tie goes away from zero.}
- {match: fract, summary: "Gives x - floor(x), kept below 1 even for a tiny negative x, and stores floor(x) in *iptr."}
- {match: modf, summary: Gives the fractional part of x and stores the whole part in *iptr; both have the sign of x.}
- match: fmod
  summary: Gives what is left of x / y when the quotient is rounded toward zero; the result has the sign of x.
- match: remainder
  summary: Gives what is left of x / y when the quotient is rounded to nearest even; it may be negative for a positive
    x.
- match: remquo
  summary: Gives remainder(x, y), and stores the sign and the low seven bits of the rounded quotient in *quo.
- {match: fabs, summary: Gives the magnitude of a floating-point number; abs is for integers.}
- {match: copysign, summary: Gives the magnitude of x with the sign of y.}
- {match: fdim, summary: "Gives how far x exceeds y, or +0 if it does not."}
- {match: fmax, summary: "Gives the greater of x and y; if only one is a NaN, gives the other."}
- {match: fmin, summary: "Gives the lesser of x and y; if only one is a NaN, gives the other."}
- {match: maxmag, summary: "Gives whichever of x and y is farther from zero, and fmax(x, y) if neither is."}
- {match: minmag, summary: "Gives whichever of x and y is nearer to zero, and fmin(x, y) if neither is."}
- {match: fma, summary: "Gives a * b + c with a single rounding, at the end."}
- match: mad
  summary: Gives a * b + c, favouring speed; the product may or may not be rounded, and the embedded profile allows any
    error.
- {match: nan, summary: "Makes a quiet NaN, which may or may not carry nancode in its significand."}
- {match: nextafter, summary: Gives the floating-point number next to x on the side toward y.}

# Each fast function comes in two grades of accuracy.
- for:
    grade:
    - [name,   accuracy,                                                      angles]
    - [half,   "to about 10 bits (8192 ulp), in float despite the name",      "; x must lie within 2^16 of zero"]
    - [native, "in the device's own way, with implementation-defined accuracy and range", ""]
  match:
  - {match: <grade>_cos, summary: Approximates the cosine of x radians <grade.accuracy><grade.angles>.}
  - {match: <grade>_sin, summary: Approximates the sine of x radians <grade.accuracy><grade.angles>.}
  - {match: <grade>_tan, summary: Approximates the tangent of x radians <grade.accuracy><grade.angles>.}
  - {match: <grade>_exp, summary: Approximates e to the power x <grade.accuracy>.}
  - {match: <grade>_exp2, summary: Approximates 2 to the power x <grade.accuracy>.}
  - {match: <grade>_exp10, summary: Approximates 10 to the power x <grade.accuracy>.}
  - {match: <grade>_log, summary: Approximates the logarithm of x to base e <grade.accuracy>.}
  - {match: <grade>_log2, summary: Approximates the logarithm of x to base 2 <grade.accuracy>.}
  - {match: <grade>_log10, summary: Approximates the logarithm of x to base 10 <grade.accuracy>.}
  - {match: <grade>_divide, summary: Approximates x / y <grade.accuracy>.}
  - {match: <grade>_recip, summary: Approximates 1 / x <grade.accuracy>.}
  - {match: <grade>_sqrt, summary: Approximates the square root of x <grade.accuracy>.}
  - {match: <grade>_rsqrt, summary: Approximates 1 / sqrt(x) <grade.accuracy>.}
  - {match: <grade>_powr, summary: Approximates x to the power y <grade.accuracy>; x must not be negative.}

# SPIR-V. All of an instruction's operands have one width.
- for: {name: [<full_math>, <half|native>_<quick_math>]}
  instruction: {op: OpExtInst, extended: <name>}
  match: <name>
- {instruction: {operands: arg0 widened1}, match: "<fmax|fmin|ldexp>(vector, scalar)"}
