# Converting, comparing and rearranging values.
format: 1
annotate:
- topic: Explicit Conversions
  for:
    mode:
    - [name, to_integer,        to_floating]
    - ["",   toward zero,       to nearest even]
    - [_rte, to nearest even,   to nearest even]
    - [_rtz, toward zero,       toward zero]
    - [_rtp, toward +infinity,  toward +infinity]
    - [_rtn, toward -infinity,  toward -infinity]
  match:
  - match: convert_<I><n><mode>
    summary: Converts x to <I><n>, rounding <mode.to_integer>; a value out of range is not clamped, and from floating
      point gives an implementation-defined result.
  - match: convert_<I><n>_sat<mode>
    summary: Converts x to <I><n>, rounding <mode.to_integer>; a value out of range is clamped, and a NaN gives 0.
  - match: convert_<F><n><mode>
    summary: Converts x to <F><n>, rounding <mode.to_floating> where the value is not exact.

- topic: Reinterpreting Data as Another Type
  for: {to: [<T><n>, size_t, ptrdiff_t, intptr_t, uintptr_t]}
  match:
  - match: as_<to>
    summary: Reads the bits of x as <to>; the sizes must match, and a change in the number of elements, except from 4 to
      3, is implementation-defined.

# A vector test gives a mask, so that its result can drive select.
- topic: Relational Functions
  match:
  - for: {truth: ["true is 1 for a scalar, but -1 in a vector"]}
    match:
    - {match: isequal, summary: "Tests whether x equals y, which a NaN never does; <truth>."}
    - {match: isnotequal, summary: "Tests whether x differs from y, which a NaN always does; <truth>."}
    - {match: isgreater, summary: "Tests whether x is above y, which is false for a NaN; <truth>."}
    - {match: isgreaterequal, summary: "Tests whether x is at least y, which is false for a NaN; <truth>."}
    - {match: isless, summary: "Tests whether x is below y, which is false for a NaN; <truth>."}
    - {match: islessequal, summary: "Tests whether x is at most y, which is false for a NaN; <truth>."}
    - {match: islessgreater, summary: "Tests whether x is below or above y, which unlike != is false for a NaN; <truth>."}
    - {match: isordered, summary: Tests that neither x nor y is a NaN; <truth>.}
    - {match: isunordered, summary: Tests whether x or y is a NaN; <truth>.}
    - {match: isfinite, summary: Tests that x is neither an infinity nor a NaN; <truth>.}
    - {match: isinf, summary: Tests whether x is an infinity of either sign; <truth>.}
    - {match: isnan, summary: Tests whether x is a NaN; <truth>.}
    - {match: isnormal, summary: "Tests that x is not zero, subnormal, infinite or a NaN; <truth>."}
    - {match: signbit, summary: "Tests whether the sign bit of x is set, as it is in -0.0; <truth>."}
  - {match: any, summary: "Gives 1 if some element of x has its top bit set, and otherwise 0; so any(1) is 0."}
  - {match: all, summary: "Gives 1 if every element of x has its top bit set, and otherwise 0; so all(1) is 0."}
  - {match: bitselect, summary: "Takes each bit from b where that bit of c is set, and from a where it is clear."}
  - {match: "select(scalar, _, _)", summary: "Gives b if c is not zero, and otherwise a; the value for false comes first."}
  - match: select(vector, _, _)
    summary: Takes each element from b where that element of c has its top bit set, and otherwise from a.

- topic: Miscellaneous Vector Functions
  match:
  - match: vec_step
    summary: Gives the number of elements in a type or an unevaluated expression; a scalar has 1, and a 3-element vector
      counts as 4.
  - {match: shuffle, summary: Builds a vector from the elements of x that mask indexes; an index wraps at the length of x.}
  - match: shuffle2
    summary: Builds a vector from the elements that mask indexes in x followed by y; an index wraps at their joint length.
