/* Symbols as c++filt and llvm-cxxfilt print them. */
#ifndef QUERY_SYMBOLS_DEMANGLED_H
#define QUERY_SYMBOLS_DEMANGLED_H

#include "identify.h"

/* Unlike a call, a symbol fits only the overloads that have exactly its parameters. */
symbol_match find_demangled(const session *session, clb_text symbol);

/* A symbol with the same name and parameters, written without substitutions, for a name that has no
 * overloads to compare it with. Empty if a parameter is not understood. */
clb_text mangled_again(const session *session, clb_text symbol);

#endif
