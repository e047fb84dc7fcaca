#include "read.h"

static clb_text skip_bytes(clb_text text, size_t count)
{
    return clb_slice(text.data + count, text.length - count);
}

/* A word, a quoted literal, a comment or one other byte. The text must not be empty. */
static size_t token_length(clb_text text)
{
    const char first = *text.data;
    size_t length = 1;
    if (first == '"' || first == '\'') {
        while (length < text.length && text.data[length] != first)
            length += text.data[length] == '\\' ? 2 : 1;
        length++;
    } else if (text_starts_with(text, "/*")) {
        for (length = 2; length < text.length && !text_starts_with(skip_bytes(text, length), "*/");)
            length++;
        length += 2;
    } else if (text_starts_with(text, "//")) {
        while (length < text.length && text.data[length] != '\n')
            length++;
    } else if (text_starts_with(text, "\u00a0")) {
        length = 2;
    }
    while (clb_is_word(first) && length < text.length && clb_is_word(text.data[length]))
        length++;
    return length < text.length ? length : text.length;
}

/* Where the first `wanted` outside any parentheses and braces is, or the text's length. */
static size_t find_outermost(clb_text text, char wanted)
{
    size_t depth = 0;
    size_t at = 0;
    for (; at < text.length && (depth > 0 || text.data[at] != wanted);
         at += token_length(skip_bytes(text, at))) {
        if (text.data[at] == '(' || text.data[at] == '{')
            depth++;
        else if ((text.data[at] == ')' || text.data[at] == '}') && depth > 0)
            depth--;
    }
    return at;
}

clb_text inside_parentheses(clb_text text)
{
    text = skip_bytes(text, 1);
    return clb_slice(text.data, find_outermost(text, ')'));
}

clb_text cut_outermost(clb_text *rest, char separator)
{
    const clb_text item = clb_slice(rest->data, find_outermost(*rest, separator));
    *rest = item.length < rest->length ? skip_bytes(*rest, item.length + 1) : clb_slice(NULL, 0);
    return text_trim(item);
}

clb_text cut_token(clb_text *rest)
{
    const clb_text token = clb_slice(rest->data, rest->length > 0 ? token_length(*rest) : 0);
    *rest = skip_bytes(*rest, token.length);
    return token;
}

bool has_word(clb_text text, const char *word)
{
    while (text.length > 0) {
        if (clb_text_is(cut_token(&text), word))
            return true;
    }
    return false;
}

clb_text without_decoration(job *job, clb_text text)
{
    buffer kept = {0};
    while (text.length > 0) {
        const clb_text token = cut_token(&text);
        bool is_blank = text_starts_with(token, "/*") || text_starts_with(token, "//") ||
                        clb_text_is(token, "\u00a0");
        if (clb_text_is(token, "__attribute__") && text_starts_with(text_trim(text), "(")) {
            text = text_trim(text);
            const size_t length = inside_parentheses(text).length + 2;
            is_blank = length <= text.length;
            text = skip_bytes(text, is_blank ? length : text.length);
        }
        buffer_add(job, &kept, is_blank ? text_of(" ") : token);
    }
    text = text_trim(buffer_text(&kept));
    while (text.length > 0 && text.data[text.length - 1] == ';')
        text = text_trim(clb_slice(text.data, text.length - 1));
    return text;
}
