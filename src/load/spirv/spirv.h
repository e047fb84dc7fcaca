/* What the files say of SPIR-V as a whole, and the instructions that follow from the facts. */
#ifndef LOAD_SPIRV_SPIRV_H
#define LOAD_SPIRV_SPIRV_H

#include "load/annotate/annotate.h"
#include "load/model/spirv_store.h"

/* Makes the store on the first call. */
spirv_store *spirv_store_of(model *model);

/* Reads one list under `environment`. */
void read_environment(model *model, const node *key, const node *map);

/* Returns where the name starts in the object's text. */
uint32_t add_spirv_text(model *model, clb_text name);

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

static inline bool returns_void(const model *model, size_t overload)
{
    const clb_type returned = model->types.items[model->overloads.items[overload].returns].type;
    return returned.flags == 0 && model->bases.items[returned.base].record.kind == CLB_KIND_VOID;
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

/* Packs what the rules say of each base, width, space and access, for the writer. */
void add_type_needs(model *model);

/* Those that are stated of the overload and those of the rules, as words. */
clb_text all_capabilities(model *model, size_t overload, rule_set rules, bool is_image_function);

/* ---- The key `spirv`, and clb_note. `capabilities` is from all_capabilities. ---- */

/* The key takes any words, so it gives an instruction only if they all have numbers. */
void translate_spirv_key(model *model, size_t overload, clb_text capabilities);

void fill_note(model *model, size_t overload, clb_text capabilities);

/* ---- Forms ---- */

/* Adds the form of an overload's instruction, and returns its number, or 0 after an
 * error. */
uint16_t add_form(model *model, size_t overload);

/* Adds the result and the operands that an overload's facts describe, and completes the form.
 * Returns false after an error. */
bool add_operands(model *model, size_t overload, clb_form_record *form);

/* The word that an operand made from an argument is written with, less its number. */
const char *operand_stem(const clb_operand_record *operand);

/* ---- Steps ---- */

enum { MAX_STEP_DEPTH = 64 };

/* A word and its operands. With a meaning it is a definition, and the operands are its parameters.
 */
typedef struct phrase {
    clb_text word;
    const struct phrase *operands, *meaning;
    const struct phrase *next; /* operand, or item */
    const node *origin;
} phrase;

/* Returns the first item, or NULL after an error. The text must last. */
const phrase *read_phrases(model *model, const node *origin, const char *text);

/* Reads one entry under `steps` in the section `spirv`. */
void read_definition(model *model, const node *head, const node *meaning);

static inline const phrase *section_definition(const model *model, clb_text word)
{
    const map_entry *entry = map_find(&model->spirv->definition_names, 0, word);
    return entry ? model->spirv->definitions.items[entry->value] : NULL;
}

/* "1.3" is 0x10300. These return false for any other kind of word. */
bool read_spirv_version(clb_text word, uint32_t *version);
bool read_step_number(clb_text word, uint32_t *number);

typedef struct {
    const phrase *derived; /* from the instruction; or NULL */
    const phrase *written; /* by the file; or NULL */
    uint32_t argument_count;
    bool has_result;

    /* An instruction may ask for a word or an argument that is not there. That is an error only
     * where its own file gives steps. Elsewhere it leaves the overload without any. */
    bool is_strict;

    /* Only to find errors. Any argument is there, and may stand for a type. */
    bool is_trial;
} step_request;

/* Returns where the steps start among the tokens, or 0 if there are none. */
uint32_t add_steps(model *model, step_request request);

/* Adds the steps that files give for overloads and for constants, and checks each defined word. */
void add_written_steps(model *model);

#endif
