/* Which overloads a SPIR-V instruction stands for. */
#include "symbols.h"

chosen_operands operands_chosen_by(const session *session, clb_overload overload)
{
    chosen_operands chosen = {0};
    clb_instruction own;
    const bool has_own = clb_spirv_lower(&session->profile, session->library.spirv, overload, &own);
    for (size_t at = 0; has_own && at < own.count; at++) {
        chosen.scopes |= (uint32_t)(own.operands[at].kind == CLB_OPERAND_SCOPE) << at;
        chosen.orders |= (uint32_t)(own.operands[at].kind == CLB_OPERAND_ORDER) << at;
    }
    return chosen;
}

/* An instruction takes a global pointer even where OpenCL C has only the generic overload. */
static void add_generic_twin(const session *session, clb_overload overload, overload_list *all)
{
    const clb_tables *tables = session->profile.tables;
    const size_t count = clb_describe(tables, overload).param_count;
    clb_type params[CLB_MAX_PARAMS];
    bool has_named_space = false;
    for (size_t index = 0; index < count; index++) {
        clb_type *param = &params[index];
        *param = clb_param(tables, overload, index);
        if ((param->flags & CLB_POINTER) && param->space != CLB_SPACE_CONSTANT &&
            param->space != CLB_SPACE_GENERIC) {
            param->space = CLB_SPACE_GENERIC;
            has_named_space = true;
        }
    }
    const clb_text name = clb_name_text(tables, overload.name);
    clb_overload twin;
    const clb_status status = has_named_space ? clb_match(&session->profile, name.data, name.length,
                                                          params, count, CLB_MATCH_EXACT, &twin)
                                              : CLB_NO_MATCH;
    if (status != CLB_OK && status != CLB_DISABLED)
        return;
    for (size_t index = 0; index < all->count; index++) {
        if (all->items[index].name == twin.name && all->items[index].opaque == twin.opaque)
            return;
    }
    APPEND(session->job, *all, twin);
}

/* An overload that has just these orders and scopes is likelier than one that takes any. */
symbol_match identify_instruction(const session *session, const clb_instruction *instruction)
{
    const clb_profile *profile = &session->profile;
    const clb_spirv *spirv = session->library.spirv;
    const size_t count = clb_spirv_raise_all(profile, spirv, instruction, NULL, 0);
    clb_overload *fits = NEW(session->job, clb_overload, count);
    clb_spirv_raise_all(profile, spirv, instruction, fits, count);
    symbol_match match = {.status = count > 0 ? CLB_OK : CLB_UNKNOWN, .instruction = instruction};
    for (int takes_any = 0; takes_any <= 1; takes_any++) {
        for (size_t index = 0; index < count; index++) {
            const chosen_operands chosen = operands_chosen_by(session, fits[index]);
            if (((chosen.scopes | chosen.orders) != 0) == takes_any)
                APPEND(session->job, match.overloads, fits[index]);
        }
    }
    for (size_t index = 0; index < count && instruction->count > 0; index++)
        add_generic_twin(session, fits[index], &match.overloads);
    return match;
}

symbol_match identify_with_constants(const session *session, const clb_instruction *instruction,
                                     const constant_args *args)
{
    clb_instruction *exact = NEW(session->job, clb_instruction, 1);
    *exact = *instruction;
    for (size_t at = 0; at < exact->count; at++) {
        if (args->known >> at & 1) {
            exact->operands[at].kind = CLB_OPERAND_CONSTANT;
            exact->operands[at].value = args->values[at];
        }
    }
    return identify_instruction(session, exact);
}
