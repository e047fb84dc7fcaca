# cl_khr_subgroup_shuffle: reading the value of any other work-item of a sub-group.
format: 1

builtins:
- topic: Sub-Group General Purpose Shuffle Functions
  family: group_shuffle
  section: table-shuffle-functions
  requires: cl_khr_subgroup_shuffle
  traits: {scope: Subgroup}
  convergent: yes
  declare:
  - <T> sub_group_shuffle(<T> value, uint index)
  - traits: {operator: xor}
    declare: <T> sub_group_shuffle_xor(<T> value, uint mask)

spirv:
  environment:
    capabilities:
      GroupNonUniformShuffle: cl_khr_subgroup_shuffle

describe:
- section: cl_khr_subgroup_shuffle
  names:
    cl_khr_subgroup_shuffle: Adds shuffles, which read the value of any other work-item of a sub-group.

annotate:
- match: sub_group_shuffle
  summary: Gives the value of work-item index, which each caller may choose; undefined if that one is inactive or past
    the sub-group.
  keywords: [warp shuffle, lane shuffle, __shfl_sync, __shfl, subgroupShuffle, WaveReadLaneAt, simd_shuffle]
- match: sub_group_shuffle_xor
  summary: Gives the value of the work-item whose ID is this one's XOR mask; undefined if that one is inactive or past
    the sub-group.
  keywords: [butterfly shuffle, __shfl_xor_sync, __shfl_xor, subgroupShuffleXor]

# SPIR-V.
- instruction: {scope: Subgroup, operands: scope arg0 arg1, version: 1.3, capabilities: GroupNonUniformShuffle}
  match:
  - {instruction: {op: OpGroupNonUniformShuffle}, match: sub_group_shuffle}
  - {instruction: {op: OpGroupNonUniformShuffleXor}, match: sub_group_shuffle_xor}
