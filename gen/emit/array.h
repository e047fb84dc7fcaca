/* Writing arrays as C initializers. */
#ifndef EMIT_ARRAY_H
#define EMIT_ARRAY_H

#include "base/buffer.h"

/* One field of a record: an unsigned integer, or an array of them. A list of fields ends with one
 * whose size is 0. */
typedef struct {
    uint8_t size;
    uint16_t count;
} field_layout;

typedef enum { ELEMENT_CHARACTER, ELEMENT_NUMBER, ELEMENT_RECORD } element_kind;

/* An empty array is given one element of zeros, since C has no empty ones. */
void put_array(job *job, buffer *out, const void *items, size_t count, element_kind kind,
               const field_layout *fields);

void put_characters(job *job, buffer *out, clb_text text);

#endif
