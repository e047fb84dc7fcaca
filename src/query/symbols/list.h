/* Lists of symbols: bare, as nm and llvm-nm print them, or as LLVM IR declares them. */
#ifndef QUERY_SYMBOLS_LIST_H
#define QUERY_SYMBOLS_LIST_H

#include "base/base.h"

/* A bare symbol is both offered and called. */
enum {
    SYMBOL_OFFERED = 1, /* to a linker */
    SYMBOL_CALLED = 2,
    SYMBOL_DEFINED = 4 /* in the file, whether offered or local */
};

/* Each symbol once, in the order met, with those bits as its value. A demangled one is kept as it
 * stands. Aborts if the file is no such list. */
map read_symbols(job *job, source *file);

#endif
