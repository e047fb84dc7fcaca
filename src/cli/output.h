/* Holding an output until it is whole, and replacing files so that a failure leaves the old ones.
 */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include "base/base.h"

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

enum { MAX_OUTPUT_FILES = 2 };

typedef struct {
    const char *path;
    content text;
    bool only_if_changed;
} output_file;

/* Writes all the files beside their places before it moves any into place. */
void replace_files(job *job, const output_file *files, size_t count);

static inline void replace_file(job *job, const char *path, clb_text bytes)
{
    replace_files(job, &(output_file){path, {.rest = bytes}, false}, 1);
}

void print_content(job *job, content text);

bool is_same_place(job *job, const char *path, const char *other);

/* Aborts if `path` is one of the inputs. */
void refuse_to_overwrite(job *job, const char *path, const char *const *inputs, size_t count);

#endif
