/* The library grows, and what users wrote for the first release keeps its meaning. */
#include "support/answers.h"

#define FIRST_RELEASE "\"$ROOT\"/tests/inputs/first-release"
#define OLD_DATA FIRST_RELEASE "/data/builtins.yaml " FIRST_RELEASE "/data/vendor/*.yaml"
#define OLD_OVERLAY "--data " FIRST_RELEASE "/overlay.yaml "
#define SYMBOL ".overloads[0].mangled // .status"
#define RETURNS ".overloads[0].returns // .status"

Test(growth, an_overlay_that_clashes_with_additions_loads_with_warnings)
{
    const outcome done = run("builtin-gen --check " LIBRARY_YAML " " FIRST_RELEASE "/overlay.yaml");
    cr_assert_eq(done.status, 0, "%s", done.err);
    assert_has(done.err, "overlay.yaml:4:4: warning: the library now has 'riscv64' too");
    assert_has(done.err, "warning: the library has grown so that dot(char4, char4) collides");
}

Test(growth, an_overlays_target_keeps_its_symbols)
{
    EXPECT_ANSWERS(OLD_OVERLAY "--target=riscv64", SYMBOL,
                   {"acme_wide(global int *)", "_Z9acme_widePU3AS1i"});
    EXPECT_ANSWERS(OLD_OVERLAY "--target=arm64", SYMBOL,
                   {"acme_wide(global int *)", "_Z9acme_widePU3AS7i"},
                   {"get_global_id(0)", "_Z13get_global_idj"});
}

Test(growth, an_overlays_flag_keeps_its_own_properties)
{
    EXPECT_ANSWERS(OLD_OVERLAY "-cl-ext=-cl_khr_fp64,-__opencl_c_fp64", ".status",
                   {"acme_wide(global int *)", "ok"}, {"sin(double)", "disabled"});
    EXPECT_ANSWERS(OLD_OVERLAY "-cl-std=CL1.2", ".status", {"acme_layer(CLK_R)", "disabled"},
                   {"acme_late_near(cl_amd_printf)", "disabled"});
}

Test(growth, an_overlays_types_and_functions_keep_names_that_the_library_has_taken)
{
    EXPECT_ANSWERS(OLD_OVERLAY, SYMBOL, {"acme_layer(CLK_R)", "_Z10acme_layer5CLK_R"},
                   {"acme_late_near(cl_amd_printf)", "_Z14acme_late_near13cl_amd_printf"},
                   {"M_PI(1)", "_Z4M_PIi"});
}

Test(growth, an_overlays_overload_takes_the_place_of_one_that_was_added)
{
    EXPECT_ANSWERS(OLD_OVERLAY "-cl-std=CL1.1", RETURNS, {"dot(char4, char4)", "long"},
                   {"printf(\"\")", "int"});
    EXPECT_ANSWERS(OLD_OVERLAY "-cl-std=CL3.0", RETURNS, {"dot(char4, char4)", "int"},
                   {"atomic_add(generic int *, 1)", "long"});
    EXPECT_ANSWERS(OLD_OVERLAY "-cl-std=CLC++2021", RETURNS,
                   {"atomic_add(generic int *, 1)", "long"});
}

Test(growth, an_overlays_limit_keeps_its_minimum)
{
    const outcome done = run("builtin-query " OLD_OVERLAY
                             "'kernel void k(constant int *a, constant int *b, constant int *c)'");
    cr_assert_eq(done.status, 1, "%s", done.out);
    assert_has(done.out, "CL_DEVICE_MAX_CONSTANT_ARGS");
}

Test(growth, repeating_what_the_first_release_had_is_still_an_error)
{
    write_file("again.yaml", "format: 1\nbuiltins: [float sin(float x)]\n");
    const outcome done = run("builtin-gen --check " LIBRARY_YAML " again.yaml");
    cr_assert_eq(done.status, 1);
    assert_has(done.err, "collides with a duplicate overload");
}

Test(growth, the_released_flags_keep_their_numbers)
{
    must("builtin-gen --emit=def -o old.def " OLD_DATA);
    must("builtin-gen --emit=def -o new.def " LIBRARY_YAML);
    must("grep '^CLB_FLAG(' old.def >old && "
         "grep '^CLB_FLAG(' new.def | head -n \"$(wc -l <old)\" | cmp - old");
}

/* The digest is of what the first release's own builtin-gen wrote. */
Test(growth, the_released_data_gives_the_overloads_that_it_did)
{
    cr_assert_str_eq(
        must(
            "builtin-gen --emit=json " OLD_DATA " | sed -n "
            "'s/^  \\({\"name\": .*, \"link\": [^,]*\\),.*\\(, \"symbols\": \\)/\\1\\2/p' | cksum"),
        "3534364645 10807436\n");
}

Test(growth, the_released_vendor_files_load_on_todays_library)
{
    must("builtin-gen --check " CORE_YAML " " FIRST_RELEASE "/data/vendor/*.yaml");
}

/* A set in a file of facts could otherwise hide one that overlays use. */
Test(growth, the_released_sets_keep_their_values)
{
    must("{ printf 'format: 1\\nbuiltins:\\n'; cat " OLD_DATA
         " | awk '/^[a-z]/ { in_sets = /^sets:/ } "
         "in_sets && /^  [A-Za-z_0-9]+:/ { sub(/:.*/, \"\"); print \"- int zz_\" $1 \"_<\" $1 "
         "\">_(void)\" }'"
         " | sort -u; } >sets.yaml");
    const char *names = "builtin-gen --emit=def %s sets.yaml | grep zz_";
    const char *old = must(names, OLD_DATA);
    assert_has(old, "zz_rounding__rte_");
    cr_assert_str_eq(must(names, LIBRARY_YAML), old);
}
