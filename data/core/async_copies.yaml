# Asynchronous copies between global and local memory, and prefetching.
format: 1

builtins:
- topic: Async Copies and Prefetch
  section: async-copies
  declare:
  - family: async_copy
    traits: {scope: Workgroup}
    convergent: yes
    for: {dst: [[name, src, stride], [local, global, src_stride], [global, local, dst_stride]]}
    declare:
    - event_t async_work_group_copy(<dst> <T><n> *dst, const <dst.src> <T><n> *src, size_t num_gentypes, event_t event)
    - requires: CL1.1
      declare: event_t async_work_group_strided_copy(<dst> <T><n> *dst, const <dst.src> <T><n> *src,
        size_t num_gentypes, size_t <dst.stride>, event_t event)
    - void wait_group_events(int num_events, <unqualified> event_t *event_list)
  - family: prefetch
    declare: void prefetch(const global <T><n> *p, size_t num_gentypes)

describe:
- section: async-copies
  names:
    event_t: Identifies an asynchronous copy, for wait_group_events; passing 0 asks for a new one.

annotate:
- match: async_work_group_copy
  summary: Starts an asynchronous copy between global and local memory, and gives an event to wait on; the whole
    work-group must call it with the same arguments.
  keywords: [asynchronous copy, copy to shared memory, DMA, memcpy, memcpy_async]
- match: async_work_group_strided_copy
  summary: Starts an asynchronous copy whose elements lie stride apart in global memory and side by side in local
    memory; the whole work-group must call it alike, and stride must not be 0.
  keywords: [strided copy, gather, scatter]
- match: wait_group_events
  summary: Waits for async copies and releases their events; the whole work-group must call it, and no copy may be
    pending when the kernel ends.
  keywords: [wait for a copy, __pipeline_wait_prior]
- match: prefetch
  summary: Prefetches some elements of global memory into the cache; it is only a hint, and never changes a result.
  keywords: [cache hint, preload, __builtin_prefetch]

# SPIR-V.
- instruction: {scope: Workgroup, capabilities: Kernel}
  match:
  - {instruction: {op: OpGroupAsyncCopy, operands: scope arg0 arg1 arg2 size1 arg3}, match: async_work_group_copy}
  - {instruction: {op: OpGroupAsyncCopy, operands: scope arg0 arg1 arg2 arg3 arg4}, match: async_work_group_strided_copy}
  - {instruction: {op: OpGroupWaitEvents, operands: scope arg0 arg1}, match: wait_group_events}
- {instruction: {op: OpExtInst, extended: prefetch}, match: prefetch}
