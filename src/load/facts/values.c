#include "facts.h"

bool expect_link(job *job, const node *origin, clb_text link)
{
    if (origin->kind == NODE_NULL)
        report(job, CLB_CODE_FORM, origin->at,
               "the link is empty" HINT "'#' starts a comment, so write an anchor without it");
    if (origin->kind == NODE_NULL || !expect(job, origin, NODE_TEXT, "a link"))
        return false;
    check_limit(job, origin->at, link.length, MAX_LINE, "bytes in a link");
    bool is_sound = !text_has(link, ':') || text_starts_with(link, "https://") ||
                    text_starts_with(link, "http://");
    for (size_t at = 0; at < link.length; at++)
        is_sound &= clb_is_word(link.data[at]) || strchr("-.:/#%=?&+~", link.data[at]);
    if (!is_sound)
        report(
            job, CLB_CODE_FORM, origin->at,
            "this must be an anchor or an http(s) URL, made of letters, digits and _-.:/#%%=?&+~");
    return is_sound;
}

typedef struct {
    model *model;
    const node *origin;
    field_info fact;
    const map *enumeration;
    char text[MAX_LINE + 1];
    clb_writer words;
    uint32_t numbers[MAX_LINE / 2 + 1];
    size_t count;
} value_reader;

static bool read_name(value_reader *reader, clb_text word, uint32_t *number)
{
    job *job = reader->model->job;
    const map_entry *entry = map_find(reader->enumeration, 0, word);
    if (entry) {
        *number = entry->value;
        return true;
    }
    spelling near = spelling_of(word);
    offer_keys(&near, reader->enumeration);
    const char *hint = spelling_hint(job, &near);
    report(job, CLB_CODE_UNKNOWN, node_place_of(job, reader->origin, word),
           "unknown %s '%.*s'" HINT "%s", reader->fact.name, QUOTED(word),
           *hint != '\0' ? hint : "give it a number under 'enumerations'");
    return false;
}

/* Returns false after an error. */
static bool add_word(value_reader *reader, clb_text word)
{
    job *job = reader->model->job;
    node scalar = *reader->origin;
    scalar.text = job_copy(job, word);
    uint32_t *number = &reader->numbers[reader->count];
    bool is_sound = true;
    switch (reader->fact.kind) {
    case CLB_VALUE_BOOLEAN: {
        const int index = expect_word(job, &scalar, "no yes false true", "truth value");
        *number = index % 2 == 1;
        word = text_of(*number ? "yes" : "no");
        is_sound = index >= 0;
        break;
    }
    case CLB_VALUE_NUMBER:
    case CLB_VALUE_NUMBERS:
        is_sound = expect_number(job, &scalar, number, "this");
        break;
    case CLB_VALUE_VERSION:
        *number = clb_read_version(word);
        is_sound = *number != 0;
        word = format_text(job, "CL%u.%u", *number / 100, *number / 10 % 10);
        if (!is_sound)
            report(job, CLB_CODE_FORM, scalar.at, "a version is written like CL2.0");
        break;
    case CLB_VALUE_NAME:
    case CLB_VALUE_NAMES:
        is_sound = read_name(reader, word, number);
        break;
    default:
        is_sound = expect_identifier(job, reader->origin, word, "anything in SPIR-V or SYCL");
        number = NULL;
    }
    reader->count += number != NULL;
    clb_private_put(&reader->words, reader->words.length > 0 ? " " : "");
    clb_private_put_text(&reader->words, word);
    return is_sound;
}

static value_id read_words(value_reader *reader, clb_text text)
{
    job *job = reader->model->job;
    spend(job, reader->origin->at, 4 * text.length);
    reader->words = clb_writer_on(reader->text, sizeof reader->text);
    reader->count = 0;
    while (text.data) {
        const clb_text word = text_cut(&text, ' ');
        if (word.length == 0)
            continue;
        if (reader->words.length > 0 && !clb_fact_is_list(reader->fact.kind)) {
            report(job, CLB_CODE_FORM, reader->origin->at, "this takes one word, not a list");
            return 0;
        }
        if (!add_word(reader, word))
            return 0;
    }
    const fact_value value = {clb_slice(reader->text, reader->words.length), reader->numbers,
                              reader->count};
    return numbered_value(job, &reader->model->facts, value);
}

/* A line that is filled as nothing vanishes. */
static value_id read_lines(model *model, clb_text text)
{
    char kept[MAX_LINE];
    clb_writer lines = clb_writer_on(kept, sizeof kept);
    while (text.data) {
        const clb_text line = text_cut(&text, '\n');
        clb_private_put(&lines, lines.length > 0 && line.length > 0 ? "\n" : "");
        clb_private_put_text(&lines, line);
    }
    return text_value(model->job, &model->facts, clb_slice(kept, lines.length));
}

static value_id read_kind(model *model, field_info fact, const map *enumeration, const node *origin,
                          clb_text text)
{
    if (text.length == 0 || (fact.kind == CLB_VALUE_LINK && !expect_link(model->job, origin, text)))
        return 0;
    if (fact.kind == CLB_VALUE_TEXT || fact.kind == CLB_VALUE_LINK)
        return text_value(model->job, &model->facts, text);
    check_limit(model->job, origin->at, text.length, MAX_LINE, "bytes in a fact");
    if (fact.kind == CLB_VALUE_LINES)
        return read_lines(model, text);
    value_reader reader; /* too large to clear */
    reader.model = model;
    reader.origin = origin;
    reader.fact = fact;
    reader.enumeration = enumeration;
    return read_words(&reader, text);
}

value_id read_value(model *model, field_index field, const node *origin, clb_text text)
{
    return read_kind(model, field_infos[field], &model->facts.enumerations[field], origin, text);
}

value_id read_plain_value(model *model, clb_fact_kind kind, const node *origin, clb_text text)
{
    return read_kind(model, (field_info){.kind = kind}, NULL, origin, text);
}

/* Programs switch on the numbers of families and traits. SPIR-V's own have aliases. */
static void warn_if_taken(model *model, field_index field, const node *name, uint32_t number)
{
    job *job = model->job;
    const map *names = &model->facts.enumerations[field];
    map_entry *first = map_get(job, &model->facts.enumerator_numbers, field, BYTES(number), NULL);
    if (first->value == 0)
        first->value = (uint32_t)(map_find(names, 0, name->text) - names->entries.items) + 1;
    const clb_text owner =
        field == FIELD_FAMILY && number == 0 ? text_of("NONE") : map_key(names, first->value - 1);
    if (!clb_same_text(owner, name->text))
        report_warning(job, CLB_CODE_SUSPECT, name->at,
                       "'%.*s' has the number %u too, so a program cannot tell the two apart" HINT
                       "number your own from 1000 on",
                       QUOTED(owner), number);
}

/* A later unit may renumber a name, since the library may have gained the name after it. */
static void read_enumeration(model *model, field_index field, const node *names)
{
    map *numbers = &model->facts.enumerations[field];
    job *job = model->job;
    for (size_t index = 0; index < names->count; index++) {
        const node *name = node_key(names, index);
        uint32_t number = 0;
        if (!expect_identifier(job, name, name->text, "an enumerator") ||
            !expect_number(job, node_value(names, index), &number, "an enumerator's value"))
            continue;
        if (field == FIELD_FAMILY && clb_text_is(name->text, "NONE"))
            report(job, CLB_CODE_REDECLARED, name->at,
                   "CLB_FAMILY_NONE is taken" HINT "choose another name");
        bool is_new = false;
        map_entry *entry = map_get(job, numbers, 0, name->text, &is_new);
        if (!is_new && entry->value != number)
            report_warning(job, CLB_CODE_REPLACED, name->at, "'%.*s' already has the number %u",
                           QUOTED(name->text), entry->value);
        entry->value = number;
        if (group_bit(field) == CLB_WITH(CLB_GROUP_FAMILIES))
            warn_if_taken(model, field, name, number);
    }
}

void read_enumerations(model *model, const node *map)
{
    job *job = model->job;
    buffer keys = {0};
    for (field_index field = 0; field < FIELD_COUNT; field++) {
        const field_info fact = field_infos[field];
        if (fact.kind != CLB_VALUE_NAME && fact.kind != CLB_VALUE_NAMES)
            continue;
        buffer_put(job, &keys, keys.count > 0 ? " " : "");
        buffer_put(job, &keys, fact.name);
        const node *names = node_get(map, fact.name);
        if (names && (model->read_fields & FIELD_BIT(field)) &&
            expect(job, names, NODE_MAP, "an enumeration"))
            read_enumeration(model, field, names);
    }
    expect_keys(job, map, keys.items, "'enumerations'");
}
