/* Words for what the runtime's type parser refuses, in a prototype or in a query. */
#ifndef BASE_TYPE_ERRORS_H
#define BASE_TYPE_ERRORS_H

#include "spelling.h"

typedef struct {
    const char *cause;
    const char *hint; /* "" if there is none */
} type_error;

/* `word` is the part of `text` that clb_type_parse found at fault. */
type_error describe_type_error(job *job, const clb_tables *tables, clb_parse_status status,
                               clb_text text, clb_text word);

/* The type or qualifier that is spelled most like a word. */
spelling nearest_type_word(job *job, const clb_tables *tables, clb_text word);

#endif
