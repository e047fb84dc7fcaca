/* From overloads to SPIR-V and back, beside resolving the same calls. */
#include "call_list.h"

#include "clbuiltins/spirv_writer.h"

#include <spirv/unified1/spirv.h>
#include <stdio.h>

enum { ROUNDS = 11, PASSES = 5000, MODULE_CALLS = 2000, MODULE_WORDS = 1 << 17 };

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

/* As in Clang's input, a function makes one call many times, on its parameters. */
static void write_function(clb_spirv_writer *writer, const call_list *list, const parsed_call *call,
                           size_t repeats)
{
    uint32_t types[1 + MAX_ARGS] = {clb_spirv_type_id(
        writer, (clb_type){.base = clb_base_find(list->profile.tables, "void", 4)})};
    clb_spirv_value args[MAX_ARGS];
    for (size_t index = 0; index < call->count; index++)
        types[1 + index] =
            clb_spirv_type_id(writer, clb_param(list->profile.tables, call->chosen, index));
    const uint32_t type = clb_spirv_declare(
        writer, &(clb_spirv_declaration){SpvOpTypeFunction, 0, types, 1 + call->count, 0, 0});
    clb_spirv_put(writer, CLB_PART_CODE, SpvOpFunction,
                  (uint32_t[]){types[0], writer->next_id++, 0, type}, 4);
    for (size_t index = 0; index < call->count; index++) {
        const uint32_t id = writer->next_id++;
        clb_spirv_put(writer, CLB_PART_CODE, SpvOpFunctionParameter,
                      (uint32_t[]){types[1 + index], id}, 2);
        const clb_constant known = call->args[index].constant;
        args[index] = (clb_spirv_value){.id = known == CLB_VARIABLE ? id : 0,
                                        .bits = known == CLB_NONZERO,
                                        .is_constant = known != CLB_VARIABLE};
    }
    clb_spirv_put(writer, CLB_PART_CODE, SpvOpLabel, (uint32_t[]){writer->next_id++}, 1);
    for (size_t time = 0; time < repeats; time++) {
        clb_spirv_call made = {.args = args, .count = call->count};
        if (clb_resolve(&list->profile, call->name.data, call->name.length, call->args, call->count,
                        &made.overload) != CLB_OK ||
            clb_spirv_write_call(writer, &made, NULL) != CLB_WRITTEN)
            fail("cannot write a call of", call->name.data);
    }
    clb_spirv_put(writer, CLB_PART_CODE, SpvOpReturn, NULL, 0);
    clb_spirv_put(writer, CLB_PART_CODE, SpvOpFunctionEnd, NULL, 0);
}

static size_t module_repeats(const call_list *list)
{
    return list->count > 0 ? (MODULE_CALLS + list->count - 1) / list->count : 0;
}

/* From the names and types of the calls to the file. */
static double our_module(const void *input)
{
    static uint32_t memory[MODULE_WORDS];
    static uint32_t words[MODULE_WORDS];
    const call_list *list = input;
    const double start = cpu_seconds();
    const clb_objects all = clb_builtin_objects();
    clb_spirv_writer writer;
    clb_spirv_start(&writer, &list->profile, &all, memory, MODULE_WORDS);
    clb_spirv_declare(
        &writer,
        &(clb_spirv_declaration){SpvOpCapability, 0, (uint32_t[]){SpvCapabilityLinkage}, 1, 0, 0});
    for (size_t index = 0; index < list->count; index++)
        write_function(&writer, list, &list->calls[index], module_repeats(list));
    clb_words module = {words, MODULE_WORDS, 0};
    FILE *file = fopen("ours.spv", "wb");
    if (!file || clb_spirv_finish(&writer, &module) != CLB_WRITTEN ||
        fwrite(words, sizeof *words, module.count, file) != module.count || fclose(file) != 0)
        fail("cannot write", "ours.spv");
    return cpu_seconds() - start;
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
    write_kernel("module.cl", calls, module_repeats(calls), false);
    compare((comparison){"SPIR-V module of 2,000 calls", FASTER, 100, ROUNDS, SECONDS},
            (contender){our_module, calls},
            (contender){process_seconds,
                        "clang-22|--target=spirv64|-cl-std=CL3.0|-w|-O0|-c|module.cl"});
}
