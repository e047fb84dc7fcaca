# cl_khr_work_group_uniform_arithmetic: more operators for a work-group's reductions and scans.
format: 1

builtins:
- topic: Work-group Collective Uniform Arithmetic Functions
  family: group_arithmetic
  section: work-group-collective-uniform-arithmetic-functions
  requires: cl_khr_work_group_uniform_arithmetic
  attribute: convergent
  traits: {scope: Workgroup, group_operation: <call.operation>, operator: <call.operator>}
  for: {integer: [int, uint, long, ulong], W: [<integer>, <F>]}
  declare:
  - for:
      call:
      - [name,                          operation,     operator]
      - [work_group_reduce_mul,         Reduce,        mul]
      - [work_group_scan_inclusive_mul, InclusiveScan, mul]
      - [work_group_scan_exclusive_mul, ExclusiveScan, mul]
    declare: <W> <call>(<W> value)
  - for:
      call:
      - [name,                          operation,     operator]
      - [work_group_reduce_and,         Reduce,        and]
      - [work_group_reduce_or,          Reduce,        or]
      - [work_group_reduce_xor,         Reduce,        xor]
      - [work_group_scan_inclusive_and, InclusiveScan, and]
      - [work_group_scan_inclusive_or,  InclusiveScan, or]
      - [work_group_scan_inclusive_xor, InclusiveScan, xor]
      - [work_group_scan_exclusive_and, ExclusiveScan, and]
      - [work_group_scan_exclusive_or,  ExclusiveScan, or]
      - [work_group_scan_exclusive_xor, ExclusiveScan, xor]
    declare: <integer> <call>(<integer> value)
  - for:
      call:
      - [name,                                  operation,     operator]
      - [work_group_reduce_logical_and,         Reduce,        logical_and]
      - [work_group_reduce_logical_or,          Reduce,        logical_or]
      - [work_group_reduce_logical_xor,         Reduce,        logical_xor]
      - [work_group_scan_inclusive_logical_and, InclusiveScan, logical_and]
      - [work_group_scan_inclusive_logical_or,  InclusiveScan, logical_or]
      - [work_group_scan_inclusive_logical_xor, InclusiveScan, logical_xor]
      - [work_group_scan_exclusive_logical_and, ExclusiveScan, logical_and]
      - [work_group_scan_exclusive_logical_or,  ExclusiveScan, logical_or]
      - [work_group_scan_exclusive_logical_xor, ExclusiveScan, logical_xor]
    declare: int <call>(int predicate)

spirv:
  environment:
    capabilities:
      GroupUniformArithmeticKHR: cl_khr_work_group_uniform_arithmetic
    extensions:
      SPV_KHR_uniform_group_instructions: cl_khr_work_group_uniform_arithmetic

describe:
- section: cl_khr_work_group_uniform_arithmetic
  names:
    cl_khr_work_group_uniform_arithmetic: Adds multiplication and the bitwise and logical operators to a work-group's
      reductions and scans.

annotate:
- for: {op: summary_operator}
  where: {op.kind: extended}
  match:
  - match: work_group_reduce_<op>
    summary: Reduces the <op.of> of the whole work-group to their <op.result>; all of it must make the call.
    keywords: [<op.result> reduction]
  - match: work_group_scan_inclusive_<op>
    summary: Gives the inclusive prefix <op.result> over the work-group, of the <op.of> of this work-item and those
      before it; all of it must make the call.
    keywords: [prefix <op.result>, cumulative <op.result>]
  - match: work_group_scan_exclusive_<op>
    summary: Gives the exclusive prefix <op.result> over the work-group, of the <op.of> of the work-items before this
      one; all of it must make the call, and the first gets <op.none>.
    keywords: [prefix <op.result>]

# SPIR-V.
- for: {op: further_operator}
  instruction:
    op: OpGroup<op.op>KHR
    scope: Workgroup
    group_operation: <combining.operation>
    operands: scope group_operation <op.value>
    result: <op.result>
    capabilities: GroupUniformArithmeticKHR Kernel
    extensions: SPV_KHR_uniform_group_instructions
  match: work_group_<combining>_<op>(<op.type>)
