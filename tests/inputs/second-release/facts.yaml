format: 1
enumerations:
  check: {one_type: 1}
  family: {frozen: 1}
  traits.rounding: {RTZ: 1}
  traits.scope: {Subgroup: 3}
  traits.group_operation: {Reduce: 0}
  traits.operator: {add: 1}
  instruction.op: {OpExtInst: 12, OpTypeInt: 21, OpTypeFloat: 22, OpLoad: 61, OpImageSampleExplicitLod: 88,
    OpBitCount: 205, OpGroupIAdd: 264}
  instruction.extended: {rootn: 53}
  instruction.builtin: {GlobalInvocationId: 28}
  instruction.scope: {Subgroup: 3}
  instruction.group_operation: {Reduce: 0}
  instruction.rounding: {RTZ: 1}
  instruction.capabilities: {Kernel: 6, ImageBasic: 13, Groups: 18}
capabilities: {image: ImageBasic}
spirv:
  capabilities: {float: Kernel}
  types: {uint: "OpTypeInt 32, 0", float: OpTypeFloat 32}
  operands: {ImageOperandsLod: 2}
  synonyms: {OpBitCount: rootn}

annotate:
- match: frozen_root(floating scalar value, integer)
  returns: float
  summary: Takes a root.
  topic: Frozen Functions
  section: roots
  deprecated: CL2.0
  family: frozen
  traits: {width: 4, saturated: yes, rounding: RTZ}
  instruction: {op: OpExtInst, extended: rootn, rounding: RTZ, saturated: yes, ordinary: yes}
- match: frozen_s*
  uses: signed
  convergent: yes
  constant_params: [0]
  target_symbols: __frozen_sum
  traits: {scope: Subgroup, group_operation: Reduce, operator: add}
  instruction: {op: OpGroupIAdd, scope: Subgroup, group_operation: Reduce,
    operands: scope group_operation arg0, capabilities: Groups, extensions: SPV_FROZEN}
- {match: frozen_id, instruction: {op: OpLoad, builtin: GlobalInvocationId, result: elements3, component: 0}}
- match: "frozen_read(_, sampler_t, ...)"
  spirv: {op: OpImageSampleExplicitLod, operands: Lod, texel: float}
  instruction: {operands: sampled0 arg2 image_operands float_zero}
- {match: frozen_call, check: one_type, lowered: __frozen_call}
