# Work-items, pipes, enqueuing from the device, printing and clocks.
format: 1
annotate:
- topic: Work-Item Functions
  match:
  - {match: get_work_dim, summary: Tells how many dimensions the kernel was enqueued with.}
  - match: get_global_size
    summary: Gives the total number of work-items along a dimension; 1 for a dimension that is not in use.
  - match: get_global_id
    summary: Gives this work-item's position in the whole range along a dimension, global offset included; 0 for a
      dimension that is not in use.
  - match: get_global_offset
    summary: Gives the global ID at which the range starts along a dimension; 0 for a dimension that is not in use.
  - match: get_local_size
    summary: Gives the size of this work-group along a dimension, which may be smaller at the edge of a non-uniform range.
  - match: get_enqueued_local_size
    summary: Gives the size of a full work-group along a dimension, even in a smaller group at the edge of a non-uniform
      range.
  - match: get_local_id
    summary: Gives this work-item's position in its work-group along a dimension; 0 for a dimension that is not in use.
  - match: get_num_groups
    summary: Gives the number of work-groups along a dimension; 1 for a dimension that is not in use.
  - {match: get_group_id, summary: "Gives this work-group's position along a dimension, counting from 0."}
  - match: get_global_linear_id
    summary: Flattens the global ID into one index, with dimension 0 varying fastest; unlike get_global_id, it leaves out
      the global offset.
  - match: get_local_linear_id
    summary: Flattens the local ID into one index within the work-group, with dimension 0 varying fastest.
  - match: get_sub_group_size
    summary: Gives the number of work-items in this sub-group, which may be below the maximum.
  - {match: get_max_sub_group_size, summary: Gives the largest size that a sub-group can have in this dispatch.}
  - match: get_num_sub_groups
    summary: Gives the number of sub-groups in this work-group, which may be smaller at the edge of a non-uniform range.
  - match: get_enqueued_num_sub_groups
    summary: Gives the number of sub-groups in a full work-group, even in a smaller group at the edge of a non-uniform
      range.
  - {match: get_sub_group_id, summary: "Gives this sub-group's position in its work-group, counting from 0."}
  - {match: get_sub_group_local_id, summary: "Gives this work-item's position in its sub-group, counting from 0."}

- topic: printf
  match:
  - match: printf
    summary: Prints values, vectors too (%v4hlf), by a format that is known at compile time; unlike C's, it gives 0 on
      success and -1 on failure.

- topic: Pipe Functions
  for:
    group: [[name, members], [work_group, work-group], [sub_group, sub-group]]
  match:
  - match: read_pipe(_, _)
    summary: Takes the next packet out of a pipe into *ptr; gives 0, or without waiting a negative value if the pipe is
      empty.
  - match: write_pipe(_, _)
    summary: Appends the packet at ptr to a pipe; gives 0, or without waiting a negative value if the pipe is full.
  - match: read_pipe(_, _, _, _)
    summary: Copies packet index of a reservation into *ptr, and gives 0 on success; index must lie inside the
      reservation.
  - match: write_pipe(_, _, _, _)
    summary: Fills packet index of a reservation from *ptr, and gives 0 on success; index must lie inside the reservation.
  - match: reserve_read_pipe
    summary: Claims num_packets packets for this work-item to read; the claim may fail, and a valid one must be committed.
  - match: reserve_write_pipe
    summary: Claims room for this work-item to write num_packets packets; the claim may fail, and a valid one must be
      committed.
  - {match: commit_read_pipe, summary: "Ends a read reservation, and removes its packets from the pipe."}
  - match: commit_write_pipe
    summary: Ends a write reservation, and adds its packets to the pipe as one run; any that were not written are
      undefined.
  - match: <group>_reserve_read_pipe
    summary: Claims num_packets packets for the <group.members> to read; all of it must make the call with the same
      arguments.
  - match: <group>_reserve_write_pipe
    summary: Claims room for the <group.members> to write num_packets packets; all of it must make the call with the same
      arguments.
  - match: <group>_commit_read_pipe
    summary: Ends a <group.members>'s read reservation and removes its packets; all of the <group.members> must make the
      call with the same arguments.
  - match: <group>_commit_write_pipe
    summary: Ends a <group.members>'s write reservation and adds its packets to the pipe; all of the <group.members> must
      make the call with the same arguments.
  - {match: is_valid_reserve_id, summary: Tells whether an attempt to reserve packets succeeded.}
  - match: get_pipe_num_packets
    summary: Tells how many packets a pipe holds; the answer may be out of date as soon as it is given.
  - {match: get_pipe_max_packets, summary: Tells how many packets a pipe was created to hold.}

- topic: Enqueuing Kernels
  for: {rank: [1, 2, 3]}
  match:
  - match: enqueue_kernel
    summary: Queues a block to run as a child kernel over ndrange, and gives CLK_SUCCESS or an error; the block may not
      capture pointers to local or private memory.
  - match: enqueue_marker
    summary: Queues a command that only waits for a list of events, so that event_ret stands for them all.
  - {match: get_kernel_work_group_size, summary: Gives the largest work-group with which the device can run a block.}
  - match: get_kernel_preferred_work_group_size_multiple
    summary: Gives the number that a block's work-group size should be a multiple of for speed; it is only a hint.
  - match: get_kernel_sub_group_count_for_ndrange
    summary: Tells how many sub-groups a full work-group would have if the block ran over ndrange.
  - match: get_kernel_max_sub_group_size_for_ndrange
    summary: Gives the largest size that a sub-group would have if the block ran over ndrange.
  - {match: retain_event, summary: "Takes another reference to a device event, which must be valid."}
  - match: release_event
    summary: Drops a reference to a device event, which is freed once it has none, is complete and has nothing waiting on
      it.
  - {match: create_user_event, summary: Makes a device event that stays pending until set_user_event_status ends it.}
  - {match: is_valid_event, summary: "Tells whether a handle refers to a real device event, as CLK_NULL_EVENT does not."}
  - match: set_user_event_status
    summary: Ends an event from create_user_event, with CL_COMPLETE or a negative error code.
  - match: capture_event_profiling_info
    summary: Has two 64-bit times in nanoseconds stored at value when an enqueued kernel completes; call it at most once
      for an event.
  - {match: get_default_queue, summary: "Gives the device's default queue, or CLK_NULL_QUEUE if the host created none."}
  - match: ndrange_<rank>D
    summary: Describes a <rank>-dimensional range for enqueue_kernel; where an offset is given, it comes before the sizes.

- topic: Kernel Clock Functions
  for:
    scope: [[name, owner], [device, device], [work_group, work-group], [sub_group, sub-group]]
  match:
  - match: clock_read_<scope>
    summary: Reads the tick count of the clock with <scope.owner> scope; its rate may vary, and it may wrap.
  - match: clock_read_hilo_<scope>
    summary: Reads the tick count of the clock with <scope.owner> scope as two 32-bit halves, .lo and .hi; its rate may
      vary, and it may wrap.
