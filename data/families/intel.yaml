# The families of Intel's sub-group, block I/O and barrier builtins.
format: 1
enumerations:
  family: {
    intel_shuffle: 400, intel_block_read: 401, intel_block_write: 402, intel_block_prefetch: 403,
    intel_media_block_read: 404, intel_media_block_write: 405, intel_2d_block_read: 406,
    intel_2d_block_write: 407, intel_2d_block_prefetch: 408, intel_split_barrier: 409}

annotate:
- traits: {scope: Subgroup}
  for: {way: [xor, up, down], op: [add, min, max], move: [read, write], use: [<move>, prefetch]}
  match:
  - family: intel_shuffle
    match: [intel_sub_group_shuffle, {traits: {operator: <way>}, match: intel_sub_group_shuffle_<way>}]
  - {family: group_broadcast, match: intel_sub_group_broadcast}
  - family: group_arithmetic
    traits: {group_operation: <combining.operation>, operator: <op>}
    match: intel_sub_group_<combining>_<op>
  - for: {w: ["", 2, 4, 8]}
    traits: {width: <w>}
    match:
    - {family: intel_block_<move>, match: intel_sub_group_block_<move><w>}
    - {family: intel_block_<use>, match: intel_sub_group_block_<use>_<uc|us|ui|ul><w>}
    - {family: intel_media_block_<move>, match: intel_sub_group_media_block_<move>_<uc|us|ui><w>}
  - traits: {width: 16}
    match:
    - {family: intel_block_<move>, match: intel_sub_group_block_<move>_<uc|us|ul>16}
    - {family: intel_block_prefetch, match: intel_sub_group_block_prefetch_<uc|us>16}
    - {family: intel_media_block_<move>, match: intel_sub_group_media_block_<move>_<uc|us>16}
  - {family: intel_2d_block_<use>, match: intel_sub_group_2d_block_<use>_*}
- {family: intel_split_barrier, traits: {scope: Workgroup}, match: intel_work_group_barrier_<arrive|wait>}
