# The numbers of the families, of the traits that a name encodes, and of the rules for generic calls.
# Callers switch on them, so a name keeps its number. Each vendor has a hundred families of its own.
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
    ndrange: 46, clock: 47, atomic_counter: 48}
  traits.operator: {
    add: 1, sub: 2, mul: 3, min: 4, max: 5, and: 6, or: 7, xor: 8, logical_and: 9, logical_or: 10,
    logical_xor: 11, inc: 12, dec: 13, init: 14, load: 15, store: 16, exchange: 17, compare_exchange: 18,
    compare_exchange_weak: 19, test_and_set: 20, clear: 21, all: 22, any: 23, all_equal: 24, elect: 25,
    up: 26, down: 27}
  # These three have SPIR-V's names and numbers.
  traits.rounding: {RTE: 0, RTZ: 1, RTP: 2, RTN: 3}
  traits.scope: {Device: 1, Workgroup: 2, Subgroup: 3}
  traits.group_operation: {Reduce: 0, InclusiveScan: 1, ExclusiveScan: 2, ClusteredReduce: 3}
  check: {one_type: 1, any_space: 2, exact: 3, same_size: 4, element_count: 5, block: 6}
