/* Folding families of lines.
 *
 * A pass picks some slots of each line and sorts the lines by all the others. Lines that then agree
 * are a family, and its first line takes a hole in the picked slots: a choice such as <a|b> for one
 * slot, or a variable for several with the same text. */
#include "base/base.h"
#include "lines.h"

#include <stdlib.h>

/* Longer lines stay as they are, which bounds the time and keeps within the loader's limits. */
enum { MAX_SLOTS = 48, MAX_FOLDED_BYTES = 1000, MAX_HOLES = 8 };

/* A name that is written out can be searched for, and a variable takes lines of its own, so a small
 * family of either kind is not worth folding. */
enum { LEAST_FAMILY = 2, LEAST_COSTLY_FAMILY = 4, MAX_CHOICE_BYTES = 80 };

typedef struct {
    line *line;
    uint32_t group;  /* the number of its keys */
    uint32_t *texts; /* the number of each slot's text and kind */
    uint64_t picked; /* a bit for each slot */
    clb_text value;  /* of the picked slots */
    unsigned holes;
} member;

typedef struct {
    job *job;
    map texts;
    VECTOR(member *) members, picked;
    buffer scratch;
} folder;

static uint32_t number_of(folder *all, uint32_t tag, clb_text text)
{
    const map_entry *entry = map_get(all->job, &all->texts, tag, text, NULL);
    return (uint32_t)(entry - all->texts.entries.items);
}

static void number_line(folder *all, member *own)
{
    const group_keys *keys = &own->line->keys;
    all->scratch.count = 0;
    buffer_printf(all->job, &all->scratch, "%.*s:%.*s:%.*s:%.*s", WHOLE(keys->gate),
                  WHOLE(keys->attribute), WHOLE(keys->waives), WHOLE(keys->variables));
    own->group = number_of(all, SLOT_FIXED, buffer_text(&all->scratch));
    for (size_t at = 0; at < own->line->slots.count; at++)
        own->texts[at] =
            number_of(all, own->line->slots.items[at].kind, own->line->slots.items[at].text);
}

static int compare_numbers(uint64_t a, uint64_t b)
{
    return (a > b) - (a < b);
}

/* Returns 0 for the members of one family. */
static int compare_unpicked(const member *a, const member *b)
{
    const size_t count = a->line->slots.count;
    int order = compare_numbers(a->group, b->group);
    order = order ? order : compare_numbers(count, b->line->slots.count);
    order = order ? order : compare_numbers(a->picked, b->picked);
    for (size_t at = 0; order == 0 && at < count; at++)
        order = a->picked >> at & 1
                    ? compare_numbers(a->line->slots.items[at].kind, b->line->slots.items[at].kind)
                    : compare_numbers(a->texts[at], b->texts[at]);
    return order;
}

static int compare_members(const void *left, const void *right)
{
    const member *a = *(member *const *)left;
    const member *b = *(member *const *)right;
    const int order = compare_unpicked(a, b);
    return order != 0 ? order : (a->line > b->line) - (a->line < b->line);
}

/* The first member takes the hole, and the others lose their slots. */
static void merge(folder *all, member *const *family, size_t count, clb_text hole)
{
    slot_list *slots = &family[0]->line->slots;
    for (size_t at = 0; at < slots->count; at++) {
        if (family[0]->picked >> at & 1)
            slots->items[at] = (slot){hole, SLOT_FIXED};
    }
    family[0]->holes++;
    number_line(all, family[0]);
    for (size_t index = 1; index < count; index++)
        family[index]->line->slots.count = 0;
}

/* The length of the whole words that all the values start with, or end with. */
static size_t shared_words(member *const *family, size_t count, size_t most, bool at_end)
{
    const clb_text first = family[0]->value;
    size_t whole = 0;
    for (size_t at = 0; at < most; at++) {
        const char wanted = first.data[at_end ? first.length - 1 - at : at];
        for (size_t index = 1; index < count; index++) {
            const clb_text value = family[index]->value;
            if (value.data[at_end ? value.length - 1 - at : at] != wanted)
                return whole;
        }
        whole = wanted == '_' ? at + 1 : whole;
    }
    return whole;
}

/* Writes the values as "shared_<a|b>_shared". Returns the length of the hole. */
static size_t write_choice(folder *all, member *const *family, size_t count)
{
    const clb_text first = family[0]->value;
    size_t shortest = first.length;
    for (size_t index = 1; index < count; index++)
        shortest = family[index]->value.length < shortest ? family[index]->value.length : shortest;
    const size_t before = shared_words(family, count, shortest, false);
    const size_t after = shared_words(family, count, shortest - before, true);
    buffer *out = &all->scratch;
    out->count = 0;
    buffer_add(all->job, out, clb_slice(first.data, before));
    for (size_t index = 0; index < count; index++) {
        const clb_text value = family[index]->value;
        buffer_put_char(all->job, out, index == 0 ? '<' : '|');
        buffer_add(all->job, out, clb_slice(value.data + before, value.length - before - after));
    }
    buffer_put_char(all->job, out, '>');
    buffer_add(all->job, out, clb_slice(first.data + first.length - after, after));
    return out->count - before - after;
}

/* A large family takes several lines, so that each stays readable. */
static void fold_by_choice(folder *all, member *const *family, size_t count, slot_kind kind)
{
    const size_t least = kind == SLOT_NAME ? LEAST_COSTLY_FAMILY : LEAST_FAMILY;
    for (size_t taken = 0; count >= least; family += taken, count -= taken) {
        for (taken = 1; taken < count && write_choice(all, family, taken + 1) <= MAX_CHOICE_BYTES;)
            taken++;
        if (taken < LEAST_FAMILY)
            continue;
        write_choice(all, family, taken);
        merge(all, family, taken, job_copy(all->job, buffer_text(&all->scratch)));
    }
}

/* A record's own variables are T and n, so these take other names. */
static void fold_by_variable(folder *all, member *const *family, size_t count, slot_kind kind)
{
    if (count < LEAST_COSTLY_FAMILY)
        return;
    const char *name = kind == SLOT_WIDTH ? "w" : "E";
    group_keys *keys = &family[0]->line->keys;
    buffer variables = {0};
    buffer_printf(all->job, &variables, "%.*s\n    %s: [", WHOLE(keys->variables), name);
    for (size_t index = 0; index < count; index++) {
        const clb_text value = family[index]->value;
        buffer_add(all->job, &variables, value.length > 0 ? value : text_of("\"\""));
        buffer_put(all->job, &variables, index + 1 < count ? ", " : "]");
    }
    keys->variables = buffer_text(&variables);
    merge(all, family, count, format_text(all->job, "<%s>", name));
}

static uint64_t pick_one(const member *own, size_t at)
{
    const slot_list *slots = &own->line->slots;
    return at < slots->count && slots->items[at].kind != SLOT_FIXED ? UINT64_C(1) << at : 0;
}

/* Picks the first slot of a kind whose text stands in the line again, and its repeats. */
static uint64_t pick_repeated(const member *own, size_t kind)
{
    const slot_list *slots = &own->line->slots;
    for (size_t first = 0; first < slots->count; first++) {
        uint64_t repeats = 0;
        for (size_t at = first + 1; slots->items[first].kind == kind && at < slots->count; at++)
            repeats |= (uint64_t)(own->texts[at] == own->texts[first]) << at;
        if (repeats != 0)
            return repeats | UINT64_C(1) << first;
    }
    return 0;
}

static slot first_picked(const member *own)
{
    size_t at = 0;
    while (!(own->picked >> at & 1))
        at++;
    return own->line->slots.items[at];
}

typedef uint64_t picker(const member *own, size_t which);
typedef void family_folder(folder *all, member *const *family, size_t count, slot_kind kind);

static void run_pass(folder *all, picker *pick, size_t which, family_folder *fold)
{
    all->picked.count = 0;
    for (size_t index = 0; index < all->members.count; index++) {
        member *own = all->members.items[index];
        own->picked = own->holes < MAX_HOLES ? pick(own, which) : 0;
        if (own->picked == 0)
            continue;
        own->value = first_picked(own).text;
        APPEND(all->job, all->picked, own);
    }
    member **sorted = all->picked.items;
    const size_t count = all->picked.count;
    if (count > 0)
        qsort(sorted, count, sizeof(member *), compare_members);
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && compare_unpicked(sorted[first], sorted[end]) == 0)
            end++;
        fold(all, sorted + first, end - first, first_picked(sorted[first]).kind);
    }
}

static void add_member(folder *all, line *added)
{
    size_t bytes = 0;
    for (size_t at = 0; at < added->slots.count; at++)
        bytes += added->slots.items[at].text.length;
    if (bytes > MAX_FOLDED_BYTES)
        return;
    added->slots = refine_slots(all->job, added->slots);
    if (added->slots.count > MAX_SLOTS)
        return;
    member *own = NEW(all->job, member, 1);
    *own = (member){.line = added, .texts = NEW(all->job, uint32_t, added->slots.count)};
    number_line(all, own);
    APPEND(all->job, all->members, own);
}

void fold_lines(job *job, line_list *lines)
{
    folder all = {.job = job};
    for (size_t index = 0; index < lines->count; index++)
        add_member(&all, &lines->items[index]);
    for (size_t at = MAX_SLOTS; at-- > 0;)
        run_pass(&all, pick_one, at, fold_by_choice);
    run_pass(&all, pick_repeated, SLOT_WIDTH, fold_by_variable);
    run_pass(&all, pick_repeated, SLOT_ELEMENT, fold_by_variable);
    size_t kept = 0;
    for (size_t index = 0; index < lines->count; index++) {
        if (lines->items[index].slots.count > 0)
            lines->items[kept++] = lines->items[index];
    }
    lines->count = kept;
}
