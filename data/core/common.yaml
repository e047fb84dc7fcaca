# The common functions of floating-point numbers. integer.yaml has max, min and clamp for integers.
format: 1

builtins:
- topic: Common Functions
  family: common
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
