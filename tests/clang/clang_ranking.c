/* Clang judges each pair of parameter types against each argument, since an overlay can bring
 * together overloads that the library never does. */
#include "support/random_calls.h"

#include <stdio.h>

static const char *const types[] = {"bool",
                                    "char",
                                    "uchar",
                                    "short",
                                    "int",
                                    "uint",
                                    "long",
                                    "ulong",
                                    "half",
                                    "float",
                                    "double",
                                    "memory_order",
                                    "memory_scope",
                                    "int2",
                                    "uint2",
                                    "float2",
                                    "float4",
                                    "sampler_t",
                                    "event_t",
                                    "queue_t",
                                    "clk_event_t",
                                    "global int *",
                                    "global const int *",
                                    "global volatile int *",
                                    "global const volatile int *",
                                    "generic int *",
                                    "generic const int *",
                                    "constant int *",
                                    "private int *",
                                    "global uint *",
                                    "global float *",
                                    "global int2 *",
                                    "global void *",
                                    "generic void *",
                                    "generic const void *",
                                    "private void *",
                                    "constant void *",
                                    "global memory_order *",
                                    "global atomic_int *",
                                    "global bool *",
                                    "global char *"};

static const char *const literals[] = {"0",   "1",    "0L",   "2u",   "1.0f",
                                       "1.0", "NULL", "true", "false"};

/* Declares void NAME(LIST) to us, and notes the call that is exactly its own. */
static void declare(FILE *overlay, lines *declared, const char *name, const char *type,
                    const char *tail)
{
    declared->items[declared->count] = text("%s(%s%s)", name, type, tail);
    (void)fprintf(overlay, "- void %s\n", declared->items[declared->count++]);
}

/* The scalars of C that OpenCL C lacks, beside those that they could be taken for. */
static const char *const rare_types[] = {"int",
                                         "long",
                                         "long long",
                                         "unsigned long long",
                                         "half",
                                         "_Float16",
                                         "float",
                                         "double",
                                         "long double",
                                         "signed char",
                                         "char4",
                                         "schar4",
                                         "long2",
                                         "longlong2",
                                         "global long *",
                                         "global long long *",
                                         "global unsigned long long *",
                                         "global half *",
                                         "global _Float16 *"};

static const char rare_yaml[] =
    "types:\n"
    "  scalar:\n"
    "  - [name, class, bits, mangled, clang]\n"
    "  - [long long, signed, 64, x, LongLongTy]\n"
    "  - [unsigned long long, unsigned, 64, y, UnsignedLongLongTy]\n"
    "  - [_Float16, float, 16, DF16_, Float16Ty]\n"
    "  - [long double, float, 64, e, LongDoubleTy]\n"
    "  vector: [[name, of], [schar, signed char], [bool, bool], [longlong, long long]]\n";

static const char rare_typedefs[] =
    "typedef signed char schar4 __attribute__((ext_vector_type(4)));\n"
    "typedef long long longlong2 __attribute__((ext_vector_type(2)));\n";

static FILE *start_overlay(void)
{
    write_file("pairs.yaml", text("format: 1\n%sbuiltins:\n", rare_yaml));
    FILE *overlay = fopen("pairs.yaml", "a");
    cr_assert(overlay);
    return overlay;
}

static void declare_to_clang(lines declared)
{
    const lines symbols = our_verdicts("--data pairs.yaml", declared);
    FILE *header = fopen("pairs.h", "w");
    cr_assert(header);
    (void)fputs("#include \"opencl-c-base.h\"\n#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n",
                header);
    (void)fputs(rare_typedefs, header);
    for (size_t index = 0; index < declared.count; index++)
        (void)fprintf(header, "__attribute__((overloadable, deprecated(\"%s\"))) void %s;\n",
                      symbols.items[index], declared.items[index]);
    cr_assert(fclose(header) == 0);
}

static void compare_verdicts(const char *std, FILE *overlay, lines declared, lines calls)
{
    cr_assert(fclose(overlay) == 0);
    declare_to_clang(declared);
    assert_same_verdicts(
        calls, our_verdicts(text("-cl-std=%s --data pairs.yaml", std), calls),
        clang_choices((setting){std, "+all", "spir64"}, "-include pairs.h", calls));
}

static const char *argument_at(lines kinds, size_t index)
{
    return index < kinds.count ? kinds.items[index] : literals[index - kinds.count];
}

#define LINES_OF(array) ((lines){(const char **)(array), COUNT(array)})

/* A tail follows the parameter or the argument, to bring a second conversion into play. */
static void compare_pairs(const char *std, lines kinds, const char *first_tail,
                          const char *second_tail, const char *argument_tail)
{
    const size_t count = kinds.count;
    lines declared = new_lines(count * count);
    lines calls = new_lines(count * count * (count + COUNT(literals)));
    FILE *overlay = start_overlay();
    for (size_t first = 0; first < count; first++) {
        for (size_t second = first + 1; second < count; second++) {
            const char *name = text("f%zu_%zu", first, second);
            declare(overlay, &declared, name, kinds.items[first], first_tail);
            declare(overlay, &declared, name, kinds.items[second], second_tail);
            for (size_t index = 0; index < count + COUNT(literals); index++)
                calls.items[calls.count++] =
                    text("%s(%s%s)", name, argument_at(kinds, index), argument_tail);
        }
    }
    compare_verdicts(std, overlay, declared, calls);
}

/* A type whose place in the list is near `around`, so that the two are often alike. */
static size_t near_type(uint64_t *state, size_t around, size_t count)
{
    return (around + random_below(state, random_below(state, 4) == 0 ? count : 5)) % count;
}

/* Among many rows, the runtime passes over those that it takes to be beaten. */
static void compare_crowds(const char *std, uint64_t seed)
{
    enum { NAMES = 300, ROWS = 8, CALLS = 20 };
    lines declared = new_lines((size_t)NAMES * ROWS);
    lines calls = new_lines((size_t)NAMES * CALLS);
    FILE *overlay = start_overlay();
    for (size_t number = 0; number < NAMES; number++) {
        const char *name = text("f%zu", number);
        const size_t first = random_below(&seed, COUNT(types));
        const size_t second = random_below(&seed, COUNT(types));
        bool is_declared[COUNT(types)][COUNT(types)] = {{false}};
        for (size_t row = 0; row < ROWS; row++) {
            const size_t a = near_type(&seed, first, COUNT(types));
            const size_t b = near_type(&seed, second, COUNT(types));
            if (!is_declared[a][b])
                declare(overlay, &declared, name, types[a], text(", %s", types[b]));
            is_declared[a][b] = true;
        }
        for (size_t call = 0; call < CALLS; call++) {
            const size_t a = near_type(&seed, first, COUNT(types) + COUNT(literals));
            const size_t b = near_type(&seed, second, COUNT(types) + COUNT(literals));
            calls.items[calls.count++] = text("%s(%s, %s)", name, argument_at(LINES_OF(types), a),
                                              argument_at(LINES_OF(types), b));
        }
    }
    compare_verdicts(std, overlay, declared, calls);
}

Test(clang_ranking, many_rows_of_two_parameters_rank_as_in_clang)
{
    compare_crowds("CL3.0", 1);
}

Test(clang_ranking, many_rows_of_two_parameters_rank_as_in_clang_in_cpp)
{
    compare_crowds("CLC++2021", 2);
}

Test(clang_ranking, each_pair_of_types_ranks_as_in_clang)
{
    compare_pairs("CL3.0", LINES_OF(types), "", "", "");
}

Test(clang_ranking, each_pair_of_types_ranks_as_in_clang_in_cpp)
{
    compare_pairs("CLC++2021", LINES_OF(types), "", "", "");
}

Test(clang_ranking, each_pair_ranks_as_in_clang_when_another_argument_favours_one)
{
    compare_pairs("CL3.0", LINES_OF(types), ", long", ", int", ", int");
}

Test(clang_ranking, the_scalars_that_an_overlay_adds_rank_as_in_clang)
{
    compare_pairs("CL3.0", LINES_OF(rare_types), "", "", "");
    compare_pairs("CLC++2021", LINES_OF(rare_types), "", "", "");
}
