/* clinfo's plain and raw text, and what it writes when a query fails. */
#include "support/answers.h"

#define GPU_RAW "\"$ROOT/tests/inputs/clinfo/gpu-raw.txt\""
#define ALLOWED "[.limits[] | select(.name | test(\"IMAGE|SAMPLERS|CONSTANT\")).allowed]"
#define KERNEL "kernel void f(image2d_t a, sampler_t s)"

/* All that a device decides, and any warning. */
static const char *profile_from(const char *command)
{
    return must("(%s) >device; builtin-query --device device -cl-std=CL3.0 --clang-flags 2>&1 && "
                "builtin-query --device device '" KERNEL "' 2>&1",
                command);
}

static const char *edited(const char *script)
{
    must("sed -E '%s' " GPU_TEXT " >device", script);
    return "--device device";
}

Test(clinfo, plain_text_gives_the_version_the_flags_and_the_limits)
{
    assert_has(must("builtin-query --device " GPU_TEXT " abs"), "in CL1.2 on spir64\n");
    EXPECT_ANSWERS("--device " GPU_TEXT " -cl-std=CL3.0", ".status", {"sin(double)", "ok"},
                   {"sin(half)", "disabled"}, {"generic int *", "ok"},
                   {"read_write image2d_t", "disabled"});
    EXPECT_ANSWERS("--device " GPU_TEXT, ALLOWED, {KERNEL, "[256,96,32,9]"});
}

Test(clinfo, a_whole_dump_has_its_devices_and_nothing_of_the_platform_or_the_closing_section)
{
    expect_trouble("builtin-query --device " TWO_DEVICES " sin",
                   "NUMBER:\n  0  Acme GPU 9\n  1  Acme DSP\n");
    cr_assert_str_eq(must("builtin-query --device " TWO_DEVICES " --pick-device 0 --clang-flags"),
                     must("builtin-query --device " GPU_TEXT " --clang-flags"));
    EXPECT_ANSWERS("--device " TWO_DEVICES " --pick-device dsp",
                   "\"\\(.status) \\(.type.mangled)\"", {"half2", "ok Dv2_Dh"}, {"size_t", "ok j"},
                   {"double", "disabled d"}, {"long", "disabled l"},
                   {"sampler_t", "disabled 11ocl_sampler"});
}

Test(clinfo, the_text_may_be_saved_or_pasted_in_other_ways)
{
    static const char *const forms[] = {
        "cat " GPU_RAW,
        "sed 1,2d " GPU_RAW,
        "cut -c9- " GPU_RAW,
        "sed 's/$/\\r/; 1s/^/\\xef\\xbb\\xbf/' " GPU_RAW,
        "sed 's/$/\\r/; 1s/^/\\xef\\xbb\\xbf/' " GPU_TEXT,
        "tr '\\n' '\\r' <" GPU_TEXT,
        "iconv -f UTF-8 -t UTF-16 " GPU_TEXT,
        "tr -s ' ' <" GPU_TEXT,
        "sed 's/^ *//; s/   */\\t/g; G' " GPU_TEXT,
        "sed 's/^/> /; s/  /\\xc2\\xa0 /g' " GPU_TEXT,
        "sed 's/Device Ext/device ext/; s/Yes/YES/' " GPU_TEXT,
        "sed 's/ cl_acme_private cl/\\ncl/' " GPU_TEXT,
        "echo '$ clinfo'; tail -n 7 " GPU_TEXT "; cat " GPU_TEXT,
        "grep --color=always -E 'OpenCL|fp64|' " GPU_TEXT,
        "sed '/__opencl_c_images/a a remark of the driver' " GPU_TEXT,
        "sed 1d " GPU_TEXT};
    const char *wanted = profile_from("cat " GPU_TEXT);
    assert_lacks(wanted, "warning");
    for (size_t index = 0; index < COUNT(forms); index++)
        cr_expect_str_eq(profile_from(forms[index]), wanted, "%s", forms[index]);
}

/* One run of the shell tries every width, and prints those that give another profile. */
Test(clinfo, wrapped_lines_are_read_whole_at_every_width)
{
    must("sed 's/cl_acme_private/cl_APPLE_SetDestructor cl_khr_mipmap_image_writes &/' " GPU_TEXT
         " >plain");
    must("sed 's/cl_acme_private/cl_APPLE_SetDestructor cl_khr_mipmap_image_writes &/' " GPU_RAW
         " >raw");
    const char *wanted = profile_from("cat plain");
    assert_has(wanted, "+cl_khr_mipmap_image_writes");
    assert_lacks(wanted, "+cl_khr_mipmap_image,");
    cr_assert_str_empty(
        must("ask() { builtin-query --device - -cl-std=CL3.0 --clang-flags 2>&1; }\n"
             "ask <plain >wanted\n"
             "for width in $(seq 76 132); do for way in \"-w $width\" \"-s -w $width\"; do for "
             "file in plain raw; do\n"
             "  fold $way $file | sed 's/ *$//' | ask | cmp -s - wanted || echo fold $way $file\n"
             "done; done; done"));
}

Test(clinfo, json_that_is_wrapped_or_broken_is_refused_with_the_way_out)
{
    static const char *const breaks[] = {"sed 's/cl_khr_fp64\"/cl_khr_f\\np64\"/'", "fold -w 80",
                                         "sed 's/pthread-/\\xe9/'", "sed 's/: 64,/: <a : b>,/'"};
    for (size_t index = 0; index < COUNT(breaks); index++)
        expect_trouble(text("%s <" POCL_JSON " | builtin-query --device - sin", breaks[index]),
                       "clinfo --raw");
}

Test(clinfo, amds_program_of_that_name_is_read_too)
{
    static const char format[] = "  Device Type:\t\t CL_DEVICE_TYPE_GPU\n  Address bits:\t\t 64\n"
                                 "  Image support:\t Yes\n  Max samplers within kernel:\t %d\n"
                                 "  Name:\t\t %s\n  Device OpenCL C version:\t OpenCL C 2.0 \n"
                                 "  Profile:\t FULL_PROFILE\n  Version:\t OpenCL 2.0 \n"
                                 "  Extensions:\t cl_khr_fp16 \n\n";
    write_file("device", text("%s%s", text(format, 20, "first"), text(format, 21, "second")));
    EXPECT_ANSWERS("--device device --pick-device second",
                   "[.status, (.limits // [] | .[2].allowed)]",
                   {"kernel void f(sampler_t s)", "[\"ok\",21]"}, {"sin(half)", "[\"ok\",null]"},
                   {"sin(double)", "[\"disabled\",null]"});
}

#define FAILED(label) "s/(" label "  +).*/\\1<get CL_DEVICE_X : error -30>/"

Test(clinfo, a_limit_that_failed_or_is_absent_draws_a_warning_and_the_rest_is_used)
{
    expect_warning(text("%s sin", edited(FAILED("read image args"))),
                   "device:19:51: warning: clinfo could not read CL_DEVICE_MAX_READ_IMAGE_ARGS");
    EXPECT_ANSWERS("--device device", ALLOWED, {KERNEL, "[128,96,32,9]"});
    expect_warning(text("%s '" KERNEL "'", edited("/samplers/d")), "has no CL_DEVICE_MAX_SAMPLERS");
    expect_warning("--device device 'kernel void f(image2d_t a)'", "");
}

Test(clinfo, a_property_that_can_be_guessed_draws_a_warning)
{
    static const exchange guesses[] = {
        {FAILED("Device Extensions"), "CL_DEVICE_EXTENSIONS, so the list with versions is used"},
        {FAILED("features") "; /^ *__/d", "optional features are taken to be absent"},
        {"/__opencl/d", "has no CL_DEVICE_OPENCL_C_FEATURES"},
        {FAILED("all versions"), "the stated version is the newest"},
        {"/OpenCL C  /d", "has no CL_DEVICE_OPENCL_C_ALL_VERSIONS"},
        {FAILED("OpenCL C Version"), "the device's own version is taken for it"},
        {"/Profile/d", "the full profile is assumed"}};
    for (size_t index = 0; index < COUNT(guesses); index++) {
        expect_warning(text("%s sin", edited(guesses[index].query)), guesses[index].expected);
        must("builtin-query --device device 'sin(double)'");
    }
}

Test(clinfo, a_property_that_decides_the_profile_must_be_there)
{
    static const exchange faults[] = {
        {FAILED("Device Extensions( with Version)?"), "could not read CL_DEVICE_EXTENSIONS"},
        {FAILED("Address bits"), "could not read CL_DEVICE_ADDRESS_BITS"},
        {FAILED("Image support"), "could not read CL_DEVICE_IMAGE_SUPPORT"},
        {FAILED("Device (OpenCL C )?Version"), "could not read CL_DEVICE_OPENCL_C_VERSION"},
        {FAILED("Profile"), "could not read CL_DEVICE_PROFILE"},
        {"/Device Extensions/,$d", "the device has no CL_DEVICE_EXTENSIONS"},
        {"s/0x402000/0xffffffff/", "expected a version"},
        {"1!d", "the file lists no device"}};
    for (size_t index = 0; index < COUNT(faults); index++)
        expect_trouble(text("builtin-query %s sin", edited(faults[index].query)),
                       faults[index].expected);
    expect_trouble("jq '.devices[0].online[0] |= {CL_DEVICE_EXTENSIONS: \"<error -30>\"} + "
                   "del(.CL_DEVICE_EXTENSIONS, .CL_DEVICE_EXTENSIONS_WITH_VERSION)' " POCL_JSON
                   " | builtin-query --device - sin",
                   "could not read CL_DEVICE_EXTENSIONS");
    expect_trouble("printf 'a\\0b' | builtin-query --device - sin", "is binary");
    expect_trouble("yes 'Device Name x' | head -n 100001 | builtin-query --device - sin",
                   "the limit is 100000");
}

Test(clinfo, a_wrapped_dump_may_be_indented_as_a_whole)
{
    const char *whole = must("builtin-query --device " GPU_TEXT " -cl-std=CL3.0 --clang-flags");
    for (int width = 78; width <= 82; width++)
        cr_expect_str_eq(
            must("fold -w %d " GPU_TEXT
                 " | sed 's/^/    /' | builtin-query --device - -cl-std=CL3.0 --clang-flags",
                 width),
            whole);
}
