/* Folding an entry's overloads, and gathering their facts. */
#include "article.h"

#include "grouping.h"

#include <stdlib.h>

const char *const source_titles[SOURCE_KINDS] = {"SPIR-V", "Family", "Specification"};

static void put_remark(job *job, buffer *out, const char *remark)
{
    buffer_printf(job, out, "%s%s", out->count > 0 ? ", " : "", remark);
}

static void put_constant_params(const catalog *catalog, buffer *out, clb_overload overload)
{
    const clb_value indexes = fact_of(&catalog->objects, overload, CLB_FACT_CONSTANT_PARAMS);
    for (size_t index = 0; index < indexes.count; index++) {
        put_remark(catalog->job, out, "argument ");
        buffer_printf(catalog->job, out, "%u must be a constant", indexes.numbers[index] + 1);
    }
}

static clb_text remarks_of(const catalog *catalog, clb_overload overload)
{
    job *job = catalog->job;
    const clb_info info = clb_describe(catalog->objects.tables, overload);
    buffer out = {0};
    if (info.attribute == CLB_ATTR_CONST || info.attribute == CLB_ATTR_PURE)
        put_remark(job, &out, clb_attribute_name(info.attribute));
    if (info.attribute == CLB_ATTR_CONVERGENT ||
        fact_of(&catalog->objects, overload, CLB_FACT_CONVERGENT).number)
        put_remark(job, &out, "convergent");
    if (info.generic)
        put_remark(job, &out, "generic over user types");
    put_constant_params(catalog, &out, overload);
    const clb_value deprecated = fact_of(&catalog->objects, overload, CLB_FACT_DEPRECATED);
    if (deprecated.number != 0)
        put_remark(job, &out, format_text(job, "deprecated since %s", deprecated.text).data);
    return buffer_text(&out);
}

/* "OpExtInst s_max", or "OpGroupIAdd Subgroup Reduce". */
static clb_text instruction_of(const catalog *catalog, clb_overload overload)
{
    static const clb_fact_key keys[] = {CLB_FACT_OP, CLB_FACT_EXTENDED, CLB_FACT_OP_BUILTIN,
                                        CLB_FACT_OP_SCOPE, CLB_FACT_OP_GROUP_OPERATION};
    buffer words = {0};
    for (size_t index = 0; index < COUNT(keys); index++) {
        const char *word = fact_of(&catalog->objects, overload, keys[index]).text;
        if (*word != '\0')
            buffer_printf(catalog->job, &words, "%s%s", words.count > 0 ? " " : "", word);
    }
    return words.count > 0 ? buffer_text(&words)
                           : text_of(fact_of(&catalog->objects, overload, CLB_FACT_IMAGE_OP).text);
}

static clb_text link_of(const catalog *catalog, clb_overload overload)
{
    buffer link = {0};
    FORMAT(catalog->job, &link, clb_overload_link, catalog->objects.tables, catalog->objects.notes,
           overload);
    const clb_text url = buffer_text(&link);
    return text_starts_with(url, "https://") || text_starts_with(url, "http://") ? url
                                                                                 : text_of("");
}

static void add_sources(const catalog *catalog, meaning *into, clb_overload overload)
{
    const clb_text texts[SOURCE_KINDS] = {
        [SOURCE_INSTRUCTION] = instruction_of(catalog, overload),
        [SOURCE_FAMILY] = text_of(fact_of(&catalog->objects, overload, CLB_FACT_FAMILY).text),
        [SOURCE_LINK] = link_of(catalog, overload)};
    for (source_kind kind = 0; kind < SOURCE_KINDS; kind++) {
        if (texts[kind].length > 0)
            map_intern(catalog->job, &into->sources[kind], texts[kind]);
    }
}

static folding fold_meaning(const catalog *catalog, const overload_list *overloads)
{
    uint32_t *groups = NEW(catalog->job, uint32_t, overloads->count);
    map remarks = {0};
    for (size_t index = 0; index < overloads->count; index++)
        groups[index] =
            map_intern(catalog->job, &remarks, remarks_of(catalog, overloads->items[index]));
    split_by_needs(catalog, overloads, groups);
    return fold_overloads(catalog->job, &catalog->objects, overloads->items, groups,
                          overloads->count);
}

/* `blocks` has the conditions and remarks of the meaning's blocks, in their order. */
static void add_line(const catalog *catalog, meaning *into, map *blocks,
                     const prototype_line *added)
{
    job *job = catalog->job;
    prototype_block block = {.remarks = remarks_of(catalog, added->line.first)};
    for (size_t index = 0; index < added->gates.count; index++) {
        gate_set own = {0};
        add_conditions(catalog, &own, added->gates.items[index]);
        block.conditions = index == 0 ? own : common_conditions(catalog, &block.conditions, &own);
    }
    const clb_text requires = conditions_text(catalog, &block.conditions);
    const uint32_t place = map_intern(
        job, blocks, format_text(job, "%.*s\n%.*s", WHOLE(requires), WHOLE(block.remarks)));
    if (place == into->blocks.count)
        APPEND(job, into->blocks, block);
    APPEND(job, into->blocks.items[place].lines, *added);
}

/* The blocks that need least come first. */
static int compare_blocks(const void *left, const void *right)
{
    const prototype_block *a = left;
    const prototype_block *b = right;
    if (a->conditions.count != b->conditions.count)
        return a->conditions.count < b->conditions.count ? -1 : 1;
    return (a->lines.items->place > b->lines.items->place) -
           (a->lines.items->place < b->lines.items->place);
}

/* What several blocks all need is said once, above them. */
static void head_blocks(const catalog *catalog, meaning *finished)
{
    prototype_block *blocks = finished->blocks.items;
    qsort(blocks, finished->blocks.count, sizeof *blocks, compare_blocks);
    gate_set shared = finished->blocks.count > 1 ? blocks->conditions : (gate_set){0};
    for (size_t index = 1; index < finished->blocks.count; index++)
        shared = common_conditions(catalog, &shared, &blocks[index].conditions);
    finished->requires = conditions_text(catalog, &shared);
    for (prototype_block *block = blocks; block < blocks + finished->blocks.count; block++) {
        const gate_set rest = other_conditions(catalog->job, &block->conditions, &shared);
        block->requires = conditions_text(catalog, &rest);
        if (shared.count > 0)
            block->lead = rest.count > 0 ? "Also requires" : "Requires no more";
        else
            block->lead = rest.count > 0 ? "Requires" : "Always there";
    }
}

static void finish_meaning(const catalog *catalog, meaning *finished)
{
    const overload_list *overloads = &finished->overloads;
    const folding folded = fold_meaning(catalog, overloads);
    prototype_line *lines = NEW(catalog->job, prototype_line, folded.lines.count);
    for (size_t index = 0; index < overloads->count; index++) {
        add_sources(catalog, finished, overloads->items[index]);
        gate_set_add(catalog->job, &lines[folded.line_of[index]].gates,
                     clb_describe(catalog->objects.tables, overloads->items[index]).gate);
    }
    map blocks = {0};
    for (size_t index = 0; index < folded.lines.count; index++) {
        lines[index].line = folded.lines.items[index];
        lines[index].place = index;
        add_line(catalog, finished, &blocks, &lines[index]);
    }
    head_blocks(catalog, finished);
    finished->legend = make_legend(catalog, &folded);
}

article make_article(const catalog *catalog, const entry *entry)
{
    job *job = catalog->job;
    article meanings = {0};
    map summaries = {0};
    for (size_t index = 0; index < entry->overloads.count; index++) {
        const clb_overload overload = entry->overloads.items[index];
        const char *own = fact_of(&catalog->objects, overload, CLB_FACT_SUMMARY).text;
        const clb_text summary = text_of(entry->has_summary_by_name ? "" : own);
        const uint32_t place = map_intern(job, &summaries, summary);
        if (place >= meanings.count)
            APPEND(job, meanings, (meaning){.summary = summary});
        APPEND(job, meanings.items[place].overloads, overload);
    }
    for (size_t index = 0; index < meanings.count; index++)
        finish_meaning(catalog, &meanings.items[index]);
    return meanings;
}

clb_text link_label(clb_text url)
{
    clb_text label = url;
    for (size_t at = 0; at + 1 < url.length; at++) {
        if (url.data[at] == '/' || url.data[at] == '#')
            label = clb_slice(url.data + at + 1, url.length - at - 1);
    }
    const clb_text stem = text_cut(&label, '.');
    return stem.length > 0 ? stem : url;
}
