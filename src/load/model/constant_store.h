/* The constants and macros that the files declare, and what they say of sizes and headers. */
#ifndef LOAD_MODEL_CONSTANT_STORE_H
#define LOAD_MODEL_CONSTANT_STORE_H

#include "model.h"

typedef struct {
    clb_definition defined; /* less its gates */
    gate_id gate, header_gate;
    uint32_t kept;     /* where the two gates are in model.kept_gates */
    uint32_t previous; /* the definition of this name before it, plus 1 */
    place at;
} definition;

typedef struct {
    clb_text name;
    clb_member_record record; /* less its name */
} struct_member;

/* The tags of constant_store.properties, whose keys are the names of types or targets. */
typedef enum {
    PROPERTY_ARGUMENT_ONLY,
    PROPERTY_HAS_MEMBERS,
    PROPERTY_HEADER_GATE, /* where it is in model.kept_gates */
    PROPERTY_NARROW_SPACES,
    PROPERTY_VECTOR_ALIGNMENT
} property;

typedef struct constant_store {
    VECTOR(definition) definitions;
    map names;                    /* to the last definition, plus 1 */
    VECTOR(definition) displaced; /* left out, since an overlay has the name */
    map displaced_names;
    VECTOR(struct_member) members;
    map properties;
    buffer header_text;
    VECTOR(const char *) reserved; /* patterns of names that Clang keeps for itself */
} constant_store;

static inline constant_store *constants_of(model *model)
{
    if (!model->constants)
        model->constants = NEW(model->job, constant_store, 1);
    return model->constants;
}

/* NULL if the name has none. It moves when another definition is added. */
static inline const definition *last_definition(const model *model, clb_text name)
{
    const map_entry *entry = model->constants ? map_find(&model->constants->names, 0, name) : NULL;
    return entry ? &model->constants->definitions.items[entry->value - 1] : NULL;
}

/* The same for a value or a step that mentions a constant, which an overlay must not break by
 * taking the name. */
static inline const definition *mentioned_definition(const model *model, clb_text name)
{
    const definition *found = last_definition(model, name);
    const map_entry *displaced =
        model->constants ? map_find(&model->constants->displaced_names, 0, name) : NULL;
    if (!displaced || (found && found->defined.constant != CLB_VARIABLE))
        return found;
    return &model->constants->displaced.items[displaced->value];
}

/* Asks for a gate to be in the tables. Returns where it is in model.kept_gates. */
static inline uint32_t keep_gate(model *model, gate_id gate)
{
    APPEND(model->job, model->kept_gates, gate);
    return (uint32_t)model->kept_gates.count - 1;
}

#endif
