# cl_khr_extended_bit_ops: bit fields, and reversing bits.
format: 1

builtins:
- topic: Extended Bit Operations
  family: bit_field
  elementwise: yes
  section: extended-bit-operations
  requires: cl_khr_extended_bit_ops
  attribute: const
  declare:
  - <I><n> bitfield_insert(<I><n> base, <I><n> insert, uint offset, uint count)
  - <I.signed><n> bitfield_extract_signed(<I><n> base, uint offset, uint count)
  - <I.unsigned><n> bitfield_extract_unsigned(<I><n> base, uint offset, uint count)
  - <I><n> bit_reverse(<I><n> base)

spirv:
  environment:
    capabilities:
      BitInstructions: cl_khr_extended_bit_ops
    extensions:
      SPV_KHR_bit_instructions: cl_khr_extended_bit_ops

describe:
- section: cl_khr_extended_bit_ops
  names:
    cl_khr_extended_bit_ops: Adds inserting and extracting bit fields, and reversing bits.

annotate:
- match: bitfield_insert
  summary: Inserts a bit field, replacing count bits of base, from bit offset up, with the low bits of insert; undefined
    if the field passes the top bit.
  keywords: [bit field insert, bfi, bitfieldInsert]
- match: bitfield_extract_signed
  summary: Extracts a bit field of count bits of base, from bit offset up, and sign-extends it; undefined if the field
    passes the top bit.
  keywords: [bit field extract, bfe, bitfieldExtract]
- match: bitfield_extract_unsigned
  summary: Extracts a bit field of count bits of base, from bit offset up, and zero-extends it; undefined if the field
    passes the top bit.
  keywords: [bit field extract, bfe, bitfieldExtract]
- match: bit_reverse
  summary: Reverses the bits of an integer, so that the lowest becomes the highest.
  keywords: [reverse bits, bit reversal, __brev, __brevll, bitfieldReverse, reversebits]

# SPIR-V.
- instruction: {capabilities: BitInstructions, extensions: SPV_KHR_bit_instructions}
  match:
  - {instruction: {op: OpBitFieldInsert}, match: bitfield_insert}
  - {instruction: {op: OpBitField<signedness.upper>Extract}, match: bitfield_extract_<signedness>}
  - {instruction: {op: OpBitReverse}, match: bit_reverse}
