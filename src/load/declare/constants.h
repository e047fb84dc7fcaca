/* What OpenCL C predeclares besides functions. Each function reads the top-level key that it is
 * named for. */
#ifndef LOAD_DECLARE_CONSTANTS_H
#define LOAD_DECLARE_CONSTANTS_H

#include "load/model/model.h"

void read_keywords(model *model, const node *map);
void read_layouts(model *model, const node *map);
void read_base_header(model *model, const node *map);
void read_constants(model *model, const node *section);
void read_macros(model *model, const node *section);

/* Widens a gate by what `in_clang` says: "always", "yes" for no more, or a gate. */
gate_id read_header_gate(model *model, const node *in_clang, gate_id own);

#endif
