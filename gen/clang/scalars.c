/* The table of Clang's scalars. */
#include "scalars.h"

const c_scalar c_scalars[] = {
    {"VoidTy", "v", "void", "void", true, "void", 0, NULL, false},
    {"BoolTy", "b", "bool", "bool", true, "bool", 8, NULL, false},
    {"SignedCharTy", "a", "signed char", "schar", false, "signed", 8, NULL, false},
    {"CharTy", "c", "char", "char", true, "signed", 8, NULL, false},
    {"UnsignedCharTy", "h", "unsigned char", "uchar", true, "unsigned", 8, NULL, false},
    {"ShortTy", "s", "short", "short", true, "signed", 16, NULL, false},
    {"UnsignedShortTy", "t", "unsigned short", "ushort", true, "unsigned", 16, NULL, false},
    {"IntTy", "i", "int", "int", true, "signed", 32, NULL, false},
    {"UnsignedIntTy", "j", "unsigned int", "uint", true, "unsigned", 32, NULL, false},
    {"LongTy", "l", "long", "long", true, "signed", 64, NULL, false},
    {"UnsignedLongTy", "m", "unsigned long", "ulong", true, "unsigned", 64, NULL, false},
    {"LongLongTy", "x", "long long", "longlong", false, "signed", 128, NULL, false},
    {"UnsignedLongLongTy", "y", "unsigned long long", "ulonglong", false, "unsigned", 128, NULL,
     false},
    {"Int128Ty", "n", "__int128", "int128_", false, "signed", 128, "__SIZEOF_INT128__", false},
    {"UnsignedInt128Ty", "o", "unsigned __int128", "uint128_", false, "unsigned", 128,
     "__SIZEOF_INT128__", false},
    {"HalfTy", "Dh", "half", "half", true, "float", 16, NULL, false},
    {"Float16Ty", "DF16_", "_Float16", "float16_", false, "float", 16, "__FLT16_MANT_DIG__", false},
    {"BFloat16Ty", "DF16b", "__bf16", "bfloat", false, "float", 16, NULL, true},
    {"FloatTy", "f", "float", "float", true, "float", 32, NULL, false},
    {"DoubleTy", "d", "double", "double", true, "float", 64, NULL, false},
    {"LongDoubleTy", "e", "long double", "longdouble", false, "float", 128, NULL, true},
    {"Float128Ty", "g", "__float128", "float128_", false, "float", 128, "__SIZEOF_FLOAT128__",
     true},
    {"WCharTy", "w", "wchar_t", "wchar_t", false, NULL, 32, "__cplusplus", false},
    {"Char16Ty", "Ds", "char16_t", "char16_t", false, NULL, 16, "__cplusplus", false},
    {"Char32Ty", "Di", "char32_t", "char32_t", false, NULL, 32, "__cplusplus", false},
    {0}};

const c_scalar *c_scalar_with_member(clb_text member)
{
    const c_scalar *each = c_scalars;
    while (each->member && !clb_text_is(member, each->member))
        each++;
    return each->member ? each : NULL;
}
