/* The library, as a compiler calls it. */
#include "clbuiltins/load.h"
#include "support/judge.h"

#include <stdlib.h>

#define SLICE(literal) literal, sizeof(literal) - 1

static clb_arg arg_of(const char *type)
{
    clb_arg arg = {0};
    cr_assert_eq(clb_type_parse(clb_builtins(), type, strlen(type), &arg.type, NULL), CLB_PARSED,
                 "%s", type);
    return arg;
}

static size_t count_image_overloads(const char *std, const char *ext)
{
    const lines declared = our_declarations((setting){std, ext, "spir64"});
    size_t count = 0;
    for (size_t index = 0; index < declared.count; index++) {
        const char *line = declared.items[index];
        count += strstr(line, " read_image") || strstr(line, " write_image") ||
                 strstr(line, " get_image");
    }
    return count;
}

Test(runtime, the_image_overloads_number_what_the_specification_has)
{
    static const char no_mipmaps[] = "+all,-cl_khr_mipmap_image,-cl_khr_mipmap_image_writes";
    cr_assert_eq(count_image_overloads("CL1.1", no_mipmaps), 106);
    cr_assert_eq(count_image_overloads("CL1.2", no_mipmaps), 232);
    cr_assert_eq(count_image_overloads("CL2.0", "+all"), 428);
    cr_assert_eq(count_image_overloads("CL3.1", "+all"), 428);
    cr_assert_eq(count_image_overloads("CL3.0", "+all,-__opencl_c_images"), 0);
    cr_assert_eq(count_image_overloads("CL1.2", "+all,-__IMAGE_SUPPORT__"), 0);
}

Test(runtime, a_3d_lod_write_needs_both_extensions)
{
    const clb_arg args[] = {arg_of("write_only image3d_t"), arg_of("int4"), arg_of("int"),
                            arg_of("float4")};
    static const char *const lacking[] = {"-cl_khr_3d_image_writes", "-cl_khr_mipmap_image_writes",
                                          "-cl_khr_mipmap_image"};
    for (size_t index = 0; index < 3; index++) {
        const clb_profile profile = profile_of((setting){"CL3.0", lacking[index], "spir64"});
        clb_overload overload;
        cr_assert_eq(clb_resolve(&profile, SLICE("write_imagef"), args, 4, &overload),
                     index < 2 ? CLB_DISABLED : CLB_OK);
        cr_assert_eq(clb_gate_holds(&profile, clb_describe(profile.tables, overload).gate),
                     index == 2);
        cr_assert_str_eq(symbol_of(&profile, overload),
                         "_Z12write_imagef14ocl_image3d_woDv4_iiDv4_f");
    }
}

/* Each probe has a block of just its size, so a sanitizer sees a read past its end. */
static bool finds(const clb_tables *tables, const char *text, size_t length, clb_name *name)
{
    char *exact = malloc(length + (length == 0));
    cr_assert(exact);
    memcpy(exact, text, length);
    const bool found = clb_name_find(tables, exact, length, name);
    free(exact);
    if (found && (clb_name_text(tables, *name).length != length ||
                  memcmp(clb_name_text(tables, *name).data, text, length) != 0))
        cr_assert_fail("'%.*s' was taken for another name", (int)length, text);
    return found;
}

static void probe_around_names(const clb_tables *tables)
{
    for (clb_name name = 0; name < clb_name_count(tables); name++) {
        const clb_text known = clb_name_text(tables, name);
        char probe[CLB_MAX_NAME];
        memcpy(probe, known.data, known.length);
        clb_name found = 0;
        if (!finds(tables, probe, known.length, &found) || found != name)
            cr_assert_fail("%.*s is not found", (int)known.length, known.data);
        for (size_t at = 0; at < known.length; at++) {
            finds(tables, probe, at, &found);
            finds(tables, probe + at, known.length - at, &found);
            for (int bit = 0; bit < 8; bit++) {
                probe[at] = (char)(known.data[at] ^ 1 << bit);
                finds(tables, probe, known.length, &found);
            }
            probe[at] = known.data[at];
        }
    }
}

Test(runtime, every_name_is_found_and_nothing_near_it_with_a_hash_or_without)
{
    probe_around_names(clb_builtins());
    clb_library *library = clb_load_overlays(NULL, 0);
    cr_assert_eq(clb_name_count(clb_library_tables(library)), clb_name_count(clb_builtins()));
    probe_around_names(clb_library_tables(library));
    clb_library_free(library);
}

Test(runtime, no_name_is_empty_or_very_long)
{
    const clb_profile profile = profile_of((setting){"CL3.0", "+all", "spir64"});
    clb_iter iter;
    clb_overload overload;
    cr_assert_not(clb_lookup(&profile, NULL, 0, &iter));
    cr_assert_not(clb_next(&iter, &overload));
    const char *long_name = text("a%0*ds", 257, 0); /* in a byte, as long as abs */
    cr_assert_not(clb_lookup(&profile, long_name, strlen(long_name), &iter));
}

/* Names made by counting are the worst case for a digest: they differ in few bits, far apart. */
Test(runtime, the_hash_holds_for_twenty_thousand_names_that_are_nearly_alike)
{
    write_file(
        "alike.yaml",
        "format: 1\nsets: {a: &digits [0, 1, 2, 3, 4, 5, 6, 7, 8], b: *digits, c: *digits, d: "
        "*digits}\nbuiltins:\n"
        "- int f<a><b><c><d>(int)\n- int vendor_<a>_builti<b><c>_name<d>(int)\n"
        "- int "
        "v<a>ndor_with_a_very_long_prefix_<b>_and_a_long_middle_<c>_and_then_an_end_<d>(int)\n");
    must("builtin-gen --emit=tables -o tables.c " CORE_YAML " alike.yaml");
    write_file("client.c",
               "#include <clbuiltins/clbuiltins.h>\n#include <stdio.h>\nint main(void) {\n"
               "    unsigned right = 0;\n    for (clb_name name = 0, found; name < "
               "clb_name_count(clb_builtins()); name++) {\n"
               "        const clb_text text = clb_name_text(clb_builtins(), name);\n"
               "        right += clb_name_find(clb_builtins(), text.data, text.length, &found) && "
               "found == name;\n    }\n"
               "    return right != clb_name_count(clb_builtins()) || right < 20000;\n}\n");
    must("cc -I\"$OUT/include\" client.c tables.c \"$ROOT\"/src/clb/names/find.c "
         "-o client && ./client");
}

Test(runtime, flags_follow_their_version_their_twin_and_what_they_need)
{
    clb_profile profile = profile_of((setting){"CL3.0", "-all", "spir64"});
    cr_assert(clb_profile_set(&profile, SLICE("__opencl_c_pipes"), true));
    cr_assert_not(clb_profile_has(&profile, SLICE("__opencl_c_pipes")));
    cr_assert(clb_profile_set(&profile, SLICE("__opencl_c_generic_address_space"), true));
    cr_assert(clb_profile_has(&profile, SLICE("__opencl_c_pipes")));
    cr_assert(clb_profile_set(&profile, SLICE("cl_khr_fp64"), true));
    cr_assert(clb_profile_has(&profile, SLICE("__opencl_c_fp64")));
    cr_assert(clb_profile_has(&profile, SLICE("__opencl_c_int64")));
    cr_assert_not(clb_profile_set(&profile, SLICE("cl_khr_fp6"), true));
    cr_assert_not(clb_profile_has(&profile, SLICE("cl_khr_fp6")));

    clb_profile_move(&profile, 120, profile.target);
    cr_assert_not(clb_profile_has(&profile, SLICE("__opencl_c_pipes")));
    cr_assert(clb_profile_has(&profile, SLICE("cl_khr_fp64")));
    clb_profile_move(&profile, 200, profile.target);
    cr_assert(clb_profile_set(&profile, SLICE("all"), false));
    cr_assert(clb_profile_has(&profile, SLICE("__opencl_c_read_write_images")));
    cr_assert_not(clb_profile_has(&profile, SLICE("cl_khr_fp64")));
}

Test(runtime, a_symbol_that_is_cut_padded_or_changed_is_no_overload)
{
    static const struct {
        const char *symbol;
        clb_status status;
    } cases[] = {
        {"_Z3absi", CLB_OK},
        {"printf", CLB_OK},
        {"_Z3absii", CLB_NO_MATCH},
        {"_Z3abs", CLB_NO_MATCH},
        {"_Z3absf", CLB_NO_MATCH},
        {"abs", CLB_NO_MATCH},
        {"_Z3abs3foo", CLB_NO_MATCH},
        {"_Z3absU7_Atomicc", CLB_NO_MATCH},
        {"_Z3absDv260_i", CLB_NO_MATCH},
        {"_Z3abxi", CLB_UNKNOWN},
        {"_Z03absi", CLB_INVALID},
        {"_Z9abs", CLB_INVALID},
        {"_Z", CLB_INVALID},
        {"", CLB_INVALID},
        {"_Z99999999999999999999999a", CLB_INVALID},
        {"_Z4sqrtDh", CLB_DISABLED},
        {"_Z9to_globalPv", CLB_NO_MATCH},
    };
    const clb_profile profile = profile_of((setting){"CL3.0", "-cl_khr_fp16", "spir64"});
    for (size_t index = 0; index < sizeof cases / sizeof *cases; index++) {
        clb_overload overload;
        cr_expect_eq(
            clb_demangle(&profile, cases[index].symbol, strlen(cases[index].symbol), &overload),
            cases[index].status, "%s", cases[index].symbol);
    }
}

Test(runtime, printf_takes_more_arguments_than_any_overload_has_parameters)
{
    const clb_profile profile = profile_of((setting){"CL1.2", "+all", "spir"});
    clb_arg args[3 * CLB_MAX_PARAMS];
    for (size_t index = 0; index < sizeof args / sizeof *args; index++)
        args[index] = arg_of(index == 0 ? "constant char *" : "float4");
    clb_overload overload;
    cr_assert_eq(
        clb_resolve(&profile, SLICE("printf"), args, sizeof args / sizeof *args, &overload),
        CLB_OK);
    cr_assert_str_eq(symbol_of(&profile, overload), "printf");
    cr_assert_eq(
        clb_resolve(&profile, SLICE("max"), args + 1, sizeof args / sizeof *args - 1, &overload),
        CLB_NO_MATCH);
    cr_assert_eq(clb_resolve(&profile, SLICE("printf"), NULL, 0, &overload), CLB_NO_MATCH);
}
