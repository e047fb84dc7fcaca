# Finding out where a generic pointer points.
format: 1

builtins:
- topic: Address Space Qualifier Functions
  family: address_space
  section: address-space-qualifier-functions
  for: {to: [global, local, private], c: ["", const]}
  declare:
  - {check: one_type, lowered: __to_<to>, declare: <c> <to> gentype *to_<to>(<c> generic gentype *ptr)}
  - cl_mem_fence_flags get_fence(<c> generic void *ptr)

describe:
- section: the-generic-address-space
  names:
    __opencl_c_generic_address_space: The feature of generic pointers, which may point to global, local or private
      memory.

annotate:
- for: {to: [global, local, private]}
  match:
  - match: to_<to>
    summary: Casts a generic pointer to <to> memory, or gives NULL if it points elsewhere.
    keywords: [address space cast, addrspacecast]
  - {match: get_fence, summary: Gives the fence flags that cover the memory into which a generic pointer points.}
- {match: to_global, keywords: [__isGlobal, __cvta_generic_to_global]}
- {match: to_local, keywords: [shared memory pointer, __isShared, __cvta_generic_to_shared]}
- {match: to_private, keywords: [__isLocal, __cvta_generic_to_local]}

# SPIR-V.
- for: {cast: [[name, class], [to_global, CrossWorkgroup], [to_local, Workgroup], [to_private, Function]]}
  instruction: {op: OpGenericCastToPtrExplicit, operands: arg0 StorageClass<cast.class>, capabilities: Kernel}
  match: <cast>
- instruction: {op: OpGenericPtrMemSemantics, capabilities: Kernel}
  steps: or(flag(instruction, MemorySemanticsWorkgroupMemory, CLK_LOCAL_MEM_FENCE),
    flag(instruction, MemorySemanticsCrossWorkgroupMemory, CLK_GLOBAL_MEM_FENCE))
  match: get_fence
