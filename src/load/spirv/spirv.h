/* What the files say of SPIR-V as a whole, and the instructions that follow from the facts. */
#ifndef LOAD_SPIRV_SPIRV_H
#define LOAD_SPIRV_SPIRV_H

#include "load/annotate/selector.h"
#include "load/model/spirv_store.h"

/* A mask of these rules fits in 32 bits. */
enum { MAX_CAPABILITY_RULES = 32 };

/* An instruction that spells a matching type needs the capability. */
typedef struct capability_rule {
    type_selector types;
    clb_text capability;
} capability_rule;

/* Makes the store on the first call. */
spirv_store *spirv_store_of(model *model);

/* Reads one list under `environment`. */
void read_environment(model *model, const node *key, const node *map);

/* The facts that a form is made from. All that follow CLB_FACT_OP's, up to the capabilities. */
enum { FORM_FIELDS = FIELD_CAPABILITIES - FIELD_OP };

/* Adds the form of an overload's instruction, and returns its number, or 0 after an error. */
uint16_t add_form(model *model, size_t overload);

/* Adds the result and the operands that an overload's facts describe, and completes the form.
 * Returns false after an error. */
bool add_operands(model *model, size_t overload, clb_form_record *form);

/* Tables hold SPIR-V's numbers in 16 bits. */
uint16_t spirv_number(model *model, const node *origin, uint32_t number);

static inline fact_value fact_value_of(const model *model, field_index field, size_t overload)
{
    return value_of(&model->facts, stated(&model->facts, field, overload));
}

/* NULL if the fact is not stated. */
static inline const node *fact_origin(const model *model, field_index field, size_t overload)
{
    return model->facts.statements.items[stated(&model->facts, field, overload)].origin;
}

#endif
