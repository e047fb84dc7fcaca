/* Which kind of query a text is, and the kinds that have no list of arguments. */
#include "parser.h"

#include <fnmatch.h>
#include <stdlib.h>

enum { MAX_PATTERN = 2 * CLB_MAX_NAME };

bool pattern_matches(const char *pattern, clb_text name)
{
    char string[CLB_MAX_NAME + 1];
    memcpy(string, name.data, name.length);
    string[name.length] = '\0';
    return fnmatch(pattern, string, 0) == 0;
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
static bool is_pattern(const clb_tables *tables, clb_text text)
{
    clb_type type;
    return looks_like_pattern(text) &&
           (clb_type_parse(tables, text.data, text.length, &type, NULL) != CLB_PARSED ||
            matches_any_name(tables, text.data));
}

static bool is_name(const session *session, clb_text word)
{
    const clb_tables *tables = session->profile.tables;
    clb_type type;
    return text_is_identifier(word) &&
           (is_builtin(session, word) ||
            clb_type_parse(tables, word.data, word.length, &type, NULL) == CLB_PARSE_UNKNOWN_TYPE);
}

static bool read_lone_type(parser *self, span tokens)
{
    self->read.kind = QUERY_TYPE;
    if (!read_type(self, tokens))
        return self->has_foreign_space ||
               refuse(self, "expected a name, a call, a symbol, a type or a kernel: %s",
                      self->read.error);
    const clb_kind kind = clb_base_kind(self->session->profile.tables, self->arg.type.base);
    return (kind != CLB_KIND_OTHER && kind != CLB_KIND_PLACEHOLDER) ||
           refuse(self, "'%.*s' is not one of OpenCL C's own types", QUOTED(self->read.name));
}

static bool looks_like_value(const session *session, span tokens)
{
    const clb_text text = span_text(tokens);
    take(&tokens, "(");
    if (text_has(text, '|') || tokens.end - tokens.at < 2)
        return text_has(text, '|');
    return is_constant(session, text_has(text, '=') ? tokens.end[-1].text : tokens.at->text);
}

/* A value may come with the declaration that it initialises: `const sampler_t s = A | B;`. */
static bool read_value(parser *self, span tokens)
{
    self->read.kind = QUERY_VALUE;
    span value = tokens;
    const span declaration = cut_item(&value, "=");
    if (value.at && !read_type(self, declaration))
        return false;
    tokens = value.at ? value : tokens;
    self->read.name = job_copy(self->session->job, span_text(tokens));
    return read_expression(self, tokens) &&
           (self->source.has_value ||
            refuse(self, "'%.*s' is no integer constant", QUOTED(self->read.name)));
}

/* Mach-O puts an underscore before each symbol. */
static void read_word(parser *self, span tokens)
{
    const clb_text word = self->read.name;
    const clb_text symbol = text_skip(word, text_starts_with(word, "__Z"));
    self->read.kind = text_starts_with(symbol, "_Z") ? QUERY_SYMBOL : QUERY_NAME;
    self->read.symbol = symbol;
    parser handle = *self; /* such as ocl_sampler */
    if (text_starts_with(word, "ocl_") && read_lone_type(&handle, tokens))
        *self = handle;
}

query read_bare_query(const session *session, clb_text text)
{
    job *job = session->job;
    const clb_tables *tables = session->profile.tables;
    const span tokens = tokenize(job, text);
    const token *opening = find_opening(tokens);
    const bool is_value = looks_like_value(session, tokens);
    if (opening && (!is_value || (opening > tokens.at && clb_is_word(*opening[-1].text.data))))
        return read_function(session, tokens, opening);

    text = job_copy(job, span_text(tokens));
    parser self = {.session = session, .read.name = text, .source.text = text};
    if (text.length == 0)
        refuse(&self, "the query is empty");
    else if (*text.data == '?' && text_has(text, '@')) /* Microsoft's mangling */
        self.read = (query){.kind = QUERY_SYMBOL, .symbol = text};
    else if (looks_like_pattern(text) && text.length > MAX_PATTERN)
        refuse(&self, "the pattern is longer than the limit of %d bytes", MAX_PATTERN);
    else if (is_pattern(tables, text))
        self.read.kind = QUERY_PATTERN;
    else if (is_name(session, text))
        read_word(&self, tokens);
    else if (is_value)
        read_value(&self, tokens);
    else
        read_lone_type(&self, tokens);
    if (self.read.error)
        return (query){.error = self.read.error};
    if (self.read.kind == QUERY_TYPE || self.read.kind == QUERY_VALUE) {
        APPEND(job, self.read.args, self.arg);
        APPEND(job, self.read.sources, self.source);
    }
    return self.read;
}

clb_text sole_name(job *job, const char *text)
{
    const span tokens = tokenize(job, text_of(text));
    if (is_empty(tokens) || !text_is_identifier(tokens.at->text))
        return text_of("");
    const clb_text word = tokens.at->text;
    const span rest = {tokens.at + 1, tokens.end};
    if (!text_starts_with(word, "_Z"))
        return is_empty(rest) || starts_with(rest, "(") ? word : text_of("");
    char *name = NULL;
    const size_t length = strtoul(word.data + strlen("_Z"), &name, 10);
    const bool is_whole = is_empty(rest) && name <= word.data + word.length &&
                          length <= (size_t)(word.data + word.length - name);
    return is_whole ? clb_slice(name, length) : text_of("");
}
