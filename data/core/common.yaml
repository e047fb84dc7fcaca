# The common functions of floating-point numbers. integer.yaml has max, min and clamp for integers.
format: 1

builtins:
- topic: Common Functions
  family: common
  elementwise: yes
  section: common-functions
  attribute: const
  declare:
  - <F><n> clamp(<F><n> x, <F><n> minval, <F><n> maxval)
  - <F><vector> clamp(<F><vector> x, <F> minval, <F> maxval)
  - <F><n> degrees(<F><n> radians)
  - <F><n> radians(<F><n> degrees)
  - <F><n> <max|min>(<F><n> x, <F><n> y)
  - <F><vector> <max|min>(<F><vector> x, <F> y)
  - <F><n> mix(<F><n> x, <F><n> y, <F><n> a)
  - <F><vector> mix(<F><vector> x, <F><vector> y, <F> a)
  - <F><n> step(<F><n> edge, <F><n> x)
  - <F><vector> step(<F> edge, <F><vector> x)
  - <F><n> smoothstep(<F><n> edge0, <F><n> edge1, <F><n> x)
  - <F><vector> smoothstep(<F> edge0, <F> edge1, <F><vector> x)
  - <F><n> sign(<F><n> x)

annotate:
- match: max(floating, _)
  summary: Gives the greater of two floating-point numbers; unlike fmax, undefined for an infinity or a NaN.
  keywords: [maximum]
- match: min(floating, _)
  summary: Gives the lesser of two floating-point numbers; unlike fmin, undefined for an infinity or a NaN.
  keywords: [minimum]
- match: clamp(floating, _, _)
  summary: Clamps a floating-point number to the range from minval to maxval; undefined if minval exceeds maxval.
  keywords: [clip, saturate, __saturatef]
- match: degrees
  summary: Converts an angle from radians to degrees.
  keywords: [radians to degrees, rad2deg]
- match: radians
  summary: Converts an angle from degrees to radians.
  keywords: [degrees to radians, deg2rad]
- match: mix
  summary: Gives the linear interpolation from x, where a is 0, to y, where a is 1; undefined for a outside [0, 1].
  keywords: [linear interpolation, interpolate, blend, lerp]
- match: step
  summary: Gives the step function, 0 where x is below edge and 1 elsewhere; the edge is the first argument.
  keywords: [threshold, Heaviside]
- match: smoothstep
  summary: Gives a smooth Hermite interpolation from 0 at edge0 to 1 at edge1; undefined unless edge0 is below edge1, or
    for a NaN.
  keywords: [smooth step, cubic interpolation, ease]
- match: sign
  summary: Gives the sign of x as 1 or -1; a zero keeps its sign, and a NaN gives 0.
  keywords: [signum, sign of a number, sgn]

# The most error that the full profile allows.
- {accuracy: exact, match: ["<max|min|clamp>(floating, ...)", sign, step]}
- {accuracy: 2 ulp, match: [degrees, radians]}
- {accuracy: an absolute error of 1e-3, match: "mix(float, ...)"}
- {accuracy: an absolute error of 1e-5, match: "smoothstep(float, ...)"}
- {accuracy: implementation-defined, match: "<mix|smoothstep>(double | half, ...)"}

# SPIR-V. All of an instruction's operands have one width.
- instruction: {op: OpExtInst}
  for: {plain: [degrees, radians, mix, step, smoothstep, sign], bound: [max, min]}
  match:
  - {instruction: {extended: <plain>}, match: <plain>}
  - {instruction: {extended: f<bound>_common}, match: "<bound>(floating, _)"}
  - {instruction: {extended: fclamp}, match: "clamp(floating, ...)"}
- {instruction: {operands: arg0 widened1}, match: "<max|min>(floating vector, scalar)"}
- {instruction: {operands: arg0 widened1 widened2}, match: "clamp(floating vector, scalar, _)"}
- {instruction: {operands: arg0 arg1 widened2}, match: "mix(vector, _, scalar)"}
- {instruction: {operands: widened0 arg1}, match: "step(scalar, vector)"}
- {instruction: {operands: widened0 widened1 arg2}, match: "smoothstep(scalar, _, vector)"}
