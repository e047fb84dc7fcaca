/* What a function's entry says: its overloads, folded, under their summaries. */
#include "reference.h"

/* A family with this many summaries has one for each name. Its entry shows only the first, as an
 * example. */
enum { MIN_SUMMARIES_BY_NAME = 4 };

need_set spoken_needs(job *job, const conditions *known, need_set needs)
{
    need_set spoken = {0};
    for (size_t index = 0; index < needs.count; index++) {
        const clb_text text = map_key(&known->texts, needs.items[index]);
        if (!text_starts_with(text, "not __no_") || text_has(text_skip(text, strlen("not ")), ' '))
            APPEND(job, spoken, needs.items[index]);
    }
    return spoken;
}

clb_text values_in_words(job *job, piece_kind kind, const value_run *run)
{
    const bool has_empty = run->values.items->length == 0;
    buffer out = {0};
    for (size_t index = has_empty; index < run->values.count; index++)
        buffer_printf(job, &out, "%s%s", out.count > 0 ? ", " : "", run->values.items[index].data);
    if (has_empty)
        buffer_printf(job, &out, "%sleft out%s", out.count > 0 ? ", " : "",
                      kind == PIECE_WIDTH ? " for a scalar" : "");
    return buffer_text(&out);
}

/* What all of the lines need is said once, and the blocks that need least come first. */
static void add_blocks(job *job, meaning *into)
{
    const folding *folded = &into->folded;
    const folded_line *lines = folded->lines.items;
    need_set shared = lines->needs;
    for (size_t index = 1; index < folded->lines.count; index++)
        shared = common_needs(job, shared, lines[index].needs);
    into->needs = shared;
    map places = {0};
    for (size_t need_count = 0, left = folded->lines.count; left > 0; need_count++) {
        for (const folded_line *line = lines; line < lines + folded->lines.count; line++) {
            const need_set more =
                spoken_needs(job, into->known, needs_without(job, line->needs, shared));
            if (more.count != need_count)
                continue;
            const uint32_t place = map_intern(job, &places, needs_text(job, into->known, more));
            if (place >= into->blocks.count)
                APPEND(job, into->blocks, (prototype_block){.needs = more});
            APPEND(job, into->blocks.items[place].lines, *line);
            left--;
        }
    }
}

static meaning meaning_of(const catalog *catalog, const overload_list *overloads)
{
    job *job = catalog->job;
    const clb_objects *library = &catalog->objects;
    conditions *known = NEW(job, conditions, 1);
    known->tables = library->tables;
    meaning made = {
        .summary = text_of(clb_fact_of(library, overloads->items[0], CLB_FACT_SUMMARY).text),
        .known = known,
        .folded = fold_overloads(job, library, known, overloads->items, NULL, overloads->count),
        .facts =
            facts_in_words(job, library, overloads->items, overloads->count, FACTS_OF_MEANING)};
    add_blocks(job, &made);
    return made;
}

/* Overloads are told apart by their summaries, and by what their callers must heed. */
static clb_text distinction_of(const catalog *catalog, clb_overload overload, buffer *key)
{
    job *job = catalog->job;
    key->count = 0;
    buffer_printf(job, key, "%s\n",
                  clb_fact_of(&catalog->objects, overload, CLB_FACT_SUMMARY).text);
    const job_block *mark = job_mark(job);
    const worded_facts cautions =
        facts_in_words(job, &catalog->objects, &overload, 1, FACTS_OF_CAUTION);
    for (size_t index = 0; index < cautions.count; index++)
        buffer_printf(job, key, "%s\n", cautions.items[index].text.data);
    job_rewind(job, mark);
    return buffer_text(key);
}

article article_of(const catalog *catalog, const entry *entry)
{
    if (entry->overloads.count == 0)
        return entry->content;
    job *job = catalog->job;
    VECTOR(overload_list) groups = {0};
    map distinctions = {0};
    buffer key = {0};
    for (size_t index = 0; index < entry->overloads.count; index++) {
        const clb_overload overload = entry->overloads.items[index];
        const uint32_t place =
            map_intern(job, &distinctions, distinction_of(catalog, overload, &key));
        if (place >= groups.count)
            APPEND(job, groups, (overload_list){0});
        APPEND(job, groups.items[place], overload);
    }
    article made = {0};
    if (entry->members.count > 0 && groups.count >= MIN_SUMMARIES_BY_NAME) {
        meaning all = meaning_of(catalog, &entry->overloads);
        const clb_text first = clb_name_text(catalog->objects.tables, entry->overloads.items->name);
        all.summary = format_text(job, "For example, %.*s: %s", WHOLE(first), all.summary.data);
        APPEND(job, made.meanings, all);
        groups.count = 0;
    }
    for (size_t index = 0; index < groups.count; index++)
        APPEND(job, made.meanings, meaning_of(catalog, &groups.items[index]));
    worded_facts *last = made.meanings.count == 1 ? &made.meanings.items->facts : &made.facts;
    const worded_facts shared = facts_in_words(job, &catalog->objects, entry->overloads.items,
                                               entry->overloads.count, FACTS_OF_ENTRY);
    for (size_t index = 0; index < shared.count; index++)
        APPEND(job, *last, shared.items[index]);
    add_worded_fact(job, last, "names", buffer_text(&entry->members), FACT_NAMES);
    return made;
}

clb_text link_label(clb_text url)
{
    if (!text_starts_with(url, "https://") && !text_starts_with(url, "http://"))
        return text_of("");
    clb_text label = url;
    for (size_t at = 0; at + 1 < url.length; at++) {
        if (url.data[at] == '/' || url.data[at] == '#')
            label = clb_slice(url.data + at + 1, url.length - at - 1);
    }
    const clb_text stem = text_cut(&label, '.');
    return stem.length > 0 ? stem : url;
}
