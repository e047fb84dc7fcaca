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
