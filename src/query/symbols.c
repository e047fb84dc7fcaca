#include "symbols.h"

static clb_text cut_column(clb_text *rest)
{
    *rest = text_trim(*rest);
    size_t length = 0;
    while (length < rest->length && !clb_is_space(rest->data[length]))
        length++;
    const clb_text column = clb_slice(rest->data, length);
    *rest = clb_slice(rest->data + length, rest->length - length);
    return column;
}

static void add_symbol(job *job, map *symbols, clb_text symbol, char kind)
{
    if (text_starts_with(symbol, "__Z")) /* Mach-O's extra underscore */
        symbol = clb_slice(symbol.data + 1, symbol.length - 1);
    const clb_text unversioned = text_cut(&symbol, '@');
    const bool is_offered = (kind >= 'A' && kind <= 'Z' && kind != 'U') || kind == 'i';
    map_get(job, symbols, 0, unversioned, NULL)->value |= is_offered;
}

/* The letter for a symbol's kind stands before it in nm's usual form, and after it with -P. A line
 * with no letter is bare symbols, unless a colon marks it as a heading or a remark. */
static void read_line(job *job, map *symbols, clb_text line)
{
    clb_text rest = line;
    clb_text previous = {0};
    for (clb_text column; (column = cut_column(&rest)).length > 0; previous = column) {
        if (column.length > 1 || clb_is_digit(*column.data))
            continue;
        clb_text beyond = rest;
        const clb_text next = cut_column(&beyond);
        if (next.length > 1 && !clb_is_digit(*next.data) && beyond.length == 0) {
            add_symbol(job, symbols, next, *column.data);
            return;
        }
        if (text_starts_with(previous, "_") ||
            (previous.data == line.data && !text_has(rest, ':'))) {
            add_symbol(job, symbols, previous, *column.data);
            return;
        }
    }
    for (rest = line; rest.length > 0 && !text_has(line, ':');)
        add_symbol(job, symbols, cut_column(&rest), 'T');
}

static void check_line(job *job, place at, clb_text line)
{
    if (text_has(line, '\0'))
        report_fatal(job, at,
                     "this is a binary or UTF-16 file; expected the text that `nm FILE` prints");
    if (text_has(line, '(') && line.data[line.length - 1] == ')')
        report_fatal(job, at, "this symbol is demangled; run nm without -C");
}

map read_symbols(job *job, source *file)
{
    map symbols = {0};
    clb_text rest = text_without_bom(file->text);
    for (place at = {file, 1, 1}; rest.data; at.line++) {
        const clb_text line = text_cut(&rest, '\n');
        check_line(job, at, line);
        read_line(job, &symbols, line);
    }
    return symbols;
}
