/* The stage that declares things. Each function reads the top-level key that it is named for. */
#ifndef LOAD_DECLARE_DECLARE_H
#define LOAD_DECLARE_DECLARE_H

#include "load/model/model.h"

void read_specification(model *model, const node *url);
void read_versions(model *model, const node *list);
void read_targets(model *model, const node *table);
void read_triples(model *model, const node *table);
void read_defaults(model *model, const node *map);
void read_registered(model *model, const node *list);
void read_flags(model *model, const node *list);
void read_languages(model *model, const node *table);
void read_gates(model *model, const node *map);
void read_types(model *model, const node *map);
void read_implies(model *model, const node *map);
void read_clang_needs(model *model, const node *map);
void read_capabilities(model *model, const node *map);
void read_limits(model *model, const node *table);
void read_lowering(model *model, const node *list);
void read_shapes(model *model, const node *groups);
void read_builtins(model *model, const node *groups);

/* Makes the base that stands for a user's own type. */
void add_other_type(model *model);

#endif
