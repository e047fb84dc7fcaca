/* Walking nested groups down to their prototypes. */
#ifndef LOAD_DECLARE_GROUPS_H
#define LOAD_DECLARE_GROUPS_H

#include "load/facts/state.h"

/* What a prototype inherits. */
typedef struct group {
    const struct group *outer;
    scope scope;
    gate_id gate;           /* from each `requires` without holes */
    const node *holed_gate; /* this group's own `requires`, if it has holes */
    const node *map;        /* the group as written; NULL for the outermost */
    fact_texts facts;
    uint16_t waived;
    uint8_t traits;
} group;

typedef void prototype_visitor(model *model, const group *group, const node *prototype);

/* What the groups of one section may hold. */
typedef struct {
    const char *leaves; /* the key of the prototypes and the inner groups */
    const char *keys;   /* the other keys, separated by spaces */
    bool has_facts;     /* the keys of facts are allowed too */
    prototype_visitor *visit;
} group_grammar;

void walk_groups(model *model, const node *items, const group_grammar *grammar);

#endif
