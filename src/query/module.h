/* The builtins that a SPIR-V module uses, and the Khronos translator's symbols for them. */
#ifndef QUERY_MODULE_H
#define QUERY_MODULE_H

#include "session.h"
#include "symbols/use.h"

bool is_spirv_module(clb_text bytes);

/* Each different use once. One that is not identified has a label and no overloads; an import's
 * label is its name. Aborts if the module is unsound. */
use_list read_module_uses(const session *session, source *file, unsigned *pointer_bits);

/* Returns false unless the symbol is like _Z17__spirv_ocl_s_absi, and some overload fits it. */
bool find_spirv_symbol(const session *session, clb_text symbol, builtin_use *use);

#endif
