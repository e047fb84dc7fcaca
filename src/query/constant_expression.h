/* An argument that is a constant, or several joined by `|`. */
#ifndef QUERY_CONSTANT_EXPRESSION_H
#define QUERY_CONSTANT_EXPRESSION_H

#include "argument.h"

/* Returns false if the text names no constant and has no `|`. Otherwise it sets either `error`, or
 * `arg` and what `source` says of blocked constants. */
bool read_constant_expression(const session *session, clb_text text, clb_arg *arg,
                              arg_source *source, const char **error);

#endif
