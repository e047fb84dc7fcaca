# cl_khr_subgroup_extended_types: more types for the functions of ../core/sub_groups.yaml, whose
# summaries and SPIR-V hold for these too.
format: 1

builtins:
- topic: Sub-Group Functions
  section: sub-group-functions
  requires: cl_khr_subgroup_extended_types
  attribute: convergent
  traits: {scope: Subgroup}
  for: {small: [char, uchar, short, ushort], op: [add, min, max]}
  declare:
  - family: group_broadcast
    elementwise: yes
    declare:
    - <small> sub_group_broadcast(<small> x, uint sub_group_local_id)
    - <T><vector> sub_group_broadcast(<T><vector> x, uint sub_group_local_id)
  - family: group_arithmetic
    traits: {group_operation: <combining.operation>, operator: <op>}
    declare: <small> sub_group_<combining>_<op>(<small> x)

describe:
- section: cl_khr_subgroup_extended_types
  names:
    cl_khr_subgroup_extended_types: Adds 8-bit and 16-bit integers to a sub-group's reductions, scans and broadcasts,
      and vectors to its broadcasts.
