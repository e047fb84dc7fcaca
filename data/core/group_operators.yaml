# The operators of the reductions and scans, which several chapters and extensions share.
format: 1

sets:
  # The operator of a reduction or a scan. `none` is what an exclusive scan gives the first work-item.
  summary_operator:
  - [name,        result,      of,         none,                                kind]
  - [add,         sum,         values,     0,                                   core]
  - [min,         minimum,     values,     the type's maximum or +infinity,     core]
  - [max,         maximum,     values,     the type's minimum or -infinity,     core]
  - [mul,         product,     values,     1,                                   extended]
  - [and,         bitwise AND, values,     all bits set,                        extended]
  - [or,          bitwise OR,  values,     0,                                   extended]
  - [xor,         bitwise XOR, values,     0,                                   extended]
  - [logical_and, logical AND, predicates, "true",                              extended]
  - [logical_or,  logical OR,  predicates, "false",                             extended]
  - [logical_xor, logical XOR, predicates, "false",                             extended]

  # Their names in SPIR-V.
  basic_operator:
  - [name, op,   type]
  - [add,  IAdd, integer]
  - [add,  FAdd, floating]
  - [min,  SMin, signed]
  - [min,  UMin, unsigned]
  - [min,  FMin, floating]
  - [max,  SMax, signed]
  - [max,  UMax, unsigned]
  - [max,  FMax, floating]
  further_operator:
  - [name,        op,         type,     value,    result]
  - [mul,         IMul,       integer,  arg0,     ""]
  - [mul,         FMul,       floating, arg0,     ""]
  - [and,         BitwiseAnd, _,        arg0,     ""]
  - [or,          BitwiseOr,  _,        arg0,     ""]
  - [xor,         BitwiseXor, _,        arg0,     ""]
  - [logical_and, LogicalAnd, _,        nonzero0, bool]
  - [logical_or,  LogicalOr,  _,        nonzero0, bool]
  - [logical_xor, LogicalXor, _,        nonzero0, bool]
