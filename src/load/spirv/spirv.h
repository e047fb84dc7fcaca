/* What the files say of SPIR-V as a whole, and the instructions that follow from the facts. */
#ifndef LOAD_SPIRV_SPIRV_H
#define LOAD_SPIRV_SPIRV_H

#include "load/annotate/selector.h"
#include "load/model/spirv_store.h"

/* Makes the store on the first call. */
spirv_store *spirv_store_of(model *model);

/* Reads one list under `environment`. */
void read_environment(model *model, const node *key, const node *map);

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

static inline void put_fact(model *model, field_index field, size_t overload, const node *origin,
                            value_id value)
{
    store_fact(model->job, &model->facts, field, overload,
               statement_of(model->job, &model->facts, value, origin));
}

static inline uint32_t param_count_of(const model *model, size_t overload)
{
    return model->lists.items[model->overloads.items[overload].list].count;
}

/* ---- Capabilities ---- */

/* An instruction that spells a matching type needs the capability. */
typedef struct capability_rule {
    type_selector types;
    clb_text capability;
    bool is_for_key; /* from a file's own `capabilities`, so only for what has the key `spirv` */
} capability_rule;

enum { MAX_CAPABILITY_RULES = 128 };

typedef struct {
    uint64_t bits[MAX_CAPABILITY_RULES / 64];
} rule_set;

void read_capability_rule(model *model, const node *types, const node *capability);

/* The rules that each of the model's used types matches. */
rule_set *match_capability_rules(model *model);

/* Those that are stated of the overload and those of the rules, as words. */
clb_text all_capabilities(model *model, size_t overload, rule_set rules, bool is_image_function);

/* ---- The key `spirv`, and clb_note. `capabilities` is from all_capabilities. ---- */

/* The key takes any words, so it gives an instruction only if they all have numbers. */
void translate_spirv_key(model *model, size_t overload, clb_text capabilities);

void fill_note(model *model, size_t overload, clb_text capabilities);

/* ---- Forms ---- */

/* Adds the form of an overload's instruction, and returns its number, or 0 after an error. */
uint16_t add_form(model *model, size_t overload);

/* Adds the result and the operands that an overload's facts describe, and completes the form.
 * Returns false after an error. */
bool add_operands(model *model, size_t overload, clb_form_record *form);

#endif
