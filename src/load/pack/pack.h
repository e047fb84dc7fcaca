/* The stage that turns the model into packed objects. Each fills its member of model.output. */
#ifndef LOAD_PACK_PACK_H
#define LOAD_PACK_PACK_H

#include "load/model/model.h"

/* This runs first, and the others may read the tables that it makes. Compact tables take
 * longer to make. */
void pack_tables(model *model, bool is_compact);

/* Packs the groups whose bits are set. */
void pack_facts(model *model, uint32_t groups);

void pack_constants(model *model);
void pack_spirv(model *model);
void pack_clang(model *model);

#endif
