# Enqueuing kernels from the device, with their events and ranges.
format: 1

constants:
- type: clk_event_t
  in_clang: CL2.0
  clang_value: (__builtin_astype(__SIZE_MAX__, clk_event_t))
  values: {CLK_NULL_EVENT: ~(size_t)0}
- {type: int, for: queue_t, requires: __opencl_c_device_enqueue, in_clang: CL2.0, values: {CLK_NULL_QUEUE: 0}}
- type: int
  for: kernel_enqueue_flags_t
  requires: __opencl_c_device_enqueue
  in_clang: CL2.0
  values: {CLK_ENQUEUE_FLAGS_NO_WAIT: 0, CLK_ENQUEUE_FLAGS_WAIT_KERNEL: 1, CLK_ENQUEUE_FLAGS_WAIT_WORK_GROUP: 2}
- type: int
  for: clk_profiling_info
  requires: __opencl_c_device_enqueue
  in_clang: CL2.0
  values: {CLK_PROFILING_COMMAND_EXEC_TIME: 1}
- type: int
  requires: __opencl_c_device_enqueue
  in_clang: CL2.0
  values: {CL_COMPLETE: 0, CL_RUNNING: 1, CL_SUBMITTED: 2, CL_QUEUED: 3, MAX_WORK_DIM: 3, CLK_SUCCESS: 0,
    CLK_OUT_OF_RESOURCES: -5, CLK_INVALID_ARG_SIZE: -51, CLK_INVALID_EVENT_WAIT_LIST: -57,
    CLK_EVENT_ALLOCATION_FAILURE: -100, CLK_ENQUEUE_FAILURE: -101, CLK_INVALID_QUEUE: -102,
    CLK_INVALID_NDRANGE: -160, CLK_DEVICE_QUEUE_FULL: -161}

builtins:
- topic: Enqueuing Kernels
  section: enqueuing-kernels
  requires: __opencl_c_device_enqueue
  declare:
  # C++ for OpenCL has no blocks. Each size is for one local pointer that the block takes.
  - requires: not __OPENCL_CPP_VERSION__
    check: block any_space exact
    declare:
    - family: enqueue
      for: {sizes: [[name, plain, with_events], ["", basic, basic_events], ["uint size0, ...", varargs, events_varargs]]}
      declare:
      - lowered: __enqueue_kernel_<sizes.plain>
        declare: int enqueue_kernel(queue_t queue, kernel_enqueue_flags_t flags, ndrange_t ndrange, block body, <sizes>)
      - lowered: __enqueue_kernel_<sizes.with_events>
        declare: int enqueue_kernel(queue_t queue, kernel_enqueue_flags_t flags, ndrange_t ndrange,
          uint num_events_in_wait_list, const generic clk_event_t *event_wait_list, generic clk_event_t *event_ret,
          block body, <sizes>)
    - family: kernel_query
      lowered: __<query>_impl
      declare:
      - for: {query: [get_kernel_work_group_size, get_kernel_preferred_work_group_size_multiple]}
        declare: uint <query>(block body)
      - for: {query: [get_kernel_sub_group_count_for_ndrange, get_kernel_max_sub_group_size_for_ndrange]}
        requires: khr_subgroups
        section: table-kernel-query-functions
        declare: uint <query>(ndrange_t ndrange, block body)
  - family: enqueue
    declare:
    - int enqueue_marker(queue_t queue, uint num_events_in_wait_list, const generic clk_event_t *event_wait_list,
      generic clk_event_t *event_ret)
    - queue_t get_default_queue(void)
  - family: event
    declare:
    - void <retain|release>_event(clk_event_t event)
    - clk_event_t create_user_event(void)
    - bool is_valid_event(clk_event_t event)
    - void set_user_event_status(clk_event_t event, int status)
    - void capture_event_profiling_info(clk_event_t event, clk_profiling_info name, global void *value)
  - family: ndrange
    for:
      rank: [[name, size], [1, size_t], [2, const private size_t *], [3, const private size_t *]]
    declare:
    - ndrange_t ndrange_<rank>D(<rank.size> global_work_size)
    - ndrange_t ndrange_<rank>D(<rank.size> global_work_size, <rank.size> local_work_size)
    - ndrange_t ndrange_<rank>D(<rank.size> global_work_offset, <rank.size> global_work_size, <rank.size> local_work_size)

describe:
- section: enqueuing-kernels
  for: {fails: [What enqueuing gives under the build option -g]}
  names:
    __opencl_c_device_enqueue: The feature of enqueuing kernels from the device, with blocks, queues and events.
    queue_t: A command queue on the device, to which a kernel can enqueue others.
    clk_event_t: An event that stands for a command enqueued from the device.
    ndrange_t: The offset, global size and local size of a child kernel, as the ndrange_ functions make them.
    MAX_WORK_DIM: The most dimensions that an ndrange_t has.
    CLK_NULL_QUEUE: The queue that is not valid.
    CLK_NULL_EVENT: The event that is not valid.
    CLK_SUCCESS: What enqueuing gives when it succeeds.
    CLK_ENQUEUE_FAILURE: What enqueuing gives for any failure, unless the program was built with -g.
    CLK_OUT_OF_RESOURCES: <fails> when the device lacks the resources for the command.
    CLK_INVALID_ARG_SIZE: <fails> when a size of local memory is 0.
    CLK_INVALID_EVENT_WAIT_LIST: <fails> when the list of events and its length disagree, or an event is not valid.
    CLK_EVENT_ALLOCATION_FAILURE: <fails> when no event can be made for event_ret.
    CLK_INVALID_QUEUE: <fails> when the queue is not valid.
    CLK_INVALID_NDRANGE: <fails> when the range is not valid.
    CLK_DEVICE_QUEUE_FULL: <fails> when the queue is full.
- section: table-kernel-enqueue-flags
  names:
    kernel_enqueue_flags_t: Says what a child kernel waits for before it starts.
    CLK_ENQUEUE_FLAGS_NO_WAIT: Lets a child kernel start before its parent has finished.
    CLK_ENQUEUE_FLAGS_WAIT_KERNEL: Makes a child kernel wait until every work-item of its parent has finished.
    CLK_ENQUEUE_FLAGS_WAIT_WORK_GROUP: Makes a child kernel wait until the work-group that enqueued it has finished.
- section: built-in-functions-event-functions
  names:
    clk_profiling_info: Says what capture_event_profiling_info measures.
    CLK_PROFILING_COMMAND_EXEC_TIME: Asks for the time that a kernel ran, without and then with its children.
    CL_COMPLETE: The status of an event whose command has finished.
    CL_RUNNING: The status of an event whose command is running.
    CL_SUBMITTED: The status of an event whose command has gone to the device, and of a new user event.
    CL_QUEUED: The status of an event whose command is still in its queue.
- section: cl_khr_device_enqueue_local_arg_types
  names:
    cl_khr_device_enqueue_local_arg_types: Lets an enqueued block take local pointers to any type, and not only to void.

annotate:
- for: {range: [[name, rank], [ndrange_1D, 1], [ndrange_2D, 2], [ndrange_3D, 3]]}
  match:
  - match: enqueue_kernel
    summary: Launches a block as a child kernel over ndrange, and gives CLK_SUCCESS or an error; the block may not
      capture pointers to local or private memory.
    keywords: [launch kernel, dynamic parallelism, nested parallelism, device-side enqueue, cudaLaunchDevice]
  - match: enqueue_marker
    summary: Enqueues a marker, a command that only waits for a list of events, so that event_ret stands for them all.
    keywords: [cudaEventRecord]
  - match: get_kernel_work_group_size
    summary: Gives the maximum work-group size with which the device can run a block.
  - match: get_kernel_preferred_work_group_size_multiple
    summary: Gives the number that a block's work-group size should be a multiple of for speed; it is only a hint.
  - match: get_kernel_sub_group_count_for_ndrange
    summary: Tells how many sub-groups a full work-group would have if the block ran over ndrange.
  - match: get_kernel_max_sub_group_size_for_ndrange
    summary: Gives the largest size that a sub-group would have if the block ran over ndrange.
  - {match: retain_event, summary: "Retains a device event, adding one to its reference count; it must be valid."}
  - match: release_event
    summary: Releases a reference to a device event, which is freed once it has none, is complete and has nothing
      waiting on it.
    keywords: [cudaEventDestroy]
  - match: create_user_event
    summary: Creates a user event, which stays pending until set_user_event_status ends it.
  - {match: is_valid_event, summary: "Tells whether a handle refers to a real device event, as CLK_NULL_EVENT does not."}
  - match: set_user_event_status
    summary: Ends an event from create_user_event, with CL_COMPLETE or a negative error code.
  - match: capture_event_profiling_info
    summary: Profiles an enqueued kernel, storing two 64-bit times in nanoseconds at value when it completes; call it at
      most once for an event.
    keywords: [execution time, elapsed time]
  - {match: get_default_queue, summary: "Gives the device's default queue, or CLK_NULL_QUEUE if the host created none."}
  - match: <range>
    summary: Describes a <range.rank>-dimensional range for enqueue_kernel; where an offset is given, it comes before the
      sizes.
    keywords: [launch configuration, grid, dim3]

# SPIR-V. A block becomes four operands: its function, and its data with their size and alignment.
- instruction: {capabilities: DeviceEnqueue}
  match:
  - for:
      call:
      - [name,                         op]
      - [enqueue_marker,               EnqueueMarker]
      - [retain_event,                 RetainEvent]
      - [release_event,                ReleaseEvent]
      - [create_user_event,            CreateUserEvent]
      - [is_valid_event,               IsValidEvent]
      - [set_user_event_status,        SetUserEventStatus]
      - [capture_event_profiling_info, CaptureEventProfilingInfo]
      - [get_default_queue,            GetDefaultQueue]
    instruction: {op: Op<call.op>}
    match: <call>
  - for:
      events: [[name, operands], ["", uint0 zero zero], ["uint, _, _", arg3 arg4 arg5]]
      sizes: [[name, operands], ["", ""], [uint, other rest]]
    instruction: {op: OpEnqueueKernel, operands: arg0 arg1 arg2 <events.operands> other other other other <sizes.operands>}
    match: enqueue_kernel(_, _, _, <events>, block, <sizes>)
  - for:
      query:
      - [name,                               op,                             range]
      - [work_group_size,                    WorkGroupSize,                  ""]
      - [preferred_work_group_size_multiple, PreferredWorkGroupSizeMultiple, ""]
      - [sub_group_count_for_ndrange,        NDrangeSubGroupCount,           arg0]
      - [max_sub_group_size_for_ndrange,     NDrangeMaxSubGroupSize,         arg0]
    instruction: {op: OpGetKernel<query.op>, operands: <query.range> other other other other}
    match: get_kernel_<query>
  - for: {rank: [[name, size], [1, arg], [2, pair], [3, triple]]}
    instruction: {op: OpBuildNDRange}
    match:
    - {instruction: {operands: <rank.size>0 zero zero}, match: ndrange_<rank>D(_)}
    - {instruction: {operands: <rank.size>0 <rank.size>1 zero}, match: "ndrange_<rank>D(_, _)"}
    - {instruction: {operands: <rank.size>1 <rank.size>2 <rank.size>0}, match: "ndrange_<rank>D(_, _, _)"}
- {steps: "zero = constant(size_t, 0); instruction", match: ndrange_1D}
- for: {rank: [[name, size], [2, pair], [3, triple]]}
  steps: array = OpTypeArray(size_t, <rank>); zero = constant(array, 0);
    <rank.size>(x) = OpLoad(array, OpBitcast(OpTypePointer(literal(StorageClassFunction), array), x)); instruction
  match: ndrange_<rank>D
