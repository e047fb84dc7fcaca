/* From overloads to SPIR-V and back, beside resolving the same calls. */
#include "call_list.h"

#include "clbuiltins/spirv.h"

enum { ROUNDS = 11, PASSES = 5000 };

/* The calls of the mix that have an instruction. */
typedef struct {
    clb_profile profile;
    clb_overload overloads[MAX_CALLS];
    clb_instruction instructions[MAX_CALLS];
    size_t count;
} lowered_mix;

static double our_lowering(const void *input)
{
    const lowered_mix *mix = input;
    const clb_spirv *spirv = clb_builtin_spirv();
    const double start = cpu_seconds();
    for (size_t pass = 0; pass < PASSES; pass++) {
        for (size_t index = 0; index < mix->count; index++) {
            clb_instruction instruction;
            if (!clb_spirv_lower(&mix->profile, spirv, mix->overloads[index], &instruction))
                fail("a call of the mix", "has lost its instruction");
        }
    }
    return (cpu_seconds() - start) / (double)(PASSES * mix->count);
}

static double our_raising(const void *input)
{
    const lowered_mix *mix = input;
    const clb_spirv *spirv = clb_builtin_spirv();
    const double start = cpu_seconds();
    for (size_t pass = 0; pass < PASSES; pass++) {
        for (size_t index = 0; index < mix->count; index++) {
            clb_overload overload;
            if (clb_spirv_raise(&mix->profile, spirv, &mix->instructions[index], &overload) !=
                CLB_OK)
                fail("an instruction of the mix", "leads to no overload");
        }
    }
    return (cpu_seconds() - start) / (double)(PASSES * mix->count);
}

void bench_spirv(void)
{
    const call_list *calls = parse_calls(read_whole("mix.txt"));
    lowered_mix *mix = allocate(1, sizeof *mix);
    mix->profile = calls->profile;
    for (size_t index = 0; index < calls->count; index++) {
        mix->overloads[mix->count] = calls->calls[index].chosen;
        mix->count += clb_spirv_lower(&mix->profile, clb_builtin_spirv(),
                                      calls->calls[index].chosen, &mix->instructions[mix->count]);
    }
    compare((comparison){"Overload to SPIR-V", AT_MOST, 2, ROUNDS, SECONDS},
            (contender){our_lowering, mix}, resolving_the_mix());
    compare((comparison){"SPIR-V to overload", AT_MOST, 2, ROUNDS, SECONDS},
            (contender){our_raising, mix}, resolving_the_mix());
}
