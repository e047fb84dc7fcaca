#include "declare.h"

#include "load/gates/gate.h"

#include <fnmatch.h>

void read_keywords(model *model, const node *map)
{
    job *job = model->job;
    if (!expect_keys(job, map, "refused suspect", "'keywords'"))
        return;
    const node *refused = node_get(map, "refused");
    const node *suspect = node_get(map, "suspect");
    if (refused && expect_characters(job, refused, " ")) {
        for (const char *rest = refused->text.data; *rest != '\0';)
            map_intern(job, &model->keywords, clb_take_word(&rest));
    }
    if (suspect && expect_characters(job, suspect, " *[]-")) {
        constant_store *store = &model->constants;
        for (const char *rest = suspect->text.data; *rest != '\0';)
            APPEND(job, store->reserved, job_copy(job, clb_take_word(&rest)).data);
    }
}

/* A keyword may also be spelled __global or __restrict__. */
static bool is_keyword(const model *model, clb_text word)
{
    if (map_find(&model->keywords, 0, word))
        return true;
    if (word.length < 4 || !text_starts_with(word, "__"))
        return false;
    const bool has_suffix = text_ends_with(word, "__");
    return map_find(&model->keywords, 0,
                    clb_slice(word.data + 2, word.length - (has_suffix ? 4 : 2)));
}

static bool is_vector(const model *model, clb_text word)
{
    const clb_text stem = text_without_number(word);
    clb_type type;
    return stem.length < word.length &&
           (map_find(&model->base_names, 0, stem) || map_find(&model->vector_names, 0, stem)) &&
           clb_type_parse(model->base_tables, word.data, word.length, &type, NULL) == CLB_PARSED;
}

bool is_language_word(const model *model, clb_text word)
{
    return is_keyword(model, word) || map_find(&model->base_names, 0, word) ||
           is_vector(model, word);
}

/* Where a builtin is declared, if the first release had no overload of it. Otherwise nowhere. */
static place place_if_added(model *model, uint32_t name)
{
    place at = {0};
    for (uint32_t next = last_overload(model, name); next != 0;
         next = model->overloads.items[next - 1].previous) {
        at = overload_place(model, &model->overloads.items[next - 1]);
        if (gate_holds_without_additions(model, model->overloads.items[next - 1].gate, 0, at))
            return (place){0};
    }
    return at;
}

static bool replace_added_builtin(model *model, clb_text name, place by)
{
    const map_entry *entry = map_find(&model->names, 0, name);
    const place added =
        entry && entry->value != 0 ? place_if_added(model, entry->value - 1) : (place){0};
    return added.source && replace_addition(model, REPLACED_IDENTIFIER, name, by, added);
}

bool replace_added_type(model *model, const base *type, place by)
{
    return type->is_added && replace_addition(model, REPLACED_IDENTIFIER, type->name, by, type->at);
}

const gate_symbol *flag_named(const model *model, clb_text name)
{
    const map_entry *entry = map_find(&model->symbol_names, 0, name);
    const gate_symbol *symbol = entry ? &model->symbols.items[entry->value] : NULL;
    return symbol && symbol->is_flag ? symbol : NULL;
}

place place_of_name(const model *model, clb_text name)
{
    const map_entry *type = map_find(&model->base_names, 0, name);
    const gate_symbol *symbol = flag_named(model, name);
    const map_entry *builtin = map_find(&model->names, 0, name);
    const uint32_t last =
        builtin && builtin->value != 0 ? last_overload(model, builtin->value - 1) : 0;
    if (last != 0)
        return overload_place(model, &model->overloads.items[last - 1]);
    if (type)
        return model->bases.items[type->value].at;
    return symbol ? symbol->at : (place){0};
}

/* What else has the name, or NULL. A struct's tag may be that of a function. */
static const char *other_use(model *model, place at, clb_text name, name_use use)
{
    const map_entry *type = map_find(&model->base_names, 0, name);
    if (type && replace_added_type(model, &model->bases.items[type->value], at))
        return NULL;
    if (is_language_word(model, name))
        return is_keyword(model, name) ? "a keyword" : "a type";
    if (text_starts_with(name, "__clb_"))
        return "kept for the generated header";
    const definition *constant = last_definition(model, name);
    if (use != NAME_CONSTANT && constant &&
        !replace_addition(model, REPLACED_IDENTIFIER, name, at, constant->at))
        return "a constant";
    const gate_symbol *symbol = flag_named(model, name);
    if (use != NAME_FLAG && symbol &&
        !(model->flags.items[symbol->flag].is_added &&
          replace_addition(model, REPLACED_IDENTIFIER, name, at, symbol->at)))
        return "a flag";
    const map_entry *builtin = map_find(&model->names, 0, name);
    if (use != NAME_BUILTIN && use != NAME_TAG && builtin && builtin->value != 0 &&
        !replace_added_builtin(model, name, at))
        return "a builtin";
    return NULL;
}

/* In ids.h, the space in a type's name is written as an underscore. */
static bool has_taken_id(model *model, clb_text name)
{
    char spaced[CLB_MAX_NAME];
    for (size_t at = 0; at < name.length; at++)
        spaced[at] = (char)(name.data[at] == '_' ? ' ' : name.data[at]);
    return clb_text_is(name, "OTHER") ||
           (text_has(name, '_') && map_find(&model->base_names, 0, clb_slice(spaced, name.length)));
}

/* The first release accepted these names, so they only get a warning. */
static void warn_if_reserved(model *model, place at, clb_text name, name_use use)
{
    job *job = model->job;
    if (use == NAME_TYPE && has_taken_id(model, name))
        report_warning(job, CLB_CODE_SUSPECT, at,
                       "clbuiltins/ids.h will not compile with a type named '%.*s', since "
                       "CLB_BASE_%.*s is taken" HINT "choose another name",
                       QUOTED(name), QUOTED(name));
    if (model->file->unit == 0)
        return;
    char string[CLB_MAX_NAME + 1] = {0};
    memcpy(string, name.data, name.length);
    spend(job, at, model->constants.reserved.count / 8);
    for (size_t index = 0; index < model->constants.reserved.count; index++) {
        const char *pattern = model->constants.reserved.items[index];
        /* A flag is a macro, and may well be one that a compiler predefines. */
        if (use == NAME_FLAG ? strcmp(pattern, string) == 0
                             : *pattern == *string && fnmatch(pattern, string, 0) == 0)
            report_warning(job, CLB_CODE_SUSPECT, at,
                           "Clang or its headers use the name '%s', so the header may not "
                           "compile" HINT "choose another name",
                           string);
    }
}

bool expect_free_name(model *model, const node *origin, clb_text name, name_use use)
{
    static const char *const uses[] = {[NAME_BUILTIN] = "a builtin",
                                       [NAME_TYPE] = "a type",
                                       [NAME_FLAG] = "a flag",
                                       [NAME_TAG] = "a type's symbol",
                                       [NAME_CONSTANT] = "a constant"};
    if (!expect_identifier(model->job, origin, name, uses[use]))
        return false;
    filter_learn(model, name);
    const char *other = other_use(model, origin->at, name, use);
    if (other)
        report(model->job, CLB_CODE_REDECLARED, node_place_of(model->job, origin, name),
               "'%.*s' is %s, so it cannot be the name of %s", QUOTED(name), other, uses[use]);
    else
        warn_if_reserved(model, origin->at, name, use);
    return !other;
}
