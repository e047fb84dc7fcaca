/* Lists of symbols, as nm and llvm-nm print them or bare. */
#ifndef QUERY_SYMBOLS_H
#define QUERY_SYMBOLS_H

#include "base/map.h"
#include "base/source.h"

/* Each symbol once, in the order met. Its value is 1 if the file offers it to a linker, and 0 if it
 * is only used or is local. Aborts if the file is no such list. */
map read_symbols(job *job, source *file);

#endif
