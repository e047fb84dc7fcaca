# The families of Intel's matrix builtins.
format: 1
enumerations:
  family: {intel_to_bfloat16: 420, intel_from_bfloat16: 421, intel_to_tfloat32: 422, intel_matrix: 423, intel_split_matrix: 424}
annotate:
- traits: {width: <n>}
  match:
  - {family: intel_to_bfloat16, match: intel_convert_bfloat16<n>_as_ushort<n>}
  - {family: intel_from_bfloat16, match: intel_convert_as_bfloat16<n>_float<n>}
  - {family: intel_to_tfloat32, match: intel_convert_tfloat32<n>_as_float<n>}
- traits: {scope: Subgroup}
  match:
  - family: intel_matrix
    match:
    - intel_sub_group_<i|u>8_<i|u>8_matrix_mad_k32
    - intel_sub_group_<i|u>4_<i|u>4_matrix_mad_k64
    - intel_sub_group_<bf16_bf16|f16_f16>_matrix_mad_k16
    - intel_sub_group_tf32_tf32_matrix_mad_k8
  - family: intel_split_matrix
    match:
    - intel_sub_group_<i|u>8_<i|u>8_split_matrix_mad_k32
    - intel_sub_group_<bf16_bf16|f16_f16>_split_matrix_mad_k16
