# The C11 atomics, with their orders and scopes. ../ext/float_atomics.yaml adds to them.
format: 1

sets:
  # A form that leaves out the order or the scope uses seq_cst and the device.
  atomic_form:
  - [name,      order,              orders,                                       scope,              requires]
  - ["",        "",                 "",                                           "",                 default_order_and_scope]
  - [_explicit, memory_order order, "memory_order success, memory_order failure", "",                 __opencl_c_atomic_scope_device]
  - [_explicit, memory_order order, "memory_order success, memory_order failure", memory_scope scope, ~]

constants:
- {type: int, for: atomic_flag, requires: CL2.0, in_clang: yes, values: {ATOMIC_FLAG_INIT: 0}}
- type: memory_order
  in_clang: yes
  values: {memory_order_relaxed: 0, memory_order_acquire: 2, memory_order_release: 3, memory_order_acq_rel: 4}
- {type: memory_order, requires: __opencl_c_atomic_order_seq_cst, in_clang: yes, values: {memory_order_seq_cst: 5}}
- {type: memory_scope, in_clang: yes, values: {memory_scope_work_item: 0, memory_scope_work_group: 1}}
- {type: memory_scope, requires: __opencl_c_atomic_scope_device, in_clang: CL2.0, values: {memory_scope_device: 2}}
- type: memory_scope
  requires: __opencl_c_atomic_scope_all_devices
  in_clang: yes
  values: {memory_scope_all_svm_devices: 3}
- type: memory_scope
  requires: CL3.0 and __opencl_c_atomic_scope_all_devices
  in_clang: yes
  values: {memory_scope_all_devices: 3}
- {type: memory_scope, requires: subgroups, in_clang: yes, values: {memory_scope_sub_group: 4}}

macros:
- {requires: CL2.0, in_clang: yes, values: {ATOMIC_VAR_INIT(x): (x)}}

builtins:
- topic: Atomic Functions
  family: fence
  section: fences
  declare: void atomic_work_item_fence(cl_mem_fence_flags flags, memory_order order, memory_scope scope)
- topic: Atomic Functions
  family: atomic
  for:
    form: atomic_form
    in:
    - [name,    expected,                 requires]
    - [generic, [generic],                ~]
    - [global,  [global, local, private], CL3.0]
    - [local,   [global, local, private], CL3.0]
    C: [int, uint, long, ulong, float, double]
  declare:
  - section: the-atomic_init-function
    traits: {operator: init}
    declare: void atomic_init(volatile <in> atomic_<C> *obj, <C> value)
  - section: atomic_store
    traits: {operator: store}
    declare: void atomic_store<form>(volatile <in> atomic_<C> *object, <C> desired, <form.order>, <form.scope>)
  - section: atomic_load
    traits: {operator: load}
    declare: <C> atomic_load<form>(volatile <in> atomic_<C> *object, <form.order>, <form.scope>)
  - section: atomic_exchange
    traits: {operator: exchange}
    declare: <C> atomic_exchange<form>(volatile <in> atomic_<C> *object, <C> desired, <form.order>, <form.scope>)
  - section: atomic_compare_exchange
    for:
      expected: in.expected
      strength: [[name, operator], [strong, compare_exchange], [weak, compare_exchange_weak]]
    traits: {operator: <strength.operator>}
    declare: bool atomic_compare_exchange_<strength><form>(volatile <in> atomic_<C> *object,
      <expected> <C> *expected, <C> desired, <form.orders>, <form.scope>)
  - section: atomic_fetch_key
    for: {op: [add, sub, or, xor, and, min, max]}
    traits: {operator: <op>}
    declare:
    - where: {C: [int, uint, long, ulong]}
      declare: <C> atomic_fetch_<op><form>(volatile <in> atomic_<C> *object, <C> operand, <form.order>, <form.scope>)
    - where: {op: [add, sub]}
      declare: uintptr_t atomic_fetch_<op><form>(volatile <in> atomic_uintptr_t *object, ptrdiff_t operand,
        <form.order>, <form.scope>)
  - section: atomic_flag_test_and_set
    traits: {operator: test_and_set}
    declare: bool atomic_flag_test_and_set<form>(volatile <in> atomic_flag *object, <form.order>, <form.scope>)
  - section: atomic_flag_clear
    traits: {operator: clear}
    declare: void atomic_flag_clear<form>(volatile <in> atomic_flag *object, <form.order>, <form.scope>)

spirv:
  steps:
    # The weak instruction means the same as the strong one, and SPIR-V 1.4 drops it.
    OpAtomicCompareExchangeWeak(type, p, scope, equal, unequal, value, expected):
      OpAtomicCompareExchange(type, p, scope, equal, unequal, value, expected)

describe:
- section: atomic-integer-and-floating-point-types
  for: {C: [int, uint, long, ulong, float, double, size_t, ptrdiff_t, intptr_t, uintptr_t]}
  names:
    atomic_<C>: An atomic <C>, which only the atomic functions may read or write.
- section: atomic_flag
  names:
    atomic_flag: An atomic flag that is either set or clear, as a spin lock needs.
    ATOMIC_FLAG_INIT: Initialises an atomic_flag at program scope as clear.
- section: the-atomic_var_init-macro
  names:
    ATOMIC_VAR_INIT: Initialises an atomic variable at program scope with a value.
- section: order-and-consistency
  names:
    memory_order: Says how an atomic operation or a fence orders the memory accesses around it.
    memory_order_relaxed: Makes the operation atomic, and orders no other memory access.
    memory_order_acquire: Keeps later accesses after this load, which then sees all that came before the release that it
      reads from.
    memory_order_release: Keeps earlier accesses before this store, so that an acquire which reads from it sees them.
    memory_order_acq_rel: Both acquires and releases, for a read-modify-write operation or a fence.
    memory_order_seq_cst: Acquires and releases, and is sequentially consistent, so all such operations take place in
      one total order.
    __opencl_c_atomic_order_acq_rel: The feature of the acquire and release orders on atomic operations.
    __opencl_c_atomic_order_seq_cst: The feature of the sequentially consistent order, which the atomic functions
      without _explicit use.
- section: memory-scope
  names:
    memory_scope: Says among which work-items an atomic operation, a fence or a barrier orders memory.
    memory_scope_work_item: Orders memory within one work-item; only for atomic_work_item_fence with
      CLK_IMAGE_MEM_FENCE.
    memory_scope_sub_group: Orders memory among the work-items of one sub-group.
    memory_scope_work_group: Orders memory among the work-items of one work-group.
    memory_scope_device: Orders memory among all the work-items on one device.
    memory_scope_all_svm_devices: Orders shared virtual memory among all devices and the host.
    memory_scope_all_devices: Orders shared virtual memory among all devices and the host; it is the newer name of
      memory_scope_all_svm_devices.
    __opencl_c_atomic_scope_device: The feature of atomics and fences across a device, which is the scope where a call
      names none.
    __opencl_c_atomic_scope_all_devices: The feature of atomics and fences across all devices and the host.

annotate:
- for:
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
    summary: Initialises an atomic object; this is not itself atomic, so nothing else may touch the object meanwhile.
    keywords: [initialize atomic]
  - match: atomic_work_item_fence
    summary: Issues a memory fence for the memory that flags names, by order and within scope; to read back its own
      image writes, a work-item passes CLK_IMAGE_MEM_FENCE, memory_order_acq_rel and memory_scope_work_item.
    keywords: [memory fence, memory barrier, atomic_thread_fence, __threadfence, __threadfence_system, memoryBarrier,
      DeviceMemoryBarrier]
  - match: atomic_store<form>
    summary: Atomically stores desired in the object, <form.ordering><form.for_stores>.
  - match: atomic_load<form>
    summary: Atomically loads the object, <form.ordering><form.for_loads>.
  - match: atomic_exchange<form>
    summary: Atomically exchanges the object for desired and gives the old value, <form.ordering>.
  - match: atomic_compare_exchange_strong<form>
    summary: Atomically compares the object with *expected bit for bit, and either swaps in desired and gives true or
      copies the object to *expected, <form.ordering><form.for_failure>.
  - match: atomic_compare_exchange_weak<form>
    summary: Atomically compares the object with *expected bit for bit, and either swaps in desired and gives true or
      copies the object to *expected, <form.ordering>; it may fail even when they match, so call it in a loop.
  - match: atomic_flag_test_and_set<form>
    summary: Atomically sets the flag and tells whether it was already set, <form.ordering>.
  - match: atomic_flag_clear<form>
    summary: Atomically clears the flag, <form.ordering><form.for_stores>.
  - match: atomic_fetch_and<form>
    summary: Atomically stores the bitwise AND of the object and operand, and gives the old value, <form.ordering>.
  - match: atomic_fetch_or<form>
    summary: Atomically stores the bitwise OR of the object and operand, and gives the old value, <form.ordering>.
  - match: atomic_fetch_xor<form>
    summary: Atomically stores the bitwise XOR of the object and operand, and gives the old value, <form.ordering>.
  - returns: integer
    match:
    - match: atomic_fetch_add<form>
      summary: Atomically adds operand, wrapping on overflow, and gives the old value, <form.ordering>.
    - match: atomic_fetch_sub<form>
      summary: Atomically subtracts operand, wrapping on overflow, and gives the old value, <form.ordering>.
    - match: atomic_fetch_min<form>
      summary: Atomically stores the minimum of the object and operand, and gives the old value, <form.ordering>.
    - match: atomic_fetch_max<form>
      summary: Atomically stores the maximum of the object and operand, and gives the old value, <form.ordering>.

- match: [atomic_store, atomic_store_explicit]
  keywords: [atomic write, store release, atomicStore]
- match: [atomic_load, atomic_load_explicit]
  keywords: [atomic read, load acquire, atomicLoad]
- match: [atomic_exchange, atomic_exchange_explicit]
  keywords: [atomic swap, atomicExch, atomicExchange, InterlockedExchange]
- match: [atomic_compare_exchange_strong, atomic_compare_exchange_strong_explicit]
  keywords: [compare and swap, CAS, cmpxchg, atomicCAS, atomicCompSwap, InterlockedCompareExchange]
- match: [atomic_compare_exchange_weak, atomic_compare_exchange_weak_explicit]
  keywords: [compare and swap, CAS loop]
- match: [atomic_flag_test_and_set, atomic_flag_test_and_set_explicit]
  keywords: [test and set, spin lock, spinlock, mutex]
- match: [atomic_flag_clear, atomic_flag_clear_explicit]
  keywords: [unlock]
- match: [atomic_fetch_and, atomic_fetch_and_explicit]
  keywords: [atomicAnd, InterlockedAnd]
- match: [atomic_fetch_or, atomic_fetch_or_explicit]
  keywords: [atomicOr, InterlockedOr]
- match: [atomic_fetch_xor, atomic_fetch_xor_explicit]
  keywords: [atomicXor, InterlockedXor]
- returns: integer
  match: [atomic_fetch_add, atomic_fetch_add_explicit]
  keywords: [fetch and add, atomicAdd, InterlockedAdd]
- returns: integer
  match: [atomic_fetch_sub, atomic_fetch_sub_explicit]
  keywords: [atomic subtract, atomicSub]
- returns: integer
  match: [atomic_fetch_min, atomic_fetch_min_explicit]
  keywords: [atomic minimum, atomicMin, InterlockedMin]
- returns: integer
  match: [atomic_fetch_max, atomic_fetch_max_explicit]
  keywords: [atomic maximum, atomicMax, InterlockedMax]

# SPIR-V.
- instruction: {op: OpMemoryBarrier, operands: scope2 order1}
  steps: memory = fenced(arg0); instruction
  match: atomic_work_item_fence
- {instruction: {op: OpStore, ordinary: yes}, match: atomic_init}
- for:
    form:
    - [name,      params, operands]
    - ["",        "",     ScopeDevice MemorySemanticsSequentiallyConsistent]
    - [_explicit, _,      ScopeDevice order1]
    - [_explicit, "_, _", scope2 order1]
    op:
    - [name,              op,             result, capability]
    - [load,              Load,           "",     ""]
    - [flag_test_and_set, FlagTestAndSet, bool,   Kernel]
    - [flag_clear,        FlagClear,      "",     Kernel]
  instruction: {op: OpAtomic<op.op>, operands: arg0 <form.operands>, result: <op.result>, capabilities: <op.capability>}
  match: atomic_<op><form>(_, <form.params>)
- {steps: instruction, match: atomic_flag_test_and_set*}
- for:
    form:
    - [name,      params, operands]
    - ["",        "",     ScopeDevice MemorySemanticsSequentiallyConsistent]
    - [_explicit, _,      ScopeDevice order2]
    - [_explicit, "_, _", scope3 order2]
    op:
    - [name,      op,       type]
    - [store,     Store,    _]
    - [exchange,  Exchange, _]
    - [fetch_add, IAdd,     integer]
    - [fetch_sub, ISub,     integer]
    - [fetch_min, SMin,     signed]
    - [fetch_min, UMin,     unsigned]
    - [fetch_max, SMax,     signed]
    - [fetch_max, UMax,     unsigned]
    - [fetch_and, And,      _]
    - [fetch_or,  Or,       _]
    - [fetch_xor, Xor,      _]
  instruction: {op: OpAtomic<op.op>, operands: arg0 <form.operands> arg1}
  match: atomic_<op><form>(_, <op.type>, <form.params>)
# The instruction takes integers only, and gives the old value, which the call compares. Only a
# failure stores it, since after a success `expected` may already belong to another work-item.
- for:
    form:
    - [name,      params,    operands]
    - ["",        "",        ScopeDevice MemorySemanticsSequentiallyConsistent MemorySemanticsSequentiallyConsistent]
    - [_explicit, "_, _",    ScopeDevice order3 order4]
    - [_explicit, "_, _, _", scope5 order3 order4]
    strength: [[name, op, capability], [strong, "", ""], [weak, Weak, Kernel]]
    value: [[name, result], [integer, arg2], [floating, bits2]]
  instruction:
    op: OpAtomicCompareExchange<strength.op>
    operands: arg0 <form.operands> arg2 loaded1
    result: <value.result>
    capabilities: <strength.capability>
  steps: exchanged = OpIEqual(bool, instruction, bits(loaded(arg1)));
    unless(exchanged, OpStore(arg1, OpBitcast(pointee(arg1), instruction))); exchanged
  match: atomic_compare_exchange_<strength><form>(_, _, <value>, <form.params>)
- {instruction: {capabilities: Int64}, match: "atomic_compare_exchange_*(atomic_double, ...)"}
