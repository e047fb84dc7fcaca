/* The tokens of a line of LLVM IR. */
#include "symbols.h"

static bool is_name_byte(char c)
{
    return clb_is_word(c) || c == '.' || c == '$' || c == '-';
}

clb_text cut_ir_token(clb_text *rest)
{
    *rest = text_trim(*rest);
    if (rest->length == 0 || *rest->data == ';')
        return clb_slice(rest->data, 0);
    const char *end = rest->data + rest->length;
    const char *at = rest->data + (strchr("@%!#^$", *rest->data) != NULL);
    if (at < end && *at == '"') {
        const char *closing = memchr(at + 1, '"', (size_t)(end - at - 1));
        at = closing ? closing + 1 : end;
    } else {
        while (at < end && is_name_byte(*at))
            at++;
    }
    const clb_text token = text_between(rest->data, at + (at == rest->data));
    *rest = text_skip(*rest, token.length);
    return token;
}

clb_text ir_name_of(clb_text token)
{
    token = text_skip(token, *token.data != '"');
    if (token.length >= 2 && *token.data == '"')
        token = clb_slice(token.data + 1, token.length - 2);
    return text_skip(token, text_starts_with(token, "\\01") ? strlen("\\01") : 0);
}

bool has_ir_word(clb_text line, const char *words)
{
    int depth = 0;
    for (clb_text token; (token = cut_ir_token(&line)).length > 0;) {
        depth += (*token.data == '(') - (*token.data == ')');
        if (depth <= 0 && clb_lists_word(words, token))
            return true;
    }
    return false;
}

clb_text cut_ir_function(clb_text *rest)
{
    clb_text token;
    do
        token = cut_ir_token(rest);
    while (token.length > 0 && !(*token.data == '@' && text_starts_with(*rest, "(")));
    return token.length > 0 ? ir_name_of(token) : token;
}
