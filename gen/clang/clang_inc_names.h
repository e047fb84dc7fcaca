/* isOpenCLBuiltin, which Clang calls for every identifier that has no declaration. */
#ifndef CLANG_CLANG_INC_NAMES_H
#define CLANG_CLANG_INC_NAMES_H

#include "base/base.h"

typedef struct {
    clb_text text;
    uint32_t first_row, row_count; /* in BuiltinTable */
} named_rows;

/* Adds the function with its hash table. There must be at least one name. */
void put_name_lookup(job *job, buffer *out, const named_rows *names, size_t count);

#endif
