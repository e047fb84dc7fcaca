/* The calls in a compiled kernel, from a list of symbols or a SPIR-V module. */
#ifndef QUERY_SYMBOLS_CALLS_H
#define QUERY_SYMBOLS_CALLS_H

#include "base/base.h"
#include "identify.h"

/* A use with no overloads is still to be identified by its label. With `counts_defined`, a builtin
 * that the file defines for itself counts as called. A module with another pointer width moves
 * the session to a target with that width. */
use_list read_calls(session *session, source *file, bool counts_defined);

symbol_match identify_call(symbol_reader *reader, const builtin_use *call);

/* Warns that the answer leaves a call out. `count` is of the calls left out so far. */
void warn_of_unknown_call(const session *session, clb_text label, const symbol_match *match,
                          size_t *count);

#endif
