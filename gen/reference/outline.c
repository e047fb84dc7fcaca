/* Sorting the overloads into chapters by topic, and into entries by name. */
#include "reference.h"

#include <stdlib.h>

/* Names with one stem are a family if there are this many. Fewer are often different functions
 * that happen to look alike, such as amd_sad and amd_sad4. */
enum { MIN_FAMILY = 4 };

static const char vendors[] = "Vendors and overlays";

/* The overloads that one name has in one chapter. */
typedef struct {
    name_parts parts;
    overload_list overloads;
} member;

typedef VECTOR(member) member_list;

typedef struct {
    chapter chapter;
    uint64_t order; /* of its first declaration */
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

void add_word(job *job, buffer *words, clb_text word)
{
    buffer_printf(job, words, "%s%.*s", words->count > 0 ? " " : "", WHOLE(word));
}

entry *add_entry(outline *outline, chapter *into, clb_text name, entry *head)
{
    job *job = outline->catalog->job;
    entry *added = NEW(job, entry, 1);
    *added = (entry){.title = name, .anchor = claim_anchor(outline, "", name), .head = head};
    APPEND(job, into->entries, added);
    if (head)
        add_word(job, &head->members, name);
    return added;
}

/* Orders declarations: by the files that the user named, each before those that it includes. */
static uint64_t order_of(const catalog *catalog, place origin)
{
    uint64_t file = 0;
    while (origin.source->alias && catalog->sources.items[file++] != origin.source)
        continue;
    return (uint64_t)origin.source->unit << 48 | file << 32 | origin.line;
}

static int compare_chapters(const void *left, const void *right)
{
    const draft *a = left;
    const draft *b = right;
    if (a->order != b->order)
        return a->order < b->order ? -1 : 1;
    return strcmp(a->chapter.title.data, b->chapter.title.data);
}

/* The chapter of a name's overloads that have no topic, as those that an overlay adds seldom do. */
static const char *usual_topic(const clb_objects *objects, clb_name name)
{
    clb_iter iter = clb_all_overloads(objects->tables, name);
    for (clb_overload overload; clb_next(&iter, &overload);) {
        const char *topic = clb_fact_of(objects, overload, CLB_FACT_TOPIC).text;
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
    const uint64_t order = order_of(catalog, origin);
    if (into->by_stem.count == 0 || order < into->order) {
        into->order = order;
        into->chapter.division = origin.source->unit == 0 ? "Functions" : vendors;
    }
    const uint32_t stem = map_intern(job, &into->stems, parts->stem);
    if (stem == into->by_stem.count)
        APPEND(job, into->by_stem, (member_list){0});
    member_list *members = &into->by_stem.items[stem];
    if (members->count == 0 ||
        members->items[members->count - 1].overloads.items->name != overload.name)
        APPEND(job, *members, (member){.parts = *parts});
    APPEND(job, members->items[members->count - 1].overloads, overload);
}

/* "convert_<T><n><mode>", or "vload_half<n>" where only the widths differ. "" if they are no
 * family. */
static clb_text family_title(job *job, const member_list *members)
{
    const name_parts *first = &members->items->parts;
    name_parts title = *first;
    bool is_family = false;
    for (size_t index = 1; index < members->count; index++) {
        const name_parts *parts = &members->items[index].parts;
        if (!clb_same_text(parts->element, first->element))
            title.element = text_of("<T>");
        if (!clb_same_text(parts->width, first->width))
            title.width = text_of("<n>");
        if (!clb_same_text(parts->mode, first->mode))
            title.mode = text_of("<mode>");
        is_family = text_has(title.element, '<') || text_has(title.width, '<');
    }
    if (!is_family || members->count < MIN_FAMILY)
        return text_of("");
    return format_text(job, "%.*s%.*s%.*s%.*s", WHOLE(title.stem), WHOLE(title.element),
                       WHOLE(title.width), WHOLE(title.mode));
}

/* Each name has an entry. A family has one more, before them, which stands for them all. */
static void add_stem(outline *outline, chapter *into, const member_list *members)
{
    job *job = outline->catalog->job;
    const clb_text title = family_title(job, members);
    entry *family = title.length > 0 ? NEW(job, entry, 1) : NULL;
    if (family) {
        family->title = title;
        family->anchor = claim_anchor(outline, "all-", members->items->parts.stem);
        APPEND(job, into->entries, family);
    }
    for (const member *each = members->items; each < members->items + members->count; each++) {
        const clb_text name =
            clb_name_text(outline->catalog->objects.tables, each->overloads.items->name);
        add_entry(outline, into, name, family)->overloads = each->overloads;
        for (size_t index = 0; family && index < each->overloads.count; index++)
            APPEND(job, family->overloads, each->overloads.items[index]);
    }
}

static void add_chapter(outline *outline, const draft *from)
{
    chapter added = from->chapter;
    added.anchor = claim_anchor(outline, "topic-", added.title);
    for (size_t stem = 0; stem < from->by_stem.count; stem++)
        add_stem(outline, &added, &from->by_stem.items[stem]);
    APPEND(outline->catalog->job, outline->chapters, added);
}

/* The vendors' chapters are many, and fewer readers want them than want the types and constants. */
static void put_vendors_last(outline *whole)
{
    chapter *chapters = whole->chapters.items;
    for (size_t next = 0, first = 0; next < whole->chapters.count; next++) {
        const chapter moved = chapters[next];
        if (moved.division == vendors)
            continue;
        memmove(chapters + first + 1, chapters + first, (next - first) * sizeof moved);
        chapters[first++] = moved;
    }
}

outline make_outline(const catalog *catalog)
{
    job *job = catalog->job;
    const clb_objects *objects = &catalog->objects;
    VECTOR(draft) drafts = {0};
    map topics = {0};
    for (clb_name name = 0; name < clb_name_count(objects->tables); name++) {
        const name_parts parts = split_name(job, objects, name);
        const char *usual = usual_topic(objects, name);
        clb_iter iter = clb_all_overloads(objects->tables, name);
        for (clb_overload overload; clb_next(&iter, &overload);) {
            const char *own = clb_fact_of(objects, overload, CLB_FACT_TOPIC).text;
            const clb_text topic = text_of(*own != '\0' ? own : usual);
            const uint32_t index = map_intern(job, &topics, topic);
            if (index >= drafts.count)
                APPEND(job, drafts, (draft){.chapter.title = topic});
            add_to_draft(catalog, &drafts.items[index], &parts, overload);
        }
    }
    if (drafts.count > 1)
        qsort(drafts.items, drafts.count, sizeof(draft), compare_chapters);

    outline result = {.catalog = catalog, .title = text_of("OpenCL C builtins")};
    if (catalog_has_prefix(catalog))
        result.title = format_text(job, "%s builtins", catalog->prefix);
    for (size_t index = 0; index < drafts.count; index++)
        add_chapter(&result, &drafts.items[index]);
    add_glossary(&result);
    put_vendors_last(&result);
    return result;
}
