/* What --uses and --needs make of all that a SPIR-V module holds besides plain calls. */
#include "support/answers.h"

#define GENERIC "-cl-ext=-all,+__opencl_c_generic_address_space"

/* The first three parts stand among the capabilities, among the types, and in the body. */
typedef struct {
    const char *head, *types, *body, *options;
    int status;
    const char *printed;
} module_case;

static void assemble(const module_case *parts)
{
    write_file(
        "k.spvasm",
        text("OpCapability Addresses\nOpCapability Kernel\nOpCapability Linkage\n%s\n"
             "%%std = OpExtInstImport \"OpenCL.std\"\nOpMemoryModel Physical64 OpenCL\n"
             "%%void = OpTypeVoid\n%%int = OpTypeInt 32 0\n%%long = OpTypeInt 64 0\n%%real = "
             "OpTypeFloat 32\n"
             "%%int2 = OpTypeVector %%int 2\n%%int4 = OpTypeVector %%int 4\n"
             "%%real3 = OpTypeVector %%real 3\n%%real4 = OpTypeVector %%real 4\n"
             "%%0 = OpConstant %%int 0\n%%1 = OpConstant %%int 1\n%%2 = OpConstant %%int 2\n"
             "%%3 = OpConstant %%int 3\n%%8 = OpConstant %%int 8\n%%16 = OpConstant %%int 16\n"
             "%%n = OpUndef %%int\n%%size = OpUndef %%long\n%%at = OpUndef %%int4\n%%v3 = OpUndef "
             "%%real3\n%%v4 = OpUndef %%real4\n%s\n"
             "%%plain = OpTypeFunction %%void\n%%k = OpFunction %%void None %%plain\n"
             "%%start = OpLabel\n%s\nOpReturn\nOpFunctionEnd\n",
             parts->head, parts->types, parts->body));
    must("spirv-as --target-env spv1.6 k.spvasm -o k.spv");
}

static void expect_modules(const module_case *cases, size_t count)
{
    for (size_t index = 0; index < count; index++) {
        assemble(&cases[index]);
        const outcome done = run("builtin-query %s k.spv 2>&1", cases[index].options);
        cr_expect_eq(done.status, cases[index].status, "case %zu: %s", index, done.out);
        cr_expect(strstr(done.out, cases[index].printed), "case %zu: %s", index, done.out);
    }
}

#define IMAGE(literals) "%image = OpTypeImage %void " literals "\n%i = OpUndef %image"
#define POINTER(space) "%pointer = OpTypePointer " space " %int\n%p = OpUndef %pointer"

/* An old assembler lacks OpTypeUntypedPointerKHR, so these are its words. */
#define UNTYPED "OpNop\n!0x00031141 %pointer !5\n%p = OpUndef %pointer"

Test(module_needs, what_a_module_declares_must_be_in_the_profile)
{
    static const module_case cases[] = {
        {"OpCapability Float64", "", "", "-cl-ext=-all --uses", 1,
         "the capability Float64 needs cl_khr_fp64; add"},
        {"OpCapability Float16Buffer\nOpCapability Int64", "", "",
         "-cl-std=CL1.0 -cl-ext=-all --uses", 0, "0 of the 0"},
        {"OpCapability Float16\nOpCapability GenericPointer", "", "", "--needs", 0,
         "-cl-std=CL2.0 -cl-ext=-all,+cl_khr_fp16\n  SPIR-V 1.6\n  the capability Float16 needs "
         "cl_khr_fp16\n"},
        {"OpCapability Shader", "", "", "--uses", 1, "the capability 1: no version or extension"},
        {"OpExtension \"SPV_KHR_linkonce_odr\"", "", "", "--device " GPU_TEXT " --uses", 1,
         "needs cl_khr_spirv_linkonce_odr"},
        {"OpExtension \"SPV_ACME_magic\"", "", "", "--needs", 1,
         "the extension SPV_ACME_magic: no version"},
        {"OpExtension \"SPV_KHR_fma\"", "", "", "--uses", 0, ""},
        {"OpExtension \"SPV_KHR_fma\"", "", "", "--device " GPU_TEXT " -cl-ext=+all --uses", 1,
         "only the driver can tell"},
        {"%set = OpExtInstImport \"NonSemantic.Acme\"", "", "", "-cl-ext=-all --uses", 0, ""},
        {"", IMAGE("2D 1 0 1 0 Unknown ReadOnly"), "", "--needs", 0, "+cl_khr_gl_msaa_sharing"},
        {"", IMAGE("3D 0 0 0 0 Unknown WriteOnly"), "", "-cl-ext=-cl_khr_3d_image_writes --uses", 1,
         "image3d_t needs"},
        {"", IMAGE("Cube 0 0 0 0 Unknown ReadOnly"), "", "--uses", 1, "a type of the opcode 25"},
        {"", POINTER("CrossWorkgroup") "\n%g = OpVariable %pointer CrossWorkgroup", "",
         "-cl-ext=-all --uses", 1, "program_scope_global_variables"},
        {"", POINTER("Workgroup") "\n%g = OpVariable %pointer Workgroup", "", "-cl-ext=-all --uses",
         0, ""}};
    expect_modules(cases, COUNT(cases));
}

Test(module_needs, constant_orders_and_scopes_need_their_features)
{
    static const module_case cases[] = {
        {"", POINTER("Generic"), "%r = OpAtomicIAdd %int %p %2 %16 %n", GENERIC " --uses", 1,
         "needs __opencl_c_atomic_order_seq_cst"},
        {"", POINTER("Generic"), "%r = OpAtomicIAdd %int %p %1 %0 %n", GENERIC " --uses", 1,
         "the scope Device needs"},
        {"", POINTER("Generic"), "%r = OpAtomicIAdd %int %p %2 %8 %n", GENERIC " --uses", 1,
         "needs __opencl_c_atomic_order_acq_rel"},
        {"", POINTER("Generic"), "%r = OpAtomicIAdd %int %p %n %n %n", GENERIC " --uses", 0,
         "atomic_fetch_add_explicit"},
        {"", POINTER("Generic"), "%r = OpAtomicLoad %int %p %2 %0\n%s = OpAtomicLoad %int %p %0 %0",
         GENERIC " --uses", 1, "CrossDevice needs"},
        {"", POINTER("CrossWorkgroup"), "%r = OpAtomicIAdd %int %p %1 %0 %n", "-cl-ext=-all --uses",
         0, "atomic_add"},
        {"", POINTER("CrossWorkgroup"), "%r = OpAtomicIAdd %int %p %1 %16 %n", "--needs", 0,
         "-cl-std=CL2.0 -cl-ext=-all\n"},
        {"", "", "OpControlBarrier %2 %2 %16\nOpMemoryBarrier %2 %16",
         "-cl-std=CL1.0 -cl-ext=-all --uses", 0, "mem_fence"},
        {"", "", "%o = OpBitwiseOr %int %8 %n\nOpMemoryBarrier %2 %o", "-cl-std=CL1.2 --uses", 0,
         "mem_fence"},
        {"", "", "OpMemoryBarrier %3 %8", "-cl-ext=-all --uses", 1, "the scope Subgroup needs"},
        {"", "", "OpMemoryBarrier %8 %8", "--uses", 1, "the scope 8: no version"},
        {"", "", "OpControlBarrier %2 %1 %16", "-cl-ext=-all --uses", 1, "the scope Device needs"}};
    expect_modules(cases, COUNT(cases));
}

Test(module_needs, each_valid_form_of_a_builtin_leads_back_to_it)
{
    static const module_case cases[] = {
        {"", IMAGE("3D 0 0 0 0 Unknown WriteOnly"), "OpImageWrite %i %at %v4 Nontemporal", "--uses",
         0, "void write_imagef("},
        {"", IMAGE("2D 0 0 1 0 Unknown ReadOnly"),
         "%s = OpImageQuerySize %int2 %i\n%w = OpCompositeExtract %int %s 0", "--uses", 0,
         "get_image_width(read_only image2d_msaa_t"},
        {"", IMAGE("2D 0 0 1 0 Unknown ReadOnly"), "%s = OpImageQuerySizeLod %int2 %i %0", "--uses",
         0, "get_image_dim(read_only image2d_msaa_t"},
        {"", IMAGE("2D 0 0 0 0 Unknown ReadOnly"), "%s = OpImageQuerySize %int2 %i", "--uses", 0,
         "get_image_dim(read_only image2d_t"},
        {"", IMAGE("3D 0 0 0 0 Unknown ReadOnly"),
         "%r = OpImageSampleExplicitLod %real4 %i %v4 Grad %v3 %v3", "--needs", 0,
         "+cl_khr_mipmap_image"},
        {"", "", "%r = OpExtInst %real4 %std ldexp %v4 %n", "--uses", 0, "float4 ldexp(float4"},
        {"", "%bool = OpTypeBool", "%r = OpAny %bool %at", "--uses", 0, "int any(int4"},
        {"", "%pointer = OpTypePointer Generic %real\n%p = OpUndef %pointer\n%x = OpUndef %real",
         "%r = OpAtomicCompareExchange %real %p %1 %16 %16 %x %x", "--uses", 0, "atomic_float"},
        {"", UNTYPED, "%r = OpAtomicIAdd %long %p %2 %0 %size", "--needs", 0,
         "+cl_khr_int64_base_atomics"},
        {"", UNTYPED,
         "!0x00061147 %pointer %q %int %p %n\n%r = OpExtInst %real4 %std vloadn %size %q 4",
         "--uses", 0, "float4 vload4("},
        {"", UNTYPED, "!0x0004114a %p %size %1", "--uses", 0, "void prefetch("},
        {"", "", "!0x0006114b %real4 %r %v4 %v4 %v4\n%s = OpSizeOf %int %n", "--uses", 0,
         "float4 fma("},
        {"",
         "%char = OpTypeInt 8 0\n%text = OpTypeArray %char %8\n%pointer = OpTypePointer "
         "UniformConstant %text\n%p = OpUndef %pointer",
         "%r = OpExtInst %int %std printf %p %n", "--needs", 0, "-cl-std=CL1.2"}};
    expect_modules(cases, COUNT(cases));
}

Test(module_needs, a_device_must_take_the_modules_version)
{
    static const exchange devices[] = {
        {"SPIR-V_1.0 SPIR-V_1.5", "the module is SPIR-V 1.6, and the device takes at most 1.5"},
        {"(n/a)", "the device takes no SPIR-V"},
        {"SPIR-V_1.6", "has 0 of the 0 builtins that the file calls\n"}};
    assemble(&(module_case){.head = "", .types = "", .body = ""});
    for (size_t index = 0; index < COUNT(devices); index++) {
        const outcome done = run("sed 's|ILs with version.*|IL version    %s|' " GPU_TEXT
                                 " | builtin-query --device - --uses k.spv",
                                 devices[index].query);
        cr_expect_eq(done.status, index < 2, "%s", done.err);
        assert_has(done.out, devices[index].expected);
    }
    expect_warning("--device " GPU_TEXT " --uses k.spv", "does not tell which versions it takes");
    expect_trouble("cat k.spv k.spv | builtin-query --uses -", "join them with spirv-link");
}

Test(module_needs, an_atomic_of_1_x_needs_no_feature_for_its_scope)
{
    const char *needs =
        must("builtin-query -cl-std=CL1.2 --emit-spirv a.spv 'atomic_inc(global int *)' "
             "'atomic_xchg(local float *, float)' && builtin-query --needs a.spv");
    assert_has(needs, "-cl-std=CL1.1 ");
    assert_lacks(needs, "scope_device");
}

Test(module_needs, a_library_must_have_a_target_as_wide_as_the_module)
{
    assemble(&(module_case){"", "", "", "", 0, ""});
    write_file("own.yaml",
               "format: 1\nversions: [CL1.0]\ntargets:\n"
               "- [name, pointer, private, global, constant, local, generic]\n"
               "- [dsp, 32, '', AS1, AS2, AS3, AS4]\ntypes:\n  scalar:\n"
               "  - [name, class, bits, mangled, clang]\n  - [int, signed, 32, i, IntTy]\n"
               "builtins: int mac(int)\n");
    expect_trouble("builtin-query --library own.yaml --uses k.spv",
                   "no target has pointers of 64 bits");
}
