# The families of Imagination's builtins.
format: 1
enumerations:
  family: {img_swap: 300, img_matrix: 301, img_cache: 302}
annotate:
- {family: bit_field, match: img_bit_interleave}
- {family: img_swap, match: img_swap_<x|y>}
- family: img_matrix
  match:
  - img_dot_interleaved<|_acc>
  - img_matmul_*
  - {traits: {saturated: yes}, match: img_matmul_<u|>char4_acc_1x2_2x2_sat}
- {family: img_cache, match: [img_<fence|load|store>, img_cache_*]}
