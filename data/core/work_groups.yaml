# What the work-items of a work-group compute together.
format: 1

builtins:
- topic: Work-group Collective Functions
  section: work-group-functions
  requires: __opencl_c_work_group_collective_functions
  attribute: convergent
  traits: {scope: Workgroup}
  for: {W: [int, uint, long, ulong, <F>], vote: [all, any]}
  declare:
  - {family: group_vote, traits: {operator: <vote>}, declare: int work_group_<vote>(int predicate)}
  - family: group_broadcast
    declare:
    - <W> work_group_broadcast(<W> a, size_t local_id)
    - <W> work_group_broadcast(<W> a, size_t local_id_x, size_t local_id_y, <|size_t local_id_z>)
  - family: group_arithmetic
    for:
      call:
      - [name,                          operation,     operator]
      - [work_group_reduce_add,         Reduce,        add]
      - [work_group_reduce_min,         Reduce,        min]
      - [work_group_reduce_max,         Reduce,        max]
      - [work_group_scan_inclusive_add, InclusiveScan, add]
      - [work_group_scan_inclusive_min, InclusiveScan, min]
      - [work_group_scan_inclusive_max, InclusiveScan, max]
      - [work_group_scan_exclusive_add, ExclusiveScan, add]
      - [work_group_scan_exclusive_min, ExclusiveScan, min]
      - [work_group_scan_exclusive_max, ExclusiveScan, max]
    traits: {group_operation: <call.operation>, operator: <call.operator>}
    declare: <W> <call>(<W> x)

describe:
- section: work-group-functions
  names:
    __opencl_c_work_group_collective_functions: The feature of a work-group's votes, broadcasts, reductions and scans.

annotate:
- match: work_group_all
  summary: Tells whether predicate is non-zero throughout the work-group, all of which must make the call.
  keywords: [block vote, __syncthreads_and, all_of_group]
- match: work_group_any
  summary: Tells whether predicate is non-zero anywhere in the work-group, all of which must make the call.
  keywords: [block vote, __syncthreads_or, any_of_group]
- match: work_group_broadcast
  summary: Broadcasts one work-item's value to the whole work-group, all of which must make the call with the same valid
    ID.
  keywords: [block broadcast, group_broadcast]
- for: {op: summary_operator}
  where: {op.kind: core}
  match:
  - match: work_group_reduce_<op>
    summary: Reduces the <op.of> of the whole work-group to their <op.result>; all of it must make the call.
    keywords: [reduction, <op.result> reduction, <op.result> across a work-group, block reduce,
      BlockReduce, reduce_over_group]
  - match: work_group_scan_inclusive_<op>
    summary: Gives the inclusive prefix <op.result> over the work-group, of the <op.of> of this work-item and those
      before it; all of it must make the call.
    keywords: [prefix <op.result>, inclusive scan, running <op.result>, cumulative <op.result>, BlockScan]
  - match: work_group_scan_exclusive_<op>
    summary: Gives the exclusive prefix <op.result> over the work-group, of the <op.of> of the work-items before this
      one; all of it must make the call, and the first gets <op.none>.
    keywords: [prefix <op.result>, exclusive scan, cumulative <op.result>, BlockScan]

# SPIR-V.
- instruction: {scope: Workgroup, capabilities: Groups}
  for: {op: basic_operator}
  match:
  - {instruction: {op: OpGroupAll, operands: scope nonzero0, result: bool}, match: work_group_all}
  - {instruction: {op: OpGroupAny, operands: scope nonzero0, result: bool}, match: work_group_any}
  - {instruction: {op: OpGroupBroadcast, operands: scope arg0 arg1}, match: "work_group_broadcast(_, _)"}
  - {instruction: {op: OpGroupBroadcast, operands: scope arg0 pair1}, match: "work_group_broadcast(_, _, _)"}
  - {instruction: {op: OpGroupBroadcast, operands: scope arg0 triple1}, match: "work_group_broadcast(_, _, _, _)"}
  - instruction: {op: OpGroup<op.op>, group_operation: <combining.operation>, operands: scope group_operation arg0,
      capabilities: Groups Kernel}
    match: work_group_<combining>_<op>(<op.type>)
