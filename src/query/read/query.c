#include "read.h"

#include "cli/usage.h"
#include "query/symbols/answer_symbol.h"
#include "query/symbols/mangled.h"

#include <fnmatch.h>

enum { MAX_PATTERN = 2 * CLB_MAX_NAME };

PRINTF_LIKE(2, 3) static query invalid(job *job, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    const clb_text error = vformat_text(job, format, values);
    va_end(values);
    return (query){.kind = QUERY_INVALID, .error = error.data};
}

bool pattern_matches(const char *pattern, clb_text name)
{
    char string[CLB_MAX_NAME + 1];
    memcpy(string, name.data, name.length);
    string[name.length] = '\0';
    return fnmatch(pattern, string, 0) == 0;
}

/* A header's macros for attributes may follow the type, as in `float __ovld __cnfn`. */
static bool is_return_type(const clb_tables *tables, clb_text text)
{
    clb_type type;
    clb_text word;
    const clb_parse_status status = clb_type_parse(tables, text.data, text.length, &type, &word);
    return status == CLB_PARSED || (status == CLB_PARSE_UNEXPECTED && text_starts_with(word, "__"));
}

/* Words before the name make a kernel, or are the return type of a pasted prototype. */
static query read_head(job *job, const clb_tables *tables, clb_text head)
{
    const char *end = head.data + head.length;
    const char *start = end;
    while (start > head.data && clb_is_word(start[-1]))
        start--;
    const clb_text before = text_trim(text_between(head.data, start));
    query read = {.kind = QUERY_CALL, .name = job_copy(job, text_between(start, end))};
    if (!text_is_identifier(read.name))
        return invalid(job, "expected a function's name before '('");
    if (has_word(before, "kernel") || has_word(before, "__kernel"))
        read.kind = QUERY_KERNEL;
    else if (before.length > 0 && !is_return_type(tables, before))
        return invalid(job, "unexpected '%.*s' before the function's name", QUOTED(before));
    return read;
}

static query read_call(const session *session, clb_text text)
{
    job *job = session->job;
    const char *opening = text.data + strcspn(text.data, "(");
    query read =
        read_head(job, session->profile.tables, text_trim(text_between(text.data, opening)));
    if (read.kind == QUERY_INVALID)
        return read;
    const char *end = text.data + text.length;
    read.list = inside_parentheses(text_between(opening, end));
    const char *closing = opening + 1 + read.list.length;
    if (closing == end)
        return invalid(job, "a closing ')' is missing");
    const clb_text after = text_trim(text_between(closing + 1, end));
    if (after.length > 0 && !(read.kind == QUERY_KERNEL && *after.data == '{'))
        return invalid(job, "unexpected '%.*s' after the closing ')'", QUOTED(after));

    clb_text rest = text_trim(read.list);
    if (rest.length == 0 || clb_text_is(rest, "void"))
        return read;
    while (rest.data) {
        const clb_text item = cut_argument(&rest);
        const bool is_ellipsis = !rest.data && clb_text_is(item, "...");
        const char *error = is_ellipsis ? NULL : read_argument(session, item, &read);
        if (error)
            return invalid(job, "argument %zu: %s", read.args.count + 1, error);
    }
    return read;
}

static bool looks_like_pattern(clb_text text)
{
    for (size_t at = 0; at < text.length; at++) {
        if (!clb_is_word(text.data[at]) && !strchr("*?[]!^-", text.data[at]))
            return false;
    }
    return text_has(text, '*') || text_has(text, '?') || text_has(text, '[');
}

static bool matches_any_name(const clb_tables *tables, const char *pattern)
{
    for (clb_name name = 0; name < clb_name_count(tables); name++) {
        if (pattern_matches(pattern, clb_name_text(tables, name)))
            return true;
    }
    return false;
}

/* `half*` is both a pattern and a type, and is the type only if it matches no name. */
static query read_words(job *job, const clb_tables *tables, clb_text text)
{
    query read = {.kind = QUERY_NAME, .name = job_copy(job, text)};
    clb_arg arg = {0};
    clb_text word;
    const clb_parse_status status =
        clb_type_parse(tables, text.data, text.length, &arg.type, &word);
    clb_name name = 0;
    if (looks_like_pattern(text)) {
        if (text.length > MAX_PATTERN)
            return invalid(job, "the pattern is longer than the limit of %d bytes", MAX_PATTERN);
        read.kind = QUERY_PATTERN;
        if (status != CLB_PARSED || matches_any_name(tables, read.name.data))
            return read;
    } else if (clb_name_find(tables, text.data, text.length, &name)) {
        return read;
    } else if (status == CLB_PARSE_UNKNOWN_TYPE && text_is_identifier(text)) {
        read.kind = text_starts_with(text, "_Z") ? QUERY_SYMBOL : QUERY_NAME;
        return read;
    }
    if (status != CLB_PARSED)
        return invalid(job, "expected a name, a call, a symbol, a type or a kernel: %s",
                       type_message(job, tables, status, text, word));
    const clb_kind kind = clb_base_kind(tables, arg.type.base);
    if (kind == CLB_KIND_OTHER || kind == CLB_KIND_PLACEHOLDER)
        return invalid(job, "'%.*s' is not one of OpenCL C's own types", QUOTED(text));
    read.kind = QUERY_TYPE;
    APPEND(job, read.args, arg);
    return read;
}

/* A demangler writes the name first, and then nothing but types. */
static bool is_demangled_symbol(const session *session, const query *read, clb_text text)
{
    bool is_types = read->kind == QUERY_CALL && text_starts_with(text, read->name.data);
    for (size_t index = 0; is_types && index < read->sources.count; index++) {
        const clb_text item = read->sources.items[index].text;
        clb_type type;
        is_types = clb_type_parse(session->profile.tables, item.data, item.length, &type, NULL) ==
                   CLB_PARSED;
    }
    return is_types;
}

query query_of(const session *session, clb_text text)
{
    job *job = session->job;
    if (text.length > MAX_QUERY)
        return invalid(job, "the query is longer than the limit of %d bytes", MAX_QUERY);
    if (text_has(text, '\0'))
        return invalid(job, "the query holds a NUL byte; if the text is UTF-16, save it as UTF-8");
    const clb_text pasted = pasted_symbol(text);
    const respelled plain = respell_types(job, &session->profile, pasted);
    if (plain.has_foreign_space && text_has(pasted, '('))
        return (query){.kind = QUERY_SYMBOL, .name = without_decoration(job, pasted)};
    if (plain.error)
        return invalid(job, "%s", plain.error);
    if (plain.unknown_attribute)
        print_warning(job, "the attribute '%.*s' is taken to leave its parameter's type alone",
                      QUOTED(text_of(plain.unknown_attribute)));
    if (is_microsoft_symbol(pasted))
        return (query){.kind = QUERY_SYMBOL, .name = job_copy(job, pasted)};
    text = without_decoration(job, plain.text);
    if (text.length == 0)
        return invalid(job, "the query is empty");
    query read = text_has(text, '(') ? read_call(session, text)
                                     : read_words(job, session->profile.tables, text);
    const bool is_prefixed = read.kind == QUERY_CALL && session->symbol_prefix &&
                             text_starts_with(read.name, session->symbol_prefix);
    const bool is_spirv = text_starts_with(text, SPIRV_PREFIX);
    if ((plain.is_demangled || is_prefixed || is_spirv) &&
        is_demangled_symbol(session, &read, text))
        return (query){.kind = QUERY_SYMBOL, .name = without_decoration(job, pasted)};
    if (read.kind == QUERY_NAME && is_plain_symbol(session, read.name))
        read.kind = QUERY_SYMBOL;
    return read;
}
