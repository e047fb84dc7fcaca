/* Symbols and types as other tools spell them. */
#include "support/answers.h"

#define SYMBOL "\"\\(.status) \\(.overloads[0].mangled)\""

Test(pasted, a_symbol_may_have_the_marks_of_the_tool_that_printed_it)
{
    static const char found[] = "ok _Z5rsqrtf";
    EXPECT_ANSWERS(
        "", SYMBOL, {"'_Z5rsqrtf'", found}, {"\"_Z5rsqrtf\"", found}, {"`_Z5rsqrtf'", found},
        {"\u2018_Z5rsqrtf\u2019", found}, {"@_Z5rsqrtf", found}, {"@\"_Z5rsqrtf\"", found},
        {"__Z5rsqrtf", found}, {"_Z5rsqrtf@plt", found}, {"_Z5rsqrtf;", found},
        {"     U _Z5rsqrtf", found}, {"ld: undefined reference to `_Z5rsqrtf'", found},
        {"error: undefined symbol: _Z5rsqrtf", found},
        {"declare spir_func float @_Z5rsqrtf(float) #1", found}, {"'rsqrt(float)'", found},
        {"@printf", "ok printf"}, {"_Z5rsqrtf.12", found}, {"?rsqrt@@YAMM@Z", "invalid null"},
        {"k.cl:(.text+0x1f): undefined reference to `rsqrt(float)'", found},
        {"ld.lld: error: undefined symbol: rsqrt(float vector[2])", "ok _Z5rsqrtDv2_f"},
        {"_printf", "ok printf"}, {"_Z5rsqrtf _Z3sinf", "invalid null"},
        {"_Z5rsqrtf*", "unknown null"});
}

Test(pasted, a_linker_need_not_quote_a_plain_name)
{
    EXPECT_ANSWERS(
        "", "\"\\(.status) \\(.overloads[0].name)\"", {"undefined reference to sin", "ok sin"},
        {"ld: undefined symbol step", "ok step"},
        {"Cannot find symbol printf in kernel library", "ok printf"},
        {"Cannot find symbol __read_pipe_2 in kernel library", "ok read_pipe"},
        {"Cannot find symbol __spirv_BuiltInSubgroupEqMaskKHR here", "ok get_sub_group_eq_mask"},
        {"error: failed at this step", "invalid null"});
}

Test(pasted, a_value_may_be_one_constant_and_a_pointer_may_step_back)
{
    EXPECT_ANSWERS("", ".constant.value // .overloads[0].mangled // .message[0:38]",
                   {"const sampler_t s = CLK_ADDRESS_REPEAT;", "0x6"},
                   {"(CLK_ADDRESS_REPEAT)", "0x6"},
                   {"float x = 1", "expected a name, a call, a symbol, a t"},
                   {"CLK_R + CLK_A", "unexpected '+ CLK_A'; of an expression"},
                   {"sin(cos(1.0f))", "argument 1: unexpected 'cos(1.0f)'; of"},
                   {"vload2(0, (constant int *)p - 2)", "_Z6vload2mPU3AS2Ki"});
}

Test(pasted, a_slip_for_an_option_does_not_vanish_into_the_value_before_it)
{
    static const char *const strings[] = {"-DN=4 cl-std=CL1.2", "-DN=4 -cl_std=CL1.2",
                                          "-DN=4 -cl_mad_enable", "-I. \u2013cl-std=CL1.2",
                                          "-DN=4 \u2014w"};
    for (size_t index = 0; index < COUNT(strings); index++)
        expect_trouble(text("builtin-query '%s' ctz", strings[index]), " option");
}

Test(pasted, a_demangled_symbol_fits_exactly_or_not_at_all)
{
    EXPECT_ANSWERS(
        "-cl-std=CL1.2", SYMBOL, {"dot(float vector[4], float vector[4])", "ok _Z3dotDv4_fS_"},
        {"abs(unsigned int __vector(16))", "ok _Z3absDv16_j"},
        {"vload4(unsigned long, float const AS1*)", "ok _Z6vload4mPU3AS1Kf"},
        {"vload4(unsigned int, float const AS1*)", "no_match null"},
        {"get_image_width(ocl_image2d_wo)", "ok _Z15get_image_width14ocl_image2d_wo"},
        {"fmax(float vector[4], int)", "no_match _Z4fmaxDv4_ff"},
        {"fmax(float vector[4], 1)", "ok _Z4fmaxDv4_ff"}, {"sin(float vector[5])", "invalid null"},
        {"vload2(size_t, global float vector[4])", "ok _Z6vload2mPU3AS1Kf"});
    EXPECT_ANSWERS(
        "", SYMBOL,
        {"atomic_load(int _Atomic volatile AS4*)", "ok _Z11atomic_loadPU3AS4VU7_Atomici"},
        {"fract(float vector[2], float vector[2]*)", "disabled _Z5fractDv2_fPS_"});
    EXPECT_ANSWERS("", ".message",
                   {"fract(float, float CLglobal*)",
                    "no overload of fract has this symbol on spir64; one has with --target=x86_64"},
                   {"atomic_load(char _Atomic AS1*)",
                    "argument 1: OpenCL C has no such atomic of 'char global *'"},
                   {"float AS5*", "AS5 is no address space on spir64"});
    EXPECT_ANSWERS("", ".type.name", {"float __vector(4)", "float4"}, {"ocl_sampler", "sampler_t"});
}

Test(pasted, spir_1_2s_mangling_names_the_overload_and_todays_symbol)
{
    EXPECT_ANSWERS(
        "--target=spir -cl-std=CL1.2", "[.overloads[].mangled] | join(\" \")",
        {"_Z6vload4jPKU3AS1f", "_Z6vload4jPU3AS1Kf"}, {"_Z6printfPKU3AS2cz", "printf"},
        {"_Z10atomic_addPVU3AS3ii", "_Z10atomic_addPU3AS3Vii"},
        {"_Z11read_imagef16ocl_image2darray11ocl_samplerDv4_f",
         "_Z11read_imagef20ocl_image2d_array_ro11ocl_samplerDv4_f"},
        {"_Z12write_imagef11ocl_image2dDv2_iDv4_f", "_Z12write_imagef14ocl_image2d_woDv2_iDv4_f"},
        {"write_imagef(ocl_image2d, int vector[2], float vector[4])",
         "_Z12write_imagef14ocl_image2d_woDv2_iDv4_f"},
        {"_Z15get_image_width11ocl_image2d",
         "_Z15get_image_width14ocl_image2d_ro _Z15get_image_width14ocl_image2d_wo"});
    EXPECT_ANSWERS("", SYMBOL,
                   {"write_imagef(ocl_image2d, int vector[2], float vector[4])",
                    "ok _Z12write_imagef14ocl_image2d_woDv2_iDv4_f"});
    assert_has(run("builtin-query --target=spir _Z6vload4jPKU3AS1f").out,
               "today's symbol is _Z6vload4jPU3AS1Kf");
}

Test(pasted, a_lowered_name_is_its_builtin)
{
    EXPECT_ANSWERS("", ".overloads[0] | \"\\(.name) \\(.params | length)\"",
                   {"__read_pipe_2", "read_pipe 2"}, {"__read_pipe_4", "read_pipe 4"},
                   {"___write_pipe_2", "write_pipe 2"}, {"__read_pipe_2_16", "read_pipe 2"},
                   {"@__to_global", "to_global 1"}, {"_Z15__spirv_ocl_sinf", "sin 1"},
                   {"__printf_alloc", "printf 1"});
    EXPECT_ANSWERS("-cl-std=CL1.2", ".status", {"__read_pipe_2", "disabled"},
                   {"__sin_2", "unknown"});
}

Test(pasted, the_translators_symbol_may_be_demangled)
{
    EXPECT_ANSWERS(
        "", SYMBOL, {"__spirv_ocl_fma(float, float, float)", "ok _Z3fmafff"},
        {"__spirv_ocl_u_abs(int)", "ok _Z3absj"},
        {"__spirv_ocl_s_max(signed char, signed char)", "ok _Z3maxcc"},
        {"__spirv_ocl_fract(float vector[2], float vector[2] AS4*)", "ok _Z5fractDv2_fPU3AS4S_"},
        {"__spirv_ocl_printf(char AS2*, int, double)", "ok printf"},
        {"__spirv_ocl_sqrt(int)", "unknown null"}, {"__spirv_ocl_sqrr(float)", "unknown null"});
}

Test(pasted, a_prefix_is_read_when_it_is_given_and_suggested_when_it_is_not)
{
    EXPECT_ANSWERS("--symbol-prefix=_cl_", SYMBOL, {"_Z8_cl_sqrtf", "ok _Z4sqrtf"},
                   {"_Z4sqrtf", "ok _Z4sqrtf"}, {"_cl_sqrt(float)", "ok _Z4sqrtf"},
                   {"_cl_printf", "ok printf"}, {"_Z8_cl_sqrti", "no_match _Z4sqrtf"},
                   {"_Z4_cl_f", "unknown null"});
    assert_has(run("builtin-query _Z8_cl_sqrtf").out, "--symbol-prefix=_cl_");
}

Test(pasted, a_refused_symbol_shows_what_it_says)
{
    assert_has(run("builtin-query _Z4blur14ocl_image2d_roPU3AS1f").out,
               "  it is blur(read_only image2d_t, global float *)\n");
    cr_assert_str_eq(
        run("builtin-query _Z4fmaxDv4_fi").out,
        "parameter 2 is int where the nearest overload takes float: float4 fmax(float4, float)\n"
        "  it is fmax(float4, int)\n  try _Z4fmaxDv4_ff\n");
}

Test(pasted, a_long_symbol_is_printed_whole)
{
    static const char stray[] = "_Z39atomic_compare_exchange_strong_explicitPU8CLglobalVU7_"
                                "AtomiciPU8CLglobalii12memory_orderS4_";
    assert_has(run("builtin-query %s sin", stray).out, stray);
    assert_has(run("echo %s | builtin-query --needs -", stray).out, stray);
    assert_has(run("echo %s | builtin-query --uses -", stray).out, stray);
}

Test(pasted, an_attribute_that_changes_a_type_is_read_or_refused)
{
    EXPECT_ANSWERS(
        "-cl-std=CL1.2", SYMBOL, {"any(int __attribute__((ext_vector_type(2))))", "ok _Z3anyDv2_i"},
        {"abs(__attribute__((unused, __ext_vector_type__(8))) unsigned int x)", "ok _Z3absDv8_j"},
        {"fract(float2, local float __attribute__((ext_vector_type(2))) *p)",
         "ok _Z5fractDv2_fPU3AS3S_"},
        {"vload4(size_t, __attribute__((opencl_local)) float *)", "ok _Z6vload4mPU3AS3Kf"},
        {"float __attribute__((overloadable)) sin(float x __attribute__((unused))) "
         "__attribute__((const));",
         "ok _Z3sinf"},
        {"vload4(size_t, __attribute__((address_space(1))) float *)", "invalid null"},
        {"sin(float __attribute__((vector_size(16))))", "invalid null"},
        {"abs(int __attribute__((mode(QI))))", "invalid null"},
        {"sin(float __attribute__((ext_vector_type(N))))", "invalid null"},
        {"sin(float __attribute__((ext_vector_type(2 * 2))))", "invalid null"},
        {"sin(float2 __attribute__((ext_vector_type(2))))", "invalid null"},
        {"kernel void f(__attribute__((address_space(2))) int *p)", "invalid null"});
    EXPECT_ANSWERS("", ".type.name", {"float __attribute__((ext_vector_type(3)))", "float3"});
    expect_warning("'kernel void f(pipe int p __attribute__((blocking)))'",
                   "the attribute 'blocking'");
    expect_warning("'kernel __attribute__((num_simd(2))) void f(int n __attribute__((unused)))'",
                   "");
}
