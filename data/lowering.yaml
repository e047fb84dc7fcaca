format: 1

# What a type is in LLVM IR, and the SYCL image accessor that holds it.
lowering:
- type: <access> <image>
  llvm: target("spirv.Image", void, <image.spirv>, 0, 0, <access.spirv>)
  llvm_typed: opencl.<image.stem>_<access.suffix>_t
- type: <access> <image>
  where: {access: [read_only, write_only], image.kind: plain, image.texels: colour, image.array: no}
  sycl: {target: image, dimensions: <image.dims>, modes: <access.sycl>}
- type: <access> <image>
  where: {access: [read_only, write_only], image.kind: plain, image.texels: colour, image.array: yes}
  sycl: {target: image_array, dimensions: <image.dims>, modes: <access.sycl>}
- {type: sampler_t, llvm: target("spirv.Sampler"), llvm_typed: opencl.sampler_t}
