/* The one printer of C array initialisers. */
#ifndef EMIT_ARRAY_H
#define EMIT_ARRAY_H

#include "base/buffer.h"

/* Writes `count` records between braces. `fields` has a digit for each unsigned field, which is
 * its size in bytes, and braces around an inner array; "" is for characters. An empty array gets
 * one record of zeros. */
void put_array(job *job, buffer *out, const void *items, size_t count, const char *fields);

#endif
