/* The arrays of an object while they grow, and laying them out behind its header.
 *
 * For each NAME in CLB_OBJECTS there is a struct NAME_arrays, with a vector for each array, and a
 * function lay_out_NAME. */
#ifndef BASE_LAY_OUT_H
#define BASE_LAY_OUT_H

#include "base.h"
#include "clbuiltins/tables.h"

#define ARRAY_VECTOR(member, type, purpose) VECTOR(type) member;
#define DECLARE_LAY_OUT(name, type, function, arrays)                                              \
    typedef struct {                                                                               \
        arrays(ARRAY_VECTOR)                                                                       \
    } name##_arrays;                                                                               \
    const type *lay_out_##name(job *job, const name##_arrays *all);

CLB_OBJECTS(DECLARE_LAY_OUT)

/* Gives the finished objects of one load their stamp. */
void stamp_objects(const clb_objects *objects);

/* An object's text, in which each string stands once with a NUL after it. */
typedef struct {
    map offsets;
    buffer text;
} string_pool;

uint32_t pool_string(job *job, string_pool *pool, clb_text string);

/* Makes the pool an object's array of text. */
#define TAKE_STRINGS(vector, pool)                                                                 \
    ((vector).items = (pool).text.items, (vector).count = (pool).text.count)

/* The arrays of finished tables, to lay out again with changes. They must not be appended to. */
tables_arrays arrays_of_tables(const clb_tables *tables);

#endif
