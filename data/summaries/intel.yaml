# What Intel's sub-group, block and barrier functions do.
format: 1
annotate:
- topic: Intel Sub-Group Shuffles and Collectives
  for: {op: summary_operator}
  match:
  - match: intel_sub_group_shuffle
    summary: Gives the data of work-item c, which each caller may choose; undefined if that one is past the sub-group or
      does not make the call.
  - match: intel_sub_group_shuffle_down
    summary: Gives current from the work-item whose ID is delta higher, and past the maximum sub-group size continues
      with next from work-item 0 on.
  - match: intel_sub_group_shuffle_up
    summary: Gives current from the work-item whose ID is delta lower, and below 0 continues with previous from the top of
      a full sub-group.
  - match: intel_sub_group_shuffle_xor
    summary: Gives the data of the work-item whose ID is this one's XOR value; undefined if that one is past the sub-group
      or does not make the call.
  - match: intel_sub_group_broadcast
    summary: Hands one work-item's 8-bit or 16-bit value to the whole sub-group, all of which must make the call with the
      same ID.
  - where: {op.kind: core}
    match:
    - match: intel_sub_group_reduce_<op>
      summary: Gives the <op.result> of the 8-bit or 16-bit values of the whole sub-group, all of which must make the call.
    - match: intel_sub_group_scan_inclusive_<op>
      summary: Gives the <op.result> of the 8-bit or 16-bit values of this work-item and those before it in the sub-group,
        all of which must make the call.
    - match: intel_sub_group_scan_exclusive_<op>
      summary: Gives the <op.result> of the 8-bit or 16-bit values of the work-items before this one in the sub-group, all
        of which must make the call.

- topic: Intel Block Reads and Writes
  match:
  - match: intel_sub_group_block_read*(global pointer)
    summary: Reads a block as a sub-group, giving each work-item the elements at its ID, a sub-group's size apart; a full
      sub-group must pass the same p, aligned to at least 4 bytes.
  - match: intel_sub_group_block_read*(local pointer)
    summary: Reads a block of local memory as a sub-group, giving each work-item the elements at its ID, a sub-group's
      size apart; a full sub-group must pass the same p, aligned to 16 bytes.
  - match: intel_sub_group_block_write*(pointer, _)
    summary: Writes a block as a sub-group, each work-item to the elements at its ID, a sub-group's size apart; a full
      sub-group must pass the same p, aligned to 16 bytes.
  - match: intel_sub_group_block_read*(_, _)
    summary: Reads raw image data as a sub-group, one row for each element of the result; x counts bytes, and a full
      sub-group must pass the same coordinate.
  - match: intel_sub_group_block_write*(_, _, _)
    summary: Writes raw image data as a sub-group, one row for each element of data; x counts bytes and must be a multiple
      of 4, and a full sub-group must pass the same coordinate.
  - match: intel_sub_group_block_prefetch_*
    summary: Hints that the block which the matching sub-group read would fetch should be cached; it never changes a
      result.
  - match: intel_sub_group_media_block_read_*
    summary: Reads a rectangle of raw image data and deals it out across the sub-group; width and height must be
      constants, and the x offset and the width must be multiples of 4 bytes.
  - match: intel_sub_group_media_block_write_*
    summary: Writes the sub-group's texels to a rectangle of an image, unconverted; width and height must be constants,
      and the x offset and the width must be multiples of 4 bytes.

- topic: Intel 2D Block Reads and Writes
  for:
    bits: [8, 16, 32]
    packed: [[name, rows], [8, four], [16, two]]
    rule: ["it needs a full sub-group of 16, and a base address aligned to 64 bytes"]
  match:
  - match: intel_sub_group_2d_block_read_<bits>b_*
    summary: Reads blocks of <bits>-bit elements, of the rows, columns and count in the name, from a row-major matrix into
      the sub-group; <rule>.
  - match: intel_sub_group_2d_block_read_transform_<packed>b_*
    summary: Reads blocks of <packed>-bit elements from a row-major matrix into the sub-group, packing <packed.rows> rows
      of a column into each uint; <rule>.
  - match: intel_sub_group_2d_block_read_transpose_*
    summary: Reads a block of 32-bit elements from a row-major matrix, and transposes it before dealing it out to the
      sub-group; <rule>.
  - match: intel_sub_group_2d_block_write_<bits>b_*
    summary: Writes the sub-group's <bits>-bit elements to a block of a row-major matrix, of the rows and columns in the
      name; <rule>.
  - match: intel_sub_group_2d_block_prefetch_<bits>b_*
    summary: Hints that blocks of <bits>-bit elements of a row-major matrix should be cached; <rule>.

- topic: Intel Split Barriers
  match:
  - match: intel_work_group_barrier_arrive
    summary: Signals, without waiting, that this work-item has reached a barrier, and releases the memory that flags
      names; the whole work-group must arrive, and wait before it arrives again.
  - match: intel_work_group_barrier_wait
    summary: Waits until the whole work-group has arrived, and acquires the memory that flags names; undefined unless this
      work-item has itself arrived first.
