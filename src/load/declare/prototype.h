/* Reading a prototype, and each of its expansions. */
#ifndef LOAD_DECLARE_PROTOTYPE_H
#define LOAD_DECLARE_PROTOTYPE_H

#include "load/template/expand.h"
#include "type_use.h"

/* Each part depends on fewer variables than the whole, so most expansions have no new part. */
typedef struct {
    prototype_context context;
    template returns, name, params;
} prototype_template;

typedef struct {
    uint32_t name, list;
    uint16_t returns;
    gate_id gate; /* what its types need */
    bool has_placeholder, has_default_space;
} prototype;

/* Adds the expansion's origin, which is a prototype with holes. Pointers default to generic. */
prototype_template prototype_add(expansion *each, uint16_t waived);

/* Reads the present combination. Reports all that is wrong, and then returns false. */
bool prototype_read(expansion *each, prototype_template *text, prototype *read);

#endif
