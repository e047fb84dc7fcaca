# Printing from a kernel.
format: 1

builtins:
- topic: printf
  family: printf
  section: printf
  requires: CL1.2 or cl_amd_printf or cl_arm_printf
  linkage: c
  constant_params: 0
  target_symbols: __printf_alloc
  declare: int printf(const constant char *format, ...)

describe:
- section: printf
  names:
    cl_amd_printf: AMD's printf, for versions before OpenCL C 1.2.
- section: https://registry.khronos.org/OpenCL/extensions/arm/cl_arm_printf.html
  names:
    cl_arm_printf: Arm's printf, which works before OpenCL C 1.2 and sends its output to a callback on the host.

annotate:
- match: printf
  summary: Prints values, vectors too (%v4hlf), by a format that is known at compile time; unlike C's, it gives 0 on
    success and -1 on failure.
  keywords: [print, debug output, formatted output, debugPrintfEXT]

# SPIR-V.
- {instruction: {op: OpExtInst, extended: printf, operands: arg0 rest}, match: printf}
