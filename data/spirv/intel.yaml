# What Intel's sub-group, block I/O and barrier builtins are in SPIR-V.
format: 1

enumerations:
  instruction.op: {
    OpSubgroupShuffleINTEL: 5571, OpSubgroupShuffleDownINTEL: 5572, OpSubgroupShuffleUpINTEL: 5573,
    OpSubgroupShuffleXorINTEL: 5574, OpSubgroupBlockReadINTEL: 5575, OpSubgroupBlockWriteINTEL: 5576,
    OpSubgroupImageBlockReadINTEL: 5577, OpSubgroupImageBlockWriteINTEL: 5578,
    OpSubgroupImageMediaBlockReadINTEL: 5580, OpSubgroupImageMediaBlockWriteINTEL: 5581,
    OpControlBarrierArriveINTEL: 6142, OpControlBarrierWaitINTEL: 6143, OpSubgroupBlockPrefetchINTEL: 6221,
    OpSubgroup2DBlockLoadINTEL: 6231, OpSubgroup2DBlockLoadTransformINTEL: 6232,
    OpSubgroup2DBlockLoadTransposeINTEL: 6233, OpSubgroup2DBlockPrefetchINTEL: 6234, OpSubgroup2DBlockStoreINTEL: 6235}
  instruction.capabilities: {
    SubgroupShuffleINTEL: 5568, SubgroupBufferBlockIOINTEL: 5569, SubgroupImageBlockIOINTEL: 5570,
    SubgroupImageMediaBlockIOINTEL: 5579, SplitBarrierINTEL: 6141, SubgroupBufferPrefetchINTEL: 6220,
    Subgroup2DBlockIOINTEL: 6228, Subgroup2DBlockTransformINTEL: 6229, Subgroup2DBlockTransposeINTEL: 6230}

annotate:
- instruction: {scope: Subgroup, capabilities: Groups}
  for: {basic: basic_operator}
  match:
  - {instruction: {op: OpGroupBroadcast, operands: scope arg0 arg1}, match: intel_sub_group_broadcast}
  - where: {basic.type: [integer, signed, unsigned]}
    instruction: {op: OpGroup<basic.op>, group_operation: <combining.operation>, operands: scope group_operation arg0,
      capabilities: Groups Kernel}
    match: intel_sub_group_<combining>_<basic>(<basic.type>)

# The ops of the image functions are in ../vendor/intel.yaml.
- instruction: {extensions: SPV_INTEL_subgroups}
  for: {way: [[name, op], ["", ""], [_down, Down], [_up, Up], [_xor, Xor]], move: [[name, op], [read, Read], [write, Write]]}
  match:
  - instruction: {op: OpSubgroupShuffle<way.op>INTEL, capabilities: SubgroupShuffleINTEL}
    match: intel_sub_group_shuffle<way>
  - instruction: {op: OpSubgroupBlock<move.op>INTEL, capabilities: SubgroupBufferBlockIOINTEL}
    match: intel_sub_group_block_<move>*(pointer, ...)
  - {instruction: {operands: arg0 arg1}, match: "intel_sub_group_block_read*(image, _)"}
  - {instruction: {operands: arg0 arg1 arg2}, match: "intel_sub_group_block_write*(image, _, _)"}
- instruction: {extensions: SPV_INTEL_media_block_io}
  match:
  - {instruction: {operands: arg3 arg0 arg1 arg2}, match: intel_sub_group_media_block_read*}
  - {instruction: {operands: arg4 arg0 arg1 arg2 arg3}, match: intel_sub_group_media_block_write*}

- for:
    bytes:
    - [name, blocks]
    - [1,    [uc]]
    - [2,    [uc2, us]]
    - [4,    [uc4, us2, ui]]
    - [8,    [uc8, us4, ui2, ul]]
    - [16,   [uc16, us8, ui4, ul2]]
    - [32,   [us16, ui8, ul4]]
    - [64,   [ul8]]
    block: bytes.blocks
  instruction: {op: OpSubgroupBlockPrefetchINTEL, operands: arg0 uint<bytes> rest,
    capabilities: SubgroupBufferPrefetchINTEL, extensions: SPV_INTEL_subgroup_buffer_prefetch}
  match: intel_sub_group_block_prefetch_<block>

# The first operands are the bytes of an element, the columns, the rows and the number of blocks.
- for:
    shape:
    - [name,               op,            needs,     bytes, columns,  rows,                 counts]
    - [read_8b,            Load,          IO,        1,     [32],     [1, 2, 4, 8, 16, 32], [1, 2]]
    - [read_8b,            Load,          IO,        1,     [16],     [8, 16, 32],          [4]]
    - [read_16b,           Load,          IO,        2,     [16],     [1, 2, 4, 8, 16, 32], [1, 2]]
    - [read_32b,           Load,          IO,        4,     [8],      [1, 2, 4, 8, 16, 32], [1, 2]]
    - [read_32b,           Load,          IO,        4,     [16],     [1, 2, 4, 8, 16, 32], [1]]
    - [read_transform_8b,  LoadTransform, Transform, 1,     [16],     [32],                 [1, 2, 4]]
    - [read_transform_16b, LoadTransform, Transform, 2,     [16],     [16, 32],             [1, 2]]
    - [read_transpose_32b, LoadTranspose, Transpose, 4,     [8],      [16, 32],             [1]]
    - [write_8b,           Store,         IO,        1,     [16, 32], [1, 2, 4, 8],         [1]]
    - [write_16b,          Store,         IO,        2,     [16],     [1, 2, 4, 8],         [1]]
    - [write_32b,          Store,         IO,        4,     [16],     [1, 2, 4, 8],         [1]]
    - [prefetch_8b,        Prefetch,      IO,        1,     [32],     [1, 2, 4, 8, 16, 32], [1, 2]]
    - [prefetch_8b,        Prefetch,      IO,        1,     [16],     [32],                 [1, 2]]
    - [prefetch_8b,        Prefetch,      IO,        1,     [16],     [8, 16, 32],          [4]]
    - [prefetch_16b,       Prefetch,      IO,        2,     [16],     [1, 2, 4, 8, 16, 32], [1, 2]]
    - [prefetch_32b,       Prefetch,      IO,        4,     [8],      [1, 2, 4, 8, 16, 32], [1, 2]]
    - [prefetch_32b,       Prefetch,      IO,        4,     [16],     [1, 2, 4, 8, 16, 32], [1]]
    columns: shape.columns
    rows: shape.rows
    count: shape.counts
  instruction: {op: OpSubgroup2DBlock<shape.op>INTEL, capabilities: Subgroup2DBlock<shape.needs>INTEL,
    extensions: SPV_INTEL_2d_block_io}
  match:
  - where: {shape.op: [Load, LoadTransform, LoadTranspose]}
    instruction: {operands: uint<shape.bytes> uint<columns> uint<rows> uint<count> arg0 arg1 arg2 arg3 arg4 arg5}
    match: intel_sub_group_2d_block_<shape>_<rows>r<columns>x<count>c
  - where: {shape.op: Store}
    instruction: {operands: uint<shape.bytes> uint<columns> uint<rows> uint<count> arg5 arg0 arg1 arg2 arg3 arg4}
    match: intel_sub_group_2d_block_<shape>_<rows>r<columns>x<count>c
  - where: {shape.op: Prefetch}
    instruction: {operands: uint<shape.bytes> uint<columns> uint<rows> uint<count> arg0 arg1 arg2 arg3 arg4}
    match: intel_sub_group_2d_block_<shape>_<rows>r<columns>x<count>c

- for:
    half: [[name, op, order], [arrive, Arrive, Release], [wait, Wait, Acquire]]
    memory: [[name, operand], ["", ScopeWorkgroup], [_, scope1]]
  instruction: {op: OpControlBarrier<half.op>INTEL, scope: Workgroup, operands: scope <memory.operand> MemorySemantics<half.order>,
    capabilities: SplitBarrierINTEL, extensions: SPV_INTEL_split_barrier}
  match: intel_work_group_barrier_<half>(_, <memory>)
