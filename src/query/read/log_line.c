/* A query with another tool's text around it. A line of a log stands for the symbol in it, or else
 * for the first name or type that it quotes. No tool's wording is known here. */
#include "parser.h"

#include "clbuiltins/signatures.h"

static const char *const quotes[][2] = {{"'", "'"}, {"\"", "\""},         {"`", "'"},
                                        {"`", "`"}, {"\u2018", "\u2019"}, {"\u201c", "\u201d"}};

/* Each quotation costs a search to the end of the line, and then a query. */
enum { MAX_QUOTATIONS = 32 };

/* Whether the library has what the query asks about. */
static bool is_known(const session *session, const query *read)
{
    const clb_text name = read->name;
    size_t flag = 0;
    if (read->kind == QUERY_NAME)
        return is_builtin(session, name) || find_flag(session->profile.tables, name, &flag) ||
               is_constant(session, name);
    return read->kind == QUERY_CALL ? is_builtin(session, name)
                                    : read->kind == QUERY_TYPE || read->kind == QUERY_SYMBOL;
}

/* A linker also names the function that makes the call, so a builtin's symbol wins over others. */
static bool find_mangled(const session *session, clb_text line, query *found)
{
    clb_text chosen = {0};
    int best = 0;
    bool is_tied = false;
    for (clb_text word; (word = cut_word(&line)).length > 0;) {
        word = text_skip(word, text_starts_with(word, "__Z"));
        if (word.length < 3 || !text_starts_with(word, "_Z") || !clb_is_digit(word.data[2]))
            continue;
        clb_overload overload;
        const clb_status status =
            clb_demangle(&session->profile, word.data, word.length, &overload);
        const int rank = status == CLB_UNKNOWN || status == CLB_INVALID ? 1 : 2;
        is_tied = rank > best ? false : is_tied || (rank == best && !clb_same_text(word, chosen));
        chosen = rank > best ? word : chosen;
        best = rank > best ? rank : best;
    }
    if (best > 0)
        *found = is_tied ? (query){.error = "the line has several symbols; give one at a time"}
                         : read_bare_query(session, chosen);
    return best > 0;
}

/* Cuts off the quotation that starts the text. LLVM IR sets a name off with an `@` instead. */
static bool take_quotation(clb_text *rest, clb_text *inside)
{
    if (text_starts_with(*rest, "@")) {
        *inside = cut_word(rest);
        return true;
    }
    for (size_t length = 1; length < rest->length; length++) {
        for (size_t index = 0; index < COUNT(quotes); index++) {
            const size_t start = strlen(quotes[index][0]);
            if (length >= start && text_starts_with(*rest, quotes[index][0]) &&
                text_starts_with(text_skip(*rest, length), quotes[index][1])) {
                *inside = clb_slice(rest->data + start, length - start);
                *rest = text_skip(*rest, length + strlen(quotes[index][1]));
                return true;
            }
        }
    }
    return false;
}

static bool starts_quotation(clb_text line, clb_text rest)
{
    bool is_mark = text_starts_with(rest, "@");
    for (size_t index = 0; index < COUNT(quotes); index++)
        is_mark |= text_starts_with(rest, quotes[index][0]);
    const clb_text before = text_between(line.data, rest.data);
    return is_mark &&
           (before.length == 0 || strchr(" \t:", rest.data[-1]) || text_ends_with(before, " ("));
}

/* A line quotes its author's own names too, so one that the library has wins. What stands before a
 * question mark is only the tool's guess. */
static bool find_quoted(const session *session, clb_text line, query *found)
{
    bool has_name = false;
    size_t tried = 0;
    for (clb_text rest = line, inside; rest.length > 0 && tried < MAX_QUOTATIONS;) {
        const bool is_whole = rest.data == line.data;
        const bool is_mark = starts_quotation(line, rest);
        tried += is_mark;
        if (!is_mark || !take_quotation(&rest, &inside)) {
            rest = text_skip(rest, 1);
            continue;
        }
        const query read = read_bare_query(session, inside);
        if ((is_whole && rest.length == 0) ||
            (is_known(session, &read) && !text_starts_with(rest, "?"))) {
            *found = read;
            return true;
        }
        /* A name such as __read_pipe_2 is the compiler's, and not the author's. */
        if ((read.kind == QUERY_NAME || read.kind == QUERY_CALL) &&
            (!has_name || text_starts_with(read.name, "__"))) {
            *found = read;
            has_name = true;
        }
    }
    return false;
}

/* A linker ends its sentence with the symbol, which is plain or demangled, and may not quote it.
 * After a colon, any name will do. Elsewhere it must be a builtin's, and since many of those are
 * English words too, such as `log`, one with no parameters must be called undefined. */
static bool find_last(const session *session, clb_text line, span tokens, query *found)
{
    const token *name = tokens.at;
    for (const token *at = tokens.at; at < tokens.end; at = (at->partner ? at->partner : at) + 1)
        name = at->partner ? name : at;
    if (name - tokens.at < 2)
        return false;
    const clb_text text = span_text((span){name, tokens.end});
    const bool is_symbol =
        text_is_identifier(name[-1].text) && is_builtin(session, name->text) &&
        (name + 1 < tokens.end ? read_demangled(session, text).kind == QUERY_SYMBOL
                               : lists_name(line, text_of("undefined")));
    if (!is_symbol && !clb_text_is(name[-1].text, ":"))
        return false;
    const query read = read_bare_query(session, text);
    const bool is_found =
        read.kind == QUERY_NAME || read.kind == QUERY_CALL || read.kind == QUERY_SYMBOL;
    *found = is_found ? read : *found;
    return is_found;
}

/* A symbol that is not mangled, such as printf or __read_pipe_2, may stand within the sentence. */
static void find_plain(const session *session, span tokens, query *found)
{
    for (const token *at = tokens.at; tokens.end - at > 2; at++) {
        const clb_text word = at[2].text;
        if (!text_is_identifier(word) || !text_is_identifier(at[1].text) ||
            starts_with((span){at + 3, tokens.end}, "("))
            continue;
        clb_identity identity;
        const clb_status status =
            clb_identify(&session->profile, session->library.calls, text_of(""), word.data,
                         word.length, &identity, NULL, 0);
        if (status == CLB_OK || status == CLB_DISABLED || text_starts_with(word, SPIRV_PREFIX)) {
            *found = read_bare_query(session, word);
            return;
        }
    }
}

query read_query(const session *session, clb_text text)
{
    job *job = session->job;
    if (text.length > MAX_QUERY)
        return (query){
            .error =
                format_text(job, "the query is longer than the limit of %d bytes", MAX_QUERY).data};
    if (text_has(text, '\0'))
        return (query){.error =
                           "the query holds a NUL byte; if the text is UTF-16, save it as UTF-8"};
    query read = read_bare_query(session, text);
    /* An error inside a builtin's call or a kernel is the user's own, and no sign of a log. */
    if (read.kind != QUERY_INVALID || read.list.data || is_builtin(session, read.name))
        return read;
    const clb_text line = text_trim(without_colours(job, text));
    if (text_find(line, ": "))
        read.error = "this is no query, and as a line of a log it has no symbol and quotes no name "
                     "or type";
    const span tokens = tokenize(job, line);
    if (!find_mangled(session, line, &read) && !find_quoted(session, line, &read) &&
        !find_last(session, line, tokens, &read))
        find_plain(session, tokens, &read);
    return read;
}
