/* Prints what a call is in SPIR-V, and then finds libclc's symbol from the instruction alone.
 *
 *     cc back_end.c -I out/include out/lib/libclbuiltins.a -o back_end
 *     ./back_end max uint4 uint
 */
#include "clbuiltins.h"

#include <stdio.h>
#include <string.h>

static void print_operand(const clb_tables *tables, const clb_spirv_operand *operand)
{
    char type[128];
    clb_type_format(tables, operand->type, type, sizeof type);
    if (operand->kind == CLB_OPERAND_LITERAL)
        printf("  the literal %u\n", operand->value);
    else if (operand->kind == CLB_OPERAND_CONSTANT || operand->kind == CLB_OPERAND_SEMANTICS)
        printf("  %s: the constant %u\n", type, operand->value);
    else if (operand->kind == CLB_OPERAND_ARGUMENT)
        printf("  %s: argument %u\n", type, operand->argument);
    else if (operand->kind == CLB_OPERAND_OTHER)
        printf("  the compiler's own\n");
    else
        printf("  %s: made from argument %u\n", type, operand->argument);
}

static void print_instruction(const clb_tables *tables, clb_overload overload,
                              const clb_instruction *instruction)
{
    const clb_facts *facts = clb_builtin_instructions();
    printf("%s is opcode %u\n", clb_fact(tables, facts, overload, CLB_FACT_OP).text,
           instruction->op);
    if (instruction->op == CLB_OP_EXT_INST)
        printf("  OpenCL.std %u\n", instruction->extended);
    for (size_t index = 0; index < instruction->count; index++)
        print_operand(tables, &instruction->operands[index]);
    const clb_value needs = clb_fact(tables, facts, overload, CLB_FACT_CAPABILITIES);
    for (size_t index = 0; index < needs.count; index++)
        printf("OpCapability %u\n", needs.numbers[index]);
}

static int fail(const char *cause)
{
    (void)fprintf(stderr, "%s\n", cause);
    return 1;
}

int main(int argc, char **argv)
{
    const clb_tables *tables = clb_builtins();
    clb_target target;
    if (argc < 2 || argc - 2 > CLB_MAX_PARAMS)
        return fail("usage: back_end NAME [TYPE]...");
    if (!clb_target_find(tables, "amdgcn", strlen("amdgcn"), &target))
        return fail("the tables lack the target");
    clb_profile profile;
    clb_profile_init(&profile, tables, 300, target);

    clb_type types[CLB_MAX_PARAMS];
    const size_t count = (size_t)argc - 2;
    for (size_t index = 0; index < count; index++) {
        const char *type = argv[2 + index];
        if (clb_type_parse(tables, type, strlen(type), &types[index], NULL) != CLB_PARSED)
            return fail("an argument is not a type");
    }
    clb_overload overload;
    if (clb_match(&profile, argv[1], strlen(argv[1]), types, count, CLB_MATCH_EXACT, &overload) !=
        CLB_OK)
        return fail("no overload has exactly these types");

    clb_instruction instruction;
    if (!clb_spirv_lower(&profile, clb_builtin_spirv(), overload, &instruction))
        return fail("it has no instruction");
    print_instruction(tables, overload, &instruction);

    /* A consumer of SPIR-V fills in the instruction from its own IR. */
    if (clb_spirv_raise(&profile, clb_builtin_spirv(), &instruction, &overload) != CLB_OK)
        return fail("no overload has the instruction");
    char symbol[512];
    clb_mangle(&profile, overload, symbol, sizeof symbol);
    printf("link with %s\n", symbol);
    return 0;
}
