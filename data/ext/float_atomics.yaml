# cl_ext_float_atomics: atomic arithmetic on floating-point numbers, and atomic_half.
# Its loads, stores and exchanges are described with those of ../core/atomics.yaml.
format: 1

builtins:
# A generic pointer needs the feature for both memories.
- topic: Atomic Functions
  family: atomic
  section: https://registry.khronos.org/OpenCL/extensions/ext/cl_ext_float_atomics.html
  requires: cl_ext_float_atomics
  for:
    form: atomic_form
    in: [[name, one, other], [generic, global, local], [global, global, global], [local, local, local]]
    op: [[name, feature], [add, add], [sub, add], [min, min_max], [max, min_max]]
  declare:
  - requires: __opencl_c_ext_fp16_<in.one>_atomic_load_store and __opencl_c_ext_fp16_<in.other>_atomic_load_store
    declare:
    - traits: {operator: store}
      declare: void atomic_store<form>(volatile <in> atomic_half *object, half desired, <form.order>, <form.scope>)
    - traits: {operator: load}
      declare: half atomic_load<form>(volatile <in> atomic_half *object, <form.order>, <form.scope>)
    - traits: {operator: exchange}
      declare: half atomic_exchange<form>(volatile <in> atomic_half *object, half desired, <form.order>, <form.scope>)
  - requires: __opencl_c_ext_fp<F.bits>_<in.one>_atomic_<op.feature> and
      __opencl_c_ext_fp<F.bits>_<in.other>_atomic_<op.feature>
    traits: {operator: <op>}
    declare: <F> atomic_fetch_<op><form>(volatile <in> atomic_<F> *object, <F> operand, <form.order>, <form.scope>)

spirv:
  environment:
    capabilities:
      AtomicFloat16AddEXT: __opencl_c_ext_fp16_global_atomic_add or __opencl_c_ext_fp16_local_atomic_add
      AtomicFloat32AddEXT: __opencl_c_ext_fp32_global_atomic_add or __opencl_c_ext_fp32_local_atomic_add
      AtomicFloat64AddEXT: __opencl_c_ext_fp64_global_atomic_add or __opencl_c_ext_fp64_local_atomic_add
      AtomicFloat16MinMaxEXT: __opencl_c_ext_fp16_global_atomic_min_max or __opencl_c_ext_fp16_local_atomic_min_max
      AtomicFloat32MinMaxEXT: __opencl_c_ext_fp32_global_atomic_min_max or __opencl_c_ext_fp32_local_atomic_min_max
      AtomicFloat64MinMaxEXT: __opencl_c_ext_fp64_global_atomic_min_max or __opencl_c_ext_fp64_local_atomic_min_max
    extensions:
      SPV_EXT_shader_atomic_float_add SPV_EXT_shader_atomic_float16_add SPV_EXT_shader_atomic_float_min_max:
        cl_ext_float_atomics

describe:
- section: https://registry.khronos.org/OpenCL/extensions/ext/cl_ext_float_atomics.html
  for: {memory: [global, local]}
  names:
    cl_ext_float_atomics: Adds atomic add, subtract, minimum and maximum on floating-point numbers, each under a feature
      of its own.
    atomic_half: An atomic half, which only the atomic functions may read or write.
    __opencl_c_ext_fp16_<memory>_atomic_load_store: The feature of atomic loads, stores and exchanges of a half in
      <memory> memory.
    __opencl_c_ext_fp<F.bits>_<memory>_atomic_add: The feature of atomic add and subtract on a <F> in <memory> memory.
    __opencl_c_ext_fp<F.bits>_<memory>_atomic_min_max: The feature of atomic minimum and maximum on a <F> in <memory>
      memory.

annotate:
- for:
    form:
    - [name,      ordering]
    - ["",        in seq_cst order across the device]
    - [_explicit, in the given order and scope (by default the device)]
  returns: floating
  match:
  - match: atomic_fetch_add<form>
    summary: Atomically adds a floating-point operand and gives the old value, <form.ordering>.
    keywords: [atomic float add, atomicAdd]
  - match: atomic_fetch_sub<form>
    summary: Atomically subtracts a floating-point operand and gives the old value, <form.ordering>.
    keywords: [atomic float subtract]
  - match: atomic_fetch_min<form>
    summary: Atomically stores the minimum of two floating-point values and gives the old one, <form.ordering>; a number
      wins over a quiet NaN.
    keywords: [atomic float minimum, atomicMin]
  - match: atomic_fetch_max<form>
    summary: Atomically stores the maximum of two floating-point values and gives the old one, <form.ordering>; a number
      wins over a quiet NaN.
    keywords: [atomic float maximum, atomicMax]

# SPIR-V.
- for:
    form:
    - [name,      params, operands]
    - ["",        "",     ScopeDevice MemorySemanticsSequentiallyConsistent]
    - [_explicit, _,      ScopeDevice order2]
    - [_explicit, "_, _", scope3 order2]
    op: [[name, op, operand], [add, Add, arg1], [sub, Add, negated1], [min, Min, arg1], [max, Max, arg1]]
  instruction: {op: OpAtomicF<op.op>EXT, operands: arg0 <form.operands> <op.operand>}
  match: atomic_fetch_<op><form>(_, floating, <form.params>)
- instruction: {capabilities: AtomicFloat<F.bits>AddEXT, extensions: SPV_EXT_shader_atomic_float_add}
  match: atomic_fetch_<add|sub><|_explicit>(_, <F>, ...)
- instruction: {extensions: SPV_EXT_shader_atomic_float16_add}
  match: atomic_fetch_<add|sub><|_explicit>(_, half, ...)
- instruction: {capabilities: AtomicFloat<F.bits>MinMaxEXT, extensions: SPV_EXT_shader_atomic_float_min_max}
  match: atomic_fetch_<min|max><|_explicit>(_, <F>, ...)
