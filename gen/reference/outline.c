/* Sorting the overloads into chapters by topic, and into entries by name. */
#include "outline.h"

#include "report/fold.h"

#include <stdlib.h>

/* Names with one stem share an entry if there are this many. Fewer are often different functions
 * that happen to look alike, such as amd_sad and amd_sad4. */
enum { MIN_SHARING = 4 };

/* The overloads that one name has in one chapter. */
typedef struct {
    name_parts parts;
    overload_list overloads;
} member;

typedef VECTOR(member) member_list;

typedef struct {
    chapter chapter;
    map stems;
    VECTOR(member_list) by_stem;
} draft;

clb_text claim_anchor(outline *outline, const char *prefix, clb_text words)
{
    job *job = outline->catalog->job;
    buffer anchor = {0};
    buffer_put(job, &anchor, prefix);
    for (size_t at = 0; at < words.length; at++) {
        if (clb_is_word(words.data[at]))
            buffer_put_char(job, &anchor, *prefix ? clb_lower(words.data[at]) : words.data[at]);
        else if (anchor.count > 0 && anchor.items[anchor.count - 1] != '-')
            buffer_put_char(job, &anchor, '-');
    }

    /* Only a number is set off by two hyphens, so a numbered anchor is never taken already. */
    const uint32_t uses = ++map_get(job, &outline->anchors, 0, buffer_text(&anchor), NULL)->value;
    if (uses > 1)
        buffer_printf(job, &anchor, "--%u", uses);
    return buffer_text(&anchor);
}

static int compare_places(place a, place b)
{
    if (a.source->unit != b.source->unit)
        return a.source->unit < b.source->unit ? -1 : 1;
    return (a.line > b.line) - (a.line < b.line);
}

static int compare_chapters(const void *left, const void *right)
{
    const chapter *a = &((const draft *)left)->chapter;
    const chapter *b = &((const draft *)right)->chapter;
    const int order = compare_places(a->origin, b->origin);
    return order != 0 ? order : strcmp(a->title.data, b->title.data);
}

static int compare_entries(const void *left, const void *right)
{
    const clb_name a = (*(entry *const *)left)->overloads.items->name;
    const clb_name b = (*(entry *const *)right)->overloads.items->name;
    return (a > b) - (a < b);
}

/* The chapter of a name's overloads that have no topic, as those that an overlay adds seldom do. */
static const char *usual_topic(const object_set *objects, clb_name name)
{
    clb_iter iter = clb_all_overloads(objects->tables, name);
    for (clb_overload overload; clb_next(&iter, &overload);) {
        const char *topic = fact_of(objects, overload, CLB_FACT_TOPIC).text;
        if (*topic != '\0')
            return topic;
    }
    return "Other Functions";
}

static void add_to_draft(const catalog *catalog, draft *into, const name_parts *parts,
                         clb_overload overload)
{
    job *job = catalog->job;
    const place origin = origin_of(catalog, overload);
    if (!into->chapter.origin.source || compare_places(origin, into->chapter.origin) < 0)
        into->chapter.origin = origin;
    const uint32_t stem = map_intern(job, &into->stems, parts->stem);
    if (stem == into->by_stem.count)
        APPEND(job, into->by_stem, (member_list){0});
    member_list *members = &into->by_stem.items[stem];
    if (members->count == 0 ||
        members->items[members->count - 1].overloads.items->name != overload.name)
        APPEND(job, *members, (member){.parts = *parts});
    APPEND(job, members->items[members->count - 1].overloads, overload);
}

/* In which parts the names differ. */
typedef struct {
    bool element, width, mode;
} differences;

static differences differences_among(const member_list *members)
{
    const name_parts *first = &members->items->parts;
    differences found = {0};
    for (size_t index = 1; index < members->count; index++) {
        const name_parts *parts = &members->items[index].parts;
        found.element |= parts->element != first->element;
        found.width |= parts->width != first->width;
        found.mode |= !clb_same_text(parts->mode, first->mode);
    }
    return found;
}

/* "convert_<T><n><mode>", or "vload_half<n>" where only the widths differ. */
static clb_text shared_title(const catalog *catalog, const member_list *members)
{
    job *job = catalog->job;
    const name_parts *first = &members->items->parts;
    const differences differ = differences_among(members);
    buffer title = {0};
    buffer_add(job, &title, first->stem);
    if (differ.element)
        buffer_put(job, &title, "<T>");
    else if (first->element != CLB_BASE_OTHER)
        buffer_put(job, &title, clb_base_name(catalog->objects.tables, first->element));
    if (differ.width)
        buffer_put(job, &title, "<n>");
    else if (first->width > 0)
        buffer_put_number(job, &title, first->width);
    buffer_add(job, &title, differ.mode ? text_of("<mode>") : first->mode);
    return buffer_text(&title);
}

/* `summaries` holds those of the whole entry, each with the last name that had it, plus 1. */
static listed_name list_member(outline *outline, const member *listed, map *summaries)
{
    job *job = outline->catalog->job;
    const object_set *objects = &outline->catalog->objects;
    const clb_name name = listed->overloads.items->name;
    listed_name result = {.name = clb_name_text(objects->tables, name)};
    result.anchor = claim_anchor(outline, "", result.name);
    buffer sentences = {0};
    for (size_t index = 0; index < listed->overloads.count; index++) {
        const clb_overload overload = listed->overloads.items[index];
        gate_set_add(job, &result.gates, clb_describe(objects->tables, overload).gate);
        const char *summary = fact_of(objects, overload, CLB_FACT_SUMMARY).text;
        map_entry *seen = map_get(job, summaries, 0, text_of(summary), NULL);
        if (seen->value != name + 1 && *summary != '\0')
            buffer_printf(job, &sentences, "%s%s", sentences.count > 0 ? " " : "", summary);
        seen->value = name + 1;
    }
    result.summary = buffer_text(&sentences);
    return result;
}

static entry *shared_entry(outline *outline, const member_list *members)
{
    job *job = outline->catalog->job;
    entry *shared = NEW(job, entry, 1);
    shared->title = shared_title(outline->catalog, members);
    shared->anchor = claim_anchor(outline, "all-", members->items->parts.stem);
    map summaries = {0};
    for (const member *each = members->items; each < members->items + members->count; each++) {
        APPEND(job, shared->names, list_member(outline, each, &summaries));
        for (size_t index = 0; index < each->overloads.count; index++)
            APPEND(job, shared->overloads, each->overloads.items[index]);
    }
    shared->has_summary_by_name = summaries.entries.count >= MIN_SHARING;
    for (size_t index = 0; !shared->has_summary_by_name && index < shared->names.count; index++)
        shared->names.items[index].summary = text_of("");
    return shared;
}

/* `latest` has the last entry that was made for each name. */
static entry *single_entry(outline *outline, const member *only, entry **latest)
{
    const clb_name name = only->overloads.items->name;
    entry *single = NEW(outline->catalog->job, entry, 1);
    single->title = clb_name_text(outline->catalog->objects.tables, name);
    single->anchor = claim_anchor(outline, "", single->title);
    single->overloads = only->overloads;
    if (latest[name]) {
        single->twin = latest[name]->twin ? latest[name]->twin : latest[name];
        latest[name]->twin = single;
    }
    latest[name] = single;
    return single;
}

static chapter finish_chapter(outline *outline, const draft *from, entry **latest)
{
    job *job = outline->catalog->job;
    chapter result = from->chapter;
    result.anchor = claim_anchor(outline, "topic-", result.title);
    result.division = result.origin.source->unit == 0 ? "Functions" : "Vendors and overlays";
    for (size_t stem = 0; stem < from->by_stem.count; stem++) {
        const member_list *members = &from->by_stem.items[stem];
        const differences differ = differences_among(members);
        if (members->count >= MIN_SHARING && (differ.element || differ.width)) {
            APPEND(job, result.entries, shared_entry(outline, members));
            continue;
        }
        for (size_t index = 0; index < members->count; index++)
            APPEND(job, result.entries, single_entry(outline, &members->items[index], latest));
    }
    for (size_t index = 0; index < result.entries.count; index++)
        result.entries.items[index]->topic = result.title;
    if (result.entries.count > 1)
        qsort((void *)result.entries.items, result.entries.count, sizeof(entry *), compare_entries);
    return result;
}

outline make_outline(const catalog *catalog)
{
    job *job = catalog->job;
    const object_set *objects = &catalog->objects;
    VECTOR(draft) drafts = {0};
    map topics = {0};
    for (clb_name name = 0; name < clb_name_count(objects->tables); name++) {
        const name_parts parts = split_name(objects->tables, name);
        const char *usual = usual_topic(objects, name);
        clb_iter iter = clb_all_overloads(objects->tables, name);
        for (clb_overload overload; clb_next(&iter, &overload);) {
            const char *own = fact_of(objects, overload, CLB_FACT_TOPIC).text;
            const clb_text topic = text_of(*own != '\0' ? own : usual);
            const uint32_t index = map_intern(job, &topics, topic);
            if (index >= drafts.count)
                APPEND(job, drafts, (draft){.chapter.title = topic});
            add_to_draft(catalog, &drafts.items[index], &parts, overload);
        }
    }
    if (drafts.count > 1)
        qsort(drafts.items, drafts.count, sizeof(draft), compare_chapters);

    outline result = {.catalog = catalog};
    entry **latest = NEW(job, entry *, clb_name_count(objects->tables));
    for (size_t index = 0; index < drafts.count; index++) {
        const chapter finished = finish_chapter(&result, &drafts.items[index], latest);
        APPEND(job, result.chapters, finished);
    }
    add_glossary(&result);
    return result;
}
