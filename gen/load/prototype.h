/* Reading a prototype whose holes have been filled. */
#ifndef LOAD_PROTOTYPE_H
#define LOAD_PROTOTYPE_H

#include "model.h"

typedef struct {
    const node *origin;
    uint16_t waived;         /* the base whose gate a pointer to it does without, or 0 */
    clb_space default_space; /* for a pointer that names none */
} prototype_context;

typedef struct {
    uint32_t name, list;
    uint16_t returns;
    gate_id gate; /* what its types need */
    bool has_placeholder, has_default_space;
} prototype;

/* Reports all that is wrong, and then returns false. */
bool parse_prototype(model *model, const prototype_context *context, clb_text text,
                     prototype *read);

/* `name` may be NULL. */
bool parse_type(model *model, const node *origin, clb_text text, clb_type *type, clb_text *name);

/* Numbers a type, and works out its gates. */
uint16_t use_type(model *model, clb_type type, place at);

void report_unknown_type(model *model, const node *origin, clb_text name);

/* Checks that an identifier is no keyword and no type. */
bool expect_free_name(model *model, const node *origin, clb_text name, const char *what);

#endif
