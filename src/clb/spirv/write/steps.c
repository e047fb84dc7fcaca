/* Following an overload's steps. What can be worked out from constants makes no instruction. */
#include "write.h"

clb_item clb_private_number(const clb_run *run, uint64_t bits)
{
    clb_item number = clb_item_of(CLB_ROLE_VALUE, run->uint_type);
    number.is_constant = true;
    number.bits = bits;
    return number;
}

static clb_item clb_argument_at(clb_run *run, size_t index)
{
    if (index < run->param_count)
        return run->params[index];
    if (index >= run->count) {
        clb_refuse_run(run, CLB_WRITE_BAD_ARGUMENTS);
        return clb_private_number(run, 0);
    }
    const clb_spirv_value *given = &run->args[index];
    const clb_type type = *clb_checked(run->writer->opaque.profile->tables, &given->type);
    const bool has_type = type.base != CLB_BASE_OTHER || given->type_id != 0;
    const clb_item item = {given->id,   given->type_id,     has_type ? type : run->uint_type,
                           given->bits, given->is_constant, CLB_ROLE_VALUE};
    return item;
}

clb_item clb_private_operand(clb_run *run, size_t index)
{
    const uint32_t value = run->values[index];
    switch (run->kinds[index]) {
    case CLB_TOKEN_STEP:
        return run->made[value];
    case CLB_TOKEN_ARGUMENT:
        return clb_argument_at(run, value);
    case CLB_TOKEN_RETURNED:
        return run->returned;
    case CLB_TOKEN_TYPE:
        return clb_item_of(CLB_ROLE_TYPE, clb_token_type(value));
    default: {
        clb_item number = clb_private_number(run, (uint64_t)(int64_t)(int32_t)value);
        number.role = run->kinds[index] == CLB_TOKEN_LITERAL ? CLB_ROLE_LITERAL : CLB_ROLE_VALUE;
        return number;
    }
    }
}

uint32_t clb_private_type_for(clb_run *run, clb_item item)
{
    const uint32_t id =
        item.type_id != 0 ? item.type_id : clb_spirv_type_id(run->writer, item.type);
    if (id == 0)
        clb_refuse_run(run, CLB_WRITE_NEEDS_TYPE);
    return id;
}

uint32_t clb_private_word_for(clb_run *run, clb_item item)
{
    if (item.role != CLB_ROLE_VALUE)
        return item.role == CLB_ROLE_TYPE ? clb_private_type_for(run, item) : (uint32_t)item.bits;
    if (item.id == 0 && item.is_constant)
        item.id = clb_private_plain_constant(run->writer, item.type,
                                             clb_private_type_for(run, item), item.bits);
    if (item.id == 0)
        clb_refuse_run(run, CLB_WRITE_BAD_ARGUMENTS);
    return item.id;
}

static clb_item clb_value_like(clb_item typed, uint32_t id)
{
    const clb_item value = {id, typed.type_id, typed.type, 0, false, CLB_ROLE_VALUE};
    return value;
}

clb_item clb_private_compute(clb_run *run, uint32_t op, clb_item typed, const uint32_t *operands,
                             size_t count)
{
    clb_spirv_writer *writer = run->writer;
    typed.type_id = clb_private_type_for(run, typed);
    const uint32_t head[] = {typed.type_id, writer->next_id++};
    const size_t start = writer->parts[CLB_PART_CODE].count;
    clb_spirv_put(writer, CLB_PART_CODE, op, head, 2);
    clb_spirv_add_words(writer, CLB_PART_CODE, start, operands, count);
    return clb_value_like(typed, head[1]);
}

/* Returns whether the result is known without the instruction. */
static bool clb_fold(clb_run *run, uint32_t op, clb_item *result)
{
    if (run->operand_count < 2)
        return false;
    const clb_item typed = clb_private_operand(run, 0);
    const clb_item left = clb_private_operand(run, 1);
    *result = left;
    if (op == CLB_OP_BITCAST || op == CLB_OP_COMPOSITE_EXTRACT)
        return clb_private_type_for(run, typed) == clb_private_type_for(run, left);
    if (!left.is_constant || run->operand_count < 3)
        return false;
    if (op == CLB_OP_SELECT && run->operand_count == 4) {
        *result = clb_private_operand(run, left.bits != 0 ? 2 : 3);
        return true;
    }
    const clb_item right = clb_private_operand(run, 2);
    *result = clb_value_like(typed, 0);
    result->is_constant = true;
    if (op == CLB_OP_U_LESS_THAN)
        result->bits = left.bits < right.bits;
    else
        result->bits = op == CLB_OP_BITWISE_OR ? left.bits | right.bits : left.bits & right.bits;
    return right.is_constant &&
           (op == CLB_OP_U_LESS_THAN || op == CLB_OP_BITWISE_OR || op == CLB_OP_BITWISE_AND);
}

/* An instruction has a result if its first operand is a type, unless it declares a type. */
static clb_item clb_do_instruction(clb_run *run, clb_token_kind kind, uint32_t op)
{
    clb_spirv_writer *writer = run->writer;
    const bool has_rest =
        run->operand_count > 0 && run->kinds[run->operand_count - 1] == CLB_TOKEN_REST;
    run->operand_count -= has_rest;
    clb_item made = run->operand_count > 0 ? clb_private_operand(run, 0) : run->returned;
    const bool is_typed =
        run->operand_count > 0 && made.role == CLB_ROLE_TYPE && kind != CLB_TOKEN_TYPE_OP;
    clb_item folded;
    if (is_typed && clb_fold(run, op, &folded))
        return folded;

    uint32_t words[CLB_MAX_STEP_OPERANDS];
    size_t count = 0;
    for (size_t index = is_typed; index < run->operand_count; index++) {
        const clb_item operand = clb_private_operand(run, index);
        if (operand.role != CLB_ROLE_MASK || operand.bits != 0)
            words[count++] = clb_private_word_for(run, operand);
    }
    if (kind == CLB_TOKEN_TYPE_OP) {
        const clb_type unnamed = {CLB_BASE_OTHER, 0, 0, 0, 0, 0};
        made = clb_item_of(CLB_ROLE_TYPE, unnamed);
        made.type_id = clb_private_declare(writer, op, 0, words, count);
        return made;
    }
    if (kind == CLB_TOKEN_CONSTANT_OP)
        return clb_value_like(
            made, clb_private_declare(writer, op, clb_private_type_for(run, made), words, count));
    const clb_part part = op == CLB_OP_DECORATE ? CLB_PART_DECORATIONS : CLB_PART_CODE;
    const size_t start = writer->parts[part].count;
    if (is_typed)
        made = clb_private_compute(run, op, made, words, count);
    else
        clb_spirv_put(writer, part, op, words, count);
    for (size_t index = run->fixed_count; has_rest && index < run->count; index++) {
        const uint32_t word = clb_private_word_for(run, clb_argument_at(run, index));
        clb_spirv_add_words(writer, part, start, &word, 1);
    }
    return made;
}

void clb_private_follow(clb_run *run, uint32_t first)
{
    const clb_spirv *spirv = run->writer->opaque.objects->spirv;
    run->kinds = CLB_ARRAY(spirv, uint8_t, token_kinds) + first;
    run->values = CLB_ARRAY(spirv, uint32_t, token_values) + first;
    size_t skipped_from = CLB_MAX_STEPS; /* an `unless` whose condition is known to hold */
    for (size_t step = 0; *run->kinds != CLB_TOKEN_END && run->status == CLB_WRITTEN; step++) {
        const clb_token_kind kind = (clb_token_kind)*run->kinds++;
        const uint32_t value = *run->values++;
        size_t count = 0;
        while (run->kinds[count] >= CLB_TOKEN_STEP)
            count++;
        run->operand_count = count;
        if (skipped_from != CLB_MAX_STEPS) {
            if (kind == CLB_TOKEN_HELPER && value == CLB_HELPER_END && *run->values == skipped_from)
                skipped_from = CLB_MAX_STEPS;
        } else if (kind == CLB_TOKEN_HELPER) {
            run->made[step] = clb_private_do_helper(run, (clb_helper)value);
            if (value == CLB_HELPER_UNLESS && run->made[step].is_constant && run->made[step].bits)
                skipped_from = step;
        } else {
            run->made[step] = clb_do_instruction(run, kind, value);
        }
        run->kinds += count;
        run->values += count;
    }
}
