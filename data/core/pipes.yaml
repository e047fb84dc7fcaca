# Pipes. A packet may be of any type, so the compiler checks these calls and lowers them.
format: 1

constants:
- type: reserve_id_t
  in_clang: CL2.0
  clang_value: (__builtin_astype((void *)__SIZE_MAX__, reserve_id_t))
  values: {CLK_NULL_RESERVE_ID: ~(size_t)0}

builtins:
- topic: Pipe Functions
  family: pipe
  section: pipe-functions
  for:
    end: [[name, access, const, suffix], [read, read_only, "", ro], [write, write_only, const, wo]]
    group:
    - [name,        scope,     together, section,              requires]
    - ["",          "",        "",       pipe-functions,       ~]
    - [work_group_, Workgroup, yes,      pipe-functions,       ~]
    - [sub_group_,  Subgroup,  yes,      table-pipe-functions, khr_subgroups]
    count: [num, max]
  declare:
  - check: one_type any_space exact
    declare:
    - lowered: __<end>_pipe_2
      declare: int <end>_pipe(<end.access> pipe gentype p, <end.const> generic gentype *ptr)
    - lowered: __<end>_pipe_4
      declare: int <end>_pipe(<end.access> pipe gentype p, reserve_id_t reserve_id, uint index, <end.const> generic gentype *ptr)
    - section: <group.section>
      traits: {scope: <group.scope>}
      convergent: <group.together>
      declare:
      - lowered: __<group>reserve_<end>_pipe
        declare: reserve_id_t <group>reserve_<end>_pipe(<end.access> pipe gentype p, uint num_packets)
      - lowered: __<group>commit_<end>_pipe
        declare: void <group>commit_<end>_pipe(<end.access> pipe gentype p, reserve_id_t reserve_id)
    - lowered: __get_pipe_<count>_packets_<end.suffix>
      declare: uint get_pipe_<count>_packets(<end.access> pipe gentype p)
  - bool is_valid_reserve_id(reserve_id_t reserve_id)

describe:
- section: pipe-functions
  names:
    __opencl_c_pipes: The feature of pipes, which are queues of packets between kernels.
    reserve_id_t: Identifies a reservation of packets in a pipe.
    CLK_NULL_RESERVE_ID: The reservation that is not valid.

annotate:
- match: read_pipe(_, _)
  summary: Reads the next packet out of a pipe into *ptr; gives 0, or without waiting a negative value if the pipe is
    empty.
  keywords: [FIFO, pop, dequeue, channel read]
- match: write_pipe(_, _)
  summary: Writes the packet at ptr to the end of a pipe; gives 0, or without waiting a negative value if the pipe is
    full.
  keywords: [FIFO, push, channel write]
- match: read_pipe(_, _, _, _)
  summary: Copies packet index of a reservation into *ptr, and gives 0 on success; index must lie inside the
    reservation.
- match: write_pipe(_, _, _, _)
  summary: Fills packet index of a reservation from *ptr, and gives 0 on success; index must lie inside the reservation.
- match: reserve_read_pipe
  summary: Reserves num_packets packets for this work-item to read; the reservation may fail, and a valid one must be
    committed.
- match: reserve_write_pipe
  summary: Reserves room for this work-item to write num_packets packets; the reservation may fail, and a valid one
    must be committed.
- {match: commit_read_pipe, summary: "Commits a read reservation, which removes its packets from the pipe."}
- match: commit_write_pipe
  summary: Commits a write reservation, which adds its packets to the pipe as one run; any that were not written are
    undefined.
- for: {group: [[name, members], [work_group_reserve_read_pipe, work-group], [sub_group_reserve_read_pipe, sub-group]]}
  match: <group>
  summary: Reserves num_packets packets for the <group.members> to read; all of it must make the call with the same
    arguments.
- for: {group: [[name, members], [work_group_reserve_write_pipe, work-group], [sub_group_reserve_write_pipe, sub-group]]}
  match: <group>
  summary: Reserves room for the <group.members> to write num_packets packets; all of it must make the call with the
    same arguments.
- for: {group: [[name, members], [work_group_commit_read_pipe, work-group], [sub_group_commit_read_pipe, sub-group]]}
  match: <group>
  summary: Commits a <group.members>'s read reservation and removes its packets; all of the <group.members> must make
    the call with the same arguments.
- for: {group: [[name, members], [work_group_commit_write_pipe, work-group], [sub_group_commit_write_pipe, sub-group]]}
  match: <group>
  summary: Commits a <group.members>'s write reservation and adds its packets to the pipe; all of the <group.members>
    must make the call with the same arguments.
- {match: is_valid_reserve_id, summary: Tells whether an attempt to reserve packets succeeded.}
- match: get_pipe_num_packets
  summary: Tells how many packets a pipe holds; the answer may be out of date as soon as it is given.
- match: get_pipe_max_packets
  summary: Gives a pipe's capacity, the number of packets that it was created to hold.

# SPIR-V. The compiler adds the size and the alignment of a packet.
- for: {end: [[name, op], [read, Read], [write, Write]], count: [[name, op], [num, Num], [max, Max]]}
  instruction: {capabilities: Pipes}
  match:
  - instruction: {operands: arg0 arg1 other other}
    match:
    - {instruction: {op: Op<end.op>Pipe}, match: "<end>_pipe(_, _)"}
    - {instruction: {op: OpReserve<end.op>PipePackets}, match: reserve_<end>_pipe}
    - {instruction: {op: OpCommit<end.op>Pipe}, match: commit_<end>_pipe}
  - instruction: {op: OpReserved<end.op>Pipe, operands: arg0 arg1 arg2 arg3 other other}
    match: <end>_pipe(_, _, _, _)
  - instruction: {scope: <any_group.scope>, operands: scope arg0 arg1 other other}
    match:
    - {instruction: {op: OpGroupReserve<end.op>PipePackets}, match: <any_group>_reserve_<end>_pipe}
    - {instruction: {op: OpGroupCommit<end.op>Pipe}, match: <any_group>_commit_<end>_pipe}
  - {instruction: {op: OpGet<count.op>PipePackets, operands: arg0 other other}, match: get_pipe_<count>_packets}
  - {instruction: {op: OpIsValidReserveId}, match: is_valid_reserve_id}
