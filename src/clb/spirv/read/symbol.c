/* The Khronos translator's symbols for instructions, such as _Z22__spirv_ControlBarrieriii. Their
 * signs and qualifiers are arbitrary, so they are read as SPIR-V's types and not compared. */
#include "../../symbols/mangling.h"
#include "read.h"

/* Cuts off what comes before the next underscore, and the underscore. */
static clb_text clb_cut_part(clb_text *rest)
{
    size_t length = 0;
    while (length < rest->length && rest->data[length] != '_')
        length++;
    const clb_text part = clb_slice(rest->data, length);
    *rest = clb_slice(rest->data + length, rest->length - length);
    clb_skip_prefix(rest, "_");
    return part;
}

/* An instruction keeps its number when it passes from a vendor to Khronos and then to the core. */
static clb_text clb_without_author(clb_text name)
{
    static const char authors[][6] = {"KHR", "EXT", "INTEL"};
    for (size_t index = 0; index < sizeof authors / sizeof *authors; index++) {
        const size_t length = clb_text_of(authors[index]).length;
        if (name.length > length &&
            clb_text_is(clb_slice(name.data + name.length - length, length), authors[index]))
            return clb_slice(name.data, name.length - length);
    }
    return name;
}

static bool clb_names_op(const clb_spirv *spirv, uint32_t op_name, clb_text name)
{
    clb_text own = clb_text_of(CLB_ARRAY(spirv, char, text) + op_name);
    return clb_skip_prefix(&own, "Op") &&
           clb_same_text(clb_without_author(own), clb_without_author(name));
}

/* Finds a core instruction. Returns false if the data lacks the name. */
static bool clb_find_op(const clb_spirv *spirv, clb_text name, uint32_t *op)
{
    for (uint32_t index = 0; index < spirv->opcodes.count; index++) {
        const clb_opcode_record *opcode = CLB_ARRAY(spirv, clb_opcode_record, opcodes) + index;
        *op = opcode->op;
        if (opcode->op != CLB_OP_EXT_INST && clb_names_op(spirv, opcode->op_name, name))
            return true;
    }
    for (uint32_t index = 0; index < spirv->op_names.count; index++) {
        const clb_op_name_record *other = CLB_ARRAY(spirv, clb_op_name_record, op_names) + index;
        *op = other->op;
        if (other->op != CLB_OP_EXT_INST && clb_names_op(spirv, other->name, name))
            return true;
    }
    return false;
}

/* Finds an instruction of OpenCL.std or a built-in variable, or returns NULL. */
static const clb_opcode_record *clb_find_variant(const clb_spirv *spirv, uint32_t op, clb_text name)
{
    for (uint32_t index = 0; index < spirv->opcodes.count; index++) {
        const clb_opcode_record *opcode = CLB_ARRAY(spirv, clb_opcode_record, opcodes) + index;
        const char *own = CLB_ARRAY(spirv, char, text) + opcode->variant_name;
        if (opcode->op == op &&
            clb_same_text(clb_without_author(name), clb_without_author(clb_text_of(own))))
            return opcode;
    }
    return NULL;
}

/* Reads what may follow a name: a result such as Rfloat4, sat, a rounding mode, or where a cast
 * leads. The other words, such as the x of a variable, tell no overloads apart. */
static bool clb_read_suffixes(const clb_tables *tables, clb_text rest, clb_instruction *instruction)
{
    static const char modes[][4] = {"rte", "rtz", "rtp", "rtn"};
    static const char casts[][10] = {"", "ToPrivate", "ToGlobal", "", "ToLocal"}; /* by clb_space */
    while (rest.length > 0) {
        clb_text word = clb_cut_part(&rest);
        instruction->saturated |= clb_text_is(word, "sat");
        for (uint32_t mode = 0; mode < sizeof modes / sizeof *modes; mode++) {
            instruction->has_rounding |= clb_text_is(word, modes[mode]);
            instruction->rounding = clb_text_is(word, modes[mode]) ? mode : instruction->rounding;
        }
        for (size_t space = 0; space < sizeof casts / sizeof *casts; space++) {
            if (word.length > 0 && clb_text_is(word, casts[space])) {
                instruction->result.flags = CLB_POINTER;
                instruction->result.space = (uint8_t)space;
            }
        }
        if (clb_skip_prefix(&word, "R") && clb_type_parse(tables, word.data, word.length,
                                                          &instruction->result, NULL) != CLB_PARSED)
            return false;
    }
    return true;
}

/* ---- OpenCL.std, whose symbols tell every type ---- */

/* A literal is passed as an argument, so its value is lost, unless it is the result's width. */
static clb_status clb_read_extended_operands(const clb_signature *signature,
                                             const clb_opcode_record *opcode,
                                             clb_instruction *instruction)
{
    const bool is_variadic = (opcode->flags & CLB_FORM_VARIADIC) != 0;
    clb_status status = CLB_OK;
    if (signature->count == 0 || (signature->count > CLB_MAX_OPERANDS && !is_variadic))
        return CLB_INVALID;
    for (; instruction->count < signature->count && instruction->count < CLB_MAX_OPERANDS;
         instruction->count++) {
        const clb_type type = signature->params[instruction->count].type;
        clb_spirv_operand *operand = &instruction->operands[instruction->count];
        if (type.base == CLB_BASE_OTHER)
            return CLB_INVALID;
        if (clb_is_pointer(type) && type.space == CLB_SPACE_DEFAULT) { /* such as SYCL's AS0 */
            instruction->partial = true;
            status = CLB_AMBIGUOUS;
        }
        if ((opcode->ids >> instruction->count & 1) || is_variadic) {
            operand->type = type;
            operand->type.flags &= CLB_POINTER;
            continue;
        }
        operand->value = instruction->result.width;
        operand->kind = operand->value != 0 ? CLB_OPERAND_LITERAL : CLB_OPERAND_OTHER;
        status = operand->value != 0 ? status : CLB_AMBIGUOUS;
    }
    return status;
}

/* These names have underscores of their own, and the only suffix is the result. */
static clb_status clb_read_extended(const clb_tables *tables, const clb_spirv *spirv, clb_text name,
                                    const clb_signature *signature, clb_instruction *instruction)
{
    size_t end = 0;
    while (end < name.length &&
           !(name.data[end] == '_' && end + 1 < name.length && name.data[end + 1] == 'R'))
        end++;
    if (!clb_read_suffixes(tables, clb_slice(name.data + end, name.length - end), instruction))
        return CLB_INVALID;
    while (end > 0 && name.data[end - 1] == '_')
        end--;
    const clb_opcode_record *opcode =
        clb_find_variant(spirv, CLB_OP_EXT_INST, clb_slice(name.data, end));
    if (!opcode)
        return CLB_UNKNOWN;
    instruction->op = CLB_OP_EXT_INST;
    instruction->extended = opcode->variant;
    if (signature->form != CLB_SYMBOL_PLAIN)
        return clb_read_extended_operands(signature, opcode, instruction);
    instruction->partial = instruction->variadic = true;
    return CLB_AMBIGUOUS;
}

/* ---- Core instructions and built-in variables ---- */

/* An image is spelled with the literals of its type: __spirv_Image__void_1_0_0_0_0_0_0. */
static void clb_read_image_name(const clb_spirv *spirv, clb_text name, clb_type *type)
{
    uint32_t literals[CLB_MAX_TYPE_LITERALS];
    size_t count = 0;
    while (name.length > 0 && count < CLB_MAX_TYPE_LITERALS) {
        const clb_text part = clb_cut_part(&name);
        if (part.length == 1 && clb_is_digit(*part.data))
            literals[count++] = (uint32_t)(*part.data - '0');
    }
    clb_spirv_type(spirv, CLB_OP_TYPE_IMAGE, literals, count, type);
}

/* C++ callers pass enums of their own for constants, `void *` for any handle, and an unqualified
 * pointer for one into any address space. None of those tells a type. */
static void clb_read_operand(const clb_tables *tables, const clb_spirv *spirv,
                             const clb_full_type *param, clb_spirv_operand *operand)
{
    clb_text name = param->name;
    const bool is_unqualified = param->type.space <= CLB_SPACE_PRIVATE;
    operand->kind = CLB_OPERAND_OTHER;
    if (clb_skip_prefix(&name, "__spirv_")) {
        clb_read_image_name(spirv, name, &operand->type);
    } else if (!is_unqualified || clb_base_kind(tables, param->type.base) != CLB_KIND_VOID) {
        operand->type = param->type;
        operand->type.flags &= CLB_POINTER | CLB_PIPE;
        operand->type.space = is_unqualified ? (uint8_t)CLB_SPACE_DEFAULT : param->type.space;
    }
}

static clb_status clb_read_core(const clb_tables *tables, const clb_spirv *spirv, clb_text rest,
                                const clb_signature *signature, clb_instruction *instruction)
{
    clb_text name = clb_cut_part(&rest);
    const bool is_variable =
        clb_skip_prefix(&name, "BuiltIn") || !clb_find_op(spirv, name, &instruction->op);
    instruction->partial = true;
    if (is_variable) { /* SYCL leaves out the word BuiltIn */
        const clb_opcode_record *variable = clb_find_variant(spirv, CLB_OP_LOAD, name);
        instruction->op = variable ? CLB_OP_LOAD : 0;
        instruction->builtin = variable ? variable->variant : 0;
        return variable ? CLB_OK : CLB_UNKNOWN;
    }
    instruction->ordinary = clb_private_is_language_op(instruction->op);
    for (; instruction->count < signature->count && instruction->count < CLB_MAX_OPERANDS;
         instruction->count++)
        clb_read_operand(tables, spirv, &signature->params[instruction->count],
                         &instruction->operands[instruction->count]);
    return clb_read_suffixes(tables, rest, instruction) ? CLB_AMBIGUOUS : CLB_INVALID;
}

clb_status clb_spirv_demangle(const clb_profile *profile, const clb_spirv *spirv,
                              const char *symbol, size_t length, clb_instruction *instruction)
{
    clb_private_clear_instruction(instruction);
    if (!CLB_BELONGS(spirv, profile->tables))
        return CLB_UNKNOWN;
    clb_signature signature;
    const bool is_whole = clb_private_read_cpp(profile, symbol, length, &signature) == CLB_READ_OK;
    clb_text name = signature.name;
    if (!clb_skip_prefix(&name, "__spirv_"))
        return CLB_INVALID;
    if (clb_skip_prefix(&name, "ocl_"))
        return is_whole ? clb_read_extended(profile->tables, spirv, name, &signature, instruction)
                        : CLB_INVALID;
    instruction->variadic = !is_whole || signature.form == CLB_SYMBOL_PLAIN;
    return clb_read_core(profile->tables, spirv, name, &signature, instruction);
}
