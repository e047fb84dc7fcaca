# A vendor's overlay with types that Clang lacks, and flags that are not always on.
format: 1
flags:
- cl_acme_rays
- {name: cl_acme_half_rays, needs: cl_khr_fp16}
- {name: cl_acme_late_rays, since: CL3.0}
types:
  opaque:
  - [name,         mangled,  requires]
  - [acme_ray_t,   acme_ray, cl_acme_rays]
  - [acme_scene_t, ~,        cl_acme_rays]
  enum:
  - [name,      of,   requires]
  - [acme_mode, uint, cl_acme_rays]
  typedef:
  - [name,       of,         of64]
  - [acme_index, uint,       ulong]
  - [acme_beam,  acme_ray_t, ~]
builtins:
- requires: cl_acme_rays
  declare:
  - acme_ray_t acme_cast(acme_scene_t scene, float3 origin, acme_mode mode)
  - acme_index acme_hit(acme_ray_t ray, acme_beam other, global acme_ray_t *next)
- linkage: c
  declare: void acme_trace(int level)
