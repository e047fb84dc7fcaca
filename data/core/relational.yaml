# Comparing, classifying and selecting. A scalar test gives an int, and a vector test a mask as wide
# as its elements, which can drive select. So neither they nor select treat an element as they do a
# scalar.
format: 1

builtins:
- topic: Relational Functions
  section: relational-functions
  elementwise: no
  attribute: const
  declare:
  - family: relational
    for:
      compare: [isequal, isnotequal, isgreater, isgreaterequal, isless, islessequal, islessgreater, isordered, isunordered]
      classify: [isfinite, isinf, isnan, isnormal, signbit]
    declare:
    - int <compare>(<F> x, <F> y)
    - <F.signed><vector> <compare>(<F><vector> x, <F><vector> y)
    - int <classify>(<F> x)
    - <F.signed><vector> <classify>(<F><vector> x)
    - {deprecated: CL3.0, declare: int <any|all>(<S> x)}
    - int <any|all>(<S><vector> x)
  - family: select
    declare:
    - elementwise: yes
      declare: <T><n> bitselect(<T><n> a, <T><n> b, <T><n> c)
    - <T><n> select(<T><n> a, <T><n> b, <T.signed><n> c)
    - <T><n> select(<T><n> a, <T><n> b, <T.unsigned><n> c)

annotate:
- for: {truth: ["true is 1 for a scalar, but -1 in a vector"]}
  match:
  - match: isequal
    summary: Tests whether x equals y, which a NaN never does; <truth>.
    keywords: [equal, compare]
  - match: isnotequal
    summary: Tests whether x differs from y, which a NaN always does; <truth>.
    keywords: [not equal, notEqual]
  - match: isgreater
    summary: Tests whether x is greater than y, which is false for a NaN; <truth>.
    keywords: [greaterThan]
  - match: isgreaterequal
    summary: Tests whether x is greater than or equal to y, which is false for a NaN; <truth>.
    keywords: [greaterThanEqual]
  - match: isless
    summary: Tests whether x is less than y, which is false for a NaN; <truth>.
    keywords: [lessThan]
  - match: islessequal
    summary: Tests whether x is less than or equal to y, which is false for a NaN; <truth>.
    keywords: [lessThanEqual]
  - match: islessgreater
    summary: Tests whether x is less or greater than y, which unlike != is false for a NaN; <truth>.
    keywords: [ordered not equal]
  - {match: isordered, summary: Tests that neither x nor y is a NaN; <truth>.}
  - {match: isunordered, summary: Tests whether x or y is a NaN; <truth>.}
  - match: isfinite
    summary: Tests that x is finite, so neither an infinity nor a NaN; <truth>.
    keywords: [is finite]
  - match: isinf
    summary: Tests whether x is an infinity of either sign; <truth>.
    keywords: [is infinite, test for infinity]
  - match: isnan
    summary: Tests whether x is a NaN; <truth>.
    keywords: [is NaN, test for NaN, not a number]
  - match: isnormal
    summary: Tests that x is normal, so not zero, subnormal, infinite or a NaN; <truth>.
    keywords: [denormal, subnormal]
  - match: signbit
    summary: Tests whether the sign bit of x is set, as it is in -0.0; <truth>.
    keywords: [sign bit, is negative]
- match: any
  summary: Gives 1 if some element of x has its top bit set, and otherwise 0; so any(1) is 0.
  keywords: [any true, horizontal OR]
- match: all
  summary: Gives 1 if every element of x has its top bit set, and otherwise 0; so all(1) is 0.
  keywords: [all true, horizontal AND]
- match: bitselect
  summary: Takes each bit from b where that bit of c is set, and from a where it is clear.
  keywords: [bitwise select, bit blend, multiplex]
- match: select(scalar, _, _)
  summary: Gives b if c is not zero, and otherwise a; the value for false comes first.
  keywords: [conditional, ternary, choose]
- match: select(vector, _, _)
  summary: Takes each element from b where that element of c has its top bit set, and otherwise from a.
  keywords: [conditional, ternary, blend by mask]

# SPIR-V. A test gives bools, and the call makes true into 1, or in a vector into -1.
- instruction: {result: bool}
  match:
  - for:
      test:
      - [name,           op,                   capability, ordinary]
      - [isequal,        FOrdEqual,            "",         yes]
      - [isnotequal,     FUnordNotEqual,       "",         yes]
      - [isgreater,      FOrdGreaterThan,      "",         yes]
      - [isgreaterequal, FOrdGreaterThanEqual, "",         yes]
      - [isless,         FOrdLessThan,         "",         yes]
      - [islessequal,    FOrdLessThanEqual,    "",         yes]
      - [islessgreater,  FOrdNotEqual,         "",         yes]
      - [isordered,      Ordered,              Kernel,     yes]
      - [isunordered,    Unordered,            Kernel,     yes]
      - [isnan,          IsNan,                "",         ""]
      - [isinf,          IsInf,                "",         ""]
      - [isfinite,       IsFinite,             Kernel,     ""]
      - [isnormal,       IsNormal,             Kernel,     ""]
      - [signbit,        SignBitSet,           Kernel,     ""]
    instruction: {op: Op<test.op>, capabilities: <test.capability>, ordinary: <test.ordinary>}
    match: <test>
  - {instruction: {op: OpAny, operands: negative0}, match: any(vector)}
  - {instruction: {op: OpAll, operands: negative0}, match: all(vector)}
- {steps: truth(negative(arg0)), match: <any|all>(scalar)}
- {for: {name: [bitselect, select]}, instruction: {op: OpExtInst, extended: <name>}, match: <name>}
