/* From overloads to SPIR-V and back, and from the translator's symbols and exact types. */
#include "support/answers.h"
#include "support/spirv_words.h"

static clb_type type_of(const char *spelled)
{
    clb_type type;
    cr_assert_eq(clb_type_parse(clb_builtins(), spelled, strlen(spelled), &type, NULL), CLB_PARSED,
                 "%s", spelled);
    return type;
}

static bool is_known_type(clb_type type)
{
    const clb_kind kind = clb_base_kind(clb_builtins(), type.base);
    return kind != CLB_KIND_OTHER && kind != CLB_KIND_PLACEHOLDER;
}

static bool are_the_same(const clb_instruction *a, const clb_instruction *b)
{
    bool is_same =
        a->op == b->op && a->extended == b->extended && a->builtin == b->builtin &&
        a->rounding == b->rounding && a->has_rounding == b->has_rounding &&
        a->component == b->component && a->saturated == b->saturated &&
        (a->count == b->count || b->variadic) &&
        (!is_known_type(b->result) || memcmp(&a->result, &b->result, sizeof a->result) == 0);
    for (size_t index = 0; is_same && index < b->count; index++)
        is_same = !is_known_type(b->operands[index].type) ||
                  memcmp(&a->operands[index].type, &b->operands[index].type, sizeof a->result) == 0;
    return is_same;
}

static size_t go_there_and_back(setting setting)
{
    const clb_profile profile = profile_of(setting);
    const overload_array all = every_overload();
    size_t count = 0;
    for (const clb_overload *overload = all.items; overload < all.items + all.count; overload++) {
        clb_instruction there;
        clb_instruction again;
        clb_overload back;
        const bool is_mapped = clb_spirv_lower(&profile, clb_builtin_spirv(), *overload, &there);
        const clb_value op = instruction_fact(*overload, CLB_FACT_OP);
        if (is_mapped != (op.count > 0) || (is_mapped && op.number != there.op))
            cr_assert_fail("%s has another op as a fact", prototype_of(*overload));
        if (!is_mapped)
            continue;
        const bool is_open = clb_gate_holds(&profile, clb_describe(profile.tables, *overload).gate);
        const clb_status status = clb_spirv_raise(&profile, clb_builtin_spirv(), &there, &back);
        if ((status != CLB_OK && (is_open || status != CLB_DISABLED)) ||
            !leads_to(&profile, &there, *overload))
            cr_assert_fail("%s does not come back", prototype_of(*overload));
        if (!clb_spirv_lower(&profile, clb_builtin_spirv(), back, &again) ||
            !are_the_same(&there, &again))
            cr_assert_fail("%s comes back as %s", prototype_of(*overload), prototype_of(back));
        count++;
    }
    return count;
}

Test(spirv, each_overload_comes_back_as_one_with_its_instruction_and_types)
{
    cr_assert_gt(go_there_and_back(WITH_GENERIC("spir64")), 14000);
    cr_assert_gt(go_there_and_back(WITHOUT_GENERIC("spir")), 14000);
}

/* The symbol that an instruction leads to, or "disabled" or "none". Operands are types. */
static const char *raised(setting setting, clb_instruction instruction, const char *result,
                          const char *operands)
{
    const clb_profile profile = profile_of(setting);
    instruction.result = *result != '\0' ? type_of(result) : instruction.result;
    for (const char *type = strtok(text("%s", operands), ","); type; type = strtok(NULL, ","))
        instruction.operands[instruction.count++].type = type_of(type);
    clb_overload overload;
    const clb_status status =
        clb_spirv_raise(&profile, clb_builtin_spirv(), &instruction, &overload);
    if (status == CLB_OK)
        return symbol_of(&profile, overload);
    return status == CLB_DISABLED ? "disabled" : "none";
}

static const char *extended(uint32_t number, const char *operands)
{
    const clb_instruction instruction = {.op = CLB_OP_EXT_INST, .extended = number};
    return raised(WITH_GENERIC("spir64"), instruction, "", operands);
}

Test(spirv, the_instruction_or_the_builtin_decides_the_sign)
{
    cr_assert_str_eq(extended(156, "uint4, uint4"), "_Z3maxDv4_iS_"); /* s_max */
    cr_assert_str_eq(extended(157, "int4, int4"), "_Z3maxDv4_jS_");   /* u_max */
    cr_assert_str_eq(extended(165, "uchar, uchar"), "_Z8upsamplech");
    cr_assert_str_eq(extended(34, "float2, uint2"), "_Z5ldexpDv2_fDv2_i");
    cr_assert_str_eq(extended(31, "float, generic uint *"), "_Z5frexpfPU3AS4i");
    cr_assert_str_eq(extended(46, "int"), "_Z3nanj");
    cr_assert_str_eq(extended(182, "float2, int4"), "_Z7shuffleDv2_fDv4_j");
}

Test(spirv, an_instruction_on_other_types_leads_nowhere)
{
    cr_assert_str_eq(extended(27, "float4, float"), "none"); /* fmax widens its scalar first */
    cr_assert_str_eq(extended(27, "float, double"), "none");
    cr_assert_str_eq(extended(27, "float"), "none");
    cr_assert_str_eq(extended(81, "double"), "none"); /* native_cos */
    cr_assert_str_eq(extended(9999, "float"), "none");
    cr_assert_str_eq(extended(65536 + 23, "float"), "none");
    cr_assert_str_eq(extended(31, "float, global uint *"), "disabled");
    const clb_instruction wild = {.op = CLB_OP_EXT_INST,
                                  .extended = 23,
                                  .count = SIZE_MAX,
                                  .operands = {{.type = {UINT16_MAX, 255, 255, 255, 255, 0}}}};
    cr_assert_str_eq(raised(WITH_GENERIC("spir64"), wild, "", ""), "none");
}

Test(spirv, decorations_choose_the_conversion_and_synonyms_are_followed)
{
    const setting full = WITH_GENERIC("spir64");
    const clb_instruction to_signed = {.op = 110, .saturated = true, .has_rounding = true};
    cr_assert_str_eq(raised(full, to_signed, "uint4", "float4"), "_Z20convert_int4_sat_rteDv4_f");
    cr_assert_str_eq(raised(full, (clb_instruction){.op = 110}, "uint4", "float4"),
                     "_Z12convert_int4Dv4_f");
    cr_assert_str_eq(raised(full, (clb_instruction){.op = 118}, "uchar", "uint"),
                     "_Z17convert_uchar_sati");
    cr_assert_str_eq(raised(full, (clb_instruction){.op = 205}, "uint", "uint"), "_Z8popcounti");
}

static const char *from_symbol(const char *symbol, clb_status expected)
{
    const clb_profile profile = profile_of(WITHOUT_GENERIC("spir64"));
    clb_instruction instruction;
    cr_assert_eq(
        clb_spirv_demangle(&profile, clb_builtin_spirv(), symbol, strlen(symbol), &instruction),
        expected, "%s", symbol);
    clb_overload overload;
    return expected <= CLB_AMBIGUOUS &&
                   clb_spirv_raise(&profile, clb_builtin_spirv(), &instruction, &overload) == CLB_OK
               ? prototype_of(overload)
               : "none";
}

Test(spirv, the_translators_symbols_lead_to_overloads)
{
    cr_assert_str_eq(from_symbol("_Z17__spirv_ocl_u_absi", CLB_OK), "uint abs(uint)");
    cr_assert_str_eq(from_symbol("_Z17__spirv_ocl_s_maxaa", CLB_OK), "char max(char, char)");
    cr_assert_str_eq(from_symbol("_Z17__spirv_ocl_fractDv2_fPS_", CLB_OK),
                     "float2 fract(float2, private float2 *)");
    cr_assert_str_eq(from_symbol("_Z26__spirv_ocl_vloadn_Rfloat4lPU3AS1Kfi", CLB_OK),
                     "float4 vload4(size_t, global const float *)");
    cr_assert_str_eq(from_symbol("_Z18__spirv_ocl_printfPU3AS2cid", CLB_OK),
                     "int printf(constant const char *, ...)");
    assert_has(from_symbol("_Z25__spirv_ocl_vstore_half_rfmPU3AS1Dhi", CLB_AMBIGUOUS),
               "vstore_half_rt");
    cr_assert_str_eq(from_symbol("_Z16__spirv_ocl_sqrti", CLB_OK), "none");
    from_symbol("_Z16__spirv_ocl_sqrrf", CLB_UNKNOWN);
    static const char *const unsound[] = {"",
                                          "_Z4sqrtf",
                                          "_Z16__spirv_ocl_sqrt",
                                          "_Z99__spirv_ocl_sqrtf",
                                          "_Z16__spirv_ocl_sqrtS_",
                                          "_Z16__spirv_ocl_sqrtDv99_f",
                                          "_Z16__spirv_ocl_sqrtPPf",
                                          "_Z16__spirv_ocl_sqrtfffffffffffffffff",
                                          "_Z19__spirv_ocl_sqrt_Rqf"};
    for (size_t index = 0; index < COUNT(unsound); index++)
        from_symbol(unsound[index], CLB_INVALID);
}

static const char *matched(const char *name, const char *params, clb_matching matching,
                           clb_status expected)
{
    const clb_profile profile = profile_of(WITH_GENERIC("spir64"));
    clb_type types[CLB_MAX_PARAMS];
    size_t count = 0;
    for (const char *type = strtok(text("%s", params), ","); type; type = strtok(NULL, ","))
        types[count++] = type_of(type);
    clb_overload overload;
    cr_assert_eq(clb_match(&profile, name, strlen(name), types, count, matching, &overload),
                 expected, "%s(%s)", name, params);
    return expected == CLB_UNKNOWN || expected == CLB_NO_MATCH ? "" : prototype_of(overload);
}

Test(spirv, an_exact_match_converts_nothing)
{
    cr_assert_str_eq(matched("max", "uint, uint", CLB_MATCH_EXACT, CLB_OK), "uint max(uint, uint)");
    cr_assert_str_eq(matched("vload2", "ulong, int *", CLB_MATCH_EXACT, CLB_OK),
                     "int2 vload2(size_t, generic const int *)");
    cr_assert_str_eq(matched("get_fence", "generic const void *", CLB_MATCH_EXACT, CLB_OK),
                     "cl_mem_fence_flags get_fence(generic const void *)");
    matched("ldexp", "float, uint", CLB_MATCH_EXACT, CLB_NO_MATCH);
    matched("pow", "float4, float", CLB_MATCH_EXACT, CLB_NO_MATCH);
    matched("vload2", "ulong, global int *", CLB_MATCH_EXACT, CLB_DISABLED);
    matched("printf", "constant char *, int", CLB_MATCH_EXACT, CLB_OK);
    matched("as_int", "float", CLB_MATCH_EXACT, CLB_GENERIC);
    matched("maxx", "int", CLB_MATCH_EXACT, CLB_UNKNOWN);
}

Test(spirv, a_signless_match_says_when_the_sign_matters)
{
    cr_assert_str_eq(matched("ldexp", "float, uint", CLB_MATCH_SIGNLESS, CLB_OK),
                     "float ldexp(float, int)");
    cr_assert_str_eq(matched("max", "uint, uint", CLB_MATCH_SIGNLESS, CLB_AMBIGUOUS),
                     "uint max(uint, uint)");
    cr_assert_str_eq(
        matched("atomic_load_explicit", "generic float *, int", CLB_MATCH_SIGNLESS, CLB_OK),
        "float atomic_load_explicit(generic volatile atomic_float *, memory_order)");
    matched("get_fence", "generic void *", CLB_MATCH_SIGNLESS, CLB_OK);
    matched("ldexp", "float, ushort", CLB_MATCH_SIGNLESS, CLB_NO_MATCH);
}

Test(spirv, the_json_has_names_numbers_and_what_the_types_need)
{
    EXPECT_ANSWERS(
        "", ".overloads[0].instruction | [.op, .opcode, .extended, .extended_opcode] | join(\" \")",
        {"abs(int)", "OpExtInst 12 s_abs 141"}, {"max(1.0f, 1.0f)", "OpExtInst 12 fmax_common 97"});
    EXPECT_ANSWERS("",
                   ".overloads[0].instruction | [.builtin, .scope, .group_operation, .rounding, "
                   ".component] | map(values) | join(\" \")",
                   {"get_global_id", "GlobalInvocationId"},
                   {"sub_group_scan_inclusive_add(1)", "Subgroup InclusiveScan"},
                   {"convert_int_rtp(1.0f)", "RTP"}, {"convert_int_rtp(long)", ""},
                   {"get_image_array_size(image1d_array_t)", "1"});
    EXPECT_ANSWERS(
        "", ".overloads[0].instruction | .capabilities + .extensions | join(\" \")",
        {"sin(1.0f)", ""}, {"ilogb(double8)", "Float64 Vector16"},
        {"vload_half(0, constant half *)", "Float16Buffer"},
        {"atom_add(global long *, long)", "Int64Atomics Int64"},
        {"bit_reverse(short)", "BitInstructions Int16 SPV_KHR_bit_instructions"},
        {"read_imagef(image1d_t, sampler_t, float, float)", "ImageBasic Sampled1D"},
        {"write_imagef(write_only image2d_t, int2, 0, float4)", "ImageBasic ImageMipmap"});
    EXPECT_ANSWERS("", ".overloads[0] | [.instruction.op, .spirv.op] | tostring",
                   {"convert_uint(int)", "[null,null]"},
                   {"dot(float2, float2)", "[\"OpDot\",null]"},
                   {"read_imagef(image2d_t, int2)", "[\"OpImageRead\",\"OpImageRead\"]"});
}

Test(spirv, an_overlays_released_key_gives_an_instruction_only_if_its_words_have_numbers)
{
    write_file(
        "a.yaml",
        "format: 1\nbuiltins:\n"
        "- {spirv: {op: OpImageRead}, declare: int known(image2d_t image)}\n"
        "- {spirv: {op: OpAcme}, declare: int new_op(image2d_t image)}\n"
        "- {spirv: {op: OpImageRead, capabilities: Acme}, declare: int needy(image2d_t image)}\n");
    EXPECT_ANSWERS("--data a.yaml", ".overloads[0].instruction.opcode", {"known", "98"},
                   {"new_op", "null"}, {"needy", "null"});
}
