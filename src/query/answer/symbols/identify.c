/* Which overloads a symbol stands for, in any form that tools give it. */
#include "symbols.h"

static symbol_match identify_mangled(const session *session, clb_text prefix, clb_text symbol)
{
    enum { USUAL_FITS = 4 };
    const clb_profile *profile = &session->profile;
    symbol_match match = {0};
    clb_identity identity = {.count = USUAL_FITS};
    while (identity.count > match.overloads.capacity) {
        RESERVE(session->job, match.overloads, identity.count);
        match.status =
            clb_identify(profile, session->library.calls, prefix, symbol.data, symbol.length,
                         &identity, match.overloads.items, match.overloads.capacity);
    }
    match.status = match.status == CLB_DISABLED ? CLB_OK : match.status;
    match.form = identity.form;
    match.name = identity.name;
    match.overloads.count = identity.count;
    if (match.status == CLB_OK || match.status == CLB_NO_MATCH)
        return match;
    clb_instruction read;
    const clb_status status =
        clb_spirv_demangle(profile, session->library.spirv, symbol.data, symbol.length, &read);
    if (status == CLB_UNKNOWN)
        match.status = status;
    if (status != CLB_OK && status != CLB_AMBIGUOUS)
        return match;
    clb_instruction *kept = NEW(session->job, clb_instruction, 1);
    *kept = read;
    return identify_instruction(session, kept);
}

/* GNU's demangler miscounts substitutions after a pointer to volatile, and prints an earlier
 * pointer where the symbol repeats the parameter just before. Returns whether it mended any. */
static bool mend_repeats(clb_signature *signature)
{
    clb_full_type *params = signature->params;
    bool has_mended = false;
    for (size_t index = 3; index < signature->count && (params[0].type.flags & CLB_VOLATILE);
         index++) {
        for (size_t earlier = 1; earlier + 1 < index; earlier++) {
            if ((params[index].type.flags & CLB_POINTER) &&
                memcmp(&params[earlier].type, &params[index].type, sizeof(clb_type)) == 0) {
                params[index] = params[index - 1];
                has_mended = true;
            }
        }
    }
    return has_mended;
}

static symbol_match identify_signature(const session *session, clb_text prefix,
                                       const clb_signature *signature)
{
    buffer mangled = {0};
    FORMAT(session->job, &mangled, clb_symbol_write, &session->profile, signature);
    return identify_mangled(session, prefix, buffer_text(&mangled));
}

static symbol_match identify_demangled(const session *session, clb_text prefix, clb_text symbol)
{
    const clb_profile *profile = &session->profile;
    clb_signature read;
    const bool is_read = read_signature(session, symbol, &read);
    symbol_match match = {CLB_NO_MATCH, read.form, 0, {0}, NULL};
    if (is_read && read.form == CLB_SYMBOL_CLANG) {
        match = identify_signature(session, prefix, &read);
        return match.status == CLB_NO_MATCH && mend_repeats(&read)
                   ? identify_signature(session, prefix, &read)
                   : match;
    }
    if (!find_builtin(session, read.name, &match.name))
        return identify_mangled(session, text_of(""), read.name);
    const size_t count = is_read ? clb_signature_overloads(profile, &read, NULL, 0) : 0;
    RESERVE(session->job, match.overloads, count);
    if (count > 0) {
        match.overloads.count =
            clb_signature_overloads(profile, &read, match.overloads.items, count);
        match.status = CLB_OK;
    }
    return match;
}

static symbol_match identify_under(const session *session, clb_text prefix, clb_text symbol)
{
    if (text_has(symbol, '('))
        return identify_demangled(session, prefix, symbol);
    const symbol_match match = identify_mangled(session, prefix, symbol);
    if (match.status == CLB_OK || !text_starts_with(symbol, "_") || text_starts_with(symbol, "_Z"))
        return match;
    /* Mach-O puts an underscore before a plain name too. */
    const symbol_match plain = identify_mangled(session, prefix, text_skip(symbol, 1));
    return plain.status == CLB_OK ? plain : match;
}

symbol_match identify_symbol(const session *session, clb_text symbol)
{
    return identify_under(session, text_of(session->symbol_prefix ? session->symbol_prefix : ""),
                          symbol);
}

clb_text likely_prefix(const session *session, clb_text symbol)
{
    clb_signature read;
    read_signature(session, symbol, &read);
    for (size_t length = 1; length < read.name.length && length < CLB_MAX_NAME; length++) {
        const clb_text prefix = clb_slice(read.name.data, length);
        if (prefix.data[length - 1] == '_' && is_builtin(session, text_skip(read.name, length)) &&
            identify_under(session, prefix, symbol).status == CLB_OK)
            return prefix;
    }
    return text_of("");
}
