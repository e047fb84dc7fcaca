# An overlay with each kind of constant.
format: 1
flags: [cl_zeta_lanes]
types:
  enum:
  - [name,      of,   requires]
  - [zeta_mode, uint, cl_zeta_lanes]
constants:
- [name,              type,         value,                                  requires]
- [ZETA_FAST,         zeta_mode,    0,                                      ~]
- [ZETA_EXACT,        zeta_mode,    ZETA_FAST + 1,                          ~]
- [ZETA_LANES,        int,          32,                                     cl_zeta_lanes]
- [ZETA_MASK,         uint,         1 << 31 | 1,                            cl_zeta_lanes]
- [ZETA_LEAST,        long,         -0x8000000000000000,                    cl_zeta_lanes]
- [ZETA_SMALL,        uchar,        200,                                    cl_zeta_lanes]
- [ZETA_GAIN,         float,        -1.5,                                   cl_zeta_lanes]
- [ZETA_AXIS,         float2,       "0.0f, 1.0f",                           cl_zeta_lanes]
- [ZETA_SAMPLER,      sampler_t,    CLK_FILTER_LINEAR | CLK_ADDRESS_REPEAT, cl_zeta_lanes]
- [memory_scope_zeta, memory_scope, 7,                                      cl_zeta_lanes]
macros:
- {requires: cl_zeta_lanes, values: {ZETA_TWICE(x): (2 * (x))}}
builtins:
- requires: cl_zeta_lanes
  declare:
  - float zeta_lane(float x, constexpr uint lane, zeta_mode mode)
  - check: one_type
    declare: gentype zeta_swap(global gentype *p, gentype value)
clang: {left_out: [zeta_swap]}
