/* Walking nested groups down to their prototypes. */
#ifndef LOAD_DECLARE_GROUPS_H
#define LOAD_DECLARE_GROUPS_H

#include "load/template/scope.h"

/* What a prototype inherits. */
typedef struct group {
    const struct group *outer;
    scope scope;
    gate_id gate;           /* from each `requires` without holes */
    const node *holed_gate; /* this group's own `requires`, if it has holes */
    const node *spirv;
    uint16_t section, waived;
    uint8_t traits;
} group;

typedef void prototype_visitor(model *model, const group *group, const node *prototype);

/* `keys` are those that a group may have, parted by spaces. */
void walk_groups(model *model, const node *items, const char *keys, prototype_visitor *visit);

#endif
