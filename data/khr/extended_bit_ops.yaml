# cl_khr_extended_bit_ops: bit fields, and reversing bits.
format: 1

builtins:
- topic: Extended Bit Operations
  family: bit_field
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

annotate:
- match: bitfield_insert
  summary: Replaces count bits of base, from bit offset up, with the low bits of insert; undefined if the field passes
    the top bit.
- match: bitfield_extract_signed
  summary: Takes count bits of base, from bit offset up, and sign-extends them; undefined if the field passes the top
    bit.
- match: bitfield_extract_unsigned
  summary: Takes count bits of base, from bit offset up, and zero-extends them; undefined if the field passes the top
    bit.
- {match: bit_reverse, summary: "Mirrors the bits of an integer, so that the lowest becomes the highest."}

# SPIR-V.
- instruction: {capabilities: BitInstructions, extensions: SPV_KHR_bit_instructions}
  match:
  - {instruction: {op: OpBitFieldInsert}, match: bitfield_insert}
  - {instruction: {op: OpBitField<signedness.upper>Extract}, match: bitfield_extract_<signedness>}
  - {instruction: {op: OpBitReverse}, match: bit_reverse}
