# What Intel's matrix functions do.
format: 1
annotate:
- topic: Intel Matrix Multiplication
  for:
    a: [[name, sign], [i, signed], [u, unsigned]]
    b: a
    bits: [[name, K], [8, 32], [4, 64]]
    format: [[name, values], [bf16, bfloat16], [f16, half]]
    whole: ["the whole sub-group must make the call, and its size must be the device's minimum"]
    split: ["two sub-groups of 8 each bring half the rows of a, and all of both must make the call"]
  match:
  - match: intel_convert_bfloat16<n>_as_ushort<n>
    summary: Rounds a float to the nearest bfloat16, a tie going to the even one, and gives its bits as a ushort.
  - {match: intel_convert_as_bfloat16<n>_float<n>, summary: "Reads a ushort's bits as a bfloat16, and widens that exactly to a float."}
  - match: intel_convert_tfloat32<n>_as_float<n>
    summary: Rounds a float to the nearest tf32, a tie going to the even one, and gives it as a float.
  - match: intel_sub_group_<a><bits>_<b><bits>_matrix_mad_k<bits.K>
    summary: Adds to acc the product of a <bits.K>-column matrix of <a.sign> <bits>-bit integers and one of <b.sign> ones,
      spread across the sub-group; <whole>.
  - match: intel_sub_group_<format>_<format>_matrix_mad_k16
    summary: Adds to acc the product of a 16-column and a 16-row matrix of <format.values> values, packed in integers
      across the sub-group; <whole>.
  - match: intel_sub_group_tf32_tf32_matrix_mad_k8
    summary: Adds to acc the product of an 8-column and an 8-row matrix of tf32 values, spread across the sub-group, which
      must have 16 work-items that all make the call.
  - match: intel_sub_group_<a>8_<b>8_split_matrix_mad_k32
    summary: Adds to acc the product of a 32-column matrix of <a.sign> bytes and one of <b.sign> bytes; <split>.
  - match: intel_sub_group_<format>_<format>_split_matrix_mad_k16
    summary: Adds to acc the product of a 16-column and a 16-row matrix of <format.values> values; <split>.
