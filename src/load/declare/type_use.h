/* The types that prototypes spell. */
#ifndef LOAD_DECLARE_TYPE_USE_H
#define LOAD_DECLARE_TYPE_USE_H

#include "load/template/scope.h"

typedef struct {
    const node *origin;
    const scope *scope;
    uint16_t waived;         /* the base whose gate a pointer to it does without, or 0 */
    clb_space default_space; /* for a pointer that names none */
} prototype_context;

/* All of a context that changes what a text means. */
static inline uint32_t context_tag(const prototype_context *context)
{
    return (uint32_t)context->default_space | (uint32_t)context->waived << 8;
}

typedef struct spelled_type {
    const char *name; /* a parameter's; not ended by a NUL */
    gate_id gate;
    uint16_t type;
    uint8_t name_length;
    bool has_default_space;
} spelled_type;

/* These return an index into model.spelled plus 1. They report what is wrong, and then return 0. */
uint32_t read_return_type(model *model, const prototype_context *context, clb_text text);
uint32_t read_parameter(model *model, const prototype_context *context, clb_text text);

/* Makes no check of where the type may stand. `name` gets a parameter's. */
bool parse_type(model *model, const prototype_context *context, clb_text text, clb_type *type,
                clb_text *name);

/* Finds a type by its bare name. Reports if there is none, and then returns CLB_BASE_OTHER. */
uint16_t expect_base(model *model, const node *origin, clb_text name);

/* Numbers a type, and works out its gates. */
uint16_t use_type(model *model, clb_type type, place at);

#endif
