# Arithmetic: the math, integer, common and geometric functions. A sentence describes one element of a vector.
format: 1
annotate:
- topic: Math Functions
  match:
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

- topic: Integer Functions
  match:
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
  - {match: "dot(integer, _)", summary: Multiplies four pairs of 8-bit integers and sums the products in 32 bits.}
  - match: dot_acc_sat
    summary: Adds the dot product of two vectors of four 8-bit integers to acc, saturating instead of wrapping.
  - for:
      signs:
      - [name,    bytes]
      - [uu_uint, all unsigned]
      - [ss_int,  all signed]
      - [us_int,  unsigned in a and signed in b]
      - [su_int,  signed in a and unsigned in b]
    match:
    - match: dot_4x8packed_<signs>
      summary: Gives the dot product of the four bytes of a with those of b, read as <signs.bytes>.
    - match: dot_acc_sat_4x8packed_<signs>
      summary: Adds to acc, with saturation, the dot product of the four bytes of a with those of b, read as
        <signs.bytes>.

- topic: Extended Bit Operations
  match:
  - match: bitfield_insert
    summary: Replaces count bits of base, from bit offset up, with the low bits of insert; undefined if the field passes
      the top bit.
  - match: bitfield_extract_signed
    summary: Takes count bits of base, from bit offset up, and sign-extends them; undefined if the field passes the top
      bit.
  - match: bitfield_extract_unsigned
    summary: Takes count bits of base, from bit offset up, and zero-extends them; undefined if the field passes the top
      bit.
  - {match: bit_reverse, summary: "Mirrors the bits of an integer, so that the lowest becomes the highest."}

- topic: Common Functions
  match:
  - match: max(floating, _)
    summary: Gives the greater of two floating-point numbers; unlike fmax, undefined for an infinity or a NaN.
  - match: min(floating, _)
    summary: Gives the lesser of two floating-point numbers; unlike fmin, undefined for an infinity or a NaN.
  - match: clamp(floating, _, _)
    summary: Limits a floating-point number to the range from minval to maxval; undefined if minval exceeds maxval.
  - {match: degrees, summary: Turns an angle in radians into degrees.}
  - {match: radians, summary: Turns an angle in degrees into radians.}
  - {match: mix, summary: "Interpolates linearly from x, where a is 0, to y, where a is 1; undefined for a outside [0, 1]."}
  - {match: step, summary: "Gives 0 where x is below edge, and 1 elsewhere; the edge is the first argument."}
  - match: smoothstep
    summary: Rises along a cubic curve from 0 at edge0 to 1 at edge1; undefined unless edge0 is below edge1, or for a NaN.
  - {match: sign, summary: "Gives 1 for a positive x and -1 for a negative one; a zero keeps its sign, and a NaN gives 0."}

- topic: Geometric Functions
  match:
  - match: cross
    summary: Gives the cross product of two 3D vectors; a fourth element is ignored, and is 0 in the result.
  - {match: "dot(floating, _)", summary: "Multiplies two floating-point vectors element by element, and sums the products."}
  - {match: length, summary: Gives the Euclidean length of a vector.}
  - {match: distance, summary: "Gives the Euclidean distance between two points, which is length(p0 - p1)."}
  - {match: normalize, summary: Scales a vector to length 1; a vector of zeros comes back unchanged.}
  - {match: fast_length, summary: "Approximates the length of a vector, with the accuracy of half_sqrt."}
  - {match: fast_distance, summary: "Approximates the distance between two points, with the accuracy of half_sqrt."}
  - match: fast_normalize
    summary: Scales a vector to about length 1 (within 8192 ulp); undefined if the sum of its squares overflows.
