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

/* The release. The build reads these three lines for the packages' versions. */
#define CLB_VERSION_MAJOR 1
#define CLB_VERSION_MINOR 1
#define CLB_VERSION_PATCH 0

/* For `#if CLB_VERSION_NUMBER >= 10100`. It is not defined before 1.1.0. */
#define CLB_VERSION_NUMBER (CLB_VERSION_MAJOR * 10000 + CLB_VERSION_MINOR * 100 + CLB_VERSION_PATCH)

/* The same as a string literal: "1.1.0". */
#define CLB_VERSION CLB_PRIVATE_DOTTED(CLB_VERSION_MAJOR, CLB_VERSION_MINOR, CLB_VERSION_PATCH)
#define CLB_PRIVATE_DOTTED(major, minor, patch) CLB_PRIVATE_QUOTED(major, minor, patch)
#define CLB_PRIVATE_QUOTED(major, minor, patch) #major "." #minor "." #patch

#endif
