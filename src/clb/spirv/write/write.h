/* What the parts of the SPIR-V writer share. */
#ifndef CLB_SPIRV_WRITE_H
#define CLB_SPIRV_WRITE_H

#include "../../facts/facts.h"
#include "../forms.h"
#include "clbuiltins/spirv_writer.h"

enum { CLB_SPV_MAX_ELEMENTS = 16 };

static inline void clb_append_word(clb_words *part, uint32_t word)
{
    if (part->count < part->capacity)
        part->words[part->count] = word;
    part->count++;
}

static inline clb_spirv_view clb_view_for(const clb_spirv_writer *writer)
{
    const clb_profile *profile = writer->opaque.profile;
    return clb_spirv_view_of(profile->tables, writer->opaque.objects->spirv,
                             profile->opaque.pointer_bits);
}

/* False if an object that the writer reads is absent, or from another load than the tables. Only a
 * struct needs the constants, so they may be absent. */
static inline bool clb_has_objects(const clb_spirv_writer *writer)
{
    const clb_objects *objects = writer->opaque.objects;
    const clb_tables *tables = writer->opaque.profile->tables;
    return objects && CLB_BELONGS(objects->spirv, tables) &&
           (!objects->constants || CLB_BELONGS(objects->constants, tables)) &&
           clb_has_facts(tables, objects->instructions, CLB_GROUP_INSTRUCTIONS) &&
           clb_has_facts(tables, objects->calls, CLB_GROUP_CALLS);
}

/* ---- The module ---- */

/* Finds the index's word for a declaration, which is 0 until the caller sets it. A full index gives
 * `spare`. */
uint32_t *clb_private_index_entry(clb_spirv_writer *writer, const clb_spirv_declaration *key,
                                  uint32_t *spare);

uint32_t clb_private_declare(clb_spirv_writer *writer, uint32_t op, uint32_t type,
                             const uint32_t *operands, size_t count);

/* Declares an extension or an import. */
uint32_t clb_private_declare_named(clb_spirv_writer *writer, uint32_t op, clb_text name);

static inline void clb_declare_capability(clb_spirv_writer *writer, uint32_t capability)
{
    clb_private_declare(writer, CLB_OP_CAPABILITY, 0, &capability, 1);
}

bool clb_private_is_full(const clb_spirv_writer *writer);

/* ---- Types and constants ---- */

/* The type that `op` declares: void or bool if `bits` is 0, and otherwise an integer. */
clb_type clb_private_scalar_type(const clb_spirv_writer *writer, uint32_t op, uint32_t bits);

/* NULL if the data does not declare the type. That of a pointer is its address space's. */
const clb_declaration_record *clb_private_declaration_of(const clb_spirv_writer *writer,
                                                         clb_type type);

/* Declares the capabilities of a canonical type, less those of the types inside it. */
void clb_private_type_capabilities(clb_spirv_writer *writer, clb_type type, bool is_pointee);

/* A number, or a null. Returns 0 if the type cannot have the bits. */
uint32_t clb_private_plain_constant(clb_spirv_writer *writer, clb_type type, uint32_t type_id,
                                    uint64_t bits);

/* ---- Steps ---- */

/* A mask is a literal that is left out if it is 0. */
typedef enum { CLB_ROLE_VALUE, CLB_ROLE_LITERAL, CLB_ROLE_MASK, CLB_ROLE_TYPE } clb_role;

/* What a step takes and gives. A type or a constant is declared only once an instruction uses it.
 */
typedef struct {
    uint32_t id, type_id;
    clb_type type;
    uint64_t bits;
    bool is_constant;
    uint8_t role;
} clb_item;

/* One call's steps while they are followed. */
typedef struct {
    clb_spirv_writer *writer;
    clb_write_status status; /* the first refusal */
    const clb_spirv_value *args;
    size_t count, fixed_count;       /* the arguments after the fixed ones are `rest` */
    clb_item params[CLB_MAX_PARAMS]; /* the arguments that have parameters */
    size_t param_count;
    clb_type uint_type;
    clb_item returned, result;
    clb_item made[CLB_MAX_STEPS];
    const uint8_t *kinds; /* of the present step's operands */
    const uint32_t *values;
    size_t operand_count;
} clb_run;

static inline void clb_refuse_run(clb_run *run, clb_write_status status)
{
    if (run->status == CLB_WRITTEN)
        run->status = status;
}

static inline clb_item clb_item_of(clb_role role, clb_type type)
{
    const clb_item item = {0, 0, type, 0, false, (uint8_t)role};
    return item;
}

/* Follows the steps that start at `first`, until they end or one refuses. */
void clb_private_follow(clb_run *run, uint32_t first);

clb_item clb_private_operand(clb_run *run, size_t index);

/* A constant `uint`. */
clb_item clb_private_number(const clb_run *run, uint64_t bits);

/* The word that stands for an item in an instruction, and the id of an item's type. */
uint32_t clb_private_word_for(clb_run *run, clb_item item);
uint32_t clb_private_type_for(clb_run *run, clb_item item);

/* Appends an instruction whose result has the type of `typed`. */
clb_item clb_private_compute(clb_run *run, uint32_t op, clb_item typed, const uint32_t *operands,
                             size_t count);

/* Does a step that is no instruction of SPIR-V. */
clb_item clb_private_do_helper(clb_run *run, clb_helper helper);

#endif
