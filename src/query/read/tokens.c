/* As much of C's tokens as a pasted call, type or kernel needs. */
#include "parser.h"

/* The length of the white space or the comment that starts the text, or 0. */
static size_t blank_length(clb_text text)
{
    if (clb_is_space(*text.data))
        return 1;
    if (*text.data != '/')
        return text_starts_with(text, "\u00a0") ? strlen("\u00a0") : 0;
    const bool is_block = text_starts_with(text, "/*");
    if (!is_block && !text_starts_with(text, "//"))
        return 0;
    const char *end = is_block ? "*/" : "\n";
    for (size_t length = 2; length < text.length; length++) {
        if (text_starts_with(text_skip(text, length), end))
            return length + strlen(end);
    }
    return is_block ? 0 : text.length;
}

/* A number runs on as far as C's preprocessor lets it, through the sign of an exponent. */
static bool continues_number(const char *at)
{
    return *at == '.' || (strchr("+-", *at) && strchr("eEpP", at[-1]));
}

static size_t token_length(clb_text text)
{
    const char first = *text.data;
    size_t length = 1;
    if (first == '"' || first == '\'') {
        while (length < text.length && text.data[length] != first)
            length += text.data[length] == '\\' ? 2 : 1;
        return length < text.length ? length + 1 : 1;
    }
    const bool is_number =
        clb_is_digit(first) || (first == '.' && text.length > 1 && clb_is_digit(text.data[1]));
    if (is_number || clb_is_word(first)) {
        while (length < text.length && (clb_is_word(text.data[length]) ||
                                        (is_number && continues_number(text.data + length))))
            length++;
        return length;
    }
    while (length < text.length && !starts_character(text.data[length]))
        length++;
    if (text_starts_with(text, "->") || text_starts_with(text, "++") ||
        text_starts_with(text, "--"))
        return 2;
    return text_starts_with(text, "...") ? 3 : length;
}

static void pair_brackets(job *job, token *tokens, size_t count)
{
    static const char openings[] = "([{";
    static const char closings[] = ")]}";
    VECTOR(token *) open = {0};
    for (token *at = tokens; at < tokens + count; at++) {
        const char *closing = strchr(closings, *at->text.data);
        if (strchr(openings, *at->text.data))
            APPEND(job, open, at);
        else if (closing && open.count > 0 &&
                 *open.items[open.count - 1]->text.data == openings[closing - closings])
            open.items[--open.count]->partner = at;
    }
}

span tokenize(job *job, clb_text text)
{
    VECTOR(token) tokens = {0};
    RESERVE(job, tokens, 16);
    while (text.length > 0) {
        size_t length = blank_length(text);
        if (length == 0) {
            length = token_length(text);
            /* A quote or a comment that is never closed takes the rest, and nothing accepts it. */
            if (length == 1 && (strchr("\"'", *text.data) || text_starts_with(text, "/*")))
                length = text.length;
            APPEND(job, tokens, (token){clb_slice(text.data, length), NULL});
        }
        text = text_skip(text, length);
    }
    while (tokens.count > 0 && clb_text_is(tokens.items[tokens.count - 1].text, ";"))
        tokens.count--;
    pair_brackets(job, tokens.items, tokens.count);
    return (span){tokens.items, tokens.items + tokens.count};
}

bool take(span *tokens, const char *text)
{
    const bool is_there = starts_with(*tokens, text);
    tokens->at += is_there;
    return is_there;
}

bool take_brackets(span *tokens, const char *opening, span *inside)
{
    if (!starts_with(*tokens, opening) || !tokens->at->partner)
        return false;
    *inside = (span){tokens->at + 1, tokens->at->partner};
    tokens->at = inside->end + 1;
    return true;
}

bool take_attribute(span *tokens, span *list)
{
    span rest = *tokens;
    span outer;
    if (!take(&rest, "__attribute__") || !take_brackets(&rest, "(", &outer) ||
        !take_brackets(&outer, "(", list) || !is_empty(outer))
        return false;
    *tokens = rest;
    return true;
}

span cut_item(span *rest, const char *separator)
{
    span item = {rest->at, rest->at};
    while (item.end < rest->end && !clb_text_is(item.end->text, separator))
        item.end = (item.end->partner ? item.end->partner : item.end) + 1;
    rest->at = item.end < rest->end ? item.end + 1 : NULL;
    return item;
}

clb_text span_text(span tokens)
{
    if (is_empty(tokens))
        return text_of("");
    const clb_text last = tokens.end[-1].text;
    return text_between(tokens.at->text.data, last.data + last.length);
}

bool refuse(parser *self, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    self->read.error = vformat_text(self->session->job, format, values).data;
    va_end(values);
    return false;
}
