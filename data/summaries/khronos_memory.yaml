# Loads, stores, copies, fences and atomics.
format: 1
annotate:
- topic: Vector Data Load and Store Functions
  for:
    mode:
    - [name, way]
    - ["",   to nearest even by default]
    - [_rte, to nearest even]
    - [_rtz, toward zero]
    - [_rtp, toward +infinity]
    - [_rtn, toward -infinity]
    aligned: [[name, step, bytes], [2, 2, 4], [3, 4, 8], [4, 4, 8], [8, 8, 16], [16, 16, 32]]
  match:
  - match: vload<vector>
    summary: Loads <vector> elements from p + offset * <vector>, which need only be aligned for one element.
  - match: vstore<vector>
    summary: Stores <vector> elements at p + offset * <vector>, which need only be aligned for one element.
  - {match: vload_half, summary: "Loads the half at p + offset as a float, and needs no cl_khr_fp16."}
  - match: vload_half<vector>
    summary: Loads <vector> halves from p + offset * <vector> as floats; the address need only be aligned to 2 bytes.
  - match: vloada_half<aligned>
    summary: Loads <aligned> halves from p + offset * <aligned.step> as floats; the address must be aligned to
      <aligned.bytes> bytes.
  - match: vstore_half<mode>
    summary: Stores a value as a half at p + offset, rounding <mode.way>, and needs no cl_khr_fp16.
  - match: vstore_half<vector><mode>
    summary: Stores <vector> values as halves at p + offset * <vector>, rounding <mode.way>; the address need only be
      aligned to 2 bytes.
  - match: vstorea_half<aligned><mode>
    summary: Stores <aligned> values as halves at p + offset * <aligned.step>, rounding <mode.way>; the address must be
      aligned to <aligned.bytes> bytes.

- topic: Synchronization Functions
  match:
  - match: barrier
    summary: Waits until the whole work-group has arrived, and orders the memory that flags names; every work-item must
      reach the same call.
  - match: work_group_barrier
    summary: Waits for the whole work-group, as barrier does, and orders the memory that flags names within scope, by
      default the work-group.
  - match: sub_group_barrier
    summary: Waits until the whole sub-group has arrived, and orders the memory that flags names; all of the sub-group
      must reach the same call.

- topic: Legacy Explicit Memory Fence Functions
  match:
  - match: mem_fence
    summary: Completes this work-item's earlier loads and stores before its later ones; it waits for no other work-item.
  - {match: read_mem_fence, summary: Keeps this work-item's earlier loads before its later ones; it does not order stores.}
  - {match: write_mem_fence, summary: Keeps this work-item's earlier stores before its later ones; it does not order loads.}

- topic: Address Space Qualifier Functions
  for: {to: [global, local, private]}
  match:
  - {match: to_<to>, summary: "Narrows a generic pointer to <to> memory, or gives NULL if it points elsewhere."}
  - {match: get_fence, summary: Gives the fence flags that cover the memory into which a generic pointer points.}

- topic: Async Copies and Prefetch
  match:
  - match: async_work_group_copy
    summary: Starts a copy between global and local memory, and gives an event to wait on; the whole work-group must call
      it with the same arguments.
  - match: async_work_group_strided_copy
    summary: Starts a work-group copy whose elements lie stride apart in global memory and side by side in local memory;
      stride must not be 0.
  - match: async_work_group_copy_2D2D
    summary: Starts a work-group copy of a rectangle between global and local memory; offsets and line lengths count
      elements, and lines must not overlap.
  - match: async_work_group_copy_3D3D
    summary: Starts a work-group copy of a box between global and local memory; offsets, lengths and areas count elements,
      and lines and planes must not overlap.
  - match: async_work_group_copy_fence
    summary: Makes earlier async copies finish with the memory that flags names before later ones touch it; the whole
      work-group must call it alike.
  - match: wait_group_events
    summary: Waits for async copies and releases their events; the whole work-group must call it, and no copy may be
      pending when the kernel ends.
  - {match: prefetch, summary: Hints that some elements of global memory should be cached; it never changes a result.}

- topic: OpenCL C 1.x Legacy Atomics
  for:
    prefix:
    - [name,   catch]
    - [atomic, it orders no other memory access]
    - [atom,   "it orders no other access, and only this spelling has 64-bit forms"]
    old: [and gives the old value]
  match:
  - {match: <prefix>_add, summary: Atomically adds val to *p <old>; <prefix.catch>.}
  - {match: <prefix>_sub, summary: Atomically subtracts val from *p <old>; <prefix.catch>.}
  - {match: <prefix>_inc, summary: Atomically adds 1 to *p <old>; <prefix.catch>.}
  - {match: <prefix>_dec, summary: Atomically subtracts 1 from *p <old>; <prefix.catch>.}
  - {match: <prefix>_xchg, summary: Atomically puts val in *p <old>; <prefix.catch>.}
  - match: <prefix>_cmpxchg
    summary: Atomically puts val in *p if *p equals cmp, and gives the old value either way; <prefix.catch>.
  - {match: <prefix>_min, summary: "Atomically lowers *p to val if val is less, <old>; <prefix.catch>."}
  - {match: <prefix>_max, summary: "Atomically raises *p to val if val is greater, <old>; <prefix.catch>."}
  - {match: <prefix>_and, summary: "Atomically clears the bits of *p that are clear in val, <old>; <prefix.catch>."}
  - {match: <prefix>_or, summary: "Atomically sets the bits of *p that are set in val, <old>; <prefix.catch>."}
  - {match: <prefix>_xor, summary: "Atomically flips the bits of *p that are set in val, <old>; <prefix.catch>."}

- topic: Atomic Functions
  for:
    form:
    - [name, ordering, for_stores, for_loads, for_failure]
    - ["", in seq_cst order across the device, "", "", ""]
    - - _explicit
      - in the given order and scope (by default the device)
      - ; the order may not be acquire or acq_rel
      - ; the order may not be release or acq_rel
      - ; failure may not be release, acq_rel or stronger than success
  match:
  - match: atomic_init
    summary: Gives an atomic object its first value; this is not itself atomic, so nothing else may touch the object
      meanwhile.
  - match: atomic_work_item_fence
    summary: Orders this work-item's accesses to the memory that flags names, by order and within scope; it also lets the
      work-item read back its own image writes.
  - {match: atomic_store<form>, summary: "Atomically writes desired to the object, <form.ordering><form.for_stores>."}
  - {match: atomic_load<form>, summary: "Atomically reads the object, <form.ordering><form.for_loads>."}
  - match: atomic_exchange<form>
    summary: Atomically writes desired to the object and gives the old value, <form.ordering>.
  - match: atomic_compare_exchange_strong<form>
    summary: Atomically writes desired and gives true if the object equals *expected, and otherwise copies the object to
      *expected, <form.ordering><form.for_failure>.
  - match: atomic_compare_exchange_weak<form>
    summary: Tries to write desired atomically if the object equals *expected, and otherwise copies the object to
      *expected, <form.ordering>; it may fail even when they are equal, so call it in a loop.
  - match: atomic_flag_test_and_set<form>
    summary: Atomically sets the flag and tells whether it was already set, <form.ordering>.
  - {match: atomic_flag_clear<form>, summary: "Atomically clears the flag, <form.ordering><form.for_stores>."}
  - match: atomic_fetch_and<form>
    summary: Atomically clears the bits that are clear in operand and gives the old value, <form.ordering>.
  - match: atomic_fetch_or<form>
    summary: Atomically sets the bits that are set in operand and gives the old value, <form.ordering>.
  - match: atomic_fetch_xor<form>
    summary: Atomically flips the bits that are set in operand and gives the old value, <form.ordering>.
  - returns: integer
    match:
    - match: atomic_fetch_add<form>
      summary: Atomically adds operand, wrapping on overflow, and gives the old value, <form.ordering>.
    - match: atomic_fetch_sub<form>
      summary: Atomically subtracts operand, wrapping on overflow, and gives the old value, <form.ordering>.
    - match: atomic_fetch_min<form>
      summary: Atomically keeps the lesser of the object and operand, and gives the old value, <form.ordering>.
    - match: atomic_fetch_max<form>
      summary: Atomically keeps the greater of the object and operand, and gives the old value, <form.ordering>.
  - returns: floating
    match:
    - match: atomic_fetch_add<form>
      summary: Atomically adds a floating-point operand and gives the old value, <form.ordering>.
    - match: atomic_fetch_sub<form>
      summary: Atomically subtracts a floating-point operand and gives the old value, <form.ordering>.
    - match: atomic_fetch_min<form>
      summary: Atomically keeps the lesser of two floating-point values and gives the old one, <form.ordering>; a number
        wins over a quiet NaN.
    - match: atomic_fetch_max<form>
      summary: Atomically keeps the greater of two floating-point values and gives the old one, <form.ordering>; a number
        wins over a quiet NaN.
