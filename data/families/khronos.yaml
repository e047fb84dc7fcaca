# The family of each Khronos builtin, and the traits that its name encodes.
# Callers switch on these numbers, so a name keeps its number. Each vendor has a hundred of its own.
format: 1

enumerations:
  family: {
    work_item: 1, convert: 2, reinterpret: 3, math: 4, half_math: 5, native_math: 6, integer: 7,
    integer_dot_product: 8, bit_field: 9, common: 10, geometric: 11, relational: 12, select: 13,
    vload: 14, vstore: 15, vload_half: 16, vstore_half: 17, vloada_half: 18, vstorea_half: 19,
    shuffle: 20, vec_step: 21, barrier: 22, fence: 23, address_space: 24, async_copy: 25, prefetch: 26,
    legacy_atomic: 27, atomic: 28, printf: 29, read_image: 30, write_image: 31, image_query: 32,
    group_vote: 33, group_broadcast: 34, group_arithmetic: 35, group_non_uniform_vote: 36,
    group_non_uniform_broadcast: 37, group_non_uniform_arithmetic: 38, group_ballot: 39,
    group_shuffle: 40, group_rotate: 41, pipe: 42, enqueue: 43, kernel_query: 44, event: 45,
    ndrange: 46, clock: 47}
  traits.operator: {
    add: 1, sub: 2, mul: 3, min: 4, max: 5, and: 6, or: 7, xor: 8, logical_and: 9, logical_or: 10,
    logical_xor: 11, inc: 12, dec: 13, init: 14, load: 15, store: 16, exchange: 17, compare_exchange: 18,
    compare_exchange_weak: 19, test_and_set: 20, clear: 21, all: 22, any: 23, all_equal: 24, elect: 25,
    up: 26, down: 27}
  # These three have SPIR-V's names and numbers.
  traits.rounding: &rounding {RTE: 0, RTZ: 1, RTP: 2, RTN: 3}
  traits.scope: &scope {Device: 1, Workgroup: 2, Subgroup: 3}
  traits.group_operation: &group_operation {Reduce: 0, InclusiveScan: 1, ExclusiveScan: 2, ClusteredReduce: 3}
  instruction.rounding: *rounding
  instruction.scope: *scope
  instruction.group_operation: *group_operation

# The parts of names, and what each means. The files in ../spirv use them too.
sets:
  rounded: [[name, mode], ["", ""], [_rte, RTE], [_rtz, RTZ], [_rtp, RTP], [_rtn, RTN]]
  clamped: [[name, saturated], ["", ""], [_sat, yes]]
  any_group: [[name, scope], [work_group, Workgroup], [sub_group, Subgroup]]
  clock_scope: [[name, scope], [device, Device], [work_group, Workgroup], [sub_group, Subgroup]]
  combining: [[name, operation], [reduce, Reduce], [scan_inclusive, InclusiveScan], [scan_exclusive, ExclusiveScan]]
  full_math:
  - <|a><cos|sin|tan><|h|pi>
  - <exp|log><|2|10>
  - <atan2|atan2pi|cbrt|ceil|copysign|erf|erfc|expm1|fabs|fdim|floor|fma|fmax|fmin|fmod|fract|frexp|hypot|ilogb>
  - <ldexp|lgamma|lgamma_r|log1p|logb|mad|maxmag|minmag|modf|nan|nextafter|pow|pown|powr|remainder|remquo>
  - <rint|rootn|round|rsqrt|sincos|sqrt|tgamma|trunc>
  quick_math: [cos, divide, exp, exp2, exp10, log, log2, log10, powr, recip, rsqrt, sin, sqrt, tan]

annotate:
- family: work_item
  match:
  - get_<work_dim|global_size|global_id|global_offset|local_size|local_id|enqueued_local_size|num_groups|group_id>
  - get_<global|local>_linear_id
  - get_<sub_group_size|max_sub_group_size|num_sub_groups|enqueued_num_sub_groups|sub_group_id|sub_group_local_id>
  - get_sub_group_<eq|ge|gt|le|lt>_mask

- family: convert
  traits: {width: <n>, rounding: <rounded.mode>}
  match:
  - convert_<F><n><rounded>
  - {traits: {saturated: <clamped.saturated>}, match: convert_<I><n><clamped><rounded>}
- family: reinterpret
  match:
  - {traits: {width: <n>}, match: as_<T><n>}
  - as_<size_t|ptrdiff_t|intptr_t|uintptr_t>

- {family: math, match: <full_math>}
- {family: half_math, match: half_<quick_math>}
- {family: native_math, match: native_<quick_math>}
- family: integer
  match:
  - <abs|abs_diff|hadd|rhadd|clz|ctz|mad_hi|mul_hi|rotate|upsample|popcount|mad24|mul24>
  - <max|min|clamp>(integer, ...)
  - {traits: {saturated: yes}, match: <add|sub|mad>_sat}
- family: integer_dot_product
  for: {signs: [uu_uint, ss_int, us_int, su_int]}
  match:
  - dot(integer, _)
  - dot_4x8packed_<signs>
  - {traits: {saturated: yes}, match: [dot_acc_sat, dot_acc_sat_4x8packed_<signs>]}
- {family: bit_field, match: [bitfield_<insert|extract_signed|extract_unsigned>, bit_reverse]}
- family: common
  match:
  - <max|min|clamp>(floating, ...)
  - <degrees|radians|mix|step|smoothstep|sign>
- {family: geometric, match: [cross, "dot(floating, _)", <|fast_><distance|length|normalize>]}
- family: relational
  match:
  - is<equal|notequal|greater|greaterequal|less|lessequal|lessgreater|ordered|unordered>
  - <isfinite|isinf|isnan|isnormal|signbit|any|all>
- {family: select, match: <|bit>select}
- {family: shuffle, match: shuffle<|2>}
- {family: vec_step, match: vec_step}

- traits: {width: <vector>}
  match:
  - {family: vload, match: vload<vector>}
  - {family: vstore, match: vstore<vector>}
  - {family: vloada_half, match: vloada_half<vector>}
  - {family: vstorea_half, traits: {rounding: <rounded.mode>}, match: vstorea_half<vector><rounded>}
- traits: {width: <n>}
  match:
  - {family: vload_half, match: vload_half<n>}
  - {family: vstore_half, traits: {rounding: <rounded.mode>}, match: vstore_half<n><rounded>}

- family: barrier
  match:
  - {traits: {scope: Workgroup}, match: barrier}
  - {traits: {scope: <any_group.scope>}, match: <any_group>_barrier}
- {family: fence, match: [<|read_|write_>mem_fence, atomic_work_item_fence]}
- {family: address_space, match: [to_<global|local|private>, get_fence]}
- family: async_copy
  traits: {scope: Workgroup}
  match: [async_work_group_<copy|strided_copy|copy_fence|copy_2D2D|copy_3D3D>, wait_group_events]
- {family: prefetch, match: prefetch}
- {family: printf, match: printf}

- family: legacy_atomic
  for: {op: [add, sub, inc, dec, min, max, and, or, xor]}
  match:
  - {traits: {operator: <op>}, match: <atomic|atom>_<op>}
  - {traits: {operator: exchange}, match: <atomic|atom>_xchg}
  - {traits: {operator: compare_exchange}, match: <atomic|atom>_cmpxchg}
- family: atomic
  for:
    access: [load, store, exchange, compare_exchange_weak]
    op: [add, sub, min, max, and, or, xor]
    flag: [test_and_set, clear]
  match:
  - {traits: {operator: init}, match: atomic_init}
  - {traits: {operator: <access>}, match: atomic_<access><|_explicit>}
  - {traits: {operator: compare_exchange}, match: atomic_compare_exchange_strong<|_explicit>}
  - {traits: {operator: <op>}, match: atomic_fetch_<op><|_explicit>}
  - {traits: {operator: <flag>}, match: atomic_flag_<flag><|_explicit>}

- {family: read_image, match: read_image<colour>}
- {family: write_image, match: write_image<colour>}
- family: image_query
  match: get_image_<width|height|depth|dim|array_size|channel_data_type|channel_order|num_samples|num_mip_levels>

- for:
    vote: [all, any]
    basic: [add, min, max]
    further: [mul, <|logical_><and|or|xor>]
    op: [<basic>, <further>]
    way: [xor, up, down]
  match:
  - traits: {scope: <any_group.scope>}
    match:
    - {family: group_vote, traits: {operator: <vote>}, match: <any_group>_<vote>}
    - {family: group_broadcast, match: <any_group>_broadcast}
    - family: group_arithmetic
      traits: {group_operation: <combining.operation>, operator: <basic>}
      match: <any_group>_<combining>_<basic>
  - family: group_arithmetic
    traits: {scope: Workgroup, group_operation: <combining.operation>, operator: <further>}
    match: work_group_<combining>_<further>
  - traits: {scope: Subgroup}
    match:
    - family: group_non_uniform_vote
      match:
      - {traits: {operator: <vote>}, match: sub_group_non_uniform_<vote>}
      - {traits: {operator: all_equal}, match: sub_group_non_uniform_all_equal}
      - {traits: {operator: elect}, match: sub_group_elect}
    - {family: group_non_uniform_broadcast, match: sub_group_<non_uniform_broadcast|broadcast_first>}
    - family: group_non_uniform_arithmetic
      traits: {operator: <op>}
      match:
      - {traits: {group_operation: <combining.operation>}, match: sub_group_non_uniform_<combining>_<op>}
      - {traits: {group_operation: ClusteredReduce}, match: sub_group_clustered_reduce_<op>}
    - family: group_ballot
      match:
      - sub_group_<ballot|inverse_ballot|ballot_bit_extract|ballot_find_lsb|ballot_find_msb>
      - {traits: {group_operation: Reduce}, match: sub_group_ballot_bit_count}
      - {traits: {group_operation: InclusiveScan}, match: sub_group_ballot_inclusive_scan}
      - {traits: {group_operation: ExclusiveScan}, match: sub_group_ballot_exclusive_scan}
    - family: group_shuffle
      match: [sub_group_shuffle, {traits: {operator: <way>}, match: sub_group_shuffle_<way>}]
    - {family: group_rotate, match: sub_group_<|clustered_>rotate}

- family: pipe
  match:
  - <|reserve_|commit_><read|write>_pipe
  - {traits: {scope: <any_group.scope>}, match: <any_group>_<reserve|commit>_<read|write>_pipe}
  - get_pipe_<num|max>_packets
  - is_valid_reserve_id
- {family: enqueue, match: [enqueue_<kernel|marker>, get_default_queue]}
- family: kernel_query
  match:
  - get_kernel_<work_group_size|preferred_work_group_size_multiple>
  - get_kernel_<sub_group_count|max_sub_group_size>_for_ndrange
- family: event
  match: [<retain|release|create_user|is_valid>_event, set_user_event_status, capture_event_profiling_info]
- {family: ndrange, match: ndrange_<1|2|3>D}
- {family: clock, traits: {scope: <clock_scope.scope>}, match: clock_read_<|hilo_><clock_scope>}
