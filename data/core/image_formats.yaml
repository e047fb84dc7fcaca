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

describe:
- section: mapping-image-channels-to-color-values-returned-by-read_image-and-color-values-passed-to-write_image-to-image-channels
  for:
    padded: [[name, reads], [R, "r, 0, 0"], [RG, "r, g, 0"], [RGB, "r, g, b"]]
    four: [RGBA, BGRA, ARGB, ABGR]
    srgb: [RGBA, BGRA]
  names:
    CLK_<padded>: The channel order <padded>, which reads as (<padded.reads>, 1).
    CLK_<padded>x: The channel order <padded> with a padding channel, which reads as (<padded.reads>, 1) and has a
      border alpha of 0.
    CLK_A: The channel order with alpha alone, which reads as (0, 0, 0, a).
    CLK_RA: The channel order with red and alpha, which reads as (r, 0, 0, a).
    CLK_<four>: The channel order with four channels stored as <four>, which reads as (r, g, b, a).
    CLK_INTENSITY: The channel order with one intensity, which reads as (I, I, I, I).
    CLK_LUMINANCE: The channel order with one grey level, which reads as (L, L, L, 1).
    CLK_DEPTH: The channel order of a depth image, which reads as one float.
    CLK_DEPTH_STENCIL: The channel order of a depth and stencil image shared with OpenGL, of which a read gives the
      depth.
    CLK_sRGB: The channel order RGB in the sRGB colour space, which a read converts to linear RGB.
    CLK_sRGBx: The channel order RGB and a padding channel in the sRGB colour space, which a read converts to linear
      RGB.
    CLK_s<srgb>: The channel order <srgb> in the sRGB colour space, which a read converts to linear RGB, leaving alpha
      as it is.
- section: conversion-rules
  for:
    small: [8, 16]
    bits: [8, 16, 32]
    high: [[name, bits], [10X6, 10], [12X4, 12], [14X2, 14]]
    is: [The channel data type of]
  names:
    CLK_UNORM_INT<small>: <is> unsigned <small>-bit integers, which read as floats from 0 to 1.
    CLK_SNORM_INT<small>: <is> signed <small>-bit integers, which read as floats from -1 to 1.
    CLK_UNORM_INT24: <is> a 24-bit depth, which reads as a float from 0 to 1.
    CLK_UNORM_SHORT_565: <is> RGB packed in 16 bits as 5, 6 and 5, which read as floats from 0 to 1.
    CLK_UNORM_SHORT_555: <is> RGB packed in 16 bits as 5 each, which read as floats from 0 to 1.
    CLK_UNORM_INT_101010: <is> RGB packed in 32 bits as 10 each, which read as floats from 0 to 1.
    CLK_UNORM_INT_101010_2: <is> three 10-bit colours above a 2-bit alpha, which read as floats from 0 to 1.
    CLK_UNORM_INT_2_101010_EXT: <is> a 2-bit alpha above three 10-bit colours, which read as floats from 0 to 1.
    CLK_SIGNED_INT<bits>: <is> signed <bits>-bit integers, for read_imagei and write_imagei.
    CLK_UNSIGNED_INT<bits>: <is> unsigned <bits>-bit integers, for read_imageui and write_imageui.
    CLK_HALF_FLOAT: <is> 16-bit floating-point numbers.
    CLK_FLOAT: <is> 32-bit floating-point numbers.
    CLK_UNSIGNED_INT<high>_EXT: <is> unsigned <high.bits>-bit integers padded to 16 bits, for read_imageui and
      write_imageui.
    CLK_UNORM_<|INT><high>_EXT: <is> unsigned <high.bits>-bit integers padded to 16 bits, which read as floats from 0 to
      1.
- section: https://registry.khronos.org/OpenCL/extensions/ext/cl_ext_image_raw10_raw12.html
  for: {bits: [10, 12]}
  names:
    CLK_UNSIGNED_INT_RAW<bits>_EXT: The channel data type of densely packed unsigned <bits>-bit integers, as a camera's
      sensor gives them.
    <cl|__opencl_c>_ext_image_raw10_raw12: Adds the RAW10 and RAW12 image formats of camera sensors.
- section: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_ext_image_<format>
  for:
    format:
    - [name,                    adds]
    - [unorm_int_2_101010,      an image format with a 2-bit alpha above three 10-bit colours]
    - [unsigned_10x6_12x4_14x2, "image formats whose channels have 10, 12 or 14 bits, padded to 16"]
  names:
    <cl|__opencl_c>_ext_image_<format>: Adds <format.adds>.
