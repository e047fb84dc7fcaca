/* The types and the hash of an overload's instruction. The loader builds the index with these same
 * functions. */
#ifndef CLB_SPIRV_FORMS_H
#define CLB_SPIRV_FORMS_H

#include "../types/type.h"
#include "ops.h"

/* The tables at one pointer width. */
typedef struct {
    const clb_tables *tables;
    const clb_spirv *spirv;
    const uint16_t *classes; /* every second one is this width's */
} clb_spirv_view;

static inline clb_spirv_view clb_spirv_view_of(const clb_tables *tables, const clb_spirv *spirv,
                                               unsigned pointer_bits)
{
    const clb_spirv_view view = {tables, spirv,
                                 CLB_ARRAY(spirv, uint16_t, classes) + (pointer_bits == 64)};
    return view;
}

static inline uint16_t clb_spirv_class(const clb_spirv_view *view, uint16_t base)
{
    return view->classes[2 * (size_t)base];
}

static inline const clb_form_record *clb_form_of(const clb_spirv *spirv, clb_name name,
                                                 uint32_t place)
{
    const uint32_t first = CLB_ARRAY(spirv, uint32_t, first_overloads)[name];
    return CLB_ARRAY(spirv, clb_form_record, forms) +
           CLB_ARRAY(spirv, uint16_t, overload_forms)[first + place];
}

static inline const clb_form_record *clb_form_for(const clb_tables *tables, const clb_spirv *spirv,
                                                  clb_overload overload)
{
    return clb_form_of(spirv, overload.name,
                       overload.opaque - clb_set_of(tables, overload.name)->first);
}

/* Where a form's steps start, or 0 if it has none. */
static inline uint32_t clb_first_token(const clb_spirv *spirv, const clb_form_record *form)
{
    return CLB_ARRAY(spirv, uint32_t,
                     first_tokens)[form - CLB_ARRAY(spirv, clb_form_record, forms)];
}

/* The same for the steps that make a constant of a type. */
static inline uint32_t clb_first_maker_token(const clb_spirv *spirv, clb_type type)
{
    const clb_maker_record *makers = CLB_ARRAY(spirv, clb_maker_record, constant_makers);
    for (uint32_t at = 0; at < spirv->constant_makers.count && type.flags == 0; at++) {
        if (makers[at].base == type.base)
            return makers[at].first_token;
    }
    return 0;
}

/* The result; the operands follow it. */
static inline const clb_operand_record *clb_result_of(const clb_spirv *spirv,
                                                      const clb_form_record *form)
{
    return CLB_ARRAY(spirv, clb_operand_record, operands) + form->result;
}

static inline uint32_t clb_variant_of(const clb_instruction *instruction)
{
    if (instruction->op == CLB_OP_EXT_INST)
        return instruction->extended;
    return instruction->op == CLB_OP_LOAD ? instruction->builtin : 0;
}

/* The operands, or the variable, decide these instructions' results. */
static inline bool clb_implies_result(uint32_t op)
{
    return op == CLB_OP_EXT_INST || op == CLB_OP_LOAD;
}

/* These saturate without the decoration. */
static inline bool clb_always_saturates(uint32_t op)
{
    return op == CLB_OP_SAT_CONVERT_S_TO_U || op == CLB_OP_SAT_CONVERT_U_TO_S;
}

static inline bool clb_has_known_value(unsigned kind)
{
    return kind >= CLB_OPERAND_SEMANTICS && kind <= CLB_OPERAND_LITERAL;
}

/* For a float, the integer of its size; and otherwise the base itself. */
uint16_t clb_private_integer_like(const clb_spirv_view *view, uint16_t base);

/* The type of an operand that is not simply an argument. */
clb_type clb_private_made_type(const clb_spirv_view *view, clb_overload overload,
                               const clb_form_record *form, const clb_operand_record *operand);

/* An operand's or the result's type, with its base still as OpenCL C has it. */
static inline clb_type clb_operand_type(const clb_spirv_view *view, clb_overload overload,
                                        const clb_form_record *form,
                                        const clb_operand_record *operand)
{
    if (operand->kind != CLB_OPERAND_ARGUMENT || (form->flags & CLB_FORM_AS_INTEGERS))
        return clb_private_made_type(view, overload, form, operand);
    if (operand->argument == CLB_AS_RETURNED)
        return clb_view_types(view->tables)[clb_return_index(view->tables, overload)];
    return clb_param_of(view->tables, overload.opaque, operand->argument);
}

/* A code is equal for types that SPIR-V cannot tell apart. The class is in its upper half. */
enum { CLB_CODE_CLASS_SHIFT = 16, CLB_CODE_QUALIFIERS = 0xff };

static inline uint32_t clb_type_code(const clb_spirv_view *view, clb_type type)
{
    const uint32_t width = type.width > 1 ? type.width : 0;
    const uint32_t access = type.access > CLB_ACCESS_READ_ONLY ? type.access & 3U : 0;
    const uint32_t pointer = clb_is_pointer(type) ? 0x80U | (type.space & 7U) << 4 : 0;
    return (uint32_t)clb_spirv_class(view, type.base) << CLB_CODE_CLASS_SHIFT | width << 8 |
           pointer | (type.flags & CLB_PIPE) | access;
}

/* The hash covers the result and two operands. An overload that leaves one of those types open is
 * filed with the first operand alone, or with none, and the others are then 0. */
enum { CLB_KEY_TYPES = 3 };

static inline uint32_t clb_spirv_hash(uint32_t op, uint32_t variant, uint32_t result,
                                      uint32_t first, uint32_t second)
{
    const uint64_t multiplier = UINT64_C(0x9e3779b97f4a7c15);
    uint64_t hash = ((uint64_t)(op << 16 ^ variant) << 32 | result) * multiplier;
    hash = (hash ^ hash >> 32 ^ ((uint64_t)first << 32 | second)) * multiplier;
    return (uint32_t)(((hash ^ hash >> 32) * multiplier) >> 32);
}

void clb_private_clear_instruction(clb_instruction *instruction);

/* Returns NULL if no overload has the instruction. */
const clb_opcode_record *clb_private_opcode(const clb_spirv *spirv, uint32_t op, uint32_t variant);

/* NULL if the data does not name it. */
const char *clb_private_op_name(const clb_spirv *spirv, uint32_t op);

/* Replaces an instruction by the one that it is read as. Returns false if there is none. */
bool clb_private_take_synonym(const clb_spirv *spirv, uint32_t *op, uint32_t *variant);

#endif
