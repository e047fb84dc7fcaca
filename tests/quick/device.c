/* Devices from clinfo, pasted extensions, and kernels against limits. */
#include "support/answers.h"

#define LIMITS_OF(names)                                                                           \
    "[.limits[] | select(.name | test(\"" names "\")) | \"\\(.used)/\\(.allowed)\"] | join(\" \")"
#define LIMITS LIMITS_OF("IMAGE|SAMPLERS")
#define NO_ARGUMENTS "kernel void f(void)"

/* Returns the options for a copy of the stored device that a jq filter has changed. */
static const char *changed_device(const char *filter)
{
    must("jq '.devices[0].online[0] |= (%s)' " POCL_JSON " >device.json", filter);
    return "--device device.json";
}

#define IN_3_0 " -cl-std=CL3.0"

static const char *kernel_with(const char *type, size_t count, const char *rest)
{
    const char *kernel = "kernel void f(";
    for (size_t index = 1; index <= count; index++)
        kernel = text("%s%s a%zu, ", kernel, type, index);
    return text("%s%s)", kernel, rest);
}

Test(device, a_kernel_counts_each_kind_of_argument_against_its_own_limits)
{
    EXPECT_ANSWERS(
        "", LIMITS, {NO_ARGUMENTS, "0/128 0/64 0/64 0/16"},
        {"kernel void f(image2d_t a, __read_only image2d_array_t b)", "2/128 0/64 0/64 0/16"},
        {"__kernel void f(read_write image2d_t a, const sampler_t s);", "0/128 0/64 1/64 1/16"},
        {"__attribute__((reqd_work_group_size(8, 8, 1))) void kernel f(write_only image3d_t a) {",
         "0/128 1/64 1/64 0/16"},
        {"kernel void f(my_t a, global struct s *b, const global Pixel *restrict c, "
         "global float (*d)[4], local int e[2 * N], write_only pipe my_t p, image1d_t g)",
         "1/128 0/64 0/64 0/16"});
    cr_assert_str_eq(
        must("builtin-query -cl-std=CL1.2 'kernel void f(image2d_t\n in)'"),
        "the kernel is within the limits\n"
        "  CL_DEVICE_MAX_READ_IMAGE_ARGS        1 of 128\n"
        "  CL_DEVICE_MAX_WRITE_IMAGE_ARGS       0 of 8\n"
        "  CL_DEVICE_MAX_SAMPLERS               0 of 16\n"
        "  CL_DEVICE_MAX_CONSTANT_ARGS          0 of 8\n"
        "  CL_DEVICE_MAX_ATOMIC_COUNTERS_EXT    0 of 8\n"
        "  note: not checked: the arguments' size, local memory, and what the body declares\n");
    assert_has(must("builtin-query 'kernel void f(global my_t *p, picture_t in)'"),
               "; nor what 'picture_t' stands for\n");
}

Test(device, constant_pointers_and_pipes_are_counted)
{
    EXPECT_ANSWERS(
        "", LIMITS_OF("CONSTANT|PIPE"),
        {"kernel void f(constant int *a, __constant my_t *b, global const int *c)", "2/8 0/16"},
        {"kernel void f(pipe int a, write_only pipe my_t b)", "0/8 2/16"});
    EXPECT_ANSWERS("--device " GPU_TEXT, ".status",
                   {kernel_with("constant int *", 9, "int n"), "ok"},
                   {kernel_with("constant int *", 10, "int n"), "over_limit"});
}

Test(device, a_slip_never_hides_an_image_in_silence)
{
    EXPECT_ANSWERS("", ".message",
                   {"kernel void f(readonly image2d_t a)",
                    "argument 1: unknown type 'readonly'; did you mean 'read_only'?"},
                   {"kernel void f(write_only imag2d_t a)",
                    "argument 1: unknown type 'imag2d_t'; did you mean 'image2d_t'?"});
    const outcome done = run("builtin-query 'kernel void f(real a, imag2d_t b)'");
    cr_assert_eq(done.status, 0);
    cr_assert_str_eq(done.err,
                     "builtin-query: warning: 'imag2d_t' is taken for a type of your own; "
                     "did you mean 'image2d_t'?\n");
}

Test(device, a_limit_allows_its_figure_and_names_the_first_argument_past_it)
{
    EXPECT_ANSWERS(
        "", "\"\\(.status) \\([.limits[:4][].first_over]) \\(.message)\"",
        {kernel_with("image2d_t", 128, "read_write image2d_t x"), "ok [null,null,null,null] null"},
        {kernel_with("image2d_t", 128, "int n, image3d_t x, image3d_t y"),
         "over_limit [130,null,null,null] CL_DEVICE_MAX_READ_IMAGE_ARGS allows 128 and the kernel "
         "has 130: argument 130 (x) is the first past it"},
        {kernel_with("write_only image2d_t", 64, "read_write image2d_t"),
         "over_limit [null,null,65,null] CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS allows 64 and the "
         "kernel has 65: argument 65 is the first past it"});
    const outcome done = run("builtin-query '%s'", kernel_with("write_only image2d_t", 65, "int"));
    cr_assert(done.status == 1 && count_of(done.out, "argument 65 (a65)") == 2, "%s", done.out);
}

Test(device, the_minimums_follow_the_version_and_the_embedded_profile)
{
    static const exchange profiles[] = {
        {"-cl-std=CL1.1", "0/128 0/8 0/16"},
        {"-cl-std=CL1.2 -cl-ext=+__EMBEDDED_PROFILE__", "0/8 0/1 0/8"},
        {"-cl-std=CL2.0 -cl-ext=+__EMBEDDED_PROFILE__", "0/8 0/8 0/8 0/8"},
        {"-cl-ext=-__opencl_c_read_write_images", "0/128 0/64 0/16"},
    };
    for (size_t index = 0; index < sizeof profiles / sizeof *profiles; index++)
        EXPECT_ANSWERS(profiles[index].query, LIMITS, {NO_ARGUMENTS, profiles[index].expected});
}

Test(device, one_fix_gives_a_kernel_all_of_its_types)
{
    static const char kernel[] = "kernel void f(int n, read_write image2d_t a, global double *b)";
    static const char fix[] =
        "-cl-ext=+__opencl_c_read_write_images,+__opencl_c_images,+cl_khr_fp64";
    EXPECT_ANSWERS("-cl-ext=-all", ".message",
                   {kernel, text("argument 2 (a) is read_write image2d_t, which needs "
                                 "__opencl_c_read_write_images and __opencl_c_images; add %s",
                                 fix)});
    EXPECT_ANSWERS(text("-cl-ext=-all %s", fix), ".status", {kernel, "ok"});
    write_file("narrow.yaml",
               "format: 1\ntypes: {opaque: [[name, requires], [acme_t, not POINTER64]]}\n");
    EXPECT_ANSWERS("--data narrow.yaml", "[.status, .fix]",
                   {"kernel void f(acme_t a)", "[\"disabled\",null]"});
}

Test(device, clinfo_gives_the_versions_the_flags_and_the_limits)
{
    const outcome done = run("builtin-query --device " POCL_JSON IN_3_0 " ctz");
    assert_has(done.out, "in CL3.0 on spir64\n");
    cr_assert_str_empty(done.err, "a host's extension draws no warning");
    EXPECT_ANSWERS("--device " POCL_JSON IN_3_0, ".status", {"sin(double)", "ok"},
                   {"sin(half)", "disabled"}, {"read_write image2d_t", "ok"},
                   {"generic int *", "disabled"}, {"atom_inc(local long *)", "ok"},
                   {"image2d_msaa_t", "disabled"});
    EXPECT_ANSWERS("--device " POCL_JSON IN_3_0, LIMITS, {NO_ARGUMENTS, "0/128 0/128 0/128 0/16"});
}

Test(device, later_options_change_a_device_and_earlier_ones_do_not)
{
    static const char options[] = "-cl-std=CL1.2 -cl-ext=+cl_khr_fp16 --target=spir";
    static const char queries[] = "ctz(int)\nhalf2\nsize_t";
    static const char filter[] = "\"\\(.status) \\(.type.mangled)\"";
    cr_assert_str_eq(answers(text("--device " POCL_JSON " %s", options), queries, filter),
                     "disabled null\nok Dv2_Dh\nok j");
    cr_assert_str_eq(answers(text("%s --device " POCL_JSON, options), queries, filter),
                     "disabled null\ndisabled Dv2_Dh\nok m");
}

Test(device, an_older_or_narrower_device_is_read_as_such)
{
    static const exchange devices[] = {
        {".CL_DEVICE_ADDRESS_BITS = 32", "CL3.0 on spir\n"},
        {"del(.CL_DEVICE_OPENCL_C_ALL_VERSIONS, .CL_DEVICE_OPENCL_C_FEATURES)",
         "CL1.2 on spir64\n"},
        {".CL_DEVICE_OPENCL_C_ALL_VERSIONS = [\"3.1.0\", \"1.0.0\"]", "CL3.1 on"},
        {".CL_DEVICE_OPENCL_C_ALL_VERSIONS = {} | .CL_DEVICE_OPENCL_C_VERSION = \"OpenCL C 2.1\"",
         "CL2.0 on"},
        {"del(.CL_DEVICE_OPENCL_C_ALL_VERSIONS, .CL_DEVICE_OPENCL_C_VERSION) | "
         ".CL_DEVICE_VERSION = \"OpenCL 1.0 old\"",
         "CL1.0 on"},
    };
    for (size_t index = 0; index < sizeof devices / sizeof *devices; index++)
        assert_has(
            must("echo _Z3absi | builtin-query %s --uses -", changed_device(devices[index].query)),
            devices[index].expected);
    EXPECT_ANSWERS(
        text("%s" IN_3_0,
             changed_device(".CL_DEVICE_OPENCL_C_FEATURES = [\"__opencl_c_subgroups\"]")),
        ".status", {"sub_group_all(int)", "ok"}, {"read_write image2d_t", "disabled"});
}

Test(device, an_embedded_device_has_the_lower_minimums_and_may_lack_long)
{
    const char *options = changed_device(
        ".CL_DEVICE_PROFILE = \"EMBEDDED_PROFILE\" | .CL_DEVICE_MAX_READ_IMAGE_ARGS = 10 |"
        "del(.CL_DEVICE_OPENCL_C_ALL_VERSIONS, .CL_DEVICE_OPENCL_C_FEATURES, "
        ".CL_DEVICE_MAX_WRITE_IMAGE_ARGS) | .CL_DEVICE_ADDRESS_BITS = 32");
    EXPECT_ANSWERS(options, LIMITS, {NO_ARGUMENTS, "0/10 0/1 0/16"});
    EXPECT_ANSWERS(options, ".fix[0]", {"abs(long)", "-cl-ext=+cles_khr_int64"});
}

Test(device, a_device_without_images_refuses_them_until_the_fix_is_added)
{
    static const char kernel[] = "kernel void f(image2d_t a, sampler_t s)";
    const char *options =
        changed_device(".CL_DEVICE_IMAGE_SUPPORT = false | "
                       ".CL_DEVICE_MAX_READ_IMAGE_ARGS = 0 | .CL_DEVICE_MAX_SAMPLERS = 0");
    EXPECT_ANSWERS(text("%s" IN_3_0, options), ".fix[0]", {kernel, "-cl-ext=+__opencl_c_images"});
    EXPECT_ANSWERS(options, ".fix[0]", {kernel, "-cl-ext=+__IMAGE_SUPPORT__"});
    EXPECT_ANSWERS(text("%s -cl-ext=+__IMAGE_SUPPORT__", options), ".status", {kernel, "ok"});
}

Test(device, a_limit_of_0_counts_unless_it_stands_for_a_missing_feature)
{
    const char *options = text(
        "%s" IN_3_0,
        changed_device(".CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS = 0 | .CL_DEVICE_MAX_SAMPLERS = 0 |"
                       "del(.CL_DEVICE_OPENCL_C_FEATURES.__opencl_c_read_write_images)"));
    EXPECT_ANSWERS(options, ".status", {"kernel void f(write_only image2d_t a)", "ok"},
                   {"kernel void f(read_write image2d_t a)", "disabled"},
                   {"kernel void f(sampler_t s)", "over_limit"});
    EXPECT_ANSWERS(text("%s -cl-ext=+__opencl_c_read_write_images", options), ".status",
                   {"kernel void f(read_write image2d_t a)", "ok"});
}

Test(device, several_devices_are_listed_and_one_is_picked_by_number_or_name)
{
    must("jq '.devices[0].online[0] as $d | def named($name; $n): $d + {CL_DEVICE_NAME: $name, "
         "CL_DEVICE_MAX_SAMPLERS: $n}; .devices = [{online: [named(\"GPU 4090\"; 20), "
         "named(\"GPU 4090 Ti\"; 21)]}, {}, {online: [named(\"CPU\\n\"; 22)]}]' " POCL_JSON
         " >three.json");
    expect_trouble("builtin-query --device three.json sin",
                   "three.json: error: the file lists several devices; choose one with "
                   "--pick-device NUMBER:\n  0  GPU 4090\n  1  GPU 4090 Ti\n  2  CPU \n");
    expect_trouble("builtin-query --device three.json --pick-device 4090 sin",
                   "several devices have that name");
    expect_trouble("builtin-query --device three.json --pick-device 3 sin",
                   "no device has that number or name");
    static const exchange picks[] = {{"0", "20"}, {"2", "22"}, {"ti", "21"}, {"'gpu 4090'", "20"}};
    for (size_t index = 0; index < sizeof picks / sizeof *picks; index++)
        EXPECT_ANSWERS(text("--pick-device %s --device three.json", picks[index].query),
                       ".limits[2].allowed", {NO_ARGUMENTS, picks[index].expected});
}

Test(device, the_file_may_be_saved_in_other_ways)
{
    must("ask() { builtin-query --json --device - 'read_image*' '" NO_ARGUMENTS "'; }\n"
         "ask <" POCL_JSON " >wanted && grep -q read_imagei wanted &&\n"
         "jq --tab . " POCL_JSON
         " | sed 's/$/\\r/; 1s/^/\\xef\\xbb\\xbf/' | ask | cmp - wanted &&\n"
         "iconv -f UTF-8 -t UTF-16 " POCL_JSON " | ask | cmp - wanted");
}

Test(device, a_file_that_is_not_all_of_clinfos_is_refused_with_the_cause)
{
    static const exchange faults[] = {
        {"del(.CL_DEVICE_EXTENSIONS)", "the device has no CL_DEVICE_EXTENSIONS"},
        {"del(.CL_DEVICE_NAME)", "the file lists no device"},
        {".CL_DEVICE_EXTENSIONS = {}", "CL_DEVICE_EXTENSIONS must be a string"},
        {".CL_DEVICE_ADDRESS_BITS = 16", "no target has pointers of 16 bits"},
        {".CL_DEVICE_MAX_SAMPLERS = -1", "CL_DEVICE_MAX_SAMPLERS must be a whole number"},
        {".CL_DEVICE_IMAGE_SUPPORT = \"maybe\"", "must be true or false"},
        {".CL_DEVICE_OPENCL_C_VERSION = \"OpenCL C\"", "expected a version such as 3.0"},
        {".CL_DEVICE_OPENCL_C_ALL_VERSIONS = [] | .CL_DEVICE_OPENCL_C_VERSION = \"0.9\"",
         "older than every"},
        {".CL_DEVICE_OPENCL_C_FEATURES = [{}]", "expected the name of a feature"},
    };
    for (size_t index = 0; index < sizeof faults / sizeof *faults; index++)
        expect_trouble(text("builtin-query %s sin", changed_device(faults[index].query)),
                       faults[index].expected);
    expect_trouble("echo 'Number of platforms 1' | builtin-query --device - sin",
                   "<stdin>: error: the file lists no device; expected the output of clinfo");
    expect_trouble("head -c 3000 " POCL_JSON " | builtin-query --device - sin", "<stdin>:1:");
    expect_trouble("echo | builtin-query --device - sin", "the file is empty");
    expect_trouble("builtin-query --device absent sin", "absent: error: cannot read");
}

Test(device, a_pasted_string_replaces_the_extensions_and_keeps_the_features)
{
    static const char options[] =
        "--extensions 'CL_DEVICE_EXTENSIONS: \"cl_khr_icd  cl_khr_fp16\"'";
    cr_assert_str_empty(run("builtin-query %s -cl-std=CL2.0 sin", options).err);
    EXPECT_ANSWERS(options, ".status", {"half2", "ok"}, {"double", "disabled"}, {"image2d_t", "ok"},
                   {"image2d_msaa_t", "disabled"});
    EXPECT_ANSWERS("--extensions 'cl_khr_fp64 __opencl_c_subgroups'", ".status", {"double", "ok"},
                   {"image2d_t", "disabled"}, {"sub_group_all(int)", "ok"});
}
