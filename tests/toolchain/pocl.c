/* A real device: PoCL's, as the installed clinfo reports it. */
#include "support/answers.h"

static const char *profile_from(const char *options)
{
    return must(
        "POCL_CACHE_DIR=cache clinfo %s >device && ask() { builtin-query --device device "
        "--pick-device \"$name\" \"$@\" 2>&1; } && name=$(cat name) && ask --clang-flags && "
        "ask 'kernel void f(void)'",
        options);
}

Test(pocl, each_form_of_clinfo_gives_the_same_profile)
{
    must("POCL_CACHE_DIR=cache clinfo --raw | sed -n 's/^.POCL.0. *CL_DEVICE_NAME *//p' >name && [ "
         "-s name ]");
    const char *wanted = profile_from("--json");
    assert_has(wanted, "+cl_khr_byte_addressable_store");
    assert_lacks(wanted, "warning");
    cr_expect_str_eq(profile_from(""), wanted);
    cr_expect_str_eq(profile_from("--raw"), wanted);
}
