# The instructions that touch memory: loads and stores, fences, copies and atomics.
format: 1

annotate:
- instruction: {op: OpExtInst}
  match:
  - instruction: {operands: arg0 arg1 literal<vector>}
    match:
    - {instruction: {extended: vloadn}, match: vload<vector>}
    - {instruction: {extended: vload_halfn}, match: vload_half<vector>}
    - {instruction: {extended: vloada_halfn}, match: vloada_half<vector>}
  - {instruction: {extended: vload_half}, match: vload_half}
  - {instruction: {extended: vstoren}, match: vstore<vector>}
  - for:
      store:
      - [name,         op,            widths]
      - [vstore_half,  vstore_half,   [""]]
      - [vstore_half,  vstore_halfn,  vector]
      - [vstorea_half, vstorea_halfn, vector]
      w: store.widths
    match:
    - {instruction: {extended: <store.op>}, match: <store><w>}
    - where: {rounded: [_rte, _rtz, _rtp, _rtn]}
      instruction: {extended: <store.op>_r, rounding: <rounded.mode>, operands: arg0 arg1 arg2 rounding}
      match: <store><w><rounded>
  - {instruction: {extended: prefetch}, match: prefetch}

- instruction: {scope: Workgroup, capabilities: Kernel}
  match:
  - {instruction: {op: OpGroupAsyncCopy, operands: scope arg0 arg1 arg2 size1 arg3}, match: async_work_group_copy}
  - {instruction: {op: OpGroupAsyncCopy, operands: scope arg0 arg1 arg2 arg3 arg4}, match: async_work_group_strided_copy}
  - {instruction: {op: OpGroupWaitEvents, operands: scope arg0 arg1}, match: wait_group_events}

- for: {to: [[name, class], [global, CrossWorkgroup], [local, Workgroup], [private, Function]]}
  instruction: {op: OpGenericCastToPtrExplicit, operands: arg0 StorageClass<to.class>, capabilities: Kernel}
  match: to_<to>
- {instruction: {op: OpGenericPtrMemSemantics, capabilities: Kernel}, match: get_fence}

- instruction: {op: OpControlBarrier}
  match:
  - {instruction: {scope: Workgroup, operands: scope ScopeWorkgroup fence0}, match: barrier}
  - instruction: {scope: <any_group.scope>}
    match:
    - {instruction: {operands: scope Scope<any_group.scope> fence0}, match: <any_group>_barrier(_)}
    - {instruction: {operands: scope scope1 fence0}, match: "<any_group>_barrier(_, _)"}
# The environment of OpenCL 1.2 wants every fence to be sequentially consistent.
- instruction: {op: OpMemoryBarrier}
  for: {fence: [[name, order], ["", AcquireRelease], [read_, Acquire], [write_, Release]]}
  match:
  - instruction: {operands: ScopeWorkgroup MemorySemantics<fence.order>_or_MemorySemanticsSequentiallyConsistent}
    match: <fence>mem_fence
  - {instruction: {operands: scope2 order1}, match: atomic_work_item_fence}

# OpenCL C gives these the work-group's scope, and the environment of OpenCL 1.2 the device's.
- for:
    op:
    - [name,    op,              type,     operands]
    - [add,     IAdd,            _,        arg1]
    - [sub,     ISub,            _,        arg1]
    - [xchg,    Exchange,        _,        arg1]
    - [inc,     IIncrement,      _,        ""]
    - [dec,     IDecrement,      _,        ""]
    - [cmpxchg, CompareExchange, _,        MemorySemanticsRelaxed arg2 arg1]
    - [min,     SMin,            signed,   arg1]
    - [min,     UMin,            unsigned, arg1]
    - [max,     SMax,            signed,   arg1]
    - [max,     UMax,            unsigned, arg1]
    - [and,     And,             _,        arg1]
    - [or,      Or,              _,        arg1]
    - [xor,     Xor,             _,        arg1]
  instruction: {op: OpAtomic<op.op>, operands: arg0 ScopeWorkgroup_or_ScopeDevice MemorySemanticsRelaxed <op.operands>}
  match: <atomic|atom>_<op>(<op.type>, ...)

# C11 atomics. A form that leaves out the order or the scope uses seq_cst and the device.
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
- for:
    form:
    - [name,      params, operands]
    - ["",        "",     ScopeDevice MemorySemanticsSequentiallyConsistent]
    - [_explicit, _,      ScopeDevice order2]
    - [_explicit, "_, _", scope3 order2]
    op:
    - [name,      op,       type,     operand]
    - [store,     Store,    _,        arg1]
    - [exchange,  Exchange, _,        arg1]
    - [fetch_add, IAdd,     integer,  arg1]
    - [fetch_add, FAddEXT,  floating, arg1]
    - [fetch_sub, ISub,     integer,  arg1]
    - [fetch_sub, FAddEXT,  floating, negated1]
    - [fetch_min, SMin,     signed,   arg1]
    - [fetch_min, UMin,     unsigned, arg1]
    - [fetch_min, FMinEXT,  floating, arg1]
    - [fetch_max, SMax,     signed,   arg1]
    - [fetch_max, UMax,     unsigned, arg1]
    - [fetch_max, FMaxEXT,  floating, arg1]
    - [fetch_and, And,      _,        arg1]
    - [fetch_or,  Or,       _,        arg1]
    - [fetch_xor, Xor,      _,        arg1]
  instruction: {op: OpAtomic<op.op>, operands: arg0 <form.operands> <op.operand>}
  match: atomic_<op><form>(_, <op.type>, <form.params>)
# The instruction takes integers only, and gives the old value, which the call compares and stores.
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
  match: atomic_compare_exchange_<strength><form>(_, _, <value>, <form.params>)

- instruction: {capabilities: Int64Atomics}
  match:
  - atom_*(long | ulong, ...)
  - atomic_<load|store|exchange|compare_exchange_strong|compare_exchange_weak><|_explicit>(atomic_long | atomic_ulong | atomic_double, ...)
  - atomic_fetch_*(atomic_long | atomic_ulong, ...)
- {instruction: {capabilities: Int64}, match: "atomic_compare_exchange_*(atomic_double, ...)"}
- instruction: {capabilities: AtomicFloat<F.bits>AddEXT, extensions: SPV_EXT_shader_atomic_float_add}
  match: atomic_fetch_<add|sub><|_explicit>(_, <F>, ...)
- instruction: {extensions: SPV_EXT_shader_atomic_float16_add}
  match: atomic_fetch_<add|sub><|_explicit>(_, half, ...)
- instruction: {capabilities: AtomicFloat<F.bits>MinMaxEXT, extensions: SPV_EXT_shader_atomic_float_min_max}
  match: atomic_fetch_<min|max><|_explicit>(_, <F>, ...)
