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
- for: {texel: colour}
  match:
  - spirv: {op: OpImageSampleExplicitLod, operands: Lod, texel: <texel.scalar>}
    match: read_image<texel>(_, sampler_t, _, <|float>)
  - spirv: {op: OpImageSampleExplicitLod, operands: Grad, texel: <texel.scalar>}
    match: read_image<texel>(_, sampler_t, _, _, _)
  - spirv: {op: OpImageRead, texel: <texel.scalar>}
    match: read_image<texel>(_, int)
  - spirv: {op: OpImageRead, operands: Sample, texel: <texel.scalar>}
    match: read_image<texel>(_, int, int)
  - spirv: {op: OpImageWrite, texel: <texel.scalar>}
    match: write_image<texel>(_, _, _)
  # A device that can only read mipmaps need not have this capability, so reads do without it.
  - spirv: {op: OpImageWrite, operands: Lod, texel: <texel.scalar>, capabilities: ImageMipmap}
    match: write_image<texel>(_, _, _, _)

# A buffer or a multisample image has no levels to choose from.
- {where: {image.kind: plain}, spirv: {op: OpImageQuerySizeLod}, match: get_image_<width|height|depth|dim|array_size>(<image>)}
- {where: {image.kind: [buffer, msaa]}, spirv: {op: OpImageQuerySize}, match: get_image_<width|height|dim|array_size>(<image>)}
- {spirv: {op: OpImageQueryFormat}, match: get_image_channel_data_type}
- {spirv: {op: OpImageQueryOrder}, match: get_image_channel_order}
- {spirv: {op: OpImageQuerySamples}, match: get_image_num_samples}
- {spirv: {op: OpImageQueryLevels}, match: get_image_num_mip_levels}

# The operands.
- {instruction: {operands: sampled0 arg2 image_operands float_zero}, match: "read_image<colour>(_, sampler_t, _)"}
- for: {texel: [f, i, ui]}
  match:
  - {instruction: {operands: sampled0 arg2 image_operands arg3}, match: "read_image<texel>(_, sampler_t, _, _)"}
  - {instruction: {operands: sampled0 arg2 image_operands arg3 arg4}, match: "read_image<texel>(_, _, _, _, _)"}
  - {instruction: {operands: arg0 arg1 image_operands arg2}, match: "read_image<texel>(_, int, _)"}
  - {instruction: {operands: arg0 arg1 arg3 image_operands arg2}, match: "write_image<texel>(_, _, _, _)"}
- {instruction: {operands: arg0 arg1 image_operands}, match: "read_image<colour>(_, _)"}
- {instruction: {operands: arg0 arg1 arg2 image_operands}, match: "write_image<colour>(_, _, _)"}
# Sampling always gives four elements, and a depth is the first.
- {instruction: {result: elements4}, returns: float scalar, match: "read_imagef(_, sampler_t, ...)"}
- instruction: {operands: arg0}
  match:
  - get_image_<channel_data_type|channel_order|num_samples|num_mip_levels>
  - {instruction: {component: 0}, match: get_image_width(image1d_buffer_t)}
# A size has an element for each dimension, and then one for the layers.
- for:
    size:
    - [name, images]
    - [1,    image1d_t]
    - [2,    image1d_array_t | image2d_t | image2d_depth_t | image2d_msaa_t | image2d_msaa_depth_t]
    - [3,    image3d_t | image2d_array_t | image2d_array_depth_t | image2d_array_msaa_t | image2d_array_msaa_depth_t]
  instruction: {result: elements<size>}
  match:
  - {instruction: {component: 0}, match: get_image_width(<size.images>)}
  - where: {size: [2, 3]}
    match:
    - {instruction: {component: 1}, match: get_image_height(<size.images>)}
    - get_image_<dim|array_size>(<size.images>)
- {instruction: {result: elements3, component: 2}, match: get_image_depth}
- {where: {image.kind: plain}, instruction: {operands: arg0 uint0}, match: get_image_<width|height|depth|dim|array_size>(<image>)}
- {where: {image.kind: msaa}, instruction: {operands: arg0}, match: get_image_<width|height|dim|array_size>(<image>)}
- {where: {image.array: yes}, instruction: {component: <image.dims>}, match: get_image_array_size(<image>)}
