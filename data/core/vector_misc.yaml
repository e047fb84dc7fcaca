# Rearranging and counting the elements of vectors.
format: 1

builtins:
- topic: Miscellaneous Vector Functions
  section: table-misc-vector
  requires: CL1.1
  for: {from: [2, 4, 8, 16], to: [2, 4, 8, 16]}
  declare:
  - {family: vec_step, check: element_count, declare: int vec_step(gentype a)}
  - family: shuffle
    elementwise: no
    attribute: const
    declare:
    - <T><to> shuffle(<T><from> x, <T.unsigned><to> mask)
    - <T><to> shuffle2(<T><from> x, <T><from> y, <T.unsigned><to> mask)

annotate:
- match: vec_step
  summary: Gives the number of elements in a type or an unevaluated expression; a scalar has 1, and a 3-element vector
    counts as 4.
  keywords: [vector size, vector width, number of components]
- match: shuffle
  summary: Permutes the elements of x, taking those that mask indexes; an index wraps at the length of x.
  keywords: [permute, swizzle, permutation, __builtin_shuffle, __byte_perm]
- match: shuffle2
  summary: Permutes the elements of two vectors, taking those that mask indexes in x followed by y; an index wraps at
    their joint length.
  keywords: [interleave, __builtin_shufflevector]

# SPIR-V.
- {for: {name: [shuffle, shuffle2]}, instruction: {op: OpExtInst, extended: <name>}, match: <name>}
- {steps: count(stored(arg0)), match: vec_step}
