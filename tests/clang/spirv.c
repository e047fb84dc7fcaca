/* What image types and calls become, judged by Clang and by the Khronos translator. */
#include "support/judge.h"

enum { MAX_IMAGE_OVERLOADS = 1000 };

static clb_type image_at(size_t index)
{
    const clb_tables *tables = clb_builtins();
    size_t seen = 0;
    for (uint16_t base = 1; clb_base_name(tables, base); base++) {
        if (clb_base_kind(tables, base) == CLB_KIND_IMAGE && seen++ == index / 3)
            return (clb_type){.base = base, .access = (uint8_t)(CLB_ACCESS_READ_ONLY + index % 3)};
    }
    return (clb_type){0};
}

Test(spirv_images, the_36_image_types_are_lowered_as_new_and_old_clang_do)
{
    const clb_profile profile = profile_of((setting){"CL2.0", "+all", "spir64"});
    const char *source = "";
    size_t count = 0;
    for (; image_at(count).base != CLB_BASE_OTHER; count++)
        source = text("%s__attribute__((overloadable)) void f(%s image) {}\n", source,
                      type_text(image_at(count)));
    cr_assert_eq(count, 36);
    write_file("types.cl", source);
    const char *code = must(
        "clang-22 -cc1 -triple spir64 -cl-std=CL2.0 -disable-llvm-passes -emit-llvm -o - types.cl");
    const char *old = must("clang-15 -cc1 -triple spir64 -cl-std=CL2.0 -no-opaque-pointers "
                           "-disable-llvm-passes -emit-llvm -o - types.cl");
    for (size_t index = 0; index < count; index++) {
        char mangled[64];
        clb_lowering lowering;
        clb_type_mangle(&profile, image_at(index), mangled, sizeof mangled);
        cr_assert(clb_type_lowering(clb_builtin_notes(), image_at(index), &lowering));
        assert_has(code, text("@_Z1f%s(%s ", mangled, lowering.llvm));
        assert_has(old, text("@_Z1f%s(%%%s addrspace(1)*", mangled, lowering.llvm_typed));
    }
}

Test(spirv_images, ten_image_types_serve_a_sycl_accessor_and_each_accessor_leads_back)
{
    const char *served = "";
    for (size_t index = 0; image_at(index).base != CLB_BASE_OTHER; index++) {
        clb_lowering lowering;
        clb_type_lowering(clb_builtin_notes(), image_at(index), &lowering);
        char *modes = text("%s", lowering.sycl_modes);
        for (const char *mode = strtok(modes, " "); mode; mode = strtok(NULL, " ")) {
            clb_type type;
            cr_assert(clb_sycl_type(
                clb_builtin_notes(), lowering.sycl_dimensions, (clb_text){mode, strlen(mode)},
                (clb_text){lowering.sycl_target, strlen(lowering.sycl_target)}, &type));
            cr_assert_str_eq(type_text(type), type_text(image_at(index)));
        }
        if (*lowering.sycl_target != '\0')
            served = text("%s%s: %u %s %s\n", served, type_text(image_at(index)),
                          lowering.sycl_dimensions, lowering.sycl_target, lowering.sycl_modes);
    }
    cr_assert_str_eq(
        served,
        "read_only image1d_t: 1 image read\nwrite_only image1d_t: 1 image write discard_write\n"
        "read_only image1d_array_t: 1 image_array read\nwrite_only image1d_array_t: 1 image_array "
        "write discard_write\n"
        "read_only image2d_t: 2 image read\nwrite_only image2d_t: 2 image write discard_write\n"
        "read_only image2d_array_t: 2 image_array read\nwrite_only image2d_array_t: 2 image_array "
        "write discard_write\n"
        "read_only image3d_t: 3 image read\nwrite_only image3d_t: 3 image write discard_write\n");
    clb_type none;
    cr_assert_not(clb_sycl_type(clb_builtin_notes(), 3, (clb_text){"read", 4},
                                (clb_text){"image_array", 11}, &none));
    cr_assert_not(clb_sycl_type(clb_builtin_notes(), 2, (clb_text){"read_write", 10},
                                (clb_text){"image", 5}, &none));
}

typedef struct {
    clb_overload overload;
    clb_note note;
    const char *module; /* those of one image type that claim the same capabilities share one */
} image_call;

static size_t collect_image_calls(image_call *calls)
{
    const clb_tables *tables = clb_builtins();
    size_t count = 0;
    for (clb_name name = 0; name < clb_name_count(tables); name++) {
        const char *spelled = clb_name_text(tables, name).data;
        if (strncmp(spelled, "read_image", 10) != 0 && strncmp(spelled, "write_image", 11) != 0 &&
            strncmp(spelled, "get_image", 9) != 0)
            continue;
        clb_iter iter = clb_all_overloads(tables, name);
        for (clb_overload overload; clb_next(&iter, &overload); count++) {
            const clb_note note = clb_overload_note(tables, clb_builtin_notes(), overload);
            calls[count] = (image_call){
                overload, note,
                text("%u %s", clb_param(tables, overload, 0).base, note.spirv_capabilities)};
        }
    }
    return count;
}

static const char *function_calling(clb_overload overload, size_t number)
{
    const clb_tables *tables = clb_builtins();
    const clb_info info = clb_describe(tables, overload);
    const char *params = "";
    const char *arguments = "";
    for (size_t index = 0; index < info.param_count; index++) {
        params = text("%s%s%s a%zu", params, index > 0 ? ", " : "",
                      type_text(clb_param(tables, overload, index)), index);
        arguments = text("%s%sa%zu", arguments, index > 0 ? ", " : "", index);
    }
    const clb_text name = clb_name_text(tables, overload.name);
    return text("%s f%zu(%s) { return %.*s(%s); }\n", type_text(info.returns), number, params,
                (int)name.length, name.data, arguments);
}

static const char *translate(const char *source)
{
    write_file("calls.cl", text("#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n%s", source));
    return must("clang-15 --target=spir64 -cl-std=CL2.0 -w -O1 -Xclang -no-opaque-pointers "
                "-emit-llvm -c calls.cl && "
                "llvm-spirv-15 calls.bc && spirv-dis calls.spv");
}

/* SPIR-V's integers have no sign, so `int` and `uint` texels are both %uint. */
static void check_texel(const image_call *call, const char *body, const char *instruction)
{
    const char *texel = call->note.spirv_texel;
    const char *scalar = strcmp(texel, "int") == 0 ? "uint" : texel;
    if (strcmp(call->note.spirv_op, "OpImageWrite") != 0) {
        cr_assert(strstr(instruction, text(" %%v4%s ", scalar)) ||
                      strstr(instruction, text(" %%%s ", scalar)),
                  "%s", body);
    } else {
        const char *last = strstr(body, "OpLabel");
        while (strncmp(last, "OpFunctionParameter", strlen("OpFunctionParameter")) != 0)
            last--;
        assert_has(text("%.*s", (int)strcspn(last, "\n"), last), scalar);
    }
    if (!strstr(instruction, " Sample ")) /* where the translator tells no sign */
        cr_assert_eq(strstr(instruction, "SignExtend") != NULL, strcmp(texel, "int") == 0, "%s",
                     body);
}

static void check_function(const image_call *call, size_t number, const char *module)
{
    static const char *const operands[] = {"Lod", "Grad", "Sample"};
    const char *start = strstr(module, text("%%f%zu = OpFunction ", number));
    cr_assert(start, "%s", module);
    const char *body = text("%.*s", (int)(strstr(start, "OpFunctionEnd") - start), start);
    cr_assert(*call->note.spirv_op != '\0');
    /* This translator asks a multisample image for a level, which later ones no longer do. */
    const bool adds_level = strcmp(call->note.spirv_op, "OpImageQuerySize") == 0 &&
                            strstr(type_text(clb_param(clb_builtins(), call->overload, 0)), "msaa");
    const char *op = text("%s%s ", call->note.spirv_op, adds_level ? "Lod" : "");
    assert_has(body, op);
    const char *instruction = strstr(body, op) + strlen(op) - 1;
    instruction = text("%.*s", (int)strcspn(instruction, "\n"), instruction);
    for (size_t index = 0; index < sizeof operands / sizeof *operands; index++)
        cr_assert_eq(strstr(instruction, text(" %s", operands[index])) != NULL,
                     strcmp(call->note.spirv_operands, operands[index]) == 0, "%s", body);
    const bool writes_level =
        strstr(call->note.param_names, "lod") && strcmp(call->note.spirv_op, "OpImageWrite") == 0;
    cr_assert_eq(strstr(call->note.spirv_capabilities, "ImageMipmap") != NULL, writes_level, "%s",
                 body);
    if (strstr(call->note.spirv_op, "Query"))
        cr_assert_str_empty(call->note.spirv_texel);
    else
        check_texel(call, body, instruction);
}

/* The translator writes Float16Buffer where the environment's specification asks for Float16. It is
 * no judge of ImageMipmap, which it adds for an msaa read. */
static void check_capabilities(const char *claimed, const char *module)
{
    static const char *const capabilities[] = {"ImageBasic", "ImageReadWrite", "Sampled1D",
                                               "SampledBuffer", "Float16"};
    for (size_t index = 0; index < sizeof capabilities / sizeof *capabilities; index++)
        cr_expect_eq(strstr(module, text("OpCapability %s", capabilities[index])) != NULL,
                     strstr(claimed, capabilities[index]) != NULL, "%s in '%s': %.70s",
                     capabilities[index], claimed, strstr(module, "OpTypeImage"));
}

Test(spirv_images, each_image_overload_becomes_what_the_khronos_translator_makes_of_it)
{
    image_call *calls = scratch_memory(MAX_IMAGE_OVERLOADS * sizeof *calls);
    bool *is_checked = scratch_memory(MAX_IMAGE_OVERLOADS);
    const size_t count = collect_image_calls(calls);
    cr_assert_eq(count, 428);
    for (size_t first = 0; first < count; first++) {
        if (is_checked[first])
            continue;
        const char *source = "";
        for (size_t index = first; index < count; index++) {
            if (strcmp(calls[index].module, calls[first].module) == 0)
                source = text("%s%s", source, function_calling(calls[index].overload, index));
        }
        const char *module = translate(source);
        check_capabilities(calls[first].note.spirv_capabilities, module);
        for (size_t index = first; index < count; index++) {
            if (strcmp(calls[index].module, calls[first].module) == 0) {
                check_function(&calls[index], index, module);
                is_checked[index] = true;
            }
        }
    }
}
