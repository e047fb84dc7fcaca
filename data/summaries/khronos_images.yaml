# Reading, writing and querying images.
format: 1
annotate:
- topic: Image Read and Write Functions
  for:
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

- topic: Image Query Functions
  match:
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
