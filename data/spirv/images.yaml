# What the image functions are in SPIR-V. `instruction` takes its op and capabilities from here.
format: 1

# The SPIR-V capabilities that an image function needs for the types that it spells.
capabilities:
  image: ImageBasic
  read_write: ImageReadWrite
  image1d_t | image1d_array_t: Sampled1D
  image1d_buffer_t: SampledBuffer
  half: Float16

annotate:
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
