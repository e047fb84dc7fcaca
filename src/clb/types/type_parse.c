/* Reading one parameter of OpenCL C. */
#include "type.h"

typedef struct {
    const clb_tables *tables;
    clb_text rest;
    clb_text token;
    clb_type type;
    clb_text base;   /* the type name, without `signed`, `unsigned` or a tag */
    clb_text second; /* what follows the first `long` of long long or long double */
    clb_text sign;
    clb_text name;
    bool tagged;    /* after `struct`, `union` or `enum` */
    clb_type outer; /* the qualifiers after the last star */
} clb_type_parser;

/* A word or one other byte. Returns false at the end. */
static bool clb_next_type_token(clb_type_parser *parser)
{
    clb_text rest = parser->rest;
    for (; rest.length > 0 && clb_is_space(*rest.data); rest.length--)
        rest.data++;
    size_t length = 0;
    while (length < rest.length && clb_is_word(rest.data[length]))
        length++;
    if (length == 0 && rest.length > 0)
        length = 1;
    parser->token = clb_slice(rest.data, length);
    parser->rest = length > 0 ? clb_slice(rest.data + length, rest.length - length) : rest;
    return length > 0;
}

/* Qualifiers may be spelled with underscores: __global, __const, __restrict__. */
static clb_text clb_bare_keyword(clb_text word)
{
    if (word.length < 3 || word.data[0] != '_' || word.data[1] != '_')
        return word;
    word = clb_slice(word.data + 2, word.length - 2);
    if (word.length > 2 && word.data[word.length - 1] == '_' && word.data[word.length - 2] == '_')
        word.length -= 2;
    return word;
}

static clb_parse_status clb_set_once(uint8_t *field, uint8_t value)
{
    if (*field != 0 && *field != value)
        return CLB_PARSE_CONFLICT;
    *field = value;
    return CLB_PARSED;
}

/* Returns false if the token is no qualifier. */
static bool clb_take_qualifier(clb_type_parser *parser, clb_parse_status *status)
{
    const clb_text word = clb_bare_keyword(parser->token);
    clb_type *type = clb_is_pointer(parser->type) ? &parser->outer : &parser->type;
    const uint8_t space = clb_find_keyword(word, clb_private_space_name);
    const uint8_t access = clb_find_keyword(word, clb_private_access_name);
    if (space != 0)
        *status = clb_set_once(&type->space, space);
    else if (access != 0)
        *status = clb_set_once(&parser->type.access, access);
    else if (clb_text_is(word, "const"))
        type->flags |= CLB_CONST;
    else if (clb_text_is(word, "volatile"))
        type->flags |= CLB_VOLATILE;
    else if (clb_text_is(parser->token, "pipe"))
        parser->type.flags |= CLB_PIPE;
    else
        return clb_text_is(word, "restrict");
    return true;
}

static bool clb_is_sized_integer(clb_text word)
{
    return clb_text_is(word, "short") || clb_text_is(word, "long");
}

static bool clb_takes_sign(clb_text word)
{
    return clb_is_sized_integer(word) || clb_text_is(word, "int") || clb_text_is(word, "char") ||
           clb_text_is(word, "__int128");
}

/* A word that is no qualifier is a part of the type's name, or else the parameter's name. */
static clb_parse_status clb_take_name(clb_type_parser *parser)
{
    const clb_text word = parser->token;
    const bool in_type = !clb_is_pointer(parser->type) && parser->name.length == 0;
    const bool has_base = parser->base.length > 0;
    if (clb_text_is(word, "signed") || clb_text_is(word, "unsigned")) {
        if (!in_type || parser->sign.length > 0 || (has_base && !clb_takes_sign(parser->base)))
            return CLB_PARSE_CONFLICT;
        parser->sign = word;
    } else if (clb_text_is(word, "struct") || clb_text_is(word, "union") ||
               clb_text_is(word, "enum")) {
        parser->tagged = true;
        return in_type && !has_base ? CLB_PARSED : CLB_PARSE_CONFLICT;
    } else if (in_type && clb_is_sized_integer(parser->base) && clb_text_is(word, "int")) {
        return CLB_PARSED;
    } else if (in_type && clb_text_is(parser->base, "long") && parser->second.length == 0 &&
               (clb_text_is(word, "long") || clb_text_is(word, "double"))) {
        parser->second = word;
    } else if (in_type && (has_base ? clb_text_is(parser->base, "int") && clb_is_sized_integer(word)
                                    : parser->sign.length == 0 || clb_takes_sign(word))) {
        parser->base = word;
    } else if (parser->name.length > 0) {
        return CLB_PARSE_UNEXPECTED;
    } else {
        parser->name = word;
    }
    return CLB_PARSED;
}

static void clb_add_pointer(clb_type_parser *parser)
{
    if (clb_is_pointer(parser->type)) {
        parser->type = parser->outer;
        parser->base = clb_slice("*", 1);
        parser->sign.length = parser->second.length = 0;
        parser->tagged = true;
        parser->outer.space = parser->outer.flags = 0;
    }
    parser->type.flags |= CLB_POINTER;
}

static clb_parse_status clb_take_token(clb_type_parser *parser)
{
    const char first = parser->token.data[0];
    const bool has_type = parser->base.length > 0 || parser->sign.length > 0;
    clb_parse_status status = CLB_PARSED;
    if (clb_is_word(first) && !clb_is_digit(first))
        return clb_take_qualifier(parser, &status) ? status : clb_take_name(parser);
    if (first == '*' && has_type && parser->name.length == 0) {
        clb_add_pointer(parser);
        return CLB_PARSED;
    }
    if (first != '[' || !has_type)
        return CLB_PARSE_UNEXPECTED;

    while (clb_next_type_token(parser) && clb_is_word(parser->token.data[0])) {
    }
    clb_add_pointer(parser);
    if (parser->type.space == CLB_SPACE_DEFAULT) /* an array parameter is never generic */
        parser->type.space = CLB_SPACE_PRIVATE;
    return clb_text_is(parser->token, "]") ? CLB_PARSED : CLB_PARSE_UNEXPECTED;
}

/* Reads "float4" as a base and a width. */
static clb_parse_status clb_find_vector(const clb_tables *tables, clb_text word, clb_type *type)
{
    type->base = clb_base_find(tables, word.data, word.length);
    if (type->base != CLB_BASE_OTHER)
        return CLB_PARSED;
    clb_text stem = word;
    while (stem.length > 0 && clb_is_digit(stem.data[stem.length - 1]))
        stem.length--;
    if (stem.length == word.length)
        return CLB_PARSE_UNKNOWN_TYPE;
    clb_text digits = clb_slice(word.data + stem.length, word.length - stem.length);
    const size_t width = clb_take_number(&digits);
    const bool is_width = digits.length == 0 && clb_is_vector_width(width);
    for (uint32_t index = 1; index < tables->bases.count; index++) {
        const clb_base_record *base = &clb_view_bases(tables)[index];
        if (clb_has_vectors(base) && clb_text_is(stem, clb_string_at(tables, base->vector_name))) {
            type->base = (uint16_t)index;
            type->width = is_width ? (uint8_t)width : 0;
            return is_width ? CLB_PARSED : CLB_PARSE_BAD_WIDTH;
        }
    }
    type->base = clb_base_find(tables, stem.data, stem.length);
    return type->base != CLB_BASE_OTHER ? CLB_PARSE_BAD_WIDTH : CLB_PARSE_UNKNOWN_TYPE;
}

/* `unsigned int` is uint and `signed int` is int. The types that OpenCL C has no word for go by C's
 * own: `signed char`, `unsigned long long`. */
static clb_parse_status clb_find_spelled(clb_type_parser *parser)
{
    char spelling[sizeof "unsigned long double"];
    clb_text word = parser->base;
    if (parser->sign.length > 0 || parser->second.length > 0) {
        clb_writer writer = clb_writer_on(spelling, sizeof spelling);
        if (clb_text_is(parser->sign, "unsigned"))
            clb_private_put(&writer, parser->second.length > 0 || clb_text_is(word, "__int128")
                                         ? "unsigned "
                                         : "u");
        else if (clb_text_is(word, "char") ||
                 (parser->sign.length > 0 && clb_text_is(parser->second, "double")))
            clb_private_put(&writer, "signed ");
        clb_private_put_text(&writer, word.length > 0 ? word : clb_slice("int", 3));
        clb_private_put(&writer, parser->second.length > 0 ? " " : "");
        clb_private_put_text(&writer, parser->second);
        word = clb_slice(spelling, writer.length);
    }
    if (word.length == 0)
        return CLB_PARSE_NO_TYPE;
    const clb_parse_status status = clb_find_vector(parser->tables, word, &parser->type);
    return parser->tagged && status == CLB_PARSE_UNKNOWN_TYPE ? CLB_PARSED : status;
}

static clb_parse_status clb_finish_type(clb_type_parser *parser)
{
    parser->token = parser->base.length > 0 ? parser->base : parser->token;
    if (parser->second.length > 0)
        parser->token.length =
            (size_t)(parser->second.data - parser->base.data) + parser->second.length;
    const clb_parse_status status = clb_find_spelled(parser);
    if (status != CLB_PARSED)
        return status;

    clb_type *type = &parser->type;
    const bool has_access =
        clb_base_kind(parser->tables, type->base) == CLB_KIND_IMAGE || (type->flags & CLB_PIPE);
    if (!has_access && type->access != CLB_ACCESS_DEFAULT)
        return CLB_PARSE_BAD_ACCESS;
    if (has_access && type->access == CLB_ACCESS_DEFAULT)
        type->access = CLB_ACCESS_READ_ONLY;
    if (!clb_is_pointer(*type)) { /* a value's own qualifiers are no part of a signature */
        type->flags &= CLB_PIPE;
        if (type->space == CLB_SPACE_PRIVATE)
            type->space = CLB_SPACE_DEFAULT;
    }
    /* In `float int`, the second word cannot be a parameter's name. */
    clb_type named = {0, 0, 0, 0, 0, 0};
    parser->token = parser->name;
    return clb_find_vector(parser->tables, parser->name, &named) == CLB_PARSED &&
                   clb_base_kind(parser->tables, named.base) != CLB_KIND_PLACEHOLDER
               ? CLB_PARSE_CONFLICT
               : CLB_PARSED;
}

clb_parse_status clb_type_parse(const clb_tables *tables, const char *text, size_t length,
                                clb_type *type, clb_text *word)
{
    const clb_type blank = {0, 0, 0, 0, 0, 0};
    const clb_text none = clb_slice(text, 0);
    clb_type_parser parser = {
        tables, clb_slice(text, length), none, blank, none, none, none, none, false, blank};
    clb_parse_status status = CLB_PARSED;
    while (status == CLB_PARSED && clb_next_type_token(&parser))
        status = clb_take_token(&parser);
    /* In `globl float *p` the fault is the first word, which was taken for the type's name. */
    if (status == CLB_PARSED || (parser.base.length > 0 && clb_find_spelled(&parser) != CLB_PARSED))
        status = clb_finish_type(&parser);
    *type = parser.type;
    if (word)
        *word = parser.token;
    return status;
}
