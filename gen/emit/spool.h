/* An output too large to hold in memory waits in a nameless temporary file until it is whole. */
#ifndef EMIT_SPOOL_H
#define EMIT_SPOOL_H

#include "base/buffer.h"

#include <stdio.h>

/* An emitter calls this between records. If the output has grown large, it is moved to the job's
 * temporary file, and the buffer starts again. */
void spool_if_large(job *job, buffer *out);

/* An output that is whole. */
typedef struct {
    FILE *start; /* NULL if all of it is in `rest` */
    clb_text rest;
} content;

/* The job's temporary file, if it has one, and then the buffer. */
content content_of(job *job, const buffer *out);

/* Hands the content to `take` piece by piece, until that returns false. Allocates nothing. Returns
 * whether all of it was read and taken. */
bool content_visit(content whole, bool take(void *context, clb_text piece), void *context);

#endif
