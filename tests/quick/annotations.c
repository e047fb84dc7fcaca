/* Stating facts of overloads that are declared elsewhere. */
#include "support/answers.h"

#define MARKED                                                                                     \
    "[.overloads[] | select(.deprecated == \"CL3.1\") | .params | join(\",\")] | join(\" \")"

static const char *marked(const char *group, const char *name)
{
    write_file("a.yaml", text("format: 1\nannotate:\n- {deprecated: CL3.1, %s}\n", group));
    return answers("--data a.yaml", name, MARKED);
}

Test(annotations, overloads_are_chosen_by_their_parameters)
{
    cr_assert_str_eq(marked("match: 'ldexp(half2, _)'", "ldexp"), "half2,int2 half2,int");
    cr_assert_str_eq(marked("match: 'get_image_dim(read_write image3d_t)'", "get_image_dim"),
                     "read_write image3d_t");
}

Test(annotations, overloads_are_chosen_by_holes_and_patterns)
{
    cr_assert_str_eq(marked("for: {op: [bar]}, match: <op>rier", "barrier"), "cl_mem_fence_flags");
    cr_assert_str_eq(marked("match: 'get_work_d*'", "get_work_dim"), "");
    EXPECT_ANSWERS("--data a.yaml", ".overloads[0].deprecated", {"get_work_dim", "CL3.1"},
                   {"get_global_id", "null"});
}

Test(annotations, overloads_are_chosen_by_their_result)
{
    cr_assert_str_eq(marked("returns: half, match: dot", "dot"),
                     "half,half half2,half2 half3,half3 half4,half4");
}

Test(annotations, an_overlay_overrides_the_librarys_fact)
{
    write_file("a.yaml", "format: 1\nannotate: {summary: Ours is exact., match: sin}\n");
    EXPECT_ANSWERS("--data a.yaml", ".overloads[0].summary", {"sin(1.0f)", "Ours is exact."});
}

Test(annotations, a_new_overload_inherits_what_is_true_of_its_name)
{
    write_file("a.yaml", "format: 1\nbuiltins: [int sin(int x)]\n");
    const char *summary = answers("--data a.yaml", "sin(1)", ".overloads[0].summary");
    assert_has(summary, "sine");
    cr_assert_str_eq(summary, answers("", "sin(1.0f)", ".overloads[0].summary"));
}
