/* What the two halves of packing the tables share. */
#ifndef LOAD_PACK_PACKER_H
#define LOAD_PACK_PACKER_H

#include "base/lay_out.h"
#include "load/model/model.h"

typedef struct {
    model *model;
    job *job;
    bool is_compact;
    tables_arrays out;
    map strings;
    clb_gate *gates; /* the new number of each gate; 0 until it is needed */
} packer;

/* Each adds to the tables, and returns where. */
uint32_t pack_text(packer *pack, clb_text text);
clb_gate pack_gate(packer *pack, gate_id id);

void pack_overloads(packer *pack);

#endif
