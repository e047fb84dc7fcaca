/* From the facts of an instruction to its form: the numbers that the runtime works with. */
#include "clb/spirv/forms.h"
#include "spirv.h"

/* Returns whether the fact is stated. */
static bool take_number(model *model, field_index field, size_t overload, uint16_t *number)
{
    const fact_value value = fact_value_of(model, field, overload);
    if (value.count > 0)
        *number = spirv_number(model, fact_origin(model, field, overload), *value.numbers);
    return value.count > 0;
}

static bool is_true(const model *model, field_index field, size_t overload)
{
    const fact_value value = fact_value_of(model, field, overload);
    return value.count > 0 && *value.numbers != 0;
}

static void take_variant(model *model, field_index field, size_t overload, uint16_t op,
                         clb_form_record *form)
{
    const bool is_stated = take_number(model, field, overload, &form->variant);
    if (is_stated != (form->op == op))
        report(model->job, CLB_CODE_FORM, fact_origin(model, FIELD_OP, overload)->at,
               "'%s' goes with the op %s, and with no other",
               clb_fact_describe(key_of_field(field)).name,
               op == CLB_OP_LOAD ? "OpLoad" : "OpExtInst");
}

/* OpenCL.std takes its rounding as an operand, and not as a decoration. */
static void take_decorations(model *model, size_t overload, clb_form_record *form)
{
    if (form->op != CLB_OP_EXT_INST &&
        take_number(model, FIELD_OP_ROUNDING, overload, &form->rounding))
        form->flags |= CLB_FORM_ROUNDED;
    if (take_number(model, FIELD_OP_COMPONENT, overload, &form->component))
        form->flags |= CLB_FORM_COMPONENT;
    if (is_true(model, FIELD_OP_SATURATED, overload) && !clb_always_saturates(form->op))
        form->flags |= CLB_FORM_SATURATED;
    if (is_true(model, FIELD_OP_ORDINARY, overload))
        form->flags |= CLB_FORM_ORDINARY;
}

static void add_to_opcode(model *model, size_t overload, const clb_form_record *form)
{
    spirv_store *store = model->spirv;
    const uint16_t key[] = {form->op, form->variant};
    const uint32_t place = map_intern(model->job, &store->opcodes, BYTES(key));
    if (place == store->arrays.opcodes.count) {
        clb_opcode_record added = {.op = form->op, .variant = form->variant};
        added.op_name = add_spirv_text(model, fact_value_of(model, FIELD_OP, overload).text);
        const field_index variant = form->op == CLB_OP_LOAD ? FIELD_OP_BUILTIN : FIELD_EXTENDED;
        added.variant_name = add_spirv_text(model, fact_value_of(model, variant, overload).text);
        APPEND(model->job, store->arrays.opcodes, added);
    }
    clb_opcode_record *opcode = &store->arrays.opcodes.items[place];
    opcode->flags |= (uint8_t)form->flags;
    opcode->has_result |= form->op == CLB_OP_EXT_INST || !returns_void(model, overload);
    for (unsigned index = 0; index < form->count; index++) {
        if (store->arrays.operands.items[form->result + 1 + index].kind != CLB_OPERAND_LITERAL)
            opcode->ids |= (uint16_t)(1U << index);
    }
}

/* Returns false after an error. */
static bool take_instruction(model *model, size_t overload, clb_form_record *form)
{
    take_number(model, FIELD_OP, overload, &form->op);
    take_variant(model, FIELD_EXTENDED, overload, CLB_OP_EXT_INST, form);
    take_variant(model, FIELD_OP_BUILTIN, overload, CLB_OP_LOAD, form);
    take_decorations(model, overload, form);
    const node *version = fact_origin(model, FIELD_OP_VERSION, overload);
    if (version &&
        !read_spirv_version(fact_value_of(model, FIELD_OP_VERSION, overload).text, &(uint32_t){0}))
        report(model->job, CLB_CODE_FORM, version->at, "a version of SPIR-V is written like 1.3");
    if (!add_operands(model, overload, form))
        return false;
    add_to_opcode(model, overload, form);
    return true;
}

uint16_t add_form(model *model, size_t overload)
{
    spirv_arrays *arrays = &model->spirv->arrays;
    const node *op = fact_origin(model, FIELD_OP, overload);
    clb_form_record form = {.flags = op ? 0 : CLB_FORM_UNDESCRIBED | CLB_FORM_ONLY_STEPS};
    if (op && !take_instruction(model, overload, &form))
        return 0;
    APPEND(model->job, arrays->first_tokens, 0);
    APPEND(model->job, arrays->forms, form);
    return spirv_number(model, op ? op : fact_origin(model, FIELD_STEPS, overload),
                        (uint32_t)arrays->forms.count - 1);
}
