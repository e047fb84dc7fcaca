# Geometry, in at most four dimensions.
format: 1

builtins:
- topic: Geometric Functions
  family: geometric
  elementwise: no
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
  keywords: [cross product, vector product]
- match: dot(floating, _)
  summary: Gives the dot product of two floating-point vectors, the sum of the products of their elements.
  keywords: [dot product, inner product, scalar product]
- match: length
  summary: Gives the Euclidean length of a vector.
  keywords: [vector length, vector magnitude, Euclidean norm, L2 norm, norm3df]
- match: distance
  summary: Gives the Euclidean distance between two points, which is length(p0 - p1).
  keywords: [Euclidean distance]
- match: normalize
  summary: Scales a vector to unit length; a vector of zeros comes back unchanged.
  keywords: [unit vector, normalise]
- {match: fast_length, summary: "Approximates the length of a vector, with the accuracy of half_sqrt."}
- {match: fast_distance, summary: "Approximates the distance between two points, with the accuracy of half_sqrt."}
- match: fast_normalize
  summary: Scales a vector to about unit length (within 8192 ulp); undefined if the sum of its squares overflows.

# The most error that the full profile allows.
- for:
    bound:
    - [name,   distance, length,      normalize, epsilon]
    - [float,  2.5 + 2n, 2.75 + 0.5n, 2 + n,     FLT_EPSILON]
    - [double, 5.5 + 2n, 5.5 + n,     4.5 + n,   FLT_EPSILON]
    - [half,   2n,       0.25 + 0.5n, 1 + n,     HALF_EPSILON]
    largest: [where max is the largest magnitude among the operands]
  match:
  - {match: "distance(<bound>, _)", accuracy: "<bound.distance> ulp, for n elements"}
  - {match: length(<bound>), accuracy: "<bound.length> ulp, for n elements"}
  - {match: normalize(<bound>), accuracy: "<bound.normalize> ulp, for n elements"}
  - match: cross(<bound>, _)
    accuracy: an absolute error of max * max * (3 * <bound.epsilon>) in each element, <largest>
  - match: dot(<bound>, _)
    accuracy: an absolute error of max * max * (2n - 1) * <bound.epsilon> for n elements, <largest>
- {match: fast_distance, accuracy: "8191.5 + 2n ulp, for n elements"}
- {match: fast_length, accuracy: "8191.5 + n ulp, for n elements"}
- {match: fast_normalize, accuracy: "8192 + n ulp, for n elements"}

# SPIR-V.
- for: {name: [cross, <|fast_><distance|length|normalize>]}
  instruction: {op: OpExtInst, extended: <name>}
  match: <name>
- {instruction: {op: OpDot}, match: "dot(floating vector, _)"}
- {instruction: {op: OpFMul, ordinary: yes}, match: "dot(floating scalar, _)"}
