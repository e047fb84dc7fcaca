# Where a work-item is in its sub-group, and what a whole sub-group computes together. These come with
# __opencl_c_subgroups, cl_khr_subgroups or cl_intel_subgroups.
format: 1

builtins:
- topic: Work-Item Functions
  family: work_item
  section: table-subgroup-work-item-functions
  requires: subgroups
  declare:
  - uint get_<sub_group_size|max_sub_group_size|num_sub_groups|sub_group_id|sub_group_local_id>(void)
  - requires: CL2.0
    declare: uint get_enqueued_num_sub_groups(void)
- topic: Sub-Group Functions
  section: sub-group-functions
  requires: subgroups
  attribute: convergent
  traits: {scope: Subgroup}
  for: {W: [int, uint, long, ulong, <F>], vote: [all, any]}
  declare:
  - {family: group_vote, traits: {operator: <vote>}, declare: int sub_group_<vote>(int predicate)}
  - family: group_broadcast
    elementwise: yes
    declare: <W> sub_group_broadcast(<W> x, uint sub_group_local_id)
  - family: group_arithmetic
    for:
      call:
      - [name,                         operation,     operator]
      - [sub_group_reduce_add,         Reduce,        add]
      - [sub_group_reduce_min,         Reduce,        min]
      - [sub_group_reduce_max,         Reduce,        max]
      - [sub_group_scan_inclusive_add, InclusiveScan, add]
      - [sub_group_scan_inclusive_min, InclusiveScan, min]
      - [sub_group_scan_inclusive_max, InclusiveScan, max]
      - [sub_group_scan_exclusive_add, ExclusiveScan, add]
      - [sub_group_scan_exclusive_min, ExclusiveScan, min]
      - [sub_group_scan_exclusive_max, ExclusiveScan, max]
    traits: {group_operation: <call.operation>, operator: <call.operator>}
    declare: <W> <call>(<W> x)

describe:
- section: sub-group-functions
  keywords: [warp, wave, wavefront, subgroup]
  names:
    __opencl_c_subgroups: The feature of sub-groups, with their queries, barrier, votes, broadcasts, reductions and
      scans.
    cl_khr_subgroups: Adds sub-groups, with their queries, barrier, votes, broadcasts, reductions and scans.
- section: https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_subgroups.html
  names:
    cl_intel_subgroups: Adds sub-groups from OpenCL C 1.2 on, with Intel's shuffles and block reads and writes.

annotate:
- match: get_sub_group_size
  summary: Gives the number of work-items in this sub-group, which may be below the maximum.
  keywords: [warp size, wave size, SIMD width, subgroup size]
- match: get_max_sub_group_size
  summary: Gives the largest size that a sub-group can have in this dispatch.
  keywords: [warp size, warpSize, wavefront size, gl_SubgroupSize, WaveGetLaneCount]
- match: get_num_sub_groups
  summary: Gives the number of sub-groups in this work-group, which may be smaller at the edge of a non-uniform range.
  keywords: [number of warps, gl_NumSubgroups]
- match: get_enqueued_num_sub_groups
  summary: Gives the number of sub-groups in a full work-group, even in a smaller group at the edge of a non-uniform
    range.
- match: get_sub_group_id
  summary: Gives this sub-group's index in its work-group, counting from 0.
  keywords: [warp ID, warp index, gl_SubgroupID]
- match: get_sub_group_local_id
  summary: Gives this work-item's lane, its index in its sub-group, counting from 0.
  keywords: [lane ID, lane index, laneid, gl_SubgroupInvocationID, WaveGetLaneIndex]
- match: sub_group_all
  summary: Tells whether predicate is non-zero throughout the sub-group, all of which must make the call.
  keywords: [warp vote, __all_sync, subgroupAll, WaveActiveAllTrue]
- match: sub_group_any
  summary: Tells whether predicate is non-zero anywhere in the sub-group, all of which must make the call.
  keywords: [warp vote, __any_sync, subgroupAny, WaveActiveAnyTrue]
- match: sub_group_broadcast
  summary: Broadcasts one work-item's value to the whole sub-group, all of which must make the call with the same valid
    ID.
  keywords: [warp broadcast, read lane, subgroupBroadcast, WaveReadLaneAt]
- for: {op: summary_operator}
  where: {op.kind: core}
  match:
  - match: sub_group_reduce_<op>
    summary: Reduces the <op.of> of the whole sub-group to their <op.result>; all of it must make the call.
    keywords: [reduction, <op.result> reduction, <op.result> across a sub-group, warp reduce,
      WarpReduce, __reduce_<op>_sync]
  - match: sub_group_scan_inclusive_<op>
    summary: Gives the inclusive prefix <op.result> over the sub-group, of the <op.of> of this work-item and those
      before it; all of it must make the call.
    keywords: [prefix <op.result>, inclusive scan, warp scan, WarpScan]
  - match: sub_group_scan_exclusive_<op>
    summary: Gives the exclusive prefix <op.result> over the sub-group, of the <op.of> of the work-items before this
      one; all of it must make the call, and the first gets <op.none>.
    keywords: [prefix <op.result>, exclusive scan, warp scan, WarpScan]

# SPIR-V.
- for:
    query:
    - [name,                        variable]
    - [get_sub_group_size,          SubgroupSize]
    - [get_max_sub_group_size,      SubgroupMaxSize]
    - [get_num_sub_groups,          NumSubgroups]
    - [get_enqueued_num_sub_groups, NumEnqueuedSubgroups]
    - [get_sub_group_id,            SubgroupId]
    - [get_sub_group_local_id,      SubgroupLocalInvocationId]
  instruction: {op: OpLoad, builtin: <query.variable>, capabilities: Kernel}
  match: <query>
- instruction: {scope: Subgroup, capabilities: Groups}
  for: {op: basic_operator}
  match:
  - {instruction: {op: OpGroupAll, operands: scope nonzero0, result: bool}, match: sub_group_all}
  - {instruction: {op: OpGroupAny, operands: scope nonzero0, result: bool}, match: sub_group_any}
  - {instruction: {op: OpGroupBroadcast, operands: scope arg0 arg1}, match: sub_group_broadcast}
  - instruction: {op: OpGroup<op.op>, group_operation: <combining.operation>, operands: scope group_operation arg0,
      capabilities: Groups Kernel}
    match: sub_group_<combining>_<op>(<op.type>)
