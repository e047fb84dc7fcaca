/* Writing calls through the library: constants, a caller's own ids, and what is refused. */
#include "clbuiltins/spirv_writer.h"
#include "clbuiltins/calls.h"
#include "support/spirv_words.h"

#include <spirv/unified1/spirv.h>
#include <stdlib.h>

enum { MEMORY = 1 << 14, FIRST_ID = 100, MAX_ID = 1000 };

typedef struct {
    clb_profile profile;
    clb_objects objects;
    clb_spirv_writer writer;
    clb_spirv_value result;
    uint32_t memory[MEMORY];
} bench;

/* Ids below FIRST_ID stand for the caller's values. */
static bench *new_bench(const char *std, const char *target)
{
    bench *self = scratch_memory(sizeof *self);
    self->profile = profile_of((setting){std, "+all", target});
    self->objects = clb_builtin_objects();
    clb_spirv_start(&self->writer, &self->profile, &self->objects, self->memory, MEMORY);
    self->writer.next_id = FIRST_ID;
    return self;
}

static clb_type type_named(const char *spelled)
{
    clb_type type;
    cr_assert_eq(clb_type_parse(clb_builtins(), spelled, strlen(spelled), &type, NULL), CLB_PARSED,
                 "%s", spelled);
    return type;
}

/* `arguments` are types, each followed by =N if it is a constant. Argument i has the id i + 1.
 * Those after a semicolon take no part in resolving the call. */
static clb_write_status write_call(bench *self, const char *name, const char *arguments)
{
    clb_spirv_value values[CLB_MAX_PARAMS];
    clb_arg args[CLB_MAX_PARAMS];
    clb_spirv_call call = {.args = values};
    const char *extra = strchr(arguments, ';');
    for (char *next = strtok(text("%s", arguments), ",;"); next;
         next = strtok(NULL, ",;"), call.count++) {
        const char *number = strchr(next, '=');
        const clb_type type = type_named(text("%.*s", (int)strcspn(next, "="), next));
        args[call.count] = (clb_arg){.type = type};
        values[call.count] = (clb_spirv_value){.id = number ? 0 : (uint32_t)call.count + 1,
                                               .type = type,
                                               .bits = number ? strtoull(number + 1, NULL, 0) : 0,
                                               .is_constant = number != NULL};
    }
    const clb_call asked = {
        {name, strlen(name)}, args, call.count - (extra ? count_of(extra, ",") + 1 : 0)};
    clb_verdict verdict;
    const clb_status status = clb_check_call(&self->profile, self->objects.constants,
                                             self->objects.calls, &asked, NULL, &verdict);
    cr_assert(status == CLB_OK || status == CLB_GENERIC, "%s(%s)", name, arguments);
    call.overload = verdict.overload;
    return clb_spirv_write_call(&self->writer, &call, &self->result);
}

/* The first such instruction of a part, or NULL. */
static const uint32_t *find(const bench *self, clb_part part, SpvOp op)
{
    const clb_words *words = &self->writer.parts[part];
    for (size_t at = 0; at < words->count; at += words->words[at] >> SpvWordCountShift) {
        if ((words->words[at] & SpvOpCodeMask) == op)
            return &words->words[at];
    }
    return NULL;
}

/* Works out the integers that a call computes, given its arguments. Returns each id's value. */
static const uint32_t *evaluate(const bench *self, const uint32_t *arguments, size_t count)
{
    uint32_t *values = scratch_memory(MAX_ID * sizeof *values);
    for (size_t index = 0; index < count; index++)
        values[index + 1] = arguments[index];
    for (clb_part part = CLB_PART_GLOBALS; part <= CLB_PART_CODE; part++) {
        const clb_words *words = &self->writer.parts[part];
        for (const uint32_t *at = words->words; at < words->words + words->count;
             at += *at >> SpvWordCountShift) {
            const uint32_t op = *at & SpvOpCodeMask;
            if (op == SpvOpConstant)
                values[at[2]] = at[3];
            else if (op == SpvOpIEqual)
                values[at[2]] = values[at[3]] == values[at[4]];
            else if (op == SpvOpULessThan)
                values[at[2]] = values[at[3]] < values[at[4]];
            else if (op == SpvOpBitwiseAnd)
                values[at[2]] = values[at[3]] & values[at[4]];
            else if (op == SpvOpBitwiseOr)
                values[at[2]] = values[at[3]] | values[at[4]];
            else if (op == SpvOpSelect)
                values[at[2]] = values[at[3]] ? values[at[4]] : values[at[5]];
        }
    }
    return values;
}

Test(spirv_writer, a_fence_has_its_scope_order_and_memory_whether_or_not_they_are_constants)
{
    static const uint32_t scopes[] = {SpvScopeInvocation, SpvScopeWorkgroup, SpvScopeDevice,
                                      SpvScopeCrossDevice, SpvScopeSubgroup};
    static const uint32_t orders[][2] = {{0, SpvMemorySemanticsMaskNone},
                                         {2, SpvMemorySemanticsAcquireMask},
                                         {3, SpvMemorySemanticsReleaseMask},
                                         {4, SpvMemorySemanticsAcquireReleaseMask},
                                         {5, SpvMemorySemanticsSequentiallyConsistentMask}};
    for (uint32_t choice = 0; choice < 2 * 8 * 5 * 5; choice++) {
        const uint32_t given[] = {choice / 2 % 8, orders[choice / 16 % 5][0], choice / 80};
        const uint32_t memory = (given[0] & 1 ? SpvMemorySemanticsWorkgroupMemoryMask : 0) |
                                (given[0] & 2 ? SpvMemorySemanticsCrossWorkgroupMemoryMask : 0) |
                                (given[0] & 4 ? SpvMemorySemanticsImageMemoryMask : 0);
        bench *self = new_bench("CL3.0", "spir64");
        const char *arguments = choice % 2 ? text("uint=%u,memory_order=%u,memory_scope=%u",
                                                  given[0], given[1], given[2])
                                           : "uint,memory_order,memory_scope";
        cr_assert_eq(write_call(self, "atomic_work_item_fence", arguments), CLB_WRITTEN);
        const uint32_t *fence = find(self, CLB_PART_CODE, SpvOpMemoryBarrier);
        const uint32_t *values = evaluate(self, given, COUNT(given));
        cr_assert_eq(values[fence[1]], scopes[given[2]], "%s", arguments);
        cr_assert_eq(values[fence[2]], orders[choice / 16 % 5][1] | memory, "%s", arguments);
        cr_assert_eq(self->writer.parts[CLB_PART_CODE].count == 3, choice % 2 == 1);
    }
}

/* The two operands from `first` on, as "scope semantics". */
static const char *ordering(const char *std, const char *name, const char *arguments, SpvOp op,
                            size_t first)
{
    bench *self = new_bench(std, "spir64");
    cr_assert_eq(write_call(self, name, arguments), CLB_WRITTEN);
    const uint32_t *made = find(self, CLB_PART_CODE, op);
    const uint32_t *values = evaluate(self, NULL, 0);
    return text("%u %#x", values[made[first]], values[made[first + 1]]);
}

Test(spirv_writer, an_atomic_affects_where_it_points_and_opencl_1_2_is_stricter)
{
    cr_expect_str_eq(ordering("CL2.0", "atomic_load", "generic atomic_int *", SpvOpAtomicLoad, 4),
                     "1 0x310");
    cr_expect_str_eq(ordering("CL2.0", "atomic_inc", "local int *", SpvOpAtomicIIncrement, 4),
                     "2 0x100");
    cr_expect_str_eq(ordering("CL1.2", "atomic_inc", "global int *", SpvOpAtomicIIncrement, 4),
                     "1 0x200");
    cr_expect_str_eq(ordering("CL3.0", "barrier", "uint=1", SpvOpControlBarrier, 2), "2 0x108");
    cr_expect_str_eq(ordering("CL1.2", "barrier", "uint=1", SpvOpControlBarrier, 2), "2 0x110");
    cr_expect_str_eq(ordering("CL3.0", "read_mem_fence", "uint=2", SpvOpMemoryBarrier, 1),
                     "2 0x202");
    cr_expect_str_eq(ordering("CL1.2", "read_mem_fence", "uint=2", SpvOpMemoryBarrier, 1),
                     "2 0x210");
    cr_expect_str_eq(ordering("CL3.0", "intel_work_group_barrier_arrive", "uint=3",
                              SpvOpControlBarrierArriveINTEL, 2),
                     "2 0x304");
}

Test(spirv_writer, a_query_past_the_last_dimension_is_a_constant)
{
    bench *self = new_bench("CL3.0", "spir");
    cr_assert_eq(write_call(self, "get_local_size", "uint=3"), CLB_WRITTEN);
    cr_assert(self->result.is_constant && evaluate(self, NULL, 0)[self->result.id] == 1);
    cr_assert_eq(write_call(self, "get_local_id", "uint=0xffffffff"), CLB_WRITTEN);
    cr_assert(self->result.is_constant && evaluate(self, NULL, 0)[self->result.id] == 0);
    cr_assert_eq(write_call(self, "get_local_id", "uint=2"), CLB_WRITTEN);
    cr_assert_not(self->result.is_constant);
    cr_assert_eq(self->writer.parts[CLB_PART_INTERFACE].count, 2);
}

Test(spirv_writer, what_changes_no_bit_is_its_argument)
{
    bench *self = new_bench("CL3.0", "spir64");
    static const char *const calls[][2] = {
        {"convert_uint4", "int4"}, {"convert_float_rtz", "float"}, {"as_ulong", "long"}};
    for (size_t index = 0; index < COUNT(calls); index++) {
        cr_assert_eq(write_call(self, calls[index][0], calls[index][1]), CLB_WRITTEN);
        cr_assert_eq(self->result.id, 1);
    }
    cr_assert_eq(self->writer.parts[CLB_PART_CODE].count, 0);
}

Test(spirv_writer, a_failed_exchange_alone_stores_and_tells_its_last_block)
{
    bench *self = new_bench("CL3.0", "spir64");
    cr_assert_eq(
        write_call(self, "atomic_compare_exchange_weak", "generic atomic_int *,generic int *,int"),
        CLB_WRITTEN);
    const uint32_t *branch = find(self, CLB_PART_CODE, SpvOpBranchConditional);
    cr_assert(branch[1] == self->result.id && branch[2] == self->writer.label);
    cr_assert_lt(branch, find(self, CLB_PART_CODE, SpvOpStore));
    cr_assert(find(self, CLB_PART_CODE, SpvOpAtomicCompareExchange));
}

Test(spirv_writer, a_constant_sampler_has_its_three_fields)
{
    for (uint32_t choice = 0; choice < 5 * 2 * 2; choice++) {
        bench *self = new_bench("CL1.2", "spir64");
        const uint32_t bits = choice / 4 * 2 | choice % 2 | (choice & 2 ? 0x20 : 0x10);
        cr_assert_eq(write_call(self, "read_imagef", text("image2d_t,sampler_t=%u,float2", bits)),
                     CLB_WRITTEN);
        const uint32_t *sampler = find(self, CLB_PART_GLOBALS, SpvOpConstantSampler);
        cr_assert(sampler[3] == choice / 4 && sampler[4] == choice % 2 &&
                  sampler[5] == choice / 2 % 2);
        cr_assert_eq(clb_spirv_constant_id(&self->writer, type_named("sampler_t"), bits),
                     sampler[2]);
    }
}

Test(spirv_writer, constants_have_the_bits_that_their_types_hold)
{
    bench *self = new_bench("CL3.0", "spir64");
    clb_spirv_writer *writer = &self->writer;
    const uint32_t narrow = clb_spirv_constant_id(writer, type_named("char"), UINT64_MAX);
    cr_assert_eq(evaluate(self, NULL, 0)[narrow], 0xff);
    cr_assert_eq(clb_spirv_constant_id(writer, type_named("uchar"), 0xff), narrow);
    cr_assert_neq(clb_spirv_constant_id(writer, type_named("bool"), 0),
                  clb_spirv_constant_id(writer, type_named("bool"), 1));
    cr_assert_neq(clb_spirv_constant_id(writer, type_named("event_t"), 0), 0);
    cr_assert_eq(clb_spirv_constant_id(writer, type_named("event_t"), 1), 0);
    cr_assert_eq(clb_spirv_constant_id(writer, type_named("global int *"), 8), 0);
    cr_assert_eq(clb_spirv_type_id(writer, (clb_type){.base = UINT16_MAX}), 0);
    cr_assert_eq(clb_spirv_type_id(writer, (clb_type){.base = type_named("int").base, .width = 5}),
                 0);
}

static bool has_capability(const bench *self, SpvCapability capability)
{
    const clb_words *part = &self->writer.parts[CLB_PART_CAPABILITIES];
    for (size_t at = 1; at < part->count; at += 2) {
        if (part->words[at] == capability)
            return true;
    }
    return false;
}

Test(spirv_writer, a_type_brings_its_capabilities_at_the_targets_width)
{
    for (int is_wide = 0; is_wide < 2; is_wide++) {
        bench *self = new_bench("CL3.0", is_wide ? "spir64" : "spir");
        cr_assert_eq(write_call(self, "atomic_fetch_add", "generic atomic_uintptr_t *,ptrdiff_t"),
                     CLB_WRITTEN);
        cr_assert_eq(has_capability(self, SpvCapabilityInt64Atomics), is_wide);
        cr_assert_eq(write_call(self, "vload_half", "size_t,generic half *"), CLB_WRITTEN);
        cr_assert(has_capability(self, SpvCapabilityFloat16Buffer) &&
                  !has_capability(self, SpvCapabilityFloat16));
        clb_spirv_type_id(&self->writer, type_named("global half8 *"));
        cr_assert(has_capability(self, SpvCapabilityVector16));
    }
}

/* Has ids for integers and capabilities, and counts how often it is asked for each op. */
static uint32_t supply(void *context, const clb_spirv_declaration *wanted)
{
    size_t *asked = context;
    asked[wanted->op]++;
    return wanted->op == SpvOpTypeInt ? 50 + wanted->operands[0] / 8
                                      : wanted->op == SpvOpCapability;
}

Test(spirv_writer, a_caller_supplies_its_own_ids_and_is_asked_once_for_each)
{
    bench *self = new_bench("CL3.0", "spir64");
    size_t asked[SpvOpVariable + 1] = {0};
    self->writer.supply = supply;
    self->writer.context = asked;
    for (int time = 0; time < 2; time++) {
        cr_assert_eq(write_call(self, "abs", time ? "ushort" : "short"), CLB_WRITTEN);
        cr_assert_eq(find(self, CLB_PART_CODE, SpvOpExtInst)[1], 52);
        self->writer.parts[CLB_PART_CODE].count = 0;
    }
    cr_assert(asked[SpvOpTypeInt] == 1 && asked[SpvOpExtInstImport] == 1 &&
              asked[SpvOpCapability] == 1);
    cr_assert(self->writer.parts[CLB_PART_GLOBALS].count == 0 &&
              self->writer.parts[CLB_PART_CAPABILITIES].count == 0);
    cr_assert(find(self, CLB_PART_IMPORTS, SpvOpExtInstImport));
}

Test(spirv_writer, pipes_casts_and_printf_take_the_callers_types_and_arguments)
{
    bench *self = new_bench("CL3.0", "spir64");
    cr_assert_eq(
        write_call(self, "read_pipe", "read_only pipe float4,generic float4 *;uint=16,uint=8"),
        CLB_WRITTEN);
    const uint32_t *read = find(self, CLB_PART_CODE, SpvOpReadPipe);
    cr_assert(evaluate(self, NULL, 0)[read[5]] == 16 && evaluate(self, NULL, 0)[read[6]] == 8);
    cr_assert_eq(write_call(self, "printf", "constant char *,double,int=7"), CLB_WRITTEN);
    const uint32_t *print = find(self, CLB_PART_CODE, SpvOpExtInst);
    cr_assert(*print >> SpvWordCountShift == 8 && print[6] == 2 &&
              evaluate(self, NULL, 0)[print[7]] == 7);
    cr_assert_eq(write_call(self, "to_local", "generic short4 *"), CLB_WRITTEN);
    cr_assert_str_eq(type_text(self->result.type), "local short4 *");

    clb_iter casts;
    const clb_spirv_value own = {.id = 1, .type_id = 2};
    clb_spirv_call call = {.args = &own, .count = 1};
    cr_assert(clb_lookup(&self->profile, "to_global", strlen("to_global"), &casts) &&
              clb_next(&casts, &call.overload));
    self->writer.parts[CLB_PART_CODE].count = 0;
    cr_assert_eq(clb_spirv_write_call(&self->writer, &call, NULL), CLB_WRITE_NEEDS_TYPE);
    call.result_type = 3;
    cr_assert_eq(clb_spirv_write_call(&self->writer, &call, NULL), CLB_WRITTEN);
    cr_assert_eq(self->writer.parts[CLB_PART_CODE].words[1], 3);
}

Test(spirv_writer, a_refused_call_says_why_and_adds_no_code)
{
    static const struct {
        const char *name, *arguments;
        clb_write_status status;
    } refused[] = {{"get_kernel_work_group_size", "block", CLB_WRITE_BLOCK},
                   {"amd_bfm", "uint,uint", CLB_WRITE_UNMAPPED},
                   {"read_pipe", "read_only pipe int,generic int *", CLB_WRITE_BAD_ARGUMENTS},
                   {"sqrt", "float;int", CLB_WRITE_BAD_ARGUMENTS},
                   {"sub_group_clustered_reduce_add", "int,uint", CLB_WRITE_NEEDS_CONSTANT},
                   {"sub_group_non_uniform_broadcast", "int,uint", CLB_WRITE_NEEDS_VERSION}};
    bench *self = new_bench("CL3.0", "spir64");
    self->writer.version = 0x10400;
    for (size_t index = 0; index < COUNT(refused); index++) {
        cr_expect_eq(write_call(self, refused[index].name, refused[index].arguments),
                     refused[index].status, "%s", refused[index].name);
        cr_assert(self->writer.parts[CLB_PART_CODE].count == 0 &&
                  self->writer.least_version == 0x10000);
        cr_assert(*clb_write_status_text(refused[index].status) != '\0');
    }
    cr_assert_null(clb_write_status_text(CLB_WRITE_NEEDS_VERSION + 1));
    cr_assert_eq(write_call(self, "sub_group_non_uniform_broadcast", "int,uint=1"), CLB_WRITTEN);
    cr_assert_eq(self->writer.least_version, 0x10300);
    self->objects.instructions = self->objects.families;
    cr_assert_eq(write_call(self, "sqrt", "float"), CLB_WRITE_UNMAPPED);
}

/* Each part gets memory of its own, so that the sanitizers see a word too many. */
static clb_write_status write_into(bench *self, const size_t *capacities, clb_words *module)
{
    clb_spirv_start(&self->writer, &self->profile, &self->objects, NULL, 0);
    for (clb_part part = 0; part < CLB_PARTS; part++)
        self->writer.parts[part] =
            (clb_words){scratch_memory(4 * capacities[part]), capacities[part], 0};
    cr_assert_leq(write_call(self, "get_global_id", "uint"), CLB_WRITE_FULL);
    cr_assert_leq(write_call(self, "bit_reverse", "long8"), CLB_WRITE_FULL);
    cr_assert_leq(write_call(self, "clamp", "float4,float,float"), CLB_WRITE_FULL);
    return clb_spirv_finish(&self->writer, module);
}

Test(spirv_writer, a_buffer_that_is_too_small_is_reported_with_a_size_that_is_enough)
{
    bench *self = new_bench("CL3.0", "spir64");
    size_t capacities[CLB_PARTS] = {0};
    clb_words module = {NULL, 0, 0};
    cr_assert_eq(write_into(self, capacities, &module), CLB_WRITE_FULL);
    for (int time = 0; time < 2; time++) { /* the second time, each size is exact */
        for (clb_part part = 0; part < CLB_PARTS; part++)
            capacities[part] = self->writer.parts[part].count;
        module = (clb_words){scratch_memory(4 * module.count), module.count, 0};
        cr_assert_eq(write_into(self, capacities, &module), CLB_WRITTEN);
    }
    for (clb_part part = 0; part < CLB_PARTS; part++) {
        const size_t exact = capacities[part];
        for (capacities[part] = 0; capacities[part] < exact; capacities[part]++)
            cr_assert_eq(write_into(self, capacities, &(clb_words){self->memory, MEMORY, 0}),
                         CLB_WRITE_FULL);
    }
    module = (clb_words){module.words, module.count - 1, 0};
    cr_assert_eq(write_into(self, capacities, &module), CLB_WRITE_FULL);
}
