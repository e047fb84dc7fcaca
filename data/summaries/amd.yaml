# What AMD's functions do. A sentence describes one element of a vector.
format: 1
annotate:
- topic: AMD Media Operations
  for: {byte: [0, 1, 2, 3]}
  match:
  - match: amd_pack
    summary: Converts four floats to integers and packs the low byte of each into a uint, with src.s0 lowest.
  - {match: amd_unpack<byte>, summary: "Gives byte <byte> of src as a float from 0 to 255, where byte 0 is the lowest."}
  - match: amd_bitalign
    summary: Joins src0 above src1, shifts the 64 bits right by src2 modulo 32, and keeps the low 32.
  - match: amd_bytealign
    summary: Joins src0 above src1, shifts the 64 bits right by src2 modulo 4 whole bytes, and keeps the low 32 bits.
  - match: amd_lerp
    summary: Averages src0 and src1 byte by byte, rounding up where the lowest bit of that byte of src2 is set.
  - {match: amd_sad, summary: Adds to src2 the absolute differences between the four bytes of src0 and those of src1.}
  - match: amd_sadhi
    summary: Sums the absolute differences between the bytes of src0 and src1, and adds that to the upper half of src2.
  - {match: amd_sad4, summary: Adds to src2 the absolute differences between the 16 bytes of src0 and those of src1.}
  - match: amd_msad
    summary: Adds to src2 the absolute differences between the bytes of src0 and src1, skipping those where src1's is 0.
  - {match: amd_sadw, summary: Adds to src2 the absolute differences between the 16-bit halves of src0 and those of src1.}
  - {match: amd_sadd, summary: "Adds to src2 the absolute difference between src0 and src1, each taken as one 32-bit value."}
  - match: amd_qsad
    summary: Applies amd_sad to src1 and the four bytes at each of the offsets 0 to 3 of src0, accumulating in the 16-bit
      quarters of src2.
  - match: amd_mqsad
    summary: Applies amd_msad, which skips the zero bytes of src1, at each of the byte offsets 0 to 3 of src0,
      accumulating in the 16-bit quarters of src2.
  - match: amd_bfm
    summary: Makes a mask of src0 set bits that starts at bit src1; both are taken modulo 32, so a width of 32 gives 0.
  - match: amd_bfe
    summary: Takes src2 bits of src0 from bit src1 up, sign-extended if src0 is signed; both counts are taken modulo 32.
  - {match: amd_median3, summary: Gives the middle one of three values.}
  - {match: amd_min3, summary: Gives the least of three values.}
  - {match: amd_max3, summary: Gives the greatest of three values.}
