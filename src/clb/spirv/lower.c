/* From an overload to its SPIR-V instruction. */
#include "forms.h"

bool clb_spirv_type(const clb_spirv *spirv, uint32_t op, const uint32_t *literals, size_t count,
                    clb_type *type)
{
    for (uint32_t index = 0; spirv && index < spirv->declarations.count; index++) {
        const clb_declaration_record *known =
            CLB_ARRAY(spirv, clb_declaration_record, declarations) + index;
        bool is_same = known->op == op && known->count == count;
        for (size_t at = 0; is_same && at < count; at++)
            is_same = known->literals[at] == literals[at];
        if (is_same) {
            const clb_type found = {known->base,           0,
                                    (uint8_t)known->space, (uint8_t)known->access,
                                    (uint8_t)known->flags, 0};
            *type = found;
            return true;
        }
    }
    return false;
}

uint16_t clb_private_integer_like(const clb_spirv_view *view, uint16_t base)
{
    const clb_base_record *held = &clb_view_bases(view->tables)[clb_spirv_class(view, base)];
    const uint32_t literals[] = {held->bits, 0};
    clb_type integer;
    if (held->kind == CLB_KIND_FLOAT &&
        clb_spirv_type(view->spirv, CLB_OP_TYPE_INT, literals, 2, &integer))
        return integer.base;
    return base;
}

clb_type clb_private_made_type(const clb_spirv_view *view, clb_overload overload,
                               const clb_form_record *form, const clb_operand_record *operand)
{
    const clb_tables *tables = view->tables;
    clb_type type = {operand->base, 0, 0, 0, 0, 0};
    if (operand->argument == CLB_NO_ARGUMENT || operand->kind == CLB_OPERAND_CONVERTED)
        return type;
    const clb_type returned = clb_view_types(tables)[clb_return_index(tables, overload)];
    type = operand->argument == CLB_AS_RETURNED
               ? returned
               : clb_param_of(tables, overload.opaque, operand->argument);
    if (operand->base != CLB_BASE_OTHER)
        type.base = operand->base;
    if (operand->width != 0)
        type.width = operand->width == CLB_AS_RETURNED ? returned.width : (uint8_t)operand->width;
    if (operand->kind == CLB_OPERAND_LOADED || operand->kind == CLB_OPERAND_GATHERED)
        type.flags = type.space = 0;
    if (form->flags & CLB_FORM_AS_INTEGERS)
        type.base = clb_private_integer_like(view, type.base);
    return type;
}

static inline clb_type clb_as_spirv_has(const clb_profile *profile, const clb_spirv_view *view,
                                        clb_type type)
{
    if (clb_is_pointer(type) && type.space == CLB_SPACE_DEFAULT)
        type = clb_type_canonical(profile, type);
    const uint16_t signless = clb_spirv_class(view, type.base);
    type.base = signless != CLB_BASE_OTHER ? signless : type.base;
    type.flags &= CLB_POINTER | CLB_PIPE;
    return type;
}

static void clb_copy_form(const clb_form_record *form, clb_instruction *instruction)
{
    instruction->op = form->op;
    instruction->extended = form->op == CLB_OP_EXT_INST ? form->variant : 0;
    instruction->builtin = form->op == CLB_OP_LOAD ? form->variant : 0;
    instruction->rounding = form->rounding;
    instruction->component = form->component;
    instruction->has_rounding = (form->flags & CLB_FORM_ROUNDED) != 0;
    instruction->has_component = (form->flags & CLB_FORM_COMPONENT) != 0;
    instruction->saturated = (form->flags & CLB_FORM_SATURATED) != 0;
    instruction->ordinary = (form->flags & CLB_FORM_ORDINARY) != 0;
    instruction->variadic = (form->flags & CLB_FORM_VARIADIC) != 0;
    instruction->partial = false;
    instruction->count = form->count;
    for (size_t at = 0; at < sizeof instruction->reserved; at++)
        instruction->reserved[at] = 0;
}

bool clb_spirv_lower(const clb_profile *profile, const clb_spirv *spirv, clb_overload overload,
                     clb_instruction *instruction)
{
    if (!CLB_BELONGS(spirv, profile->tables))
        return false;
    const clb_spirv_view view =
        clb_spirv_view_of(profile->tables, spirv, profile->opaque.pointer_bits);
    const clb_form_record *form = clb_form_for(profile->tables, spirv, overload);
    if (form == CLB_ARRAY(spirv, clb_form_record, forms) || (form->flags & CLB_FORM_ONLY_STEPS))
        return false;
    clb_copy_form(form, instruction);
    const clb_operand_record *record = clb_result_of(spirv, form);
    instruction->result =
        clb_as_spirv_has(profile, &view, clb_operand_type(&view, overload, form, record));
    for (size_t index = 0; index < form->count; index++) {
        clb_spirv_operand *operand = &instruction->operands[index];
        record++;
        operand->type =
            clb_as_spirv_has(profile, &view, clb_operand_type(&view, overload, form, record));
        operand->value = record->value;
        operand->kind = (uint8_t)record->kind;
        operand->argument = record->argument == CLB_NO_ARGUMENT ? 0 : (uint8_t)record->argument;
        operand->reserved = 0;
    }
    return true;
}
