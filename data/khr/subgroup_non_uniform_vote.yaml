# cl_khr_subgroup_non_uniform_vote: votes that not every work-item of a sub-group has to reach.
format: 1

builtins:
- topic: Sub-Group Non-Uniform Vote Functions
  family: group_non_uniform_vote
  section: table-non-uniform-vote-functions
  requires: cl_khr_subgroup_non_uniform_vote
  traits: {scope: Subgroup}
  convergent: yes
  declare:
  - {traits: {operator: elect}, declare: int sub_group_elect(void)}
  - {traits: {operator: all}, declare: int sub_group_non_uniform_all(int predicate)}
  - {traits: {operator: any}, declare: int sub_group_non_uniform_any(int predicate)}
  - {traits: {operator: all_equal}, declare: int sub_group_non_uniform_all_equal(<T> value)}

spirv:
  environment:
    capabilities:
      GroupNonUniformVote: cl_khr_subgroup_non_uniform_vote

describe:
- section: cl_khr_subgroup_non_uniform_vote
  names:
    cl_khr_subgroup_non_uniform_vote: Adds votes among the active work-items of a sub-group, and electing one of them.

annotate:
- match: sub_group_elect
  summary: Elects one active work-item of the sub-group, the one with the lowest ID, and is true only there.
  keywords: [leader, first lane, subgroupElect, WaveIsFirstLane]
- match: sub_group_non_uniform_all
  summary: Tells whether predicate is non-zero in every active work-item of the sub-group.
  keywords: [__all_sync, subgroupAll, WaveActiveAllTrue]
- match: sub_group_non_uniform_any
  summary: Tells whether predicate is non-zero in some active work-item of the sub-group.
  keywords: [__any_sync, subgroupAny, WaveActiveAnyTrue]
- match: sub_group_non_uniform_all_equal
  summary: Tells whether all active work-items of the sub-group pass the same value; a NaN equals nothing.
  keywords: [is uniform, __match_all_sync, subgroupAllEqual, WaveActiveAllEqual]

# SPIR-V.
- instruction: {scope: Subgroup, result: bool, version: 1.3, capabilities: GroupNonUniformVote}
  match:
  - {instruction: {op: OpGroupNonUniformElect, operands: scope, capabilities: GroupNonUniform}, match: sub_group_elect}
  - {instruction: {op: OpGroupNonUniformAll, operands: scope nonzero0}, match: sub_group_non_uniform_all}
  - {instruction: {op: OpGroupNonUniformAny, operands: scope nonzero0}, match: sub_group_non_uniform_any}
  - {instruction: {op: OpGroupNonUniformAllEqual, operands: scope arg0}, match: sub_group_non_uniform_all_equal}
