/* The first pass over a module: the type, the value and the decorations of each id. */
#include "read.h"

uint32_t clb_private_read_string(const clb_module_reader *reader, clb_statement statement,
                                 uint32_t index, char *buffer, size_t size)
{
    clb_writer writer = clb_writer_on(buffer, size);
    for (; index < statement.length; index++) {
        const uint32_t word = clb_word_of(reader, statement, index);
        for (unsigned shift = 0; shift < 32; shift += 8) {
            if ((word >> shift & 0xff) == 0) {
                clb_private_finish(&writer);
                return index + 1;
            }
            clb_put_char(&writer, (char)(word >> shift & 0xff));
        }
    }
    clb_private_finish(&writer);
    return 0;
}

bool clb_private_check_id(const clb_module_reader *reader, clb_statement statement, uint32_t index)
{
    return clb_id_of(reader, statement, index) != reader->ids ||
           clb_private_refuse_module(reader->module, CLB_MODULE_MALFORMED, statement.at,
                                     index < statement.length
                                         ? "an id is 0, or is not below the bound"
                                         : "an instruction has too few operands");
}

/* Returns NULL after an error. */
static clb_id *clb_id_to_change(clb_module_reader *reader, clb_statement statement, uint32_t index)
{
    return clb_private_check_id(reader, statement, index)
               ? &reader->ids[clb_word_of(reader, statement, index)]
               : NULL;
}

static bool clb_define_id(clb_module_reader *reader, clb_statement statement, uint32_t index,
                          clb_id_role role, clb_type type)
{
    clb_id *id = clb_id_to_change(reader, statement, index);
    if (!id || id->role != CLB_ID_UNKNOWN)
        return clb_private_refuse_module(reader->module, CLB_MODULE_MALFORMED, statement.at,
                                         "an id is defined twice");
    id->role = (uint8_t)role;
    id->type = type;
    id->value = statement.at;
    return true;
}

static bool clb_refuse_string(const clb_module_reader *reader, clb_statement statement)
{
    return clb_private_refuse_module(reader->module, CLB_MODULE_MALFORMED, statement.at,
                                     "a string does not end within its instruction");
}

static bool clb_define_set(clb_module_reader *reader, clb_statement statement)
{
    static const char quiet[][17] = {CLB_NON_SEMANTIC, "OpenCL.DebugInfo", "DebugInfo",
                                     "SPIRV.debug"};
    static const char standard[] = "OpenCL.std";
    char name[sizeof *quiet];
    if (clb_private_read_string(reader, statement, 2, name, sizeof name) == 0)
        return clb_refuse_string(reader, statement);
    clb_id_role role = clb_text_is(clb_slice(standard, sizeof standard - 1), name)
                           ? CLB_ID_STANDARD_SET
                           : CLB_ID_FOREIGN_SET;
    for (size_t index = 0; index < sizeof quiet / sizeof *quiet; index++)
        role = clb_string_starts_with(name, quiet[index]) ? CLB_ID_QUIET_SET : role;
    return clb_define_id(reader, statement, 1, role, reader->ids->type);
}

static bool clb_decorate(clb_module_reader *reader, clb_statement statement)
{
    clb_id *target = clb_id_to_change(reader, statement, 1);
    if (!target)
        return false;
    const uint32_t decoration = clb_word_of(reader, statement, 2);
    const bool needs_operand =
        decoration == CLB_DECORATION_BUILTIN || decoration == CLB_DECORATION_ROUNDING;
    if (statement.length < 3U + needs_operand)
        return clb_private_check_id(reader, statement, statement.length);
    if (decoration == CLB_DECORATION_BUILTIN)
        target->marks |= CLB_MARK_BUILTIN;
    if (decoration == CLB_DECORATION_SATURATED)
        target->marks |= CLB_MARK_SATURATED;
    if (decoration == CLB_DECORATION_ROUNDING) {
        const uint32_t mode = clb_word_of(reader, statement, 3);
        target->marks |= CLB_MARK_ROUNDED;
        target->rounding = mode < UINT16_MAX ? (uint16_t)mode : UINT16_MAX;
    }
    if (decoration != CLB_DECORATION_LINKAGE)
        return true;
    const uint32_t after = clb_private_read_string(reader, statement, 3, NULL, 0);
    return (after != 0 && after < statement.length) || clb_refuse_string(reader, statement);
}

static bool clb_decorate_group(clb_module_reader *reader, clb_statement statement)
{
    const clb_id group = *clb_id_of(reader, statement, 1);
    for (uint32_t index = 1; index < statement.length; index++) {
        clb_id *target = clb_id_to_change(reader, statement, index);
        if (!target)
            return false;
        target->marks |= group.marks;
        target->rounding = group.marks & CLB_MARK_ROUNDED ? group.rounding : target->rounding;
    }
    return true;
}

/* The type that the words from `first` on declare, or an unknown one. */
static clb_type clb_declared_type(const clb_module_reader *reader, clb_statement statement,
                                  uint32_t first, uint32_t end)
{
    uint32_t literals[CLB_MAX_TYPE_LITERALS];
    size_t count = 0;
    for (; first < end && count < CLB_MAX_TYPE_LITERALS; first++)
        literals[count++] = clb_word_of(reader, statement, first);
    clb_type type = reader->ids->type;
    if (first >= end)
        clb_spirv_type(reader->spirv, statement.op, literals, count, &type);
    return type;
}

static clb_type clb_vector_type(const clb_module_reader *reader, clb_type element, uint32_t width)
{
    if (element.base == CLB_BASE_OTHER || element.width != 0 || element.flags != 0 || width < 2 ||
        width > 16)
        return reader->ids->type;
    element.width = (uint8_t)width;
    return element;
}

/* An untyped pointer lacks only the last word, and so points to an unknown type. */
static clb_type clb_pointer_type(const clb_module_reader *reader, clb_statement statement)
{
    statement.op = CLB_OP_TYPE_POINTER;
    clb_type pointer = clb_declared_type(reader, statement, 2, 3);
    const clb_id *pointee = clb_id_of(reader, statement, 3);
    const bool is_plain = pointee->role == CLB_ID_TYPE && pointee->type.flags == 0 &&
                          clb_statement_at(reader->module, pointee->value).op != CLB_OP_TYPE_ARRAY;
    if (clb_is_pointer(pointer)) {
        pointer.base = is_plain ? pointee->type.base : (uint16_t)CLB_BASE_OTHER;
        pointer.width = is_plain ? pointee->type.width : 0;
    }
    return pointer;
}

/* An array counts as a vector, since only OpBuildNDRange takes one, for a list of sizes. */
static clb_type clb_type_of_declaration(const clb_module_reader *reader, clb_statement statement)
{
    const clb_type inner = clb_id_of(reader, statement, 2)->type;
    const clb_id *length = clb_id_of(reader, statement, 3);
    switch (statement.op) {
    case CLB_OP_TYPE_VECTOR:
        return clb_vector_type(reader, inner, clb_word_of(reader, statement, 3));
    case CLB_OP_TYPE_ARRAY:
        return clb_vector_type(reader, inner, length->role == CLB_ID_CONSTANT ? length->value : 0);
    case CLB_OP_TYPE_POINTER:
    case CLB_OP_TYPE_UNTYPED_POINTER:
        return clb_pointer_type(reader, statement);
    case CLB_OP_TYPE_SAMPLED_IMAGE:
    case CLB_OP_TYPE_VME_IMAGE:
        return inner;
    default:
        return clb_declared_type(reader, statement, statement.op == CLB_OP_TYPE_IMAGE ? 3 : 2,
                                 statement.length);
    }
}

static bool clb_declares_type(const clb_module_reader *reader, clb_statement statement)
{
    if (statement.op < CLB_OP_TYPE_VME_IMAGE)
        return (statement.op >= CLB_OP_TYPE_VOID && statement.op <= CLB_OP_TYPE_PIPE) ||
               statement.op == CLB_OP_TYPE_UNTYPED_POINTER;
    return statement.op == CLB_OP_TYPE_VME_IMAGE ||
           clb_declared_type(reader, statement, 2, statement.length).base != CLB_BASE_OTHER;
}

static bool clb_define_constant(clb_module_reader *reader, clb_statement statement)
{
    const bool is_small = clb_word_of(reader, statement, 4) == 0;
    if (!clb_define_id(reader, statement, 2, is_small ? CLB_ID_CONSTANT : CLB_ID_VALUE,
                       clb_id_of(reader, statement, 1)->type))
        return false;
    if (is_small)
        reader->ids[clb_word_of(reader, statement, 2)].value = clb_word_of(reader, statement, 3);
    return true;
}

/* No grammar is needed to find a result: it is a new id after a type. */
static bool clb_define_value(clb_module_reader *reader, clb_statement statement)
{
    const clb_id *type = clb_id_of(reader, statement, 1);
    const clb_id *result = clb_id_of(reader, statement, 2);
    if (type->role != CLB_ID_TYPE || result == reader->ids || result->role != CLB_ID_UNKNOWN)
        return true;
    return clb_define_id(reader, statement, 2, CLB_ID_VALUE, type->type);
}

static bool clb_mark_part(clb_module_reader *reader, clb_statement statement, unsigned mark)
{
    clb_id *whole = clb_id_to_change(reader, statement, 3);
    if (whole)
        whole->marks |= (uint8_t)mark;
    return whole && clb_define_value(reader, statement);
}

bool clb_private_define_ids(clb_module_reader *reader, clb_statement statement)
{
    switch (statement.op) {
    case CLB_OP_EXT_INST_IMPORT:
        return clb_define_set(reader, statement);
    case CLB_OP_DECORATE:
        return clb_decorate(reader, statement);
    case CLB_OP_DECORATION_GROUP:
        return clb_define_id(reader, statement, 1, CLB_ID_GROUP, reader->ids->type);
    case CLB_OP_GROUP_DECORATE:
        return clb_decorate_group(reader, statement);
    case CLB_OP_CONSTANT:
    case CLB_OP_CONSTANT_NULL:
        return clb_define_constant(reader, statement);
    case CLB_OP_FUNCTION:
        return clb_define_id(reader, statement, 2, CLB_ID_FUNCTION, reader->ids->type);
    case CLB_OP_COMPOSITE_EXTRACT:
        return clb_mark_part(reader, statement, CLB_MARK_EXTRACTED);
    case CLB_OP_VECTOR_SHUFFLE:
        return clb_mark_part(reader, statement, CLB_MARK_SHUFFLED);
    default:
        if (!clb_declares_type(reader, statement))
            return clb_define_value(reader, statement);
        return clb_define_id(reader, statement, 1, CLB_ID_TYPE,
                             clb_type_of_declaration(reader, statement));
    }
}
