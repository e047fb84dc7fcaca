# Where a work-item is in its range. sub_groups.yaml has the queries of sub-groups.
format: 1

builtins:
- topic: Work-Item Functions
  family: work_item
  section: work-item-functions
  declare:
  - attribute: const
    declare:
    - uint get_work_dim(void)
    - size_t get_<global_size|global_id|local_size|local_id|num_groups|group_id>(uint dimindx)
    - requires: CL1.1
      declare: size_t get_global_offset(uint dimindx)
  - requires: CL2.0
    declare:
    - size_t get_enqueued_local_size(uint dimindx)
    - size_t get_<global|local>_linear_id(void)

spirv:
  steps:
    # Taking an element past the last is undefined, so even the one that is not used must be in range.
    dimension(beyond): exists = OpULessThan(bool, arg0, 3);
      element = OpVectorExtractDynamic(returned, instruction, OpSelect(uint, exists, arg0, 0));
      OpSelect(returned, exists, element, constant(returned, beyond))

annotate:
- match: get_work_dim
  summary: Tells how many dimensions the kernel was enqueued with.
  keywords: [number of dimensions, rank]
- match: get_global_size
  summary: Gives the total number of work-items along a dimension; 1 for a dimension that is not in use.
  keywords: [grid size, total threads, NDRange size]
- match: get_global_id
  summary: Gives this work-item's global ID, its index in the whole range along a dimension, global offset included; 0
    for a dimension that is not in use.
  keywords: [global thread index, thread ID, gl_GlobalInvocationID, SV_DispatchThreadID, thread_position_in_grid]
- match: get_global_offset
  summary: Gives the global ID at which the range starts along a dimension; 0 for a dimension that is not in use.
  keywords: [grid offset]
- match: get_local_size
  summary: Gives the work-group size along a dimension, which may be smaller at the edge of a non-uniform range.
  keywords: [work-group size, block size, threads per block, blockDim, gl_WorkGroupSize, numthreads]
- match: get_enqueued_local_size
  summary: Gives the size of a full work-group along a dimension, even in a smaller group at the edge of a non-uniform
    range.
  keywords: [requested work-group size]
- match: get_local_id
  summary: Gives this work-item's local ID, its index in its work-group along a dimension; 0 for a dimension that is not
    in use.
  keywords: [thread index, threadIdx, gl_LocalInvocationID, SV_GroupThreadID]
- match: get_num_groups
  summary: Gives the number of work-groups along a dimension; 1 for a dimension that is not in use.
  keywords: [number of blocks, gridDim, gl_NumWorkGroups]
- match: get_group_id
  summary: Gives this work-group's index along a dimension, counting from 0.
  keywords: [block index, work-group ID, blockIdx, gl_WorkGroupID, SV_GroupID]
- match: get_global_linear_id
  summary: Flattens the global ID into one index, with dimension 0 varying fastest; unlike get_global_id, it leaves out
    the global offset.
  keywords: [flat global index]
- match: get_local_linear_id
  summary: Flattens the local ID into one index within the work-group, with dimension 0 varying fastest.
  keywords: [flat thread index, thread_rank, gl_LocalInvocationIndex, SV_GroupIndex]

# SPIR-V. A query with a dimension takes that element of its variable.
- for:
    query:
    - [name,                    variable,              result]
    - [get_global_id,           GlobalInvocationId,    elements3]
    - [get_local_id,            LocalInvocationId,     elements3]
    - [get_group_id,            WorkgroupId,           elements3]
    - [get_local_size,          WorkgroupSize,         elements3]
    - [get_num_groups,          NumWorkgroups,         elements3]
    - [get_global_size,         GlobalSize,            elements3]
    - [get_global_offset,       GlobalOffset,          elements3]
    - [get_enqueued_local_size, EnqueuedWorkgroupSize, elements3]
    - [get_work_dim,            WorkDim,               ""]
    - [get_global_linear_id,    GlobalLinearId,        ""]
    - [get_local_linear_id,     LocalInvocationIndex,  ""]
  instruction: {op: OpLoad, builtin: <query.variable>, result: <query.result>, capabilities: Kernel}
  match: <query>
- {steps: dimension(0), match: get_<global_id|local_id|group_id|global_offset>}
- {steps: dimension(1), match: get_<global_size|local_size|enqueued_local_size|num_groups>}
