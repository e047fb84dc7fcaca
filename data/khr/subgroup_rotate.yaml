# cl_khr_subgroup_rotate: passing values round a sub-group, or round each of its clusters.
format: 1

builtins:
- topic: Sub-Group Rotation Functions
  family: group_rotate
  section: sub-group-rotate-functions
  requires: cl_khr_subgroup_rotate
  attribute: convergent
  traits: {scope: Subgroup}
  declare:
  - <T> sub_group_rotate(<T> value, int delta)
  - constant_params: 2
    declare: <T> sub_group_clustered_rotate(<T> value, int delta, uint clustersize)

spirv:
  environment:
    capabilities:
      GroupNonUniformRotateKHR: cl_khr_subgroup_rotate
    extensions:
      SPV_KHR_subgroup_rotate: cl_khr_subgroup_rotate

describe:
- section: cl_khr_subgroup_rotate
  names:
    cl_khr_subgroup_rotate: Adds rotating values round a sub-group, or round each of its clusters.

annotate:
- match: sub_group_rotate
  summary: Gives the value of the work-item delta places on, wrapping at the maximum sub-group size; all must pass the
    same delta, and the source must be active.
  keywords: [rotate lanes, subgroupRotate]
- match: sub_group_clustered_rotate
  summary: Gives the value of the work-item delta places on, wrapping within a cluster; all must pass the same delta,
    and clustersize must be a constant power of two.
  keywords: [subgroupClusteredRotate]

# SPIR-V.
- instruction: {op: OpGroupNonUniformRotateKHR, scope: Subgroup, version: 1.3, capabilities: GroupNonUniformRotateKHR,
    extensions: SPV_KHR_subgroup_rotate}
  match:
  - {instruction: {operands: scope arg0 arg1}, match: sub_group_rotate}
  - {instruction: {operands: scope arg0 arg1 arg2}, match: sub_group_clustered_rotate}
