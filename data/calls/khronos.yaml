# What a front end must know of a call besides its types.
format: 1

# The rules for generic functions. docs/embedding.md says what each checks.
enumerations:
  check: {one_type: 1, any_space: 2, exact: 3, same_size: 4, element_count: 5, block: 6}

annotate:
# The result depends on which work-items make the call together, whether or not all of them must.
- convergent: yes
  match:
  - barrier
  - work_group_*
  - async_work_group_*
  - wait_group_events
  - sub_group_<barrier|all|any|elect|ballot|inverse_ballot|rotate>
  - sub_group_<broadcast|reduce|scan|non_uniform|clustered|shuffle|reserve|commit>*
  - sub_group_ballot_<inclusive_scan|exclusive_scan|find_lsb|find_msb>

- constant_params: 1
  match: sub_group_clustered_reduce_*
- {constant_params: 2, match: sub_group_clustered_rotate}
- {constant_params: 0, target_symbols: __printf_alloc, match: printf}

- deprecated: CL2.0
  match:
  - <|read_|write_>mem_fence
  - atomic_<add|sub|xchg|inc|dec|cmpxchg|min|max|and|or|xor>
  - atom_*(int | uint, ...)
- {deprecated: CL3.0, match: <any|all>(scalar)}

# Generic functions.
- {check: same_size, match: as_*}
- {check: element_count, match: vec_step}
- {for: {to: [global, local, private]}, check: one_type, lowered: __to_<to>, match: to_<to>}
- check: one_type any_space exact
  for: {end: [read, write], group: ["", work_group_, sub_group_], step: [reserve, commit], count: [num, max]}
  match:
  - {lowered: __<end>_pipe_2, match: "<end>_pipe(_, _)"}
  - {lowered: __<end>_pipe_4, match: "<end>_pipe(_, _, _, _)"}
  - {lowered: __<group><step>_<end>_pipe, match: <group><step>_<end>_pipe}
  - where: {access: [read_only, write_only]}
    lowered: __get_pipe_<count>_packets_<access.suffix>
    match: get_pipe_<count>_packets(<access>)
- check: block any_space exact
  for:
    query: [work_group_size, preferred_work_group_size_multiple, <sub_group_count|max_sub_group_size>_for_ndrange]
  match:
  - {lowered: __enqueue_kernel_basic, match: "enqueue_kernel(_, _, _, _)"}
  - {lowered: __enqueue_kernel_varargs, match: "enqueue_kernel(_, _, _, _, _)"}
  - {lowered: __enqueue_kernel_basic_events, match: "enqueue_kernel(_, _, _, _, _, _, _)"}
  - {lowered: __enqueue_kernel_events_varargs, match: "enqueue_kernel(_, _, _, _, _, _, _, _)"}
  - {lowered: __get_kernel_<query>_impl, match: get_kernel_<query>}
