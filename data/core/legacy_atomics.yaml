# The atomics of OpenCL C 1.x. atomic_* is core, and atom_* comes from the extensions
# cl_khr_{global,local}_int32_{base,extended}_atomics and cl_khr_int64_{base,extended}_atomics.
format: 1

builtins:
- topic: OpenCL C 1.x Legacy Atomics
  family: legacy_atomic
  section: atomic-legacy
  for:
    kind:
    - [name,   in,              C,             until, base,                             extended]
    - [atomic, [global, local], [int, uint],   CL2.0, CL1.1,                            CL1.1]
    - [atom,   [global],        [int, uint],   CL2.0, cl_khr_global_int32_base_atomics, cl_khr_global_int32_extended_atomics]
    - [atom,   [local],         [int, uint],   CL2.0, cl_khr_local_int32_base_atomics,  cl_khr_local_int32_extended_atomics]
    - [atom,   [global, local], [long, ulong], "",    cl_khr_int64_base_atomics,        cl_khr_int64_extended_atomics]
    # C++ for OpenCL has them on generic pointers too.
    - [atomic, [generic],       [int, uint],   CL2.0, __OPENCL_CPP_VERSION__,           __OPENCL_CPP_VERSION__]
    in: kind.in
    C: kind.C
    change: [[name, operator], [add, add], [sub, sub], [xchg, exchange]]
    step: [inc, dec]
    combine: [min, max, and, or, xor]
  declare:
  - requires: <kind.base>
    deprecated: <kind.until>
    declare:
    - traits: {operator: <change.operator>}
      declare: <C> <kind>_<change>(volatile <in> <C> *p, <C> val)
    - traits: {operator: <step>}
      declare: <C> <kind>_<step>(volatile <in> <C> *p)
    - traits: {operator: compare_exchange}
      declare: <C> <kind>_cmpxchg(volatile <in> <C> *p, <C> cmp, <C> val)
    - where: {kind: atomic}
      traits: {operator: exchange}
      declare: float atomic_xchg(volatile <in> float *p, float val)
  - requires: <kind.extended>
    deprecated: <kind.until>
    traits: {operator: <combine>}
    declare: <C> <kind>_<combine>(volatile <in> <C> *p, <C> val)

annotate:
- for:
    prefix:
    - [name,   catch]
    - [atomic, it orders no other memory access]
    - [atom,   "it orders no other access, and only this spelling has 64-bit forms"]
    old: [and gives the old value]
  match:
  - {match: <prefix>_add, summary: Atomically adds val to *p <old>; <prefix.catch>.}
  - {match: <prefix>_sub, summary: Atomically subtracts val from *p <old>; <prefix.catch>.}
  - {match: <prefix>_inc(pointer), summary: Atomically adds 1 to *p <old>; <prefix.catch>.}
  - {match: <prefix>_dec(pointer), summary: Atomically subtracts 1 from *p <old>; <prefix.catch>.}
  - {match: <prefix>_xchg, summary: Atomically puts val in *p <old>; <prefix.catch>.}
  - match: <prefix>_cmpxchg
    summary: Atomically puts val in *p if *p equals cmp, and gives the old value either way; <prefix.catch>.
  - {match: <prefix>_min, summary: "Atomically lowers *p to val if val is less, <old>; <prefix.catch>."}
  - {match: <prefix>_max, summary: "Atomically raises *p to val if val is greater, <old>; <prefix.catch>."}
  - {match: <prefix>_and, summary: "Atomically clears the bits of *p that are clear in val, <old>; <prefix.catch>."}
  - {match: <prefix>_or, summary: "Atomically sets the bits of *p that are set in val, <old>; <prefix.catch>."}
  - {match: <prefix>_xor, summary: "Atomically flips the bits of *p that are set in val, <old>; <prefix.catch>."}

# SPIR-V. OpenCL C gives these the work-group's scope, and the environment of OpenCL 1.2 the device's.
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
  match: <atomic|atom>_<op>(pointer <op.type>, ...)
- {instruction: {capabilities: Int64Atomics}, match: "atom_*(long | ulong, ...)"}
