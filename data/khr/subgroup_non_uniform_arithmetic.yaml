# cl_khr_subgroup_non_uniform_arithmetic: reductions and scans that not every work-item has to reach.
format: 1

builtins:
- topic: Sub-Group Non-Uniform Scan and Reduction Functions
  family: group_non_uniform_arithmetic
  requires: cl_khr_subgroup_non_uniform_arithmetic
  traits: {scope: Subgroup, group_operation: <call.operation>, operator: <call.operator>}
  convergent: yes
  declare:
  - section: table-non-uniform-math-functions
    for:
      call:
      - [name,                                     operation,     operator]
      - [sub_group_non_uniform_reduce_add,         Reduce,        add]
      - [sub_group_non_uniform_reduce_mul,         Reduce,        mul]
      - [sub_group_non_uniform_reduce_min,         Reduce,        min]
      - [sub_group_non_uniform_reduce_max,         Reduce,        max]
      - [sub_group_non_uniform_scan_inclusive_add, InclusiveScan, add]
      - [sub_group_non_uniform_scan_inclusive_mul, InclusiveScan, mul]
      - [sub_group_non_uniform_scan_inclusive_min, InclusiveScan, min]
      - [sub_group_non_uniform_scan_inclusive_max, InclusiveScan, max]
      - [sub_group_non_uniform_scan_exclusive_add, ExclusiveScan, add]
      - [sub_group_non_uniform_scan_exclusive_mul, ExclusiveScan, mul]
      - [sub_group_non_uniform_scan_exclusive_min, ExclusiveScan, min]
      - [sub_group_non_uniform_scan_exclusive_max, ExclusiveScan, max]
    declare: <T> <call>(<T> value)
  - section: table-non-uniform-bitwise-functions
    for:
      call:
      - [name,                                     operation,     operator]
      - [sub_group_non_uniform_reduce_and,         Reduce,        and]
      - [sub_group_non_uniform_reduce_or,          Reduce,        or]
      - [sub_group_non_uniform_reduce_xor,         Reduce,        xor]
      - [sub_group_non_uniform_scan_inclusive_and, InclusiveScan, and]
      - [sub_group_non_uniform_scan_inclusive_or,  InclusiveScan, or]
      - [sub_group_non_uniform_scan_inclusive_xor, InclusiveScan, xor]
      - [sub_group_non_uniform_scan_exclusive_and, ExclusiveScan, and]
      - [sub_group_non_uniform_scan_exclusive_or,  ExclusiveScan, or]
      - [sub_group_non_uniform_scan_exclusive_xor, ExclusiveScan, xor]
    declare: <I> <call>(<I> value)
  - section: table-non-uniform-logical-functions
    for:
      call:
      - [name,                                             operation,     operator]
      - [sub_group_non_uniform_reduce_logical_and,         Reduce,        logical_and]
      - [sub_group_non_uniform_reduce_logical_or,          Reduce,        logical_or]
      - [sub_group_non_uniform_reduce_logical_xor,         Reduce,        logical_xor]
      - [sub_group_non_uniform_scan_inclusive_logical_and, InclusiveScan, logical_and]
      - [sub_group_non_uniform_scan_inclusive_logical_or,  InclusiveScan, logical_or]
      - [sub_group_non_uniform_scan_inclusive_logical_xor, InclusiveScan, logical_xor]
      - [sub_group_non_uniform_scan_exclusive_logical_and, ExclusiveScan, logical_and]
      - [sub_group_non_uniform_scan_exclusive_logical_or,  ExclusiveScan, logical_or]
      - [sub_group_non_uniform_scan_exclusive_logical_xor, ExclusiveScan, logical_xor]
    declare: int <call>(int predicate)

spirv:
  environment:
    capabilities:
      GroupNonUniformArithmetic: cl_khr_subgroup_non_uniform_arithmetic

describe:
- section: cl_khr_subgroup_non_uniform_arithmetic
  names:
    cl_khr_subgroup_non_uniform_arithmetic: Adds reductions and scans over the active work-items of a sub-group, with
      multiplication and the bitwise and logical operators.

annotate:
- for: {op: summary_operator}
  match:
  - match: sub_group_non_uniform_reduce_<op>
    summary: Reduces the <op.of> of the sub-group's active work-items to their <op.result>; the others need not make the
      call.
  - match: sub_group_non_uniform_scan_inclusive_<op>
    summary: Gives the inclusive prefix <op.result> over the sub-group, of the <op.of> of this work-item and the active
      ones before it.
  - match: sub_group_non_uniform_scan_exclusive_<op>
    summary: Gives the exclusive prefix <op.result> over the sub-group, of the <op.of> of the active work-items before
      this one; the first gets <op.none>.

- for:
    op:
    - [name, glsl, hlsl]
    - [add,  Add,  Sum]
    - [mul,  Mul,  Product]
    - [min,  Min,  Min]
    - [max,  Max,  Max]
    - [and,  And,  BitAnd]
    - [or,   Or,   BitOr]
    - [xor,  Xor,  BitXor]
  match:
  - {match: sub_group_non_uniform_reduce_<op>, keywords: [subgroup<op.glsl>, WaveActive<op.hlsl>]}
  - {match: sub_group_non_uniform_scan_inclusive_<op>, keywords: subgroupInclusive<op.glsl>}
  - {match: sub_group_non_uniform_scan_exclusive_<op>, keywords: subgroupExclusive<op.glsl>}
  - {where: {op: [add, mul]}, match: sub_group_non_uniform_scan_exclusive_<op>, keywords: WavePrefix<op.hlsl>}

# SPIR-V.
- instruction: {op: OpGroupNonUniform<op.op>, scope: Subgroup, group_operation: <combining.operation>,
    version: 1.3, capabilities: GroupNonUniformArithmetic}
  match:
  - for: {op: basic_operator}
    instruction: {operands: scope group_operation arg0}
    match: sub_group_non_uniform_<combining>_<op>(<op.type>)
  - for: {op: further_operator}
    instruction: {operands: scope group_operation <op.value>, result: <op.result>}
    match: sub_group_non_uniform_<combining>_<op>(<op.type>)
