/* The reader accounts for every token: expressions, joined constants, and lines of logs. */
#include "support/answers.h"

#define SYMBOL "if .status == \"ok\" then .overloads[0].mangled else .status end"
#define SUBJECT                                                                                    \
    "\"\\(.status) \\(.type.name // .constant.name // .extension.name // .overloads[0].name)\""

Test(reading, a_cast_has_its_type_whatever_it_applies_to)
{
    EXPECT_ANSWERS("", SYMBOL, {"sqrt((float4)(1, 2, 3, 4))", "_Z4sqrtDv4_f"},
                   {"sqrt((float2)v.xy)", "_Z4sqrtDv2_f"}, {"sqrt((float)(a + b).x)", "_Z4sqrtf"},
                   {"sqrt((double)-p->items[i + 1])", "_Z4sqrtd"},
                   {"sqrt((float)(int)f(1, 2))", "_Z4sqrtf"}, {"sqrt(((half)1))", "_Z4sqrtDh"},
                   {"sqrt(-(float2)(1))", "_Z4sqrtDv2_f"}, {"abs(-(char)1)", "_Z3absi"},
                   {"sqrt((float)x++)", "_Z4sqrtf"}, {"sqrt((float)(int)-1)", "_Z4sqrtf"},
                   {"sqrt((float2)(float)(.5))", "_Z4sqrtDv2_f"},
                   {"sqrt((float2){1, 2})", "_Z4sqrtDv2_f"}, {"sqrt((float)sizeof x)", "_Z4sqrtf"},
                   {"vload2(0, (constant int *)(p) + 2 * i)", "_Z6vload2mPU3AS2Ki"},
                   {"abs((char)1 | 2L)", "_Z3absl"}, {"printf(\"a\" \"b\")", "printf"});
}

Test(reading, what_is_left_over_is_refused)
{
    static const char *const queries[] = {"sqrt((float4)(1, 2, 3, 4).xy)",
                                          "sqrt((float4)(1)[0])",
                                          "sqrt((float)1 * (double)2)",
                                          "sqrt((float)x + 1.0)",
                                          "sqrt((float)a ? b : 1.0)",
                                          "sqrt((float)x y)",
                                          "sqrt((float)(x) - 1.0)",
                                          "vload2(0, (int *)p - q)",
                                          "flaot s = CLK_R | CLK_A",
                                          "sqrt((float)x.)",
                                          "sqrt((float)*)",
                                          "sqrt(1.0f 2.0)",
                                          "sqrt((1.0f) * 2.0)",
                                          "abs('a' + 'b')",
                                          "abs(INT_MAX + 1L)",
                                          "printf(\"sin\" + \"cos\")",
                                          "printf(\"open)",
                                          "sqrt(-\"text\")",
                                          "sqrt(float) /* open",
                                          "sqrt(float); sqrt(double)",
                                          "sqrt(float __attribute__((unused x)))",
                                          "kernel void f(int a) {} kernel void g(image2d_t b) {}",
                                          "CLK_R | CLK_A CLK_RG",
                                          "CLK_R | int",
                                          "sin cos tan"};
    exchange exchanges[COUNT(queries) + 1] = {0};
    for (size_t index = 0; index < COUNT(queries); index++)
        exchanges[index] = (exchange){queries[index], "invalid"};
    expect_answers("", ".status", exchanges);
    EXPECT_ANSWERS(
        "", ".message",
        {"barrier(CLK_LOCAL_MEM_FENCE + 2)",
         "argument 1: unexpected '+ 2'; of an expression other than a literal, a cast "
         "or integers joined by '|', give the type"},
        {"sqrt(float, ...)", "float sqrt(float) takes no further arguments; leave out the '...'"});
    EXPECT_ANSWERS("", ".call.checked", {"as_float2((int4)(1).xy)", "false"});
}

Test(reading, nesting_past_the_limit_is_refused)
{
    char *deep = text("abs(%0*d)", 2 * 10000 + 1, 0);
    memset(deep + strlen("abs("), '(', 10000);
    memset(deep + strlen("abs(") + 10001, ')', 10000);
    EXPECT_ANSWERS("", ".message",
                   {deep, "argument 1: the expression is nested deeper than the limit of 64"});
}

Test(reading, a_cast_keeps_an_integer_constant_and_what_its_constants_need)
{
    const char *const copy = "async_work_group_copy(local int *, global int *, 1, %s)";
    EXPECT_ANSWERS("", ".status", {text(copy, "(int)0"), "ok"}, {text(copy, "(uchar)256"), "ok"},
                   {text(copy, "(int)256"), "no_match"}, {text(copy, "(int)x"), "no_match"});
    EXPECT_ANSWERS("-cl-std=CL1.2 -cl-ext=-all", ".status",
                   {"barrier((uint)CLK_IMAGE_MEM_FENCE)", "disabled"},
                   {"sin((float2)(M_PI, 0))", "disabled"}, {"sin((float2)(M_PI_F, 0))", "ok"});
}

Test(reading, joined_constants_have_a_value)
{
    static const char sampler[] =
        "CLK_NORMALIZED_COORDS_TRUE | CLK_ADDRESS_REPEAT | CLK_FILTER_LINEAR";
    EXPECT_ANSWERS(
        "", ".constant | \"\\(.type) \\(.value) \\(.for) \\([.parts[].value] | join(\" \"))\"",
        {sampler, "int 0x27 sampler_t 1 6 0x20"},
        {"(CLK_LOCAL_MEM_FENCE|CLK_GLOBAL_MEM_FENCE);", "int 0x3 cl_mem_fence_flags 1 2"},
        {"__constant sampler_t s = (CLK_ADDRESS_CLAMP | 0x10);", "int 0x14 sampler_t 4"},
        {"1 | (2 | 8u)", "uint 0xb null "}, {"-2 | 1", "int -1 null "},
        {"-1 | 0u", "uint 0xffffffff null "}, {"(char)0x80 | 0L", "long -128 null "},
        {"CLK_FILTER_LINEAR | CLK_LOCAL_MEM_FENCE", "int 0x21 null 0x20 1"});
    assert_has(must("builtin-query '%s'", sampler), "CLK_FILTER_LINEAR = 0x27\n");
    assert_has(must("builtin-query 'CLK_FILTER_LINEAR | CLK_LOCAL_MEM_FENCE'"),
               "are not meant for the same type");
    EXPECT_ANSWERS("-cl-std=CL1.2", "[.status, .fix[0], .constant.requires]",
                   {"CLK_LOCAL_MEM_FENCE | CLK_IMAGE_MEM_FENCE",
                    "[\"disabled\",\"-cl-std=CL2.0\",\"CL2.0\"]"});
    EXPECT_ANSWERS(
        "", ".message",
        {"CLK_ADDRESS_REPEAT | CLK_FILTER_LINEER",
         "'CLK_FILTER_LINEER' is no type or constant; did you mean 'CLK_FILTER_LINEAR'?"});
}

Test(reading, a_line_of_a_log_stands_for_its_symbol)
{
    EXPECT_ANSWERS(
        "", SYMBOL, {"Cannot find symbol _Z5hypotDv2_dS_ in kernel library", "_Z5hypotDv2_dS_"},
        {"ptxas fatal   : Unresolved extern function '_Z3sinf'", "_Z3sinf"},
        {"Error(s) while linking: \"cos\" needs _Z3sinf.", "_Z3sinf"},
        {"in function `_Z4blurPf': undefined reference to `_Z3sinf'", "_Z3sinf"},
        {"  %3 = call float @_Z3sinf(float %2) ; _Z3sinf", "_Z3sinf"},
        {"k.o: in function `blur': undefined reference to `sin(float)'", "_Z3sinf"},
        {"lld: error: undefined hidden symbol: fract(float, float AS4*)", "_Z5fractfPU3AS4f"},
        {"lld: error: undefined symbol: __read_pipe_2", "null"},
        {"undefined symbol printf", "printf"}, {"error: see the build log", "invalid"},
        {"error: the size is above max(3)", "invalid"},
        {"No symbol _Z3sinf in kernel blur(k)", "_Z3sinf"},
        {"error: _Z3sinf or _Z3cosf", "invalid"});
}

Test(reading, a_line_of_a_log_stands_for_the_first_name_or_type_that_it_quotes)
{
    EXPECT_ANSWERS(
        "-cl-std=CL1.2 -cl-ext=-all", SUBJECT,
        {"k.cl:7:12: error: implicit declaration of function 'ctz' is invalid", "disabled null"},
        {"k.cl:1:2: error: use of type '__write_only image3d_t' requires",
         "disabled write_only image3d_t"},
        {"<source>:3:9: error: can't call 'abs' with '__private float4' (vector of 4 'float')",
         "ok abs"},
        {"\"/tmp/OCL1.cl\", line 4: error: identifier \"HALF_MAX\" is undefined",
         "disabled HALF_MAX"},
        {"k.cl(9): error: variable 'total' of type '__global double *'",
         "disabled global double *"},
        {"k.cl:1:26: warning: unsupported OpenCL extension 'cl_khr_fp16' - ignoring",
         "ok cl_khr_fp16"},
        {"k.c:2: error: \u2018\033[01mmad24\033[m\u2019 undeclared", "ok mad24"},
        {"error: use of undeclared identifier 'maxi'; did you mean 'max'?", "unknown null"},
        {"error: invalid operands ('__private int' and 'float')", "ok int"},
        {"in 'blur': no '__read_pipe_2' here", "disabled read_pipe"},
        {"k.cl:3:1: error: expected ';' after expression", "invalid null"});
    assert_has(run("builtin-query 'k.cl:1:1: error: no newline'").out, "as a line of a log");
}

Test(reading, a_library_of_ones_own_may_lack_the_types_of_literals)
{
    write_file("own.yaml",
               "format: 1\nversions: [CL1.0]\ntargets:\n"
               "- [name, pointer, private, global, constant, local, generic]\n"
               "- [dsp, 32, '', AS1, AS2, AS3, AS4]\ntypes:\n  scalar:\n"
               "  - [name, class, bits, mangled, clang]\n  - [void, void, 0, v, VoidTy]\n"
               "  - [int, signed, 32, i, IntTy]\n  - [float, float, 32, f, FloatTy]\n"
               "builtins:\n- int mac(float, int)\n");
    EXPECT_ANSWERS(
        "--library own.yaml", ".message // .constant.value // .overloads[0].mangled",
        {"mac(1.0, -'a' | 2)", "_Z3macfi"}, {"m*", "_Z3macfi"}, {"1 | 2", "0x3"},
        {"error: no function 'mac'", "_Z3macfi"},
        {"mac(1, true)", "argument 2: a literal has the type 'bool', which this library lacks"},
        {"CLK_R", "no builtin is named 'CLK_R'"}, {"OpDot", "no builtin is named 'OpDot'"});
    assert_has(must("builtin-query --library own.yaml mac float2 'mac(1, 2)'"),
               "  mangled    Dv2_f\n");
}
