#include "symbols.h"

#include "cli/usage.h"

static bool is_symbol_byte(char c)
{
    return clb_is_word(c) || c == '.' || c == '$';
}

/* The next run of the bytes that a symbol can hold. It is empty at the end. */
static clb_text cut_column(clb_text *rest)
{
    const char *end = rest->data + rest->length;
    const char *start = rest->data;
    while (start < end && !is_symbol_byte(*start))
        start++;
    const char *stop = start;
    while (stop < end && is_symbol_byte(*stop))
        stop++;
    *rest = text_between(stop, end);
    return text_between(start, stop);
}

/* Drops a comment, the source line that -l puts after a tab, and the file's name that -A or a
 * heading puts before a colon. */
static clb_text symbol_part(clb_text line)
{
    const char *start = line.data;
    const char *end = text_starts_with(line, "# ") ? start : start + line.length;
    const char *tab = NULL;
    for (const char *c = line.data; c < end; c++) {
        if (*c == '\t')
            tab = c;
        else if (*c == ':' && tab)
            return text_between(start, tab);
        else if (*c == ':')
            start = c + 1;
    }
    clb_text part = text_between(start, end);
    return text_cut(&part, '#');
}

/* In each of nm's forms, the first column of one letter is the kind. Bare symbols have none. */
static bool is_offered(clb_text part)
{
    for (clb_text column; (column = cut_column(&part)).length > 0;) {
        const char kind = *column.data;
        if (column.length == 1 && !clb_is_digit(kind))
            return (kind >= 'A' && kind <= 'Z' && kind != 'U') || kind == 'i';
    }
    return true;
}

/* Every column is taken for a symbol, since no address, size or label spells a builtin. */
static void read_line(job *job, map *symbols, clb_text part)
{
    const bool offered = is_offered(part);
    for (clb_text column; (column = cut_column(&part)).length > 0;) {
        if (text_starts_with(column, "__Z")) /* Mach-O's extra underscore */
            column = clb_slice(column.data + 1, column.length - 1);
        if (!clb_is_digit(*column.data))
            map_get(job, symbols, 0, column, NULL)->value |= offered;
    }
}

static clb_text cut_line(clb_text *rest)
{
    size_t length = 0;
    while (length < rest->length && rest->data[length] != '\n' && rest->data[length] != '\r')
        length++;
    const clb_text line = clb_slice(rest->data, length);
    length += length < rest->length;
    *rest = clb_slice(rest->data + length, rest->length - length);
    return line;
}

map read_symbols(job *job, source *file)
{
    if (text_has(file->text, '\0'))
        job_fail(job, JOB_UNREADABLE,
                 "'%s' is binary or UTF-16" HINT
                 "expected the text that `nm FILE` prints, in UTF-8",
                 file->path);
    map symbols = {0};
    for (clb_text rest = file->text; rest.length > 0;) {
        const clb_text part = symbol_part(text_trim(cut_line(&rest)));
        if (text_has(part, '(') || text_has(part, ')'))
            report_fatal(job, CLB_CODE_FORM,
                         source_place_of(job, file, (size_t)(part.data - file->text.data)),
                         "expected a mangled symbol" HINT "run nm without -C or -m");
        read_line(job, &symbols, part);
    }
    if (symbols.entries.count == 0) /* as when nm has failed in a pipeline */
        print_warning(job, "%s lists no symbol", file->path);
    return symbols;
}
