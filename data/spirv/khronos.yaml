# What the Khronos builtins are in SPIR-V. docs/back-ends.md explains the keys and the operands.
# Without `operands`, an instruction takes the call's arguments in order.
format: 1
include: [numbers.yaml, values.yaml, memory.yaml, groups.yaml]

spirv:
  # An instruction needs these for the types that its overload spells.
  capabilities:
    char | uchar: Int8
    short | ushort: Int16
    long | ulong: Int64
    half value: Float16
    half pointer: Float16Buffer
    double: Float64
    vector8 | vector16: Vector16
    generic: GenericPointer

  # Each type's declaration, less its ids.
  types:
    void: OpTypeVoid
    bool: OpTypeBool
    u<S>: OpTypeInt <S.bits>, 0
    <F>: OpTypeFloat <F.bits>
    <access> <image>: OpTypeImage <image.spirv>, 0, 0, <access.spirv>
    <access> pipe gentype: OpTypePipe <access.spirv>
    sampler_t: OpTypeSampler
    event_t: OpTypeEvent
    clk_event_t: OpTypeDeviceEvent
    reserve_id_t: OpTypeReserveId
    queue_t: OpTypeQueue
    constant void *: OpTypePointer 0
    local void *: OpTypePointer 4
    global void *: OpTypePointer 5
    private void *: OpTypePointer 7
    generic void *: OpTypePointer 8

  # Other ways to say the same.
  synonyms:
    OpBitCount: popcount
    OpFmaKHR: fma
    OpImageQuerySizeLod: OpImageQuerySize # on a multisample image, as the OpenCL environment lists it
    OpLessOrGreater: OpFOrdNotEqual
    OpUntypedPrefetchKHR: prefetch

annotate:
# Work-items. A query with a dimension takes that element of its variable.
- for:
    query:
    - [name,                    variable,                  result]
    - [global_id,               GlobalInvocationId,        elements3]
    - [local_id,                LocalInvocationId,         elements3]
    - [group_id,                WorkgroupId,               elements3]
    - [local_size,              WorkgroupSize,             elements3]
    - [num_groups,              NumWorkgroups,             elements3]
    - [global_size,             GlobalSize,                elements3]
    - [global_offset,           GlobalOffset,              elements3]
    - [enqueued_local_size,     EnqueuedWorkgroupSize,     elements3]
    - [work_dim,                WorkDim,                   ""]
    - [global_linear_id,        GlobalLinearId,            ""]
    - [local_linear_id,         LocalInvocationIndex,      ""]
    - [sub_group_size,          SubgroupSize,              ""]
    - [max_sub_group_size,      SubgroupMaxSize,           ""]
    - [num_sub_groups,          NumSubgroups,              ""]
    - [enqueued_num_sub_groups, NumEnqueuedSubgroups,      ""]
    - [sub_group_id,            SubgroupId,                ""]
    - [sub_group_local_id,      SubgroupLocalInvocationId, ""]
  instruction: {op: OpLoad, builtin: <query.variable>, result: <query.result>, capabilities: Kernel}
  match: get_<query>

# Images. Their ops are in images.yaml.
- {instruction: {operands: sampled0 arg2 image_operands float_zero}, match: "read_image<colour>(_, sampler_t, _)"}
- for: {texel: [f, i, ui]}
  match:
  - {instruction: {operands: sampled0 arg2 image_operands arg3}, match: "read_image<texel>(_, sampler_t, _, _)"}
  - {instruction: {operands: sampled0 arg2 image_operands arg3 arg4}, match: "read_image<texel>(_, _, _, _, _)"}
  - {instruction: {operands: arg0 arg1 image_operands arg2}, match: "read_image<texel>(_, int, _)"}
  - {instruction: {operands: arg0 arg1 arg3 image_operands arg2}, match: "write_image<texel>(_, _, _, _)"}
- {instruction: {operands: arg0 arg1 image_operands}, match: "read_image<colour>(_, _)"}
- {instruction: {operands: arg0 arg1 arg2 image_operands}, match: "write_image<colour>(_, _, _)"}
# Sampling always gives four elements, and a depth is the first.
- {instruction: {result: elements4}, returns: float scalar, match: "read_imagef(_, sampler_t, ...)"}
- instruction: {operands: arg0}
  match:
  - get_image_<channel_data_type|channel_order|num_samples|num_mip_levels>
  - {instruction: {component: 0}, match: get_image_width(image1d_buffer_t)}
# A size has an element for each dimension, and then one for the layers.
- for:
    size:
    - [name, images]
    - [1,    image1d_t]
    - [2,    image1d_array_t | image2d_t | image2d_depth_t | image2d_msaa_t | image2d_msaa_depth_t]
    - [3,    image3d_t | image2d_array_t | image2d_array_depth_t | image2d_array_msaa_t | image2d_array_msaa_depth_t]
  instruction: {result: elements<size>}
  match:
  - {instruction: {component: 0}, match: get_image_width(<size.images>)}
  - where: {size: [2, 3]}
    match:
    - {instruction: {component: 1}, match: get_image_height(<size.images>)}
    - get_image_<dim|array_size>(<size.images>)
- {instruction: {result: elements3, component: 2}, match: get_image_depth}
- {where: {image.kind: plain}, instruction: {operands: arg0 uint0}, match: get_image_<width|height|depth|dim|array_size>(<image>)}
- {where: {image.kind: msaa}, instruction: {operands: arg0}, match: get_image_<width|height|dim|array_size>(<image>)}
- {where: {image.array: yes}, instruction: {component: <image.dims>}, match: get_image_array_size(<image>)}

# Pipes. The compiler adds the size and the alignment of a packet.
- for: {end: [[name, op], [read, Read], [write, Write]], count: [[name, op], [num, Num], [max, Max]]}
  instruction: {capabilities: Pipes}
  match:
  - instruction: {operands: arg0 arg1 other other}
    match:
    - {instruction: {op: Op<end.op>Pipe}, match: "<end>_pipe(_, _)"}
    - {instruction: {op: OpReserve<end.op>PipePackets}, match: reserve_<end>_pipe}
    - {instruction: {op: OpCommit<end.op>Pipe}, match: commit_<end>_pipe}
  - instruction: {op: OpReserved<end.op>Pipe, operands: arg0 arg1 arg2 arg3 other other}
    match: <end>_pipe(_, _, _, _)
  - instruction: {scope: <any_group.scope>, operands: scope arg0 arg1 other other}
    match:
    - {instruction: {op: OpGroupReserve<end.op>PipePackets}, match: <any_group>_reserve_<end>_pipe}
    - {instruction: {op: OpGroupCommit<end.op>Pipe}, match: <any_group>_commit_<end>_pipe}
  - {instruction: {op: OpGet<count.op>PipePackets, operands: arg0 other other}, match: get_pipe_<count>_packets}
  - {instruction: {op: OpIsValidReserveId}, match: is_valid_reserve_id}

# Enqueuing. A block becomes four operands: its function, and its data with their size and alignment.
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

- instruction: {op: OpExtInst, extended: printf, operands: arg0 rest}
  match: printf
- instruction: {op: OpReadClockKHR, scope: <clock_scope.scope>, operands: scope,
    capabilities: ShaderClockKHR, extensions: SPV_KHR_shader_clock}
  match: clock_read_<|hilo_><clock_scope>
