/* The grammar of gates: `or` binds least, then `and`, then `not`. */
#include "gate.h"

typedef struct {
    model *model;
    const node *origin;
    clb_text token, rest;
    size_t depth;
    bool is_malformed, is_unknown;
} gate_parser;

static void advance(gate_parser *parser)
{
    const clb_text rest = text_trim(parser->rest);
    size_t length = 0;
    while (length < rest.length && (clb_is_word(rest.data[length]) || rest.data[length] == '.' ||
                                    (unsigned char)rest.data[length] >= 0x80))
        length++;
    if (length == 0 && rest.length > 0)
        length = 1;
    parser->token = clb_slice(rest.data, length);
    parser->rest = text_skip(rest, length);
}

/* AND, OR and NOT can only mean one thing. */
static bool is_at(const gate_parser *parser, const char *word)
{
    for (size_t at = 0; at < parser->token.length; at++) {
        if (clb_lower(parser->token.data[at]) != word[at])
            return false;
    }
    return word[parser->token.length] == '\0';
}

static bool take(gate_parser *parser, const char *word)
{
    if (parser->is_malformed || !is_at(parser, word))
        return false;
    advance(parser);
    return true;
}

static gate_id refuse(gate_parser *parser, const char *expected)
{
    job *job = parser->model->job;
    const clb_text token = parser->token;
    if (parser->is_malformed)
        return CLB_ALWAYS;
    parser->is_malformed = true;
    if (token.length == 0)
        report(job, CLB_CODE_SYNTAX, parser->origin->at, "the gate ends where %s should follow",
               expected);
    else
        report(job, CLB_CODE_SYNTAX, node_place_of(job, parser->origin, token),
               "expected %s, not '%.*s'" HINT "%s", expected, QUOTED(token),
               strchr("&|!,", *token.data) ? "a gate is written with 'and', 'or' and 'not'" : "");
    return CLB_ALWAYS;
}

static gate_id refuse_unknown(gate_parser *parser, clb_text name)
{
    const model *model = parser->model;
    job *job = model->job;
    const place at = node_place_of(job, parser->origin, name);
    parser->is_unknown = true;
    const clb_text stem = text_without_number(name);
    if (text_has(name, '.') || clb_text_is(stem, "CL") || clb_is_digit(*name.data)) {
        buffer known = {0};
        for (size_t index = 0; index < model->versions.count && known.count < MAX_QUOTED; index++) {
            buffer_put(job, &known, " ");
            buffer_put_version(job, &known, model->versions.items[index]);
        }
        report(job, CLB_CODE_UNKNOWN, at, "unknown version '%.*s'" HINT "the versions are%s",
               QUOTED(name), known.count > 0 ? known.items : " not declared");
        return CLB_ALWAYS;
    }
    spelling near = spelling_of(name);
    spend(job, at, 1);
    offer_keys(&near, &model->symbol_names);
    const char *hint = spelling_hint(job, &near);
    report(job, CLB_CODE_UNKNOWN, at, "unknown flag '%.*s'" HINT "%s", QUOTED(name),
           *hint != '\0' ? hint : "declare it under 'flags'");
    return CLB_ALWAYS;
}

static gate_id parse_name(gate_parser *parser)
{
    model *model = parser->model;
    const clb_text name = parser->token;
    if (name.length == 0 || !clb_is_word(*name.data) || is_at(parser, "and") || is_at(parser, "or"))
        return refuse(parser, "a flag or a version");
    advance(parser);
    if (clb_text_is(name, "POINTER64"))
        return gate_node_of(model, CLB_GATE_POINTER64, 0, 0);
    if (has_version(model, clb_read_version(name)))
        return gate_node_of(model, CLB_GATE_VERSION, clb_read_version(name), 0);
    const map_entry *symbol = map_find(&model->symbol_names, 0, name);
    if (symbol)
        return symbol_gate(model, symbol->value);
    /* Stored copies of the second release's data have this word, which always holds. */
    return clb_text_is(name, "ADDED") ? CLB_ALWAYS : refuse_unknown(parser, name);
}

static gate_id parse_or(gate_parser *parser);

static gate_id parse_term(gate_parser *parser)
{
    check_limit(parser->model->job, parser->origin->at, ++parser->depth, MAX_NESTING,
                "levels of nesting in a gate");
    gate_id gate = CLB_ALWAYS;
    if (take(parser, "not")) {
        gate = gate_not(parser->model, parse_term(parser));
    } else if (take(parser, "(")) {
        gate = parse_or(parser);
        if (!take(parser, ")"))
            refuse(parser, "'and', 'or' or ')'");
    } else {
        gate = parse_name(parser);
    }
    parser->depth--;
    return gate;
}

static gate_id parse_and(gate_parser *parser)
{
    gate_id gate = parse_term(parser);
    while (take(parser, "and"))
        gate = gate_and(parser->model, gate, parse_term(parser));
    return gate;
}

static gate_id parse_or(gate_parser *parser)
{
    gate_id gate = parse_and(parser);
    while (take(parser, "or"))
        gate = gate_or(parser->model, gate, parse_and(parser));
    gate_check_size(parser->model, gate, parser->origin->at);
    return gate;
}

gate_id gate_parse(model *model, const node *origin, clb_text text)
{
    /* A later file may give a gate's name another meaning. */
    const uint32_t tag = CACHED_TEXT | model->file->unit << 8;
    const map_entry *known = map_find(&model->gate_cache, tag, text);
    if (known)
        return known->value;
    check_limit(model->job, origin->at, text.length, MAX_LINE, "bytes in a gate");
    spend(model->job, origin->at, text.length + 64);
    gate_parser parser = {.model = model, .origin = origin, .rest = text};
    advance(&parser);
    gate_id gate = parse_or(&parser);
    if (parser.token.length > 0)
        refuse(&parser, "'and' or 'or'");
    if (parser.is_malformed || parser.is_unknown || !gate_check(model, gate, origin->at))
        return CLB_ALWAYS;
    if (!gate_can_hold(model, gate, 0, origin->at)) /* so that what it gates is not warned of too */
        gate = GATE_NEVER;
    map_get(model->job, &model->gate_cache, tag, text, NULL)->value = gate;
    return gate;
}

gate_id gate_read(model *model, const node *text)
{
    if (text && text->kind == NODE_LIST)
        report(model->job, CLB_CODE_SYNTAX, text->at,
               "a gate is not a list" HINT "join its parts with 'and' or 'or'");
    else if (text && expect(model->job, text, NODE_TEXT, "a gate"))
        return gate_parse(model, text, text->text);
    return CLB_ALWAYS;
}
