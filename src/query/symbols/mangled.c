#include "mangled.h"

#include "query/lines.h"

static const char *const quotes[] = {"'", "\"", "`", "\u2018", "\u2019", "\u201c", "\u201d"};

clb_text cut_source_name(clb_text *rest)
{
    size_t digits = 0;
    size_t length = 0;
    for (; digits < rest->length && clb_is_digit(rest->data[digits]) && length <= rest->length;
         digits++)
        length = length * 10 + (size_t)(rest->data[digits] - '0');
    if (length == 0 || length > rest->length - digits)
        return text_of("");
    const clb_text name = clb_slice(rest->data + digits, length);
    *rest = text_after(*rest, digits + length);
    return name;
}

clb_text bare_symbol(clb_text word)
{
    if (is_microsoft_symbol(word))
        return word;
    word = text_after(word, text_starts_with(word, "@"));
    word = text_after(word, text_starts_with(word, "__Z"));
    return text_cut(&word, '@');
}

/* The length of the quotation mark that ends the text, or 0. */
static size_t closing_quote(clb_text text)
{
    for (size_t index = 0; index < COUNT(quotes); index++) {
        const size_t length = strlen(quotes[index]);
        if (text.length >= length &&
            clb_text_is(text_after(text, text.length - length), quotes[index]))
            return length;
    }
    return 0;
}

static clb_text without_quotes(clb_text text)
{
    const size_t closing = closing_quote(text);
    for (size_t index = 0; index < COUNT(quotes) && closing > 0; index++) {
        const size_t opening = strlen(quotes[index]);
        if (text_starts_with(text, quotes[index]) && text.length > opening + closing)
            return clb_slice(text.data + opening, text.length - opening - closing);
    }
    return text;
}

static bool is_mangled(clb_text word)
{
    word = bare_symbol(word);
    return word.length > 2 && text_starts_with(word, "_Z") && clb_is_digit(word.data[2]);
}

/* Whether the text before a word sets it off as a symbol: a quote, an @, a colon, or nm's kind. */
static bool introduces_symbol(clb_text before)
{
    const clb_text words = text_trim(before);
    if (words.length == 0 || closing_quote(before) > 0)
        return true;
    const char last = words.data[words.length - 1];
    const bool is_letter =
        clb_is_word(last) && (words.length == 1 || clb_is_space(words.data[words.length - 2]));
    return is_letter || strchr("@:<", last);
}

/* What a linker's message ends with, which it may have demangled. Other text is returned whole. */
static clb_text after_complaint(clb_text text)
{
    static const char *const complaints[] = {"reference to ", "symbol: ", "symbol "};
    for (clb_text rest = text; rest.length > 0; rest = text_after(rest, 1)) {
        if (*rest.data != 'u' || !text_starts_with(rest, "undefined "))
            continue;
        rest = text_after(rest, strlen("undefined "));
        for (size_t index = 0; index < COUNT(complaints); index++) {
            if (text_starts_with(rest, complaints[index]))
                return text_after(rest, strlen(complaints[index]));
        }
        break;
    }
    return text;
}

clb_text pasted_symbol(clb_text text)
{
    text = without_quotes(after_complaint(text_trim(text)));
    clb_text found = text_of("");
    size_t count = 0;
    clb_text rest = text_has(text, 'Z') ? text : found;
    for (clb_text word; (word = cut_word(&rest)).length > 0;) {
        found = is_mangled(word) ? word : found;
        count += is_mangled(word);
    }
    if (count == 1) {
        const clb_text before = text_between(text.data, found.data);
        const clb_text after = text_after(text, before.length + found.length);
        const bool is_copy = after.length > 1 && *after.data == '.' && clb_is_digit(after.data[1]);
        const bool is_whole = after.length == 0 || *after.data == '@' || is_copy ||
                              (before.length > 0 && !strchr("*?[.$", *after.data));
        if (is_whole && introduces_symbol(before))
            return bare_symbol(found);
    }
    const clb_text name = without_quotes(text_after(text, text_starts_with(text, "@")));
    return text_is_identifier(name) ? name : text;
}
