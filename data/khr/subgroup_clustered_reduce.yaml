# cl_khr_subgroup_clustered_reduce: reductions within each cluster of a sub-group's work-items.
format: 1

builtins:
- topic: Sub-Group Clustered Reduction Functions
  family: group_non_uniform_arithmetic
  section: sub-group-clustered-reduction-functions
  requires: cl_khr_subgroup_clustered_reduce
  traits: {scope: Subgroup, group_operation: ClusteredReduce, operator: <call.operator>}
  convergent: yes
  constant_params: 1
  declare:
  - for:
      call:
      - [name,                           operator]
      - [sub_group_clustered_reduce_add, add]
      - [sub_group_clustered_reduce_mul, mul]
      - [sub_group_clustered_reduce_min, min]
      - [sub_group_clustered_reduce_max, max]
    declare: <T> <call>(<T> value, uint clustersize)
  - for:
      call:
      - [name,                           operator]
      - [sub_group_clustered_reduce_and, and]
      - [sub_group_clustered_reduce_or,  or]
      - [sub_group_clustered_reduce_xor, xor]
    declare: <I> <call>(<I> value, uint clustersize)
  - for:
      call:
      - [name,                                   operator]
      - [sub_group_clustered_reduce_logical_and, logical_and]
      - [sub_group_clustered_reduce_logical_or,  logical_or]
      - [sub_group_clustered_reduce_logical_xor, logical_xor]
    declare: int <call>(int predicate, uint clustersize)

spirv:
  environment:
    capabilities:
      GroupNonUniformClustered: cl_khr_subgroup_clustered_reduce

describe:
- section: cl_khr_subgroup_clustered_reduce
  names:
    cl_khr_subgroup_clustered_reduce: Adds reductions within clusters of a sub-group's work-items.

annotate:
- for: {op: summary_operator}
  match:
  - match: sub_group_clustered_reduce_<op>
    summary: Reduces the <op.of> of the active work-items in this one's cluster to their <op.result>; clustersize must
      be a constant power of two, at most the maximum sub-group size.
    keywords: [clustered reduction]

- for: {op: [[name, glsl], [add, Add], [mul, Mul], [min, Min], [max, Max], [and, And], [or, Or], [xor, Xor]]}
  keywords: subgroupClustered<op.glsl>
  match: sub_group_clustered_reduce_<op>

# SPIR-V.
- instruction: {op: OpGroupNonUniform<op.op>, scope: Subgroup, group_operation: ClusteredReduce,
    version: 1.3, capabilities: GroupNonUniformClustered}
  match:
  - for: {op: basic_operator}
    instruction: {operands: scope group_operation arg0 arg1}
    match: sub_group_clustered_reduce_<op>(<op.type>, _)
  - for: {op: further_operator}
    instruction: {operands: scope group_operation <op.value> arg1, result: <op.result>}
    match: sub_group_clustered_reduce_<op>(<op.type>, _)
