/* What --uses and --needs make of LLVM IR, and of text that is not what they read. */
#include "support/answers.h"

#define SPIR64 "target triple = \"spir64-unknown-unknown\"\n"
#define BODY(lines) SPIR64 "define void @k() {\n" lines "\n}\n"
#define FETCH_ADD "@_Z25atomic_fetch_add_explicitPU3AS1VU7_Atomicii12memory_order12memory_scope"

typedef struct {
    const char *input, *options;
    const char *refusal; /* "" if the profile has it all */
} verdict;

static void expect_verdicts(const verdict *verdicts, size_t count)
{
    for (size_t index = 0; index < count; index++) {
        write_file("k.ll", verdicts[index].input);
        const outcome done = run("builtin-query %s --uses k.ll 2>&1", verdicts[index].options);
        cr_expect_eq(done.status, *verdicts[index].refusal != '\0', "%s%s", verdicts[index].input,
                     done.out);
        assert_has(done.out, verdicts[index].refusal);
    }
}

Test(llvm_ir, the_kernels_own_types_and_variables_are_needs)
{
    static const verdict verdicts[] = {
        {BODY("%y = fmul double %x, 2.5"), "-cl-ext=-all", "the type double needs cl_khr_fp64"},
        {BODY("%y = fadd <2 x half> %x, %x"), "-cl-ext=-all", "the type half needs cl_khr_fp16"},
        {BODY("%double = getelementptr half, ptr %half, i64 %i ; not a double"), "-cl-ext=-all",
         ""},
        {BODY("call void @f(half addrspace(1)* %p)"), "-cl-ext=-all", ""},
        {SPIR64 "@s = addrspace(2) constant [7 x i8] c\"double{\"\n!0 = !{!\"double\"}",
         "-cl-ext=-all", ""},
        {BODY("%p = addrspacecast ptr %q to ptr addrspace(4)"), "-cl-ext=-all",
         "needs __opencl_c_generic_address_space"},
        {"target triple = \"amdgcn\"\ndefine void @k(ptr addrspace(4) %constant) {\n}",
         "-cl-ext=-all", ""},
        {SPIR64 "define void @k(target(\"spirv.Image\", void, 2, 0, 0, 0, 0, 0, 1) %i) {}",
         "-cl-ext=-cl_khr_3d_image_writes", "write_only image3d_t needs"},
        {SPIR64 "define void @k(%opencl.pipe_ro_t addrspace(1)* %p)\n{\n}", "-cl-std=CL1.2",
         "pipe"},
        {SPIR64 "@n = addrspace(1) global i32 0", "-cl-ext=-all", "program_scope_global_variables"},
        {"define void @k() {\n%y = mul i64 %x, 3\n}",
         "--target=spir -cl-ext=-all,+__EMBEDDED_PROFILE__", "the type long needs"},
        {"define void @k() {\n%y = extractelement <2 x i32> %x, i64 1\n}",
         "--target=spir -cl-ext=-all,+__EMBEDDED_PROFILE__", ""},
        {"define double @f(double %float2) {\nret double %float2\n}",
         "--target=x86_64 -cl-ext=-all", ""},
        {"define void @f() {\n%y = call double @llvm.fmuladd.f64(double %x)\n}",
         "--target=x86_64 -cl-ext=-all", "the type double needs"},
        {"U _Z6helperDv2_d", "-cl-ext=-all", "the type double2 needs cl_khr_fp64"}};
    expect_verdicts(verdicts, COUNT(verdicts));
}

Test(llvm_ir, the_constants_in_a_call_are_needs)
{
    static const verdict verdicts[] = {
        {BODY("%r = call i32 " FETCH_ADD
              "(ptr addrspace(1) %p, i32 5, i32 noundef 0, i32 noundef 1)"),
         "-cl-ext=-all", ""},
        {BODY("%r = call i32 " FETCH_ADD "(ptr addrspace(1) %p, i32 1, i32 noundef 5, i32 %2)"),
         "-cl-ext=-all", "memory_order_seq_cst needs"},
        {BODY("%r = call i32 " FETCH_ADD
              "(ptr addrspace(1) getelementptr (i8, ptr @a, i64 4), i32 1, i32 0, i32 2)"),
         "-cl-ext=-all", "memory_scope_device needs"},
        {BODY("call void @_Z22__spirv_ControlBarrieriii(i32 2, i32 2, i32 272)"),
         "-cl-std=CL1.2 -cl-ext=-all", ""},
        {BODY("call void @_Z22__spirv_ControlBarrieriii(i32 3, i32 3, i32 272)"), "-cl-ext=-all",
         "sub_group_barrier"},
        {BODY("call void @_Z22__spirv_ControlBarrieriii(i32 2, i32 0, i32 272)"), "-cl-ext=-all",
         "the scope CrossDevice needs"},
        {SPIR64 "@__spirv_BuiltInSubgroupId = external addrspace(1) constant i32", "-cl-ext=-all",
         "get_sub_group_id"}};
    expect_verdicts(verdicts, COUNT(verdicts));
}

Test(llvm_ir, the_triple_is_the_target)
{
    static const char narrow[] =
        "target triple = \"spir\"\ndeclare <2 x float> @_Z6vload2jPU3AS2Kf(i32, ptr)";
    static const verdict verdicts[] = {
        {narrow, "", ""},
        {narrow, "--device " GPU_TEXT, "pointers of 32 bits, and the device's have 64"},
        {narrow, "--target=spir64", "pointers of 32 bits, and the target's have 64"},
        {"target triple = \"x86_64-pc-linux-gnu\"\ndeclare i32 @_Z8atom_addPU8CLglobalVii(ptr, "
         "i32)",
         "-cl-ext=-all", "cl_khr_global_int32_base_atomics"}};
    expect_verdicts(verdicts, COUNT(verdicts));
    expect_warning("--target=amdgcn --needs k.ll",
                   "is compiled for x86_64, so --target has no effect");
    assert_has(must("sed 's/declare/define/; s/i32)/& {}/' k.ll | builtin-query --missing -"),
               "atom_add: 7 of 8 missing");
    write_file("mips.ll", "target triple = \"mips\"\n");
    expect_trouble("builtin-query --uses mips.ll", "no target has the triple 'mips'");
    must("builtin-query --target=i386 --uses mips.ll");
    expect_trouble("sed s/linux-gnu/windows-msvc/ k.ll | builtin-query --uses -",
                   "Microsoft's mangling");
    expect_trouble("{ echo 'target triple = \"spir\"'; cat k.ll; } | builtin-query --uses -",
                   "this IR is for x86_64, and that before it for spir");
}

Test(llvm_ir, its_own_atomic_instructions_are_needs)
{
    static const verdict verdicts[] = {
        {BODY("%o = atomicrmw add ptr %p, i64 1 monotonic"), "-cl-ext=-all", "Int64Atomics"},
        {BODY("%o = cmpxchg ptr %p, i64 0, i64 1 monotonic monotonic"), "-cl-ext=-all",
         "Int64Atomics"},
        {BODY("%o = load atomic i64, ptr %p monotonic"), "-cl-ext=-all", "Int64Atomics"},
        {BODY("%o = atomicrmw add ptr getelementptr (i8, ptr @a, i64 4), i32 1 monotonic"),
         "-cl-ext=-all", ""},
        {BODY("%o = atomicrmw fadd ptr %p, float 1.0 monotonic"), "-cl-ext=-all",
         "AtomicFloat32AddEXT"},
        {BODY("%o = atomicrmw or ptr %p, i32 1 acq_rel"), "-cl-ext=-all", "order_acq_rel"},
        {BODY("fence acq_rel"), "-cl-ext=-all", ""},
        {BODY("fence seq_cst"), "-cl-ext=-all", "a fence with the order SequentiallyConsistent"},
        {"target triple = \"nvptx64\"\ndefine void @k() {\nfence seq_cst\n}\n", "-cl-ext=-all",
         ""}};
    expect_verdicts(verdicts, COUNT(verdicts));
}

Test(llvm_ir, a_symbol_that_is_no_overloads_still_shows_its_types)
{
    static const verdict verdicts[] = {
        {"U blur(Box AS1*, double)\n", "-cl-ext=-all", "the type double needs"},
        {"U __spirv_AtomicIAdd(long AS1*, __spv::Scope::Flag, __spv::Mask::Flag, long)\n",
         "-cl-ext=-all", "int64"},
        {"U __spirv_ImageWrite(__spirv_Image__void_2_0_0_0_0_0_1 AS1*, int vector[4], float "
         "vector[4])\n",
         "-cl-ext=-cl_khr_3d_image_writes", "3d_image_writes"},
        {"U _Z4fmaxDv4_fi\n", "", "where the nearest overload takes float"},
        {"U __spirv_GroupWaitEvents(int, int, __spirv_Event* AS4*)\n", "", ""}};
    expect_verdicts(verdicts, COUNT(verdicts));
}

Test(llvm_ir, no_line_of_joined_lists_is_lost)
{
    static const char lacks[] = "half sqrt(half) needs cl_khr_fp16";
    static const verdict verdicts[] = {
        {"declare float @_Z4sqrtf(float)\n         U _Z4sqrtDh\n", "-cl-ext=-all", lacks},
        {"U _Z4sqrtDh\n" BODY("ret void"), "-cl-ext=-all", lacks},
        {BODY("ret void") "\xef\xbb\xbf_Z4sqrtDh\r\n", "-cl-ext=-all", lacks},
        {"a.o:\n0 t _Z4sqrtDh\nb.o:\n  U _Z4sqrtDh\n", "-cl-ext=-all", lacks},
        {"a.o:\n0 T _Z4sqrtDh\nb.o:\n  U _Z4sqrtDh\n", "-cl-ext=-all", ""},
        {"; ModuleID = 'k.cl'\nsource_filename = \"k.cl\"\n%s = type { i32 }\n$c = comdat any\n"
         "module asm \"nop\"\nattributes #0 = { nounwind }\n",
         "", ""}};
    expect_verdicts(verdicts, COUNT(verdicts));
}

Test(llvm_ir, other_text_is_refused_with_the_command_that_makes_a_list)
{
    static const exchange texts[] = {
        {"kernel void k(global float *v) { v[0] = sqrt(v[1]); }", "-emit-llvm"},
        {"#pragma OPENCL EXTENSION cl_khr_fp16 : enable", "-emit-llvm"},
        {"// a comment\n", "-emit-llvm"},
        {"\nfloat f(float x);\n", "text:2:1: error"},
        {"A quick brown fox", "llvm-nm FILE"},
        {"k.spv\n", "llvm-nm FILE"},
        {"format: one", "llvm-nm FILE"},
        {"{\"name\": \"sin\"}", "llvm-nm FILE"},
        {"llvm-nm: error: absent.bc: No such file or directory", "llvm-nm FILE"},
        {"\t.text\n\t.globl\tk\n", "llvm-nm FILE"},
        {"; SPIR-V\n               OpCapability Addresses\n", "spirv-as"},
        {"%1 = OpExtInstImport \"OpenCL.std\"", "spirv-as"},
        {"", "lists no symbol"},
        {"# nothing\n\nk.o:\n", "lists no symbol"},
        {"define void @k() {\n U _Z4sqrtDh\n", "ends within a function"}};
    static const char *const options[] = {"uses", "needs", "missing"};
    for (size_t index = 0; index < COUNT(texts); index++) {
        write_file("text", texts[index].query);
        expect_trouble(text("builtin-query --%s text", options[index % COUNT(options)]),
                       texts[index].expected);
    }
}
