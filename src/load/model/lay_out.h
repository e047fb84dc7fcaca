/* The arrays of tables and notes while they grow, and laying them out behind a header. */
#ifndef LOAD_MODEL_LAY_OUT_H
#define LOAD_MODEL_LAY_OUT_H

#include "base/buffer.h"
#include "clbuiltins/tables.h"

#define PACK_VECTOR(member, type, fields, purpose) VECTOR(type) member;

typedef struct {
    CLB_TABLE_ARRAYS(PACK_VECTOR)
} table_arrays;

typedef struct {
    CLB_NOTE_ARRAYS(PACK_VECTOR)
} note_arrays;

const clb_tables *lay_out_tables(job *job, const table_arrays *arrays);
const clb_notes *lay_out_notes(job *job, const note_arrays *arrays);

/* The arrays of finished tables, to lay out again with changes. They must not be appended to. */
table_arrays arrays_of_tables(const clb_tables *tables);

#endif
