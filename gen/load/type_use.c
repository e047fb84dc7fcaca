/* The types that prototypes spell. */
#include "base/type_errors.h"
#include "clb/type.h"
#include "gate.h"
#include "prototype.h"

void report_unknown_type(model *model, const node *origin, clb_text name)
{
    spelling near = spelling_of(name);
    for (size_t index = 1; index < model->bases.count; index++)
        spelling_offer(&near, model->bases.items[index].name);
    spend(model->job, origin->at, 16 * model->bases.count);
    report(model->job, node_place_of(model->job, origin, name), "unknown type '%.*s'%s",
           QUOTED(name), spelling_hint(model->job, &near));
}

bool parse_type(model *model, const node *origin, clb_text text, clb_type *type, clb_text *name)
{
    job *job = model->job;
    clb_text word;
    spend(job, origin->at, 2 * (text.length + model->bases.count));
    const clb_parse_status status =
        clb_type_parse(model->base_tables, text.data, text.length, type, &word);
    if (name)
        *name = word;
    if (status == CLB_PARSED)
        return true;
    /* The width may come from a hole, so it is the stem that stands in the source. */
    clb_text stem = word;
    while (stem.length > 1 && clb_is_digit(stem.data[stem.length - 1]))
        stem.length--;
    place at = node_place_of(job, origin, word);
    if (at.line == origin->at.line && at.column == origin->at.column)
        at = node_place_of(job, origin, stem);
    spend(job, at, 64 * model->bases.count + origin->text.length);
    report(job, at, "%s", describe_type_error(job, model->base_tables, status, text, word));
    return false;
}

bool expect_free_name(model *model, const node *origin, clb_text name, const char *what)
{
    static const char keywords[] =
        "auto break case continue default defined do else extern false for goto if inline kernel "
        "__kernel __attribute__ register return sizeof static switch true typedef while";
    char text[sizeof "struct s " + CLB_MAX_NAME] = "struct s ";
    const size_t start = strlen(text);
    memcpy(text + start, name.data, name.length);
    clb_type type;
    clb_text word;
    bool is_free =
        clb_type_parse(model->base_tables, text, start + name.length, &type, &word) == CLB_PARSED &&
        word.length == name.length;
    for (const char *rest = keywords; is_free && name.length <= 13 && *rest != '\0';)
        is_free = !clb_same_text(clb_take_word(&rest), name);
    if (!is_free)
        report(model->job, node_place_of(model->job, origin, name),
               "'%.*s' is a keyword or a type, so it cannot be the name of %s", QUOTED(name), what);
    return is_free;
}

uint16_t use_type(model *model, clb_type type, place at)
{
    const uint32_t index = map_intern(model->job, &model->type_numbers, BYTES(type));
    check_limit(model->job, at, index, UINT16_MAX, "different types");
    if (index < model->types.count)
        return (uint16_t)index;
    const base *named = &model->bases.items[type.base];
    used_type used = {.type = type};
    for (size_t rule = 0; rule < model->implies.count; rule++) {
        if (clb_pattern_matches(&model->implies.items[rule].pattern, type, named->record.kind))
            used.qualifier_gate =
                gate_and(model, used.qualifier_gate, model->implies.items[rule].gate);
    }
    used.gate = gate_and(model, named->gate, used.qualifier_gate);
    APPEND(model->job, model->types, used);
    return (uint16_t)index;
}
