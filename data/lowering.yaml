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
- {type: event_t, llvm: target("spirv.Event"), llvm_typed: opencl.event_t}
- {type: clk_event_t, llvm: target("spirv.DeviceEvent"), llvm_typed: opencl.clk_event_t}
- {type: queue_t, llvm: target("spirv.Queue"), llvm_typed: opencl.queue_t}
- {type: reserve_id_t, llvm: target("spirv.ReserveId"), llvm_typed: opencl.reserve_id_t}
- type: <access> pipe gentype
  where: {access: [read_only, write_only]}
  llvm: target("spirv.Pipe", <access.spirv>)
  llvm_typed: opencl.pipe_<access.suffix>_t
