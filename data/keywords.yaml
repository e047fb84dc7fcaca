# The words that nothing may be named.
format: 1
keywords:
  # Those of C++ are here because the header also serves C++ for OpenCL. Each is also refused with
  # two underscores before it, or before and after it.
  refused: addrspace_cast alignas alignof asm auto break case catch class const const_cast constant
    constexpr continue decltype default defined delete do dynamic_cast else enum explicit export
    extern false for friend generic global goto if inline kernel local mutable namespace new
    noexcept nullptr operator pipe private protected public read_only read_write register
    reinterpret_cast restrict return signed sizeof static static_assert static_cast struct switch
    template this thread_local throw true try typedef typeid typename typeof union unsigned using
    virtual volatile while write_only and and_eq bitand bitor compl not not_eq or or_eq xor xor_eq
    char16_t char32_t wchar_t NULL _Alignas _Alignof _Atomic _Bool _Complex _Float16 _Generic
    _Imaginary _Noreturn _Pragma _Static_assert _Thread_local __attribute__ __extension__

  # Clang's own keywords, macros and builtins, which get a warning. These are shell patterns.
  suspect: main _Z[0-9N]* overloadable pure convergent _Accum _BitInt _Countof _Decimal32 _Decimal64 _Decimal128
    _ExtInt _Fract _Nonnull _Nullable _Nullable_result _Null_unspecified _Sat _LP64 _ILP32 _OPENCL_H_
    _OPENCL_BASE_H_ __*__ __attribute __auto_type __bf16 __cdecl __complex __cplusplus __fastcall
    __float128 __fp16 __half __ibm128 __imag __int128 __int128_t __uint128_t __null __pascal __real
    __regcall __stdcall __thiscall __thread __vectorcall __builtin_[a-z]* __atomic_* __c11_* __cpp_*
    __has_* __is_* __sync_* __opencl_atomic_* __remove_* __opencl_subgroup_builtins
    __opencl_c_named_address_space_builtins __[A-Z]* __builtin_[A-Z][A-Z][A-Z]* __array_* __block
    __can_pass_in_regs __datasizeof __funcref __objc_* __ptrauth __reference_* __typeof_unqual
