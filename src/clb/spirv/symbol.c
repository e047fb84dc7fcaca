/* The Khronos translator's symbols for OpenCL.std, such as _Z26__spirv_ocl_vloadn_Rfloat4mPU3AS1fi.
 * Their signs and qualifiers are arbitrary, so the parameters must be parsed, not just compared. */
#include "forms.h"

enum { CLB_MAX_SUBSTITUTIONS = 3 * CLB_MAX_OPERANDS };

typedef struct {
    const clb_profile *profile;
    clb_text rest;
    size_t seen_count;
    clb_type seen[CLB_MAX_SUBSTITUTIONS];
} clb_symbol_parser;

static bool clb_parser_skip(clb_text *rest, const char *prefix)
{
    size_t length = 0;
    for (; prefix[length] != '\0'; length++) {
        if (length == rest->length || rest->data[length] != prefix[length])
            return false;
    }
    *rest = clb_slice(rest->data + length, rest->length - length);
    return true;
}

/* Returns 0 if there is none. */
static size_t clb_parse_number(clb_text *rest)
{
    size_t number = 0;
    for (; rest->length > 0 && clb_is_digit(*rest->data) && number <= CLB_MAX_NAME; rest->length--)
        number = number * 10 + (size_t)(*rest->data++ - '0');
    return number;
}

static clb_text clb_parse_counted_name(clb_text *rest)
{
    const size_t length = clb_parse_number(rest);
    const clb_text name = clb_slice(rest->data, length <= rest->length ? length : 0);
    *rest = clb_slice(rest->data + name.length, rest->length - name.length);
    return name;
}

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
        index = clb_parse_number(&parser->rest) + 1;
    if (index >= parser->seen_count || !clb_parser_skip(&parser->rest, "_"))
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
            clb_parser_skip(&parser->rest, clb_string_at(tables, base->mangled))) {
            type->base = (uint16_t)index;
            return true;
        }
    }
    return false;
}

static bool clb_parse_value_type(clb_symbol_parser *parser, clb_type *type)
{
    if (clb_parser_skip(&parser->rest, "S"))
        return clb_parse_substitution(parser, type);
    if (!clb_parser_skip(&parser->rest, "Dv"))
        return clb_parse_scalar(parser, type);
    const size_t width = clb_parse_number(&parser->rest);
    type->width = (uint8_t)width;
    return width >= 2 && width <= 16 && clb_parser_skip(&parser->rest, "_") &&
           clb_parse_scalar(parser, type) && clb_parser_remember(parser, *type);
}

/* Returns CLB_SPACE_DEFAULT if the target mangles no space so. */
static uint8_t clb_space_mangled_as(const clb_profile *profile, clb_text name)
{
    const clb_target_record *target = &clb_view_targets(profile->tables)[profile->target];
    const uint32_t names[] = {target->private_space, target->global_space, target->constant_space,
                              target->local_space, target->generic_space};
    for (size_t index = 0; index < sizeof names / sizeof *names; index++) {
        if (clb_text_is(name, clb_string_at(profile->tables, names[index])))
            return (uint8_t)(CLB_SPACE_PRIVATE + index);
    }
    return CLB_SPACE_DEFAULT;
}

static bool clb_parse_parameter(clb_symbol_parser *parser, clb_type *type)
{
    if (!clb_parser_skip(&parser->rest, "P"))
        return clb_parse_value_type(parser, type);
    const size_t before = parser->rest.length;
    const clb_text space = clb_parser_skip(&parser->rest, "U")
                               ? clb_parse_counted_name(&parser->rest)
                               : clb_slice("", 0);
    clb_parser_skip(&parser->rest, "V");
    clb_parser_skip(&parser->rest, "K");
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
    if (!clb_parser_skip(&parser.rest, "_Z"))
        return CLB_INVALID;
    clb_text name = clb_parse_counted_name(&parser.rest);
    if (!clb_parser_skip(&name, "__spirv_ocl_") ||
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
