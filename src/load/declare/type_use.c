/* Thousands of expansions share a return type or a parameter, so each spelling is read once and
 * looked up after that. */
#include "declare.h"

#include "clb/types/type.h"
#include "load/gates/gate.h"

uint16_t expect_base(model *model, const node *origin, clb_text name)
{
    job *job = model->job;
    if (!expect(job, origin, NODE_TEXT, "a type's name"))
        return CLB_BASE_OTHER;
    const map_entry *entry = map_find(&model->base_names, 0, name);
    if (entry)
        return (uint16_t)entry->value;
    if (map_find(&model->lost_types, 0, name))
        return CLB_BASE_OTHER;
    const place at = node_place_of(job, origin, name);
    spelling near = spelling_of(name);
    offer_keys(&near, &model->base_names);
    if (text_has(name, '*') || map_find(&model->base_names, 0, text_without_number(name)))
        report(job, CLB_CODE_FORM, at, "this takes a type's bare name, and no vector or pointer");
    else
        report(job, CLB_CODE_UNKNOWN, at, "unknown type '%.*s'" HINT "%s", QUOTED(name),
               spelling_hint(job, &near));
    return CLB_BASE_OTHER;
}

/* Where a word of a type stands. A hole may have given the type, or only the word's width. */
static place place_of_word(job *job, const node *origin, clb_text text, clb_text word)
{
    place at = origin->at;
    if (source_find(job, &at, origin->last_line, text))
        at.column += (uint32_t)(word.data - text.data);
    if (!source_find(job, &at, origin->last_line, word))
        source_find(job, &at, origin->last_line, text_without_number(word));
    return at;
}

/* The specification writes floatn for float and its vectors, and ugentype or gentypef for a list
 * of types. Returns NULL for any other word. */
static const char *hint_for_notation(const model *model, clb_text word)
{
    const clb_text stem = clb_slice(word.data, word.length - 1);
    const map_entry *entry = map_find(&model->base_names, 0, stem);
    if (entry && strchr("nN", word.data[stem.length]) &&
        clb_is_arithmetic_kind(model->bases.items[entry->value].record.kind))
        return format_text(model->job, "for %.*s and its vectors, write %.*s<n>", WHOLE(stem),
                           WHOLE(stem))
            .data;
    for (size_t index = 0; index < model->bases.count; index++) {
        const base *named = &model->bases.items[index];
        if (named->record.kind == CLB_KIND_PLACEHOLDER && word.length <= named->name.length + 2 &&
            strstr(job_copy(model->job, word).data, named->name.data))
            return "for a list of types and their vectors, use sets, as in <T><n>";
    }
    return NULL;
}

bool parse_type(model *model, const prototype_context *context, clb_text text, clb_type *type,
                clb_text *name)
{
    job *job = model->job;
    spend(job, context->origin->at, 2 * text.length + (2 + text.length / 8) * model->bases.count);
    const clb_parse_status status =
        clb_type_parse(model->base_tables, text.data, text.length, type, name);
    if (status == CLB_PARSED || map_find(&model->lost_types, 0, *name))
        return status == CLB_PARSED;
    const place at = place_of_word(job, context->origin, text, *name);
    const clb_text stem = text_without_number(*name);
    type_error error = describe_type_error(job, model->base_tables, status, text, *name);
    const char *notation = status == CLB_PARSE_UNKNOWN_TYPE && name->length > 0
                               ? hint_for_notation(model, *name)
                               : NULL;
    if (status == CLB_PARSE_UNKNOWN_TYPE && scope_look_up(model, context->scope, stem))
        error.hint = format_text(job, "to use the variable, write <%.*s>", QUOTED(stem)).data;
    else if (notation)
        error.hint = notation;
    else if (status == CLB_PARSE_UNEXPECTED && is_language_word(model, *name))
        error.hint = "is a comma missing?";
    report(job, status == CLB_PARSE_UNKNOWN_TYPE ? CLB_CODE_UNKNOWN : CLB_CODE_ILLEGAL_TYPE, at,
           "%s" HINT "%s", error.cause, error.hint);
    return false;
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

/* The type parser passes over this, since the space of a pointer itself is no part of a call. */
static bool has_space_after_star(clb_text text)
{
    text_cut(&text, '*');
    for (size_t at = 0, end = 0; at < text.length; at = ++end) {
        while (end < text.length && clb_is_word(text.data[end]))
            end++;
        clb_text word = clb_slice(text.data + at, end - at);
        if (text_starts_with(word, "__"))
            word = text_skip(word, 2);
        if (clb_find_keyword(word, clb_private_space_name) > CLB_SPACE_PRIVATE)
            return true;
    }
    return false;
}

static bool is_argument_only(const model *model, const clb_base_record *named)
{
    return named->kind == CLB_KIND_OPAQUE &&
           map_find(&model->constants.properties, PROPERTY_ARGUMENT_ONLY,
                    model->bases.items[named->wide].name);
}

static const char *illegality(const model *model, clb_text text, clb_type type, bool is_returned)
{
    const clb_base_record *named = &model->bases.items[type.base].record;
    const bool is_pipe = type.flags & CLB_PIPE;
    if (named->kind == CLB_KIND_OTHER)
        return "a struct needs an entry under 'types', and a pointer cannot point to a pointer";
    if (is_pipe && (named->kind != CLB_KIND_PLACEHOLDER || type.access == CLB_ACCESS_READ_WRITE))
        return "a pipe is a read_only or write_only pipe of a placeholder, such as gentype";
    if ((is_pipe || named->kind == CLB_KIND_IMAGE || is_argument_only(model, named)) &&
        (clb_is_pointer(type) || is_returned))
        return "an image, a sampler or a pipe cannot be returned or pointed to";
    if (is_returned && text_has(text, '['))
        return "an array cannot be returned";
    if (clb_is_pointer(type))
        return has_space_after_star(text) ? "an address space goes before the '*'" : NULL;
    if (type.space != CLB_SPACE_DEFAULT)
        return "only what a pointer points to has an address space";
    if (named->kind == CLB_KIND_ATOMIC)
        return "an atomic is passed by pointer";
    return named->kind == CLB_KIND_VOID && !is_returned ? "a parameter cannot be void" : NULL;
}

static uint32_t read_new(model *model, const prototype_context *context, clb_text text,
                         bool is_returned)
{
    job *job = model->job;
    const node *origin = context->origin;
    clb_type type;
    clb_text name;
    if (!parse_type(model, context, text, &type, &name))
        return 0;
    const char *why = illegality(model, text, type, is_returned);
    if (!why && is_returned && name.length > 0)
        why = "a return type is followed by one name, with no space in it";
    if (why)
        report(job, CLB_CODE_ILLEGAL_TYPE, node_place_of(job, origin, text),
               "illegal type '%.*s': %s", QUOTED(text), why);
    if (why || (name.length > 0 && !expect_identifier(job, origin, name, "a parameter")))
        return 0;
    spelled_type spelled = {.has_default_space =
                                clb_is_pointer(type) && type.space == CLB_SPACE_DEFAULT};
    if (spelled.has_default_space)
        type.space = (uint8_t)context->default_space;
    spelled.type = use_type(model, type, origin->at);
    const used_type *used = &model->types.items[spelled.type];
    const bool is_waived = type.base == context->waived && clb_is_pointer(type) && type.width == 0;
    spelled.gate = is_waived ? used->qualifier_gate : used->gate;
    spelled.name = name.data;
    spelled.name_length = (uint8_t)name.length;
    APPEND(job, model->spelled, spelled);
    return (uint32_t)model->spelled.count;
}

uint32_t read_return_type(model *model, const prototype_context *context, clb_text text)
{
    map_entry *entry =
        map_get(model->job, &model->return_spellings, context_tag(context), text, NULL);
    if (entry->value == 0)
        entry->value = read_new(model, context, text, true);
    return entry->value;
}

uint32_t read_parameter(model *model, const prototype_context *context, clb_text text)
{
    map *known = &model->param_spellings;
    const map_entry *entry = map_get(model->job, known, context_tag(context), text, NULL);
    uint32_t found = entry->value;
    if (found == 0) {
        /* The name is to point into the map's copy, and the entry may move. */
        const size_t index = (size_t)(entry - known->entries.items);
        found = read_new(model, context, map_key(known, index), false);
        known->entries.items[index].value = found;
    }
    return found;
}
