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

describe:
- for:
    memory: [global, local]
    set:
    - [name,     operations]
    - [base,     "add, subtract, exchange, increment, decrement and compare-and-swap"]
    - [extended, "minimum, maximum, AND, OR and XOR"]
  names:
  - section: cl_khr_<memory>_int32_<set>_atomics
    names:
      cl_khr_<memory>_int32_<set>_atomics: Adds atomic <set.operations> on 32-bit integers in <memory> memory.
  - section: cl_khr_int64_<set>_atomics
    names:
      cl_khr_int64_<set>_atomics: Adds atomic <set.operations> on 64-bit integers; the 64-bit atomic types need both of
        these extensions.

annotate:
- for: {old: [and gives the old value], relaxed: [it orders no other memory access]}
  match:
  - match: [atomic_add, atom_add]
    summary: Atomically adds val to *p <old>; <relaxed>.
    keywords: [fetch and add, atomicAdd, InterlockedAdd, __sync_fetch_and_add]
  - match: [atomic_sub, atom_sub]
    summary: Atomically subtracts val from *p <old>; <relaxed>.
    keywords: [atomic subtract, atomicSub]
  - match: [atomic_inc(pointer), atom_inc]
    summary: Atomically increments *p <old>; <relaxed>.
    keywords: [atomic increment, counter, atomicInc]
  - match: [atomic_dec(pointer), atom_dec]
    summary: Atomically decrements *p <old>; <relaxed>.
    keywords: [atomic decrement, atomicDec]
  - match: [atomic_xchg, atom_xchg]
    summary: Atomically exchanges *p for val <old>; <relaxed>.
    keywords: [atomic exchange, atomic swap, atomicExch, atomicExchange, InterlockedExchange]
  - match: [atomic_cmpxchg, atom_cmpxchg]
    summary: Atomically compares *p with cmp and swaps in val if they are equal, and gives the old value either way; <relaxed>.
    keywords: [compare and swap, compare and exchange, CAS, atomicCAS, atomicCompSwap, InterlockedCompareExchange]
  - match: [atomic_min, atom_min]
    summary: Atomically stores the minimum of *p and val, <old>; <relaxed>.
    keywords: [atomic minimum, atomicMin, InterlockedMin]
  - match: [atomic_max, atom_max]
    summary: Atomically stores the maximum of *p and val, <old>; <relaxed>.
    keywords: [atomic maximum, atomicMax, InterlockedMax]
  - match: [atomic_and, atom_and]
    summary: Atomically stores the bitwise AND of *p and val, <old>; <relaxed>.
    keywords: [atomicAnd, InterlockedAnd]
  - match: [atomic_or, atom_or]
    summary: Atomically stores the bitwise OR of *p and val, <old>; <relaxed>.
    keywords: [atomicOr, InterlockedOr]
  - match: [atomic_xor, atom_xor]
    summary: Atomically stores the bitwise XOR of *p and val, <old>; <relaxed>.
    keywords: [atomicXor, InterlockedXor]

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
