# The orders and data types of an image's channels. They have the numbers of the host's constants.
format: 1

constants:
- type: int
  in_clang: always
  values: {CLK_R: 0x10B0, CLK_A: 0x10B1, CLK_RG: 0x10B2, CLK_RA: 0x10B3, CLK_RGB: 0x10B4, CLK_RGBA: 0x10B5,
    CLK_BGRA: 0x10B6, CLK_ARGB: 0x10B7, CLK_INTENSITY: 0x10B8, CLK_LUMINANCE: 0x10B9,
    CLK_SNORM_INT8: 0x10D0, CLK_SNORM_INT16: 0x10D1, CLK_UNORM_INT8: 0x10D2, CLK_UNORM_INT16: 0x10D3,
    CLK_UNORM_SHORT_565: 0x10D4, CLK_UNORM_SHORT_555: 0x10D5, CLK_UNORM_INT_101010: 0x10D6,
    CLK_SIGNED_INT8: 0x10D7, CLK_SIGNED_INT16: 0x10D8, CLK_SIGNED_INT32: 0x10D9, CLK_UNSIGNED_INT8: 0x10DA,
    CLK_UNSIGNED_INT16: 0x10DB, CLK_UNSIGNED_INT32: 0x10DC, CLK_HALF_FLOAT: 0x10DD, CLK_FLOAT: 0x10DE}
- {type: int, requires: CL1.1, in_clang: always, values: {CLK_Rx: 0x10BA, CLK_RGx: 0x10BB, CLK_RGBx: 0x10BC}}
- {type: int, requires: depth_images, in_clang: always, values: {CLK_DEPTH: 0x10BD}}
- type: int
  requires: cl_khr_gl_depth_images
  in_clang: always
  values: {CLK_DEPTH_STENCIL: 0x10BE, CLK_UNORM_INT24: 0x10DF}
- type: int
  requires: CL2.0
  in_clang: yes
  values: {CLK_sRGB: 0x10BF, CLK_sRGBx: 0x10C0, CLK_sRGBA: 0x10C1, CLK_sBGRA: 0x10C2, CLK_ABGR: 0x10C3}
- {type: int, requires: CL3.0, in_clang: yes, values: {CLK_UNORM_INT_101010_2: 0x10E0}}
- type: int
  requires: __opencl_c_ext_image_raw10_raw12
  in_clang: yes
  values: {CLK_UNSIGNED_INT_RAW10_EXT: 0x10E3, CLK_UNSIGNED_INT_RAW12_EXT: 0x10E4}
- {type: int, requires: __opencl_c_ext_image_unorm_int_2_101010, in_clang: yes, values: {CLK_UNORM_INT_2_101010_EXT: 0x10E5}}
- type: int
  requires: __opencl_c_ext_image_unsigned_10x6_12x4_14x2
  in_clang: yes
  values: {CLK_UNSIGNED_INT10X6_EXT: 0x10E6, CLK_UNSIGNED_INT12X4_EXT: 0x10E7, CLK_UNSIGNED_INT14X2_EXT: 0x10E8,
    CLK_UNORM_10X6_EXT: 0x10E1, CLK_UNORM_12X4_EXT: 0x10E9, CLK_UNORM_14X2_EXT: 0x10EA}
# The specification spells the last three in two ways, and Clang has only the first.
- type: int
  requires: __opencl_c_ext_image_unsigned_10x6_12x4_14x2
  values: {CLK_UNORM_INT10X6_EXT: 0x10E1, CLK_UNORM_INT12X4_EXT: 0x10E9, CLK_UNORM_INT14X2_EXT: 0x10EA}
