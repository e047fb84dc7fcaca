# What the image functions do, and their SPIR-V. ../builtins.yaml declares them.
format: 1

annotate:
- for:
    kind:
    - [name, values,            formats,                           sampling]
    - [f,    floats,            a normalised or floating-point,    "integer coordinates need a nearest, unnormalised sampler that does not repeat"]
    - [h,    halves,            a normalised or half-float,        "integer coordinates need a nearest, unnormalised sampler that does not repeat"]
    - [i,    signed integers,   an unnormalised signed integer,    the filter must be nearest]
    - [ui,   unsigned integers, an unnormalised unsigned integer,  the filter must be nearest]
  match:
  - summary: Reads the texel at coord through a sampler, as <kind.values>; the image must have <kind.formats> format,
      and <kind.sampling>.
    match: read_image<kind>(_, sampler_t, _)
  - summary: Reads the texel at coord with no sampler, as <kind.values>; the image must have <kind.formats> format,
      and coord must lie inside it.
    match: read_image<kind>(_, int)
  - summary: Writes <kind.values> to the texel at coord, converted to the image's format; that must be <kind.formats> format,
      and coord must lie inside the image.
    match: write_image<kind>(_, _, _)
  - where: {kind: [f, i, ui]}
    match:
    - summary: Samples mip level lod at coord, as <kind.values>; the sampler must use normalised coordinates.
      match: read_image<kind>(_, sampler_t, _, float)
    - summary: Samples the mip level that the two gradients select, as <kind.values>; the sampler must use normalised coordinates.
      match: read_image<kind>(_, sampler_t, _, _, _)
    - summary: Reads one sample of a multisample texel, as <kind.values>; undefined if coord or sample is out of range.
      match: read_image<kind>(_, int, int)
    - summary: Writes <kind.values> to the texel at coord in mip level lod; undefined if coord or lod is out of range.
      match: write_image<kind>(_, _, _, _)

- {match: get_image_width, summary: Gives the number of texels in a row of the image.}
- {match: get_image_height, summary: Gives the number of rows of texels in the image.}
- {match: get_image_depth, summary: Gives the number of slices in a 3D image.}
- {match: get_image_dim, returns: int2, summary: "Gives a 2D image's size in texels, as (width, height)."}
- {match: get_image_dim, returns: int4, summary: "Gives a 3D image's size in texels, as (width, height, depth, 0)."}
- {match: get_image_array_size, summary: Gives the number of layers in an image array.}
- {match: get_image_channel_data_type, summary: "Tells how each channel is stored, as a constant such as CLK_UNORM_INT8."}
- {match: get_image_channel_order, summary: "Tells which channels a texel has, and in what order, as a constant such as CLK_RGBA."}
- {match: get_image_num_samples, summary: Gives the number of samples in each texel of a multisample image.}
- {match: get_image_num_mip_levels, summary: Tells how many mip levels the image has.}

# SPIR-V.
- instruction: {op: OpImageSampleExplicitLod, image_operands: Lod}
  match:
  - {instruction: {operands: sampled0 arg2 image_operands float_zero}, match: "read_image*(_, sampler_t, _)"}
  - {instruction: {operands: sampled0 arg2 image_operands arg3}, match: "read_image*(_, sampler_t, _, _)"}
  - instruction: {operands: sampled0 arg2 image_operands arg3 arg4, image_operands: Grad}
    match: read_image*(_, sampler_t, _, _, _)
# Sampling always gives four elements, and a depth is the first.
- {instruction: {result: elements4}, returns: float scalar, match: "read_imagef(_, sampler_t, ...)"}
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
  - {instruction: {op: OpImageQueryFormat}, match: get_image_channel_data_type}
  - {instruction: {op: OpImageQueryOrder}, match: get_image_channel_order}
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
