/* The Khronos translator's symbols for OpenCL.std, such as _Z26__spirv_ocl_vloadn_Rfloat4mPU3AS1fi.
 * Their signs and qualifiers are arbitrary, so the parameters must be parsed, not just compared. */
#include "../../symbols/mangling.h"
#include "../forms.h"

enum { CLB_MAX_SUBSTITUTIONS = 3 * CLB_MAX_OPERANDS };

typedef struct {
    const clb_profile *profile;
    clb_text rest;
    size_t seen_count;
    clb_type seen[CLB_MAX_SUBSTITUTIONS];
} clb_symbol_parser;

static bool clb_parser_remember(clb_symbol_parser *parser, clb_type type)
{
    if (parser->seen_count == CLB_MAX_SUBSTITUTIONS)
        return false;
    parser->seen[parser->seen_count++] = type;
    return true;
}

/* After the S of S_, S0_ and so on. No instruction has enough types to need a letter there. */
static bool clb_parse_substitution(clb_symbol_parser *parser, clb_type *type)
{
    size_t index = 0;
    if (parser->rest.length > 0 && clb_is_digit(*parser->rest.data))
        index = clb_read_mangled_number(&parser->rest) + 1;
    if (index >= parser->seen_count || !clb_skip_prefix(&parser->rest, "_"))
        return false;
    *type = parser->seen[index];
    return true;
}

static bool clb_parse_scalar(clb_symbol_parser *parser, clb_type *type)
{
    const clb_tables *tables = parser->profile->tables;
    for (uint32_t index = 1; index < tables->bases.count; index++) {
        const clb_base_record *base = &clb_view_bases(tables)[index];
        if (clb_is_builtin_kind(base->kind) && base->wide == index &&
            clb_skip_prefix(&parser->rest, clb_string_at(tables, base->mangled))) {
            type->base = (uint16_t)index;
            return true;
        }
    }
    return false;
}

static bool clb_parse_value_type(clb_symbol_parser *parser, clb_type *type)
{
    if (clb_skip_prefix(&parser->rest, "S"))
        return clb_parse_substitution(parser, type);
    if (!clb_skip_prefix(&parser->rest, "Dv"))
        return clb_parse_scalar(parser, type);
    const size_t width = clb_read_mangled_number(&parser->rest);
    type->width = (uint8_t)width;
    return width >= 2 && width <= 16 && clb_skip_prefix(&parser->rest, "_") &&
           clb_parse_scalar(parser, type) && clb_parser_remember(parser, *type);
}

/* Returns CLB_SPACE_DEFAULT if the target mangles no space so. */
static uint8_t clb_space_mangled_as(const clb_profile *profile, clb_text name)
{
    for (unsigned space = CLB_SPACE_PRIVATE; space <= CLB_SPACE_GENERIC; space++) {
        if (clb_text_is(name, clb_space_mangling(profile, space)))
            return (uint8_t)space;
    }
    return CLB_SPACE_DEFAULT;
}

static bool clb_parse_parameter(clb_symbol_parser *parser, clb_type *type)
{
    if (!clb_skip_prefix(&parser->rest, "P"))
        return clb_parse_value_type(parser, type);
    const size_t before = parser->rest.length;
    const clb_text space = clb_skip_prefix(&parser->rest, "U") ? clb_read_source_name(&parser->rest)
                                                               : clb_slice("", 0);
    clb_skip_prefix(&parser->rest, "V");
    clb_skip_prefix(&parser->rest, "K");
    const bool is_qualified = parser->rest.length != before;
    if (!clb_parse_value_type(parser, type) || clb_is_pointer(*type))
        return false;
    if (is_qualified || type->space == CLB_SPACE_DEFAULT)
        type->space = clb_space_mangled_as(parser->profile, space);
    if (type->space == CLB_SPACE_DEFAULT || (is_qualified && !clb_parser_remember(parser, *type)))
        return false;
    type->flags = CLB_POINTER;
    return clb_parser_remember(parser, *type);
}

/* A literal is passed as an argument, so its value is lost, unless it is the result's width. */
static clb_status clb_parse_operands(clb_symbol_parser *parser, const clb_opcode_record *opcode,
                                     clb_instruction *instruction)
{
    clb_status status = CLB_OK;
    while (parser->rest.length > 0 && !clb_text_is(parser->rest, "z")) {
        if (instruction->count == CLB_MAX_OPERANDS)
            return opcode->flags & CLB_FORM_VARIADIC ? status : CLB_INVALID;
        const bool is_id =
            (opcode->ids >> instruction->count & 1) || (opcode->flags & CLB_FORM_VARIADIC);
        clb_spirv_operand *operand = &instruction->operands[instruction->count++];
        clb_type type = operand->type;
        if (!clb_parse_parameter(parser, &type))
            return CLB_INVALID;
        if (is_id) {
            operand->type = type;
            continue;
        }
        operand->value = instruction->result.width;
        operand->kind = operand->value != 0 ? CLB_OPERAND_LITERAL : CLB_OPERAND_OTHER;
        status = operand->value != 0 ? status : CLB_AMBIGUOUS;
    }
    return instruction->count > 0 ? status : CLB_INVALID;
}

/* Cuts "_Rfloat4" off a name, and reads it as the result's type. */
static bool clb_cut_result(const clb_tables *tables, clb_text *name, clb_type *result)
{
    for (size_t at = 0; at + 2 < name->length; at++) {
        if (name->data[at] != '_' || name->data[at + 1] != 'R')
            continue;
        const size_t length = name->length - at - 2;
        name->length = at;
        return clb_type_parse(tables, name->data + at + 2, length, result, NULL) == CLB_PARSED;
    }
    return true;
}

clb_status clb_spirv_demangle(const clb_profile *profile, const clb_spirv *spirv,
                              const char *symbol, size_t length, clb_instruction *instruction)
{
    clb_symbol_parser parser;
    parser.profile = profile;
    parser.rest = clb_slice(symbol, length);
    parser.seen_count = 0;
    clb_private_clear_instruction(instruction);
    if (!clb_skip_prefix(&parser.rest, "_Z"))
        return CLB_INVALID;
    clb_text name = clb_read_source_name(&parser.rest);
    if (!clb_skip_prefix(&name, "__spirv_ocl_") ||
        !clb_cut_result(profile->tables, &name, &instruction->result))
        return CLB_INVALID;
    for (uint32_t index = 0; index < spirv->opcodes.count; index++) {
        const clb_opcode_record *opcode = CLB_ARRAY(spirv, clb_opcode_record, opcodes) + index;
        if (opcode->op != CLB_OP_EXT_INST ||
            !clb_text_is(name, CLB_ARRAY(spirv, char, text) + opcode->variant_name))
            continue;
        instruction->op = CLB_OP_EXT_INST;
        instruction->extended = opcode->variant;
        return clb_parse_operands(&parser, opcode, instruction);
    }
    return CLB_UNKNOWN;
}
