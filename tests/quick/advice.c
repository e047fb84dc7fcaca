/* Advice is true: a gate that blocks a call is named, whatever would open it, and no search takes
 * long or changes a status. */
#include "support/answers.h"

#define FIX "\"\\(.status) \\(.fix // [\"none\"] | join(\" \"))\""

Test(advice, a_gate_is_named_whatever_would_open_it)
{
    write_file("gates.yaml", "format: 1\nflags: [cl_acme_old]\nbuiltins:\n"
                             "- {requires: not CL2.0, declare: int early(int)}\n"
                             "- {requires: POINTER64, declare: int wide(global const int *)}\n"
                             "- {requires: not cl_acme_old, declare: int modern(int2)}\n"
                             "- int modern(float2)\n"
                             "- {requires: POINTER64 and CL3.1, declare: int twice(int)}\n"
                             "- {requires: POINTER64 and not CL3.1, declare: long twice(int)}\n");
    EXPECT_ANSWERS(
        "--data gates.yaml --target=spir", "\"\\(.status): \\(.message)\"",
        {"early(int)", "disabled: early(int) needs not CL2.0; add -cl-std=CL1.2"},
        {"early(short)", "disabled: early(int) needs not CL2.0; add -cl-std=CL1.2"},
        {"wide(global int *)", "disabled: wide(global const int *) needs POINTER64"},
        {"modern(int2)", "disabled: modern(int2) needs not cl_acme_old; add -cl-ext=-cl_acme_old"},
        {"twice(int)", "disabled: twice(int) needs CL3.1 and POINTER64"},
        {"early(int2)", "no_match: argument 1 is int2, of the wrong width: early(int) takes int"});
}

Test(advice, adding_a_flag_comes_before_taking_one_away)
{
    EXPECT_ANSWERS("-cl-std=CL1.2 -cl-ext=-all,+__EMBEDDED_PROFILE__", FIX,
                   {"write_imagef(write_only image2d_array_t, int4, float4)",
                    "disabled -cl-ext=+cles_khr_2d_image_array_writes"});
}

Test(advice, no_suggestion_swaps_a_pointers_element_to_get_round_a_gate)
{
    EXPECT_ANSWERS("-cl-ext=-cl_khr_fp16", "\"\\(.fix[0]) \\(.suggestion)\"",
                   {"prefetch(global const half *, size_t)", "-cl-ext=+cl_khr_fp16 null"},
                   {"prefetch(global half *, 4)", "-cl-ext=+cl_khr_fp16 null"},
                   {"vload4(0, local half *)", "-cl-ext=+cl_khr_fp16 null"},
                   {"prefech(global half *, 4)", "null null"});
    EXPECT_ANSWERS("-cl-ext=-cl_khr_fp16", "\"\\(.status): \\(.message)\"",
                   {"vload4(0, local half *)", "ambiguous: vload4(size_t, generic const half *) "
                                               "needs cl_khr_fp16; add -cl-ext=+cl_khr_fp16"});
}

Test(advice, a_vendors_stand_in_is_offered_only_where_nothing_else_will_do)
{
    write_file("amd.yaml",
               "format: 1\nbuiltins:\n- {requires: cl_amd_fp64, declare: int amd(int)}\n");
    EXPECT_ANSWERS("--data amd.yaml -cl-std=CL1.1 -cl-ext=-all", FIX,
                   {"sqrt(double)", "disabled -cl-ext=+cl_khr_fp64"},
                   {"printf(constant char *)", "disabled -cl-std=CL1.2"},
                   {"amd(int)", "disabled -cl-ext=+cl_amd_fp64"});
}

Test(advice, a_language_is_changed_by_cl_std_and_only_as_a_last_resort)
{
    write_file("cpp.yaml", "format: 1\nbuiltins:\n"
                           "- {requires: __OPENCL_CPP_VERSION__, declare: int plus(int)}\n"
                           "- {requires: CL3.0, declare: int three(int)}\n"
                           "- {requires: CL3.0 and cl_khr_fp16, declare: int both(int)}\n"
                           "- {requires: CL3.1, declare: int latest(int)}\n");
    EXPECT_ANSWERS("--data cpp.yaml", FIX, {"plus(int)", "disabled -cl-std=CLC++2021"},
                   {"atomic_inc(int *)", "no_match none"});
    EXPECT_ANSWERS("--data cpp.yaml -cl-std=CLC++1.0 -cl-ext=-all", FIX,
                   {"three(int)", "disabled -cl-std=CLC++2021"},
                   {"both(int)", "disabled -cl-std=CLC++2021 -cl-ext=+cl_khr_fp16"},
                   {"latest(int)", "disabled -cl-std=CL3.1"},
                   {"enqueue_kernel", "disabled -cl-std=CL2.0"});
    EXPECT_ANSWERS("", ".message",
                   {"atomic_inc(int *)",
                    "argument 1 is generic int *, in the wrong address space: "
                    "atomic_inc(global volatile int *) takes global volatile int *; only "
                    "C++ for OpenCL has atomic_inc(generic volatile int *)"});
}

/* A gate of `count` choices between two flags, and then `last`. */
static void write_choices(size_t count, const char *last)
{
    const char *flags = "cl_z";
    const char *gate = "";
    for (size_t index = 0; index < count; index++) {
        flags = text("%s, cl_a%zu, cl_b%zu", flags, index, index);
        gate = text("%s(cl_a%zu or cl_b%zu) and ", gate, index, index);
    }
    write_file(
        "choices.yaml",
        text("format: 1\nflags: [%s]\nbuiltins:\n- requires: %s%s\n  declare: int acme(int)\n",
             flags, gate, last));
}

Test(advice, a_search_among_too_many_choices_still_finds_a_fix)
{
    write_choices(40, "CL2.0");
    const char *options = "--data choices.yaml -cl-std=CL1.2 -cl-ext=-all";
    const char *fix = answers(options, "acme(short)", ".fix | join(\" \")");
    cr_assert_eq(count_of(fix, "+"), 40);
    EXPECT_ANSWERS(text("%s %s", options, fix), ".status", {"acme(short)", "ok"});
}

Test(advice, a_search_that_runs_out_withholds_the_fix_and_keeps_the_status)
{
    write_choices(100, "cl_z");
    EXPECT_ANSWERS("--data choices.yaml -cl-ext=-all", FIX, {"acme(int)", "disabled none"},
                   {"acme(int2)", "no_match none"});
}

/* The last name is the nearest, but the search must not get that far. */
Test(advice, the_spelling_search_stops_among_many_long_names_that_are_alike)
{
    const char *stem = text("%0240d", 0);
    must("{ printf 'format: 1\\nbuiltins: '; seq -f 'int a%s%%04gb(int)' 1000 | jq -Rsc "
         "'split(\"\\n\")[:-1] + [\"int a%sz(int)\"]'; } >alike.yaml",
         stem, stem);
    const char *message = answers("--data alike.yaml", text("b%sy", stem), ".message");
    assert_has(message, "0001b");
    assert_lacks(message, "0z");
}
