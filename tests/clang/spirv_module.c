/* builtin-query and the library on SPIR-V modules: compilers' own, and broken ones. */
#include "support/answers.h"
#include "support/spirv_words.h"

#include <stdio.h>

#define SEED "\"$ROOT/tests/fuzz/module.spvasm\""
#define NAMES " | jq -rs '[.[].overloads[].name] | unique | join(\" \")'"
#define TRANSLATE "-w -Xclang -no-opaque-pointers -emit-llvm -c -o k.bc k.cl && llvm-spirv-15 k.bc"

/* Assembles the seed of the fuzzer as k.spv, after a sed script has changed it. */
static word_array assemble(const char *script)
{
    must("sed '%s' " SEED " >k.spvasm && spirv-as --target-env spv1.2 k.spvasm -o k.spv", script);
    return read_words("k.spv");
}

static void write_words(word_array module)
{
    FILE *file = fopen("k.spv", "wb");
    cr_assert(file);
    cr_assert_eq(fwrite(module.words, sizeof *module.words, module.count, file), module.count);
    cr_assert_eq(fclose(file), 0);
}

Test(spirv_module, calls_that_take_any_type_or_several_instructions_are_found)
{
    must("cp \"$ROOT/tests/inputs/spirv-kernel.cl\" k.cl");
    for (int bits = 32; bits <= 64; bits += 32) {
        must("clang-15 --target=spir%s -cl-std=CL2.0 -O%d " TRANSLATE, bits == 64 ? "64" : "",
             bits / 64);
        const outcome done = run("builtin-query --json --uses k.spv" NAMES);
        cr_assert_str_eq(
            done.out,
            "enqueue_kernel get_default_queue get_image_array_size get_image_dim "
            "get_image_height get_kernel_work_group_size get_pipe_num_packets "
            "get_work_dim ndrange_2D printf read_imagef read_imageui read_pipe to_local "
            "work_group_commit_write_pipe work_group_reserve_write_pipe write_pipe\n",
            "%s%s", done.out, done.err);
        cr_assert_eq(done.status, 0, "%s", done.err);
    }
}

Test(spirv_module, a_module_needs_what_its_symbols_need_whoever_wrote_it)
{
    write_file("k.cl", "kernel void k(global double4 *p, global int *q) {\n"
                       "  p[get_global_id(0)] = fmax(sin(*p), 1.0); barrier(CLK_LOCAL_MEM_FENCE);\n"
                       "  q[1] = atomic_add(q, clamp(q[2], 0, 9)); }\n");
    const char *symbols =
        must("clang-15 --target=spir64 -cl-std=CL1.2 " TRANSLATE " && llvm-nm-22 -u k.bc >k.txt && "
             "builtin-query --needs k.txt | sed -n 1p");
    assert_has(symbols, "cl_khr_fp64");
    cr_assert_str_eq(must("builtin-query --needs k.spv | sed -n 1p"), symbols);
    const char *names = "atomic_add barrier clamp fmax get_global_id sin\n";
    cr_assert_str_eq(must("builtin-query --json --uses k.spv" NAMES), names);
    cr_assert_str_eq(must("clang-22 --target=spirv64 -cl-std=CL1.2 -emit-llvm -c k.cl && llc-22 "
                          "-O0 -filetype=obj k.bc -o k.spv && "
                          "builtin-query --json --uses k.spv" NAMES),
                     names);
    const outcome lacking = run("builtin-query -cl-ext=" NO_FP64 " --uses k.spv 2>&1");
    cr_assert_eq(lacking.status, 1);
    assert_has(lacking.out, "cl_khr_fp64");
}

Test(spirv_module, imports_groups_and_either_byte_order_are_read)
{
    const word_array module = assemble("");
    const char *names =
        "atomic_add convert_int_sat_rtp cos get_global_id get_image_height sqrt vload4\n";
    cr_assert_str_eq(must("builtin-query -cl-std=CL1.2 --json --uses k.spv" NAMES), names);
    for (size_t index = 0; index < module.count; index++)
        module.words[index] = __builtin_bswap32(module.words[index]);
    write_words(module);
    cr_assert_str_eq(must("builtin-query -cl-std=CL1.2 --json --uses k.spv" NAMES), names);
}

Test(spirv_module, a_load_through_a_named_space_runs_where_pointers_are_generic)
{
    assemble("");
    assert_has(must("builtin-query -cl-std=CL2.0 --uses k.spv"),
               "vload4(size_t offset, generic const float *p)");
}

Test(spirv_module, what_is_not_identified_is_named_and_refused)
{
    static const char *const cases[][2] = {
        {"s/sqrt %x/sqrt %two/", "OpExtInst sqrt(uint)"},
        {"s/^%root.*/!0x0006000c %float %root %std !999 %x/", "OpExtInst 999"},
        {"s/OpenCL.DebugInfo.100/GLSL.std.450/; s/%std sqrt/%debug Sqrt/",
         "the extension GLSL.std.450"},
        {"s/^OpReturn/%q = OpGroupNonUniformQuadSwap %uint %two %two %two\\n&/", "opcode 366"},
        {"s/%size 1/%size 5/", "OpImageQuerySizeLod(read_only image2d_t, uint)"},
        {"s/GlobalInvocationId$/ViewIndex/", "OpLoad 4440"},
    };
    for (size_t index = 0; index < COUNT(cases); index++) {
        must("sed '%s' " SEED " | spirv-as --target-env spv1.3 -o k.spv -", cases[index][0]);
        const outcome done = run("builtin-query -cl-std=CL1.2 --uses k.spv");
        cr_expect_eq(done.status, 1, "%s", cases[index][1]);
        assert_has(done.out, cases[index][1]);
    }
    assemble("s/_Z3cosf/helper/");
    expect_warning("--uses k.spv", "helper is not counted");
}

static void count_use(void *count, const clb_use *use)
{
    (void)use;
    ++*(size_t *)count;
}

Test(spirv_module, a_module_that_is_cut_anywhere_is_refused_with_no_use_reported)
{
    const word_array module = assemble("");
    const clb_profile profile = profile_of(WITH_GENERIC("spir64"));
    const size_t size = module.count * sizeof *module.words;
    size_t uses = 0;
    size_t libraries = 0;
    for (size_t cut = 1; cut < size; cut++) {
        const clb_module_status status =
            visit_module(&profile, module.words, cut, count_use, &uses).status;
        libraries += status == CLB_MODULE_OK;
        cr_assert(status == CLB_MODULE_TRUNCATED || status == CLB_MODULE_OK, "at %zu", cut);
    }
    cr_assert_eq(libraries, 1,
                 "only the cut before the entry point leaves a module: an empty library");
    cr_assert_eq(uses, 0);
    cr_assert_eq(visit_module(&profile, module.words, size, count_use, &uses).pointer_bits, 64);
    cr_assert_eq(uses, 7);
    must("head -c 700 k.spv >cut.spv");
    expect_trouble("builtin-query --uses cut.spv", "truncated SPIR-V module");
}

Test(spirv_module, a_malformed_module_is_refused_with_the_cause)
{
    static const char *const cases[][2] = {
        {"s/Physical64 OpenCL/Logical GLSL450/", "memory model is not OpenCL"},
        {"s/^OpReturn/OpFunctionEnd/", "do not pair up"},
        {"s/sqrt %x/sqrt !9999/", "not below the bound"},
        {"s/^%root.*/!0x0006000c %float %root %x !61 %x/", "no imported instruction set"},
        {"s/^%plain/!0x00020013 %void\\n&/", "defined twice"},
        {"s/^OpMemoryModel/!0x0003000b %set !0x41414141\\n&/", "string does not end"},
        {"s/^OpGroupDecorate/!0x00030047 %x !11\\n&/", "too few operands"},
    };
    for (size_t index = 0; index < COUNT(cases); index++) {
        assemble(cases[index][0]);
        expect_trouble("builtin-query --needs k.spv", cases[index][1]);
    }
    static const struct {
        size_t word;
        uint32_t value;
        const char *cause;
    } headers[] = {{1, 0x20000, "not 1.x"},
                   {3, 0, "bound is 0"},
                   {5, 0, "word count of 0"},
                   {3, CLB_MAX_IDS + 1, "4194303 ids"}};
    for (size_t index = 0; index < COUNT(headers); index++) {
        const word_array module = assemble("");
        module.words[headers[index].word] = headers[index].value;
        write_words(module);
        expect_trouble("builtin-query --uses k.spv", headers[index].cause);
    }
    clb_module module;
    cr_assert_eq(clb_module_open(&module, assemble("").words, CLB_MAX_MODULE + 1),
                 CLB_MODULE_TOO_LARGE);
    cr_assert_eq(clb_module_open(&module, "", 0), CLB_MODULE_NOT_SPIRV);
}
