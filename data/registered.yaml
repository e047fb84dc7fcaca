# Extensions that exist but are no flags, since the library knows no builtin, type or constant of
# theirs. Most belong to the host's API. They are listed so that none is taken for a misspelling.
format: 1
registered:
- cl_khr_<d3d10|d3d11|dx9_media|gl>_sharing
- cl_khr_<egl_event|egl_image|gl_event|image2d_from_buffer>
- cl_khr_command_buffer<|_multi_device|_mutable_dispatch>
- cl_khr_external_memory<|_android_hardware_buffer|_dma_buf|_dx|_opaque_fd|_win32>
- cl_khr_<semaphore|external_semaphore>
- cl_khr_external_semaphore_<dx_fence|opaque_fd|sync_fd|win32>
- cl_khr_<icd|icd_unloadable|il_program|spir>
- cl_khr_<device_uuid|extended_versioning|pci_bus_info|suggested_local_work_size>
- cl_khr_<create_command_queue|priority_hints|throttle_hints|terminate_context|unified_svm>
- cl_ext_<buffer_device_address|cxx_for_opencl|device_fission>
- cl_ext_<image_from_buffer|image_requirements_info|immutable_memory_objects|migrate_memobject>
- cl_loader_<info|layers>
- cl_altera_<compiler_mode|device_temperature|live_object_tracking>
- cl_amd_<assembly_program|bus_addressable_memory|compile_options|copy_buffer_p2p|device_attribute_query>
- cl_amd_<event_callback|image2d_from_buffer_read_only|offline_devices|planar_yuv|popcnt|vec3>
- cl_APPLE_<ContextLoggingFunctions|SetMemObjectDestructor|clut|fp64_basic_ops|gl_sharing|query_kernel_names>
- cl_arm_import_memory<|_android_hardware_buffer|_dma_buf|_host|_protected>
- cl_arm_<get_core_id|job_slot_selection|non_uniform_work_group_size|protected_memory_allocation>
- cl_arm_<scheduling_controls|shared_virtual_memory|thread_limit_hint>
- cl_img_<cached_allocations|cancel_command|generate_mipmap|mem_properties|safety_mechanisms>
- cl_img_<scheduling_controls|unified_svm_external_memory_dma_buf|use_gralloc_ptr>
- cl_intel_<accelerator|motion_estimation|advanced_motion_estimation|command_queue_families>
- cl_intel_create_<buffer_with_properties|mem_object_properties>
- cl_intel_device_<attribute_query|partition_by_names>
- cl_intel_<d3d11_nv12|dx9|va_api>_media_sharing
- cl_intel_<driver_diagnostics|egl_image_yuv|exec_by_local_thread|thread_local_exec|kernel_allocations_info>
- cl_intel_mem_<alloc_buffer_location|channel_property|force_host_memory>
- cl_intel_<program_scope_host_pipe|queue_no_sync_operations|simultaneous_sharing|unified_shared_memory>
- cl_intel_sharing_format_query<|_d3d10|_d3d11|_dx9|_gl|_va_api>
- cl_nv_<compiler_options|copy_opts|create_buffer|device_attribute_query|kernel_attribute|pragma_unroll>
- cl_nv_d3d<9|10|11>_sharing
- cl_pocl_content_size
- cl_qcom_<android_native_buffer_host_ptr|ext_host_ptr|ext_host_ptr_iocoherent|ion_host_ptr|perf_hint>

describe:
- section: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#<extension>
  for:
    extension:
    - [name, lets]
    - [cl_khr_d3d10_sharing, share buffers and textures with Direct3D 10]
    - [cl_khr_d3d11_sharing, share buffers and textures with Direct3D 11]
    - [cl_khr_dx9_media_sharing, share media surfaces with DirectX 9]
    - [cl_khr_gl_sharing, share buffers and textures with OpenGL]
    - [cl_khr_gl_event, make events from OpenGL's sync objects]
    - [cl_khr_egl_event, make events from EGL's sync objects]
    - [cl_khr_egl_image, make images from EGL's]
    - [cl_khr_image2d_from_buffer, make a 2D image over a buffer's memory]
    - [cl_khr_command_buffer, record commands once and replay them]
    - [cl_khr_command_buffer_multi_device, record one command buffer for several devices]
    - [cl_khr_command_buffer_mutable_dispatch, change a recorded kernel's arguments and sizes]
    - [cl_khr_external_memory, import memory from another API]
    - [cl_khr_external_memory_android_hardware_buffer, import an Android hardware buffer]
    - [cl_khr_external_memory_dma_buf, import a Linux dma-buf]
    - [cl_khr_external_memory_opaque_fd, import memory by a file descriptor]
    - [cl_khr_external_memory_win32, import memory by a Windows handle]
    - [cl_khr_semaphore, order commands with semaphores]
    - [cl_khr_external_semaphore, share semaphores with another API]
    - [cl_khr_external_semaphore_dx_fence, share a Direct3D 12 fence as a semaphore]
    - [cl_khr_external_semaphore_opaque_fd, share a semaphore by a file descriptor]
    - [cl_khr_external_semaphore_sync_fd, share a semaphore as a Linux sync file]
    - [cl_khr_external_semaphore_win32, share a semaphore by a Windows handle]
    - [cl_khr_icd, reach the driver through the ICD loader]
    - [cl_khr_il_program, make a program from SPIR-V before OpenCL 2.1]
    - [cl_khr_spir, make a program from SPIR 1.2 bitcode]
    - [cl_khr_device_uuid, ask for the unique IDs of a device and its driver]
    - [cl_khr_extended_versioning, ask for versions as numbers before OpenCL 3.0]
    - [cl_khr_pci_bus_info, ask for a device's PCI address]
    - [cl_khr_suggested_local_work_size, ask which work-group size the driver would choose]
    - [cl_khr_create_command_queue, make a queue with a list of properties before OpenCL 2.0]
    - [cl_khr_priority_hints, give a queue a priority]
    - [cl_khr_throttle_hints, trade a queue's speed for energy]
    - [cl_khr_terminate_context, end all of a context's work at once]
    - [cl_ext_buffer_device_address, ask for a buffer's fixed address on the device]
    - [cl_ext_cxx_for_opencl, build C++ for OpenCL from source]
    - [cl_ext_device_fission, split a device into sub-devices before OpenCL 1.2]
    - [cl_ext_image_from_buffer, make any kind of image over a buffer's memory]
    - [cl_ext_image_requirements_info, ask what alignment and size an image needs]
    - [cl_ext_immutable_memory_objects, make buffers and images that never change]
    - [cl_ext_migrate_memobject, move memory to a device before OpenCL 1.2]
  names:
    <extension>: Lets the host <extension.lets>.
- section: https://registry.khronos.org/OpenCL/extensions/<extension.vendor>/<extension>.<extension.page>
  for:
    extension:
    - [name, vendor, page, lets]
    - [cl_loader_info, loader, html, the host ask for the ICD loader's name and version]
    - [cl_altera_compiler_mode, altera, txt, the host choose how an FPGA's programs are compiled and loaded]
    - [cl_altera_device_temperature, altera, txt, the host ask for a device's temperature]
    - [cl_altera_live_object_tracking, altera, txt, the host list the objects that it has not released]
    - [cl_amd_bus_addressable_memory, amd, txt, other devices on the bus reach a buffer directly]
    - [cl_amd_device_attribute_query, amd, txt, the host ask for the details of AMD's hardware]
    - [cl_amd_planar_yuv, amd, txt, the host share planar YUV textures with Direct3D 11]
    - [cl_arm_import_memory, arm, txt, the host import memory with no copy]
    - [cl_arm_job_slot_selection, arm, txt, the host choose a queue's job slot]
    - [cl_arm_non_uniform_work_group_size, arm, txt, OpenCL C 1.x use a work-group size that does not divide the range]
    - [cl_arm_protected_memory_allocation, arm, html, the host allocate protected memory]
    - [cl_arm_scheduling_controls, arm, html, the host tune how work is scheduled]
    - [cl_arm_shared_virtual_memory, arm, txt, the host use shared virtual memory before OpenCL 2.0]
    - [cl_arm_thread_limit_hint, arm, txt, a program limit the threads on a compute unit]
    - [cl_img_cached_allocations, img, html, the host choose whether its processor caches an allocation]
    - [cl_img_generate_mipmap, img, html, the host have a mipmap's levels generated]
    - [cl_img_mem_properties, img, html, the host give a buffer Imagination's own properties]
    - [cl_img_use_gralloc_ptr, img, html, the host import Android's gralloc memory]
    - [cl_intel_accelerator, intel, txt, the host use fixed-function accelerators]
    - [cl_intel_motion_estimation, intel, txt, the host run a built-in kernel for motion estimation]
    - [cl_intel_advanced_motion_estimation, intel, txt, the host add skip checks and intra prediction to motion estimation]
    - [cl_intel_command_queue_families, intel, html, the host choose among a device's kinds of queue]
    - [cl_intel_create_buffer_with_properties, intel, html, the host make a buffer with a list of properties before OpenCL 3.0]
    - [cl_intel_device_attribute_query, intel, html, the host ask for the details of Intel's hardware]
    - [cl_intel_device_partition_by_names, intel, txt, the host make a sub-device of chosen compute units]
    - [cl_intel_d3d11_nv12_media_sharing, intel, txt, the host share NV12 surfaces with Direct3D 11]
    - [cl_intel_dx9_media_sharing, intel, txt, the host share media surfaces with DirectX 9]
    - [cl_intel_va_api_media_sharing, intel, txt, the host share media surfaces with VA-API]
    - [cl_intel_driver_diagnostics, intel, txt, the host receive the driver's hints on performance]
    - [cl_intel_egl_image_yuv, intel, txt, the host make images from the planes of EGL's YUV images]
    - [cl_intel_exec_by_local_thread, intel, txt, the host run kernels on its own threads]
    - [cl_intel_mem_alloc_buffer_location, intel, html, the host choose which global memory holds an allocation]
    - [cl_intel_mem_channel_property, intel, html, the host choose a buffer's memory channel]
    - [cl_intel_mem_force_host_memory, intel, html, the host keep a buffer in its own memory]
    - [cl_intel_simultaneous_sharing, intel, txt, one context share with several graphics APIs]
    - [cl_intel_unified_shared_memory, intel, html, the host allocate memory as pointers in place of buffers]
    - [cl_intel_sharing_format_query, intel, html, the host ask which formats another API can share]
    - [cl_nv_compiler_options, nv, txt, the host pass options to NVIDIA's assembler]
    - [cl_nv_device_attribute_query, nv, txt, the host ask for the details of NVIDIA's hardware]
    - [cl_nv_pragma_unroll, nv, txt, a kernel ask with a pragma that a loop be unrolled]
    - [cl_nv_d3d9_sharing, nv, txt, the host share resources with Direct3D 9]
    - [cl_nv_d3d10_sharing, nv, txt, the host share resources with Direct3D 10]
    - [cl_nv_d3d11_sharing, nv, txt, the host share resources with Direct3D 11]
    - [cl_pocl_content_size, pocl, html, the host say how much of a buffer is worth moving]
    - [cl_qcom_android_native_buffer_host_ptr, qcom, txt, the host import an Android native buffer]
    - [cl_qcom_ext_host_ptr, qcom, txt, the host import memory that was allocated elsewhere]
    - [cl_qcom_ext_host_ptr_iocoherent, qcom, txt, the host import memory that is coherent with its caches]
    - [cl_qcom_ion_host_ptr, qcom, txt, the host import Android's ION memory]
    - [cl_qcom_perf_hint, qcom, html, the host ask for a level of performance]
  names:
    <extension>: Lets <extension.lets>.
- section: https://github.com/KhronosGroup/OpenCL-Docs/blob/main/<extension.folder>/<extension>.asciidoc
  for:
    extension:
    - [name, folder, lets]
    - [cl_khr_icd_unloadable, api, the ICD loader unload a driver]
    - [cl_khr_unified_svm, api, the host use more kinds of shared virtual memory]
    - [cl_loader_layers, extensions, layers intercept the calls that pass through the ICD loader]
    - [cl_img_cancel_command, extensions, the host cancel a command that has not finished]
    - [cl_img_safety_mechanisms, extensions, the host turn on the detection of faults]
    - [cl_intel_kernel_allocations_info, extensions, the host ask which memory a kernel uses]
    - [cl_intel_program_scope_host_pipe, extensions, the host read and write pipes at program scope]
  names:
    <extension>: Lets <extension.lets>.
- section: https://registry.khronos.org/OpenCL/extensions/arm/cl_arm_import_memory.txt
  names:
    cl_arm_import_memory_<android_hardware_buffer|dma_buf|host|protected>: Names a kind of memory that
      cl_arm_import_memory can import.
- section: https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_sharing_format_query.html
  names:
    cl_intel_sharing_format_query_<d3d10|d3d11|dx9|gl|va_api>: Names an API whose formats cl_intel_sharing_format_query
      can list.
- section: https://registry.khronos.org/OpenCL/
  for:
    unpublished: [cl_khr_external_memory_dx, cl_arm_get_core_id, cl_nv_<copy_opts|create_buffer|kernel_attribute>,
      cl_amd_<assembly_program|compile_options|copy_buffer_p2p|event_callback|image2d_from_buffer_read_only>,
      cl_amd_<offline_devices|popcnt|vec3>, cl_img_<scheduling_controls|unified_svm_external_memory_dma_buf>,
      cl_APPLE_<ContextLoggingFunctions|SetMemObjectDestructor|clut|fp64_basic_ops|gl_sharing|query_kernel_names>,
      cl_intel_<create_mem_object_properties|thread_local_exec|queue_no_sync_operations>]
  names:
    <unpublished>: A name that drivers or headers use, for which the registry has no text of its own.
