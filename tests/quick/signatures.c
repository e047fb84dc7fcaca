/* Symbols that Clang does not write: other forms, faults and limits. */
#include "clb/symbols/mangling.h"
#include "clbuiltins.h"
#include "support/judge.h"

enum { MAX_TEXT = 1024 };

static clb_profile on(const char *target)
{
    return profile_of((setting){"CL3.0", "+all", target});
}

static const char *signature_text(const clb_signature *signature)
{
    const char *all = text("%.*s(", (int)signature->name.length, signature->name.data);
    for (size_t index = 0; index < signature->count; index++) {
        char spelled[MAX_TEXT];
        clb_full_type_format(clb_builtins(), &signature->params[index], spelled, sizeof spelled);
        all = text("%s%s%s", all, index > 0 ? ", " : "", spelled);
    }
    return text("%s%s)", all, signature->variadic ? ", ..." : "");
}

static clb_read_status status_of(const char *target, const char *symbol)
{
    const clb_profile profile = on(target);
    clb_signature signature;
    return clb_symbol_read(&profile, symbol, strlen(symbol), &signature);
}

Test(signatures, each_form_is_read_and_named)
{
    static const struct {
        const char *symbol, *read;
        clb_symbol_form form;
    } cases[] = {
        {"_Z9acme_blur14ocl_image2d_roDv2_fPU3AS1S0_",
         "acme_blur(read_only image2d_t, float2, global float2 *)", CLB_SYMBOL_CLANG},
        {"_Z1fPU3AS3rKPU3AS13boxPA4_A2_U3AS1i8ocl_pipe",
         "f(global box *local const restrict *, global int (*)[4][2], pipe)", CLB_SYMBOL_CLANG},
        {"_Z1fv", "f()", CLB_SYMBOL_CLANG},
        {"_Z3logPU3AS2Kcz", "log(constant const char *, ...)", CLB_SYMBOL_CLANG},
        {"_Z10atomic_addPVU3AS1ii", "atomic_add(global volatile int *, int)", CLB_SYMBOL_SPIR12},
        {"_Z1f21ocl_image2darraydepth", "f(image2d_array_depth_t)", CLB_SYMBOL_SPIR12},
        {"_Z3maxDv2_fDv2_f", "max(float2, float2)", CLB_SYMBOL_IRREGULAR},
        {"main", "main()", CLB_SYMBOL_PLAIN},
    };
    const clb_profile profile = on("spir64");
    for (size_t index = 0; index < COUNT(cases); index++) {
        const char *symbol = cases[index].symbol;
        clb_signature signature;
        cr_assert_eq(clb_symbol_read(&profile, symbol, strlen(symbol), &signature), CLB_READ_OK,
                     "%s", symbol);
        cr_assert_str_eq(signature_text(&signature), cases[index].read);
        cr_assert_eq(signature.form, cases[index].form, "%s", symbol);
    }
}

Test(signatures, what_opencl_c_cannot_declare_is_refused)
{
    static const char *const foreign[] = {"_ZN2ns1fEi",
                                          "_Z1fIiEvT_",
                                          "_Z1fRi",
                                          "_Z1fPFviE",
                                          "_Z1fCf",
                                          "_Z1fDv5_f",
                                          "_Z1fDv4_b",
                                          "_Z1fDv4_v",
                                          "_Z1fU7_Atomicc",
                                          "_Z1fPU3AS7i",
                                          "_Z1fPU8CLglobali",
                                          "_Z1fP14ocl_image2d_ro",
                                          "_Z1fP11ocl_sampler",
                                          "_Z1fP8ocl_pipe",
                                          "_Z1fiv",
                                          "_Z1fzi",
                                          "_Z1fKi",
                                          "_Z1fA4_i",
                                          "_Z1fPA4_v",
                                          "_Z1fPri",
                                          "_Z1fPiS_",
                                          "_Z1fSt4pair",
                                          "_Z1fU13block_pointerFvvE"};
    static const char *const malformed[] = {"",
                                            "_Z",
                                            "_Z1f",
                                            "_Z01fi",
                                            "_Z9fi",
                                            "_Z1fP",
                                            "_Z1fDv4",
                                            "_Z1fS_",
                                            "_Z1fDv2_fS0_",
                                            "_Z1fPiS00_",
                                            "_Z1f5box",
                                            "_Z1f3a-b",
                                            "_Z1fi.1",
                                            "_Z1fPU3AS1iPU3AS3S_",
                                            "a b"};
    for (size_t index = 0; index < COUNT(foreign); index++)
        cr_assert_eq(status_of("spir64", foreign[index]), CLB_READ_NOT_OPENCL, "%s",
                     foreign[index]);
    for (size_t index = 0; index < COUNT(malformed); index++)
        cr_assert_eq(status_of("spir64", malformed[index]), CLB_READ_MALFORMED, "%s",
                     malformed[index]);
    cr_assert_eq(status_of("x86_64", "_Z1fPi"), CLB_READ_NOT_OPENCL);
}

static const char *repeated(const char *piece, size_t count)
{
    char *all = scratch_memory(strlen(piece) * count + 1);
    for (size_t at = 0; at < strlen(piece) * count; at++)
        all[at] = piece[at % strlen(piece)];
    return all;
}

Test(signatures, the_limits_are_as_stated)
{
    for (size_t over = 0; over < 2; over++) {
        const clb_read_status expected = over ? CLB_READ_TOO_LARGE : CLB_READ_OK;
        cr_assert_eq(status_of("spir", text("_Z1f%s", repeated("i", CLB_MAX_SYMBOL_PARAMS + over))),
                     expected);
        cr_assert_eq(status_of("spir", text("_Z1f%si", repeated("P", CLB_MAX_SYMBOL_DEPTH + over))),
                     expected);
        cr_assert_eq(
            status_of("spir", text("_Z1fPi%sS0_", repeated("P", CLB_MAX_SYMBOL_DEPTH - 1 + over))),
            expected);
    }
    cr_assert_eq(status_of("spir", text("_Z1f%s", repeated("P", 1000000))), CLB_READ_TOO_LARGE);
    cr_assert_eq(status_of("spir", text("_Z1f%s", repeated("PPPi", 100))), CLB_READ_TOO_LARGE);
}

Test(signatures, what_cannot_be_declared_is_not_written)
{
    const clb_profile profile = on("spir64");
    const uint16_t integer = clb_base_find(profile.tables, "int", 3);
    const uint16_t image = clb_base_find(profile.tables, "image2d_t", 9);
    const clb_full_type value = {.type.base = integer};
    const clb_full_type circle = {.type.flags = CLB_POINTER, .inner = &circle};
    const clb_full_type wrong[] = {{.type.base = CLB_BASE_OTHER},
                                   {.type.base = UINT16_MAX},
                                   {.type = {.base = integer, .width = 5}},
                                   {.type = {.base = integer, .access = CLB_ACCESS_READ_ONLY}},
                                   {.type = {.base = image, .flags = CLB_POINTER}},
                                   {.type.base = clb_base_find(profile.tables, "void", 4)},
                                   {.type.base = integer, .is_array = true},
                                   {.name = {"a b", 3}},
                                   {.type.flags = CLB_POINTER, .inner = &value},
                                   circle};
    clb_signature signature = {.name = {"f", 1}, .count = 1, .params = {value}};
    char symbol[MAX_TEXT];
    cr_assert_eq(clb_symbol_write(&profile, &signature, NULL, 0), strlen("_Z1fi"));
    for (size_t index = 0; index < COUNT(wrong); index++) {
        signature.params[0] = wrong[index];
        cr_assert_eq(clb_symbol_write(&profile, &signature, symbol, sizeof symbol), 0, "%zu: %s",
                     index, symbol);
        cr_assert_str_empty(symbol);
    }
    cr_assert_eq(clb_full_type_format(profile.tables, &circle, symbol, sizeof symbol), 0);
}

Test(signatures, a_builtin_is_identified_in_every_form)
{
    static const struct {
        const char *symbol, *prefix, *first;
        size_t count;
        clb_symbol_form form;
    } cases[] = {
        {"_Z4sqrtf", "", "float sqrt(float)", 1, CLB_SYMBOL_CLANG},
        {"_Z8_cl_sqrtf", "_cl_", "float sqrt(float)", 1, CLB_SYMBOL_CLANG},
        {"_Z10native_sinf", "native_", "float native_sin(float)", 1, CLB_SYMBOL_CLANG},
        {"_Z10atomic_addPVU3AS1ii", "", "int atomic_add(global volatile int *, int)", 1,
         CLB_SYMBOL_SPIR12},
        {"_Z15get_image_width11ocl_image2d", "", "int get_image_width(read_only image2d_t)", 3,
         CLB_SYMBOL_SPIR12},
        {"_Z6printfPKU3AS2cz", "", "int printf(constant const char *, ...)", 1, CLB_SYMBOL_SPIR12},
        {"printf", "", "int printf(constant const char *, ...)", 1, CLB_SYMBOL_PLAIN},
        {"__printf_alloc", "", "int printf(constant const char *, ...)", 1, CLB_SYMBOL_LOWERED},
        {"__read_pipe_2_4", "", "int read_pipe(read_only pipe gentype, generic gentype *)", 1,
         CLB_SYMBOL_LOWERED},
        {"x__read_pipe_2", "x", "int read_pipe(read_only pipe gentype, generic gentype *)", 1,
         CLB_SYMBOL_LOWERED},
    };
    const clb_profile profile = on("spir64");
    for (size_t index = 0; index < COUNT(cases); index++) {
        const char *symbol = cases[index].symbol;
        const clb_text prefix = {cases[index].prefix, strlen(cases[index].prefix)};
        clb_identity found;
        clb_overload first;
        char prototype[MAX_TEXT];
        cr_assert_eq(clb_identify(&profile, clb_builtin_calls(), prefix, symbol, strlen(symbol),
                                  &found, &first, 1),
                     CLB_OK, "%s", symbol);
        clb_format(profile.tables, first, prototype, sizeof prototype);
        cr_assert_str_eq(prototype, cases[index].first);
        cr_assert(found.count == cases[index].count && found.form == cases[index].form &&
                      found.name == first.name,
                  "%s", symbol);
    }
}

Test(signatures, a_symbol_that_is_no_overload_says_how_far_it_came)
{
    static const struct {
        const char *symbol;
        clb_status status;
    } cases[] = {
        {"_Z4sqrtd", CLB_DISABLED},  {"_Z4sqrti", CLB_NO_MATCH}, {"_Z3maxDv2_fDv2_f", CLB_NO_MATCH},
        {"_ZL4sqrtf", CLB_NO_MATCH}, {"_Z4acmef", CLB_UNKNOWN},  {"__acme", CLB_INVALID},
        {"_Z", CLB_INVALID}};
    const clb_profile profile = profile_of((setting){"CL1.2", "-all", "spir64"});
    for (size_t index = 0; index < COUNT(cases); index++) {
        const char *symbol = cases[index].symbol;
        clb_identity found;
        cr_assert_eq(clb_identify(&profile, clb_builtin_calls(), (clb_text){0}, symbol,
                                  strlen(symbol), &found, NULL, 0),
                     cases[index].status, "%s", symbol);
    }
}

static bool finds_again(const clb_profile *profile, clb_overload overload)
{
    static clb_signature signature;
    char symbol[MAX_TEXT];
    char again[MAX_TEXT];
    const size_t length = clb_mangle(profile, overload, symbol, sizeof symbol);
    clb_overload found[8];
    if (*symbol != '_')
        return true;
    if (clb_symbol_read(profile, symbol, length, &signature) != CLB_READ_OK)
        return false;
    bool is_found = false;
    const size_t count = clb_signature_overloads(profile, &signature, found, COUNT(found));
    for (size_t index = 0; index < count; index++) {
        clb_mangle(profile, found[index], again, sizeof again);
        if (strcmp(symbol, again) != 0)
            return false;
        is_found |= found[index].opaque == overload.opaque;
    }
    return is_found;
}

Test(signatures, the_types_of_each_overloads_symbol_lead_back_to_it_on_every_target)
{
    for (clb_target target = 0; clb_target_name(clb_builtins(), target); target++) {
        const clb_profile profile = on(clb_target_name(clb_builtins(), target));
        for (clb_name name = 0; name < clb_name_count(profile.tables); name++) {
            clb_iter iter = clb_all_overloads(profile.tables, name);
            for (clb_overload overload; clb_next(&iter, &overload);) {
                if (!finds_again(&profile, overload))
                    cr_assert_fail("%s on target %u", symbol_of(&profile, overload), target);
            }
        }
    }
}

Test(signatures, the_cpp_of_sycl_is_read_for_spirv_alone)
{
    static const char *const cases[][2] = {
        {"_Z1fN5__spv5Scope4FlagES1_j", "f(Flag, Flag, uint)"},
        {"_Z1fIDv4_f14ocl_image2d_roLj1EET_T0_RS0_", "f(read_only image2d_t, private float4 *)"},
        {"_Z1fPfS_xyDv2_DF16_Dv4_b",
         "f(private float *, private float *, long, ulong, half2, bool4)"},
        {"_Z1fPU3AS6i", "f(int *)"},
    };
    const clb_profile profile = on("spir64");
    for (size_t index = 0; index < COUNT(cases); index++) {
        const char *symbol = cases[index][0];
        clb_signature signature;
        cr_assert_eq(clb_private_read_cpp(&profile, symbol, strlen(symbol), &signature),
                     CLB_READ_OK, "%s", symbol);
        cr_assert_str_eq(signature_text(&signature), cases[index][1]);
    }
}

Test(signatures, a_cpu_and_a_generic_function_have_no_declaration)
{
    const clb_objects objects = clb_builtin_objects();
    const clb_profile spir = on("spir64");
    const clb_profile cpu = on("x86_64");
    clb_overload overload;
    clb_identity found;
    char line[MAX_TEXT];
    clb_demangle(&spir, "_Z3absc", 7, &overload);
    clb_llvm_declaration(&spir, &objects, overload, line, sizeof line);
    cr_assert_str_eq(line, "declare spir_func zeroext i8 @_Z3absc(i8 noundef signext) convergent "
                           "nounwind willreturn memory(none)");
    cr_assert_eq(clb_llvm_declaration(&cpu, &objects, overload, line, sizeof line), 0);
    clb_identify(&spir, objects.calls, (clb_text){0}, "__to_global", 11, &found, &overload, 1);
    cr_assert_eq(clb_llvm_declaration(&spir, &objects, overload, line, sizeof line), 0);
}
