/* builtin-query --emit-spirv as people use it, and steps in an overlay and in JSON. */
#include "support/answers.h"

static const char *emitted(const char *arguments)
{
    return must("builtin-query --emit-spirv m.spv %s && spirv-val m.spv && spirv-dis m.spv",
                arguments);
}

Test(spirv_emit, each_kind_of_query_defines_its_overloads_once)
{
    write_file("lines", "get_work_dim\n\n_Z4sqrtf\n");
    const char *module =
        emitted("'sqrt(1.0f)' 'get_image_dept?' to_local 'as_int(float)' - <lines");
    assert_has(module, "; Version: 1.0\n");
    static const char *const symbols[] = {"_Z4sqrtf", "_Z12get_work_dimv", "__to_local",
                                          "_Z6as_intf", "_Z15get_image_depth14ocl_image3d_rw"};
    for (size_t index = 0; index < COUNT(symbols); index++)
        cr_assert_eq(count_of(module, text("\"%s\" Export", symbols[index])), 1, "%s", module);
    cr_assert_eq(count_of(module, "OpFunctionEnd"), 7);
    assert_lacks(module, "OpName");
}

Test(spirv_emit, the_version_is_the_lowest_that_serves_or_the_one_asked_for)
{
    assert_has(emitted("sub_group_elect"), "; Version: 1.3\n");
    assert_has(emitted("'sub_group_non_uniform_broadcast(1, 2u)'"), "; Version: 1.5\n");
    assert_has(emitted("--spirv-version=1.3 'sub_group_non_uniform_broadcast(1, 2u)'"),
               " %uint_2\n");
    assert_lacks(emitted("'read_imageui(image2d_t, int2)'"), "ZeroExtend");
    assert_has(emitted("--spirv-version=1.4 'read_imageui(image2d_t, int2)'"), "ZeroExtend");
    cr_assert_eq(run("builtin-query --emit-spirv m.spv --spirv-version=1.7 sqrt").status, 2);
}

Test(spirv_emit, only_what_must_be_a_constant_is_taken_from_the_call)
{
    assert_has(emitted("'sub_group_clustered_rotate(7, 1, 8)'"), " %uint_8\n");
    assert_lacks(must("spirv-dis m.spv"), "%uint_7");
    assert_has(emitted("'barrier(CLK_LOCAL_MEM_FENCE)'"), "OpBitwiseAnd");
}

Test(spirv_emit, a_call_that_cannot_be_written_leaves_the_file_alone)
{
    static const char *const refused[][2] = {
        {"'amd_bfm(1u, 2u)'", "no SPIR-V is defined"},
        {"'get_kernel_work_group_size(block)'", "it takes a block"},
        {"printf 'printf(constant char *)'", "cannot be variadic"},
        {"_Z30sub_group_clustered_reduce_addij", "must be a constant"},
        {"'sub_group_clustered_reduce_add(1, 2)' 'sub_group_clustered_reduce_add(1, 4)'",
         "another constant"},
        {"--spirv-version=1.2 'sub_group_elect()'", "a later version of SPIR-V"},
        {"-cl-ext=-cl_khr_fp64 _Z4sqrtd", "cl_khr_fp64"},
        {"sqrtt", "sqrt"},
        {"'zz*'", "zz*"},
        {"float4", "names no builtin function"}};
    write_file("m.spv", "as it was");
    for (size_t index = 0; index < COUNT(refused); index++) {
        const outcome result = run("builtin-query --emit-spirv m.spv sin %s", refused[index][0]);
        cr_assert_eq(result.status, 1, "%s", refused[index][0]);
        assert_has(result.out, refused[index][1]);
        cr_assert_str_eq(read_file("m.spv"), "as it was");
    }
    const outcome named = run("builtin-query --emit-spirv m.spv vec_step && spirv-val m.spv");
    cr_assert_eq(named.status, 0);
    assert_has(named.err, "left out int vec_step(gentype): it takes any type");
}

Test(spirv_emit, an_overlay_uses_the_librarys_words_and_defines_its_own)
{
    write_file(
        "a.yaml",
        "format: 1\n"
        "spirv: {steps: {twice(x): 'OpIAdd(type(x), x, x)'}}\n"
        "builtins:\n"
        "- {steps: twice(twice(arg0)), declare: short<n> acme_quadruple(short<n> x)}\n"
        "- {instruction: {op: OpIsNan, result: bool}, declare: int4 acme_bad(float4 x)}\n"
        "- instruction: {op: OpAtomicIAdd, operands: arg0 scope2 order1 uint1}\n"
        "  declare: int acme_count(global int *p, memory_order order, memory_scope scope)\n"
        "- {instruction: {op: OpDot, result: other}, declare: int acme_vague(float2 a)}\n"
        "- {instruction: {op: OpDot, operands: converted0}, declare: int acme_odd(float2 a)}\n"
        "- {spirv: {op: OpImageRead}, declare: int acme_old(image2d_t image)}\n");
    const char *module = emitted("--data a.yaml acme_quadruple acme_bad acme_count");
    cr_assert_eq(count_of(module, "= OpIAdd"), 12);
    assert_has(module, "OpConstant %uint 4294967295");
    assert_has(module, "OpConstant %uint 512");
    EXPECT_ANSWERS("--data a.yaml", ".overloads[0].steps", {"acme_vague", "null"},
                   {"acme_odd", "null"}, {"acme_old", "null"});
}

Test(spirv_emit, the_json_has_each_step)
{
    EXPECT_ANSWERS(
        "",
        "(.overloads[0].steps // .type.constant_steps)[-3:] | map([.op, .opcode, .operands[]] | "
        "map(values) | join(\" \")) | join(\"; \")",
        {"convert_uint(1)", "result arg0"},
        {"sqrt(1.0f)", "std; OpExtInst 12 returned %0 literal61 arg0; result %1"},
        {"get_image_channel_order(image2d_t)",
         "OpImageQueryOrder 102 returned arg0; OpIAdd 128 int %0 4272; result %1"},
        {"sampler_t", "literal %9; OpConstantSampler 45 sampler_t %4 %7 %10; result %11"});
}
