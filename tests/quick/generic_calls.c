/* What builtin-query says of calls of generic functions, and the facts that a front end needs. */
#include "support/answers.h"

#define CALL "\"\\(.status) \\(.call | \"\\(.checked) \\(.returns) \\(.lowered // .value)\")\""
#define REFUSAL "\"\\(.status): \\(.message); \\(.suggestion)\""

Test(generic_queries, a_right_call_has_its_result_and_its_lowered_name)
{
    EXPECT_ANSWERS(
        "", CALL, {"as_int(float)", "ok true int null"}, {"as_float3(int4)", "ok true float3 null"},
        {"vec_step(char3)", "ok true int 4"},
        {"to_global(const size_t *)", "ok true global const size_t * __to_global"},
        {"to_local(volatile struct item *p)", "ok true local volatile struct item * __to_local"},
        {"to_private(global int **)", "ok true global int *private * __to_private"},
        {"read_pipe(pipe item_t, global item_t *)", "ok true int __read_pipe_2"},
        {"int read_pipe(read_only pipe gentype p, gentype *ptr)", "ok true int __read_pipe_2"},
        {"get_pipe_num_packets(write_only pipe int)", "ok true uint __get_pipe_num_packets_wo"},
        {"img_load(float4 *, 0, 0, 0, false)", "ok true float4 null"});
    EXPECT_ANSWERS("", ".overloads[0].returns", {"to_global(int *)", "global int *"});
}

Test(generic_queries, a_wrong_call_has_its_reason)
{
    EXPECT_ANSWERS(
        "", REFUSAL,
        {"as_int(double)",
         "no_match: argument 1 of as_int must have the size of int (4), but is double (8); null"},
        {"read_pipe(float, float)",
         "no_match: argument 1 of read_pipe must be a read_only pipe, "
         "but is float; read_pipe(read_only pipe float, generic float *)"},
        {"read_pipe(pipe int, float *)",
         "no_match: argument 2 of read_pipe must point to the type that argument 1 fixes (int), "
         "but is float *; read_pipe(pipe int, int *)"},
        {"to_global(constant int *)",
         "no_match: argument 1 of to_global must point into the generic address space, but is "
         "constant int *; to_global(generic int *)"},
        {"vec_step(image2d_t)", "no_match: argument 1 of vec_step must be a scalar or a vector, "
                                "but is read_only image2d_t; null"});
    EXPECT_ANSWERS("", ".status", {"write_pipe(pipe int, int *)", "no_match"},
                   {"read_pipe(pipe struct a, struct b *)", "no_match"},
                   {"read_pipe(pipe int, struct b *)", "no_match"},
                   {"img_store(int4 *, float4, 0, 0, 0, false)", "no_match"},
                   {"get_kernel_work_group_size(int)", "no_match"});
    EXPECT_ANSWERS("--target=spir", ".status", {"as_int(size_t)", "ok"},
                   {"as_long(size_t)", "no_match"});
}

Test(generic_queries, a_gate_is_blamed_only_for_a_call_that_is_right)
{
    EXPECT_ANSWERS("-cl-std=CL1.2", ".status", {"to_global(int *)", "disabled"},
                   {"to_global(int)", "no_match"}, {"read_pipe(pipe int, int *)", "disabled"},
                   {"read_pipe(int, int *)", "no_match"});
    EXPECT_ANSWERS("-cl-std=CL1.2", "\"\\(.status) \\(.fix) \\(.message)\"",
                   {"read_pipe(pipe int, uint *)",
                    "disabled null argument 1 is read_only pipe int, which needs __opencl_c_pipes; "
                    "and argument 2 of read_pipe must point to the type that argument 1 fixes "
                    "(int), but is uint *"});
}

Test(generic_queries, what_cannot_be_told_is_left_to_the_compiler_and_said_so)
{
    EXPECT_ANSWERS(
        "", "\"\\(.status) \\(.call.checked) \\(.message | test(\"the compiler must check\"))\"",
        {"as_int(struct item)", "ok false true"}, {"to_global(handle_t)", "ok false true"},
        {"vec_step(gentype)", "ok false true"}, {"read_pipe(pipe int, item_t *)", "ok false true"},
        {"read_pipe(p, &item)", "ok false true"}, {"as_float(sign | bits)", "ok false true"},
        {"get_kernel_work_group_size(^{ int a, b; })", "ok false true"},
        {"enqueue_kernel(queue_t, 0, ndrange_t, void (^)(local void *), 16)", "ok false true"});
    write_file("o.yaml", "format: 1\nbuiltins: [int acme(read_only pipe gentype p)]\n");
    EXPECT_ANSWERS("--data o.yaml", CALL, {"acme(float)", "ok false int null"});
}

Test(generic_queries, an_overlay_chooses_its_rules)
{
    EXPECT_ANSWERS("--data \"$ROOT/tests/inputs/constants.yaml\"",
                   "\"\\(.status) \\(.call.returns)\"",
                   {"zeta_swap(global short2 *, short2)", "ok short2"},
                   {"zeta_swap(global long *, 1)", "ok long"},
                   {"zeta_swap(global short2 *, int2)", "no_match null"},
                   {"zeta_swap(local int *, int)", "no_match null"});
}

Test(generic_queries, overloads_say_what_a_front_end_must_know)
{
    EXPECT_ANSWERS(
        "", ".overloads[0] | \"\\(.convergent) \\(.constant_params) \\(.deprecated)\"",
        {"sqrt(float)", "false [] null"}, {"sub_group_ballot(int)", "true [] null"},
        {"sub_group_shuffle(int, uint)", "true [] null"}, {"wait_group_events", "true [] null"},
        {"work_group_reserve_read_pipe", "true [] null"}, {"get_sub_group_id", "false [] null"},
        {"sub_group_clustered_reduce_add(int, uint)", "true [1] null"},
        {"intel_sub_group_media_block_read_ui", "true [1,2] null"}, {"printf", "false [0] null"},
        {"mem_fence", "false [] CL2.0"}, {"atomic_inc(global int *)", "false [] CL2.0"},
        {"atomic_init", "false [] null"}, {"any(int)", "false [] CL3.0"},
        {"any(int2)", "false [] null"});
    cr_assert_str_eq(
        must("builtin-query --json '*cluster*' | jq -s '[.[].overloads[] | "
             "select(.param_names[.constant_params[0]] == \"clustersize\")] | length'"),
        "82\n");
}
