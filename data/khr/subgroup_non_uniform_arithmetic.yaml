# cl_khr_subgroup_non_uniform_arithmetic: reductions and scans that not every work-item has to reach.
format: 1

builtins:
- topic: Sub-Group Non-Uniform Scan and Reduction Functions
  family: group_non_uniform_arithmetic
  requires: cl_khr_subgroup_non_uniform_arithmetic
  traits: {scope: Subgroup, group_operation: <combining.operation>, operator: <op>}
  convergent: yes
  declare:
  - section: table-non-uniform-math-functions
    for: {op: [add, mul, min, max]}
    declare: <T> sub_group_non_uniform_<combining>_<op>(<T> value)
  - section: table-non-uniform-bitwise-functions
    for: {op: [and, or, xor]}
    declare: <I> sub_group_non_uniform_<combining>_<op>(<I> value)
  - section: table-non-uniform-logical-functions
    for: {op: [logical_and, logical_or, logical_xor]}
    declare: int sub_group_non_uniform_<combining>_<op>(int predicate)

spirv:
  environment:
    capabilities:
      GroupNonUniformArithmetic: cl_khr_subgroup_non_uniform_arithmetic

annotate:
- for: {op: summary_operator}
  match:
  - match: sub_group_non_uniform_reduce_<op>
    summary: Gives the <op.result> of the <op.of> of the sub-group's active work-items; the others need not make the call.
  - match: sub_group_non_uniform_scan_inclusive_<op>
    summary: Gives the <op.result> of the <op.of> of this work-item and the active ones before it in the sub-group.
  - match: sub_group_non_uniform_scan_exclusive_<op>
    summary: Gives the <op.result> of the <op.of> of the active work-items before this one in the sub-group; the first
      gets <op.none>.

# SPIR-V.
- instruction: {op: OpGroupNonUniform<op.op>, scope: Subgroup, group_operation: <combining.operation>,
    capabilities: GroupNonUniformArithmetic}
  match:
  - for: {op: basic_operator}
    instruction: {operands: scope group_operation arg0}
    match: sub_group_non_uniform_<combining>_<op>(<op.type>)
  - for: {op: further_operator}
    instruction: {operands: scope group_operation <op.value>, result: <op.result>}
    match: sub_group_non_uniform_<combining>_<op>(<op.type>)
