# cl_khr_async_work_group_copy_fence: ordering asynchronous copies. SPIR-V has no instruction for it.
format: 1

builtins:
- topic: Async Copies and Prefetch
  family: async_copy
  section: async-copies
  requires: cl_khr_async_work_group_copy_fence
  traits: {scope: Workgroup}
  convergent: yes
  declare: void async_work_group_copy_fence(cl_mem_fence_flags flags)

describe:
- section: cl_khr_async_work_group_copy_fence
  names:
    cl_khr_async_work_group_copy_fence: Adds a fence that orders a work-group's asynchronous copies.

annotate:
- match: async_work_group_copy_fence
  summary: Makes earlier async copies finish with the memory that flags names before later ones touch it; the whole
    work-group must call it alike.
