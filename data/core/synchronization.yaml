# Barriers, and the fences of OpenCL C 1.x. atomics.yaml has the newer fence.
format: 1

constants:
- {type: int, for: cl_mem_fence_flags, in_clang: always, values: {CLK_LOCAL_MEM_FENCE: 1, CLK_GLOBAL_MEM_FENCE: 2}}
- {type: int, for: cl_mem_fence_flags, requires: CL2.0, in_clang: yes, values: {CLK_IMAGE_MEM_FENCE: 4}}

builtins:
- topic: Synchronization Functions
  family: barrier
  section: synchronization-functions
  attribute: convergent
  traits: {scope: Workgroup}
  declare:
  - void barrier(cl_mem_fence_flags flags)
  - requires: CL2.0
    declare: void work_group_barrier(cl_mem_fence_flags flags, <|memory_scope scope>)
  - requires: subgroups
    traits: {scope: Subgroup}
    declare: void sub_group_barrier(cl_mem_fence_flags flags, <|memory_scope scope>)
- topic: Legacy Explicit Memory Fence Functions
  family: fence
  section: legacy-mem-fence-functions
  deprecated: CL2.0
  declare: void <|read_|write_>mem_fence(cl_mem_fence_flags flags)

spirv:
  steps:
    scope(x): pick(x, memory_scope_work_item, ScopeInvocation, memory_scope_work_group, ScopeWorkgroup,
      memory_scope_sub_group, ScopeSubgroup, memory_scope_device, ScopeDevice, ScopeCrossDevice)
    order(x): semantics(pick(x, memory_order_relaxed, MemorySemanticsRelaxed, memory_order_acquire, MemorySemanticsAcquire,
      memory_order_release, MemorySemanticsRelease, memory_order_acq_rel, MemorySemanticsAcquireRelease,
      MemorySemanticsSequentiallyConsistent))

    # Memory Semantics are an order and the memory that it affects. That of an atomic is where it
    # points. A fence names its own, so it defines `memory` anew.
    semantics(x): or(x, memory)
    memory: pick(space(arg0), StorageClassWorkgroup, MemorySemanticsWorkgroupMemory,
      StorageClassCrossWorkgroup, MemorySemanticsCrossWorkgroupMemory,
      StorageClassGeneric, or(MemorySemanticsWorkgroupMemory, MemorySemanticsCrossWorkgroupMemory), 0)
    fenced(x): or(or(flag(x, CLK_LOCAL_MEM_FENCE, MemorySemanticsWorkgroupMemory),
      flag(x, CLK_GLOBAL_MEM_FENCE, MemorySemanticsCrossWorkgroupMemory)),
      flag(x, CLK_IMAGE_MEM_FENCE, MemorySemanticsImageMemory))
    fence(x): or(either(MemorySemanticsAcquireRelease, MemorySemanticsSequentiallyConsistent), fenced(x))

describe:
- section: synchronization-functions
  names:
    cl_mem_fence_flags: Names the kinds of memory that a barrier or a fence orders, as CLK_ constants joined by |.
    CLK_LOCAL_MEM_FENCE: Makes a barrier or a fence order the accesses to local memory, which CUDA calls shared memory.
    CLK_GLOBAL_MEM_FENCE: Makes a barrier or a fence order the accesses to global memory.
    CLK_IMAGE_MEM_FENCE: Makes a barrier or a fence order the reads and writes of images.

annotate:
- match: barrier
  summary: Synchronises the work-group, waiting until all of it has arrived, and orders the memory that flags names;
    every work-item must reach the same call.
  keywords: [sync, synchronize threads, synchronization, __syncthreads, GroupMemoryBarrierWithGroupSync, threadgroup_barrier]
- match: work_group_barrier
  summary: Synchronises the work-group, as barrier does, and orders the memory that flags names within scope, by default
    the work-group.
  keywords: [sync, __syncthreads, controlBarrier, group_barrier]
- match: sub_group_barrier
  summary: Synchronises the sub-group, waiting until all of it has arrived, and orders the memory that flags names; all
    of the sub-group must reach the same call.
  keywords: [warp barrier, __syncwarp, subgroupBarrier, simdgroup_barrier]
- match: mem_fence
  summary: Issues a memory fence, which completes this work-item's earlier loads and stores before its later ones; it
    waits for no other work-item.
  keywords: [memory fence, memory barrier, __threadfence_block, groupMemoryBarrier, GroupMemoryBarrier]
- match: read_mem_fence
  summary: Keeps this work-item's earlier loads before its later ones; it does not order stores.
  keywords: [load fence, read barrier, acquire fence]
- match: write_mem_fence
  summary: Keeps this work-item's earlier stores before its later ones; it does not order loads.
  keywords: [store fence, write barrier, release fence]

# SPIR-V.
- instruction: {op: OpControlBarrier}
  match:
  - {instruction: {scope: Workgroup, operands: scope ScopeWorkgroup fence0}, match: barrier}
  - instruction: {scope: <any_group.scope>}
    match:
    - {instruction: {operands: scope Scope<any_group.scope> fence0}, match: <any_group>_barrier(_)}
    - {instruction: {operands: scope scope1 fence0}, match: "<any_group>_barrier(_, _)"}
# The environment of OpenCL 1.2 wants every fence to be sequentially consistent.
- for: {fence: [[name, order], [mem_fence, AcquireRelease], [read_mem_fence, Acquire], [write_mem_fence, Release]]}
  instruction:
    op: OpMemoryBarrier
    operands: ScopeWorkgroup MemorySemantics<fence.order>_or_MemorySemanticsSequentiallyConsistent
  steps: memory = fenced(arg0); instruction
  match: <fence>
