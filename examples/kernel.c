/* Writes a whole SPIR-V kernel to standard output. It knows the names of the builtins that it
 * calls, as a front end would from the source, and nothing of how they are done:
 *
 *     kernel void enlarge(read_only image2d_t from, write_only image2d_t to)
 *     {
 *         int2 at = (int2)(convert_int(get_global_id(0)), convert_int(get_global_id(1)));
 *         float2 place = ldexp(convert_float2(at), -1);
 *         write_imagef(to, at, read_imagef(from, CLK_ADDRESS_CLAMP | CLK_FILTER_NEAREST, place));
 *     }
 */
#include <clbuiltins/constants.h>
#include <clbuiltins/spirv_writer.h>
#include <spirv/unified1/spirv.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WORDS = 4096 };

static clb_objects all;
static clb_profile profile;
static clb_spirv_writer writer;

static void check(bool is_ok, const char *what)
{
    if (!is_ok) {
        (void)fprintf(stderr, "cannot write %s\n", what);
        exit(EXIT_FAILURE);
    }
}

static clb_type type(const char *name)
{
    clb_type parsed;
    check(clb_type_parse(all.tables, name, strlen(name), &parsed, NULL) == CLB_PARSED, name);
    return parsed;
}

static clb_spirv_value constant(const char *type_name, int64_t value)
{
    return (clb_spirv_value){.type = type(type_name), .is_constant = true, .bits = (uint64_t)value};
}

static int64_t value_of(const char *name)
{
    clb_definition defined;
    check(clb_definition_find(&profile, all.constants, name, strlen(name), &defined) == CLB_OK,
          name);
    return defined.integer;
}

/* Resolves a call, and appends its instructions. */
static clb_spirv_value call(const char *name, size_t count, const clb_spirv_value *args)
{
    clb_arg typed[CLB_MAX_PARAMS];
    for (size_t index = 0; index < count; index++)
        typed[index] = (clb_arg){.type = args[index].type};
    clb_spirv_call made = {.args = args, .count = count};
    check(clb_resolve(&profile, name, strlen(name), typed, count, &made.overload) == CLB_OK, name);
    clb_spirv_value result;
    check(clb_spirv_write_call(&writer, &made, &result) == CLB_WRITTEN, name);
    return result;
}

/* Appends an instruction of our own that has a result. */
static clb_spirv_value put(SpvOp op, const char *type_name, size_t count, const uint32_t *operands)
{
    clb_spirv_value result = {.type = type(type_name)};
    result.type_id = clb_spirv_type_id(&writer, result.type);
    result.id = writer.next_id++;
    const size_t start = writer.parts[CLB_PART_CODE].count;
    clb_spirv_put(&writer, CLB_PART_CODE, op, (uint32_t[]){result.type_id, result.id}, 2);
    clb_spirv_add_words(&writer, CLB_PART_CODE, start, operands, count);
    return result;
}

static void write_body(clb_spirv_value from, clb_spirv_value to)
{
    clb_spirv_value at = {.id = clb_spirv_constant_id(&writer, type("int2"), 0)};
    for (uint32_t side = 0; side < 2; side++) {
        clb_spirv_value id = call("get_global_id", 1, (clb_spirv_value[]){constant("uint", side)});
        id = call("convert_int", 1, &id);
        at = put(SpvOpCompositeInsert, "int2", 3, (uint32_t[]){id.id, at.id, side});
    }
    clb_spirv_value place = call("convert_float2", 1, &at);
    place = call("ldexp", 2, (clb_spirv_value[]){place, constant("int", -1)});
    clb_spirv_value sampler =
        constant("sampler_t", value_of("CLK_ADDRESS_CLAMP") | value_of("CLK_FILTER_NEAREST"));
    clb_spirv_value texel = call("read_imagef", 3, (clb_spirv_value[]){from, sampler, place});
    call("write_imagef", 3, (clb_spirv_value[]){to, at, texel});
}

static void write_kernel(const char *name)
{
    const uint32_t types[] = {clb_spirv_type_id(&writer, type("void")),
                              clb_spirv_type_id(&writer, type("read_only image2d_t")),
                              clb_spirv_type_id(&writer, type("write_only image2d_t"))};
    const clb_spirv_declaration signature = {
        .op = SpvOpTypeFunction, .operands = types, .count = 3};
    const uint32_t head[] = {SpvFunctionControlMaskNone, clb_spirv_declare(&writer, &signature)};
    const uint32_t kernel = put(SpvOpFunction, "void", 2, head).id;
    const clb_spirv_value from = put(SpvOpFunctionParameter, "read_only image2d_t", 0, NULL);
    const clb_spirv_value to = put(SpvOpFunctionParameter, "write_only image2d_t", 0, NULL);
    clb_spirv_put(&writer, CLB_PART_CODE, SpvOpLabel, (uint32_t[]){writer.next_id++}, 1);
    write_body(from, to);
    clb_spirv_put(&writer, CLB_PART_CODE, SpvOpReturn, NULL, 0);
    clb_spirv_put(&writer, CLB_PART_CODE, SpvOpFunctionEnd, NULL, 0);

    const clb_words *variables = &writer.parts[CLB_PART_INTERFACE];
    clb_spirv_put(&writer, CLB_PART_ENTRY_POINTS, SpvOpEntryPoint,
                  (uint32_t[]){SpvExecutionModelKernel, kernel}, 2);
    clb_spirv_add_string(&writer, CLB_PART_ENTRY_POINTS, 0, name, strlen(name));
    clb_spirv_add_words(&writer, CLB_PART_ENTRY_POINTS, 0, variables->words, variables->count);
}

int main(void)
{
    static uint32_t memory[WORDS];
    static uint32_t words[WORDS];
    clb_target target;
    all = clb_builtin_objects();
    check(clb_target_find(all.tables, "spir64", strlen("spir64"), &target), "for spir64");
    clb_profile_init(&profile, all.tables, 120, target);
    clb_spirv_start(&writer, &profile, &all, memory, WORDS);
    write_kernel("enlarge");
    clb_words module = {words, WORDS, 0};
    check(clb_spirv_finish(&writer, &module) == CLB_WRITTEN, "so large a module");
    check(fwrite(words, sizeof *words, module.count, stdout) == module.count && fflush(stdout) == 0,
          "the output");
    return EXIT_SUCCESS;
}
