/* The stage that turns the model into packed objects. */
#ifndef LOAD_PACK_PACK_H
#define LOAD_PACK_PACK_H

#include "base/lay_out.h"
#include "load/model/model.h"

/* ---- Each of these fills its member of model.output ---- */

/* This runs first, and the others may read the tables that it makes. Compact tables take
 * longer to make. */
void pack_tables(model *model, bool is_compact);

/* Packs the groups whose bits are set. */
void pack_facts(model *model, uint32_t groups);

void pack_constants(model *model);
void pack_spirv(model *model);
void pack_clang(model *model);

/* Reports an index that does not fit its 16 bits. `what` names the things that it counts. */
static inline uint16_t narrow(const model *model, size_t index, const char *what)
{
    check_limit(model->job, model_last_file(model), index, UINT16_MAX, what);
    return (uint16_t)index;
}

/* ---- What the two halves of packing the tables share ---- */

typedef struct {
    model *model;
    job *job;
    bool is_compact;
    tables_arrays out;
    string_pool strings;
    clb_gate *gates; /* the new number of each gate; 0 until it is needed */
} packer;

/* Adds a gate to the tables, and returns where. */
clb_gate pack_gate(packer *pack, gate_id id);

void pack_overloads(packer *pack);

/* ---- Runs of items in one array, sharing what they can: a run that starts or ends a longer one
 * takes no room, and the others follow each other so that one's last items are the next one's
 * first. */

typedef struct {
    size_t item_size;
    bool is_compact; /* otherwise runs only share if they would outgrow a 16-bit index */
    map runs;        /* an entry's value is where it starts, in items, once the pool is laid out */
} pool;

/* Returns the run's number. */
uint32_t pool_add(job *job, pool *pool, const void *items, size_t count);

/* Returns the array, after the last run has been added, and sets `count` to its items. */
void *pool_lay_out(job *job, pool *pool, size_t *count);

static inline uint32_t pool_start(const pool *pool, uint32_t run)
{
    return pool->runs.entries.items[run].value;
}

#endif
