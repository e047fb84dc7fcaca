/* Types that no parser gives, and those that only a kernel has. */
#include "clbuiltins/load.h"
#include "clbuiltins/signatures.h"
#include "support/judge.h"

static const clb_type out_of_range[] = {
    {.base = 7, .space = CLB_SPACE_GENERIC + 1, .flags = CLB_POINTER},
    {.base = 7, .space = 200, .flags = CLB_POINTER},
    {.base = 7, .space = 200},
    {.base = 7, .access = CLB_ACCESS_READ_WRITE + 1},
    {.base = 7, .flags = 2 * CLB_PIPE},
    {.base = UINT16_MAX},
    {UINT16_MAX, UINT8_MAX, UINT8_MAX, UINT8_MAX, UINT8_MAX, UINT16_MAX}};

static clb_type parsed(const char *spelled)
{
    clb_type type;
    cr_assert_eq(clb_type_parse(clb_builtins(), spelled, strlen(spelled), &type, NULL), CLB_PARSED);
    return type;
}

Test(types, one_out_of_range_is_written_as_nothing)
{
    const clb_profile profile = profile_of((setting){"CL1.2", "-all", "x86_64"});
    for (const clb_type *type = out_of_range; type < out_of_range + COUNT(out_of_range); type++) {
        char written[] = "unchanged";
        cr_expect_eq(clb_type_format(profile.tables, *type, written, sizeof written), 0);
        cr_expect_str_empty(written);
        cr_expect_eq(clb_type_mangle(&profile, *type, written, sizeof written), 0);
        cr_expect_eq(clb_type_canonical(&profile, *type).base, CLB_BASE_OTHER);
        cr_expect_eq(clb_type_blocker(&profile, *type), CLB_ALWAYS);
    }
    cr_expect_eq(clb_base_kind(profile.tables, UINT16_MAX), CLB_KIND_OTHER);
    cr_expect_eq(clb_base_element(profile.tables, UINT16_MAX), CLB_BASE_OTHER);
}

Test(types, one_out_of_range_fits_no_parameter)
{
    const clb_profile profile = profile_of((setting){"CL1.2", "-all", "x86_64"});
    for (const clb_type *type = out_of_range; type < out_of_range + COUNT(out_of_range); type++) {
        const clb_arg arg = {.type = *type};
        const clb_call call = {{"abs", strlen("abs")}, &arg, 1};
        clb_overload overload;
        cr_expect_eq(clb_resolve(&profile, call.name.data, call.name.length, &arg, 1, &overload),
                     CLB_NO_MATCH);
        char message[200];
        clb_explain(&profile, &call, message, sizeof message);
        assert_has(message, "argument 1 is no valid type: abs(");
    }
}

static uint32_t used_of(const char *name, const clb_type *params, size_t count)
{
    const clb_profile profile = profile_of((setting){"CL3.0", "+all", "spir64"});
    clb_limit limits[CLB_MAX_LIMITS];
    const size_t limit_count = clb_limits(&profile, limits);
    clb_limits_count(&profile, params, count, limits, limit_count);
    size_t index = 0;
    while (index < limit_count && strcmp(limits[index].name, name) != 0)
        index++;
    cr_assert_lt(index, limit_count, "%s", name);
    return limits[index].used;
}

Test(types, limits_count_constant_pointers_and_pipes_but_not_their_elements)
{
    const clb_type params[] = {parsed("constant int *"),
                               parsed("constant sampler_t *"),
                               parsed("global const int *"),
                               parsed("read_only pipe int"),
                               parsed("write_only pipe float4"),
                               parsed("pipe sampler_t"),
                               parsed("image2d_t"),
                               parsed("sampler_t"),
                               out_of_range[0]};
    cr_expect_eq(used_of("CL_DEVICE_MAX_CONSTANT_ARGS", params, COUNT(params)), 2);
    cr_expect_eq(used_of("CL_DEVICE_MAX_PIPE_ARGS", params, COUNT(params)), 3);
    cr_expect_eq(used_of("CL_DEVICE_MAX_READ_IMAGE_ARGS", params, COUNT(params)), 1);
    cr_expect_eq(used_of("CL_DEVICE_MAX_SAMPLERS", params, COUNT(params)), 1);
}

Test(types, a_pipe_is_not_mangled_as_its_element)
{
    const clb_profile profile = profile_of((setting){"CL2.0", "+all", "spir"});
    char mangled[20];
    clb_type_mangle(&profile, parsed("write_only pipe int4"), mangled, sizeof mangled);
    cr_expect_str_eq(mangled, "8ocl_pipe");
}

Test(types, the_scalars_and_vectors_of_an_overlay_are_read_written_and_mangled)
{
    static const char *const cases[][3] = {
        {"long long int", "long long", "x"},  {"long unsigned long x", "unsigned long long", "y"},
        {"signed __int128", "__int128", "n"}, {"unsigned __int128", "unsigned __int128", "o"},
        {"_Float16", "_Float16", "DF16_"},    {"real16", "real16", "Dv16_DF16_"},
        {"schar3", "schar3", "Dv3_a"},        {"bool4", "bool4", "Dv4_b"}};
    write_file("a.yaml",
               "format: 1\ntypes:\n  scalar:\n  - [name, class, bits, mangled]\n"
               "  - [long long, signed, 128, x]\n  - [unsigned long long, unsigned, 128, y]\n"
               "  - [__int128, signed, 128, n]\n  - [unsigned __int128, unsigned, 128, o]\n"
               "  - [_Float16, float, 16, DF16_]\n"
               "  vector: [[name, of], [schar, signed char], [bool, bool], [real, _Float16]]\n");
    clb_library *library = clb_load_additions(&(const char *){"a.yaml"}, 1, 0);
    const clb_tables *tables = clb_library_tables(library);
    cr_assert(tables, "%s", clb_library_errors(library));
    clb_profile profile;
    clb_profile_init(&profile, tables, 300, 0);
    for (size_t index = 0; index < COUNT(cases); index++) {
        const char *spelled = cases[index][0];
        const char *symbol = text("_Z1f%s", cases[index][2]);
        clb_type type;
        clb_signature read;
        char written[64];
        cr_assert_eq(clb_type_parse(tables, spelled, strlen(spelled), &type, NULL), CLB_PARSED,
                     "%s", spelled);
        clb_type_format(tables, type, written, sizeof written);
        cr_assert_str_eq(written, cases[index][1]);
        clb_type_mangle(&profile, type, written, sizeof written);
        cr_assert_str_eq(written, cases[index][2]);
        cr_assert_eq(clb_symbol_read(&profile, symbol, strlen(symbol), &read), CLB_READ_OK);
        cr_assert_arr_eq(&read.params[0].type, &type, sizeof type);
    }
    clb_type type;
    cr_assert_eq(clb_type_parse(clb_builtins(), "bool4", 5, &type, NULL), CLB_PARSE_BAD_WIDTH);
    cr_assert_eq(clb_type_parse(clb_builtins(), "long long", 9, &type, NULL),
                 CLB_PARSE_UNKNOWN_TYPE);
    clb_library_free(library);
}
