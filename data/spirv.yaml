# SPIR-V's numbers, which a test holds against the grammar, and its rules for types.
# A builtin's own instruction is in the file that declares it.
format: 1

enumerations:
  instruction.op: {
    OpExtInst: 12, OpTypeVoid: 19, OpTypeBool: 20, OpTypeInt: 21, OpTypeFloat: 22, OpTypeImage: 25, OpTypeSampler: 26,
    OpTypeSampledImage: 27, OpTypeArray: 28, OpTypePointer: 32, OpTypeEvent: 34, OpTypeDeviceEvent: 35,
    OpTypeReserveId: 36, OpTypeQueue: 37, OpTypePipe: 38, OpConstantSampler: 45, OpSpecConstant: 50,
    OpSpecConstantComposite: 51, OpLoad: 61, OpStore: 62, OpAccessChain: 65, OpGenericPtrMemSemantics: 69,
    OpDecorate: 71, OpVectorExtractDynamic: 77, OpCompositeConstruct: 80, OpCompositeExtract: 81,
    OpCompositeInsert: 82, OpSampledImage: 86, OpImageSampleExplicitLod: 88, OpImageRead: 98, OpImageWrite: 99,
    OpImage: 100, OpImageQueryFormat: 101, OpImageQueryOrder: 102, OpImageQuerySizeLod: 103, OpImageQuerySize: 104,
    OpImageQueryLevels: 106, OpImageQuerySamples: 107, OpConvertFToU: 109, OpConvertFToS: 110, OpConvertSToF: 111,
    OpConvertUToF: 112, OpUConvert: 113, OpSConvert: 114, OpFConvert: 115, OpSatConvertSToU: 118,
    OpSatConvertUToS: 119, OpPtrCastToGeneric: 121, OpGenericCastToPtr: 122, OpGenericCastToPtrExplicit: 123,
    OpBitcast: 124, OpSNegate: 126, OpFNegate: 127, OpIAdd: 128, OpFAdd: 129, OpISub: 130, OpFSub: 131, OpIMul: 132,
    OpFMul: 133, OpUDiv: 134, OpSDiv: 135, OpFDiv: 136, OpVectorTimesScalar: 142, OpDot: 148, OpIAddCarry: 149,
    OpISubBorrow: 150, OpUMulExtended: 151, OpSMulExtended: 152, OpAny: 154, OpAll: 155, OpIsNan: 156, OpIsInf: 157,
    OpIsFinite: 158, OpIsNormal: 159, OpSignBitSet: 160, OpLessOrGreater: 161, OpOrdered: 162, OpUnordered: 163,
    OpSelect: 169, OpIEqual: 170, OpINotEqual: 171, OpULessThan: 176, OpSLessThan: 177, OpFOrdEqual: 180,
    OpFOrdNotEqual: 182, OpFUnordNotEqual: 183, OpFOrdLessThan: 184, OpFOrdGreaterThan: 186, OpFOrdLessThanEqual: 188,
    OpFOrdGreaterThanEqual: 190, OpBitwiseOr: 197, OpBitwiseAnd: 199, OpBitFieldInsert: 201, OpBitFieldSExtract: 202,
    OpBitFieldUExtract: 203, OpBitReverse: 204, OpBitCount: 205, OpControlBarrier: 224, OpMemoryBarrier: 225,
    OpAtomicLoad: 227, OpAtomicStore: 228, OpAtomicExchange: 229, OpAtomicCompareExchange: 230,
    OpAtomicCompareExchangeWeak: 231, OpAtomicIIncrement: 232, OpAtomicIDecrement: 233, OpAtomicIAdd: 234,
    OpAtomicISub: 235, OpAtomicSMin: 236, OpAtomicUMin: 237, OpAtomicSMax: 238, OpAtomicUMax: 239, OpAtomicAnd: 240,
    OpAtomicOr: 241, OpAtomicXor: 242, OpGroupAsyncCopy: 259, OpGroupWaitEvents: 260, OpGroupAll: 261,
    OpGroupAny: 262, OpGroupBroadcast: 263, OpGroupIAdd: 264, OpGroupFAdd: 265, OpGroupFMin: 266, OpGroupUMin: 267,
    OpGroupSMin: 268, OpGroupFMax: 269, OpGroupUMax: 270, OpGroupSMax: 271, OpReadPipe: 274, OpWritePipe: 275,
    OpReservedReadPipe: 276, OpReservedWritePipe: 277, OpReserveReadPipePackets: 278, OpReserveWritePipePackets: 279,
    OpCommitReadPipe: 280, OpCommitWritePipe: 281, OpIsValidReserveId: 282, OpGetNumPipePackets: 283,
    OpGetMaxPipePackets: 284, OpGroupReserveReadPipePackets: 285, OpGroupReserveWritePipePackets: 286,
    OpGroupCommitReadPipe: 287, OpGroupCommitWritePipe: 288, OpEnqueueMarker: 291, OpEnqueueKernel: 292,
    OpGetKernelNDrangeSubGroupCount: 293, OpGetKernelNDrangeMaxSubGroupSize: 294, OpGetKernelWorkGroupSize: 295,
    OpGetKernelPreferredWorkGroupSizeMultiple: 296, OpRetainEvent: 297, OpReleaseEvent: 298, OpCreateUserEvent: 299,
    OpIsValidEvent: 300, OpSetUserEventStatus: 301, OpCaptureEventProfilingInfo: 302, OpGetDefaultQueue: 303,
    OpBuildNDRange: 304, OpAtomicFlagTestAndSet: 318, OpAtomicFlagClear: 319, OpSizeOf: 321,
    OpGroupNonUniformElect: 333, OpGroupNonUniformAll: 334, OpGroupNonUniformAny: 335, OpGroupNonUniformAllEqual: 336,
    OpGroupNonUniformBroadcast: 337, OpGroupNonUniformBroadcastFirst: 338, OpGroupNonUniformBallot: 339,
    OpGroupNonUniformInverseBallot: 340, OpGroupNonUniformBallotBitExtract: 341, OpGroupNonUniformBallotBitCount: 342,
    OpGroupNonUniformBallotFindLSB: 343, OpGroupNonUniformBallotFindMSB: 344, OpGroupNonUniformShuffle: 345,
    OpGroupNonUniformShuffleXor: 346, OpGroupNonUniformShuffleUp: 347, OpGroupNonUniformShuffleDown: 348,
    OpGroupNonUniformIAdd: 349, OpGroupNonUniformFAdd: 350, OpGroupNonUniformIMul: 351, OpGroupNonUniformFMul: 352,
    OpGroupNonUniformSMin: 353, OpGroupNonUniformUMin: 354, OpGroupNonUniformFMin: 355, OpGroupNonUniformSMax: 356,
    OpGroupNonUniformUMax: 357, OpGroupNonUniformFMax: 358, OpGroupNonUniformBitwiseAnd: 359,
    OpGroupNonUniformBitwiseOr: 360, OpGroupNonUniformBitwiseXor: 361, OpGroupNonUniformLogicalAnd: 362,
    OpGroupNonUniformLogicalOr: 363, OpGroupNonUniformLogicalXor: 364, OpPtrEqual: 401, OpPtrNotEqual: 402,
    OpPtrDiff: 403, OpUntypedAccessChainKHR: 4419, OpUntypedPrefetchKHR: 4426, OpFmaKHR: 4427,
    OpGroupNonUniformRotateKHR: 4431, OpSDot: 4450, OpUDot: 4451, OpSUDot: 4452, OpSDotAccSat: 4453,
    OpUDotAccSat: 4454, OpSUDotAccSat: 4455, OpReadClockKHR: 5056, OpAtomicFMinEXT: 5614, OpAtomicFMaxEXT: 5615,
    OpAssumeTrueKHR: 5630, OpExpectKHR: 5631, OpAtomicFAddEXT: 6035, OpGroupIMulKHR: 6401, OpGroupFMulKHR: 6402,
    OpGroupBitwiseAndKHR: 6403, OpGroupBitwiseOrKHR: 6404, OpGroupBitwiseXorKHR: 6405, OpGroupLogicalAndKHR: 6406,
    OpGroupLogicalOrKHR: 6407, OpGroupLogicalXorKHR: 6408}
  instruction.extended: {
    acos: 0, acosh: 1, acospi: 2, asin: 3, asinh: 4, asinpi: 5, atan: 6, atan2: 7, atanh: 8, atanpi: 9, atan2pi: 10,
    cbrt: 11, ceil: 12, copysign: 13, cos: 14, cosh: 15, cospi: 16, erfc: 17, erf: 18, exp: 19, exp2: 20, exp10: 21,
    expm1: 22, fabs: 23, fdim: 24, floor: 25, fma: 26, fmax: 27, fmin: 28, fmod: 29, fract: 30, frexp: 31, hypot: 32,
    ilogb: 33, ldexp: 34, lgamma: 35, lgamma_r: 36, log: 37, log2: 38, log10: 39, log1p: 40, logb: 41, mad: 42,
    maxmag: 43, minmag: 44, modf: 45, nan: 46, nextafter: 47, pow: 48, pown: 49, powr: 50, remainder: 51, remquo: 52,
    rint: 53, rootn: 54, round: 55, rsqrt: 56, sin: 57, sincos: 58, sinh: 59, sinpi: 60, sqrt: 61, tan: 62, tanh: 63,
    tanpi: 64, tgamma: 65, trunc: 66, half_cos: 67, half_divide: 68, half_exp: 69, half_exp2: 70, half_exp10: 71,
    half_log: 72, half_log2: 73, half_log10: 74, half_powr: 75, half_recip: 76, half_rsqrt: 77, half_sin: 78,
    half_sqrt: 79, half_tan: 80, native_cos: 81, native_divide: 82, native_exp: 83, native_exp2: 84, native_exp10: 85,
    native_log: 86, native_log2: 87, native_log10: 88, native_powr: 89, native_recip: 90, native_rsqrt: 91,
    native_sin: 92, native_sqrt: 93, native_tan: 94, fclamp: 95, degrees: 96, fmax_common: 97, fmin_common: 98,
    mix: 99, radians: 100, step: 101, smoothstep: 102, sign: 103, cross: 104, distance: 105, length: 106,
    normalize: 107, fast_distance: 108, fast_length: 109, fast_normalize: 110, s_abs: 141, s_abs_diff: 142,
    s_add_sat: 143, u_add_sat: 144, s_hadd: 145, u_hadd: 146, s_rhadd: 147, u_rhadd: 148, s_clamp: 149, u_clamp: 150,
    clz: 151, ctz: 152, s_mad_hi: 153, u_mad_sat: 154, s_mad_sat: 155, s_max: 156, u_max: 157, s_min: 158, u_min: 159,
    s_mul_hi: 160, rotate: 161, s_sub_sat: 162, u_sub_sat: 163, u_upsample: 164, s_upsample: 165, popcount: 166,
    s_mad24: 167, u_mad24: 168, s_mul24: 169, u_mul24: 170, vloadn: 171, vstoren: 172, vload_half: 173,
    vload_halfn: 174, vstore_half: 175, vstore_half_r: 176, vstore_halfn: 177, vstore_halfn_r: 178, vloada_halfn: 179,
    vstorea_halfn: 180, vstorea_halfn_r: 181, shuffle: 182, shuffle2: 183, printf: 184, prefetch: 185, bitselect: 186,
    select: 187, u_abs: 201, u_abs_diff: 202, u_mul_hi: 203, u_mad_hi: 204}
  instruction.builtin: {
    NumWorkgroups: 24, WorkgroupSize: 25, WorkgroupId: 26, LocalInvocationId: 27, GlobalInvocationId: 28,
    LocalInvocationIndex: 29, WorkDim: 30, GlobalSize: 31, EnqueuedWorkgroupSize: 32, GlobalOffset: 33,
    GlobalLinearId: 34, SubgroupSize: 36, SubgroupMaxSize: 37, NumSubgroups: 38, NumEnqueuedSubgroups: 39,
    SubgroupId: 40, SubgroupLocalInvocationId: 41, SubgroupEqMask: 4416, SubgroupGeMask: 4417, SubgroupGtMask: 4418,
    SubgroupLeMask: 4419, SubgroupLtMask: 4420}
  instruction.rounding: {RTE: 0, RTZ: 1, RTP: 2, RTN: 3}
  instruction.scope: {Device: 1, Workgroup: 2, Subgroup: 3}
  instruction.group_operation: {Reduce: 0, InclusiveScan: 1, ExclusiveScan: 2, ClusteredReduce: 3}
  instruction.capabilities: {
    Addresses: 4, Linkage: 5, Kernel: 6, Vector16: 7, Float16Buffer: 8, Float16: 9, Float64: 10, Int64: 11,
    Int64Atomics: 12, ImageBasic: 13, ImageReadWrite: 14, ImageMipmap: 15, Pipes: 17, Groups: 18, DeviceEnqueue: 19,
    LiteralSampler: 20, Int16: 22, GenericPointer: 38, Int8: 39, Sampled1D: 43, Image1D: 44, SampledBuffer: 46,
    ImageBuffer: 47, SubgroupDispatch: 58, NamedBarrier: 59, GroupNonUniform: 61, GroupNonUniformVote: 62,
    GroupNonUniformArithmetic: 63, GroupNonUniformBallot: 64, GroupNonUniformShuffle: 65,
    GroupNonUniformShuffleRelative: 66, GroupNonUniformClustered: 67, UntypedPointersKHR: 4473, ShaderClockKHR: 5055,
    AtomicFloat32MinMaxEXT: 5612, AtomicFloat64MinMaxEXT: 5613, AtomicFloat16MinMaxEXT: 5616, ExpectAssumeKHR: 5629,
    DotProductInput4x8Bit: 6017, DotProductInput4x8BitPacked: 6018, DotProduct: 6019, BitInstructions: 6025,
    GroupNonUniformRotateKHR: 6026, FMAKHR: 6030, AtomicFloat32AddEXT: 6033, AtomicFloat64AddEXT: 6034,
    AtomicFloat16AddEXT: 6095, GroupUniformArithmeticKHR: 6400}

spirv:
  # Each is the operand's kind and then the enumerant.
  operands: {
    ScopeCrossDevice: 0, ScopeDevice: 1, ScopeWorkgroup: 2, ScopeSubgroup: 3, ScopeInvocation: 4,
    MemorySemanticsRelaxed: 0, MemorySemanticsAcquire: 2, MemorySemanticsRelease: 4, MemorySemanticsAcquireRelease: 8,
    MemorySemanticsSequentiallyConsistent: 16, MemorySemanticsWorkgroupMemory: 256,
    MemorySemanticsCrossWorkgroupMemory: 512, MemorySemanticsImageMemory: 2048,
    ImageOperandsLod: 2, ImageOperandsGrad: 4, ImageOperandsSample: 64,
    StorageClassWorkgroup: 4, StorageClassCrossWorkgroup: 5, StorageClassFunction: 7, StorageClassGeneric: 8,
    DecorationSaturatedConversion: 28, DecorationFPRoundingMode: 39,
    SamplerAddressingModeNone: 0, SamplerAddressingModeClampToEdge: 1, SamplerAddressingModeClamp: 2,
    SamplerAddressingModeRepeat: 3, SamplerAddressingModeRepeatMirrored: 4, SamplerFilterModeLinear: 1,
    PackedVectorFormatPackedVectorFormat4x8Bit: 0}

  # An instruction needs these for the types that its overload spells.
  capabilities:
    image: ImageBasic
    read_write: ImageReadWrite
    image1d_t | image1d_array_t: Sampled1D
    image1d_buffer_t: SampledBuffer
    char | uchar: Int8
    short | ushort: Int16
    long | ulong: Int64
    half value: Float16
    half pointer: Float16Buffer
    double: Float64
    vector8 | vector16: Vector16
    generic: GenericPointer
    atomic_long | atomic_ulong | atomic_double: Int64Atomics
    pipe | reserve_id_t: Pipes
    queue_t | clk_event_t: DeviceEnqueue

  # Each type's declaration, less its ids.
  types:
    void: OpTypeVoid
    bool: OpTypeBool
    u<S>: OpTypeInt <S.bits>, 0
    <F>: OpTypeFloat <F.bits>
    <access> <image>: OpTypeImage <image.spirv>, 0, 0, <access.spirv>
    <access> pipe gentype: OpTypePipe <access.spirv>
    sampler_t: OpTypeSampler
    event_t: OpTypeEvent
    clk_event_t: OpTypeDeviceEvent
    reserve_id_t: OpTypeReserveId
    queue_t: OpTypeQueue
    constant void *: OpTypePointer 0
    local void *: OpTypePointer 4
    global void *: OpTypePointer 5
    private void *: OpTypePointer 7
    generic void *: OpTypePointer 8

  # The words that steps are made of, besides SPIR-V's instructions and the writer's own helpers.
  # Those that serve one chapter are in its file.
  steps:
    # Operands.
    widened(x): fit(like(x, returned), x)
    nonzero(x): OpINotEqual(like(bool, x), x, constant(x, 0))
    negative(x): OpSLessThan(like(bool, x), x, constant(x, 0))
    negated(x): OpFNegate(type(x), x)
    loaded(x): OpLoad(pointee(x), x)
    bits(x): OpBitcast(integers(x), x)
    pair(x): insert(fit(like(x, uint2), x), 1, after(x))
    triple(x): insert(insert(fit(like(x, uint3), x), 1, after(x)), 2, after(after(x)))
    insert(vector, n, x): OpCompositeInsert(type(vector), x, vector, literal(n))

    # Results. True is 1, or in a vector -1.
    truth(x): OpSelect(returned, x, constant(returned, pick(count(returned), 1, 1, -1)), constant(returned, 0))
    component(x, n): OpCompositeExtract(returned, x, literal(n))
    rounded(x, mode): OpDecorate(x, literal(DecorationFPRoundingMode), literal(mode)); x
    saturated(x): OpDecorate(x, literal(DecorationSaturatedConversion)); x

    # Masks. `flag` gives the value where x has the bit, and otherwise 0.
    or(a, b): OpBitwiseOr(uint, a, b)
    flag(x, bit, value): pick(OpBitwiseAnd(uint, x, bit), bit, value, 0)

  # The gate under which OpenCL promises a module each of these; ~ is always. An extension that has a
  # file of its own has its rows there.
  environment:
    capabilities:
      Addresses Linkage Kernel Int8 Int16 Vector16 Float16Buffer: ~
      Int64: int64
      Int64Atomics: cl_khr_int64_base_atomics or cl_khr_int64_extended_atomics
      Float16: cl_khr_fp16
      Float64: cl_khr_fp64
      GenericPointer: generic_space
      ImageBasic LiteralSampler Sampled1D Image1D SampledBuffer ImageBuffer: images
      ImageReadWrite: read_write_images
      ImageMipmap: cl_khr_mipmap_image_writes
      Pipes: __opencl_c_pipes
      DeviceEnqueue: __opencl_c_device_enqueue
      SubgroupDispatch: khr_subgroups
      NamedBarrier: cl_khr_subgroup_named_barrier
      Groups: subgroups or __opencl_c_work_group_collective_functions
      GroupNonUniform: cl_khr_subgroup_non_uniform_vote or cl_khr_subgroup_non_uniform_arithmetic or cl_khr_subgroup_ballot
        or cl_khr_subgroup_shuffle or cl_khr_subgroup_shuffle_relative or cl_khr_subgroup_clustered_reduce
        or cl_khr_subgroup_rotate
      ExpectAssumeKHR: cl_khr_expect_assume
      UntypedPointersKHR FMAKHR: cl_khr_spirv_queries
    extensions:
      OpenCL.std: ~
      OpenCL.DebugInfo.100: cl_khr_spirv_extended_debug_info
      SPV_KHR_linkonce_odr: cl_khr_spirv_linkonce_odr
      SPV_KHR_no_integer_wrap_decoration: cl_khr_spirv_no_integer_wrap_decoration
      SPV_KHR_expect_assume: cl_khr_expect_assume
    # No extension of OpenCL promises these. A driver can only list them.
    queried_extensions:
      SPV_KHR_untyped_pointers SPV_KHR_fma SPV_KHR_non_semantic_info: cl_khr_spirv_queries
    variables:
      CrossWorkgroup: __opencl_c_program_scope_global_variables
    scopes:
      Workgroup: ~
      Invocation: CL2.0
      Subgroup: subgroups
      Device: __opencl_c_atomic_scope_device
      CrossDevice: __opencl_c_atomic_scope_all_devices
    # Every device can fence with acquire and release, but not every one has such atomics.
    atomic_orders:
      Relaxed: ~
      Acquire Release AcquireRelease: __opencl_c_atomic_order_acq_rel
      SequentiallyConsistent: __opencl_c_atomic_order_seq_cst
    fence_orders:
      Relaxed Acquire Release AcquireRelease: ~
      SequentiallyConsistent: __opencl_c_atomic_order_seq_cst

  # Other ways to say the same.
  synonyms:
    OpBitCount: popcount
    OpFmaKHR: fma
    OpImageQuerySizeLod: OpImageQuerySize # on a multisample image, as the OpenCL environment lists it
    OpLessOrGreater: OpFOrdNotEqual
    OpUntypedPrefetchKHR: prefetch
