# What the image types and functions mean, and their SPIR-V. ../builtins.yaml declares them.
format: 1

spirv:
  steps:
    sampled(x): OpSampledImage(OpTypeSampledImage(type(x)), x, argument(sampler_t))
    # From SPIR-V 1.4 on, the mask of image operands can tell the sign of an integer texel.
    signed_mask(plain, signed): pick(allows(1.4), 0, plain, signed)

describe:
- section: other-built-in-data-types
  keywords: texture
  names:
    image1d_t: A 1D image, one row of texels.
    image1d_array_t: An array of 1D images of one size and format, indexed by layer.
    image1d_buffer_t: A 1D image over a buffer's memory, which can be read only without a sampler.
    image2d_t: A 2D image; like every image, it is a function's parameter, and only the image functions reach its
      texels.
    image2d_array_t: An array of 2D images of one size and format, indexed by layer.
    image2d_depth_t: A 2D depth image, each of whose texels is one float.
    image2d_array_depth_t: An array of 2D depth images, indexed by layer.
    image2d_msaa_t: A 2D multisample image shared with OpenGL, which has several samples in each texel.
    image2d_array_msaa_t: An array of 2D multisample images shared with OpenGL.
    image2d_msaa_depth_t: A 2D multisample depth image shared with OpenGL.
    image2d_array_msaa_depth_t: An array of 2D multisample depth images shared with OpenGL.
    image3d_t: A 3D image, or volume; writing one needs cl_khr_3d_image_writes.
- section: features
  names:
    __opencl_c_images: The feature of images and samplers, and of the functions that take them.
    __opencl_c_3d_image_writes: The feature of writing to 3D images.
    __opencl_c_read_write_images: The feature of read_write images, which one kernel can both read and write.
- section: preprocessor-directives-and-macros
  names:
    __IMAGE_SUPPORT__: Is 1 on a device that has images, and otherwise undefined.
- section: <extension>
  for:
    extension:
    - [name,                       adds]
    - [cl_khr_3d_image_writes,     writing to 3D images]
    - [cl_khr_depth_images,        "2D depth images, and arrays of them"]
    - [cl_khr_gl_msaa_sharing,     "multisample images shared with OpenGL, and reading their samples"]
    - [cl_khr_mipmap_image,        "mipmaps, and reading them at a level of detail or by gradients"]
    - [cl_khr_mipmap_image_writes, writing to a chosen level of a mipmap]
    - [cl_khr_srgb_image_writes,   "writing to sRGB images, with the conversion from linear RGB"]
  names:
    <extension>: Adds <extension.adds>.
- section: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_gl_depth_images
  names:
    cl_khr_gl_depth_images: Adds depth and depth-stencil images shared with OpenGL.
- section: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#opencl-embedded-profile
  names:
    cles_khr_2d_image_array_writes: Lets an embedded device write to 2D image arrays before OpenCL 2.0.
    __no_image3d: Stands for an embedded device without 3D images; it is this library's name, and no compiler defines
      it.

annotate:
- for:
    texel:
    - [name, values,            formats]
    - [f,    floats,            a normalised or floating-point]
    - [h,    halves,            a normalised or half-float]
    - [i,    signed integers,   a signed integer]
    - [ui,   unsigned integers, an unsigned integer]
    colours: [image1d_t | image1d_array_t | image1d_buffer_t | image2d_t | image2d_array_t | image3d_t]
    depths: [image2d_depth_t | image2d_array_depth_t]
    whole: [integer coordinates need an unnormalised sampler that does not repeat]
  match:
  - where: {texel: [f, h]}
    match: read_image<texel>(<colours>, sampler_t, _)
    summary: Samples an image of <texel.formats> format at coord, as <texel.values>; <whole> and has the nearest filter.
  - where: {texel: [i, ui]}
    match: read_image<texel>(_, sampler_t, _)
    summary: Samples an image of <texel.formats> format at coord; the filter must be nearest, and <whole>.
  - match: read_image<texel>(<colours>, int)
    summary: Reads a texel of <texel.formats> format with no sampler; coord must lie inside the image.
  - where: {texel: [f, i, ui]}
    match:
    - match: write_image<texel>(<colours>, _, _)
      summary: Writes <texel.values> to a texel of <texel.formats> format, converting them; coord must lie inside the image.
    - match: read_image<texel>(<colours>, sampler_t, _, float)
      summary: Samples mip level lod of a mipmap at coord; the sampler must use normalised coordinates.
    - match: read_image<texel>(<colours>, sampler_t, _, _, _)
      summary: Samples the mip level that two gradients select; the sampler must use normalised coordinates.
    - match: read_image<texel>(image2d_msaa_t | image2d_array_msaa_t, int, int)
      summary: Reads one sample of a multisample texel; undefined if coord or sample is out of range.
    - match: write_image<texel>(<colours>, _, _, _)
      summary: Writes <texel.values> to a texel in mip level lod of a mipmap; undefined if coord or lod is out of range.
  - match: write_imageh
    summary: Writes halves to a texel of a normalised or floating-point format, converting them; coord must lie inside the
      image.

  - match: read_imagef(<depths>, sampler_t, _)
    summary: Samples a depth image at coord, as one float; <whole> and has the nearest filter.
  - match: read_imagef(<depths>, int)
    summary: Reads the depth at coord with no sampler, as one float; coord must lie inside the image.
  - match: read_imagef(<depths>, sampler_t, _, float)
    summary: Samples mip level lod of a depth image, as one float; the sampler must use normalised coordinates.
  - match: read_imagef(<depths>, sampler_t, _, _, _)
    summary: Samples the mip level of a depth image that two gradients select, as one float; the sampler must use
      normalised coordinates.
  - match: read_imagef(image2d_msaa_depth_t | image2d_array_msaa_depth_t, int, int)
    summary: Reads one sample of a multisample depth, as one float; undefined if coord or sample is out of range.
  - match: write_imagef(<depths>, _, _)
    summary: Writes one float as the depth at coord, converted to the image's format; coord must lie inside the image.
  - match: write_imagef(<depths>, _, _, _)
    summary: Writes one float as the depth at coord in mip level lod; undefined if coord or lod is out of range.

- {match: "read_image*(_, sampler_t, _)", keywords: [sample texture, texture lookup, tex1D, tex2D, tex3D, texture, Sample]}
- {match: "read_imagef(_, sampler_t, float)", keywords: [bilinear interpolation, linear filtering]}
- {match: "read_image*(_, int)", keywords: [read pixel, texel fetch, surf2Dread, tex1Dfetch, texelFetch, imageLoad, Load]}
- {match: "read_image*(_, sampler_t, _, _)", keywords: [mipmap, level of detail, tex2DLod, textureLod, SampleLevel]}
- {match: "read_image*(_, sampler_t, _, _, _)", keywords: [mipmap, derivatives, tex2DGrad, textureGrad, SampleGrad]}
- {match: "read_image*(_, int, int)", keywords: [MSAA, multisampling, texelFetch]}
- {match: write_image*, keywords: [write pixel, store texel, surf2Dwrite, surf3Dwrite, imageStore]}

- match: get_image_width
  summary: Gives the image's width in texels.
  keywords: [image size, texture width, GetDimensions]
- match: get_image_height
  summary: Gives the image's height in texels.
  keywords: [image size, texture height, GetDimensions]
- {match: get_image_depth, summary: "Gives a 3D image's depth, its number of slices."}
- keywords: [image size, image dimensions, resolution, texture size, textureSize, imageSize, GetDimensions]
  match:
  - {match: get_image_dim, returns: int2, summary: "Gives a 2D image's size in texels, as (width, height)."}
  - {match: get_image_dim, returns: int4, summary: "Gives a 3D image's size in texels, as (width, height, depth, 0)."}
- {match: get_image_array_size, summary: Gives the number of layers in an image array.}
- match: get_image_channel_data_type
  summary: Tells how each channel is stored, as a constant such as CLK_UNORM_INT8.
  keywords: [image format, pixel format]
- match: get_image_channel_order
  summary: Tells which channels a texel has, and in what order, as a constant such as CLK_RGBA.
  keywords: [image format, pixel format, number of channels]
- match: get_image_num_samples
  summary: Gives the number of samples in each texel of a multisample image.
  keywords: [sample count, textureSamples, imageSamples]
- match: get_image_num_mip_levels
  summary: Gives the number of mip levels in a mipmap.
  keywords: [mipmap, mipmap levels, textureQueryLevels]

# The channel data types for which a read or a write is defined.
- for:
    normalised: [CLK_UNORM_INT8 CLK_UNORM_INT16 CLK_SNORM_INT8 CLK_SNORM_INT16 CLK_UNORM_SHORT_565 CLK_UNORM_SHORT_555
      CLK_UNORM_INT_101010 CLK_UNORM_INT_101010_2 CLK_UNORM_INT_2_101010_EXT CLK_UNORM_10X6_EXT CLK_UNORM_12X4_EXT
      CLK_UNORM_14X2_EXT]
  match:
  - {uses: float4, formats: <normalised> CLK_HALF_FLOAT CLK_FLOAT, match: write_imagef}
  - {returns: float4, formats: <normalised> CLK_HALF_FLOAT CLK_FLOAT, match: read_imagef}
  - {formats: <normalised> CLK_HALF_FLOAT CLK_FLOAT, match: write_imageh}
  - {formats: <normalised> CLK_HALF_FLOAT, match: read_imageh}
  - {formats: CLK_SIGNED_INT8 CLK_SIGNED_INT16 CLK_SIGNED_INT32, match: [read_imagei, write_imagei]}
  - formats: CLK_UNSIGNED_INT8 CLK_UNSIGNED_INT16 CLK_UNSIGNED_INT32 CLK_UNSIGNED_INT10X6_EXT CLK_UNSIGNED_INT12X4_EXT
      CLK_UNSIGNED_INT14X2_EXT
    match: [read_imageui, write_imageui]
  - uses: image2d_depth_t | image2d_array_depth_t | image2d_msaa_depth_t | image2d_array_msaa_depth_t
    formats: CLK_UNORM_INT16 CLK_UNORM_INT24 CLK_FLOAT
    match: [read_imagef, write_imagef]

# What each parameter means.
- for:
    layout:
    - [name,                    note,                                   images]
    - [x,                       "",                                     image1d_t | image1d_buffer_t]
    - ["(x, layer)",            "; the layer is never normalised",      image1d_array_t]
    - ["(x, y)",                "",                                     image2d_t | image2d_depth_t |
                                                                        image2d_msaa_t | image2d_msaa_depth_t]
    - ["(x, y, layer, unused)", "; the layer is never normalised",      image2d_array_t | image2d_array_depth_t |
                                                                        image2d_array_msaa_t | image2d_array_msaa_depth_t]
    - ["(x, y, z, unused)",     "",                                     image3d_t]
    source: [The image to read.]
    target: [The image to write.]
    sampler:
    - What lies outside the image, the filter, and whether a float coord counts texels, whose centres are at 0.5,
      1.5 and so on, or runs from 0 to 1 across the image.
  uses: <layout.images>
  match:
  - match: read_image*(_, sampler_t, _)
    parameters: [<source>, <sampler>, "The position <layout>, from 0<layout.note>."]
  - match: read_image*(_, sampler_t, _, _)
    parameters:
    - <source>
    - <sampler>
    - The position <layout>, from 0<layout.note>.
    - The mip level, where 0 is the largest; it is clamped to the levels that the image and the sampler have.
  - match: read_image*(_, sampler_t, _, _, _)
    parameters:
    - <source>
    - <sampler>
    - The position <layout>, from 0<layout.note>.
    - How far the position moves for one step along the output's x.
    - How far the position moves for one step along the output's y.
  - match: read_image*(_, int)
    parameters: [<source>, "The position <layout>, from 0<layout.note>."]
  - match: read_image*(_, int, int)
    parameters: [<source>, "The position <layout>, from 0<layout.note>.", "The sample, from 0 to get_image_num_samples less 1."]
  - for:
      value:
      - [name,   meaning]
      - [vector, "The colour (r, g, b, a), whatever the image's channel order; channels that it lacks are dropped."]
      - [scalar, The depth.]
    match:
    - match: write_image*(_, _, <value>)
      parameters: [<target>, "The position <layout>, from 0<layout.note>.", <value.meaning>]
    - match: write_image*(_, _, _, <value>)
      parameters:
      - <target>
      - The position <layout>, from 0<layout.note>.
      - The mip level in which coord counts, where 0 is the largest.
      - <value.meaning>
- {match: get_image_*, parameters: "The image to ask about, with any access qualifier."}

# A small kernel for each function.
- for: {texel: [[name, type, pragma], [f, float4, ""], [i, int4, ""], [ui, uint4, ""],
    [h, half4, "#pragma OPENCL EXTENSION cl_khr_fp16 : enable"]]}
  match:
  - match: read_image<texel>
    example: |
      <texel.pragma>
      constant sampler_t nearest = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP | CLK_FILTER_NEAREST;

      kernel void to_buffer(read_only image2d_t image, global <texel.type> *out)
      {
          int2 at = (int2)(get_global_id(0), get_global_id(1));
          out[at.y * get_image_width(image) + at.x] = read_image<texel>(image, nearest, at);
      }
  - match: write_image<texel>
    example: |
      <texel.pragma>
      kernel void to_image(global const <texel.type> *in, write_only image2d_t image)
      {
          int2 at = (int2)(get_global_id(0), get_global_id(1));
          write_image<texel>(image, at, in[at.y * get_image_width(image) + at.x]);
      }
- for:
    query:
    - [name,                        image,           type, result,    rest]
    - [get_image_width,             image2d_t,       int,  last_x,    " - 1"]
    - [get_image_height,            image2d_t,       int,  last_y,    " - 1"]
    - [get_image_depth,             image3d_t,       int,  last_z,    " - 1"]
    - [get_image_dim,               image2d_t,       int2, centre,    " / 2"]
    - [get_image_array_size,        image2d_array_t, uint, layers,    ""]
    - [get_image_channel_data_type, image2d_t,       int,  is_float,  " == CLK_FLOAT"]
    - [get_image_channel_order,     image2d_t,       int,  is_bgra,   " == CLK_BGRA"]
    - [get_image_num_samples,       image2d_msaa_t,  int,  samples,   ""]
    - [get_image_num_mip_levels,    image2d_t,       int,  top_level, " - 1"]
  match: <query>
  example: |
    kernel void ask(read_only <query.image> image, global <query.type> *<query.result>)
    {
        *<query.result> = <query>(image)<query.rest>;
    }

# SPIR-V.
- instruction: {op: OpImageSampleExplicitLod, image_operands: Lod}
  match:
  - {instruction: {operands: sampled0 arg2 image_operands float_zero}, match: "read_image*(_, sampler_t, _)"}
  - {instruction: {operands: sampled0 arg2 image_operands arg3}, match: "read_image*(_, sampler_t, _, _)"}
  - instruction: {operands: sampled0 arg2 image_operands arg3 arg4, image_operands: Grad}
    match: read_image*(_, sampler_t, _, _, _)
# Sampling always gives four elements, and a depth is the first.
- instruction: {result: elements4}
  steps: component(instruction, 0)
  returns: float scalar
  match: read_imagef(_, sampler_t, ...)
# A gradient has an element for each dimension, and no fourth.
- steps: arg3 = fit(float3, arg3); arg4 = fit(float3, arg4); instruction
  match: read_image*(image3d_t, _, _, _, _)
- instruction: {op: OpImageRead}
  match:
  - {instruction: {operands: arg0 arg1 image_operands}, match: "read_image*(_, _)"}
  - {instruction: {operands: arg0 arg1 image_operands arg2, image_operands: Sample}, match: "read_image*(_, int, _)"}
- instruction: {op: OpImageWrite}
  match:
  - {instruction: {operands: arg0 arg1 arg2 image_operands}, match: "write_image*(_, _, _)"}
  # A device that can only read mipmaps need not have this capability, so reads do without it.
  - instruction: {operands: arg0 arg1 arg3 image_operands arg2, image_operands: Lod, capabilities: ImageMipmap}
    match: write_image*(_, _, _, _)

- instruction: {operands: arg0}
  match:
  # SPIR-V numbers the formats in OpenCL's order, but from 0.
  - {instruction: {op: OpImageQueryFormat}, steps: "OpIAdd(int, instruction, CLK_SNORM_INT8)", match: get_image_channel_data_type}
  - {instruction: {op: OpImageQueryOrder}, steps: "OpIAdd(int, instruction, CLK_R)", match: get_image_channel_order}
  - {instruction: {op: OpImageQuerySamples}, match: get_image_num_samples}
  - {instruction: {op: OpImageQueryLevels}, match: get_image_num_mip_levels}
# A buffer or a multisample image has no levels to choose from.
- where: {image.kind: plain}
  instruction: {op: OpImageQuerySizeLod, operands: arg0 uint0}
  match: get_image_<width|height|depth|dim|array_size>(<image>)
- where: {image.kind: [buffer, msaa]}
  instruction: {op: OpImageQuerySize, operands: arg0}
  match: get_image_<width|height|dim|array_size>(<image>)
# A size has an element for each dimension, and then one for the layers.
- for:
    size:
    - [name, images]
    - [1,    image1d_t]
    - [2,    image1d_array_t | image2d_t | image2d_depth_t | image2d_msaa_t | image2d_msaa_depth_t]
    - [3,    image3d_t | image2d_array_t | image2d_array_depth_t | image2d_array_msaa_t | image2d_array_msaa_depth_t]
  instruction: {result: elements<size>}
  match: get_image_<width|height|depth|dim|array_size>(<size.images>)
- {for: {side: [[name, at], [width, 0], [height, 1], [depth, 2]]}, instruction: {component: <side.at>}, match: get_image_<side>}
- {where: {image.array: yes}, instruction: {component: <image.dims>}, match: get_image_array_size(<image>)}
- {steps: "fit(returned, instruction)", match: get_image_dim}
