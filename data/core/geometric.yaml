# Geometry, in at most four dimensions.
format: 1

builtins:
- topic: Geometric Functions
  family: geometric
  section: geometric-functions
  attribute: const
  for: {d: ["", 2, 3, 4]}
  declare:
  - where: {d: [3, 4]}
    declare: <F><d> cross(<F><d> p0, <F><d> p1)
  - <F> <dot|distance>(<F><d> p0, <F><d> p1)
  - <F> length(<F><d> p)
  - <F><d> normalize(<F><d> p)
  - float fast_distance(float<d> p0, float<d> p1)
  - float fast_length(float<d> p)
  - float<d> fast_normalize(float<d> p)

annotate:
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

# SPIR-V.
- for: {name: [cross, <|fast_><distance|length|normalize>]}
  instruction: {op: OpExtInst, extended: <name>}
  match: <name>
- {instruction: {op: OpDot}, match: "dot(floating vector, _)"}
- {instruction: {op: OpFMul, ordinary: yes}, match: "dot(floating scalar, _)"}
