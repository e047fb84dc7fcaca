/* The steps that are no instructions of SPIR-V. docs/back-ends.md says what each does. */
#include "write.h"

static clb_item clb_type_step(clb_run *run, clb_helper helper, clb_item of)
{
    const clb_spirv_view view = clb_view_for(run->writer);
    clb_type type = of.type;
    if (helper == CLB_HELPER_LIKE) {
        type.width = clb_private_operand(run, 1).type.width;
    } else if (helper == CLB_HELPER_POINTEE) {
        type.flags = type.space = 0;
    } else if (helper == CLB_HELPER_INTEGERS) {
        type.base = clb_private_integer_like(&view, type.base);
    } else if (helper == CLB_HELPER_STORED) {
        type.width = type.width == 3 ? 4 : type.width;
    }
    clb_item made = clb_item_of(CLB_ROLE_TYPE, type);
    if (type.base == of.type.base && type.width == of.type.width && type.flags == of.type.flags)
        made.type_id = of.type_id;
    return made;
}

static clb_item clb_known_as(clb_run *run, clb_role role, clb_item typed, clb_item number)
{
    if (!number.is_constant)
        clb_refuse_run(run, CLB_WRITE_NEEDS_CONSTANT);
    const clb_item known = {0, typed.type_id, typed.type, number.bits, true, (uint8_t)role};
    return known;
}

/* A scalar goes into a vector first, since older translators take OpCompositeConstruct only with
 * constants. A vector that grows takes zeros from the second operand of the shuffle. */
static clb_item clb_fit(clb_run *run, clb_item typed, clb_item value)
{
    const uint32_t width = typed.type.width;
    const uint32_t old_width = value.type.width;
    if (width == old_width)
        return value;
    if (width == 0 || width > CLB_SPV_MAX_ELEMENTS) {
        clb_refuse_run(run, CLB_WRITE_NEEDS_TYPE);
        return value;
    }
    uint32_t words[2 + CLB_SPV_MAX_ELEMENTS];
    words[0] = words[1] = clb_private_word_for(run, value);
    if (width > old_width) {
        const clb_item null = old_width == 0 ? typed : value;
        words[1] = clb_private_plain_constant(run->writer, null.type, null.type_id, 0);
    }
    words[2] = 0;
    if (old_width == 0)
        words[0] = clb_private_compute(run, CLB_OP_COMPOSITE_INSERT, typed, words, 3).id;
    for (uint32_t at = 0; at < width; at++)
        words[2 + at] = at < old_width ? at : old_width;
    return clb_private_compute(run, CLB_OP_VECTOR_SHUFFLE, typed, words, 2 + width);
}

/* The operands are the chooser, pairs of a key and a value, and the value for any other key. */
static clb_item clb_pick(clb_run *run, clb_item chooser)
{
    clb_item picked = clb_private_operand(run, run->operand_count - 1);
    for (size_t at = run->operand_count - 1; at > 1; at -= 2) {
        const clb_item key = clb_private_operand(run, at - 2);
        const clb_item value = clb_private_operand(run, at - 1);
        if (chooser.is_constant && key.is_constant) {
            picked = (uint32_t)chooser.bits == (uint32_t)key.bits ? value : picked;
            continue;
        }
        const clb_item truth =
            clb_item_of(CLB_ROLE_TYPE, clb_private_scalar_type(run->writer, CLB_OP_TYPE_BOOL, 0));
        const uint32_t compared[] = {clb_private_word_for(run, chooser),
                                     clb_private_word_for(run, key)};
        const uint32_t choice[] = {clb_private_compute(run, CLB_OP_I_EQUAL, truth, compared, 2).id,
                                   clb_private_word_for(run, value),
                                   clb_private_word_for(run, picked)};
        picked = clb_private_compute(run, CLB_OP_SELECT, value, choice, 3);
    }
    return picked;
}

static clb_item clb_variable_of_builtin(clb_run *run, clb_item typed, uint32_t builtin)
{
    enum { INPUT = 1 };
    const uint32_t pointer[] = {INPUT, clb_private_type_for(run, typed)};
    const clb_type unnamed = {CLB_BASE_OTHER, 0, 0, 0, 0, 0};
    clb_item variable = clb_item_of(CLB_ROLE_VALUE, unnamed);
    variable.type_id = clb_private_declare(run->writer, CLB_OP_TYPE_POINTER, 0, pointer, 2);
    const clb_spirv_declaration wanted = {
        CLB_OP_VARIABLE, variable.type_id, pointer, 1, builtin, 0};
    variable.id = clb_spirv_declare(run->writer, &wanted);
    return variable;
}

static clb_item clb_argument_like(clb_run *run, clb_item typed)
{
    for (size_t index = 0; index < run->param_count; index++) {
        if (run->params[index].type.base == typed.type.base)
            return run->params[index];
    }
    clb_refuse_run(run, CLB_WRITE_UNMAPPED);
    return typed;
}

static void clb_need_version(clb_run *run, uint32_t version)
{
    clb_spirv_writer *writer = run->writer;
    if (writer->version != 0 && writer->version < version)
        clb_refuse_run(run, CLB_WRITE_NEEDS_VERSION);
    else if (writer->least_version < version)
        writer->least_version = version;
}

/* Gives the condition if that is known, and otherwise the label at which the two ways meet. */
static clb_item clb_unless_step(clb_run *run, clb_item condition)
{
    clb_spirv_writer *writer = run->writer;
    if (condition.is_constant)
        return condition;
    const uint32_t branch[] = {condition.id, writer->next_id, writer->next_id + 1};
    writer->next_id += 2;
    clb_spirv_put(writer, CLB_PART_CODE, CLB_OP_BRANCH_CONDITIONAL, branch, 3);
    clb_spirv_put(writer, CLB_PART_CODE, CLB_OP_LABEL, &branch[2], 1);
    condition.id = branch[1];
    return condition;
}

static void clb_end_step(clb_spirv_writer *writer, clb_item unless)
{
    if (unless.is_constant)
        return;
    clb_spirv_put(writer, CLB_PART_CODE, CLB_OP_BRANCH, &unless.id, 1);
    clb_spirv_put(writer, CLB_PART_CODE, CLB_OP_LABEL, &unless.id, 1);
    writer->label = unless.id;
}

static clb_item clb_import_standard(clb_run *run)
{
    clb_item set = clb_private_number(run, 0);
    set.is_constant = false;
    set.id = clb_private_declare_named(run->writer, CLB_OP_EXT_INST_IMPORT,
                                       clb_slice("OpenCL.std", sizeof "OpenCL.std" - 1));
    return set;
}

static clb_item clb_space_step(clb_run *run, clb_item pointer)
{
    const clb_declaration_record *known =
        clb_is_pointer(pointer.type) ? clb_private_declaration_of(run->writer, pointer.type) : NULL;
    return clb_private_number(run, known ? known->literals[0] : UINT32_MAX);
}

clb_item clb_private_do_helper(clb_run *run, clb_helper helper)
{
    if (helper == CLB_HELPER_STD)
        return clb_import_standard(run);
    const clb_item first = clb_private_operand(run, 0);
    const clb_item last = clb_private_operand(run, run->operand_count - 1);
    switch (helper) {
    case CLB_HELPER_CONSTANT:
        return clb_known_as(run, CLB_ROLE_VALUE, first, last);
    case CLB_HELPER_LITERAL:
        return clb_known_as(run, CLB_ROLE_LITERAL, first, first);
    case CLB_HELPER_MASK:
        return clb_known_as(run, CLB_ROLE_MASK, first, first);
    case CLB_HELPER_FIT:
        return clb_fit(run, first, last);
    case CLB_HELPER_PICK:
        return clb_pick(run, first);
    case CLB_HELPER_EITHER:
        return run->writer->environment < 200 ? last : first;
    case CLB_HELPER_COUNT:
        return clb_private_number(run, first.type.width != 0 ? first.type.width : 1);
    case CLB_HELPER_SPACE:
        return clb_space_step(run, first);
    case CLB_HELPER_KNOWN:
        return clb_private_number(run, first.is_constant);
    case CLB_HELPER_ARGUMENT:
        return clb_argument_like(run, first);
    case CLB_HELPER_VARIABLE:
        return clb_variable_of_builtin(run, first, (uint32_t)last.bits);
    case CLB_HELPER_ALLOWS:
        return clb_private_number(run, run->writer->version >= first.bits);
    case CLB_HELPER_NEEDS:
        clb_need_version(run, (uint32_t)first.bits);
        return first;
    case CLB_HELPER_CAPABILITY:
        clb_declare_capability(run->writer, (uint32_t)first.bits);
        return first;
    case CLB_HELPER_UNLESS:
        return clb_unless_step(run, first);
    case CLB_HELPER_END:
        clb_end_step(run->writer, first);
        return first;
    case CLB_HELPER_RESULT:
        return run->result = first;
    default:
        return clb_type_step(run, helper, first);
    }
}
