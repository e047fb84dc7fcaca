# cl_khr_subgroup_shuffle_relative: reading the value of a work-item at a distance in the sub-group.
format: 1

builtins:
- topic: Sub-Group Relative Shuffle Functions
  family: group_shuffle
  section: table-shuffle-relative-functions
  requires: cl_khr_subgroup_shuffle_relative
  for: {way: [up, down]}
  traits: {scope: Subgroup, operator: <way>}
  convergent: yes
  declare: <T> sub_group_shuffle_<way>(<T> value, uint delta)

spirv:
  environment:
    capabilities:
      GroupNonUniformShuffleRelative: cl_khr_subgroup_shuffle_relative

describe:
- section: cl_khr_subgroup_shuffle_relative
  names:
    cl_khr_subgroup_shuffle_relative: Adds shuffles up and down a sub-group by a distance.

annotate:
- match: sub_group_shuffle_up
  summary: Gives the value of the work-item whose ID is delta lower; it does not wrap, and is undefined if that one is
    missing or inactive.
  keywords: [__shfl_up_sync, __shfl_up, subgroupShuffleUp]
- match: sub_group_shuffle_down
  summary: Gives the value of the work-item whose ID is delta higher; it does not wrap, and is undefined if that one is
    missing or inactive.
  keywords: [__shfl_down_sync, __shfl_down, subgroupShuffleDown]

# SPIR-V.
- instruction: {scope: Subgroup, operands: scope arg0 arg1, version: 1.3, capabilities: GroupNonUniformShuffleRelative}
  match:
  - {instruction: {op: OpGroupNonUniformShuffleUp}, match: sub_group_shuffle_up}
  - {instruction: {op: OpGroupNonUniformShuffleDown}, match: sub_group_shuffle_down}
