/* The type of a literal, by the rules of OpenCL C. */
#ifndef QUERY_LITERAL_H
#define QUERY_LITERAL_H

#include "session.h"

typedef enum {
    NOT_A_LITERAL,
    LITERAL_READ,
    LITERAL_DEMOTED, /* a double, read as a float since the profile has no doubles */
    LITERAL_MALFORMED
} literal_status;

/* What a demoted literal is in a profile with doubles. */
clb_arg double_literal(const clb_profile *profile);

/* `text` is trimmed and not empty. */
literal_status read_literal(const session *session, clb_text text, clb_arg *arg);

#endif
