/* A symbol's name and parameters, whether it is mangled or as c++filt prints it. */
#include "symbols.h"

bool read_signature(const session *session, clb_text symbol, clb_signature *signature)
{
    if (!text_has(symbol, '('))
        return clb_symbol_read(&session->profile, symbol.data, symbol.length, signature) ==
               CLB_READ_OK;
    const query read = read_demangled(session, symbol);
    memset(signature, 0, offsetof(clb_signature, params));
    signature->name = text_cut(&symbol, '(');
    signature->form = read.lacks_access ? CLB_SYMBOL_SPIR12 : CLB_SYMBOL_CLANG;
    signature->variadic = read.is_variadic;
    if (read.kind != QUERY_SYMBOL || read.args.count > CLB_MAX_SYMBOL_PARAMS)
        return false;
    for (; signature->count < read.args.count; signature->count++)
        signature->params[signature->count] =
            (clb_full_type){.type = read.args.items[signature->count].type,
                            .name = read.sources.items[signature->count].own_type};
    return true;
}
