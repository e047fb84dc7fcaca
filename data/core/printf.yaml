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

annotate:
- match: printf
  summary: Prints values, vectors too (%v4hlf), by a format that is known at compile time; unlike C's, it gives 0 on
    success and -1 on failure.

# SPIR-V.
- {instruction: {op: OpExtInst, extended: printf, operands: arg0 rest}, match: printf}
