/* The type of a literal, by the rules of OpenCL C. */
#ifndef QUERY_LITERAL_H
#define QUERY_LITERAL_H

#include "base/buffer.h"

typedef enum { NOT_A_LITERAL, LITERAL_READ, LITERAL_MALFORMED } literal_status;

/* `text` is trimmed and not empty. */
literal_status read_literal(job *job, const clb_profile *profile, clb_text text, clb_arg *arg);

#endif
