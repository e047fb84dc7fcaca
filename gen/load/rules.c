/* The sections that say something of every type that matches a pattern. */
#include "clb/type.h"
#include "gate.h"
#include "passes.h"
#include "prototype.h"
#include "schema.h"

static bool add_word(model *model, const node *origin, clb_text word, clb_pattern_record *pattern)
{
    const uint8_t space = clb_find_keyword(word, clb_private_space_name);
    const uint8_t access = clb_find_keyword(word, clb_private_access_name);
    const map_entry *type = map_find(&model->base_names, 0, word);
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
    else if (type)
        pattern->base = (uint16_t)type->value;
    else
        report_unknown_type(model, origin, word);
    return space != 0 || access != 0 || pattern->width != 0 || pattern->wanted != 0 || type;
}

/* Adds a rule for each alternative of "a b | c". */
static void add_rules(model *model, rules *list, const node *patterns, rule added)
{
    for (clb_text rest = patterns->text; rest.data;) {
        added.pattern = (clb_pattern_record){0};
        bool is_sound = true;
        for (clb_text words = text_cut(&rest, '|'); words.data; words = text_trim(words))
            is_sound &= add_word(model, patterns, text_cut(&words, ' '), &added.pattern);
        check_limit(model->job, patterns->at, list->count + 1, MAX_RULES,
                    "patterns in this section");
        if (is_sound)
            APPEND(model->job, *list, added);
    }
}

void read_implies(model *model, const node *map)
{
    if (!expect(model->job, map, NODE_MAP, "'implies'"))
        return;
    for (size_t index = 0; index < map->count; index++) {
        const node *key = node_key(map, index);
        size_t added = model->implies.count;
        add_rules(model, &model->implies, key,
                  (rule){.gate = gate_read(model, node_value(map, index))});
        for (; added < model->implies.count && model->sources.count > 1; added++) {
            const base *type = &model->bases.items[model->implies.items[added].pattern.base];
            if (type->at.source != key->at.source)
                report(model->job, key->at, "an overlay may only put gates on its own types");
        }
    }
}

static void read_word_rules(model *model, rules *list, const node *map, const char *what)
{
    if (!expect(model->job, map, NODE_MAP, "this section"))
        return;
    for (size_t index = 0; index < map->count; index++) {
        const node *word = node_value(map, index);
        if (expect_identifier(model->job, word, word->text, what))
            add_rules(model, list, node_key(map, index), (rule){.word = word->text});
    }
}

void read_clang_needs(model *model, const node *map)
{
    read_word_rules(model, &model->clang_needs, map, "a macro");
}

void read_capabilities(model *model, const node *map)
{
    read_word_rules(model, &model->capabilities, map, "a capability");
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
