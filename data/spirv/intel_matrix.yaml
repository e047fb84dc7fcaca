# What Intel's matrix builtins are in SPIR-V. No extension has the split products.
format: 1

enumerations:
  instruction.op: {OpConvertFToBF16INTEL: 6116, OpConvertBF16ToFINTEL: 6117,
    OpSubgroupMatrixMultiplyAccumulateINTEL: 6237, OpRoundFToTF32INTEL: 6426}
  instruction.capabilities: {BFloat16ConversionINTEL: 6115, SubgroupMatrixMultiplyAccumulateINTEL: 6236,
    TensorFloat32RoundingINTEL: 6425}

annotate:
- instruction: {capabilities: BFloat16ConversionINTEL, extensions: SPV_INTEL_bfloat16_conversion}
  match:
  - {instruction: {op: OpConvertFToBF16INTEL}, match: intel_convert_bfloat16<n>_as_ushort<n>}
  - {instruction: {op: OpConvertBF16ToFINTEL}, match: intel_convert_as_bfloat16<n>_float<n>}
- instruction: {op: OpRoundFToTF32INTEL, capabilities: TensorFloat32RoundingINTEL, extensions: SPV_INTEL_tensor_float32_conversion}
  match: intel_convert_tfloat32<n>_as_float<n>

# The mask's bits say that A (1) or B (2) is signed; that C and the result are bfloat16 (12); and that
# A and B pack 8-bit integers (48), 4-bit integers (192), tf32 (768), halves (3072) or bfloat16 (12288).
- for:
    formats:
    - [name,      K,  sum,   mask]
    - [u8_u8,     32, _,     48]
    - [i8_u8,     32, _,     49]
    - [u8_i8,     32, _,     50]
    - [i8_i8,     32, _,     51]
    - [u4_u4,     64, _,     192]
    - [i4_u4,     64, _,     193]
    - [u4_i4,     64, _,     194]
    - [i4_i4,     64, _,     195]
    - [tf32_tf32, 8,  _,     768]
    - [f16_f16,   16, _,     3072]
    - [bf16_bf16, 16, float, 12288]
    - [bf16_bf16, 16, short, 12300]
  instruction:
    op: OpSubgroupMatrixMultiplyAccumulateINTEL
    operands: uint<formats.K> arg0 arg1 arg2 literal<formats.mask>
    capabilities: SubgroupMatrixMultiplyAccumulateINTEL
    extensions: SPV_INTEL_subgroup_matrix_multiply_accumulate
  match: intel_sub_group_<formats>_matrix_mad_k<formats.K>(_, _, <formats.sum>)
