# What the work-items of a work-group or a sub-group compute together.
format: 1

sets:
  # The operator of a reduction or a scan. `none` is what an exclusive scan gives the first work-item.
  summary_operator:
  - [name,        result,      of,         none,                                kind]
  - [add,         sum,         values,     0,                                   core]
  - [min,         minimum,     values,     the type's maximum or +infinity,     core]
  - [max,         maximum,     values,     the type's minimum or -infinity,     core]
  - [mul,         product,     values,     1,                                   extended]
  - [and,         bitwise AND, values,     all bits set,                        extended]
  - [or,          bitwise OR,  values,     0,                                   extended]
  - [xor,         bitwise XOR, values,     0,                                   extended]
  - [logical_and, logical AND, predicates, "true",                              extended]
  - [logical_or,  logical OR,  predicates, "false",                             extended]
  - [logical_xor, logical XOR, predicates, "false",                             extended]

annotate:
- for:
    op: summary_operator
    group:
    - [name,       members,    chapter]
    - [work_group, work-group, Work-group Collective Functions]
    - [sub_group,  sub-group,  Sub-Group Functions]
  match:
  - topic: <group.chapter>
    match:
    - match: <group>_all
      summary: Tells whether predicate is non-zero throughout the <group.members>, all of which must make the call.
    - match: <group>_any
      summary: Tells whether predicate is non-zero anywhere in the <group.members>, all of which must make the call.
    - match: <group>_broadcast
      summary: Hands one work-item's value to the whole <group.members>, all of which must make the call with the same
        valid ID.
    - <group>_<collective>_<add|min|max>
  - topic: Work-group Collective Uniform Arithmetic Functions
    where: {op.kind: extended}
    match: work_group_<collective>_<op>

- for:
    op: summary_operator
    group: [[name, members], [work_group, work-group], [sub_group, sub-group]]
  match:
  - where: {op.kind: core}
    match: &scans
    - match: <group>_reduce_<op>
      summary: Gives the <op.result> of the <op.of> of the whole <group.members>, all of which must make the call.
    - match: <group>_scan_inclusive_<op>
      summary: Gives the <op.result> of the <op.of> of this work-item and those before it in the <group.members>, all of
        which must make the call.
    - match: <group>_scan_exclusive_<op>
      summary: Gives the <op.result> of the <op.of> of the work-items before this one in the <group.members>, all of which
        must make the call; the first gets <op.none>.
  - where: {op.kind: extended, group: work_group}
    match: *scans

- topic: Sub-Group Non-Uniform Scan and Reduction Functions
  for: {op: summary_operator}
  match:
  - match: sub_group_non_uniform_reduce_<op>
    summary: Gives the <op.result> of the <op.of> of the sub-group's active work-items; the others need not make the call.
  - match: sub_group_non_uniform_scan_inclusive_<op>
    summary: Gives the <op.result> of the <op.of> of this work-item and the active ones before it in the sub-group.
  - match: sub_group_non_uniform_scan_exclusive_<op>
    summary: Gives the <op.result> of the <op.of> of the active work-items before this one in the sub-group; the first
      gets <op.none>.

- topic: Sub-Group Clustered Reduction Functions
  for: {op: summary_operator}
  match:
  - match: sub_group_clustered_reduce_<op>
    summary: Gives the <op.result> of the <op.of> of the active work-items in this one's cluster; clustersize must be a
      constant power of two, at most the maximum sub-group size.

- topic: Sub-Group Ballot Functions
  match:
  - match: sub_group_ballot
    summary: Gives a 128-bit mask with a bit set for each active work-item of the sub-group whose predicate is non-zero.
  - match: sub_group_inverse_ballot
    summary: Tells whether this work-item's bit of a ballot is set; all active work-items must pass the same ballot.
  - match: sub_group_ballot_bit_extract
    summary: Tells whether the bit of work-item index is set in a ballot; undefined for an index past the sub-group.
  - match: sub_group_ballot_bit_count
    summary: Counts the set bits of a ballot, ignoring those past the maximum sub-group size.
  - {match: sub_group_ballot_inclusive_scan, summary: Counts the set bits of a ballot up to and including this work-item's.}
  - {match: sub_group_ballot_exclusive_scan, summary: Counts the set bits of a ballot below this work-item's.}
  - match: sub_group_ballot_find_lsb
    summary: Gives the lowest sub-group local ID whose bit is set in a ballot; undefined if there is none.
  - match: sub_group_ballot_find_msb
    summary: Gives the highest sub-group local ID whose bit is set in a ballot; undefined if there is none.
  - match: sub_group_broadcast_first
    summary: Hands the value of the lowest active work-item to all active work-items of the sub-group.
  - match: sub_group_non_uniform_broadcast
    summary: Hands the value of work-item index to the sub-group's active work-items; all must pass the same index, of an
      active work-item.
  - {match: get_sub_group_eq_mask, summary: Gives a ballot in which only this work-item's bit is set.}
  - match: get_sub_group_ge_mask
    summary: Gives a ballot with the bits set from this work-item's up to the maximum sub-group size.
  - match: get_sub_group_gt_mask
    summary: Gives a ballot with the bits set above this work-item's, up to the maximum sub-group size.
  - {match: get_sub_group_le_mask, summary: "Gives a ballot with this work-item's bit set, and all bits below it."}
  - {match: get_sub_group_lt_mask, summary: Gives a ballot with all bits set below this work-item's.}

- topic: Sub-Group Non-Uniform Vote Functions
  match:
  - {match: sub_group_elect, summary: "Is true in just one active work-item of the sub-group, the one with the lowest ID."}
  - match: sub_group_non_uniform_all
    summary: Tells whether predicate is non-zero in every active work-item of the sub-group.
  - match: sub_group_non_uniform_any
    summary: Tells whether predicate is non-zero in some active work-item of the sub-group.
  - match: sub_group_non_uniform_all_equal
    summary: Tells whether all active work-items of the sub-group pass the same value; a NaN equals nothing.

- topic: Sub-Group Rotation Functions
  match:
  - match: sub_group_rotate
    summary: Gives the value of the work-item delta places on, wrapping at the maximum sub-group size; all must pass the
      same delta, and the source must be active.
  - match: sub_group_clustered_rotate
    summary: Gives the value of the work-item delta places on, wrapping within a cluster; all must pass the same delta,
      and clustersize must be a constant power of two.

- topic: Sub-Group General Purpose Shuffle Functions
  match:
  - match: sub_group_shuffle
    summary: Gives the value of work-item index, which each caller may choose; undefined if that one is inactive or past
      the sub-group.
  - match: sub_group_shuffle_xor
    summary: Gives the value of the work-item whose ID is this one's XOR mask; undefined if that one is inactive or past
      the sub-group.

- topic: Sub-Group Relative Shuffle Functions
  match:
  - match: sub_group_shuffle_up
    summary: Gives the value of the work-item whose ID is delta lower; it does not wrap, and is undefined if that one is
      missing or inactive.
  - match: sub_group_shuffle_down
    summary: Gives the value of the work-item whose ID is delta higher; it does not wrap, and is undefined if that one is
      missing or inactive.
