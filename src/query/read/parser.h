/* The inside of the reader. Each function that reads is given a span of tokens, and refuses any
 * that it has no use for. */
#ifndef QUERY_READ_PARSER_H
#define QUERY_READ_PARSER_H

#include "read.h"

/* ---- Tokens ---- */

/* A word, a number, a quoted literal, `...`, `->`, `++`, `--` or one other character. */
typedef struct token {
    clb_text text;
    struct token *partner; /* of an opening bracket: the one that closes it, or NULL */
} token;

typedef struct {
    const token *at, *end;
} span;

/* Comments, white space and final semicolons make no tokens. */
span tokenize(job *job, clb_text text);

static inline bool is_empty(span tokens)
{
    return tokens.at == tokens.end;
}

static inline bool starts_with(span tokens, const char *text)
{
    return !is_empty(tokens) && clb_text_is(tokens.at->text, text);
}

/* These cut something off the start, or return false and cut nothing. */
bool take(span *tokens, const char *text);
bool take_brackets(span *tokens, const char *opening, span *inside);
bool take_attribute(span *tokens, span *list);

/* Cuts off what comes before the first separator outside brackets. `rest->at` is NULL after the
 * last item. */
span cut_item(span *rest, const char *separator);

/* The text that the tokens came from. */
clb_text span_text(span tokens);

/* ---- Parsing ---- */

typedef struct {
    const session *session;
    query read;
    clb_arg arg; /* the argument that is being read, and how it is written */
    arg_source source;
    size_t depth;
    bool is_generic;        /* the function takes the user's own types */
    bool has_expression;    /* an argument is more than a type */
    bool is_demangled;      /* a type is spelled as only a demangler does */
    bool has_foreign_space; /* the error is an address space of another target */
    bool has_bad_word;      /* the error is one that no declaration of the user's could mend */
} parser;

/* Makes the query invalid, and returns false. So does each function below that returns false. */
bool refuse(parser *self, const char *format, ...) PRINTF_LIKE(2, 3);

/* These fill in `arg` and `source`. */
bool read_type(parser *self, span tokens);
bool read_expression(parser *self, span tokens);
bool read_number(parser *self, clb_text text);

/* A string, a character, NULL, true or false. Returns false, with no error, for other text. */
bool read_other_literal(parser *self, clb_text text);

/* The address space that the target spells so in a symbol ("AS1", or "" for no qualifier), or else
 * CLB_SPACE_DEFAULT. */
clb_space space_spelled(const session *session, clb_text word);

/* A call, a kernel or a demangled symbol, whose list starts at `opening`. */
query read_function(const session *session, span tokens, const token *opening);

/* The `(` that starts a function's list, or NULL. */
const token *find_opening(span rest);

/* A query with nothing around it. */
query read_bare_query(const session *session, clb_text text);

#endif
