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

annotate:
- match: async_work_group_copy
  summary: Starts a copy between global and local memory, and gives an event to wait on; the whole work-group must call
    it with the same arguments.
- match: async_work_group_strided_copy
  summary: Starts a work-group copy whose elements lie stride apart in global memory and side by side in local memory;
    stride must not be 0.
- match: wait_group_events
  summary: Waits for async copies and releases their events; the whole work-group must call it, and no copy may be
    pending when the kernel ends.
- {match: prefetch, summary: Hints that some elements of global memory should be cached; it never changes a result.}

# SPIR-V.
- instruction: {scope: Workgroup, capabilities: Kernel}
  match:
  - {instruction: {op: OpGroupAsyncCopy, operands: scope arg0 arg1 arg2 size1 arg3}, match: async_work_group_copy}
  - {instruction: {op: OpGroupAsyncCopy, operands: scope arg0 arg1 arg2 arg3 arg4}, match: async_work_group_strided_copy}
  - {instruction: {op: OpGroupWaitEvents, operands: scope arg0 arg1}, match: wait_group_events}
- {instruction: {op: OpExtInst, extended: prefetch}, match: prefetch}
