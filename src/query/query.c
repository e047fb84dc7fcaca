#include "query.h"

#include "base/diagnostic.h"
#include "base/type_errors.h"
#include "literal.h"
#include "tokens.h"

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

static bool is_generic(const clb_tables *tables, clb_text text)
{
    clb_name name = 0;
    if (!clb_name_find(tables, text.data, text.length, &name))
        return false;
    clb_iter iter = clb_all_overloads(tables, name);
    clb_overload first;
    return clb_next(&iter, &first) && clb_describe(tables, first).generic;
}

/* In `readonly image2d_t in`, the first word is a slip or a macro, and not the user's own type. */
static bool spells_handle(const clb_tables *tables, clb_text text)
{
    for (clb_text token; (token = cut_token(&text)).length > 0;) {
        const clb_kind kind =
            clb_base_kind(tables, clb_base_find(tables, token.data, token.length));
        if (kind == CLB_KIND_IMAGE || kind == CLB_KIND_OPAQUE)
            return true;
    }
    return false;
}

/* A kernel's parameter may be of the user's own type, and a generic function's may be anything. */
static bool is_users_own(const clb_tables *tables, const query *read, clb_parse_status status,
                         clb_text text, clb_type type)
{
    if (read->kind == QUERY_CALL)
        return status != CLB_PARSE_NO_TYPE && status != CLB_PARSE_BAD_WIDTH &&
               is_generic(tables, read->name);
    const bool is_beyond_us = status == CLB_PARSE_UNEXPECTED && text_has(text, '[');
    return (status == CLB_PARSE_UNKNOWN_TYPE || is_beyond_us) && !spells_handle(tables, text) &&
           (type.access == CLB_ACCESS_DEFAULT || (type.flags & CLB_PIPE));
}

static const char *type_message(job *job, const clb_tables *tables, clb_parse_status status,
                                clb_text text, clb_text word)
{
    type_error error = describe_type_error(job, tables, status, text, word);
    if (text_is_identifier(text) && *error.hint == '\0' && status == CLB_PARSE_UNKNOWN_TYPE)
        error.hint = "give the type of a variable or a macro, not its name";
    return format_text(job, "%s%s%s", error.cause, AFTER_MESSAGE(error.hint)).data;
}

/* Returns the error, or NULL. */
static const char *read_argument(job *job, const clb_profile *profile, clb_text text, query *read)
{
    const clb_tables *tables = profile->tables;
    clb_arg arg = {0};
    arg_source source = {.text = text, .name = clb_slice("", 0)};
    if (text_starts_with(text, "(")) /* a cast, as in (int2)(0, 0), or a literal */
        text = text_trim(inside_parentheses(text));
    const literal_status literal = read->kind == QUERY_CALL && text.length > 0
                                       ? read_literal(job, profile, text, &arg)
                                       : NOT_A_LITERAL;
    if (literal == LITERAL_MALFORMED)
        return invalid(job, "'%.*s' is not a number that OpenCL C has", QUOTED(text)).error;
    source.is_demoted = literal == LITERAL_DEMOTED;
    if (literal == NOT_A_LITERAL) {
        clb_text word;
        const clb_parse_status status =
            clb_type_parse(tables, text.data, text.length, &arg.type, &word);
        if (status != CLB_PARSED && !is_users_own(tables, read, status, text, arg.type))
            return type_message(job, tables, status, text, word);
        *(status == CLB_PARSED ? &source.name : &source.own_type) = word;
    }
    APPEND(job, read->args, arg);
    APPEND(job, read->sources, source);
    return NULL;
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

static query read_call(job *job, const clb_profile *profile, clb_text text)
{
    const char *opening = text.data + strcspn(text.data, "(");
    query read = read_head(job, profile->tables, text_trim(text_between(text.data, opening)));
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
        const char *error = is_ellipsis ? NULL : read_argument(job, profile, item, &read);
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

query read_query(job *job, const clb_profile *profile, clb_text text)
{
    if (text.length > MAX_QUERY)
        return invalid(job, "the query is longer than the limit of %d bytes", MAX_QUERY);
    if (text_has(text, '\0'))
        return invalid(job, "the query holds a NUL byte; if the text is UTF-16, save it as UTF-8");
    text = without_decoration(job, text);
    if (text.length == 0)
        return invalid(job, "the query is empty");
    return text_has(text, '(') ? read_call(job, profile, text)
                               : read_words(job, profile->tables, text);
}
