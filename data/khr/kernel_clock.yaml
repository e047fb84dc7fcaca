# cl_khr_kernel_clock: reading a clock. Each scope has a feature of its own.
format: 1

sets:
  clock_scope: [[name, scope], [device, Device], [work_group, Workgroup], [sub_group, Subgroup]]

builtins:
- topic: Kernel Clock Functions
  family: clock
  section: kernel-clock-functions
  requires: cl_khr_kernel_clock and __opencl_c_kernel_clock_scope_<clock>
  for:
    clock: [[name, scope, requires], [device, Device, ~], [work_group, Workgroup, ~], [sub_group, Subgroup, khr_subgroups]]
  traits: {scope: <clock.scope>}
  declare:
  - ulong clock_read_<clock>(void)
  - uint2 clock_read_hilo_<clock>(void)

spirv:
  environment:
    capabilities:
      ShaderClockKHR: cl_khr_kernel_clock
    extensions:
      SPV_KHR_shader_clock: cl_khr_kernel_clock

describe:
- section: cl_khr_kernel_clock
  names:
    cl_khr_kernel_clock: Adds reading a clock from a kernel, for each scope that the device has a feature for.
    __opencl_c_kernel_clock_scope_device: The feature of a clock that all the work-items on a device share.
    __opencl_c_kernel_clock_scope_work_group: The feature of a clock that a work-group shares.
    __opencl_c_kernel_clock_scope_sub_group: The feature of a clock that a sub-group shares.

annotate:
- for:
    scope: [[name, owner], [device, device], [work_group, work-group], [sub_group, sub-group]]
  match:
  - match: clock_read_<scope>
    summary: Reads the tick count of the clock with <scope.owner> scope; its rate may vary, and it may wrap.
    keywords: [timer, timestamp, cycle counter]
  - match: clock_read_hilo_<scope>
    summary: Reads the tick count of the clock with <scope.owner> scope as two 32-bit halves, .lo and .hi; its rate may
      vary, and it may wrap.
- {match: clock_read_device, keywords: [globaltimer, clockRealtimeEXT]}
- {match: clock_read_work_group, keywords: [clock64]}
- {match: clock_read_sub_group, keywords: [clock64, clockARB]}
- {match: clock_read_hilo_device, keywords: [clockRealtime2x32EXT]}
- {match: [clock_read_hilo_work_group, clock_read_hilo_sub_group], keywords: [clock2x32ARB]}

# SPIR-V.
- instruction: {op: OpReadClockKHR, scope: <clock_scope.scope>, operands: scope,
    capabilities: ShaderClockKHR, extensions: SPV_KHR_shader_clock}
  match: clock_read_<|hilo_><clock_scope>
