/* A line of a list of symbols: bare, or as nm and llvm-nm print them. */
#include "symbols.h"

static bool has_only(clb_text text, const char *bytes)
{
    for (size_t at = 0; at < text.length; at++) {
        if (!strchr(bytes, text.data[at]))
            return false;
    }
    return text.length > 0;
}

/* llvm-nm writes dashes for an address that bitcode lacks. */
static bool is_number(clb_text column)
{
    return has_only(column, "0123456789abcdefABCDEF") || has_only(column, "-");
}

static bool is_kind(clb_text column)
{
    return column.length == 1 && has_only(column, "AaBbCcDdGgIiNnpRrSsTtUuVvWw?");
}

static bool is_one_word(clb_text text)
{
    for (size_t at = 0; at < text.length; at++) {
        if (!clb_is_word(text.data[at]) && !strchr(".$@?-", text.data[at]) &&
            (unsigned char)text.data[at] < 0x80)
            return false;
    }
    return text.length > 0;
}

static clb_text cut_column(clb_text *rest)
{
    size_t length = 0;
    while (length < rest->length && !clb_is_space(rest->data[length]))
        length++;
    const clb_text column = clb_slice(rest->data, length);
    *rest = text_trim(text_skip(*rest, length));
    return column;
}

static clb_text cut_last_column(clb_text *rest)
{
    size_t start = rest->length;
    while (start > 0 && !clb_is_space(rest->data[start - 1]))
        start--;
    const clb_text column = text_skip(*rest, start);
    *rest = text_trim(clb_slice(rest->data, start));
    return column;
}

/* Drops a comment, the source line that -l puts after a tab, and the file's name that -A or a
 * heading puts before a colon. */
static clb_text symbol_part(clb_text line)
{
    const char *start = line.data;
    const char *end = start + line.length;
    const char *tab = NULL;
    for (const char *c = line.data; c < end; c++) {
        if (*c == '#' && (c == line.data || clb_is_space(c[-1])) && (c + 1 == end || c[1] == ' '))
            end = c;
        else if (*c == '\t')
            tab = c;
        else if (*c == ':' && c + 1 < end && c[1] == ':') /* in a demangled name */
            c++;
        else if (text_starts_with(text_between(c, end), "[abi:"))
            c += strlen("[abi");
        else if (*c == ':' && tab)
            end = tab;
        else if (*c == ':')
            start = c + 1;
    }
    return text_trim(text_between(start, end));
}

/* Drops the `@` of LLVM IR, the underscore that Mach-O puts before _Z, and a version such as @@V1
 * or @plt. Microsoft's symbols start with `?`, and are made of such marks. */
static clb_text without_marks(clb_text symbol)
{
    if (text_starts_with(symbol, "?"))
        return symbol;
    symbol = text_skip(symbol, text_starts_with(symbol, "@"));
    symbol = text_skip(symbol, text_starts_with(symbol, "__Z"));
    return text_cut(&symbol, '@');
}

/* Only a demangler puts spaces in a symbol: in parameters, or in words such as "vtable for". */
static bool add_listed(compiled_code *code, clb_text kind, clb_text symbol)
{
    const char letter = *kind.data;
    if (!is_one_word(symbol) && !text_has(symbol, ')') && !text_has(symbol, ':') &&
        !text_find(symbol, " for "))
        return false;
    const bool is_global = (letter >= 'A' && letter <= 'Z') || letter == 'i';
    add_symbol(code, without_marks(symbol),
               strchr("Uwv", letter) ? SYMBOL_CALLED
                                     : SYMBOL_DEFINED | (is_global ? SYMBOL_OFFERED : 0));
    return true;
}

/* The name, the value and the kind stand between bars. */
static bool read_system_v(compiled_code *code, clb_text rest)
{
    const clb_text symbol = text_cut(&rest, '|');
    text_cut(&rest, '|');
    const clb_text kind = text_cut(&rest, '|');
    return is_kind(kind) && (symbol.length == 0 || add_listed(code, kind, symbol));
}

/* The name and the kind, and unless it is undefined, the value and perhaps the size. */
static bool read_posix(compiled_code *code, clb_text line)
{
    enum { SHORTEST_ADDRESS = 8 };
    for (size_t numbers = 0; numbers <= 2; numbers++) {
        const clb_text column = cut_last_column(&line);
        clb_text rest = line;
        const clb_text first = cut_column(&rest);
        const bool starts_as_bsd = first.length == 0 || clb_is_digit(*first.data) ||
                                   (is_number(first) && first.length >= SHORTEST_ADDRESS) ||
                                   (is_kind(first) && rest.length > 0);
        if (is_kind(column) && (numbers > 0 || strchr("Uwv", *column.data)) && !starts_as_bsd &&
            add_listed(code, column, line))
            return true;
        if (!is_number(column))
            return false;
    }
    return false;
}

/* The value and the size if it has them, the kind, and the name. A section may have none. */
static bool read_bsd(compiled_code *code, clb_text rest)
{
    for (size_t numbers = 0; numbers <= 2; numbers++) {
        const clb_text column = cut_column(&rest);
        if (is_kind(column))
            return rest.length == 0 ? numbers > 0 : add_listed(code, column, rest);
        if (!is_number(column))
            return false;
    }
    return false;
}

static clb_text without_punctuation(clb_text word)
{
    while (word.length > 0 && strchr("\"'`,;", word.data[word.length - 1]))
        word.length--;
    while (word.length > 0 && strchr("@\"'`", *word.data))
        word = text_skip(word, 1);
    return word;
}

static bool is_file_name(clb_text word)
{
    clb_text ending = text_of("");
    for (text_cut(&word, '.'); word.data;)
        ending = text_cut(&word, '.');
    return clb_lists_word("cl clcpp ll bc spv spvasm o a so txt", ending);
}

/* A word that stands alone is a symbol. Words beside others could be prose or source, so each must
 * look like a compiler's symbol or be a builtin's name. */
static bool read_bare(compiled_code *code, clb_text line, bool stands_alone)
{
    clb_text rest = line;
    if (is_one_word(text_cut(&rest, '(')) || text_has(line, ':')) {
        if (rest.length > 0 && rest.data[rest.length - 1] == ')') { /* demangled */
            add_symbol(code, line, SYMBOL_OFFERED | SYMBOL_CALLED);
            return true;
        }
    }
    for (rest = line; rest.length > 0; stands_alone = false) {
        clb_text words = cut_column(&rest);
        while (words.length > 0) {
            const clb_text word = without_punctuation(text_cut(&words, ','));
            stands_alone &= rest.length == 0 && words.length == 0;
            if (!is_one_word(word) || clb_is_digit(*word.data) || is_file_name(word) ||
                !(stands_alone || strchr("_?", *word.data) ||
                  clb_name_find(code->profile.tables, word.data, word.length, &(clb_name){0})))
                return false;
            add_symbol(code, without_marks(word), SYMBOL_OFFERED | SYMBOL_CALLED);
        }
    }
    return true;
}

static bool is_system_v_heading(clb_text line)
{
    return clb_text_is(cut_column(&line), "Name") && clb_text_is(cut_column(&line), "Value");
}

bool read_list_line(compiled_code *code, clb_text line)
{
    const clb_text part = symbol_part(line);
    if (part.length == 0 || is_system_v_heading(part) || read_system_v(code, part) ||
        read_posix(code, part) || read_bsd(code, part))
        return true;
    /* What stands before a colon must be a file's name, and not the key of some other format. */
    const clb_text before = text_between(line.data, part.data);
    return read_bare(code, part, before.length == 0 || text_has(before, '.'));
}
