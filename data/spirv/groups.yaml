# The instructions that a work-group or a sub-group carries out together.
format: 1

sets:
  basic_operator:
  - [name, op,   type]
  - [add,  IAdd, integer]
  - [add,  FAdd, floating]
  - [min,  SMin, signed]
  - [min,  UMin, unsigned]
  - [min,  FMin, floating]
  - [max,  SMax, signed]
  - [max,  UMax, unsigned]
  - [max,  FMax, floating]
  further_operator:
  - [name,        op,         type,     value,    result]
  - [mul,         IMul,       integer,  arg0,     ""]
  - [mul,         FMul,       floating, arg0,     ""]
  - [and,         BitwiseAnd, _,        arg0,     ""]
  - [or,          BitwiseOr,  _,        arg0,     ""]
  - [xor,         BitwiseXor, _,        arg0,     ""]
  - [logical_and, LogicalAnd, _,        nonzero0, bool]
  - [logical_or,  LogicalOr,  _,        nonzero0, bool]
  - [logical_xor, LogicalXor, _,        nonzero0, bool]

annotate:
- for: {basic: basic_operator, further: further_operator, vote: [[name, op], [all, All], [any, Any]]}
  match:
  - instruction: {scope: <any_group.scope>, capabilities: Groups}
    match:
    - {instruction: {op: OpGroup<vote.op>, operands: scope nonzero0, result: bool}, match: <any_group>_<vote>}
    - {instruction: {op: OpGroupBroadcast, operands: scope arg0 arg1}, match: "<any_group>_broadcast(_, _)"}
    - instruction: {op: OpGroup<basic.op>, group_operation: <combining.operation>, operands: scope group_operation arg0,
        capabilities: Groups Kernel}
      match: <any_group>_<combining>_<basic>(<basic.type>)
  - instruction: {op: OpGroupBroadcast, scope: Workgroup, capabilities: Groups}
    match:
    - {instruction: {operands: scope arg0 pair1}, match: "work_group_broadcast(_, _, _)"}
    - {instruction: {operands: scope arg0 triple1}, match: "work_group_broadcast(_, _, _, _)"}
  - instruction:
      op: OpGroup<further.op>KHR
      scope: Workgroup
      group_operation: <combining.operation>
      operands: scope group_operation <further.value>
      result: <further.result>
      capabilities: GroupUniformArithmeticKHR Kernel
      extensions: SPV_KHR_uniform_group_instructions
    match: work_group_<combining>_<further>(<further.type>)

  - instruction: {scope: Subgroup}
    for:
      kind:
      - [name,                       operation,       cluster, capability]
      - [non_uniform_reduce,         Reduce,          "",      Arithmetic]
      - [non_uniform_scan_inclusive, InclusiveScan,   "",      Arithmetic]
      - [non_uniform_scan_exclusive, ExclusiveScan,   "",      Arithmetic]
      - [clustered_reduce,           ClusteredReduce, arg1,    Clustered]
    match:
    - instruction: {group_operation: <kind.operation>, capabilities: GroupNonUniform<kind.capability>}
      match:
      - instruction: {op: OpGroupNonUniform<basic.op>, operands: scope group_operation arg0 <kind.cluster>}
        match: sub_group_<kind>_<basic>(<basic.type>, ...)
      - instruction:
          op: OpGroupNonUniform<further.op>
          operands: scope group_operation <further.value> <kind.cluster>
          result: <further.result>
        match: sub_group_<kind>_<further>(<further.type>, ...)

- for:
    call:
    - [name,                  op,               operands,       result, capability]
    - [elect,                 Elect,            "",             bool,   ""]
    - [non_uniform_all,       All,              nonzero0,       bool,   Vote]
    - [non_uniform_any,       Any,              nonzero0,       bool,   Vote]
    - [non_uniform_all_equal, AllEqual,         arg0,           bool,   Vote]
    - [non_uniform_broadcast, Broadcast,        arg0 arg1,      "",     Ballot]
    - [broadcast_first,       BroadcastFirst,   arg0,           "",     Ballot]
    - [ballot,                Ballot,           nonzero0,       "",     Ballot]
    - [inverse_ballot,        InverseBallot,    arg0,           bool,   Ballot]
    - [ballot_bit_extract,    BallotBitExtract, arg0 arg1,      bool,   Ballot]
    - [ballot_find_lsb,       BallotFindLSB,    arg0,           "",     Ballot]
    - [ballot_find_msb,       BallotFindMSB,    arg0,           "",     Ballot]
    - [shuffle,               Shuffle,          arg0 arg1,      "",     Shuffle]
    - [shuffle_xor,           ShuffleXor,       arg0 arg1,      "",     Shuffle]
    - [shuffle_up,            ShuffleUp,        arg0 arg1,      "",     ShuffleRelative]
    - [shuffle_down,          ShuffleDown,      arg0 arg1,      "",     ShuffleRelative]
    - [rotate,                RotateKHR,        arg0 arg1,      "",     RotateKHR]
    - [clustered_rotate,      RotateKHR,        arg0 arg1 arg2, "",     RotateKHR]
  instruction:
    op: OpGroupNonUniform<call.op>
    scope: Subgroup
    operands: scope <call.operands>
    result: <call.result>
    capabilities: GroupNonUniform<call.capability>
  match: sub_group_<call>
- {instruction: {extensions: SPV_KHR_subgroup_rotate}, match: sub_group_<|clustered_>rotate}

- instruction: {capabilities: GroupNonUniformBallot}
  match:
  - for: {count: [[name, operation], [bit_count, Reduce], [inclusive_scan, InclusiveScan], [exclusive_scan, ExclusiveScan]]}
    instruction: {op: OpGroupNonUniformBallotBitCount, scope: Subgroup, group_operation: <count.operation>,
      operands: scope group_operation arg0}
    match: sub_group_ballot_<count>
  - for: {test: [[name, variable], [eq, Eq], [ge, Ge], [gt, Gt], [le, Le], [lt, Lt]]}
    instruction: {op: OpLoad, builtin: Subgroup<test.variable>Mask}
    match: get_sub_group_<test>_mask
