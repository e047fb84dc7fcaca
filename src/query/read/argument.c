#include "read.h"

#include "base/base.h"
#include "query/answer/answer.h"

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

const char *type_message(job *job, const clb_tables *tables, clb_parse_status status, clb_text text,
                         clb_text word)
{
    type_error error = describe_type_error(job, tables, status, text, word);
    if (text_is_identifier(text) && *error.hint == '\0' && status == CLB_PARSE_UNKNOWN_TYPE)
        error.hint = "give the type of a variable or a macro, not its name";
    return format_text(job, "%s%s%s", error.cause, AFTER_MESSAGE(error.hint)).data;
}

/* Empty unless the text is a plain name, a tagged name or a pointer to a pointer. */
static clb_text spelling_of_own_type(job *job, clb_text text, clb_text word)
{
    const char *last_star = text.data + text.length;
    while (last_star > text.data && *--last_star != '*') {
    }
    if (text_has(text_between(text.data, last_star), '*'))
        return text_trim(text_between(text.data, last_star));
    for (clb_text token; (token = cut_token(&text)).length > 0;) {
        if (!clb_text_is(token, "struct") && !clb_text_is(token, "union") &&
            !clb_text_is(token, "enum"))
            continue;
        text = text_trim(text);
        const clb_text tag = cut_token(&text);
        return format_text(job, "%.*s %.*s", WHOLE(token), WHOLE(tag));
    }
    return word;
}

/* Returns CLB_BASE_OTHER if the library has no placeholder for a block. */
static uint16_t block_base(const session *session)
{
    for (uint16_t base = 0; clb_base_name(session->profile.tables, base); base++) {
        if (clb_clang_type_of(session->library.clang, base).is_block)
            return base;
    }
    return CLB_BASE_OTHER;
}

/* The parser's type is not to be trusted where it stopped short. A placeholder, as in a pasted
 * prototype, is one more name that the library knows nothing of. */
static void settle_generic_argument(const session *session, clb_text text, clb_parse_status status,
                                    clb_type *type, arg_source *source)
{
    const clb_tables *tables = session->profile.tables;
    const uint16_t block = block_base(session);
    if (status != CLB_PARSED && status != CLB_PARSE_UNKNOWN_TYPE) {
        const bool is_block =
            text_starts_with(text, "^") || strstr(job_copy(session->job, text).data, "(^");
        *type = (clb_type){.base = is_block ? block : (uint16_t)CLB_BASE_OTHER};
    } else if (type->base == CLB_BASE_OTHER) {
        source->own_spelling = spelling_of_own_type(session->job, text, source->own_type);
    } else if (type->base != block && clb_base_kind(tables, type->base) == CLB_KIND_PLACEHOLDER) {
        source->own_spelling = text_of(clb_base_name(tables, type->base));
    }
}

/* A lone word may be a slip for a constant as well as for a type. */
static const char *argument_message(const session *session, clb_parse_status status, clb_text text,
                                    clb_text word)
{
    job *job = session->job;
    const clb_tables *tables = session->profile.tables;
    spelling near = spelling_of(text);
    if (status == CLB_PARSE_UNKNOWN_TYPE && text_is_identifier(text))
        offer_constants(session, &near);
    if (near.distance >= nearest_type_word(job, tables, text).distance)
        return type_message(job, tables, status, text, word);
    return format_text(job, "'%.*s' is no type or constant; %s", QUOTED(text),
                       spelling_hint(job, &near))
        .data;
}

static const char *read_type(const session *session, clb_text text, const query *read,
                             clb_type *type, arg_source *source)
{
    const clb_tables *tables = session->profile.tables;
    clb_text word;
    const clb_parse_status status = clb_type_parse(tables, text.data, text.length, type, &word);
    if (status != CLB_PARSED && !is_users_own(tables, read, status, text, *type))
        return read->kind == QUERY_CALL ? argument_message(session, status, text, word)
                                        : type_message(session->job, tables, status, text, word);
    *(status == CLB_PARSED ? &source->name : &source->own_type) = word;
    if (read->kind == QUERY_CALL && is_generic(tables, read->name))
        settle_generic_argument(session, text, status, type, source);
    return NULL;
}

static const char *read_value(const session *session, clb_text text, const query *read,
                              clb_arg *arg, arg_source *source)
{
    const char *error = NULL;
    /* A generic function's argument may be any expression, such as `sign | bits`. */
    if (read->kind == QUERY_CALL && read_constant_expression(session, text, arg, source, &error) &&
        !(error && is_generic(session->profile.tables, read->name)))
        return error;
    *arg = (clb_arg){0};
    source->blocked.count = 0;
    if (text_starts_with(text, "(")) /* a cast, as in (int2)(0, 0), or a literal */
        text = text_trim(inside_parentheses(text));
    const literal_status literal = read->kind == QUERY_CALL && text.length > 0
                                       ? read_literal(session, text, arg)
                                       : NOT_A_LITERAL;
    if (literal == LITERAL_MALFORMED)
        return format_text(session->job, "'%.*s' is not a number that OpenCL C has", QUOTED(text))
            .data;
    source->is_demoted = literal == LITERAL_DEMOTED;
    return literal == NOT_A_LITERAL ? read_type(session, text, read, &arg->type, source) : NULL;
}

const char *read_argument(const session *session, clb_text text, query *read)
{
    clb_arg arg = {0};
    arg_source source = {.text = text, .name = text_of(""), .own_spelling = text_of("")};
    const char *error = read_value(session, text, read, &arg, &source);
    if (error)
        return error;
    APPEND(session->job, read->args, arg);
    APPEND(session->job, read->sources, source);
    return NULL;
}
