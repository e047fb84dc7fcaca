/* The sections that say something of every type that matches a pattern. */
#include "clb/type.h"
#include "load/gates/gate.h"
#include "load/passes.h"
#include "yaml/schema.h"
#include "type_use.h"

/* Returns false if the word is unknown, or if the pattern has another of its kind. */
static bool add_word(model *model, const node *origin, clb_text word, clb_pattern_record *pattern)
{
    const uint8_t space = clb_find_keyword(word, clb_private_space_name);
    const uint8_t access = clb_find_keyword(word, clb_private_access_name);
    const clb_pattern_record before = *pattern;
    if (space != 0)
        pattern->space = space;
    else if (access != 0)
        pattern->access = access;
    else if (clb_text_is(word, "vector3"))
        pattern->width = 3;
    else if (clb_text_is(word, "image"))
        pattern->wanted |= CLB_MATCH_IMAGE;
    else if (clb_text_is(word, "pipe"))
        pattern->wanted |= CLB_MATCH_PIPE;
    else if ((pattern->base = expect_base(model, origin, word)) == CLB_BASE_OTHER)
        return false;
    const bool has_two = (before.space != 0 && space != 0) || (before.access != 0 && access != 0) ||
                         (before.base != 0 && before.base != pattern->base);
    if (has_two)
        report(model->job, node_place_of(model->job, origin, word),
               "no type has all of these words; part alternatives with '|'");
    return !has_two;
}

/* Adds a rule for each alternative of "a b | c". */
static void add_rules(model *model, rules *list, const node *patterns, rule added)
{
    for (clb_text rest = patterns->text; rest.data;) {
        added.pattern = (clb_pattern_record){0};
        bool is_sound = true;
        for (clb_text words = text_cut(&rest, '|'); words.data && is_sound;
             words = text_trim(words))
            is_sound = add_word(model, patterns, text_cut(&words, ' '), &added.pattern);
        if (!is_sound)
            return;
        check_limit(model->job, patterns->at, list->count + 1, MAX_RULES,
                    "patterns in this section");
        APPEND(model->job, *list, added);
    }
}

/* The same for rules that take overloads away, which an overlay may do to its own alone. */
static void add_own_rules(model *model, rules *list, const node *patterns, rule added)
{
    size_t index = list->count;
    add_rules(model, list, patterns, added);
    for (; index < list->count && model->sources.count > 1; index++) {
        if (model->bases.items[list->items[index].pattern.base].at.source != patterns->at.source)
            report(model->job, patterns->at, "an overlay may only put gates on its own types");
    }
}

void read_implies(model *model, const node *map)
{
    if (!expect(model->job, map, NODE_MAP, "'implies'"))
        return;
    for (size_t index = 0; index < map->count; index++)
        add_own_rules(model, &model->implies, node_key(map, index),
                      (rule){.gate = gate_read(model, node_value(map, index))});
}

void read_clang_needs(model *model, const node *map)
{
    if (!expect(model->job, map, NODE_MAP, "'clang_needs'"))
        return;
    for (size_t index = 0; index < map->count; index++) {
        const node *macro = node_value(map, index);
        if (expect_identifier(model->job, macro, macro->text, "a macro"))
            add_own_rules(model, &model->clang_needs, node_key(map, index),
                          (rule){.word = macro->text});
    }
}

void read_capabilities(model *model, const node *map)
{
    if (!expect(model->job, map, NODE_MAP, "'capabilities'"))
        return;
    for (size_t index = 0; index < map->count; index++) {
        const node *word = node_value(map, index);
        if (expect_identifier(model->job, word, word->text, "a capability"))
            add_rules(model, &model->capabilities, node_key(map, index),
                      (rule){.word = word->text});
    }
}

static void read_limit(model *model, const node *header, const node *cells)
{
    job *job = model->job;
    const node *name = expect_cell(job, header, cells, "name");
    const node *counts = expect_cell(job, header, cells, "counts");
    const node *minimum = expect_cell(job, header, cells, "minimum");
    limit read = {.first_pattern = model->counted.count};
    if (!name || !counts || !minimum || !expect_identifier(job, name, name->text, "a limit") ||
        !expect_number(job, minimum, &read.minimum, "a minimum"))
        return;
    read.name = name->text;
    read.gate = gate_read(model, cell_of(header, cells, "when"));
    add_rules(model, &model->counted, counts, (rule){0});
    read.pattern_count = model->counted.count - read.first_pattern;
    check_limit(job, name->at, map_intern(job, &model->limit_names, read.name) + 1, CLB_MAX_LIMITS,
                "device limits");
    APPEND(job, model->limits, read);
}

void read_limits(model *model, const node *table)
{
    if (!expect_table(model->job, table, "name counts minimum", "when"))
        return;
    for (size_t index = 1; index < table->count; index++)
        read_limit(model, table->items[0], table->items[index]);
}
