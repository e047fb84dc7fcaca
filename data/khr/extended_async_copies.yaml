# cl_khr_extended_async_copies: copying rectangles and boxes. SPIR-V has no instruction for them.
format: 1

builtins:
- topic: Async Copies and Prefetch
  family: async_copy
  section: extended-async-copies
  requires: cl_khr_extended_async_copies
  traits: {scope: Workgroup}
  convergent: yes
  for: {dst: [[name, src], [local, global], [global, local]]}
  declare:
  - event_t async_work_group_copy_2D2D(<dst> void *dst, size_t dst_offset, const <dst.src> void *src,
    size_t src_offset, size_t num_bytes_per_element, size_t num_elements_per_line, size_t num_lines,
    size_t src_total_line_length, size_t dst_total_line_length, event_t event)
  - event_t async_work_group_copy_3D3D(<dst> void *dst, size_t dst_offset, const <dst.src> void *src,
    size_t src_offset, size_t num_bytes_per_element, size_t num_elements_per_line, size_t num_lines,
    size_t num_planes, size_t src_total_line_length, size_t src_total_plane_area,
    size_t dst_total_line_length, size_t dst_total_plane_area, event_t event)

describe:
- section: cl_khr_extended_async_copies
  names:
    cl_khr_extended_async_copies: Adds asynchronous copies of 2D rectangles and 3D boxes.

annotate:
- match: async_work_group_copy_2D2D
  summary: Starts a work-group copy of a rectangle between global and local memory; offsets and line lengths count
    elements, and lines must not overlap.
  keywords: [2D copy, tile copy, pitched copy]
- match: async_work_group_copy_3D3D
  summary: Starts a work-group copy of a box between global and local memory; offsets, lengths and areas count elements,
    and lines and planes must not overlap.
  keywords: [3D copy, volume copy]
