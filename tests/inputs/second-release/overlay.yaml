format: 1
flags:
- cl_ext_atomic_counters_32
- {name: cl_ext_atomic_counters_64, since: CL1.2}
- cl_khr_spirv_queries
- {name: __no_image3d, preset: on}
gates: {atomic_counters: cl_ext_atomic_counters_32 and CL1.1}
types:
  opaque: [[name, requires], [counter32_t, atomic_counters], [counter64_t, cl_ext_atomic_counters_64]]
  typedef: [[name, of], [schar, char], [vector, int]]
sets:
  atomic_form: [[name, steps, keywords], [inc, up, more], [dec, down, less]]
builtins:
- int atomic_<atomic_form>(counter32_t counter)
- ulong atomic_<atomic_form>(counter64_t counter)
- int <accuracy|elementwise|noreturn|describe|sampler>(schar x)
- int acme_<atomic_form.steps>(vector x)
- requires: __EMBEDDED_PROFILE__ and CL2.0 and not __opencl_c_int64 and not cl_khr_spirv_queries
  declare: int acme_small(int x)
