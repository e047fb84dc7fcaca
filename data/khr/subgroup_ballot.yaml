# cl_khr_subgroup_ballot: masks with a bit for each work-item of a sub-group, and broadcasts that not
# every work-item has to reach.
format: 1

builtins:
- topic: Sub-Group Ballot Functions
  section: sub-group-ballot-functions
  requires: cl_khr_subgroup_ballot
  declare:
  - family: group_non_uniform_broadcast
    traits: {scope: Subgroup}
    convergent: yes
    declare:
    - elementwise: yes
      declare: <T><n> sub_group_non_uniform_broadcast(<T><n> value, uint index)
    - <T> sub_group_broadcast_first(<T> value)
  - family: group_ballot
    traits: {scope: Subgroup}
    declare:
    - convergent: yes
      declare:
      - uint4 sub_group_ballot(int predicate)
      - {attribute: const, declare: int sub_group_inverse_ballot(uint4 value)}
      - {traits: {group_operation: InclusiveScan}, declare: uint sub_group_ballot_inclusive_scan(uint4 value)}
      - {traits: {group_operation: ExclusiveScan}, declare: uint sub_group_ballot_exclusive_scan(uint4 value)}
      - uint sub_group_ballot_find_<lsb|msb>(uint4 value)
    - attribute: const
      declare:
      - int sub_group_ballot_bit_extract(uint4 value, uint index)
      - {traits: {group_operation: Reduce}, declare: uint sub_group_ballot_bit_count(uint4 value)}
  - family: work_item
    attribute: const
    declare: uint4 get_sub_group_<eq|ge|gt|le|lt>_mask(void)

spirv:
  environment:
    capabilities:
      GroupNonUniformBallot: cl_khr_subgroup_ballot

describe:
- section: cl_khr_subgroup_ballot
  names:
    cl_khr_subgroup_ballot: Adds ballots, which are masks with a bit for each work-item of a sub-group, and broadcasts
      among the active work-items.

annotate:
- match: sub_group_ballot
  summary: Gives a ballot, a 128-bit mask with a bit set for each active work-item of the sub-group whose predicate is
    non-zero.
  keywords: [warp ballot, active mask, __ballot_sync, __activemask, subgroupBallot, WaveActiveBallot]
- match: sub_group_inverse_ballot
  summary: Tells whether this work-item's bit of a ballot is set; all active work-items must pass the same ballot.
  keywords: [subgroupInverseBallot]
- match: sub_group_ballot_bit_extract
  summary: Tells whether the bit of work-item index is set in a ballot; undefined for an index past the sub-group.
  keywords: [subgroupBallotBitExtract]
- match: sub_group_ballot_bit_count
  summary: Counts the set bits of a ballot, ignoring those past the maximum sub-group size.
  keywords: [subgroupBallotBitCount, WaveActiveCountBits]
- match: sub_group_ballot_inclusive_scan
  summary: Counts the set bits of a ballot up to and including this work-item's.
  keywords: [subgroupBallotInclusiveBitCount]
- match: sub_group_ballot_exclusive_scan
  summary: Counts the set bits of a ballot below this work-item's.
  keywords: [subgroupBallotExclusiveBitCount, WavePrefixCountBits, mbcnt]
- match: sub_group_ballot_find_lsb
  summary: Gives the lowest sub-group local ID whose bit is set in a ballot; undefined if there is none.
  keywords: [subgroupBallotFindLSB]
- match: sub_group_ballot_find_msb
  summary: Gives the highest sub-group local ID whose bit is set in a ballot; undefined if there is none.
  keywords: [subgroupBallotFindMSB]
- match: sub_group_broadcast_first
  summary: Broadcasts the value of the first active work-item to all active work-items of the sub-group.
  keywords: [read first lane, readfirstlane, subgroupBroadcastFirst, WaveReadLaneFirst]
- match: sub_group_non_uniform_broadcast
  summary: Broadcasts the value of work-item index to the sub-group's active work-items; all must pass the same index,
    of an active work-item.
  keywords: [readlane, subgroupBroadcast, WaveReadLaneAt]
- match: get_sub_group_eq_mask
  summary: Gives a ballot in which only this work-item's bit is set.
  keywords: [lane mask, lanemask_eq, gl_SubgroupEqMask]
- match: get_sub_group_ge_mask
  summary: Gives a ballot with the bits set from this work-item's up to the maximum sub-group size.
  keywords: [lane mask, lanemask_ge, gl_SubgroupGeMask]
- match: get_sub_group_gt_mask
  summary: Gives a ballot with the bits set above this work-item's, up to the maximum sub-group size.
  keywords: [lane mask, lanemask_gt, gl_SubgroupGtMask]
- match: get_sub_group_le_mask
  summary: Gives a ballot with this work-item's bit set, and all bits below it.
  keywords: [lane mask, lanemask_le, gl_SubgroupLeMask]
- match: get_sub_group_lt_mask
  summary: Gives a ballot with all bits set below this work-item's.
  keywords: [lane mask, lanemask_lt, gl_SubgroupLtMask]

# SPIR-V.
- instruction: {version: 1.3, capabilities: GroupNonUniformBallot}
  match:
  - for:
      call:
      - [name,                            op,               operands,             result, operation]
      - [sub_group_non_uniform_broadcast, Broadcast,        arg0 arg1,            "",     ""]
      - [sub_group_broadcast_first,       BroadcastFirst,   arg0,                 "",     ""]
      - [sub_group_ballot,                Ballot,           nonzero0,             "",     ""]
      - [sub_group_inverse_ballot,        InverseBallot,    arg0,                 bool,   ""]
      - [sub_group_ballot_bit_extract,    BallotBitExtract, arg0 arg1,            bool,   ""]
      - [sub_group_ballot_bit_count,      BallotBitCount,   group_operation arg0, "",     Reduce]
      - [sub_group_ballot_inclusive_scan, BallotBitCount,   group_operation arg0, "",     InclusiveScan]
      - [sub_group_ballot_exclusive_scan, BallotBitCount,   group_operation arg0, "",     ExclusiveScan]
      - [sub_group_ballot_find_lsb,       BallotFindLSB,    arg0,                 "",     ""]
      - [sub_group_ballot_find_msb,       BallotFindMSB,    arg0,                 "",     ""]
    instruction: {op: OpGroupNonUniform<call.op>, scope: Subgroup, group_operation: <call.operation>,
      operands: scope <call.operands>, result: <call.result>}
    match: <call>
  - for: {test: [[name, variable], [eq, Eq], [ge, Ge], [gt, Gt], [le, Le], [lt, Lt]]}
    instruction: {op: OpLoad, builtin: Subgroup<test.variable>Mask}
    match: get_sub_group_<test>_mask
# Before SPIR-V 1.5, the index of a broadcast must be a constant.
- steps: unless(known(arg1), needs(1.5)); instruction
  match: sub_group_non_uniform_broadcast
