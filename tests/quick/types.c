/* Types that no parser gives, and those that only a kernel has. */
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
