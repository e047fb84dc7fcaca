/* The outside of a symbol: its name, and the marks that tools put around it. */
#ifndef QUERY_SYMBOLS_MANGLED_H
#define QUERY_SYMBOLS_MANGLED_H

#include "base/base.h"

/* Cuts off a length and that many bytes. Returns empty text, and cuts nothing, if there is none. */
clb_text cut_source_name(clb_text *rest);

static inline bool is_microsoft_symbol(clb_text text)
{
    return text_starts_with(text, "?") && text_has(text, '@');
}

/* Drops the `@` of LLVM IR, the underscore that Mach-O puts before _Z, and a version such as
 * @@V1 or @plt. */
clb_text bare_symbol(clb_text word);

/* The symbol in a pasted line of a linker, nm or LLVM IR. Any other text is returned less the
 * quotes around it. */
clb_text pasted_symbol(clb_text text);

#endif
