/* What is known of an instruction apart from any overload, and writing one for people. */
#include "forms.h"

/* The first record that is not before the instruction. */
static const clb_opcode_record *clb_opcode_from(const clb_spirv *spirv, uint32_t op,
                                                uint32_t variant)
{
    const clb_opcode_record *records = CLB_ARRAY(spirv, clb_opcode_record, opcodes);
    uint32_t low = 0;
    for (uint32_t high = spirv->opcodes.count; low < high;) {
        const uint32_t middle = low + (high - low) / 2;
        if (records[middle].op < op ||
            (records[middle].op == op && records[middle].variant < variant))
            low = middle + 1;
        else
            high = middle;
    }
    return low < spirv->opcodes.count && records[low].op == op ? &records[low] : NULL;
}

const clb_opcode_record *clb_private_opcode(const clb_spirv *spirv, uint32_t op, uint32_t variant)
{
    const clb_opcode_record *record = clb_opcode_from(spirv, op, variant);
    return record && record->variant == variant ? record : NULL;
}

bool clb_private_take_synonym(const clb_spirv *spirv, uint32_t *op, uint32_t *variant)
{
    for (uint32_t index = 0; index < spirv->synonyms.count; index++) {
        const clb_synonym_record *synonym = CLB_ARRAY(spirv, clb_synonym_record, synonyms) + index;
        if (synonym->op == *op) {
            *op = synonym->as_op;
            *variant = synonym->as_variant;
            return true;
        }
    }
    return false;
}

void clb_private_clear_instruction(clb_instruction *instruction)
{
    for (size_t at = 0; at < sizeof *instruction; at++)
        ((unsigned char *)instruction)[at] = 0;
}

const char *clb_private_op_name(const clb_spirv *spirv, uint32_t op)
{
    const clb_opcode_record *any = clb_opcode_from(spirv, op, 0);
    if (any)
        return CLB_ARRAY(spirv, char, text) + any->op_name;
    for (uint32_t index = 0; index < spirv->op_names.count; index++) {
        const clb_op_name_record *other = CLB_ARRAY(spirv, clb_op_name_record, op_names) + index;
        if (other->op == op)
            return CLB_ARRAY(spirv, char, text) + other->name;
    }
    return NULL;
}

static void clb_put_name_or_number(clb_writer *writer, const char *name, uint32_t number)
{
    if (name)
        clb_private_put(writer, name);
    else
        clb_private_put_number(writer, number);
}

static void clb_put_spirv_type(clb_writer *writer, const clb_tables *tables, clb_type type)
{
    if (type.base == CLB_BASE_OTHER && !clb_is_pointer(type))
        clb_put_char(writer, '?');
    else
        clb_private_put_type(writer, tables, type);
}

static void clb_put_operands(clb_writer *writer, const clb_tables *tables,
                             const clb_instruction *instruction)
{
    clb_put_char(writer, '(');
    for (size_t index = 0; index < instruction->count && index < CLB_MAX_OPERANDS; index++) {
        const clb_spirv_operand *operand = &instruction->operands[index];
        clb_private_put(writer, index > 0 ? ", " : "");
        if (operand->kind == CLB_OPERAND_LITERAL)
            clb_private_put_number(writer, operand->value);
        else
            clb_put_spirv_type(writer, tables, *clb_checked(tables, &operand->type));
    }
    clb_put_char(writer, ')');
}

size_t clb_spirv_format(const clb_tables *tables, const clb_spirv *spirv,
                        const clb_instruction *instruction, char *buffer, size_t size)
{
    clb_writer writer = clb_writer_on(buffer, size);
    if (!CLB_BELONGS(spirv, tables))
        return clb_private_finish(&writer);
    const uint32_t op = instruction->op;
    const clb_opcode_record *own = clb_private_opcode(spirv, op, clb_variant_of(instruction));
    const char *name = clb_private_op_name(spirv, op);
    clb_private_put(&writer, name ? "" : "opcode ");
    clb_put_name_or_number(&writer, name, op);
    if (op == CLB_OP_EXT_INST || op == CLB_OP_LOAD) {
        clb_put_char(&writer, ' ');
        clb_put_name_or_number(&writer,
                               own ? CLB_ARRAY(spirv, char, text) + own->variant_name : NULL,
                               clb_variant_of(instruction));
    }
    if (own && op != CLB_OP_LOAD)
        clb_put_operands(&writer, tables, instruction);
    return clb_private_finish(&writer);
}
