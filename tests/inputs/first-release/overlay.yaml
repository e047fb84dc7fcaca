format: 1
targets:
- [name,    pointer, private, global, constant, local, generic]
- [riscv64, 64,      "",      AS1,    AS2,      AS3,   AS4]
- [arm64,   32,      "",      AS7,    AS2,      AS3,   AS4]
flags:
- cl_amd_fp64
- {name: cles_khr_2d_image_array_writes, since: CL2.0}
- cl_acme
- cl_khr_icd
gates:
  ADDED: CL2.0
types:
  opaque: [CLK_R, cl_amd_printf]
sets:
  rounding: [_near]
limits:
- [name, counts, minimum]
- [CL_DEVICE_MAX_CONSTANT_ARGS, constant, 2]
builtins:
- {requires: cl_amd_fp64, declare: int acme_wide(global int *p)}
- {requires: cles_khr_2d_image_array_writes, declare: int acme_layer(CLK_R r)}
- {requires: ADDED and cl_khr_icd, declare: int acme_late<rounding>(cl_amd_printf x)}
- int M_PI(int x)
- {requires: not CL1.2, linkage: c, declare: "int printf(const constant char *format, ...)"}
- {requires: not CL2.0, declare: "long dot(char4 a, char4 b)"}
- {requires: CL2.0, declare: "long atomic_add(volatile generic int *p, int value)"}
