/* Replacing files so that a failure leaves the old ones whole, and no stray one. */
#ifndef GEN_OUTPUT_H
#define GEN_OUTPUT_H

#include "emit/emit.h"

enum { MAX_OUTPUT_FILES = 2 };

typedef struct {
    const char *path;
    content text;
    bool only_if_changed;
} output_file;

/* Writes all the files beside their places before it moves any into place. */
void replace_files(job *job, const output_file *files, size_t count);

void print_content(job *job, content text);

bool is_same_place(job *job, const char *path, const char *other);

/* Aborts if `path` is one of the inputs. */
void refuse_to_overwrite(job *job, const char *path, const char *const *inputs, size_t count);

#endif
