#include "argument.h"

#include "base/type_errors.h"
#include "literal.h"
#include "query.h"
#include "tokens.h"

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

const char *read_argument(const session *session, clb_text text, query *read)
{
    job *job = session->job;
    const clb_profile *profile = &session->profile;
    const clb_tables *tables = profile->tables;
    clb_arg arg = {0};
    arg_source source = {.text = text, .name = clb_slice("", 0)};
    if (text_starts_with(text, "(")) /* a cast, as in (int2)(0, 0), or a literal */
        text = text_trim(inside_parentheses(text));
    const literal_status literal = read->kind == QUERY_CALL && text.length > 0
                                       ? read_literal(job, profile, text, &arg)
                                       : NOT_A_LITERAL;
    if (literal == LITERAL_MALFORMED)
        return format_text(job, "'%.*s' is not a number that OpenCL C has", QUOTED(text)).data;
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
