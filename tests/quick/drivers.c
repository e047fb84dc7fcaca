/* A device answers as its driver would. */
#include "support/answers.h"

#define FIX "[.status, .fix // empty] | flatten | join(\" \")"

/* Writes a dump as an application would, with further properties as quoted words. */
static const char *device_with(const char *version, const char *properties)
{
    must(
        "printf 'CL_DEVICE_%%s\\n' 'NAME: Acme' 'VERSION: OpenCL %s' 'IMAGE_SUPPORT: 1' %s >device",
        version, properties);
    return "--device device";
}

#define FULL "'PROFILE: FULL_PROFILE' 'ADDRESS_BITS: 64' "
#define BUILDS_3_0 "'OPENCL_C_VERSION: OpenCL C 1.2' 'OPENCL_C_ALL_VERSIONS: 0x402000 0xc00000' "

Test(drivers, source_is_built_as_the_newest_1_x_unless_an_option_says_otherwise)
{
    const char *options = device_with("2.1", FULL "'OPENCL_C_VERSION: OpenCL C 2.0' EXTENSIONS:");
    EXPECT_ANSWERS(options, FIX, {"work_group_all(int)", "disabled -cl-std=CL2.0"},
                   {"popcount(int)", "ok"}, {"read_write image2d_t", "disabled -cl-std=CL2.0"});
    EXPECT_ANSWERS("--device device -cl-std=CL2.0", FIX, {"work_group_all(int)", "ok"});
    assert_has(must("builtin-query --device device --clang-flags"), " -cl-std=CL1.2 ");
    assert_has(must("echo _Z14work_group_alli | builtin-query --device device --uses -"), "CL2.0");
    options = device_with("1.1", FULL "'OPENCL_C_VERSION: OpenCL C 1.1' EXTENSIONS:");
    assert_has(must("builtin-query %s abs", options), "in CL1.1 on");
}

Test(drivers, a_fix_is_a_version_that_the_device_builds_where_one_will_do)
{
    const char *options =
        device_with("3.0", FULL BUILDS_3_0 "EXTENSIONS: 'OPENCL_C_FEATURES: "
                                           "__opencl_c_int64 __opencl_c_subgroups'");
    EXPECT_ANSWERS(options, FIX, {"ctz(int)", "disabled -cl-std=CL3.0"},
                   {"sub_group_all(int)", "disabled -cl-std=CL3.0"},
                   {"image2d_depth_t", "disabled -cl-std=CL3.0"},
                   {"work_group_all(int)",
                    "disabled -cl-std=CL3.0 -cl-ext=+__opencl_c_work_group_collective_functions"},
                   {"sin(half)", "disabled -cl-ext=+cl_khr_fp16"});
}

Test(drivers, a_list_of_features_is_believed_over_what_the_specification_demands)
{
    device_with("3.0", FULL BUILDS_3_0 "EXTENSIONS: 'OPENCL_C_FEATURES: __opencl_c_images'");
    EXPECT_ANSWERS("--device device", ".status", {"abs(long)", "disabled"}, {"abs(int)", "ok"});
    EXPECT_ANSWERS("--device device -cl-std=CL3.0", FIX,
                   {"abs(long)", "disabled -cl-ext=+__opencl_c_int64"});
    device_with("3.1", FULL "'OPENCL_C_VERSION: OpenCL C 3.1' EXTENSIONS: "
                            "'OPENCL_C_FEATURES: __opencl_c_int64'");
    EXPECT_ANSWERS("--device device -cl-std=CL3.1", ".status", {"sub_group_all(int)", "disabled"},
                   {"abs(long)", "ok"});
    EXPECT_ANSWERS("--device device", ".status", {"abs(long)", "ok"});
}

Test(drivers, a_largest_size_of_0_means_no_3d_images)
{
    static const char embedded[] = "'PROFILE: EMBEDDED_PROFILE' 'ADDRESS_BITS: 32' EXTENSIONS: "
                                   "'IMAGE3D_MAX_WIDTH: %d'";
    EXPECT_ANSWERS(device_with("1.2", text(embedded, 0)), ".status",
                   {"get_image_depth(image3d_t)", "disabled"}, {"image3d_t", "disabled"},
                   {"kernel void f(image3d_t a)", "disabled"}, {"image2d_t", "ok"});
    EXPECT_ANSWERS(device_with("1.2", text(embedded, 256)), ".status", {"image3d_t", "ok"});
    must("sed '/Image support/a\\ Max 3D image size   0x0x0 pixels' " GPU_TEXT " >device");
    EXPECT_ANSWERS("--device device", ".status", {"image3d_t", "disabled"});
}

Test(drivers, only_a_device_with_the_extension_builds_cpp)
{
    expect_warning(text("%s -cl-std=CLC++ abs", device_with("2.0", FULL "EXTENSIONS:")),
                   "does not build C++ for OpenCL");
    device_with("3.0", FULL BUILDS_3_0 "OPENCL_C_FEATURES: 'EXTENSIONS: cl_ext_cxx_for_opencl'");
    expect_warning("--device device -cl-std=CLC++ abs", "");
}

Test(drivers, the_version_of_the_api_stands_in_for_a_missing_one_of_opencl_c)
{
    device_with("2.2", FULL "'EXTENSIONS: cl_khr_fp16'");
    expect_warning("--device device -cl-std=CL2.0 'sqrt(half)' 'ctz(int)'", "");
    device_with("2.2", FULL "'OPENCL_C_VERSION: (n/a)' EXTENSIONS:");
    write_file("list", "_Z3ctzi\n");
    expect_warning("--device device --uses list", "");
    expect_warning("--device device abs", "the device has no compiler");
}
