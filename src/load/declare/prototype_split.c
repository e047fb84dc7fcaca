/* Cutting a prototype as written into its return type, its name and its parameters. */
#include "declare.h"

/* Steps over one character, or over a whole hole. */
static const char *step(const char *at)
{
    const char *end = *at == '<' ? at + 1 + strcspn(at + 1, "<>") : at;
    return (*end == '>' ? end : at) + 1;
}

typedef struct {
    clb_text returns, name, params;
    clb_text tail; /* what follows the ')'; NULL if there is none */
    bool lacks_param;
} prototype_parts;

/* Returns where the '(' is, or the end. */
static const char *split_head(const char *start, prototype_parts *parts)
{
    const char *name = start;
    const char *at = start;
    for (bool is_gap = false; *at != '\0' && *at != '('; at = step(at)) {
        const bool was_gap = is_gap;
        is_gap = clb_is_space(*at) || *at == '*';
        name = was_gap && !is_gap ? at : name;
    }
    parts->returns = text_trim(text_between(start, name));
    parts->name = text_trim(text_between(name, at));
    return at;
}

static void split_params(const char *open, prototype_parts *parts)
{
    const char *at = open + 1;
    char last = '(';
    for (; *at != '\0' && *at != ')'; at = step(at)) {
        parts->lacks_param |= *at == ',' && (last == ',' || last == '(');
        if (!clb_is_space(*at))
            last = *at;
    }
    parts->lacks_param |= last == ',';
    parts->params = text_between(open + 1, at);
    if (*at == ')')
        parts->tail = text_trim(text_of(at + 1));
}

/* Returns whether the parts make a prototype. */
static bool check_parts(job *job, const node *origin, const prototype_parts *parts)
{
    const clb_text tail = parts->tail;
    if (strstr(origin->text.data, "__attribute__")) {
        report(job, CLB_CODE_REDECLARED, node_place_of(job, origin, text_of("__attribute__")),
               "leave __attribute__ out: a builtin is overloadable already, and its group's "
               "'attribute' makes it const, pure or convergent");
    } else if (!parts->params.data || parts->returns.length == 0) {
        report(job, CLB_CODE_SYNTAX, origin->at,
               "expected a prototype, such as 'int f(float x)', not '%.*s'" HINT "%s",
               QUOTED(origin->text),
               text_has(origin->text, '<')
                   ? "the parentheses and the space before the name cannot be in a hole"
                   : "");
    } else if (!tail.data) {
        report(job, CLB_CODE_SYNTAX, node_place_of(job, origin, text_of("(")),
               "this '(' is not closed" HINT
               "a prototype goes on only in lines that are indented further, and ends at ' #'");
    } else if (tail.length > 0 && !clb_text_is(tail, ";")) {
        report(job, CLB_CODE_SYNTAX, node_place_of(job, origin, tail),
               "unexpected '%.*s' after the prototype" HINT "%s", QUOTED(tail),
               text_has(tail, '/')
                   ? "a comment starts with #"
                   : "it ends at the first ')', and the next needs a '- ' line of its own");
    } else if (parts->lacks_param) { /* only a hole may leave one out */
        report(job, CLB_CODE_SYNTAX, origin->at, "a parameter is missing beside a comma");
    } else {
        return true;
    }
    return false;
}

prototype_template prototype_add(expansion *each, uint16_t waived)
{
    job *job = each->model->job;
    const node *origin = each->origin;
    check_limit(job, origin->at, origin->text.length, MAX_LINE, "bytes in a prototype or a gate");
    prototype_parts parts = {0};
    const char *open = split_head(origin->text.data, &parts);
    if (*open == '(')
        split_params(open, &parts);
    prototype_template added = {.context = {origin, each->scope, waived, CLB_SPACE_GENERIC}};
    if (!check_parts(job, origin, &parts)) {
        each->has_failed = true;
        return added;
    }
    added.returns = expansion_add_part(each, origin, parts.returns);
    added.name = expansion_add_part(each, origin, parts.name);
    added.params = expansion_add_part(each, origin, parts.params);
    return added;
}
