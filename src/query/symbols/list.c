#include "list.h"

#include "cli/usage.h"
#include "mangled.h"
#include "query/lines.h"

static bool is_symbol_byte(char c)
{
    return clb_is_word(c) || c == '.' || c == '$' || c == '@' || c == '?';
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
        else if (*c == ':' && c + 1 < end && c[1] == ':') /* in a demangled name */
            c++;
        else if (*c == ':' && tab)
            return text_between(start, tab);
        else if (*c == ':')
            start = c + 1;
    }
    clb_text part = text_between(start, end);
    return text_cut(&part, '#');
}

/* In each of nm's forms, the first column of one letter is the kind. Bare symbols have none. */
static clb_text kind_column(clb_text part)
{
    clb_text column;
    do
        column = cut_column(&part);
    while (column.length > 1 || (column.length == 1 && !text_is_identifier(column)));
    return column;
}

static uint32_t bits_of_kind(clb_text kind)
{
    if (kind.length == 0)
        return SYMBOL_OFFERED | SYMBOL_CALLED;
    const char letter = *kind.data;
    if (strchr("Uwv", letter))
        return SYMBOL_CALLED;
    return SYMBOL_DEFINED |
           ((letter >= 'A' && letter <= 'Z') || letter == 'i' ? SYMBOL_OFFERED : 0);
}

/* Returns how many it added, which is at most `limit`. */
static size_t add_columns(job *job, map *symbols, clb_text part, uint32_t bits, size_t limit)
{
    size_t count = 0;
    for (clb_text column; count < limit && (column = cut_column(&part)).length > 0;) {
        const clb_text symbol = bare_symbol(column);
        if (symbol.length == 0 || clb_is_digit(*symbol.data))
            continue;
        map_get(job, symbols, 0, symbol, NULL)->value |= bits;
        count++;
    }
    return count;
}

/* Every column of a definition is taken for a symbol, since no address, size or label spells a
 * builtin. An undefined symbol follows its kind in the BSD form, and comes first in the others. */
static void read_columns(job *job, map *symbols, clb_text part)
{
    const clb_text kind = kind_column(part);
    const uint32_t bits = bits_of_kind(kind);
    if (bits != SYMBOL_CALLED) {
        add_columns(job, symbols, part, bits, SIZE_MAX);
        return;
    }
    const clb_text before = text_between(part.data, kind.data);
    if (text_has(part, '|') ||
        add_columns(job, symbols, text_after(part, before.length + 1), bits, SIZE_MAX) == 0)
        add_columns(job, symbols, before, bits, 1);
}

/* Returns false if the parentheses are not those of a function, as in the output of nm -m. */
static bool read_demangled(job *job, map *symbols, clb_text part)
{
    const char *opening = memchr(part.data, '(', part.length);
    const char *end = part.data + part.length;
    while (end > part.data && end[-1] != ')')
        end--;
    if (!opening || end <= opening || text_starts_with(text_between(opening, end), "(undefined)") ||
        text_starts_with(text_between(opening, end), "(__"))
        return false;
    const char *start = opening;
    while (start > part.data && (clb_is_word(start[-1]) || start[-1] == ':'))
        start--;
    clb_text kind = kind_column(text_between(part.data, start));
    if (kind.length == 0)
        kind = kind_column(text_between(end, part.data + part.length));
    map_get(job, symbols, 0, text_between(start, end), NULL)->value |= bits_of_kind(kind);
    return true;
}

static bool is_ir_function(clb_text line)
{
    return (text_starts_with(line, "declare ") || text_starts_with(line, "define ")) &&
           text_has(line, '@');
}

static void read_ir_function(job *job, map *symbols, clb_text line)
{
    const bool is_declaration = text_starts_with(line, "declare ");
    const char *head = job_copy(job, text_cut(&line, '@')).data;
    const bool is_local = strstr(head, " internal") || strstr(head, " private");
    add_columns(job, symbols, line,
                is_declaration ? SYMBOL_CALLED : SYMBOL_DEFINED | (is_local ? 0 : SYMBOL_OFFERED),
                1);
}

static bool is_ir(clb_text text)
{
    while (text.length > 0) {
        if (is_ir_function(text_trim(cut_line(&text))))
            return true;
    }
    return false;
}

static bool is_system_v_heading(clb_text line)
{
    return clb_text_is(cut_word(&line), "Name") && clb_text_is(cut_word(&line), "Value");
}

static void read_line(job *job, map *symbols, place start, clb_text line)
{
    const clb_text part = symbol_part(text_trim(line));
    if (!text_has(part, '(') && !text_has(part, ')'))
        read_columns(job, symbols, part);
    else if (!read_demangled(job, symbols, part))
        report_fatal(job, CLB_CODE_FORM, place_in_line(start, line, part),
                     "expected a symbol" HINT "run nm without -m");
}

map read_symbols(job *job, source *file)
{
    require_text(job, file, "the text that `nm FILE` or `llvm-nm FILE` prints");
    const clb_text text = text_without_bom(file->text);
    const bool is_module = is_ir(text);
    map symbols = {0};
    place start = {file, 1, 1};
    for (clb_text rest = text; rest.length > 0; start.line++) {
        const clb_text line = cut_line(&rest);
        if (is_ir_function(text_trim(line)))
            read_ir_function(job, &symbols, text_trim(line));
        else if (!is_module && !is_system_v_heading(line))
            read_line(job, &symbols, start, line);
    }
    if (symbols.entries.count == 0) /* as when nm has failed in a pipeline */
        print_warning(job, "%s lists no symbol", file->path);
    return symbols;
}
