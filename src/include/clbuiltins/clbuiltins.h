/* clbuiltins: look up, resolve and mangle the builtin functions of OpenCL C.
 *
 * Throughout these headers:
 * - Nothing allocates and there is no global state. Threads may share anything passed as const.
 * - Input text is counted and need not end in a NUL, so a lexer can pass a slice of its source.
 * - A function that takes `buffer` and `size` writes as snprintf does: it returns the length of
 *   the whole text, stores what fits with a final NUL, and accepts NULL when `size` is 0.
 * - A clb_name, clb_overload, clb_gate, clb_target or flag index means something
 *   only with the tables that it came from. Passing one from other tables is undefined.
 * - A clb_type with a member out of range is safe everywhere. It is written as "", and otherwise
 *   counts as a value of CLB_BASE_OTHER, which no parameter takes.
 * - Members named `reserved` must be zero, and members named `opaque` are the library's own. */
#ifndef CLB_CLBUILTINS_H
#define CLB_CLBUILTINS_H

#include "explain.h"
#include "notes.h"
#include "objects.h"
#include "overloads.h"
#include "profile.h"
#include "resolve.h"
#include "symbols.h"
#include "types.h"

#define CLB_VERSION "1.0.0"

#endif
