/* Reading the text of steps into phrases.
 *
 *     steps  = item { ";" item }
 *     item   = phrase [ "=" phrase ]
 *     phrase = word [ "(" phrase { "," phrase } ")" ] */
#include "spirv.h"

typedef struct {
    job *job;
    const node *origin;
    const char *at;
    bool has_failed;
} phrase_reader;

static bool take(phrase_reader *reader, char mark)
{
    while (clb_is_space(*reader->at))
        reader->at++;
    const bool is_there = *reader->at == mark;
    reader->at += is_there && mark != '\0';
    return is_there;
}

static void expected(phrase_reader *reader, const char *what)
{
    const clb_text rest = text_of(reader->at);
    if (!reader->has_failed)
        report(reader->job, CLB_CODE_SYNTAX, reader->origin->at, "expected %s %s%.*s%s", what,
               rest.length > 0 ? "before '" : "at the end of the steps", QUOTED(rest),
               rest.length > 0 ? "'" : "");
    reader->has_failed = true;
}

static phrase *read_phrase(phrase_reader *reader, size_t depth)
{
    check_limit(reader->job, reader->origin->at, depth, MAX_STEP_DEPTH, "levels of steps");
    phrase *read = NEW(reader->job, phrase, 1);
    const bool is_negative = take(reader, '-');
    const char *start = reader->at;
    while (clb_is_word(*reader->at) || *reader->at == '.')
        reader->at++;
    *read =
        (phrase){.word = text_between(start - is_negative, reader->at), .origin = reader->origin};
    if (reader->at == start)
        expected(reader, "a word or a number");
    if (reader->has_failed || !take(reader, '('))
        return read;
    const phrase **next = &read->operands;
    do {
        phrase *operand = read_phrase(reader, depth + 1);
        *next = operand;
        next = &operand->next;
    } while (!reader->has_failed && take(reader, ','));
    if (!take(reader, ')'))
        expected(reader, "',' or ')'");
    return read;
}

static void check_head(phrase_reader *reader, const phrase *head)
{
    bool is_sound = text_is_identifier(head->word);
    for (const phrase *param = head->operands; param; param = param->next)
        is_sound &= text_is_identifier(param->word) && !param->operands;
    if (!is_sound && !reader->has_failed)
        report(reader->job, CLB_CODE_SYNTAX, reader->origin->at,
               "only a name and the names of its parameters can be defined, as in twice(x)");
    reader->has_failed |= !is_sound;
}

const phrase *read_phrases(model *model, const node *origin, const char *text)
{
    phrase_reader reader = {model->job, origin, text, false};
    spend(model->job, origin->at, strlen(text));
    const phrase *first = NULL;
    const phrase **next = &first;
    do {
        phrase *item = read_phrase(&reader, 0);
        if (take(&reader, '=')) {
            check_head(&reader, item);
            item->meaning = read_phrase(&reader, 0);
        }
        *next = item;
        next = &item->next;
    } while (!reader.has_failed && take(&reader, ';') && !take(&reader, '\0'));
    if (!take(&reader, '\0'))
        expected(&reader, "';'");
    return reader.has_failed ? NULL : first;
}

void read_definition(model *model, const node *head, const node *meaning)
{
    job *job = model->job;
    spirv_store *store = spirv_store_of(model);
    if (!expect(job, meaning, NODE_TEXT, "steps"))
        return;
    phrase_reader reader = {job, head, head->text.data, false};
    phrase *defined = read_phrase(&reader, 0);
    if (!take(&reader, '\0'))
        expected(&reader, "':'");
    check_head(&reader, defined);
    defined->meaning = read_phrases(model, meaning, meaning->text.data);
    if (reader.has_failed || !defined->meaning)
        return;
    const phrase *earlier = section_definition(model, defined->word);
    if (earlier && is_in_this_unit(model, earlier->origin->at))
        report(job, CLB_CODE_REDECLARED, head->at, "'%.*s' is defined twice",
               QUOTED(defined->word));
    map_get(job, &store->definition_names, 0, defined->word, NULL)->value =
        (uint32_t)store->definitions.count;
    APPEND(job, store->definitions, defined);
}
