# The fields of a sampler, and which samplers each read allows.
# The specification gives no numbers, so these are Clang's.
format: 1

constants:
- type: int
  for: sampler_t
  in_clang: always
  values: {CLK_NORMALIZED_COORDS_FALSE: 0, CLK_NORMALIZED_COORDS_TRUE: 1, CLK_ADDRESS_NONE: 0,
    CLK_ADDRESS_CLAMP_TO_EDGE: 2, CLK_ADDRESS_CLAMP: 4, CLK_ADDRESS_REPEAT: 6,
    CLK_FILTER_NEAREST: 0x10, CLK_FILTER_LINEAR: 0x20}
- {type: int, for: sampler_t, requires: CL1.1, in_clang: always, values: {CLK_ADDRESS_MIRRORED_REPEAT: 8}}

spirv:
  steps:
    sampler_t(x): capability(LiteralSampler);
      addressing = pick(OpBitwiseAnd(uint, x, or(CLK_ADDRESS_REPEAT, CLK_ADDRESS_MIRRORED_REPEAT)),
        CLK_ADDRESS_CLAMP_TO_EDGE, SamplerAddressingModeClampToEdge, CLK_ADDRESS_CLAMP, SamplerAddressingModeClamp,
        CLK_ADDRESS_REPEAT, SamplerAddressingModeRepeat, CLK_ADDRESS_MIRRORED_REPEAT, SamplerAddressingModeRepeatMirrored,
        SamplerAddressingModeNone);
      OpConstantSampler(sampler_t, literal(addressing), literal(flag(x, CLK_NORMALIZED_COORDS_TRUE, 1)),
        literal(flag(x, CLK_FILTER_LINEAR, SamplerFilterModeLinear)))

# The same numbers, by field, for the facts below.
enumerations:
  sampler.coordinates: {CLK_NORMALIZED_COORDS_FALSE: 0, CLK_NORMALIZED_COORDS_TRUE: 1}
  sampler.addressing: {CLK_ADDRESS_NONE: 0, CLK_ADDRESS_CLAMP_TO_EDGE: 2, CLK_ADDRESS_CLAMP: 4, CLK_ADDRESS_REPEAT: 6,
    CLK_ADDRESS_MIRRORED_REPEAT: 8}
  sampler.unnormalized: {CLK_ADDRESS_NONE: 0, CLK_ADDRESS_CLAMP_TO_EDGE: 2, CLK_ADDRESS_CLAMP: 4}
  sampler.filter: {CLK_FILTER_NEAREST: 16, CLK_FILTER_LINEAR: 32}

describe:
- section: samplers
  names:
    sampler_t: Says how a read treats coordinates, edges and filtering; it is made of three CLK_ constants joined by |,
      or comes from the host.
    CLK_NORMALIZED_COORDS_FALSE: Makes a sampler take unnormalised coordinates, which count texels.
    CLK_NORMALIZED_COORDS_TRUE: Makes a sampler take normalised coordinates, which run from 0 to 1 across the image.
    CLK_ADDRESS_NONE: Promises that every coordinate lies inside the image; a read outside it is undefined.
    CLK_ADDRESS_CLAMP_TO_EDGE: Clamps a coordinate outside the image to the nearest texel at the edge.
    CLK_ADDRESS_CLAMP: Gives the border colour outside the image, which is black, with an alpha of 1 for CLK_R, CLK_RG,
      CLK_RGB and CLK_LUMINANCE and otherwise 0.
    CLK_ADDRESS_REPEAT: Wraps a coordinate round, so that the image repeats as tiles; it needs normalised coordinates.
    CLK_ADDRESS_MIRRORED_REPEAT: Repeats the image with every other tile mirrored; it needs normalised coordinates.
    CLK_FILTER_NEAREST: Gives the nearest texel, with no interpolation, which is also called point sampling.
    CLK_FILTER_LINEAR: Interpolates between the nearest texels, linearly, bilinearly or trilinearly; only for
      read_imagef and read_imageh at floating-point coordinates.
- {keywords: [bilinear filtering, interpolation], names: {CLK_FILTER_LINEAR: ~}}
- {keywords: [nearest neighbor, nearest neighbour, point sampling], names: {CLK_FILTER_NEAREST: ~}}
- {keywords: [border color, clamp to border], names: {CLK_ADDRESS_CLAMP: ~}}
- {keywords: [wrap, wrap mode, GL_REPEAT], names: {CLK_ADDRESS_REPEAT: ~}}
- {keywords: [mirror, GL_MIRRORED_REPEAT], names: {CLK_ADDRESS_MIRRORED_REPEAT: ~}}
- {keywords: [normalized coordinates], names: {CLK_NORMALIZED_COORDS_TRUE: ~}}

annotate:
# The samplers with which a read is defined.
- sampler:
    coordinates: CLK_NORMALIZED_COORDS_FALSE
    addressing: CLK_ADDRESS_NONE CLK_ADDRESS_CLAMP_TO_EDGE CLK_ADDRESS_CLAMP
    filter: CLK_FILTER_NEAREST
  match: read_image<colour>(_, sampler_t, int)
- sampler:
    addressing: CLK_ADDRESS_NONE CLK_ADDRESS_CLAMP_TO_EDGE CLK_ADDRESS_CLAMP CLK_ADDRESS_REPEAT CLK_ADDRESS_MIRRORED_REPEAT
    filter: <texel.filters>
  for:
    texel:
    - [name, filters]
    - [f,    CLK_FILTER_NEAREST CLK_FILTER_LINEAR]
    - [h,    CLK_FILTER_NEAREST CLK_FILTER_LINEAR]
    - [i,    CLK_FILTER_NEAREST]
    - [ui,   CLK_FILTER_NEAREST]
  match:
  - sampler:
      coordinates: CLK_NORMALIZED_COORDS_FALSE CLK_NORMALIZED_COORDS_TRUE
      unnormalized: CLK_ADDRESS_NONE CLK_ADDRESS_CLAMP_TO_EDGE CLK_ADDRESS_CLAMP
    match: read_image<texel>(_, sampler_t, float)
  # A mipmap is read at normalised coordinates.
  - sampler: {coordinates: CLK_NORMALIZED_COORDS_TRUE}
    match: read_image<texel>(_, sampler_t, _, _, ...)
