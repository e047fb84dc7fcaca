# What --emit=base-header needs beyond the types, constants and macros.
format: 1
base_header:
  # Clang's header has these types where the specification does not.
  types: {long: always, ulong: always, kernel_enqueue_flags_t: CL2.0, clk_profiling_info: CL2.0}

  text: |
    /* Clang's own tables of builtins spell half in this way. */
    #define __half half

    /* Clang lets no other function be variadic, and this one only from OpenCL C 1.2 on. */
    #ifdef __OPENCL_CPP_VERSION__
    extern "C"
    #endif
    #if __clb_version >= 120
    int printf(__constant const char *, ...) __attribute__((__format__(__printf__, 1, 2)));
    #endif

    #ifndef __OPENCL_CPP_VERSION__
    #define __clb_null ((void *)0)
    #else
    #define __clb_null nullptr
    template <class __T> struct __remove_address_space { typedef __T type; };
    #define __clb_remove(space) \
        template <class __T> struct __remove_address_space<space __T> { typedef __T type; };
    __clb_remove(__private) __clb_remove(__global) __clb_remove(__constant) __clb_remove(__local)
    #ifdef __opencl_c_generic_address_space
    __clb_remove(__generic)
    #endif
    #undef __clb_remove
    #endif
