# What Imagination's functions do.
format: 1
annotate:
- topic: Imagination Bit and Swap Operations
  match:
  - match: img_bit_interleave
    summary: Spreads the lower half of a over the even bits and that of b over the odd bits; the upper halves are lost.
  - match: img_swap_x
    summary: Exchanges values between work-items 0 and 1, and 2 and 3, of each block of four; all four must make the
      call, and the work-group's size must be a multiple of 4.
  - match: img_swap_y
    summary: Exchanges values between work-items 0 and 2, and 1 and 3, of each block of four; all four must make the
      call, and the work-group's size must be a multiple of 4.

- topic: Imagination Matrix Multiplication
  for:
    sum: [[name, type], [f, float], [h, half]]
    bytes: [char4, uchar4]
    order: [[name, matrix], ["", the], [transposed, the transpose of the]]
  match:
  - match: img_dot_interleaved
    summary: Gives two dot products of a, one with the even elements of *b and one with the odd ones.
  - match: img_dot_interleaved_acc
    summary: Adds to acc two dot products of a, one with the even elements of *b and one with the odd ones.
  - {match: img_matmul_float_acc_1x2_2x2, summary: Adds to acc the product of the row a and the row-major 2x2 matrix *b.}
  - match: img_matmul_half2_acc_1x2_2x2<sum>
    summary: Adds to acc, in <sum.type>, the product of a 1x2 and a 2x2 matrix whose cells are pairs of halves, multiplied
      as dot products.
  - match: img_matmul_<bytes>_acc_1x2_2x2
    summary: Adds to acc the product of a 1x2 and a 2x2 matrix whose cells are four bytes each, multiplied as dot
      products; it does not saturate.
  - match: img_matmul_<bytes>_acc_1x2_2x2_sat
    summary: Adds to acc, with saturation, the product of a 1x2 and a 2x2 matrix whose cells are four bytes each,
      multiplied as dot products.
  - match: img_matmul_2x4_4x4<order><sum>
    summary: Multiplies the rows a0 and a1 by <order.matrix> row-major 4x4 matrix *b, giving two rows of <sum.type>.
  - match: img_matmul_acc_2x4_4x4<order><sum>
    summary: Multiplies the rows a0 and a1 by <order.matrix> row-major 4x4 matrix *b, and adds the rows acc0 and acc1,
      in <sum.type>.

- topic: Imagination Memory and Cache Control
  match:
  - {match: img_fence, summary: Issues a data fence for each cache from L1 out to target.}
  - {match: img_cache_flush, summary: Writes back each cache from L1 out to target.}
  - {match: img_cache_invalidate, summary: Marks the contents of each cache from L1 out to target as invalid.}
  - {match: img_cache_flush_invalidate, summary: "Writes back each cache from L1 out to target, and marks its contents as invalid."}
  - match: img_load
    summary: Loads *p with a chosen coherence, L2 policy and persistence; beyond that level of coherence, an explicit
      invalidation may be needed.
  - match: img_store
    summary: Stores value in *p with a chosen coherence, L2 policy and persistence; beyond that level of coherence, an
      explicit flush may be needed.
