# cl_khr_integer_dot_product: dot products of four 8-bit integers, as vectors or packed in a uint.
format: 1

builtins:
- topic: Integer Functions
  family: integer_dot_product
  elementwise: no
  section: integer-functions
  attribute: const
  for:
    signs:
    - [name, a,      b,      sum]
    - [uu,   uchar4, uchar4, uint]
    - [ss,   char4,  char4,  int]
    - [us,   uchar4, char4,  int]
    - [su,   char4,  uchar4, int]
  declare:
  - requires: __opencl_c_integer_dot_product_input_4x8bit
    declare:
    - <signs.sum> dot(<signs.a> a, <signs.b> b)
    - traits: {saturated: yes}
      declare: <signs.sum> dot_acc_sat(<signs.a> a, <signs.b> b, <signs.sum> acc)
  - requires: __opencl_c_integer_dot_product_input_4x8bit_packed
    declare:
    - <signs.sum> dot_4x8packed_<signs>_<signs.sum>(uint a, uint b)
    - traits: {saturated: yes}
      declare: <signs.sum> dot_acc_sat_4x8packed_<signs>_<signs.sum>(uint a, uint b, <signs.sum> acc)

spirv:
  environment:
    capabilities:
      DotProduct DotProductInput4x8BitPacked: cl_khr_integer_dot_product
      DotProductInput4x8Bit: __opencl_c_integer_dot_product_input_4x8bit
    extensions:
      SPV_KHR_integer_dot_product: cl_khr_integer_dot_product

describe:
- section: cl_khr_integer_dot_product
  names:
    cl_khr_integer_dot_product: Adds dot products of four 8-bit integers, with and without a saturating sum.
    __opencl_c_integer_dot_product_input_4x8bit: The feature of dot products of char4 and uchar4 vectors.
    __opencl_c_integer_dot_product_input_4x8bit_packed: The feature of dot products of four bytes packed in a uint.

annotate:
- match: dot(integer, _)
  summary: Gives the dot product of two vectors of four 8-bit integers, summed in 32 bits.
  keywords: [integer dot product, int8 dot product]
- match: dot_acc_sat
  summary: Adds the dot product of two vectors of four 8-bit integers to acc, saturating instead of wrapping.
  keywords: [dot product accumulate]
- for:
    signs:
    - [name,                  accumulating,                  bytes]
    - [dot_4x8packed_uu_uint, dot_acc_sat_4x8packed_uu_uint, all unsigned]
    - [dot_4x8packed_ss_int,  dot_acc_sat_4x8packed_ss_int,  all signed]
    - [dot_4x8packed_us_int,  dot_acc_sat_4x8packed_us_int,  unsigned in a and signed in b]
    - [dot_4x8packed_su_int,  dot_acc_sat_4x8packed_su_int,  signed in a and unsigned in b]
  match:
  - match: <signs>
    summary: Gives the dot product of the four bytes of a with those of b, read as <signs.bytes>.
    keywords: [dp4a, __dp4a, dotPacked4x8EXT]
  - match: <signs.accumulating>
    summary: Adds to acc, with saturation, the dot product of the four bytes of a with those of b, read as
      <signs.bytes>.
    keywords: [dot4add_i8packed, dot4add_u8packed, dotPacked4x8AccSatEXT]

# SPIR-V. OpSUDot takes the signed vector first.
- for:
    signs:
    - [name,    a,     b,     op, operands]
    - [uu_uint, uchar, uchar, U,  arg0 arg1]
    - [ss_int,  char,  char,  S,  arg0 arg1]
    - [su_int,  char,  uchar, SU, arg0 arg1]
    - [us_int,  uchar, char,  SU, arg1 arg0]
    sum: [[name, op, operand], ["", "", ""], [_acc_sat, AccSat, arg2]]
  instruction: {op: Op<signs.op>Dot<sum.op>, extensions: SPV_KHR_integer_dot_product}
  match:
  - instruction: {operands: <signs.operands> <sum.operand>, capabilities: DotProduct DotProductInput4x8Bit}
    match: dot<sum>(<signs.a>, <signs.b>, ...)
  - instruction:
      operands: <signs.operands> <sum.operand> PackedVectorFormatPackedVectorFormat4x8Bit
      capabilities: DotProduct DotProductInput4x8BitPacked
    match: dot<sum>_4x8packed_<signs>
