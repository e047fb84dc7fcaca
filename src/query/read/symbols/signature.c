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
    for (; signature->count < read.args.count; signature->count++) {
        clb_full_type *param = &signature->params[signature->count];
        const clb_text own = read.sources.items[signature->count].own_type;
        *param = (clb_full_type){.type = read.args.items[signature->count].type, .name = own};
        if (read.lacks_access)
            param->type.access = CLB_ACCESS_DEFAULT;
        if (param->type.base == CLB_BASE_OTHER && own.length == 0) /* such as a pointer's pointer */
            param->name = text_of("_");
    }
    return true;
}
