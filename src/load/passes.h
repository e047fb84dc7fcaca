/* The passes of the loader, in the order that they run. Each `read` takes the value of the
 * top-level key that it is named for. */
#ifndef LOAD_PASSES_H
#define LOAD_PASSES_H

#include "load/model/model.h"

void read_specification(model *model, const node *url);
void read_versions(model *model, const node *list);
void read_targets(model *model, const node *table);
void read_flags(model *model, const node *list);
void read_gates(model *model, const node *map);
void define_symbols(model *model);
void read_types(model *model, const node *map);
void read_implies(model *model, const node *map);
void read_clang_needs(model *model, const node *map);
void read_capabilities(model *model, const node *map);
void read_limits(model *model, const node *table);
void read_sets(model *model, const node *map);
void read_lowering(model *model, const node *list);
void read_shapes(model *model, const node *groups);
void read_builtins(model *model, const node *groups);

/* After every file. */
void sort_overloads(model *model);
void check_collisions(model *model);
void check_shapes(model *model);
void pack_tables(model *model);
void pack_notes(model *model);

/* After each file that declares types. */
void pack_bases(model *model);

#endif
